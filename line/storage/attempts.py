"""What is kept of a student's work on one set of exercises."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.generator import MAX_SEED
from line.links.address import read_bytes, read_int
from line.storage.programs import packed, read_source
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.links.address import Fields

    # For each task: its best mark, and the source that earned it, or "" if that was not kept.
    Programs = dict[str, tuple[int, str]]

# A log is a series of answers, each followed by END. GAVE_UP stands in for an answer.
END, GAVE_UP = b"\xff", b"\xfe"
HAND_IN = "line-hand-in:"  # What comes before an attempt that is handed in.
_PARTS = ("attempt", "seed", "marks", "log")


class Attempt:
    """`marks` has a percentage for each exercise done.

    `logs` has the answers to each of those, and last to the exercise in hand. A log is empty
    where only the mark was kept.
    """

    def __init__(self, number: int, seed: int) -> None:
        self.number = number
        self.seed = seed
        self.marks: list[int] = []
        self.logs = [b""]

    def progress_key(self) -> tuple[int, int, int]:
        return self.number, len(self.marks), len(self.logs[-1])

    def continues(self, other: Attempt) -> bool:
        done = len(other.marks)
        if (self.number, self.seed, self.marks[:done]) != (other.number, other.seed, other.marks):
            return False
        return len(self.marks) > done or self.logs[-1].startswith(other.logs[-1])

    def without_old_answers(self) -> Attempt:
        brief = Attempt(self.number, self.seed)
        brief.marks, brief.logs = self.marks, [b""] * len(self.marks) + self.logs[-1:]
        return brief

    def fields(self) -> Fields:
        log = ".".join([log.hex() for log in self.logs]).rstrip(".")
        return dict(zip(_PARTS, (str(self.number), str(self.seed), bytes(self.marks).hex(), log)))


class SetRecord:
    """The last of `attempts` is the one in hand, and `draft` is the answer being drawn in it."""

    def __init__(self, attempts: list[Attempt], draft: bytes = b"") -> None:
        self.attempts = attempts
        self.draft = draft
        # The set came by a link for students, so its answer key is not on offer.
        self.is_assigned = False
        # Programs count toward every attempt. Only a course keeps their `drafts` here.
        self.programs: Programs = {}
        self.drafts: dict[str, str] = {}

    @property
    def current(self) -> Attempt:
        return self.attempts[-1]

    def best(self) -> Attempt:
        """Of attempts with the same marks in all, the one that got further, and then the first."""
        best = self.attempts[0]
        for attempt in self.attempts:
            if (sum(attempt.marks), len(attempt.marks)) > (sum(best.marks), len(best.marks)):
                best = attempt
        return best

    def note_program(self, task: str, score: int, source: str) -> None:
        if score >= self.programs.get(task, (0, ""))[0]:
            self.programs[task] = score, source

    def merged(self, other: SetRecord) -> SetRecord:
        """Every attempt of both that the other has not carried on. The furthest is in hand."""
        everything = other.attempts + self.attempts
        order = sorted([(each.progress_key(), place) for place, each in enumerate(everything)])
        kept: list[Attempt] = []
        for _, place in reversed(order):
            attempt = everything[place]
            if not kept or (attempt.marks and not any(each.continues(attempt) for each in kept)):
                kept.insert(0, attempt)
        merged = SetRecord(kept, self.draft if kept[-1] is self.current else other.draft)
        merged.is_assigned, merged.drafts = self.is_assigned, self.drafts
        for task, program in list(other.programs.items()) + list(self.programs.items()):
            merged.note_program(task, *program)
        return merged

    def fields(self) -> Fields:
        earlier = [attempt.fields() for attempt in self.attempts[:-1]]
        fields = self.current.fields()
        fields["earlier"] = ";".join([",".join([e[part] for part in _PARTS]) for e in earlier])
        fields.update(draft=self.draft.hex(), student="1" if self.is_assigned else "")
        fields.update(program_fields(self.programs))
        fields.update({"draft_" + task: packed(source) for task, source in self.drafts.items()})
        return {name: value for name, value in fields.items() if value}


def program_fields(programs: Programs) -> Fields:
    fields = {"mark_" + task: str(score) for task, (score, _) in programs.items()}
    fields.update({"code_" + task: packed(code) for task, (_, code) in programs.items() if code})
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
    logs = [read_bytes({"log": log}, "log") for log in fields.get("log", "").split(".")]
    missing = len(attempt.marks) + 1 - len(logs)
    if missing < 0 or max([0] + attempt.marks) > 100:
        raise InputError("error.field", name="marks")
    attempt.logs = logs + [b""] * missing
    return attempt


def read_record(fields: Fields) -> SetRecord:
    earlier = [text.split(",") for text in fields.get("earlier", "").split(";") if text]
    attempts = [read_attempt(dict(zip(_PARTS, parts))) for parts in earlier]
    record = SetRecord(attempts + [read_attempt(fields)], read_bytes(fields, "draft"))
    record.is_assigned = "student" in fields
    record.programs, record.drafts = read_programs(fields), _sources(fields, "draft_")
    if "first_tries" in fields:
        record.current.logs[-1] = _log_from_counts(fields)
    return record


def rounded(total: int, count: int) -> int:
    return (2 * total + count) // (2 * count)


def _log_from_counts(fields: Fields) -> bytes:
    """An entry may hold only the right answers, and how many of them were first tries."""
    answers = [answer + END for answer in read_bytes(fields, "answers").split(END)[:-1]]
    first_tries = read_int(fields, "first_tries", 0, len(answers))
    missed = [GAVE_UP + END + answer for answer in answers[first_tries:]]
    in_hand = GAVE_UP + END if read_int(fields, "missed", 0, 1, 0) else b""
    return b"".join(answers[:first_tries] + missed) + in_hand
