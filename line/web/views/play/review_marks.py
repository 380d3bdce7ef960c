"""The pieces of a review, as markup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach.contrast import RealOutcome
from line.coach.reasons import reason_for
from line.coach.verdicts import accuracy
from line.support.markup import escape
from line.web.platform.dom import flag, icon
from line.web.views.play.renderer import GOAL_RING, GameRenderer, outline_of, ring_at
from line.web.words import html, sentence

if TYPE_CHECKING:
    from line.coach.verdicts import Move, Verdict
    from line.game.history import Game

GRAPH_POINTS = 200
_BALL_RING = 0.47


def heading(verdicts: list[Verdict], lessons: list[Verdict], turns: int, on_show: int) -> str:
    """The moves at which the game turned, and the accuracy, once every move has been judged."""
    name = html("page.close")
    close = (
        f'<button class="quiet" data-action="close" aria-label="{name}">{icon("close")}</button>'
    )
    if len(verdicts) < turns:
        working = html("review.working")
        bar = f'<progress max="{turns}" value="{len(verdicts)}" aria-label="{working}"></progress>'
        return f'<h2>{working}</h2>{close}<p class="lessons">{bar}</p>'
    buttons = [
        f'<button data-action="moment" data-value="{each.turn}"'
        + flag('aria-current="step"', each.turn == on_show)
        + f' aria-label="{html("review.move", turn=each.turn + 1)}">{each.turn + 1}</button>'
        for each in lessons
    ]
    figure = f'<span>{html("review.accuracy")} <b id="accuracy">{accuracy(verdicts)}%</b></span>'
    title = html("review.turned" if lessons else "review.no_lesson")
    return f'<h2>{title}</h2>{close}<p class="lessons">{"".join(buttons)}{figure}</p>'


def crowding(game: Game) -> str:
    """The review's graph: how full the board was at each move."""
    turns = list(range(0, game.last_turn, game.last_turn // GRAPH_POINTS + 1)) + [game.last_turn]
    outline = "L".join([_point(game, turn) for turn in turns])
    return f'<path class="area" d="M0 101L{outline}V101z"/>'


def dots(game: Game, verdicts: list[Verdict]) -> str:
    """A dot on that graph for each fault that is worse than an inaccuracy."""
    faults = [each for each in verdicts if each.is_fault and each.grade != "loose"]
    places = "".join([f"M{_point(game, each.turn)}h0" for each in faults])
    return f'<path class="faults" d="{places}"/>'


def _point(game: Game, turn: int) -> str:
    cells = game.position_at(turn).board.cells
    return f"{100 * turn / max(game.last_turn, 1):.2f} {100 * list(cells).count(0) // len(cells)}"


def about_move(game: Game, verdict: Verdict) -> str:
    """What the page says of a move that was played."""
    kind = verdict.grade
    if verdict.put_off or verdict.missed_clear:
        kind = "put_off" if verdict.put_off else "missed"
    elif verdict.was_lost and not verdict.is_best:
        kind = "lost"
    elif not (verdict.why or kind in ("best", "good")):
        played = RealOutcome(game.rules, game.position, *map(game.board.vertex, verdict.played))
        kind = "fed" if played.fed() else "unexplained"
    style = "good" if kind in ("best", "good", "put_off") else "bad" if verdict.is_lesson else ""
    lead = html("review.move_" + kind, turn=verdict.turn + 1)
    return f'<strong class="{style}">{lead}</strong> {_reason(game, verdict)}'


def about_try(game: Game, verdict: Verdict, in_game: Verdict) -> str:
    """What the page says of a move that is tried instead, without giving the coach's away."""
    if verdict.is_best:
        return f'<strong class="good">{html("review.found")}</strong> {_reason(game, verdict)}'
    if verdict.played == in_game.played:
        return html("review.same_move")
    is_better = verdict.loss < in_game.loss and verdict.missed_clear <= in_game.missed_clear
    return html("review.better" if is_better else "review.no_better")


def arrow(renderer: GameRenderer, move: Move, style: str) -> str:
    """The route, from a ring round its ball to a ring on its goal."""
    path = renderer.path_of(*map(renderer.board.vertex, move))
    rings = ring_at(move[0], _BALL_RING) + ring_at(move[1], GOAL_RING)
    return f'<g class="{style}"><path d="{outline_of(path)}"/><path d="{rings}"/></g>'


def is_sound(verdict: Verdict) -> bool:
    return verdict.grade in ("best", "good") and not verdict.missed_clear


def lit_by(game: Game, verdict: Verdict) -> list[int]:
    if is_sound(verdict):
        return reason_for(game.board, game.upcoming, verdict.played).vertices
    return verdict.lit


def _reason(game: Game, verdict: Verdict) -> str:
    if verdict.why:
        return escape(sentence(verdict.why))
    reason = reason_for(game.board, game.upcoming, verdict.played)
    return (
        html("play.coach_move", reason=reason.message)
        if is_sound(verdict) and reason.vertices
        else ""
    )
