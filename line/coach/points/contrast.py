"""Explains why a player's move is worse for the score: what it did to a cross or a long line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coach.contrast import Fact, Outcome, true_contrast
from line.coach.points.prizes import Prize, Prizes
from line.coach.points.reasons import points_of

if TYPE_CHECKING:
    from line.coach.contrast import Pair


def contrast_in_points(prizes: Prizes, foreseen: Pair, real: Pair) -> Fact | None:
    """A fact about a prize that the better move leaves nearer, or else any fact about lines."""
    played, best = foreseen
    if len(best.cleared) <= len(played.cleared):
        for prize in _at_stake(prizes, played, best):
            key = _harm(prize, *foreseen)
            is_true = key == _harm(prize, *real) and _is_in_time(prizes, prize, real[1])
            if key and is_true:
                return _fact(key, prize, played)
    fact = true_contrast(foreseen, real, prizes.moves_left)
    # A ball or two that are shut in seldom cost points, so that would be a misleading reason.
    return None if fact and fact.key == "shut_in" else fact


def _at_stake(prizes: Prizes, played: Outcome, best: Outcome) -> list[Prize]:
    """The prizes after the better move. What the player's own clear could have become is first."""
    planned = prizes.planned(best.landed)
    if not played.cleared:
        return planned
    points = points_of(prizes.rules, played)
    grown = prizes.beyond(best.landed, played.colour, played.goal, points)
    return [prize for prize in [grown] + list(planned) if prize and prize.points > points]


def _is_in_time(prizes: Prizes, prize: Prize, best: Outcome) -> bool:
    return prize.moves_on(best.landed) <= prizes.moves_left


def _harm(prize: Prize, played: Outcome, best: Outcome) -> str | None:
    """The key for the way in which the player's move leaves a prize further off, if it does."""
    if prize.moves_on(played.landed) <= prize.moves_on(best.landed):
        return None
    if _clears_some(prize, best.cleared + best.fed(), best):
        return None
    if _clears_some(prize, played.cleared, played):
        return "early"
    if _clears_some(prize, played.fed(), played):
        return "let_go"
    if played.fed():
        return None
    if prize.moves_on(played.after) > prize.moves_on(played.before):
        if played.colour != prize.colour:
            return "blocked"
        return "filled" if played.goal == prize.centre else "broke"
    if prize.moves_on(best.after) < min(prize.moves_on(best.before), prize.moves_on(played.after)):
        return "builds" if best.colour == prize.colour else "frees"
    return None


def _clears_some(prize: Prize, cleared: list[int], move: Outcome) -> bool:
    own = [vertex for vertex in prize.vertices if move.before.cells[vertex] == prize.colour]
    return bool(set(own) & set(cleared))


def _fact(key: str, prize: Prize, played: Outcome) -> Fact:
    shape = "cross" if prize.lines > 1 else "long"
    return Fact(
        f"{shape}_{key}", prize.points, prize.vertices, 0, line=prize.colour, ball=played.colour
    )
