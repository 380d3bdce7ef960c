"""A student's way through an assignment. Only the first try at each question counts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.storage.attempts import END, GAVE_UP, rounded
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.exercises.exercise import Answer, Exercise
    from line.figure.board_scene import BoardScene
    from line.storage.attempts import Attempt
    from line.support.messages import Message


class Feedback:
    """`is_right` is None for a mere reminder. `picture` stays until the student goes on."""

    def __init__(
        self, message: Message, is_right: bool | None = None, picture: BoardScene | None = None
    ) -> None:
        self.message = message
        self.is_right = is_right
        self.picture = picture


class ExerciseLog:
    """One exercise, with a log from which its mark can be worked out again."""

    def __init__(self, exercise: Exercise, log: bytes = b"") -> None:
        self.exercise = exercise
        self.log = b""
        self._first_tries = 0
        self.has_missed = False
        for answer in log.split(END)[:-1]:
            if exercise.done or (answer != GAVE_UP and max(answer or b"\0") >= exercise.limit):
                raise InputError("error.field", name="log")
            if answer == GAVE_UP:
                self.give_up()
            else:
                self.submit(list(answer))

    @property
    def mark(self) -> int:
        """The percentage of its questions that were right first time."""
        return rounded(100 * self._first_tries, self.exercise.length)

    def give_up(self) -> None:
        self._miss(GAVE_UP)

    def submit(self, answer: Answer) -> Message | None:
        """Move on if the answer is right, and otherwise say why it is not."""
        fault = self.exercise.submit(answer)
        logged = bytes([min(number, self.exercise.limit - 1) for number in answer])
        if fault:
            self._miss(logged)
        else:
            self.log += logged + END
            self._first_tries += not self.has_missed
            self.has_missed = False
        return fault

    def _miss(self, answer: bytes) -> None:
        if not self.has_missed:
            self.log += answer + END
            self.has_missed = True


class Progress:
    """It keeps `attempt` up to date as the student answers."""

    def __init__(self, assignment: Assignment, attempt: Attempt) -> None:
        if len(attempt.marks) > assignment.count:
            raise InputError("error.field", name="marks")
        self.assignment = assignment
        self.attempt = attempt
        self.begin_next()

    @property
    def exercise(self) -> Exercise:
        return self._log.exercise

    @property
    def finished(self) -> bool:
        return len(self.attempt.marks) == self.assignment.count

    @property
    def has_missed(self) -> bool:
        return self._log.has_missed

    def begin_next(self) -> None:
        attempt = self.attempt
        self.index = min(len(attempt.marks), max(self.assignment.count - 1, 0))
        self._log = ExerciseLog(
            self.assignment.exercise(attempt.seed, self.index), attempt.logs[-1]
        )
        if self.exercise.done:
            raise InputError("error.field", name="log")

    def give_up(self) -> None:
        """The question in hand can no longer be right first time."""
        self._log.give_up()
        self.attempt.logs[-1] = self._log.log

    def submit(self, answer: Answer) -> Feedback:
        exercise, attempt = self.exercise, self.attempt
        fault = exercise.fault(answer)
        if fault:
            feedback = Feedback(fault, False)
        else:
            picture, reason = exercise.explained(answer)
            is_last = len(exercise.answers) + 1 == exercise.length
            feedback = Feedback(reason, True, picture if is_last or exercise.pauses else None)
        self._log.submit(answer)
        attempt.logs[-1] = self._log.log
        if exercise.done:
            attempt.marks.append(self._log.mark)
            attempt.logs.append(b"")
        return feedback
