"""Prizes: the clears that could be built on a board. Each is filled in, to check its worth."""

from __future__ import annotations

from line.board import Board
from line.board.contents import EMPTY
from line.coach.points.features import PointsObserver
from line.coach.points.plans import Arm, Plan
from line.game.lines import runs_through
from line.game.rules import LINE_LENGTH

# An arm counts once it has two balls, and while it needs few moves.
_MOST_MISSING = LINE_LENGTH - 3
_MOST_COST = 3


class Prize:
    """What one colour clears if it fills these `vertices`, and their `centre` last.

    That makes a number of `lines`, which are a cross if there are several, and scores `points`.
    """

    def __init__(self, colour: int, centre: int, runs: list[list[int]], points: int) -> None:
        self.colour = colour
        self.centre = centre
        self.vertices = sorted({vertex for run in runs for vertex in run})
        self.lines = len(runs)
        self.points = points

    def moves_on(self, board: Board) -> int:
        """The moves that it needs: one for each ball that it lacks, and one for each in its way."""
        contents = [board.cells[vertex] for vertex in self.vertices]
        lacking = len(contents) - contents.count(self.colour)
        in_the_way = lacking - contents.count(EMPTY)
        # A ball that stands on the centre too soon must leave, and come back.
        too_soon = 2 * (board.cells[self.centre] == self.colour)
        return lacking + in_the_way + too_soon


class Prizes:
    """Finds the prizes that can be won in `moves_left` moves."""

    def __init__(self, observer: PointsObserver, moves_left: int) -> None:
        self.rules = observer.rules
        self.moves_left = moves_left
        self._observer = observer

    def planned(self, board: Board) -> list[Prize]:
        """The prizes of the coach's plans that are worth more than a plain five, the best first."""
        found = [self._of_plan(board, plan) for plan in self._observer.plans(board)]
        plain = self.rules.points(LINE_LENGTH, True)
        prizes = [prize for prize in found if prize and prize.points > plain]
        return sorted(prizes, key=lambda prize: (-prize.points, prize.colour))

    def beyond(self, board: Board, colour: int, centre: int, points: int) -> Prize | None:
        """What a clear worth `points` could become: a cross, or a line with one more ball."""
        plan = Plan(board.cells, colour, centre, self._observer.geometry)
        found = [self._of_plan(board, plan)]
        arm, step = plan.arms[0]
        if not arm.cost:
            found += [self._filled(board, plan, [plan.vertex(end, step)]) for end in arm.ends]
        return next((prize for prize in found if prize and prize.points > points), None)

    def _of_plan(self, board: Board, plan: Plan) -> Prize | None:
        """The prize of as many of a plan's arms as there is time for."""
        arms = [plan.vertices(arm, step) for arm, step in plan.arms if _is_begun(arm)]
        while arms:
            prize = self._filled(board, plan, [vertex for arm in arms for vertex in arm])
            if prize:
                return prize
            arms.pop()
        return None

    def _filled(self, board: Board, plan: Plan, vertices: list[int]) -> Prize | None:
        """The prize for filling these cells and then the centre, unless five come sooner."""
        built = board.with_content(vertices, plan.colour).with_content([plan.centre], EMPTY)
        added = [vertex for vertex in vertices if board.cells[vertex] != plan.colour]
        if any(runs_through(built, vertex) for vertex in added):
            return None
        runs = runs_through(built.with_content([plan.centre], plan.colour), plan.centre)
        points = self.rules.points(sum([len(run) for run in runs]), True)
        prize = Prize(plan.colour, plan.centre, runs, points)
        return prize if runs and prize.moves_on(board) <= self.moves_left else None


def _is_begun(arm: Arm) -> bool:
    return arm.missing <= _MOST_MISSING and arm.cost <= _MOST_COST
