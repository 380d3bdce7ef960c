"""One student at one set of exercises. Every change is saved before it returns."""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING, Callable, TypeAlias

from line.coursework.progress import Feedback, Progress
from line.exercises.exercise import BoardExercise
from line.storage.attempts import Attempt, SetRecord
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.progress_store import ProgressStore
    from line.exercises.exercise import Question
    from line.exercises.forms import Answer
    from line.figure.scene import Scene
    from line.links.route import Route


class PracticeSession:
    """The current question, and what each input does to it. Call `catch_up` before an input."""

    record: SetRecord
    progress: Progress
    question: Question

    def __init__(self, assignment: Assignment, store: ProgressStore) -> None:
        self.assignment = assignment
        self.pass_mark = store.pass_mark(assignment)
        self.feedback: Feedback | None = None
        self._store = store
        self._revision = store.revision(assignment)
        if not self._take_up(store.load(assignment)):
            self._take_up(SetRecord([self._new_attempt(1)]))
            if assignment.seed is None:
                self.save()  # Otherwise the next visit would bring different exercises.

    @property
    def solved(self) -> bool:
        """Whether the last right answer is on show, as it is until the student goes on."""
        return bool(self.feedback and self.feedback.stays)

    @property
    def is_over(self) -> bool:
        return self.progress.finished and not self.solved

    @property
    def is_asking(self) -> bool:
        return not (self.progress.finished or self.solved)

    @property
    def passed(self) -> bool:
        """Whether the score reaches the pass mark. As in a course, an item not done counts as 0."""
        return self.score() >= self.pass_mark

    def marks(self) -> list[int | None]:
        return self.assignment.marks(self.record.current, self.record.programs)

    def score(self) -> int:
        return self.assignment.score(self.record.current, self.record.programs)

    def best_score(self) -> int:
        return self.assignment.score(self.record.best(), self.record.programs)

    def scene(self) -> Scene | None:
        form = self.question.form
        scene = (
            self.feedback.picture
            if self.feedback and self.solved
            else form.with_answer(form.answer)
        )
        if scene and self.feedback and self.feedback.fault:
            self.progress.exercise.point_out(scene, self.feedback.fault)
        return scene

    def catch_up(self) -> bool:
        """Take in what another tab or an import has stored. True if the question has changed."""
        revision = self._store.revision(self.assignment)
        before = self.record
        stored = self._store.load(self.assignment) if revision != self._revision else None
        self._revision = revision
        if not stored:
            return False
        # Each change here was saved at once, so in a tie the stored record is the later one.
        merged = stored.merged(before)
        if merged.current.fields() != before.current.fields():
            return self._take_up(merged)
        merged.attempts[-1] = before.current
        self.record = merged
        if merged.draft != before.draft and self.is_asking:
            self._ask()
        return False

    def tap(self, vertex: int) -> None:
        if self.is_asking:
            answer = self.question.form.tap(vertex)
            if answer is None:
                self._redrafted()
            else:
                self._submit(answer or None)

    def drag(self, left: int, reached: int, first: bool) -> None:
        if self.is_asking:
            self.question.form.drag(left, reached, first)
            self._redrafted()

    def enter(self, number: int | None) -> None:
        if self.is_asking:
            self.question.form.enter(number)
            self._redrafted()

    def fill(self, blank: int, value: int) -> None:
        if self.is_asking:
            self.question.form.fill(blank, value)
            self._redrafted()

    def clear(self) -> None:
        if self.is_asking:
            self.question = self.progress.exercise.question()
            self._redrafted()

    def check(self) -> None:
        if self.is_asking:
            form = self.question.form
            self._submit(None if form.missing else form.answer)

    def say_no_path(self) -> None:
        if self.is_asking and "no-path" in self.question.form.controls:
            self._submit([])

    def show_answer(self) -> None:
        """Give up the current question, and show its answer but nothing of a later one."""
        if not self.is_asking:
            return
        self.progress.give_up()
        exercise = self.progress.exercise
        solution = exercise.solution()
        self.question = exercise.question()
        self.question.form.restore(solution)
        if solution and not isinstance(exercise, BoardExercise):
            self._redrafted()  # The blanks of a sheet stay on show until it is checked.
            self.feedback = Feedback(("sheet.filled_in", {}))
            return
        explanation = exercise.in_words()
        feedback = self.feedback = self.progress.submit(solution)
        feedback.message = explanation
        feedback.stays = True
        feedback.was_shown = True
        self.record.draft = []
        self.save()

    def lab_route(self) -> Route | None:
        """The lab's address for this exercise, or None while that would give an answer away."""
        if not (self.solved and self.progress.exercise.done):
            return None
        return self.assignment.exercise(self.record.current.seed, self.progress.index).in_lab()

    def go_on(self) -> None:
        if self.solved:
            self.feedback = None
            if self.progress.exercise.done and not self.progress.finished:
                self.progress.begin_next()
            if not self.progress.finished:
                self._ask()

    def try_again(self) -> None:
        if self.is_over and self.assignment.count:
            self.record.attempts.append(self._new_attempt(self.record.current.number + 1))
            self._take_up(self.record)
            self.save()

    def _new_attempt(self, number: int) -> Attempt:
        seed = self.assignment.seed
        return Attempt(number, getrandbits(32) if seed is None else seed)

    def _take_up(self, record: SetRecord | None) -> bool:
        """Go on from a record. Say whether there was one that fits these exercises."""
        if not record:
            return False
        try:
            self.progress = Progress(self.assignment, record.current, record.attempts[:-1])
        except InputError as error:
            self._store.set_aside(self.assignment, error)
            return False
        self.record = record
        self.feedback = None
        record.points = self.assignment.points
        self._ask()
        return True

    def _ask(self) -> None:
        self.question = self.progress.exercise.question()
        self.question.form.restore(self.record.draft)

    def _submit(self, answer: Answer | None) -> None:
        """Mark an answer. None only brings a reminder, so that a slip never costs the first try."""
        if answer is None:
            self.feedback = Feedback(self.question.form.missing or (self.question.form.how, {}))
            return
        self.feedback = self.progress.submit(answer)
        if self.feedback.is_right:
            self.record.draft = []
            if not self.solved:
                self._ask()
        self.save()

    def _redrafted(self) -> None:
        if self.feedback and not (self.feedback.is_right or self.feedback.fault):
            self.feedback = None
        form = self.question.form
        self.record.draft = list(form.answer) if form.is_begun else []
        self.save()

    def save(self) -> None:
        self._store.save(self.assignment, self.record)
        self._revision = self._store.revision(self.assignment)


# One input of a student's, as something to do to their session.
Act: TypeAlias = "Callable[[PracticeSession], object]"
