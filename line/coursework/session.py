"""One student at one set of exercises. Every change is saved before it returns."""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING

from line.coursework.progress import Feedback, Progress
from line.exercises.draft import Draft
from line.storage.attempts import Attempt, SetRecord
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.keeper import Keeper
    from line.exercises.exercise import Answer
    from line.figure.board_scene import BoardScene


class PracticeSession:
    """Call `catch_up` before each input. `is_assigned` is None to leave that as it was."""

    record: SetRecord
    progress: Progress
    draft: Draft

    def __init__(
        self, assignment: Assignment, keeper: Keeper, is_assigned: bool | None = None
    ) -> None:
        self.assignment = assignment
        self.pass_mark = keeper.pass_mark(assignment)
        self.feedback: Feedback | None = None
        self._keeper = keeper
        try:
            self._take_up(keeper.load(assignment) or SetRecord([self._new_attempt(1)]))
        except InputError as error:
            keeper.set_aside(assignment, error)
            self._take_up(SetRecord([self._new_attempt(1)]))
        if is_assigned is not None:
            self.record.is_assigned = is_assigned
        if assignment.seed is None or keeper.lists_sets:
            self.save()

    @property
    def solved(self) -> BoardScene | None:
        """The last right answer's picture, until the student goes on."""
        return self.feedback.picture if self.feedback else None

    @property
    def is_over(self) -> bool:
        return self.progress.finished and not self.solved

    @property
    def is_asking(self) -> bool:
        return not (self.progress.finished or self.solved)

    @property
    def passed(self) -> bool:
        return None not in self.marks() and self.score() >= self.pass_mark

    def marks(self) -> list[int | None]:
        return self.assignment.marks(self.record.current, self.record.programs)

    def score(self) -> int:
        return self.assignment.score(self.record.current, self.record.programs)

    def best_score(self) -> int:
        return self.assignment.score(self.record.best(), self.record.programs)

    def note_program(self, task: str, score: int, source: str) -> None:
        if task in self.assignment.tasks:
            self.record.note_program(task, score, source)
            self.save()

    def scene(self) -> BoardScene:
        scene = self.solved or self.draft.scene()
        if self.feedback and self.feedback.is_right is False:
            self.progress.exercise.point_out(scene, self.feedback.message[1])
        return scene

    def catch_up(self) -> bool:
        """Take in what another tab or an import has stored. True if the question has changed."""
        is_stale = self._keeper.changed_elsewhere(self.assignment)
        stored = self._keeper.load(self.assignment) if is_stale else None
        if not stored:
            return False
        merged = self.record.merged(stored)
        if merged.current is self.record.current:
            self.record = merged
            return False
        self._take_up(merged)
        return True

    def tap(self, vertex: int) -> None:
        question = self.draft.question
        if not self.is_asking or question.form in ("number", "entries"):
            return
        if question.form != "cell":
            self.draft.tap(vertex)
            self._redrafted()
        elif vertex in question.choices:
            self._submit([vertex])
        elif vertex not in question.scene.path:
            self._remind()

    def drag(self, left: int, reached: int, first: bool) -> None:
        if self.is_asking and self.draft.question.form in ("path", "edges", "cells", "walls"):
            self.draft.drag(left, reached, first)
            self._redrafted()

    def flip(self, entry: int) -> None:
        if self.is_asking and self.draft.question.form == "entries":
            self.draft.flip(entry)
            self._redrafted()

    def type(self, number: int | None) -> None:
        if self.is_asking and self.draft.question.form == "number":
            self.draft.answer = [] if number is None else [number]
            self._redrafted()

    def clear(self) -> None:
        self.draft = Draft(self.draft.question)
        self._redrafted()

    def check(self) -> None:
        if not self.is_asking:
            return
        if self.draft.is_begun:
            self._submit(self.draft.answer)
        else:
            self._remind()

    def say_no_path(self) -> None:
        if self.is_asking and self.draft.question.form == "path":
            self._submit([])

    def give_up(self) -> None:
        self.progress.give_up()
        self.save()

    def go_on(self) -> None:
        if self.solved:
            self.feedback = None
            if self.progress.exercise.done and not self.progress.finished:
                self.progress.begin_next()
            if not self.progress.finished:
                self.draft = Draft(self.progress.exercise.question())

    def try_again(self) -> None:
        if self.is_over and self.assignment.count:
            self.record.attempts.append(self._new_attempt(self.record.current.number + 1))
            self._take_up(self.record)
            self.save()

    def _new_attempt(self, number: int) -> Attempt:
        seed = self.assignment.seed
        return Attempt(number, getrandbits(32) if seed is None else seed)

    def _take_up(self, record: SetRecord) -> None:
        self.progress = Progress(self.assignment, record.current)
        self.record, self.feedback = record, None
        self.draft = Draft(self.progress.exercise.question())
        self.draft.restore(record.draft)

    def _remind(self) -> None:
        """A slip of the finger must not cost the first try."""
        self.feedback = Feedback(self.draft.question.how)

    def _submit(self, answer: Answer) -> None:
        self.feedback = self.progress.submit(answer)
        if self.feedback.is_right:
            self.record.draft = b""
            if not self.solved:
                self.draft = Draft(self.progress.exercise.question())
        self.save()

    def _redrafted(self) -> None:
        if self.feedback and self.feedback.is_right is None:
            self.feedback = None
        self.record.draft = self.draft.to_bytes()
        self.save()

    def save(self) -> None:
        self._keeper.save(self.assignment, self.record)
