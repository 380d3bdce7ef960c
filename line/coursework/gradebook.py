"""A class's hand-ins, marked again from their answers. Every file is accounted for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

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


class Owner:
    """The student to whom the teacher has given a hand-in.

    `place` is their row in `roster`, or None for a student who is not in it.
    One who is `apart` is taken for nobody else, whatever their name. That choice holds only for
    the class list with which it was made.
    """

    def __init__(
        self,
        name: str,
        student_id: str,
        roster: Roster | None = None,
        place: int | None = None,
        apart: bool = False,
    ) -> None:
        self.name = name
        self.student_id = student_id
        self.roster = roster
        self.place = place
        self.apart = apart


class Received:
    """A hand-in and the file that it came in.

    The teacher may drop it, choose its `owner`, or accept questions that they never handed out.
    """

    def __init__(self, file: str, hand_in: HandIn) -> None:
        self.file = file
        self.hand_in = hand_in
        self.is_dropped = False
        self.is_accepted = False
        self.owner: Owner | None = None

    @property
    def name(self) -> str:
        return (self.owner or self.hand_in).name

    @property
    def student_id(self) -> str:
        return (self.owner or self.hand_in).student_id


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

    def take_in(self, later: Gradebook) -> None:
        """Add what another gradebook has. A hand-in that both have is kept once."""
        known = {each.hand_in.text() for each in self.received} if later.received else set()
        self.received += [each for each in later.received if each.hand_in.text() not in known]
        for each in later.refused:
            self.refuse(each.file, each.notes[0])
        self._file_of.update(later._file_of)
        self.roster = later.roster or self.roster

    def assignments(self, own: Sequence[Assignment] = ()) -> list[Assignment]:
        """The assignments that were handed in, starting with the one that has most hand-ins.

        Each is the teacher's `own` copy, or else the version that most of its hand-ins have.
        """
        groups: dict[str, list[HandIn]] = {}
        for each in self.received:
            groups.setdefault(each.hand_in.assignment.identity, []).append(each.hand_in)
        order = sorted([(-len(group), identity) for identity, group in groups.items()])
        copies = {each.identity: each for each in reversed(own)}
        return [copies.get(identity) or _commonest(groups[identity]) for _, identity in order]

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


def _commonest(hand_ins: list[HandIn]) -> Assignment:
    """The version that most students have, or in a tie the one that was handed in last."""
    students: dict[str, set[tuple[str, str]]] = {}
    for each in hand_ins:
        students.setdefault(each.assignment.name(), set()).add((each.name, each.student_id))
    ranks = [(len(students[e.assignment.name()]), e.date, e.assignment.name()) for e in hand_ins]
    return hand_ins[ranks.index(max(ranks))].assignment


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
