"""The records dialog: best scores, and recent and unfinished games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import parse
from line.markup import escape
from line.saves.best import rule_set_of
from line.saves.games import load_game
from line.saves.links import replay_in
from line.saves.results import load_results, raise_best
from line.saves.statistics import Summary, streak
from line.web import actions, browser, kept, shell, words
from line.web.dialogs import dialog, files
from line.web.dialogs.new_game import name_of
from line.web.dom import find
from line.web.play.view import view
from line.web.timing import Job
from line.web.words import button, html

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.saves.games import SavedGame
    from line.saves.results import Result

CHARTED, LISTED = 20, 5

_results: list[Result] = []
_unfinished: list[SavedGame] = []
_loading = Job()


def _load() -> Iterator[None]:
    _results.clear()
    _unfinished.clear()
    yield from load_results(kept.shelf, _results)
    for key in kept.shelf.keys_of("game:"):
        saved = load_game(kept.shelf, key.partition(":")[2])
        if saved and saved.game.moves and not saved.finished and _can_continue(saved):
            _unfinished.append(saved)
        yield None
    _unfinished.sort(key=lambda saved: (saved.started, saved.id), reverse=True)


def _can_continue(saved: SavedGame) -> bool:
    """An embed's games go on only in an embed, and the others only outside one."""
    return saved.id != view.saved.id and ("embed" in parse(saved.home)) == shell.embedded()


def _show(message: str = "") -> None:
    game = view.saved.game

    def loaded() -> None:
        if dialog.element.open and find("#loading"):
            _draw(rule_set_of(game))
            if message:
                dialog.say(message)

    dialog.show("dialog.records", '<progress id="loading" aria-labelledby="dialog-title">')
    _loading.run(_load(), loaded)


def _draw(chosen: str) -> None:
    game = view.saved.game
    names = {rule_set_of(game): (game.rules, bool(game.given_board))}
    names.update({result.rule_set: (result.rules, result.board_given) for result in _results})
    given = " · " + words.text("dialog.given_board")
    choices = [(key, name_of(names[key][0]) + given * names[key][1]) for key in sorted(names)]
    results = [result for result in _results if result.rule_set == chosen]
    summary = Summary(results)
    for result in summary.best[:1]:
        raise_best(kept.shelf, result)  # In case the copy kept for start-up was lost.
    figures = (
        ("played", summary.played),
        ("mean", summary.mean),
        ("longest", summary.longest_line),
        ("daily_streak", streak(_results, browser.today())),
    )
    tiles = [f"<p><b>{value}</b>{html('dialog.' + key, n=value)}</p>" for key, value in figures]
    body = [
        dialog.select("dialog.rules", choices, chosen, 'data-change="records.rules"'),
        f'<div class="figures">{"".join(tiles)}</div>',
        _section("dialog.best", "", [_result_row(result) for result in summary.best]),
        _section(
            "dialog.recent",
            _chart(results[-CHARTED:]),
            [_result_row(result) for result in reversed(results[-LISTED:])],
        ),
        "" if results else f"<p>{html('dialog.no_records')}</p>",
        _section("dialog.unfinished", "", [_unfinished_row(saved) for saved in _unfinished]),
        dialog.row(
            button("dialog.export", "transfer.export"),
            files.chooser("dialog.import", "transfer.open"),
        ),
    ]
    dialog.show("dialog.records", "".join(body))


def _section(title: str, figure: str, rows: list[str]) -> str:
    listing = '<ul class="games">' + "".join(rows) + "</ul>"
    return f"<h3>{html(title)}</h3>{figure}{listing}" if rows else ""


def _row(score: int, details: list[str], control: str) -> str:
    return f"<li><b>{score}</b><span>{escape(' · '.join(details))}</span>{control}</li>"


def _result_row(result: Result) -> str:
    details = [result.date, words.text("play.moves", n=result.turns)]
    details += [words.text("play.aided")] * result.aided
    control = button("play.replay", "records.replay", str(_results.index(result)), "link")
    return _row(result.score, details, control)


def _unfinished_row(saved: SavedGame) -> str:
    game = saved.game
    details = [saved.started, name_of(game.rules), words.text("play.moves", n=game.turn)]
    return _row(game.score, details, button("dialog.resume", "records.resume", saved.id, "link"))


def _chart(results: list[Result]) -> str:
    scores = [result.score for result in results]
    top = max([1] + scores)
    bars = [
        f'<i class="{"aided" * result.aided}" style="height:{100 * result.score // top}%"'
        f' title="{result.score}"></i>'
        for result in results
    ]
    name = html("dialog.chart", scores=", ".join([str(score) for score in scores]))
    return f'<div class="chart" role="img" aria-label="{name}">{"".join(bars)}</div>'


def _choose_rules(chosen: str) -> None:
    _draw(chosen)
    find('[data-change="records.rules"]').focus()


def _resume(game_id: str) -> None:
    saved = load_game(kept.shelf, game_id)
    if saved:
        saved.settle(kept.shelf)
        shell.go("play", parse(saved.home))


def _replay(index: str) -> None:
    shell.go("play", replay_in(_results[int(index)].fields))


actions.register("records", show=_show, rules=_choose_rules, resume=_resume, replay=_replay)
