"""The pieces of a review, as markup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach.contrast import RealOutcome
from line.coach.hints import reason_in
from line.coach.verdicts import PointsVerdict, accuracy
from line.support.markup import escape
from line.web.platform.dom import flag, icon
from line.web.views.play.renderer import GOAL_RING, GameRenderer, outline_of, ring_at
from line.web.words import html, sentence

if TYPE_CHECKING:
    from line.coach.verdicts import Move, Verdict
    from line.game.history import Game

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
    if isinstance(verdict, PointsVerdict) and kind in (
        "loose",
        "mistake",
        "blunder",
        "unexplained",
    ):
        lead = html("review.cost_" + kind, turn=verdict.turn + 1, n=int(verdict.loss + 0.5))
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


def lit_by(game: Game, verdict: Verdict) -> list[int]:
    return reason_in(game, verdict.played).vertices if verdict.is_sound else verdict.lit


def _reason(game: Game, verdict: Verdict) -> str:
    if verdict.why:
        return escape(sentence(verdict.why))
    if not verdict.is_sound:
        return ""
    reason = reason_in(game, verdict.played)
    return html("play.coach_move", reason=reason.message) if reason.vertices else ""
