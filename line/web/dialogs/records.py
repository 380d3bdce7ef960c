"""The records dialog: best scores, recent and unfinished games, export and import."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import encode, parse
from line.markup import escape
from line.messages import InputError
from line.saves import backup
from line.saves.entry import unseal
from line.saves.games import load_game
from line.saves.links import rule_set
from line.saves.results import load_results, raise_best
from line.saves.statistics import Summary, streak
from line.web import actions, browser, kept, notice, shell, words
from line.web.dialogs import dialog, files
from line.web.dialogs.new_game import name_of
from line.web.dom import find
from line.web.play import replay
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
_loading, _transfer = Job(), Job()


def _load() -> Iterator[None]:
    _results.clear()
    _unfinished.clear()
    yield from load_results(kept.shelf, _results)
    for key in kept.shelf.keys_of("game:"):
        saved = load_game(kept.shelf, key.partition(":")[2])
        if saved and saved.game.moves and not saved.finished and saved.id != view.saved.id:
            _unfinished.append(saved)
        yield None
    _unfinished.sort(key=lambda saved: (saved.started, saved.id), reverse=True)


def _show(message: str = "") -> None:
    game = view.saved.game

    def loaded() -> None:
        if dialog.element.open and find("#loading"):
            _draw(rule_set(game.rules, game.given_board is not None))
            if message:
                dialog.say(message)

    dialog.show("dialog.records", '<progress id="loading" aria-labelledby="dialog-title">')
    _loading.run(_load(), loaded)


def _draw(chosen: str) -> None:
    game = view.saved.game
    names = {rule_set(game.rules, bool(game.given_board)): (game.rules, bool(game.given_board))}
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
    tiles = [f"<p><b>{value}</b>{html('dialog.' + key)}</p>" for key, value in figures]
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
            button("dialog.export", "records.export"),
            files.chooser("dialog.import", "records.open"),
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
    fields = _results[int(index)].fields
    shell.go("play", {name: fields[name] for name in replay.FIELDS if name in fields})


def _export(_: str) -> None:
    lines: list[str] = []
    name = f"line-{browser.today()}.txt"
    _transfer.run(
        backup.export(kept.shelf, lines), lambda: files.save(name, "\n".join(lines) + "\n")
    )


def _import(text: str) -> None:
    kind, _, rest = text.strip().partition(" ")
    if kind == replay.FILE_HEADER:
        fields = unseal(rest)
        if "moves" not in fields:
            raise InputError("error.field", name="moves")
        shell.go("play", {name: fields[name] for name in replay.FIELDS if name in fields})
        return

    def merged() -> None:
        kept.load()
        shell.refresh()
        if shell.current is view:
            view.open(parse(encode(view.address())))
            _show("dialog.imported")

    _transfer.run(backup.merge(kept.shelf, text), merged, notice.complain)


actions.register(
    "records",
    show=_show,
    rules=_choose_rules,
    resume=_resume,
    replay=_replay,
    export=_export,
    open=lambda _: files.read_chosen(backup.MAX_FILE_BYTES, _import),
)
