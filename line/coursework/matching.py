"""Works out whose each hand-in is. One that is in doubt stays apart, and replaces nobody's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.coursework.gradebook import Received
    from line.coursework.names import Names
    from line.coursework.roster import Roster


class Student:
    """The hand-ins that are taken to be one student's.

    `place` is their row in the class list, if they have one. `doubt` says why the teacher should
    choose whose they are, or is None.
    """

    def __init__(self, place: int | None = None, doubt: Message | None = None) -> None:
        self.received: list[Received] = []
        self.place = place
        self.doubt = doubt


def students_of(
    received: list[Received], names: Names, roster: Roster | None
) -> Work[list[Student]]:
    """Group hand-ins by their row in the class list, or else by ID, or else by name."""
    in_list: dict[int, Student] = {}
    others: list[tuple[Received, Message | None]] = []
    apart = []
    for each in received:
        place = place_of(each, roster)
        if isinstance(place, int):
            in_list.setdefault(place, Student(place)).received.append(each)
        elif each.owner and each.owner.apart:
            apart.append(Student(None, place))
            apart[-1].received.append(each)
        else:
            others.append((each, place))
        yield None
    return list(in_list.values()) + apart + (yield from _by_id_and_name(others, names))


def place_of(received: Received, roster: Roster | None) -> int | Message | None:
    """A hand-in's row in the class list, or why it has none. None needs no explaining."""
    owner = received.owner
    if not roster:
        return None
    if owner and owner.roster is roster:
        return owner.place
    if owner and owner.apart:
        return "grades.set_apart", {}
    return roster.find(received.name, received.student_id)


def _by_id_and_name(
    received: list[tuple[Received, Message | None]], names: Names
) -> Work[list[Student]]:
    by_id: dict[str, list[Student]] = {}
    by_name: dict[str, list[Student]] = {}
    students: list[Student] = []
    # Those with an ID come first, and full names before short ones, whatever the files' order.
    order = [
        f"{int(not each.student_id)}{999 - len(each.name)}{each.name}\n{index}"
        for index, (each, _) in enumerate(received)
    ]
    for key in sorted(order):
        each, doubt = received[int(key.rpartition("\n")[2])]
        namesakes = by_name.setdefault(names.folded(each.name), [])
        if each.student_id:
            sharing = by_id.setdefault(names.folded(each.student_id), [])
            fitting = [other for other in sharing if _may_join(each, other, names)]
        else:
            sharing = []
            without_id = [other for other in namesakes if not other.received[0].student_id]
            fitting = without_id or namesakes  # They may have left out their ID once.
        student = fitting[0] if len(fitting) == 1 else Student(None, doubt)
        if not student.received:
            students.append(student)
            sharing.append(student)
        student.received.append(each)
        if student not in namesakes:
            namesakes.append(student)
        yield None
    for sharing in by_id.values():
        _doubt_a_shared_id(sharing)
    return students


def _may_join(received: Received, student: Student, names: Names) -> bool:
    """Whether a hand-in with a student's ID has their name too. An old one has only the ID."""
    first = student.received[0]
    has_no_name = received.student_id in (received.name, first.name)
    return has_no_name or names.may_be_one(received.name, first.name)


def _doubt_a_shared_id(sharing: list[Student]) -> None:
    for student in sharing if len(sharing) > 1 else []:
        other = sharing[-1] if student is sharing[0] else sharing[0]
        student.doubt = student.doubt or ("grades.other_name", {"name": other.received[0].name})
