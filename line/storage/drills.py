"""What is kept of a student's practice of one topic. It does not grow with use."""

from __future__ import annotations

from line.links.address import Fields, read_int
from line.storage.tries import Tries, read_answer, read_try, write_answer
from line.storage.work_record import FIRST_VERSION

LEVELS = 3
RIGHT_IN_A_ROW = 3


class DrillRecord:
    """A topic's meter, and the try in hand.

    levels     How many levels have been passed.
    streak     How many exercises in a row have been right, at the next level.
    last_mark  The mark of the last one that was finished, or None.
    asked_at   The level, from 0, of the exercise in hand.
    time       When the topic was last practised, in milliseconds, or 0 if never.
    """

    def __init__(self, fields: Fields | None = None) -> None:
        fields = fields or {}
        self.levels = read_int(fields, "levels", 0, LEVELS, 0)
        self.streak = read_int(fields, "streak", 0, RIGHT_IN_A_ROW - 1, 0)
        self.last_mark = read_int(fields, "last", 0, 100) if "last" in fields else None
        self.asked_at = read_int(fields, "asked_at", 0, LEVELS - 1, 0)
        self.time = read_int(fields, "time", 0, 10**15, 0)
        in_hand = [read_try(fields["try"], 0, 1)] if "try" in fields else []
        self.tries = Tries(in_hand, read_answer(fields.get("answer", "")))

    def note_mark(self, mark: int) -> None:
        self.last_mark = mark
        self.streak = self.streak + 1 if mark == 100 and self.levels < LEVELS else 0
        if self.streak == RIGHT_IN_A_ROW:
            self.levels += 1
            self.streak = 0

    def joined_with(self, other: DrillRecord) -> DrillRecord:
        """The record that has passed more levels, or else the later one, with the later time."""
        ahead = other if (other.levels, other.time) > (self.levels, self.time) else self
        joined = DrillRecord(ahead.fields())
        joined.time = max(self.time, other.time)
        return joined

    def fields(self) -> Fields:
        fields = {
            "v": str(FIRST_VERSION),
            "levels": str(self.levels),
            "streak": str(self.streak),
            "last": "" if self.last_mark is None else str(self.last_mark),
            "asked_at": str(self.asked_at),
            "time": str(self.time),
            "try": self.tries.all[-1].text() if self.tries.all else "",
            "answer": write_answer(self.tries.draft),
        }
        return {name: value for name, value in fields.items() if value}
