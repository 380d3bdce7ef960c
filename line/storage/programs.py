"""A student's code for each task, with the versions that it has replaced."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.links.address import read_int
from line.storage.entry import checksum
from line.storage.keys import CODE, MARK
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.links.address import Fields
    from line.storage.store import SaveStore


class Drafts:
    """Where code is kept as it is typed. This one keeps it only until the page closes."""

    def __init__(self) -> None:
        self._typed: dict[str, str] = {}

    def load(self, task: str) -> str | None:
        return self._typed.get(task)

    def save(self, task: str, source: str) -> None:
        self._typed[task] = source

    def is_safe(self, task: str) -> bool:
        """Whether what was last saved will be there next time."""
        return task not in self._typed

    def keep_version(self, task: str, source: str) -> None:
        pass

    def versions(self, task: str) -> list[str]:
        return []

    def best_mark(self, task: str) -> int | None:
        return None

    def note_mark(self, task: str, score: int, source: str) -> None:
        pass


class BrowserDrafts(Drafts):
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self._last_seen: dict[str, str | None] = {}

    def load(self, task: str) -> str | None:
        source = self._last_seen[task] = self._store.read(CODE + task, read_source)
        return source

    def save(self, task: str, source: str) -> None:
        """What another tab has typed meanwhile is kept as a version."""
        stored = self._store.read(CODE + task, read_source)
        if stored not in (None, source, self._last_seen.get(task)):
            self.keep_version(task, stored or "")
        self._store.write(CODE + task, source_fields(source))
        self._last_seen[task] = source

    def is_safe(self, task: str) -> bool:
        return self._store.text(CODE + task) is None or self._store.is_stored(CODE + task)

    def keep_version(self, task: str, source: str) -> None:
        self._store.write(version_key(task, source), source_fields(source))

    def versions(self, task: str) -> list[str]:
        found = [self._store.read(key, read_source) for key in self._store.keys(f"{CODE}{task}-")]
        return [source for source in found if source]

    def best_mark(self, task: str) -> int | None:
        return self._store.read(MARK + task, lambda fields: read_int(fields, "score", 0, 100))

    def note_mark(self, task: str, score: int, source: str) -> None:
        """The code that earns a new best mark is kept as a version."""
        best = self.best_mark(task) or 0
        self._store.write(MARK + task, {"score": str(max(score, best))})
        if score > best:
            self.keep_version(task, source)


def read_mark(fields: Fields) -> int:
    return read_int(fields, "score", 0, 100)


def version_key(task: str, source: str) -> str:
    return f"{CODE}{task}-{checksum(source)}"


def read_source(fields: Fields, name: str = "source") -> str:
    text = fields.get(name, "")
    if not (text[:1] == "[" and text[-1:] == "]"):
        raise InputError("error.field", name=name)
    return text[1:-1] if "v" in fields else _unswapped(text[1:-1])


def source_fields(source: str, name: str = "source") -> Fields:
    """The code is put in brackets, since a field loses the white space at its ends."""
    return {"v": "2", name: "[" + source + "]"}


def _unswapped(text: str) -> str:
    """Version 1 swapped spaces with backticks, and line breaks with tildes."""
    for common, rare in ((" ", "`"), ("\n", "~")):
        text = rare.join([part.replace(rare, common) for part in text.split(common)])
    return text
