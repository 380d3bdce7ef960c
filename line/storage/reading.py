"""What a reader has done in the lessons: their place, predictions, edited figures and exercises."""

from __future__ import annotations

from line.board import MAX_SIDE
from line.links.address import Fields, read_int
from line.links.layout import Layout, read_layout
from line.storage.keys import LAST, LESSON, OLD_LESSON
from line.storage.old_attempts import read_attempts
from line.storage.store import SaveStore
from line.storage.work_record import read_record

PASS_MARK = 70
_PLACE = LAST + "learn"


def last_place(store: SaveStore) -> Fields:
    """The address options of the place where the reader last was, or {}."""
    return store.read(_PLACE, dict) or {}


def note_place(store: SaveStore, options: Fields) -> None:
    if options != last_place(store):
        store.write(_PLACE, options)


def read_choice(fields: Fields) -> int:
    """Which of a prediction's choices was made, from 0."""
    return read_int(fields, "choice", 0, 99)


def read_figure(fields: Fields) -> Layout:
    return read_layout(fields, MAX_SIDE)


def count_passed(store: SaveStore, exercises: list[list[str]]) -> int:
    """How many exercises were passed. Each is given by its identity and its address."""
    return len([each for each in exercises if _best_mark(store, *each) >= PASS_MARK])


def _best_mark(store: SaveStore, identity: str, address: str) -> int:
    record = store.read(LESSON + identity, read_record)
    every = [each for tries in record.items.values() for each in tries.all] if record else []
    marks = [each.mark for each in every if each.is_done]
    for key in store.keys(OLD_LESSON + address):
        if key.partition("&copy=")[0] == OLD_LESSON + address:
            attempts = store.read(key, read_attempts) or []
            marks += [mark for attempt in attempts for mark in attempt.marks]
    return max(marks + [0])
