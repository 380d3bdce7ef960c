"""Which puzzles a player has solved, how each first try went, and the clears that they missed."""

from __future__ import annotations

from line.board import Board
from line.game.generator import MAX_SEED
from line.links.address import Fields, choice, read_bytes, read_int, write_board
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

    def note_try(self, options: Fields, outcome: str, time: int, played: bytes = b"") -> None:
        """Record a rated try. One that is still going counts as skipped, and has its moves."""
        if self.is_rated(options):
            fields = {"outcome": outcome, "time": str(time)}
            if played:
                fields["played"] = played.hex()
            self._store.write(_rated_key(options), fields)

    def played_so_far(self, options: Fields) -> bytes:
        """The moves of a rated try that has begun and not ended."""
        key = _rated_key(options)
        return self._store.read(key, lambda fields: read_bytes(fields, "played")) or b""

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
        solved = self._store.keys(f"{SOLVED}{moves}-")
        return _first_apart_from(moves, {puzzle_named(split_key(key)[1]) for key in solved})

    def next_unseen(self, moves: int) -> Fields:
        return _first_apart_from(moves, self.seen())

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


def _first_apart_from(moves: int, puzzles: set[tuple[int, int]]) -> Fields:
    seed = 1
    while (moves, seed) in puzzles:
        seed += 1
    return {"puzzle": str(seed), "in": str(moves)}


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
