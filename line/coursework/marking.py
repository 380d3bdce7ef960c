"""A student's way through an assignment. Only the first try at each question counts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.storage.attempts import Attempt, Log, whole_quotient
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.exercises.exercise import Exercise, Fault
    from line.exercises.forms import Answer
    from line.figure.scene import Scene


class Feedback:
    """What a student is told after an input. With no `fault` and not `is_right`, it is a reminder.

    A right answer that `stays` is shown, with its `picture`, until the student goes on.
    `was_shown` says that the student asked to see the answer instead of giving it.
    """

    def __init__(
        self,
        message: Message,
        fault: Fault | None = None,
        is_right: bool = False,
        picture: Scene | None = None,
        stays: bool = False,
    ) -> None:
        self.message = message
        self.fault = fault
        self.is_right = is_right
        self.picture = picture
        self.stays = stays
        self.was_shown = False


class ExerciseLog:
    """One exercise, with a log of the answers from which its mark can be worked out again."""

    def __init__(self, exercise: Exercise, log: Log) -> None:
        self.exercise = exercise
        self.log: Log = []
        self._first_tries = 0
        self.has_missed = False
        self.shown: set[int] = set()  # The numbers of the questions whose answer was shown.
        for answer in log:
            if exercise.done or not exercise.fits(answer or []):
                raise InputError("error.field", name="log")
            self.submit(answer)

    @property
    def mark(self) -> int:
        """The percentage of its questions that were right first time."""
        return whole_quotient(100 * self._first_tries, self.exercise.length)

    def submit(self, answer: Answer | None) -> None:
        """Log an answer, and move on if it is right. None stands for being shown the answer."""
        number = len(self.exercise.answers)
        is_right = answer is not None and not self.exercise.submit(answer)
        if answer is None and number not in self.shown:
            self.shown.add(number)
            self.log.append(None)
        elif answer is not None and (is_right or not self.has_missed):
            self.log.append(list(answer))
        self._first_tries += is_right and not self.has_missed
        self.has_missed = not is_right


class Progress:
    """The current exercise of one attempt. Each answer is also recorded in the attempt.

    An answer that was shown in one of the `earlier` attempts earns nothing if it is asked again.
    """

    def __init__(
        self, assignment: Assignment, attempt: Attempt, earlier: Sequence[Attempt] = ()
    ) -> None:
        if len(attempt.marks) > assignment.count:
            raise InputError("error.field", name="marks")
        self.assignment = assignment
        self.attempt = attempt
        self._earlier = earlier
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

    @property
    def was_shown_earlier(self) -> bool:
        """Whether an earlier attempt showed the answer to the current question."""
        return len(self.exercise.answers) in self._shown

    def begin_next(self) -> None:
        attempt = self.attempt
        self.index = min(len(attempt.marks), max(self.assignment.count - 1, 0))
        self._log = ExerciseLog(
            self.assignment.exercise(attempt.seed, self.index), attempt.logs[-1]
        )
        if self.exercise.done:
            raise InputError("error.field", name="log")
        self._shown = self._shown_earlier()

    def _shown_earlier(self) -> set[int]:
        """The numbers of the questions that were shown, if this exercise has been set before."""
        assignment = self.assignment
        index = self.index
        seed = self.attempt.seed
        logged = [each for each in self._earlier if any(each.logs[index : index + 1])]
        if not (logged and None in logged[-1].logs[index] and assignment.may_repeat(index)):
            return set()
        last = logged[-1]
        before = assignment.exercise(last.seed, index)
        # On a teacher's graph, a few kinds still pick their cell or their edge by the seed.
        is_same = before.solution() == assignment.exercise(seed, index).solution()
        try:
            return ExerciseLog(before, last.logs[index]).shown if is_same else set()
        except InputError:
            return set()  # A damaged earlier attempt must not stop this one.

    def give_up(self) -> None:
        """Give up the first try at the current question."""
        self._log.submit(None)
        self.attempt.logs[-1] = self._log.log

    def submit(self, answer: Answer) -> Feedback:
        exercise = self.exercise
        attempt = self.attempt
        fault = exercise.fault(answer)
        if fault:
            feedback = Feedback(fault.message, fault)
        else:
            picture, reason = exercise.explained(answer)
            is_last = len(exercise.answers) + 1 == exercise.length
            feedback = Feedback(reason, None, True, picture, is_last or exercise.pauses)
            if self.was_shown_earlier:
                self._log.submit(None)
        self._log.submit(answer)
        attempt.logs[-1] = self._log.log
        if exercise.done:
            attempt.marks.append(self._log.mark)
            attempt.logs.append([])
        return feedback
