"""The pieces of the records dialog, as markup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.storage.keys import GAME, RESULT
from line.storage.saved_game import SavedGame
from line.support.markup import escape
from line.support.messages import Message
from line.web.dialogs.rule_names import name_of
from line.web.platform.dom import icon
from line.web.words import button, html, sentence, text

if TYPE_CHECKING:
    from line.storage.records import Tally
    from line.storage.results import Result


def figures(tally: Tally, streak: int) -> str:
    values = (
        ("played", tally.played),
        ("mean", tally.mean()),
        ("longest", tally.longest_line),
        ("daily_streak", streak),
    )
    tiles = [f"<p><b>{value}</b>{html('records.' + key, n=value)}</p>" for key, value in values]
    return f'<div class="figures">{"".join(tiles)}</div>'


def section(title: str, rows: list[str], figure: str = "", is_ranked: bool = False) -> str:
    tag = "ol" if is_ranked else "ul"
    listing = f'<{tag} class="games">{"".join(rows)}</{tag}>'
    return f"<h3>{html(title)}</h3>{figure}{listing}" if rows else ""


def score_chart(latest_first: list[Result]) -> str:
    bars = [(result.score, result.aided) for result in latest_first]
    top = max([1] + [score for score, _ in bars])
    return _chart("records.chart", "records.score_axis", bars, top) if len(bars) > 1 else ""


def accuracy_chart(latest_first: list[tuple[int, bool]]) -> str:
    title = f"<h3>{html('records.accuracy')}</h3>"
    return (
        title + _chart("records.accuracy_chart", "records.accuracy_axis", latest_first, 100)
        if latest_first
        else ""
    )


def _chart(title: str, caption: str, latest_first: list[tuple[int, bool]], top: int) -> str:
    """A bar chart as HTML. Each bar is a number, and whether its game was aided."""
    figures = list(reversed(latest_first))
    bars = [
        f'<i class="{"aided" if is_aided else ""}" title="{figure}"'
        + f' style="height:{100 * figure // top}%"></i>'
        for figure, is_aided in figures
    ]
    name = html(title, scores=", ".join([str(figure) for figure, _ in figures]))
    scale = f"<span><small>{top}</small><small>0</small></span>"
    chart = f'<div class="chart" role="img" aria-label="{name}">{scale}{"".join(bars)}</div>'
    return chart + f'<p class="axis">{html(caption)}</p>'


def result_row(result: Result, accuracy: Message | None, can_replay: bool) -> str:
    when = text("records.daily", date=result.daily) if result.daily else result.date
    details = [when, text("play.moves", n=result.turns)]
    if result.aided:
        details.append(text("play.aided"))
    if accuracy:
        details.append(sentence(accuracy))
    ways = [button("play." + way, way, result.id, "link") for way in ("review", "replay")]
    control = f"<div>{''.join(ways)}</div>" if can_replay else ""
    return _row(RESULT + result.id, result.score, details, control)


def game_row(saved: SavedGame, can_resume: bool) -> str:
    game = saved.game
    daily = saved.source.daily
    details = [text("records.daily", date=daily)] if daily else [saved.started, name_of(game.rules)]
    details.append(text("play.moves", n=game.turn))
    control = button("records.resume", "resume", saved.id, "link") if can_resume else ""
    return _row(GAME + saved.id, game.score, details, control)


def _row(key: str, score: int, details: list[str], control: str) -> str:
    name = html("records.delete")
    facts = " ·</i> <i>".join(map(escape, details))
    return (
        f"<li><b>{score}</b><span><i>{facts}</i></span>{control}"
        f'<button class="quiet" data-action="delete" data-value="{escape(key)}"'
        f' aria-label="{name}" title="{name}">{icon("delete")}</button></li>'
    )
