"""The pieces of a review, as markup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach.verdicts import accuracy, missed_clears, turning_points
from line.support.decimals import rounded_text
from line.web.views.play.renderer import GameRenderer, outline_of
from line.web.words import html

if TYPE_CHECKING:
    from line.coach.verdicts import Move, Verdict

GRAPH_POINTS = 200


def figures(verdicts: list[Verdict], turns: int) -> str:
    missed, figure = len(missed_clears(verdicts)), f"{accuracy(verdicts)}%" if verdicts else "–"
    tiles = [
        f'<p><b id="accuracy">{figure}</b>{html("review.accuracy")}</p>',
        f"<p><b>{missed}</b>{html('review.missed', n=missed)}</p>",
    ]
    if len(verdicts) < turns:
        working = html("review.working")
        bar = f'<progress max="{turns}" value="{len(verdicts)}" aria-label="{working}"></progress>'
        return "".join(tiles) + f'<p class="worst">{working}<span>{bar}</span></p>'
    moments = [
        f'<button data-action="moment" data-value="{each.turn}"'
        + f' aria-label="{html("review.move", turn=each.turn + 1, n=turns)}">'
        + f"{each.turn + 1}</button>"
        for each in turning_points(verdicts)
    ]
    title = html("review.costliest" if moments else "review.flawless")
    return "".join(tiles) + f'<p class="worst">{title}<span>{"".join(moments)}</span></p>'


def graph(verdicts: list[Verdict], turns: int) -> str:
    """Danger over the game, with a dot for each move that cost something."""
    if not verdicts:
        return ""
    dots = {"loose": "", "mistake": "", "blunder": "", "missed": ""}
    for verdict in verdicts:
        kind = "missed" if verdict.missed_clear else "" if verdict.was_lost else verdict.grade
        if kind in dots:
            dots[kind] += f"M{_x(verdict, turns)} 12h0"
    every = turns // GRAPH_POINTS + 1
    shown = [verdict for verdict in verdicts if verdict.turn % every == 0] + verdicts[-1:]
    line = "".join([f"L{_x(each, turns)} {int(100 - 100 * each.danger)}" for each in shown])
    area = f'<path class="area" d="M0 101{line}h{100 / turns:.2f}V101z"/>'
    return area + "".join([f'<path class="{kind}" d="{dots[kind]}"/>' for kind in sorted(dots)])


def grade(verdict: Verdict) -> str:
    if verdict.missed_clear:
        return html("review.missed_clear")
    if verdict.was_lost and verdict.grade != "best":
        return html("review.lost")
    return html("review.grade_" + verdict.grade, loss=rounded_text(verdict.loss))


def arrow(renderer: GameRenderer, move: Move, style: str) -> str:
    """The route, from a ring round its ball to a dot on its goal."""
    (x, y), (goal_x, goal_y) = move
    route = outline_of(renderer.path_of(*map(renderer.board.vertex, move)))
    ends = f'<circle cx="{x}" cy="{y}" r=".48"/><circle cx="{goal_x}" cy="{goal_y}" r=".2"/>'
    return f'<g class="{style}"><path d="{route}"/>{ends}</g>'


def _x(verdict: Verdict, turns: int) -> str:
    return f"{100 * verdict.turn / turns:.2f}"
