"""A quick first look at the moves, to find the few that deserve the network's time.

A move's worth is that of lifting its ball plus that of putting it down, so each half is weighed
once and not once a move. A half's worth is a sum of learned weights, one for each trait: the
state of every window through its cell, and which cells around it are empty.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterator

from line.board import Board
from line.board.bits import places_in
from line.board.contents import EMPTY
from line.coach.features import PATCH_CODES, patches_in_row
from line.coach.geometry import KINDS, RINGS, Geometry
from line.game.rules import COLOURS, LINE_LENGTH
from line.search.bit_wave import regions_of

if TYPE_CHECKING:
    # Vertex numbers: where the ball is, and where it goes.
    Shift = tuple[int, int]
    # (-worth, start, goal), so that the best sorts first and ties go to the lowest vertices.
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
_VERTICES = 256  # More than a game's board has.


class Ranker:
    """Weighs the moves on `board`. `landed` is the same board with its previewed balls on it."""

    def __init__(self, board: Board, landed: Board, geometry: Geometry, weights: list[int]) -> None:
        self.board = board
        self.landed = landed
        self.geometry = geometry
        self.weights = weights
        self.patches = [p for y in range(board.height) for p in patches_in_row(landed, y)]
        self.regions = regions_of(board)
        self.tallies = [[0] * len(geometry.windows) for _ in range(COLOURS[1] + 1)]
        self.windows_with: list[list[int]] = [[] for _ in self.tallies]
        self.states: list[int] = []
        # For each colour, what else some cells are worth to its balls. EMPTY's is for every colour.
        self.bonuses: list[dict[int, int]] = [{} for _ in self.tallies]
        self._survey()

    def _survey(self) -> None:
        """Work out each window's state. `tallies[EMPTY]` stays 0, as for a colour with no ball."""
        cells = self.landed.cells
        geometry = self.geometry
        commonest = [0] * len(geometry.windows)
        balls = [0] * len(geometry.windows)
        for vertex in range(len(cells)):
            if cells[vertex]:
                tally = self.tallies[cells[vertex]]
                windows = self.windows_with[cells[vertex]]
                for window in geometry.through[vertex]:
                    count = tally[window] = tally[window] + 1
                    balls[window] += 1
                    if count == 1:
                        windows.append(window)
                    if count > commonest[window]:
                        commonest[window] = count
        self.states = [
            ((geometry.kinds[n] * TALLIES + commonest[n]) * TALLIES + LINE_LENGTH - balls[n])
            * TALLIES
            for n in range(len(balls))
        ]

    def clearing_moves(self) -> list[Shift]:
        """The moves that clear a line, the best first."""
        cells = self.board.cells
        bits = self.geometry.bits
        moves = set()
        for window, state in zip(self.geometry.windows, self.states):
            if state // TALLIES**2 % TALLIES < LINE_LENGTH - 1:
                continue
            contents = [cells[vertex] for vertex in window]
            colour = max(contents)
            if contents.count(colour) == LINE_LENGTH - 1 and EMPTY in contents:
                goal = window[contents.index(EMPTY)]
                rim = self.geometry.spread(sum([r for r in self.regions if r & bits[goal]]))
                for start, content in enumerate(cells):
                    if content == colour and bits[start] & rim and start not in window:
                        moves.add((-self._weigh(start, colour), start, goal))
        return _best_first(list(moves))

    def likely_moves(self) -> list[Shift]:
        """Each ball's few best moves, the best of all first."""
        cells = self.board.cells
        geometry = self.geometry
        balls: list[list[int]] = [[] for _ in self.tallies]
        for vertex, content in enumerate(cells):
            balls[content].append(vertex)
        ranked = []
        bits = geometry.bits
        for colour, goals in self._ranked_goals(balls):
            for start in balls[colour]:
                doors = geometry.spread(bits[start])
                reach = sum([region for region in self.regions if region & doors])
                if not reach:
                    continue
                lift = self._weigh(start, colour)
                wanted = GOALS_PER_BALL
                for rank in goals:
                    cost, goal = divmod(rank, _VERTICES)
                    if reach & bits[goal]:
                        ranked.append((cost - lift - self._weigh_slide(start, goal), start, goal))
                        wanted -= 1
                        if not wanted:
                            break
        return _best_first(ranked)

    def _ranked_goals(self, cells: list[list[int]]) -> Iterator[tuple[int, list[int]]]:
        """For each colour on the board, the empty cells, the best first.

        Each is the number -worth * _VERTICES + vertex, which sorts much faster than a pair.
        `cells` lists the vertices that hold each colour. A colour is in few of the windows, so it
        only corrects what those are worth to a colour that is in none.
        """
        weights = self.weights
        states = self.states
        geometry = self.geometry
        first = PLACE * WINDOW_STATES
        landed = self.landed.cells
        usual = [0] * len(landed)
        previewed = [v for v in cells[EMPTY] if landed[v]]
        of_window = [weights[first + state] for state in states]
        for vertex in cells[EMPTY]:
            worth = self._around(vertex)
            for window in geometry.through[vertex]:
                worth += of_window[window]
            usual[vertex] = worth
        for colour in range(1, len(cells)):
            if not cells[colour]:
                continue
            worths = usual[:]
            own = self.tallies[colour]
            for window in self.windows_with[colour]:
                gain = weights[first + states[window] + own[window]] - of_window[window]
                for vertex in geometry.windows[window]:
                    worths[vertex] += gain
            for vertex, bonus in self.bonuses[colour].items():
                worths[vertex] += bonus
            for vertex in previewed:
                worths[vertex] = self._weigh(vertex, colour)
            goals = sorted([vertex - worths[vertex] * _VERTICES for vertex in cells[EMPTY]])
            yield colour, goals

    def _weigh(self, vertex: int, colour: int) -> int:
        """The worth of lifting the ball on a vertex, or of putting one there."""
        previewed = self.landed.cells[vertex]
        if self.board.cells[vertex]:
            action = LIFT
        elif previewed:
            action = FORESTALL if previewed == colour else DISPLACE
        else:
            action = PLACE
        in_windows = self._in_windows(action, self.geometry.through[vertex], colour)
        return self._around(vertex) + in_windows + self.bonuses[colour].get(vertex, 0)

    def _around(self, vertex: int) -> int:
        """The part of a cell's worth that is the same for every colour, less its windows."""
        ring = (not self.board.cells[vertex]) * RINGS + self.geometry.rings[vertex]
        patch = self.weights[SURROUNDINGS + ring * PATCH_CODES + self.patches[vertex]]
        return patch + self.bonuses[EMPTY].get(vertex, 0)

    def _in_windows(self, action: int, windows: list[int], colour: int) -> int:
        weights = self.weights
        states = self.states
        own = self.tallies[colour]
        worth = 0
        first = action * WINDOW_STATES
        for window in windows:
            worth += weights[first + states[window] + own[window]]
        return worth

    def _weigh_slide(self, start: int, goal: int) -> int:
        """The correction for the windows that hold both ends of a move."""
        geometry = self.geometry
        shared = geometry.through_bits[start] & geometry.through_bits[goal]
        if not shared:
            return 0
        windows = places_in(shared, len(geometry.windows))
        return self._in_windows(SLIDE, windows, self.board.cells[start])


def _best_first(ranked: list[Ranked]) -> list[Shift]:
    return [(start, goal) for _, start, goal in sorted(ranked)]
