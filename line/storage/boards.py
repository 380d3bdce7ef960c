"""The boards and networks that a visitor has made in the lab. Each has a number for a name."""

from __future__ import annotations

from line.board import MAX_SIDE
from line.links.address import Fields, read_int
from line.links.any_layout import has_texts, read_any_layout
from line.storage.keys import LAB
from line.storage.store import SaveStore


def read_number(fields: Fields) -> int:
    return read_int(fields, "number", 1, 10**9)


def read_own_board(fields: Fields) -> object:
    return read_number(fields), read_any_layout(fields, MAX_SIDE)


def board_fields(fields: Fields, number: int) -> Fields:
    """The fields to store, with the earliest version of the format that can hold them."""
    numbered = dict(fields, number=str(number))
    if "network" not in fields:
        return numbered
    return dict(numbered, v="4" if has_texts(fields) else "3")


def own_boards(store: SaveStore) -> list[tuple[int, str]]:
    """The number and the ID of each board, the latest first."""
    found = [(store.read(key, read_number), key) for key in store.keys(LAB)]
    return sorted([(number, key[len(LAB) :]) for number, key in found if number], reverse=True)
