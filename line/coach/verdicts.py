"""Verdicts on moves, and what a game's verdicts add up to."""

from __future__ import annotations

from math import exp
from typing import TYPE_CHECKING, Callable

from line.board import Cell
from line.coach.contrast import Fact
from line.support.messages import Message

if TYPE_CHECKING:
    Move = tuple[Cell, Cell]

# The least loss, in balls, that earns each grade.
GRADES = (("best", 0.0), ("good", 0.1), ("loose", 0.6), ("mistake", 1.5), ("blunder", 4.0))
# The same in points, and the points to come in a game for which those are right.
POINTS_GRADES = (("best", 0.0), ("good", 1.0), ("loose", 5.0), ("mistake", 20.0), ("blunder", 50.0))
_USUAL_STAKE = 450
# From here on the coach expects the board to fill, whatever is played.
LOST = 0.85
# The danger on an open board. Above it, a player's usual loss grows as the cube of the danger.
_CALM = 0.28
# Accuracy is 1/e when the moves lose this much on average. No move counts for more than `_WORST`.
_LOSS_SCALE = 0.5
_WORST = 3.0
_POINTS_SCALE = 5.0
_LESSONS_APART = 4


class Verdict:
    """A player's move, compared with the coach's.

    `loss` is how many more balls the board will tend to hold after `played` than after `best`.
    `danger` is the share of the board that it will tend to fill, from 0 to 1, even after `best`.
    `why` is a message that tells the two moves apart, or None, and `lit` are the cells that it
    speaks of. `put_off` says that the player passed over a clear, and later made it longer.
    """

    grades = GRADES

    def __init__(self, turn: int, played: Move, best: Move, loss: float, danger: float) -> None:
        self.turn = turn
        self.played = played
        self.best = best
        self.loss = loss
        self.danger = danger
        self.missed_clear = self.put_off = False
        # Finds the reason. That takes a while, so it waits until someone asks for it.
        self.find_fact: Callable[[], Fact | None] = lambda: None

    @property
    def why(self) -> Message | None:
        fact = self.find_fact()
        return fact.message if fact else None

    @property
    def lit(self) -> list[int]:
        fact = self.find_fact()
        return fact.vertices if fact else []

    @property
    def grade(self) -> str:
        return [name for name, least in self.grades if self.graded_loss >= least][-1]

    @property
    def graded_loss(self) -> float:
        return self.loss

    @property
    def is_sound(self) -> bool:
        return self.grade in ("best", "good") and not self.missed_clear

    @property
    def minds_a_missed_clear(self) -> bool:
        return True

    @property
    def is_best(self) -> bool:
        return self.grade == "best" and not self.missed_clear

    @property
    def was_lost(self) -> bool:
        return self.danger >= LOST

    @property
    def is_fault(self) -> bool:
        """Whether it is an inaccuracy or worse, made while the game could be saved."""
        return not (self.is_sound or self.was_lost)

    @property
    def is_lesson(self) -> bool:
        """Whether it is a fault that can be explained."""
        return self.is_fault and bool(self.why)

    @property
    def calm_loss(self) -> float:
        """The loss as it would be on an open board. A crowded one magnifies every loss."""
        return self.loss / _magnification(self.danger)

    def excuse_as_put_off(self) -> None:
        self.put_off = True
        self.missed_clear = False
        self.loss = 0
        self.find_fact = lambda: None

    def penalty(self, first: Verdict) -> float:
        """What the move takes from the accuracy of a game that began with the verdict `first`."""
        # Some rules make even the first board dangerous. Only what is worse is scaled back.
        return min(self.calm_loss * _magnification(first.danger), self.loss, _WORST) / _LOSS_SCALE

    def __repr__(self) -> str:
        return f"Verdict(played={self.played}, best={self.best}, loss={self.loss})"


class PointsVerdict(Verdict):
    """A verdict in a game with a move limit. Its `loss` is in points, and its `danger` is 0.

    `stake` is the points that the coach expects from the better move on: up to the last move if it
    `sees_the_end`, and otherwise in about the next 60.
    """

    grades = POINTS_GRADES
    stake = 0.0
    sees_the_end = False

    @property
    def calm_loss(self) -> float:
        """The loss as it would be in a usual game. A richer one magnifies every loss."""
        return self.loss / max(self.stake / _USUAL_STAKE, 1)

    @property
    def graded_loss(self) -> float:
        return self.calm_loss

    @property
    def minds_a_missed_clear(self) -> bool:
        return self.grade not in ("best", "good")  # To wait is often as good.

    def penalty(self, first: Verdict) -> float:
        return min(self.calm_loss, self.grades[-1][1]) / _POINTS_SCALE


def accuracy(verdicts: list[Verdict]) -> int:
    """A game's accuracy, from 0 to 100. Moves made once it was lost count only if all were."""
    counted = [verdict for verdict in verdicts if not verdict.was_lost] or verdicts
    total = sum([each.penalty(verdicts[0]) for each in counted])
    return int(100 * exp(-total / len(counted)) + 0.5) if counted else 100


def missed_clears(verdicts: list[Verdict]) -> list[Verdict]:
    """The verdicts that missed a clear. A clear missed on consecutive moves counts once."""
    found = []
    waiting = None
    for verdict in verdicts:
        if verdict.missed_clear and verdict.best[1] != waiting:
            found.append(verdict)
        waiting = verdict.best[1] if verdict.missed_clear else None
    return found


def turning_points(verdicts: list[Verdict], count: int = 3) -> list[Verdict]:
    """The lessons that did most to turn the game, in the order played.

    A fault counts double if the board was never again as safe as it had been. Inaccuracies are
    chosen only if there are too few worse faults.
    """
    ranked = []
    safest_later = 1.0
    for verdict in reversed(verdicts):
        if verdict.is_fault:
            weight = 2 if verdict.danger < safest_later else 1
            is_slight = verdict.grade == "loose" and not verdict.missed_clear
            turned = weight * verdict.calm_loss / verdict.grades[-1][1] * (1 - verdict.danger)
            ranked.append((is_slight, -turned, verdict.turn))
        safest_later = min(safest_later, verdict.danger)
    chosen: list[int] = []
    for _, _, turn in sorted(ranked):
        is_apart = all(abs(turn - other) >= _LESSONS_APART for other in chosen)
        if len(chosen) < count and is_apart and verdicts[turn].is_lesson:
            chosen.append(turn)
    return [verdicts[turn] for turn in sorted(chosen)]


def _magnification(danger: float) -> float:
    return max(danger / _CALM, 1) ** 3
