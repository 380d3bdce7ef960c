"""One student's work on one assignment, whose items they do in any order."""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING

from line.coursework.assignment import is_done
from line.coursework.item_session import ItemSession, Keeper
from line.coursework.versions import follow_items, news_for, outline_of
from line.storage.work_record import WorkRecord

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.progress_store import ProgressStore
    from line.support.messages import InputError


class AssignmentSession(Keeper):
    """An assignment with the student's `record` of it.

    `news` says how it differs from the version that they last worked on.
    """

    def __init__(self, assignment: Assignment, store: ProgressStore) -> None:
        self.assignment = assignment
        self.pass_mark = store.pass_mark(assignment)
        self._store = store
        self._open: ItemSession | None = None
        seed = getrandbits(32) if assignment.seed is None else assignment.seed
        record = self.record = store.load(assignment) or WorkRecord(seed)
        self._revision = store.revision(assignment)
        self.news = news_for(record, assignment) if record.is_begun else []
        record.outline = outline_of(assignment)
        follow_items(record, assignment)

    @property
    def passed(self) -> bool:
        return self.score() >= self.pass_mark

    @property
    def is_finished(self) -> bool:
        return self.assignment.count_done(self.record) == len(self.assignment.items)

    def marks(self) -> list[int | None]:
        return self.assignment.marks(self.record)

    def score(self) -> int:
        return self.assignment.score(self.record)

    def open_item(self, index: int) -> ItemSession:
        """The session of the exercise at an index. Only the last one opened is kept."""
        item = self.assignment.items[index]
        if not (self._open and self._open.item is item and self._open.is_up_to_date):
            self._open = ItemSession(item, self.record.tries(item.key), self.record.seed, self)
        return self._open

    def holds(self, session: ItemSession) -> bool:
        return session is self._open

    def half_done(self) -> int | None:
        """The index of the first item whose try in hand has been begun and not finished."""
        for index, item in enumerate(self.assignment.items):
            if self.record.tries(item.key).is_half_done:
                return index
        return None

    def next_to_do(self, after: int = -1) -> int | None:
        """The index of the next item that is not done, going round to the first if need be."""
        items = self.assignment.items
        order = [(after + 1 + step) % len(items) for step in range(len(items))]
        return next((index for index in order if not is_done(items[index], self.record)), None)

    def catch_up(self) -> bool:
        revision = self._store.revision(self.assignment)
        stored = self._store.load(self.assignment) if revision != self._revision else None
        self._revision = revision
        if stored:
            # Each change here was saved at once, so in a tie the stored record is the later one.
            for key, tries in self.record.items.items():
                if key not in stored.items:
                    tries.draft = []
            self.record.take_in(stored, is_newer=True)
            follow_items(self.record, self.assignment)
        return False

    def save(self) -> None:
        self._store.save(self.assignment, self.record)
        self._revision = self._store.revision(self.assignment)

    def keep_a_copy(self, error: InputError) -> None:
        self._store.set_aside(self.assignment, error)
