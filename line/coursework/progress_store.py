"""Where a student's progress is saved: their attempts, their code and their marks."""

from __future__ import annotations

from time import time_ns

from line.coursework.assignment import Assignment, assignment_named
from line.storage.attempts import SetRecord, read_record
from line.storage.keys import CODE, LAST, MARK, PRACTICE
from line.storage.programs import Version, read_mark, read_source, source_fields, version_key
from line.storage.store import SaveStore
from line.support.messages import InputError


class ProgressStore:
    """Progress that is saved in the browser. `CourseProgress` saves it in a course instead.

    The exercises in lessons have a `prefix` of their own, so that they are not listed as sets.
    """

    def __init__(self, store: SaveStore, prefix: str = PRACTICE) -> None:
        self.store = store
        self._prefix = prefix
        self._code_seen: dict[str, str | None] = {}
        # For each task, the code that this page last checked, and its mark.
        self._checked: dict[str, tuple[str, int]] = {}

    def load(self, assignment: Assignment) -> SetRecord | None:
        """The saved record, merged with those of any rewording of the same assignment."""
        record = self.store.read(self._key(assignment), read_record)
        for other, theirs in (
            () if assignment.rotation else self._stored_sets(f"set={assignment.number}")
        ):
            if other.identity == assignment.identity and other.name() != assignment.name():
                record = record.merged(theirs) if record else theirs
        return record

    def save(self, assignment: Assignment, record: SetRecord) -> None:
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
        fields = assignment.fields()
        self.store.write(LAST + "practice", fields if assignment.rotation else dict(fields, v="3"))

    def all_sets(self) -> list[tuple[Assignment, SetRecord]]:
        """Every saved set, with its record. Of several wordings, the furthest along is given."""
        furthest: dict[str, tuple[Assignment, SetRecord]] = {}
        for assignment, record in self._stored_sets(""):
            rival = furthest.get(assignment.identity)
            if not rival or rival[1].current.progress_key() < record.current.progress_key():
                furthest[assignment.identity] = assignment, record
        return [furthest[identity] for identity in sorted(furthest)]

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

    def _stored_sets(self, part_of_name: str) -> list[tuple[Assignment, SetRecord]]:
        found = []
        for key in self.store.keys(PRACTICE):
            record = self.store.read(key, read_record) if part_of_name in key else None
            try:
                if record:
                    assignment = assignment_named(key[len(PRACTICE) :])
                    record.points = assignment.points
                    found.append((assignment, record))
            except InputError:
                pass  # A later release may have kinds of exercise that this one lacks.
        return found

    def _key(self, assignment: Assignment) -> str:
        return self._prefix + assignment.name()
