"""Which puzzles have been solved, and the clears that a player missed in their own games."""

from __future__ import annotations

from line.board import Board
from line.links.address import Fields, read_int, write_board
from line.storage.entry import checksum
from line.storage.keys import LAST, MISSED, SOLVED
from line.storage.store import SaveStore


class PuzzleStore:
    """A puzzle is named by its address options: `puzzle` and `in`, or `puzzle` and `board`."""

    def __init__(self, store: SaveStore) -> None:
        self._store = store

    def is_solved(self, options: Fields) -> bool:
        return self._store.text(_solved_key(options)) is not None

    def note_solved(self, options: Fields) -> None:
        self._store.write(_solved_key(options), {"solved": "1"})

    def solved_count(self, moves: int) -> int:
        return len(self._store.keys(f"{SOLVED}{moves}-"))

    def next_unsolved(self, moves: int, after: int = 0) -> Fields:
        solved = set(self._store.keys(f"{SOLVED}{moves}-"))
        seed = after + 1
        while f"{SOLVED}{moves}-{seed}" in solved:
            seed += 1
        return {"puzzle": str(seed), "in": str(moves)}

    def last_level(self) -> int:
        return self._store.read(LAST + "puzzle", lambda fields: read_int(fields, "in", 1, 3)) or 1

    def note_level(self, moves: int) -> None:
        self._store.write(LAST + "puzzle", {"in": str(moves)})

    def note_missed(self, board: Board) -> None:
        rows = write_board(board)
        self._store.write(MISSED + checksum(rows), {"board": rows})

    def missed(self) -> list[Fields]:
        """Those that are yet to be solved."""
        store, solved = self._store, set(self._store.keys(SOLVED + "missed-"))
        keys = [key for key in store.keys(MISSED) if SOLVED + key.replace(":", "-") not in solved]
        boards = [store.read(key, lambda fields: fields.get("board")) for key in keys]
        return [{"puzzle": "missed", "board": rows} for rows in boards if rows]


def _solved_key(options: Fields) -> str:
    if "board" in options:
        return SOLVED + "missed-" + checksum(options["board"])
    return f"{SOLVED}{options['in']}-{options['puzzle']}"
