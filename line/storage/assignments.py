"""A teacher's own assignments. One may be stored half made, so its fields are barely checked."""

from __future__ import annotations

from line.links.address import Fields, read_int
from line.storage.keys import ASSIGNMENT
from line.storage.store import SaveStore

FILE_MARK = "line-assignment"  # The name by which an assignment's file is known.


def read_assignment(fields: Fields) -> Fields:
    """The fields, after a check of `time`: when the assignment was made, in milliseconds."""
    read_int(fields, "time", 0, 10**15)
    return fields


def own_assignments(store: SaveStore) -> list[tuple[str, Fields]]:
    """The ID and the fields of each stored assignment, the latest first."""
    found = [
        (key[len(ASSIGNMENT) :], store.read(key, read_assignment)) for key in store.keys(ASSIGNMENT)
    ]
    by_id = {name: fields for name, fields in found if fields}
    order = sorted([(-int(fields["time"]), name) for name, fields in by_id.items()])
    return [(name, by_id[name]) for _, name in order]
