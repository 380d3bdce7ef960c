"""How far a reader has got with the lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.storage.attempts import read_record

if TYPE_CHECKING:
    from line.links.address import Fields
    from line.storage.store import SaveStore

EXERCISE, _PLACE = "exercise:", "last:learn"


def last_place(store: SaveStore) -> Fields:
    """The options of its address, or none."""
    return store.read(_PLACE, dict) or {}


def note_place(store: SaveStore, options: Fields) -> None:
    if options != last_place(store):
        store.write(_PLACE, options)


def count_done(store: SaveStore, exercises: list[str]) -> int:
    records = [store.read(EXERCISE + name, read_record) for name in exercises]
    return len([record for record in records if record and record.best().marks])
