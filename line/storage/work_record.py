"""What is kept of a student's work on one assignment: each item's tries, and the programs."""

from __future__ import annotations

from typing import TypeAlias

from line.game.generator import MAX_SEED
from line.links.address import Fields, read_int
from line.storage.programs import read_source, source_fields
from line.storage.tries import Tries, read_answer, read_try, write_answer

# For each task: its best mark, and the source that earned it, or "" if that was not kept.
Programs: TypeAlias = "dict[str, tuple[int, str]]"

HAND_IN = "line-hand-in:"  # What comes before a record that is handed in.
FIRST_VERSION = 5  # Earlier formats hold attempts at a whole assignment.


class WorkRecord:
    """A student's work on one assignment. `seed` picks the graphs of their first tries.

    items        The tries, by each item's key. Those at an item that has been taken out stay.
    outline      The version of the assignment that was last opened.
    is_assigned  It came by a link for students, so its answer key is not on offer.
    drafts       The code in the editor, by task. Only a course keeps that here.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.items: dict[str, Tries] = {}
        self.programs: Programs = {}
        self.drafts: dict[str, str] = {}
        self.outline = ""
        self.is_assigned = False

    @property
    def is_begun(self) -> bool:
        return bool(self.programs) or any(tries.is_begun for tries in self.items.values())

    def tries(self, key: str) -> Tries:
        if key not in self.items:
            self.items[key] = Tries()
        return self.items[key]

    def note_program(self, task: str, score: int, source: str) -> None:
        if score >= self.programs.get(task, (0, ""))[0]:
            self.programs[task] = score, source

    def take_in(self, other: WorkRecord, is_newer: bool = False) -> None:
        """Add the work in another copy. In a tie this copy wins, unless the other `is_newer`."""
        for key, tries in other.items.items():
            self.tries(key).take_in(tries, is_newer)
        for task, (score, source) in other.programs.items():
            if is_newer or score > self.programs.get(task, (-1, ""))[0]:
                self.note_program(task, score, source)
        self.outline = self.outline or other.outline

    def fields(self) -> Fields:
        fields = {"seed": str(self.seed), "outline": self.outline}
        fields["student"] = "1" if self.is_assigned else ""
        for key, tries in self.items.items():
            if tries.is_begun:
                texts = [each.text(self.seed, place_in(key)) for each in tries.all]
                fields["tries_" + key] = ";".join(texts)
                fields["answer_" + key] = write_answer(tries.draft)
        for task, (score, source) in self.programs.items():
            fields["mark_" + task] = str(score)
            if source:
                fields.update(source_fields(source, "code_" + task))
        for task, source in self.drafts.items():
            fields.update(source_fields(source, "draft_" + task))
        fields["v"] = str(FIRST_VERSION)
        return {name: value for name, value in fields.items() if value}


def question_in(key: str) -> str:
    """The part of an item's key that stands for what it asks."""
    return key.partition("-")[0]


def place_in(key: str) -> int:
    """The place in an item's key, or 0 for a program."""
    return read_int({"place": key.partition("-")[2] or "0"}, "place", 0, 10**6)


def read_record(fields: Fields) -> WorkRecord:
    record = read_all_but_tries(fields)
    record.outline = fields.get("outline", "")
    for key in _named("tries_", fields):
        texts = fields["tries_" + key].split(";")
        tries = [read_try(text, record.seed, place_in(key)) for text in texts]
        record.items[key] = Tries(tries, read_answer(fields.get("answer_" + key, "")))
    return record


def read_all_but_tries(fields: Fields) -> WorkRecord:
    """The part of a record that every format has written in the same way."""
    record = WorkRecord(read_int(fields, "seed", 0, MAX_SEED))
    record.is_assigned = "student" in fields
    for task in _named("mark_", fields):
        source = read_source(fields, "code_" + task) if "code_" + task in fields else ""
        record.programs[task] = read_int(fields, "mark_" + task, 0, 100), source
    for task in _named("draft_", fields):
        record.drafts[task] = read_source(fields, "draft_" + task)
    return record


def _named(prefix: str, fields: Fields) -> list[str]:
    return [name[len(prefix) :] for name in sorted(fields) if name.startswith(prefix)]
