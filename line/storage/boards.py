"""The boards that a visitor has drawn in the lab. Each has a number, which is its name in menus."""

from __future__ import annotations

from line.board import MAX_SIDE
from line.links.address import Fields, read_int
from line.links.layout import read_layout
from line.storage.keys import LAB
from line.storage.store import SaveStore


def read_number(fields: Fields) -> int:
    return read_int(fields, "number", 1, 10**9)


def read_own_board(fields: Fields) -> object:
    return read_number(fields), read_layout(fields, MAX_SIDE)


def own_boards(store: SaveStore) -> list[tuple[int, str]]:
    """The number and the ID of each board, the latest first."""
    found = [(store.read(key, read_number), key) for key in store.keys(LAB)]
    return sorted([(number, key[len(LAB) :]) for number, key in found if number], reverse=True)
