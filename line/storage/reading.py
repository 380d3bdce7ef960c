"""What a reader has done in the lessons: their place, predictions, edited figures and exercises."""

from __future__ import annotations

from line.board import MAX_SIDE
from line.links.address import Fields, read_int
from line.links.layout import Layout, read_layout
from line.storage.attempts import read_record
from line.storage.keys import EXERCISE, LAST
from line.storage.store import SaveStore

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


def count_done(store: SaveStore, exercises: list[str]) -> int:
    records = [store.read(EXERCISE + name, read_record) for name in exercises]
    return len([record for record in records if record and record.best().marks])
