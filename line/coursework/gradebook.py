"""A class's hand-ins, marked again from their answers. Every file is accounted for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.assignment import Assignment
from line.coursework.hand_in import HandIn, codes_in, read_hand_in, without_tags
from line.support.checks import utf8_text
from line.support.messages import InputError, Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.coursework.names import Names
    from line.coursework.roster import Roster

MAX_FILE_BYTES = 6_000_000  # Eight programs of the greatest length, in any script, make 4.4 MB.
MAX_ZIP_BYTES = 200_000_000
MAX_ZIP_FILES = 10_000
_JUNK = (".ds_store", "thumbs.db", "desktop.ini", "__macosx")


class ReceivedFile:
    """Something that the teacher is told about: a file, whose it is, and what to know."""

    def __init__(self, file: str, notes: list[Message], name: str = "") -> None:
        self.file = file
        self.notes = notes
        self.name = name


class Received:
    """A hand-in and the file that it came in. The teacher may drop it."""

    def __init__(self, file: str, hand_in: HandIn) -> None:
        self.file = file
        self.hand_in = hand_in
        self.is_dropped = False


class Gradebook:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.received: list[Received] = []
        self.refused: list[ReceivedFile] = []
        self.roster: Roster | None = None
        self._seen: set[tuple[str, str]] = set()
        self._file_of: dict[str, str] = {}

    def add(self, file: str, text: str) -> Work[None]:
        """Mark the hand-ins in a file. Adding the same file again changes nothing."""
        if len(text) > MAX_FILE_BYTES:
            self.refuse(file, ("error.too_long", {"limit": MAX_FILE_BYTES}))
            return
        codes = codes_in(text)
        if not codes:
            self.refuse(file, (_why_none_in(text), {}))
        for done, code in enumerate(codes):
            yield done / len(codes)
            if code not in self._file_of:
                for share in self._mark(file, code):
                    yield (done + (share or 0)) / len(codes)
            elif self._file_of[code] != file:
                self.refuse(file, ("grades.copy", {"file": self._file_of[code]}))

    def refuse(self, file: str, reason: Message) -> None:
        if (file, repr(reason)) not in self._seen:
            self._seen.add((file, repr(reason)))
            self.refused.append(ReceivedFile(file, [reason]))

    def assignments(self) -> list[Assignment]:
        """The assignments that were handed in, starting with the one that has most hand-ins."""
        groups: dict[str, list[Assignment]] = {}
        for each in self.received:
            assignment = each.hand_in.assignment
            groups.setdefault(assignment.identity, []).append(assignment)
        order = sorted([(-len(group), name) for name, group in groups.items()])
        return [_commonest(groups[name]) for _, name in order]

    def _mark(self, file: str, code: str) -> Work[None]:
        try:
            hand_in = read_hand_in(code)
            yield from hand_in.mark_again()
        except InputError as error:
            self.refuse(
                file, ("error.newer" if error.key == "error.newer" else "grades.damaged", {})
            )
        else:
            hand_in.name = self.names.composed(hand_in.name)
            self.received.append(Received(file, hand_in))
        self._file_of[code] = file


def _commonest(versions: list[Assignment]) -> Assignment:
    names = [each.name() for each in versions]
    _, name = min([(-names.count(name), name) for name in set(names)])
    return versions[names.index(name)]


def is_junk(path: str) -> bool:
    """Whether this is a folder's own entry in a zip, or what a system leaves in folders."""
    parts = path.lower().replace("\\", "/").split("/")
    return not parts[-1] or parts[-1][:2] in ("._", "~$") or any(part in _JUNK for part in parts)


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def zip_too_large() -> Message:
    return "grades.zip_too_large", {"limit": MAX_ZIP_BYTES // 1_000_000, "files": MAX_ZIP_FILES}


def _why_none_in(text: str) -> str:
    try:
        utf8_text(text)
    except InputError:
        return "grades.not_text"
    is_link = "://" in without_tags(text) or 'http-equiv="refresh"' in text[:2000].lower()
    return "grades.link" if is_link else "grades.no_hand_in"
