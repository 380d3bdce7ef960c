"""Choosing a move: draw up a shortlist, imagine each move on it, and take the best."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generator

from line.board import Board
from line.coach.foresight import Imagined
from line.game.rules import Rules

if TYPE_CHECKING:
    from line.coach.foresight import Upcoming
    from line.coach.shortlist import Shift

_MOVES_BETWEEN_PAUSES = 4


class Judge:
    """Weighs moves in one position that is not over, by what its player can see. Pauses often.

    Each aim, to survive or to score, has a kind of judge with tables of its own.
    """

    def __init__(self, rules: Rules, board: Board, upcoming: Upcoming) -> None:
        self.rules = rules
        self.board = board
        self.upcoming = upcoming
        self._costs: dict[Shift, int] = {}

    def shortlist(self) -> Generator[None, None, list[Shift]]:
        """The most promising moves, the best first. Call this before asking about any move."""
        weighed = []
        for place, move in enumerate((yield from self._candidates())):
            weighed.append((self.cost(move), place, move))
            if place % _MOVES_BETWEEN_PAUSES == 0:
                yield None
        return [move for _, _, move in sorted(weighed)]

    def cost(self, move: Shift) -> int:
        """A whole number that is lower for a better move."""
        if move not in self._costs:
            self._costs[move] = self._cost_of(Imagined(self.board, self.upcoming, *move))
        return self._costs[move]

    def _candidates(self) -> Generator[None, None, list[Shift]]:
        """The moves that deserve the network's time."""
        raise NotImplementedError

    def _cost_of(self, after: Imagined) -> int:
        raise NotImplementedError
