"""A student's progress in a course's record, which has room for only a little code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.coursework.assignment import Assignment
from line.coursework.progress_store import ProgressStore
from line.coursework.suspend_data import has_room_for
from line.storage.store import SaveStore
from line.storage.work_record import WorkRecord
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.coursework.course import Course


class CourseProgress(ProgressStore):
    """Progress that is saved in a course. Open the set before saving code.

    `store` is in memory, and holds what does not fit in the course.
    `course` is None if it could not be reached. `is_kept` says whether it is accepting work.
    """

    def __init__(self, store: SaveStore, course: Course | None, is_kept: Callable[[], bool]):
        super().__init__(store)
        self._course = course
        self._is_kept = is_kept

    def load(self, assignment: Assignment) -> WorkRecord | None:
        return self._course.load(assignment) if self._course else None

    def save(self, assignment: Assignment, record: WorkRecord) -> None:
        self._assignment = assignment
        self._record = record
        if self._course:
            self._course.save(assignment, record)

    def set_aside(self, assignment: Assignment, error: InputError) -> None:
        """Do nothing, since a course has no room for a second record."""

    def pass_mark(self, assignment: Assignment) -> int:
        return self._course.pass_mark(assignment) if self._course else assignment.pass_mark

    def load_code(self, task: str) -> str | None:
        typed = super().load_code(task)
        return self._record.drafts.get(task) if typed is None else typed

    def save_code(self, task: str, source: str) -> None:
        """Save a draft. If it does not fit in the course, the last draft that did stays there."""
        super().save_code(task, source)
        drafts = dict(self._record.drafts)
        drafts[task] = source
        if has_room_for(self._assignment, self._record, drafts):
            self._record.drafts = drafts
            self.save(self._assignment, self._record)

    def replace_code(self, task: str, old: str, new: str) -> bool:
        """Save the new code, and return False: a course has no room for earlier versions."""
        super().replace_code(task, old, new)
        return False

    def is_code_safe(self, task: str) -> bool:
        typed = super().load_code(task)
        return typed is None or (typed == self._record.drafts.get(task) and self._is_kept())
