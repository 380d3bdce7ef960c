"""What a student hands in: a name and an ID, the assignment, and the answers of one attempt."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.assignment import Assignment, assignment_named
from line.coursework.progress import ExerciseLog
from line.links.address import SPACE, from_hex
from line.storage.attempts import (
    HAND_IN,
    Attempt,
    Programs,
    SetRecord,
    program_fields,
    read_attempt,
    read_programs,
)
from line.storage.entry import deserialise, serialise
from line.support.checks import one_line
from line.support.messages import InputError
from line.support.work import Work

if TYPE_CHECKING:
    from line.programs.mark import Mark

MAX_NAME = 100


class HandIn:
    def __init__(
        self,
        name: str,
        assignment: Assignment,
        attempt: Attempt,
        programs: Programs,
        student_id: str = "",
    ) -> None:
        self.name = one_line("name", name, MAX_NAME)
        self.student_id = one_line("id", student_id, MAX_NAME)
        self.assignment = assignment
        self.attempt = attempt
        self.programs = programs
        # The programs whose marks are still only what the hand-in says.
        self.not_run = [task for task in assignment.tasks if programs.get(task, (0, ""))[1]]
        self.runs: dict[str, Mark] = {}
        # Filled in by `mark_again`. None stands for an item whose answers or code are missing.
        self.marks: list[int | None] = []

    @property
    def score(self) -> int:
        return self.assignment.total(self.marks)

    @property
    def stated_marks(self) -> list[int | None]:
        return self.assignment.marks(self.attempt, self.programs)

    @property
    def kept_marks(self) -> list[int | None]:
        """The stated marks, with None for any whose answers or code are missing."""
        logs = self.attempt.logs
        tasks = self.assignment.tasks
        are_kept = [
            index < len(logs) and bool(logs[index]) for index in range(self.assignment.count)
        ]
        are_kept += [task in self.programs and bool(self.programs[task][1]) for task in tasks]
        return [mark if is_kept else None for mark, is_kept in zip(self.stated_marks, are_kept)]

    def note_run(self, task: str, mark: Mark) -> None:
        self.not_run.remove(task)
        self.runs[task] = mark
        self.marks[self.assignment.count + self.assignment.tasks.index(task)] = mark.score

    def text(self) -> str:
        """The hand-in as text. It is in hexadecimal, which no mail program or web form alters."""
        fields = dict(self.attempt.fields(), name=self.name, assignment=self.assignment.name())
        fields.update(program_fields(self.programs))
        if self.student_id:
            fields["id"] = self.student_id
        code = serialise(fields).encode().hex()
        heading = "Line - " + self.name.replace(":", " ")  # So that no name can hold HAND_IN.
        return f"{heading}\n{HAND_IN}{code}.\n"

    def mark_again(self) -> Work[None]:
        """Mark the exercises again from the student's answers. No program is run."""
        attempt = self.attempt
        assignment = self.assignment
        self.marks = [None] * assignment.count
        self.marks += [self.programs[t][0] if t in self.not_run else None for t in assignment.tasks]
        for index, log in enumerate(attempt.logs[: len(attempt.marks)]):
            yield index / assignment.count
            if log:
                working = ExerciseLog(assignment.exercise(attempt.seed, index), log)
                self.marks[index] = working.mark


def best_hand_in(name: str, student_id: str, assignment: Assignment, record: SetRecord) -> HandIn:
    """The hand-in for the attempt that will score most when the teacher marks it again."""
    attempt = max(
        [record.best()] + record.attempts, key=lambda each: record.worth(each.with_answers())
    )
    return HandIn(name, assignment, attempt, record.programs, student_id)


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
    attempt = read_attempt(fields)
    if len(attempt.marks) > assignment.count or assignment.seed not in (None, attempt.seed):
        raise InputError("error.damaged")
    name = fields.get("name", "")
    # An older hand-in has a single field, which holds a name or an ID.
    is_id = " " not in name and any(sign in name for sign in "@0123456789")
    student_id = fields.get("id", name if is_id else "")
    return HandIn(name, assignment, attempt, read_programs(fields), student_id)
