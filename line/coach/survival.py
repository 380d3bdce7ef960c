"""The judge that plays to survive: it takes the move that leaves the board least crowded."""

from __future__ import annotations

from math import exp, sqrt
from typing import TYPE_CHECKING, Generator

from line.coach.choice import Judge
from line.coach.features import FEATURES, Observer
from line.coach.foresight import Imagined, with_previews
from line.coach.geometry import geometry_of
from line.coach.network import UNIT, Weigher, load_network
from line.coach.shortlist import Ranker
from line.support.resources import PACKAGE_FOLDER

if TYPE_CHECKING:
    from line.coach.shortlist import Shift

FOLDER = PACKAGE_FOLDER + "/coach/tables"
SHORTLIST = 24


class SurvivalJudge(Judge):
    """Its network gives the log-odds of the square of the share of cells that will be filled."""

    def forecast(self, move: Shift) -> float:
        """The expected number of balls on the board, if the coach plays on after this move."""
        log_odds = self.cost(move) / UNIT**3
        return len(self.board.cells) * sqrt(1 / (1 + exp(-log_odds)))

    def _candidates(self) -> Generator[None, None, list[Shift]]:
        """Clearing a line costs no turn of new balls, so if any move clears, only those count."""
        board = self.board
        network = yield from load_network(FOLDER, FEATURES)
        geometry = yield from geometry_of(board.width, board.height)
        self._observer = Observer(self.rules, geometry)
        self._weigher = Weigher(network)
        ranker = Ranker(board, with_previews(board, self.upcoming), geometry, network.ranking)
        yield None
        moves = ranker.clearing_moves() or ranker.likely_moves()
        yield None
        return moves[:SHORTLIST]

    def _cost_of(self, after: Imagined) -> int:
        description = self._observer.describe(after.board, after.due, after.moves_again)
        return self._weigher.output(description)
