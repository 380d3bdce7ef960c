"""Where a student's work is kept."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.assignment import Assignment
from line.links.address import parse
from line.storage.attempts import read_record
from line.storage.keys import LAST, PRACTICE
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.storage.attempts import SetRecord
    from line.storage.store import SaveStore

_PREFIX, _LAST_SET = PRACTICE, LAST + "practice"


class Keeper:
    """This one keeps nothing."""

    # Whether a set is worth keeping before anything in it has been answered.
    lists_sets = True

    def load(self, assignment: Assignment) -> SetRecord | None:
        return None

    def save(self, assignment: Assignment, record: SetRecord) -> None:
        pass

    def set_aside(self, assignment: Assignment, error: InputError) -> None:
        """What was loaded does not fit the assignment's exercises."""

    def changed_elsewhere(self, assignment: Assignment) -> bool:
        return False

    def pass_mark(self, assignment: Assignment) -> int:
        return assignment.pass_mark


class BrowserKeeper(Keeper):
    """The exercises in lessons have a `prefix` of their own, so that they are no sets."""

    def __init__(self, store: SaveStore, prefix: str = _PREFIX) -> None:
        self._store = store
        self._prefix = prefix
        self.lists_sets = prefix == _PREFIX
        self._last_seen: str | None = None

    def load(self, assignment: Assignment) -> SetRecord | None:
        record = self._store.read(self._key(assignment), read_record)
        self._last_seen = self._store.text(self._key(assignment))
        return record

    def save(self, assignment: Assignment, record: SetRecord) -> None:
        self._last_seen = self._store.write(self._key(assignment), record.fields())

    def set_aside(self, assignment: Assignment, error: InputError) -> None:
        self._store.keep_aside(self._key(assignment), self._last_seen or "", error)

    def changed_elsewhere(self, assignment: Assignment) -> bool:
        return self._store.text(self._key(assignment)) != self._last_seen

    def last_set(self) -> Assignment | None:
        return self._store.read(_LAST_SET, Assignment)

    def note_last_set(self, assignment: Assignment) -> None:
        self._store.write(_LAST_SET, assignment.fields())

    def all_sets(self) -> list[tuple[Assignment, SetRecord]]:
        found = []
        for key in self._store.keys(_PREFIX):
            record = self._store.read(key, read_record)
            try:
                if record:
                    found.append((Assignment(parse(key[len(_PREFIX) :])), record))
            except InputError:
                pass  # A later release may have kinds of exercise that this one lacks.
        return found

    def _key(self, assignment: Assignment) -> str:
        return self._prefix + assignment.name()
