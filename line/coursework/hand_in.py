"""What a student hands in: a name, the assignment, and the answers of one attempt."""

from __future__ import annotations

from line.coursework.assignment import Assignment, mean_mark
from line.coursework.progress import ExerciseLog
from line.links.address import SPACE, from_hex, parse
from line.storage.attempts import (
    HAND_IN,
    Attempt,
    Programs,
    program_fields,
    read_attempt,
    read_programs,
)
from line.storage.entry import deserialise, serialise
from line.support.checks import one_line
from line.support.messages import InputError
from line.support.work import Work

MAX_NAME = 100


class HandIn:
    def __init__(
        self, name: str, assignment: Assignment, attempt: Attempt, programs: Programs
    ) -> None:
        self.name = one_line("name", name, MAX_NAME)
        self.assignment = assignment
        self.attempt = attempt
        self.programs = programs
        # The programs whose marks are still only what the hand-in says.
        self.not_run = [task for task in assignment.tasks if programs.get(task, (0, ""))[1]]
        # From `mark_again`. None stands for an exercise that has no answers here.
        self.marks: list[int | None] = []

    @property
    def score(self) -> int:
        return mean_mark(self.marks)

    @property
    def stated_marks(self) -> list[int | None]:
        return self.assignment.marks(self.attempt, self.programs)

    def replaces(self, other: HandIn) -> bool:
        """Whether this is the same student's attempt, handed in again with more done."""
        pairs = list(zip(self.stated_marks, other.stated_marks))
        is_personal = self.assignment.seed is None and self.attempt.continues(other.attempt)
        is_no_worse = all(old is None or (new is not None and new >= old) for new, old in pairs)
        has_more = any(new != old for new, old in pairs)
        return is_personal and is_no_worse and has_more and self.score >= other.score

    def note_run(self, task: str, score: int) -> None:
        self.not_run.remove(task)
        self.marks[self.assignment.count + self.assignment.tasks.index(task)] = score

    def text(self) -> str:
        """In hexadecimal, which no mail program or web form alters."""
        fields = dict(self.attempt.fields(), name=self.name, assignment=self.assignment.name())
        fields.update(program_fields(self.programs))
        code = serialise(fields).encode().hex()
        heading = "Line - " + self.name.replace(":", " ")  # So that no name can hold HAND_IN.
        return f"{heading}\n{HAND_IN}{code}.\n"

    def mark_again(self) -> Work[None]:
        """Make the student's exercises, and put their answers to them. It runs no program."""
        attempt, assignment = self.attempt, self.assignment
        self.marks = [None] * assignment.count
        self.marks += [self.programs[t][0] if t in self.not_run else None for t in assignment.tasks]
        for index, log in enumerate(attempt.logs[: len(attempt.marks)]):
            yield index / assignment.count
            if log:
                working = ExerciseLog(assignment.exercise(attempt.seed, index), log)
                self.marks[index] = working.mark


def codes_in(text: str) -> list[str]:
    """Each hand-in in a text, whatever is around it. Mail may have wrapped and quoted its lines."""
    codes = [after.partition(".")[0] for after in text.split(HAND_IN)[1:]]
    for ignored in SPACE + ">":
        codes = [code.replace(ignored, "") for code in codes]
    return codes


def read_hand_in(code: str) -> HandIn:
    try:
        text = from_hex(code).decode()
    except (ValueError, UnicodeError):
        raise InputError("error.damaged") from None
    fields = deserialise(text)
    assignment, attempt = Assignment(parse(fields.get("assignment", ""))), read_attempt(fields)
    if len(attempt.marks) > assignment.count or assignment.seed not in (None, attempt.seed):
        raise InputError("error.damaged")
    return HandIn(fields.get("name", ""), assignment, attempt, read_programs(fields))
