"""What a student hands in: a name, the assignment, and the answers of one attempt."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import SPACE, from_hex, parse
from line.checks import one_line
from line.messages import InputError
from line.practice.assignment import Assignment
from line.practice.progress import Working
from line.storage.attempts import HAND_IN, read_attempt, rounded
from line.storage.entry import deserialise, serialise

if TYPE_CHECKING:
    from line.storage.attempts import Attempt
    from line.work import Work

MAX_NAME = 100


class HandIn:
    def __init__(self, name: str, assignment: Assignment, attempt: Attempt) -> None:
        self.name = one_line("name", name, MAX_NAME)
        self.assignment = assignment
        self.attempt = attempt
        # From `mark_again`. None stands for an exercise that has no answers here.
        self.marks: list[int | None] = []

    @property
    def score(self) -> int:
        return rounded(sum([mark or 0 for mark in self.marks]), self.assignment.count)

    def text(self) -> str:
        """In hexadecimal, which no mail program or web form alters."""
        fields = dict(self.attempt.fields(), name=self.name, assignment=self.assignment.name())
        code = serialise(fields).encode().hex()
        heading = "Line - " + self.name.replace(":", " ")  # So that no name can hold HAND_IN.
        return f"{heading}\n{HAND_IN}{code}.\n"

    def mark_again(self) -> Work[None]:
        """Make the student's exercises, and put their answers to them."""
        attempt, assignment = self.attempt, self.assignment
        self.marks = [None] * assignment.count
        for index, log in enumerate(attempt.logs[: len(attempt.marks)]):
            yield index / assignment.count
            if log:
                working = Working(assignment.exercise(attempt.seed, index), log)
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
    return HandIn(fields.get("name", ""), assignment, attempt)
