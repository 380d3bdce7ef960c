"""Where a student's progress is saved: their tries, their code and their marks."""

from __future__ import annotations

from time import time_ns

from line.coursework.assignment import Assignment, assignment_named
from line.links.address import encode
from line.storage.entry import serialise
from line.storage.keys import CODE, LAST, LESSON, MARK, OLD_LESSON, OLD_WORK, SET, WORK
from line.storage.programs import Version, read_mark, read_source, source_fields, version_key
from line.storage.store import SaveStore
from line.storage.work_record import FIRST_VERSION, WorkRecord, read_record
from line.support.messages import InputError


class ProgressStore:
    """Progress that is saved in the browser. `CourseProgress` saves it in a course instead.

    The exercises in lessons are kept apart, so that they are not listed as sets.
    """

    def __init__(self, store: SaveStore, for_lessons: bool = False) -> None:
        self.store = store
        self._prefix = LESSON if for_lessons else WORK
        self._old_prefix = OLD_LESSON if for_lessons else OLD_WORK
        self._code_seen: dict[str, str | None] = {}
        # For each task, the code that this page last checked, and its mark.
        self._checked: dict[str, tuple[str, int]] = {}

    def load(self, assignment: Assignment) -> WorkRecord | None:
        self.convert_old_work(assignment)
        return self.store.read(self._key(assignment), read_record)

    def save(self, assignment: Assignment, record: WorkRecord) -> None:
        self.store.write(self._key(assignment), record.fields())

    def revision(self, assignment: Assignment) -> str | None:
        """A value that changes whenever the set's record does, in this tab or another."""
        return self.store.text(self._key(assignment))

    def set_aside(self, assignment: Assignment, error: InputError) -> None:
        """Move out of the way a record that does not fit the assignment's exercises."""
        self.store.keep_aside(self._key(assignment), self.revision(assignment) or "", error)

    def pass_mark(self, assignment: Assignment) -> int:
        return assignment.pass_mark

    def last_set(self) -> Assignment | None:
        return self.store.read(LAST + "practice", Assignment)

    def note_last_set(self, assignment: Assignment) -> None:
        self._note(LAST + "practice", assignment)

    def note_version(self, assignment: Assignment) -> None:
        """Make this the version of the assignment that `all_sets` gives."""
        self._note(SET + assignment.identity, assignment)

    def all_sets(self) -> list[tuple[Assignment, WorkRecord]]:
        """Every saved set, in the version that was last opened, with its record."""
        self.convert_old_work()
        found = []
        for key in self.store.keys(SET):
            fields = self.store.read(key, dict)
            assignment = _known(encode(fields)) if fields else None
            record = self.store.read(self._key(assignment), read_record) if assignment else None
            if assignment and record:
                found.append((assignment, record))
        return found

    def convert_old_work(self, only: Assignment | None = None) -> None:
        """Move work in an earlier format into its record: for one assignment, or for all."""
        for key in self.store.keys(self._old_prefix):
            assignment = _known(key[len(self._old_prefix) :])
            if assignment and not (only and only.identity != assignment.identity):
                self._convert(key, assignment)

    def load_code(self, task: str) -> str | None:
        source = self._code_seen[task] = self.store.read(CODE + task, read_source)
        return source

    def save_code(self, task: str, source: str) -> None:
        """Save a task's code. What another tab has typed meanwhile is kept as a version."""
        stored = self.store.read(CODE + task, read_source)
        if stored and stored not in (source, self._code_seen.get(task)):
            self.store.protect(CODE + task, self._keep_version(task, stored))
        self.store.write(CODE + task, source_fields(source))
        self._code_seen[task] = source

    def replace_code(self, task: str, old: str, new: str) -> bool:
        """Save new code, and keep the old as a version. Say whether that version will last.

        If there is no room for the version, storage goes on holding the old code.
        """
        version = self._keep_version(task, old)
        self._code_seen[task] = None  # So that whatever is stored is protected as another tab's is.
        self.save_code(task, new)
        return self.store.is_stored(version)

    def is_code_safe(self, task: str) -> bool:
        """Whether the code that was last saved will be there next time."""
        return self.store.text(CODE + task) is None or self.store.is_stored(CODE + task)

    def note_check(self, task: str, source: str, score: int, is_best: bool) -> None:
        """Note a Check's mark. The code is kept as a version if that mark is the best so far."""
        self._checked[task] = source, score
        if is_best or self.store.text(version_key(task, source)) is not None:
            self._keep_version(task, source)

    def versions(self, task: str) -> list[Version]:
        """The kept versions of a task's code, the latest first."""
        found = [self.store.read(key, Version) for key in self.store.keys(f"{CODE}{task}-")]
        kept = [version for version in found if version and version.source]
        return sorted(kept, key=lambda version: (-version.time, version.source))

    def free_mark(self, task: str) -> int | None:
        """The best mark of the Checks that counted in no set."""
        return self.store.read(MARK + task, read_mark)

    def note_free_mark(self, task: str, score: int) -> None:
        self.store.write(MARK + task, {"score": str(max(score, self.free_mark(task) or 0))})

    def _keep_version(self, task: str, source: str) -> str:
        """Store this code as a version, and return the version's key."""
        key = version_key(task, source)
        (checked, score) = self._checked.get(task, ("", 0))
        kept = self.store.read(key, Version)
        is_marked = source == checked
        if not kept or kept.source != source or (is_marked and kept.score != score):
            fields = dict(source_fields(source), time=str(time_ns() // 1_000_000))
            self.store.write(key, dict(fields, score=str(score)) if is_marked else fields)
        return key

    def _convert(self, old_key: str, assignment: Assignment) -> None:
        from line.coursework.old_work import converted  # Few visits need it.

        old = self.store.read(old_key, lambda fields: converted(assignment, fields))
        if not old:
            return
        key = self._key(assignment)
        record = self.store.read(key, read_record) or old
        record.take_in(old)
        record.is_assigned = record.is_assigned or old.is_assigned
        self.save(assignment, record)
        names = [key]
        if self._prefix == WORK:
            names.append(SET + assignment.identity)
            if self.store.text(names[-1]) is None:
                self.note_version(assignment)
        if all(self.store.is_stored(name) for name in names):
            self.store.remove(old_key)

    def _note(self, key: str, assignment: Assignment) -> None:
        fields = dict(assignment.fields(), v=str(FIRST_VERSION))
        if not self.store.has(key, serialise(fields)):
            self.store.write(key, fields)

    def _key(self, assignment: Assignment) -> str:
        return self._prefix + assignment.identity


def _known(name: str) -> Assignment | None:
    try:
        return assignment_named(name)
    except InputError:
        return None  # A later release may have kinds of exercise that this one lacks.
