"""Reads work in formats 1 to 4, which hold attempts at a whole assignment."""

from __future__ import annotations

from line.game.generator import MAX_SEED
from line.links.address import Fields, read_bytes, read_int
from line.storage.tries import Log, read_answer, read_log
from line.storage.work_record import read_all_but_tries
from line.support.messages import InputError

_PARTS = ("attempt", "seed", "marks", "log")
# In a log of version 1.
_END = b"\xff"
_GAVE_UP = b"\xfe"


class Attempt:
    """One go at all the exercises, in order. `marks` has a percentage for each that was done.

    `logs` has the answers to each of those, and last to the exercise in hand. A log is empty
    where only the mark was kept. `draft` is the answer that was being given.
    """

    def __init__(self, fields: Fields) -> None:
        self.number = read_int(fields, "attempt", 1, 10**6)
        self.seed = read_int(fields, "seed", 0, MAX_SEED)
        self.marks = list(read_bytes(fields, "marks"))
        read = read_log if "v" in fields else _read_first_log
        self.logs = [read(log) for log in fields.get("log", "").split(".")]
        missing = len(self.marks) + 1 - len(self.logs)
        if missing < 0 or max([0] + self.marks) > 100:
            raise InputError("error.field", name="marks")
        self.logs += [[] for _ in range(missing)]
        if "first_tries" in fields:
            self.logs[-1] = _log_from_counts(fields)
        if "v" in fields:
            self.draft = read_answer(fields.get("draft", ""))
        else:
            self.draft = list(read_bytes(fields, "draft"))


def read_attempts(fields: Fields) -> list[Attempt]:
    """An entry's attempts. The last was in hand. The rest of the entry is checked too."""
    read_all_but_tries(fields)
    earlier = [text.split(",") for text in fields.get("earlier", "").split(";") if text]
    version = {"v": fields["v"]} if "v" in fields else {}
    return [Attempt(dict(zip(_PARTS, parts), **version)) for parts in earlier] + [Attempt(fields)]


def _read_first_log(text: str) -> Log:
    answers = read_bytes({"log": text}, "log").split(_END)[:-1]
    return [None if each == _GAVE_UP else list(each) for each in answers]


def _log_from_counts(fields: Fields) -> Log:
    """The log of an early entry, which has only the right answers and a count of first tries."""
    answers = _read_first_log(fields.get("answers", ""))
    first_tries = read_int(fields, "first_tries", 0, len(answers))
    missed = [each for answer in answers[first_tries:] for each in (None, answer)]
    return answers[:first_tries] + missed + [None] * read_int(fields, "missed", 0, 1, 0)
