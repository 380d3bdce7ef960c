"""A student's code in a course's record, which has room for only a little."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.storage.entry import serialise
from line.storage.programs import Drafts, source_fields

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.coursework.session import PracticeSession

ROOM = 2600  # Characters. The rest of the record needs what is left.


class CourseDrafts(Drafts):
    """`is_kept` says whether the course is taking anything at all."""

    def __init__(self, session: PracticeSession, is_kept: Callable[[], bool]) -> None:
        super().__init__()
        self._session = session
        self._is_kept = is_kept

    def load(self, task: str) -> str | None:
        return self._typed.get(task, self._session.record.drafts.get(task))

    def save(self, task: str, source: str) -> None:
        """If it does not fit, the last draft that did stays."""
        super().save(task, source)
        drafts = dict(self._session.record.drafts)
        drafts[task] = source
        if len(serialise(source_fields("".join(drafts.values()))).encode()) <= ROOM:
            self._session.record.drafts = drafts
            self._session.save()

    def is_safe(self, task: str) -> bool:
        is_in_record = self._typed.get(task) == self._session.record.drafts.get(task)
        return task not in self._typed or (is_in_record and self._is_kept())
