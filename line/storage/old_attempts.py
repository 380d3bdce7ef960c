"""What is kept of a student's work on one set of exercises."""

from __future__ import annotations

from typing import TypeAlias

from line.game.generator import MAX_SEED
from line.links.address import Fields, read_bytes, read_int
from line.storage.programs import read_source, source_fields
from line.support.checks import is_digits
from line.support.messages import InputError

# The answers given to one exercise: for each question any first miss, and then the right one.
# None stands for giving up.
Log: TypeAlias = "list[list[int] | None]"
# For each task: its best mark, and the source that earned it, or "" if that was not kept.
Programs: TypeAlias = "dict[str, tuple[int, str]]"

HAND_IN = "line-hand-in:"  # What comes before an attempt that is handed in.
_PARTS = ("attempt", "seed", "marks", "log")
# In a log of version 1.
_END = b"\xff"
_GAVE_UP = b"\xfe"


class Attempt:
    """One go at a set of exercises. `marks` has a percentage for each exercise done.

    `logs` has the answers to each of those, and last to the exercise in hand. A log is empty
    where only the mark was kept.
    """

    def __init__(self, number: int, seed: int) -> None:
        self.number = number
        self.seed = seed
        self.marks: list[int] = []
        self.logs: list[Log] = [[]]

    def progress_key(self) -> tuple[int, int, int]:
        """A value that is greater for an attempt that has got further."""
        return self.number, len(self.marks), len(self.logs[-1])

    def continues(self, other: Attempt) -> bool:
        """Whether this attempt is `other`, or is `other` with more answers added."""
        done = len(other.marks)
        if (self.number, self.seed, self.marks[:done]) != (other.number, other.seed, other.marks):
            return False
        return len(self.marks) > done or self.logs[-1][: len(other.logs[-1])] == other.logs[-1]

    def with_answers(self) -> list[int]:
        """The marks, with 0 for any whose answers were not kept. A hand-in cannot show those."""
        return [mark if log else 0 for mark, log in zip(self.marks, self.logs)]

    def without_old_answers(self) -> Attempt:
        brief = Attempt(self.number, self.seed)
        brief.logs = [[] for _ in self.marks] + self.logs[-1:]
        brief.marks = self.marks
        return brief

    def fields(self) -> Fields:
        log = ".".join(map(_write_log, self.logs)).rstrip(".")
        values = str(self.number), str(self.seed), bytes(self.marks).hex(), log
        return dict(zip(_PARTS, values), v="2")


class SetRecord:
    """A student's work on one set.

    The last of `attempts` is the one in hand, and `draft` is the answer being drawn in it.
    """

    def __init__(self, attempts: list[Attempt], draft: list[int] | None = None) -> None:
        self.attempts = attempts
        self.draft = draft or []
        # The set came by a link for students, so its answer key is not on offer.
        self.is_assigned = False
        # Programs count toward every attempt. Only a course keeps their `drafts` here.
        self.programs: Programs = {}
        self.drafts: dict[str, str] = {}
        # What each exercise is worth. It is not stored, and comes from the assignment.
        self.points: list[int] = []

    @property
    def current(self) -> Attempt:
        return self.attempts[-1]

    def best(self) -> Attempt:
        """The attempt worth most. Ties go to the furthest, then to the one with most answers."""
        worth = self.worth
        return max(
            self.attempts, key=lambda a: (worth(a.marks), len(a.marks), worth(a.with_answers()))
        )

    def worth(self, marks: list[int]) -> int:
        return sum([mark * points for mark, points in zip(marks, self.points or [1] * len(marks))])

    def note_program(self, task: str, score: int, source: str) -> None:
        if score >= self.programs.get(task, (0, ""))[0]:
            self.programs[task] = score, source

    def merged(self, other: SetRecord) -> SetRecord:
        """A record with the attempts of both, without any that another attempt continues.

        The furthest becomes the current one. In a tie, this record's attempt and draft win.
        """
        everything = other.attempts + self.attempts
        order = sorted([(each.progress_key(), place) for place, each in enumerate(everything)])
        kept: list[Attempt] = []
        for _, place in reversed(order):
            attempt = everything[place]
            is_begun = attempt.marks or attempt.logs[-1]
            if not kept or (is_begun and not any(each.continues(attempt) for each in kept)):
                kept.insert(0, attempt)
        merged = SetRecord(kept, self.draft if kept[-1] is self.current else other.draft)
        merged.is_assigned = self.is_assigned
        merged.drafts = self.drafts
        merged.points = self.points or other.points
        for task, program in list(other.programs.items()) + list(self.programs.items()):
            merged.note_program(task, *program)
        return merged

    def fields(self) -> Fields:
        earlier = [attempt.fields() for attempt in self.attempts[:-1]]
        fields = self.current.fields()
        fields["earlier"] = ";".join([",".join([e[part] for part in _PARTS]) for e in earlier])
        fields.update(draft=_write_numbers(self.draft), student="1" if self.is_assigned else "")
        fields.update(program_fields(self.programs))
        for task, source in self.drafts.items():
            fields.update(source_fields(source, "draft_" + task))
        return {name: value for name, value in fields.items() if value}


def program_fields(programs: Programs) -> Fields:
    fields = {"mark_" + task: str(score) for task, (score, _) in programs.items()}
    for task, (_, source) in programs.items():
        if source:
            fields.update(source_fields(source, "code_" + task))
    return fields


def read_programs(fields: Fields) -> Programs:
    sources = _sources(fields, "code_")
    tasks = [name[len("mark_") :] for name in sorted(fields) if name.startswith("mark_")]
    return {
        task: (read_int(fields, "mark_" + task, 0, 100), sources.get(task, "")) for task in tasks
    }


def _sources(fields: Fields, prefix: str) -> dict[str, str]:
    names = [name for name in sorted(fields) if name.startswith(prefix)]
    return {name[len(prefix) :]: read_source(fields, name) for name in names}


def read_attempt(fields: Fields) -> Attempt:
    attempt = Attempt(read_int(fields, "attempt", 1, 10**6), read_int(fields, "seed", 0, MAX_SEED))
    attempt.marks = list(read_bytes(fields, "marks"))
    logs = [_read_log(log, "v" in fields) for log in fields.get("log", "").split(".")]
    missing = len(attempt.marks) + 1 - len(logs)
    if missing < 0 or max([0] + attempt.marks) > 100:
        raise InputError("error.field", name="marks")
    attempt.logs = logs + [[] for _ in range(missing)]
    return attempt


def read_record(fields: Fields) -> SetRecord:
    earlier = [text.split(",") for text in fields.get("earlier", "").split(";") if text]
    version = {"v": fields["v"]} if "v" in fields else {}
    attempts = [read_attempt(dict(zip(_PARTS, parts), **version)) for parts in earlier]
    draft = _read_numbers(fields.get("draft", "")) if version else read_bytes(fields, "draft")
    record = SetRecord(attempts + [read_attempt(fields)], list(draft))
    record.is_assigned = "student" in fields
    record.programs, record.drafts = read_programs(fields), _sources(fields, "draft_")
    if "first_tries" in fields:
        record.current.logs[-1] = _log_from_counts(fields)
    return record


def whole_quotient(total: int, count: int) -> int:
    """`total / count`, rounded to a whole number with halves going up."""
    return (2 * total + count) // (2 * count)


def _write_numbers(numbers: list[int]) -> str:
    return "-".join(map(str, numbers))


def _read_numbers(text: str) -> list[int]:
    parts = text.split("-") if text else []
    if not all(is_digits(part, 9) for part in parts):
        raise InputError("error.field", name="log")
    return [int(part) for part in parts]


def _write_log(log: Log) -> str:
    return "".join(["x_" if answer is None else _write_numbers(answer) + "_" for answer in log])


def _read_log(text: str, is_version_2: bool) -> Log:
    if is_version_2:
        return [None if each == "x" else _read_numbers(each) for each in text.split("_")[:-1]]
    answers = read_bytes({"log": text}, "log").split(_END)[:-1]
    return [None if each == _GAVE_UP else list(each) for each in answers]


def _log_from_counts(fields: Fields) -> Log:
    """The log of an old entry, which has only the right answers and a count of first tries."""
    answers = _read_log(fields.get("answers", ""), False)
    first_tries = read_int(fields, "first_tries", 0, len(answers))
    missed = [each for answer in answers[first_tries:] for each in (None, answer)]
    return answers[:first_tries] + missed + [None] * read_int(fields, "missed", 0, 1, 0)
