"""Which puzzles a player has solved, how each first try went, and the clears that they missed."""

from __future__ import annotations

from line.board import Board
from line.game.generator import MAX_SEED
from line.links.address import Fields, choice, read_int, write_board
from line.storage.entry import checksum
from line.storage.keys import MISSED, RATED, SOLVED, split_key
from line.storage.store import SaveStore

OUTCOMES = ("won", "lost", "skipped")


class PuzzleStore:
    """The player's progress on puzzles.

    A puzzle is named by its address options: `puzzle` and `in`, or `puzzle` and `board`.
    """

    def __init__(self, store: SaveStore) -> None:
        self._store = store

    def is_solved(self, options: Fields) -> bool:
        return self._store.text(_solved_key(options)) is not None

    def note_solved(self, options: Fields) -> None:
        self._store.write(_solved_key(options), {"solved": "1"})

    def solved_count(self) -> int:
        return len(self._store.keys(SOLVED))

    def is_rated(self, options: Fields) -> bool:
        """Whether a try would change the rating. Only the first try at a seeded puzzle does."""
        if "board" in options or self.is_solved(options):
            return False
        tried = self._store.read(_rated_key(options), read_try)
        return tried is None or tried[1] == "skipped"

    def note_try(self, options: Fields, outcome: str, time: int) -> None:
        if self.is_rated(options):
            self._store.write(_rated_key(options), {"outcome": outcome, "time": str(time)})

    def tries(self) -> list[tuple[int, int, bool]]:
        """Each rated puzzle's moves and seed, and whether it was won, in the order played."""
        found = [(self._store.read(key, read_try), key) for key in self._store.keys(RATED)]
        rated = sorted([(tried, key) for tried, key in found if tried and tried[1] != "skipped"])
        return [puzzle_named(split_key(key)[1]) + (tried[1] == "won",) for tried, key in rated]

    def seen(self) -> set[tuple[int, int]]:
        """The moves and the seed of every puzzle that has been solved, tried or skipped."""
        names = [split_key(key)[1] for kind in (RATED, SOLVED) for key in self._store.keys(kind)]
        return {puzzle_named(name) for name in names if not name.startswith("missed")}

    def next_unsolved(self, moves: int) -> Fields:
        solved = set(self._store.keys(f"{SOLVED}{moves}-"))
        seed = 1
        while f"{SOLVED}{moves}-{seed}" in solved:
            seed += 1
        return {"puzzle": str(seed), "in": str(moves)}

    def note_missed(self, board: Board) -> None:
        rows = write_board(board)
        self._store.write(MISSED + checksum(rows), {"board": rows})

    def missed(self) -> list[Fields]:
        """The address options of each missed clear that is yet to be solved as a puzzle."""
        store = self._store
        solved = set(self._store.keys(SOLVED + "missed-"))
        keys = [key for key in store.keys(MISSED) if SOLVED + key.replace(":", "-") not in solved]
        boards = [store.read(key, lambda fields: fields.get("board")) for key in keys]
        return [{"puzzle": "missed", "board": rows} for rows in boards if rows]


def read_try(fields: Fields) -> tuple[int, str]:
    """When a puzzle was first tried, and how that went."""
    return read_int(fields, "time", 0, 10**15), choice(fields, "outcome", OUTCOMES, "")


def puzzle_named(name: str) -> tuple[int, int]:
    """The moves and the seed that an entry's name gives."""
    moves, _, seed = name.partition("-")
    numbers = {"in": moves, "puzzle": seed}
    return read_int(numbers, "in", 1, 3), read_int(numbers, "puzzle", 0, MAX_SEED)


def _rated_key(options: Fields) -> str:
    return f"{RATED}{options['in']}-{options['puzzle']}"


def _solved_key(options: Fields) -> str:
    if "board" in options:
        return SOLVED + "missed-" + checksum(options["board"])
    return f"{SOLVED}{options['in']}-{options['puzzle']}"
