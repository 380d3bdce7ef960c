"""Choosing a move: draw up a shortlist, imagine each move on it, and take the safest."""

from __future__ import annotations

from math import exp, sqrt
from typing import TYPE_CHECKING, Generator

from line.board import Board
from line.coach.features import Observer
from line.coach.foresight import imagine, with_previews
from line.coach.geometry import geometry_of
from line.coach.network import UNIT, Weigher, load_network
from line.coach.shortlist import Ranker
from line.game.rules import Rules

if TYPE_CHECKING:
    from line.coach.foresight import Upcoming
    from line.coach.shortlist import Shift

SHORTLIST = 24
_MOVES_BETWEEN_PAUSES = 4


class Judge:
    """Weighs moves in one position that is not over, by what its player can see. Pauses often."""

    def __init__(self, rules: Rules, board: Board, upcoming: Upcoming) -> None:
        self.board = board
        self.upcoming = upcoming
        self._rules = rules
        self._dangers: dict[Shift, int] = {}

    def shortlist(self) -> Generator[None, None, list[Shift]]:
        """The most promising moves, the safest first. Call this before `forecast`."""
        board = self.board
        network = yield from load_network()
        geometry = yield from geometry_of(board.width, board.height)
        self._observer, self._weigher = Observer(self._rules, geometry), Weigher(network)
        ranker = Ranker(board, with_previews(board, self.upcoming), geometry, network.ranking)
        weighed = []
        for place, move in enumerate((yield from ranker.ranked_moves())[:SHORTLIST]):
            weighed.append((self._danger(move), place, move))
            if place % _MOVES_BETWEEN_PAUSES == 0:
                yield None
        return [move for _, _, move in sorted(weighed)]

    def forecast(self, move: Shift) -> float:
        """The expected number of balls on the board, if the coach plays on after this move."""
        log_odds = self._danger(move) / UNIT**3
        # The network was trained to predict the square of the share of filled cells.
        return len(self.board.cells) * sqrt(1 / (1 + exp(-log_odds)))

    def _danger(self, move: Shift) -> int:
        if move not in self._dangers:
            description = self._observer.describe(*imagine(self.board, self.upcoming, *move))
            self._dangers[move] = self._weigher.danger(description)
        return self._dangers[move]


def choose(rules: Rules, board: Board, upcoming: Upcoming) -> Generator[None, None, Shift]:
    return (yield from Judge(rules, board, upcoming).shortlist())[0]
