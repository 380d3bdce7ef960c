"""What a student hands in: a name and an ID, the assignment, and the tries that count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.assignment import Assignment, assignment_named
from line.coursework.marking import Mistake, marking_of, program_mistake
from line.coursework.old_work import converted_hand_in
from line.game.calendar import checked_date
from line.links.address import SPACE, from_hex
from line.storage.entry import deserialise, serialise
from line.storage.tries import Tries, Try
from line.storage.work_record import FIRST_VERSION, HAND_IN, WorkRecord, read_record
from line.support.checks import file_name, one_line
from line.support.messages import InputError
from line.support.work import Work

if TYPE_CHECKING:
    from line.programs.mark import Mark

MAX_NAME = 100


class HandIn:
    """A student's work. `tries` has, for each item, the try that counts, or None.

    `marks` is filled in by `mark_again`. None stands for an item whose answers or code are missing.
    So are each item's `mistakes`. `date` is the day that the student's device gave, or "".
    """

    def __init__(
        self,
        name: str,
        assignment: Assignment,
        record: WorkRecord,
        student_id: str = "",
        date: str = "",
    ) -> None:
        self.date = date
        self.name = one_line("name", name, MAX_NAME)
        self.student_id = one_line("id", student_id, MAX_NAME)
        self.assignment = assignment
        self.programs = {t: each for t, each in record.programs.items() if t in assignment.tasks}
        self.tries = [
            _to_hand_in(record.tries(i.key).counting(i.repeats)) for i in assignment.items
        ]
        self.stated_marks = [made.mark if made else None for made in self.tries]
        for index, item in enumerate(assignment.items):
            if item.task in self.programs:
                self.stated_marks[index] = self.programs[item.task][0]
        self.done = assignment.count_done(record)
        self.marks: list[int | None] = []
        self.lengths = [1] * len(assignment.items)  # How many questions each item has.
        self.mistakes: list[list[Mistake]] = [[] for _ in assignment.items]
        # The programs whose marks are still only what the hand-in says.
        self.not_run = [task for task in assignment.tasks if self.programs.get(task, (0, ""))[1]]
        self.runs: dict[str, Mark] = {}
        self._seed = record.seed

    @property
    def score(self) -> int:
        return self.assignment.total(self.marks)

    @property
    def most_tries(self) -> int:
        """The highest number among the tries that count."""
        return max([1] + [made.number for made in self.tries if made])

    @property
    def kept_marks(self) -> list[int | None]:
        """The stated marks, with None for any whose answers or code are missing."""
        kept = []
        for item, made, mark in zip(self.assignment.items, self.tries, self.stated_marks):
            has_code = self.programs.get(item.task, (0, ""))[1]
            kept.append(mark if has_code or (made and not made.forgotten) else None)
        return kept

    def note_run(self, task: str, mark: Mark) -> None:
        self.not_run.remove(task)
        self.runs[task] = mark
        index = self.assignment.items.index(self.assignment.program(task))
        self.marks[index] = mark.score
        self.mistakes[index] = [
            Mistake(0, program_mistake(each.message), each.message) for each in mark.failures
        ]

    def file_name(self) -> str:
        assignment = self.assignment
        return file_name(assignment.title or assignment.identity, self.name) + ".txt"

    def text(self) -> str:
        """The hand-in as text. It is in hexadecimal, which no mail program or web form alters."""
        record = WorkRecord(self._seed)
        record.programs = self.programs
        for item, made in zip(self.assignment.items, self.tries):
            record.items[item.key] = Tries([made] if made else [])
        fields = dict(record.fields(), name=self.name, assignment=self.assignment.name())
        fields.update(id=self.student_id, date=self.date)
        code = serialise({name: value for name, value in fields.items() if value}).encode().hex()
        heading = "Line - " + self.name.replace(":", " ")  # So that no name can hold HAND_IN.
        return f"{heading}\n{HAND_IN}{code}.\n"

    def mark_again(self) -> Work[None]:
        """Mark the exercises again from the student's answers. No program is run."""
        self.marks = self.kept_marks
        for index, item in enumerate(self.assignment.items):
            made = self.tries[index]
            if made and not made.forgotten:
                yield index / len(self.tries)
                marking = marking_of(item, made)
                self.marks[index] = marking.mark
                self.mistakes[index] = marking.mistakes
                self.lengths[index] = marking.exercise.length


def _to_hand_in(counting: list[Try]) -> Try | None:
    """The try that will earn most when the teacher marks it again, from its answers."""
    whole = [made for made in counting if not made.forgotten]
    return Tries(whole or counting).counted(False)


def codes_in(text: str) -> list[str]:
    """Each hand-in in a text, whatever is around it. Mail or a web form may have wrapped it."""
    codes = [without_tags(after).partition(".")[0] for after in text.split(HAND_IN)[1:]]
    for ignored in list(SPACE + ">\xa0") + ["&gt;", "&nbsp;"]:
        codes = [code.replace(ignored, "") for code in codes]
    return codes


def without_tags(text: str) -> str:
    first, *others = text.split("<")
    return first + "".join([each.partition(">")[2] for each in others])


def read_hand_in(code: str) -> HandIn:
    try:
        text = from_hex(code).decode()
    except (ValueError, UnicodeError):
        raise InputError("error.damaged") from None
    fields = deserialise(text)
    assignment = assignment_named(fields.get("assignment", ""))
    is_old = int(fields.get("v", "1")) < FIRST_VERSION
    record = converted_hand_in(assignment, fields) if is_old else read_record(fields)
    name = fields.get("name", "")
    # An older hand-in has a single field, which holds a name or an ID.
    is_id = " " not in name and any(sign in name for sign in "@0123456789")
    hand_in = HandIn(name, assignment, record, fields.get("id", name if is_id else ""))
    hand_in.date = _date_in(fields.get("date", ""))
    for item, made in zip(assignment.items, hand_in.tries):
        is_set = made and item.is_random and item.seed is not None
        if made and is_set and (made.seed, made.place) != (item.seed, item.place):
            raise InputError("error.damaged")
    return hand_in


def _date_in(text: str) -> str:
    try:
        return checked_date(text)
    except InputError:
        return ""  # A device with a wrong clock must not cost its student the hand-in.
