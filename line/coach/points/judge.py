"""The judge that plays for points: it takes the move after which it expects the best score."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generator

from line.board import Board
from line.coach.choice import Judge
from line.coach.contrast import Fact, Outcome
from line.coach.foresight import Imagined, with_previews
from line.coach.geometry import geometry_of
from line.coach.network import UNIT, Weigher, load_network
from line.coach.points.contrast import contrast_in_points
from line.coach.points.features import FAR, FEATURES, PointsObserver
from line.coach.points.prizes import Prizes
from line.coach.points.reasons import reason_in_points
from line.coach.points.roles import add_roles
from line.coach.reasons import Reason
from line.coach.shortlist import Ranker
from line.coach.verdicts import PointsVerdict, Verdict
from line.game.rules import Rules
from line.support.resources import PACKAGE_FOLDER

if TYPE_CHECKING:
    from line.coach.choice import Explainer
    from line.coach.contrast import Pair
    from line.coach.foresight import Upcoming
    from line.coach.shortlist import Shift

FOLDER = PACKAGE_FOLDER + "/coach/points/tables"
SHORTLIST = 6
MOST_CLEARS = 8
# An output of 1 stands for this many points.
SCALE = 50


class PointsJudge(Judge):
    """Its network gives the points still to come, in the `moves_left` after this one.

    Where too few points are at stake for it to tell moves apart, an `adviser` chooses the move.
    """

    praise = "richest"

    def __init__(self, rules: Rules, board: Board, upcoming: Upcoming, moves_left: int) -> None:
        super().__init__(rules, board, upcoming)
        self.moves_left = moves_left
        self.adviser: Judge | None = None

    def shortlist(self) -> Generator[None, None, list[Shift]]:
        if self.adviser:
            return (yield from self.adviser.shortlist())
        return (yield from super().shortlist())

    def prepare(self) -> Generator[None, None, None]:
        self._network = yield from load_network(FOLDER, FEATURES)
        geometry = yield from geometry_of(self.board.width, self.board.height)
        self._observer = PointsObserver(self.rules, geometry, self.moves_left)
        self._weigher = Weigher(self._network)

    def forecast(self, move: Shift) -> float:
        """The points that the coach expects from this move and its own play afterwards."""
        return -self.cost(move) / UNIT**3

    def reason(self, move: Shift) -> Reason:
        prizes = Prizes(self._observer, self.moves_left)
        return reason_in_points(prizes, Outcome(self.board, self.upcoming, *move))

    def verdict(self, turn: int, played: Shift, best: Shift) -> Verdict:
        most = self.forecast(best)
        loss = round(max(most - self.forecast(played), 0), 1)
        verdict = PointsVerdict(turn, self.cells_of(played), self.cells_of(best), loss, 0)
        verdict.stake = max(most, self.forecast(played), 0)
        verdict.sees_the_end = self.moves_left < FAR
        return verdict

    def confirm(self, verdict: Verdict, played: Shift, best: Shift) -> Generator[None, None, None]:
        """The network undervalues plans unlike its own, so look a move further before any blame."""
        if verdict.grade == "best" or not self.moves_left:
            return
        yours = yield from self._forecast_from_further_on(played)
        loss = min(verdict.loss, self.forecast(best) - yours)
        if loss > 0:
            loss = min(loss, (yield from self._forecast_from_further_on(best)) - yours)
        verdict.loss = round(max(loss, 0), 1)

    def explainer(self) -> Explainer:
        rules = self.rules
        geometry = self._observer.geometry
        moves_left = self.moves_left

        def explain(foreseen: Pair, real: Pair) -> Fact | None:
            prizes = Prizes(PointsObserver(rules, geometry, moves_left), moves_left)
            return contrast_in_points(prizes, foreseen, real)

        return explain

    def _forecast_from_further_on(self, move: Shift) -> Generator[None, None, float]:
        """The points of a move, and the forecast for the coach's best move after it."""
        after = Imagined(self.board, self.upcoming, *move)
        if after.moves_again:
            points = self.rules.points(after.own_clear, True)
            board = Outcome(self.board, self.upcoming, *move).after
        else:
            points = sum([self.rules.points(balls, False) for balls in after.new_clears])
            board = after.board
        if not (board.empty_bits and any(board.cells)):
            return self.forecast(move)  # There is no next move to look at.
        upcoming = self.upcoming if after.moves_again else ()
        judge = PointsJudge(self.rules, board, upcoming, self.moves_left - 1)
        yield from judge.prepare()
        return points + judge.forecast((yield from judge.shortlist())[0])

    def _candidates(self) -> Generator[None, None, list[Shift]]:
        """A way to make each clear, and then the likely moves, since a clear may be worth delay."""
        board = self.board
        landed = with_previews(board, self.upcoming)
        ranker = Ranker(board, landed, self._observer.geometry, self._network.ranking)
        yield None
        for plan in self._observer.plans(landed):
            add_roles(ranker, plan, self._observer.clock)
        yield None
        clears: list[Shift] = []
        for move in ranker.clearing_moves():
            if len(clears) < MOST_CLEARS and move[1] not in [goal for _, goal in clears]:
                clears.append(move)
        others = [move for move in ranker.likely_moves()[:SHORTLIST] if move not in clears]
        yield None
        return (clears + others)[:SHORTLIST]

    def _cost_of(self, after: Imagined) -> int:
        rules = self.rules
        points = rules.points(after.own_clear, True) if after.moves_again else 0
        if self.moves_left or not after.moves_again:  # After a last clear, no new balls come.
            points += sum([rules.points(balls, False) for balls in after.new_clears])
        if not self.moves_left:
            return -points * UNIT**3
        description = self._observer.describe(after.board, after.due, after.moves_again)
        return -points * UNIT**3 - SCALE * self._weigher.output(description)
