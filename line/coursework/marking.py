"""Marks the answers of one try. Each question is marked by the first answer that it got."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.storage.tries import Log, Try, percentage
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.coursework.item import Item
    from line.exercises.exercise import Exercise
    from line.exercises.forms import Answer


class Marking:
    """An exercise with the `log` of its answers, from which its mark can be worked out again.

    `earned` is the sum of the percentages of the questions in the log.
    """

    def __init__(self, exercise: Exercise, log: Log, forgotten: int = 0) -> None:
        self.exercise = exercise
        self.log: Log = []
        self.earned = 0
        self.has_missed = False
        if forgotten > exercise.length:
            raise InputError("error.field", name="log")
        for _ in range(forgotten):
            exercise.submit(exercise.solution())
        for answer in log:
            if exercise.done or not exercise.fits(answer or []):
                raise InputError("error.field", name="log")
            self.submit(answer)

    @property
    def mark(self) -> int:
        return percentage(self.earned, 100 * self.exercise.length)

    @property
    def reached(self) -> int:
        """How far it has got, as `Try.reached` counts that."""
        return 2 * len(self.exercise.answers) + self.has_missed

    def submit(self, answer: Answer | None) -> int:
        """Log an answer, move on if it is right, and return the percentage that it earns.

        None stands for being shown the answer.
        """
        is_first = not self.has_missed
        is_right = answer is not None and not self.exercise.submit(answer)
        share = 0
        if is_first and answer is not None:
            share = 100 if is_right else min(self.exercise.share(answer), 99)
        if is_first or is_right or (answer is None and self.log[-1] is not None):
            self.log.append(None if answer is None else list(answer))
        self.earned += share
        self.has_missed = not is_right
        return share


def marking_of(item: Item, made: Try) -> Marking:
    """A try, worked through again. Raises `InputError` if its answers do not fit the exercise."""
    return Marking(item.exercise(made.seed, made.place), made.log, made.forgotten)
