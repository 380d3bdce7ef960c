"""Marks the answers of one try. Each question is marked by the first answer that it got."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.storage.tries import Log, Try, percentage
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.coursework.item import Item
    from line.exercises.exercise import Exercise
    from line.exercises.forms import Answer


SHOWN = "shown"


class Mistake:
    """A step, from 0, that was not right at first. `message` is what the student was told.

    Its `kind` is a `Fault`'s `mistake`, or a program's slip, or `SHOWN`, which has no message.
    """

    def __init__(self, step: int, kind: str, message: Message | None = None) -> None:
        self.step = step
        self.kind = kind
        self.message = message


def program_mistake(slip: Message) -> str:
    return "program_" + slip[0].partition(".")[2]


class Marking:
    """An exercise with the `log` of its answers, from which its mark can be worked out again.

    `earned` is the sum of the percentages of the questions in the log.
    """

    def __init__(self, exercise: Exercise, log: Log, forgotten: int = 0) -> None:
        self.exercise = exercise
        self.log: Log = []
        self.earned = 0
        self.has_missed = False
        self.mistakes: list[Mistake] = []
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
        fault = None if answer is None else self.exercise.submit(answer)
        is_right = answer is not None and not fault
        if is_first and not is_right:
            step = len(self.exercise.answers)
            kind = fault.mistake if fault else SHOWN
            self.mistakes.append(Mistake(step, kind, fault.message if fault else None))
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
