"""A student's way through an assignment, and the same as fields to store."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import read_bytes, read_int
from line.game.generator import MAX_SEED
from line.messages import InputError

if TYPE_CHECKING:
    from line.address import Fields
    from line.figure.scene import Scene
    from line.messages import Message
    from line.practice.assignment import Assignment
    from line.practice.exercise import Answer

_END_OF_ANSWER = b"\xff"


class Progress:
    """`marks` has, for each exercise done, the percentage of its questions right first time."""

    def __init__(
        self, assignment: Assignment, seed: int, attempt: int = 1, marks: bytes = b""
    ) -> None:
        self.assignment = assignment
        self.seed = seed
        self.attempt = attempt
        self.marks = list(marks)
        self.begin_next()

    @property
    def finished(self) -> bool:
        return len(self.marks) == self.assignment.count

    def reached(self) -> tuple[int, int, int]:
        """How far the student has got, to compare two copies."""
        return (
            self.attempt,
            len(self.marks),
            0 if self.exercise.done else len(self.exercise.answers),
        )

    def score(self) -> int:
        """Out of 100, with the exercises not yet done counted as nothing."""
        return _rounded(sum(self.marks), self.assignment.count)

    def passed(self) -> bool:
        return self.score() >= self.assignment.pass_mark

    def begin_next(self) -> None:
        self.index = min(len(self.marks), self.assignment.count - 1)
        self.exercise = self.assignment.exercise(self.seed, self.index)
        self._first_tries = 0
        self._missed = False

    def forfeit(self) -> None:
        """The question in hand can no longer be right first time."""
        self._missed = True

    def submit(self, answer: Answer) -> tuple[Scene | None, Message]:
        """Mark an answer. A right one comes back with a picture of it."""
        exercise = self.exercise
        fault = exercise.fault(answer)
        if fault:
            self.forfeit()
            return None, fault
        explanation = exercise.explained(answer)
        exercise.submit(answer)
        self._first_tries += not self._missed
        self._missed = False
        if exercise.done:
            self.marks.append(_rounded(100 * self._first_tries, exercise.length))
        return explanation

    def fields(self) -> Fields:
        fields = {"seed": str(self.seed), "attempt": str(self.attempt)}
        fields["marks"] = bytes(self.marks).hex()
        if not self.exercise.done:
            answers = [bytes(answer) + _END_OF_ANSWER for answer in self.exercise.answers]
            fields["answers"] = b"".join(answers).hex()
            fields.update(first_tries=str(self._first_tries), missed=str(int(self._missed)))
        return fields

    @staticmethod
    def from_fields(assignment: Assignment, fields: Fields) -> Progress:
        marks = read_bytes(fields, "marks")
        if len(marks) > assignment.count or max(marks or b"\0") > 100:
            raise InputError("error.field", name="marks")
        seed, attempt = read_int(fields, "seed", 0, MAX_SEED), read_int(fields, "attempt", 1, 10**6)
        progress = Progress(assignment, seed, attempt, marks)
        exercise = progress.exercise
        size = len(exercise.question().scene.board.cells)
        for answer in read_bytes(fields, "answers").split(_END_OF_ANSWER)[:-1]:
            last = len(exercise.answers) + 1 == exercise.length
            if last or max(answer or b"\0") >= size or exercise.submit(list(answer)):
                raise InputError("error.field", name="answers")
        progress._first_tries = read_int(fields, "first_tries", 0, len(exercise.answers), 0)
        progress._missed = bool(read_int(fields, "missed", 0, 1, 0))
        return progress


def _rounded(total: int, count: int) -> int:
    return (2 * total + count) // (2 * count)
