"""A player's way through the puzzles: their rating, and which puzzle comes next."""

from __future__ import annotations

from line.links.address import Fields
from line.puzzles.rating import difficulty_of, fitting_puzzle, rating_after
from line.storage.games import GameStore
from line.storage.puzzles import PuzzleStore


class Ladder:
    """A player's puzzle rating, and `run`: how many rated puzzles they have just solved in a row.

    Both are worked out from the stored tries, so tabs and devices cannot disagree on them.
    """

    def __init__(self, games: GameStore) -> None:
        self.progress = PuzzleStore(games.store)
        self._clock = games.clock
        self.catch_up()

    def catch_up(self) -> None:
        results = [(difficulty_of(moves, seed), won) for moves, seed, won in self.progress.tries()]
        self.rating = rating_after(results)
        self.run = 0
        for _, is_won in results:
            self.run = self.run + 1 if is_won else 0

    def next_puzzle(self) -> Fields:
        moves, seed = fitting_puzzle(self.rating, self.progress.seen())
        return {"puzzle": str(seed), "in": str(moves)}

    def follow(self, address: Fields, played: bytes) -> int:
        """Record the moves now on the board, and give the change in the rating.

        To take a move back loses the first try, whether by Undo, by a link or in another tab.
        """
        if not self.progress.is_rated(address):
            return 0
        if not played.startswith(self.progress.played_so_far(address)):
            return self.note(address, "lost")
        if played:
            self.progress.note_try(address, "skipped", self._clock.now(), played)
        return 0

    def note(self, address: Fields, outcome: str) -> int:
        """Record how a puzzle went, and give the change in the rating."""
        self.catch_up()
        before = self.rating
        self.progress.note_try(address, outcome, self._clock.now())
        if outcome == "won":
            self.progress.note_solved(address)
        self.catch_up()
        return self.rating - before
