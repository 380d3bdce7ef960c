"""The judge that plays to survive: it takes the move that leaves the board least crowded."""

from __future__ import annotations

from math import exp, sqrt
from typing import TYPE_CHECKING, Generator

from line.coach.choice import Judge
from line.coach.contrast import true_contrast
from line.coach.features import FEATURES, Observer
from line.coach.foresight import Imagined, land_previews, with_previews
from line.coach.geometry import geometry_of
from line.coach.network import UNIT, Weigher, load_network
from line.coach.reasons import Reason, reason_for
from line.coach.shortlist import Ranker
from line.coach.verdicts import Verdict
from line.support.resources import PACKAGE_FOLDER

if TYPE_CHECKING:
    from line.coach.choice import Explainer
    from line.coach.shortlist import Shift

FOLDER = PACKAGE_FOLDER + "/coach/tables"
SHORTLIST = 24


class SurvivalJudge(Judge):
    """Its network gives the log-odds of the square of the share of cells that will be filled."""

    praise = "safest"

    def prepare(self) -> Generator[None, None, None]:
        self._network = yield from load_network(FOLDER, FEATURES)
        geometry = yield from geometry_of(self.board.width, self.board.height)
        self._observer = Observer(self.rules, geometry)
        self._weigher = Weigher(self._network)

    def forecast(self, move: Shift) -> float:
        """The expected number of balls on the board, if the coach plays on after this move."""
        log_odds = self.cost(move) / UNIT**3
        return len(self.board.cells) * sqrt(1 / (1 + exp(-log_odds)))

    def danger(self) -> float:
        """The network's log-odds for the position as it stands."""
        landed, due, _ = land_previews(self.board, self.upcoming)
        return self._weigher.output(self._observer.describe(landed, due, True)) / UNIT**3

    def reason(self, move: Shift) -> Reason:
        return reason_for(self.board, self.upcoming, self.cells_of(move))

    def verdict(self, turn: int, played: Shift, best: Shift) -> Verdict:
        least = self.forecast(best)
        loss = round(max(self.forecast(played) - least, 0), 2)
        danger = round(least / len(self.board.cells), 3)
        return Verdict(turn, self.cells_of(played), self.cells_of(best), loss, danger)

    def explainer(self) -> Explainer:
        return true_contrast

    def _candidates(self) -> Generator[None, None, list[Shift]]:
        """Clearing a line costs no turn of new balls, so if any move clears, only those count."""
        landed = with_previews(self.board, self.upcoming)
        ranker = Ranker(self.board, landed, self._observer.geometry, self._network.ranking)
        yield None
        moves = ranker.clearing_moves() or ranker.likely_moves()
        yield None
        return moves[:SHORTLIST]

    def _cost_of(self, after: Imagined) -> int:
        description = self._observer.describe(after.board, after.due, after.moves_again)
        return self._weigher.output(description)
