"""A quick first look at the moves, to find the few that deserve the network's time.

A move's worth is that of lifting its ball plus that of putting it down, so each half is weighed
once and not once a move. A half's worth is a sum of learned weights, one for each trait: the
state of every window through its cell, and which cells around it are empty.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Generator

from line.board import Board
from line.board.contents import EMPTY
from line.coach.features import PATCH_CODES, patches_of
from line.coach.geometry import KINDS, RINGS, Geometry
from line.game.rules import COLOURS, LINE_LENGTH
from line.search.bit_wave import regions_of

if TYPE_CHECKING:
    # Vertex numbers: where the ball is, and where it goes.
    Shift = tuple[int, int]
    # Minus the worth, so that the best sorts first and ties go to the lowest vertices.
    Ranked = tuple[int, int, int]

# What a move does to a window. A ball that goes to a previewed cell displaces a ball of another
# colour, or forestalls one of its own. A slide starts and ends in the same window.
ACTIONS = 5
LIFT, PLACE, DISPLACE, FORESTALL, SLIDE = range(ACTIONS)
# A window's state is its kind and three tallies: its commonest colour, empty cells, this colour.
TALLIES = LINE_LENGTH + 1
WINDOW_STATES = KINDS * TALLIES**3
SURROUNDINGS = ACTIONS * WINDOW_STATES
TRAITS = SURROUNDINGS + 2 * RINGS * PATCH_CODES
GOALS_PER_BALL = 4


class Ranker:
    """Weighs the moves on `board`. `landed` is the same board with its previewed balls on it."""

    def __init__(self, board: Board, landed: Board, geometry: Geometry, weights: list[int]) -> None:
        self.board = board
        self.landed = landed
        self.geometry = geometry
        self.weights = weights
        self.patches = patches_of(landed)
        self.regions = regions_of(board)
        self.tallies = [[0] * len(geometry.windows) for _ in range(COLOURS[1] + 1)]
        self.states: list[int] = []

    def ranked_moves(self) -> Generator[None, None, list[Shift]]:
        """The moves worth a look, best first. Pauses often.

        Clearing a line costs no turn of new balls, so if any move clears, only those are listed.
        """
        yield from self._survey()
        clearing = yield from self._clearing_moves()
        ranked = clearing or (yield from self._quiet_moves())
        yield None
        return [(start, goal) for _, start, goal in sorted(ranked)]

    def _survey(self) -> Generator[None, None, None]:
        for content, windows in zip(self.landed.cells, self.geometry.through):
            tally = self.tallies[content]
            for window in windows:
                tally[window] += 1
        yield None
        commonest = map(max, *self.tallies[1:])
        self.states = [
            ((kind * TALLIES + most) * TALLIES + empty) * TALLIES
            for kind, most, empty in zip(self.geometry.kinds, commonest, self.tallies[EMPTY])
        ]

    def _clearing_moves(self) -> Generator[None, None, list[Ranked]]:
        cells, bits = self.board.cells, self.geometry.bits
        moves = set()
        for window, state in zip(self.geometry.windows, self.states):
            if state // TALLIES**2 % TALLIES < LINE_LENGTH - 1:
                continue
            yield None
            contents = [cells[vertex] for vertex in window]
            colour = max(contents)
            if contents.count(colour) == LINE_LENGTH - 1 and EMPTY in contents:
                goal = window[contents.index(EMPTY)]
                rim = self.geometry.spread(sum([r for r in self.regions if r & bits[goal]]))
                for start, content in enumerate(cells):
                    if content == colour and bits[start] & rim and start not in window:
                        moves.add((-self._weigh(start, colour), start, goal))
        return list(moves)

    def _quiet_moves(self) -> Generator[None, None, list[Ranked]]:
        cells, geometry = self.board.cells, self.geometry
        empty = self.board.empty_vertices()
        ranked = []
        for colour in sorted(set(cells) - {EMPTY}):
            yield None
            goals = sorted([(-self._weigh(goal, colour), goal) for goal in empty])
            for start in [vertex for vertex, content in enumerate(cells) if content == colour]:
                yield None
                doors = geometry.spread(geometry.bits[start])
                reach = sum([region for region in self.regions if region & doors])
                if not reach:
                    continue
                lift, wanted = self._weigh(start, colour), GOALS_PER_BALL
                for cost, goal in goals:
                    if reach & geometry.bits[goal]:
                        ranked.append((cost - lift - self._weigh_slide(start, goal), start, goal))
                        wanted -= 1
                        if not wanted:
                            break
        return ranked

    def _weigh(self, vertex: int, colour: int) -> int:
        """The worth of lifting the ball on a vertex, or of putting one there."""
        previewed = self.landed.cells[vertex]
        if self.board.cells[vertex]:
            action = LIFT
        elif previewed:
            action = FORESTALL if previewed == colour else DISPLACE
        else:
            action = PLACE
        weights, states, own = self.weights, self.states, self.tallies[colour]
        ring = (action != LIFT) * RINGS + self.geometry.rings[vertex]
        worth = weights[SURROUNDINGS + ring * PATCH_CODES + self.patches[vertex]]
        first = action * WINDOW_STATES
        for window in self.geometry.through[vertex]:
            worth += weights[first + states[window] + own[window]]
        return worth

    def _weigh_slide(self, start: int, goal: int) -> int:
        """The correction for the windows that hold both ends of a move."""
        own = self.tallies[self.board.cells[start]]
        worth = 0
        for window in self.geometry.through[goal]:
            if start in self.geometry.windows[window]:
                worth += self.weights[SLIDE * WINDOW_STATES + self.states[window] + own[window]]
        return worth
