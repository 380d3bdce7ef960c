"""A colour's plan: the cell where its lines would best cross, and the four lines through it.

Two lines that one ball completes score far more than they would one after the other. So the way to
score is to build the arms of a cross, and to fill its centre last.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board.bits import bit_of
from line.coach.geometry import Geometry
from line.game.lines import AXES
from line.game.rules import LINE_LENGTH
from line.support.caching import cache

if TYPE_CHECKING:
    # The cells of one axis: its code if all are empty, and each one's vertex and place value.
    Axis = tuple[int, list[tuple[int, int]]]
    # A window as one colour sees it: its axis, and the vertices that lack that colour.
    Gaps = tuple[int, list[int]]

# A line through a centre lies within the nine cells of its axis, which have the centre in their
# middle. Those cells are nine digits in base 4.
REACH = LINE_LENGTH - 1
PLACES = 2 * REACH + 1
DIGITS = 4
FREE, OWN, OTHER, OUTSIDE = range(DIGITS)
_PLACE_VALUES = [DIGITS**place for place in range(PLACES)]
# The moves that it takes to put the colour on a cell, by its digit.
_EFFORTS = (1, 0, 2, 99)
# The places at which an arm can begin, the nearest to the middle first.
_FIRSTS = (2, 1, 3, 0, 4)
# How much a window draws a plan to its gaps: by its colour's balls, and then by its other balls.
PULLS = ((0, 0), (0, 0), (2, 1), (5, 3), (9, 9), (0, 0))
EMPTY_CENTRE_PULL = 3


class Arm:
    """The line that would be soonest made along one axis. It runs from place `first` to `last`.

    It lacks `missing` balls besides the centre's, and `blockers` of their cells hold other colours.
    `extra` balls adjoin it and make it longer than five. `ends` are the free places beyond it.
    """

    def __init__(self, digits: list[int], first: int) -> None:
        last = first + REACH
        window = digits[first : last + 1]
        self.missing = LINE_LENGTH - window.count(OWN)
        self.blockers = window.count(OTHER)
        self.fits = OUTSIDE not in window
        if not self.fits:
            self.missing = self.blockers = REACH
        self.cost = self.missing + self.blockers
        while self.fits and first > 0 and digits[first - 1] == OWN:
            first -= 1
        while self.fits and last + 1 < PLACES and digits[last + 1] == OWN:
            last += 1
        self.first = first
        self.last = last
        self.extra = last - first - REACH
        beyond = [place for place in (first - 1, last + 1) if self.fits and 0 <= place < PLACES]
        self.ends = [place for place in beyond if digits[place] == FREE]
        # The lower, the better.
        self.rank = (self.cost * LINE_LENGTH - self.extra) * 3 - len(self.ends)


@cache
def best_arm(code: int) -> Arm:
    """The best arm on an axis with this code. Of equal ones, it is the nearest to the middle."""
    digits = [code // place_value % DIGITS for place_value in _PLACE_VALUES]
    efforts = [_EFFORTS[digit] for digit in digits]
    costs = [sum(efforts[first : first + LINE_LENGTH]) for first in _FIRSTS]
    least = min(costs)
    arms = [Arm(digits, first) for first, cost in zip(_FIRSTS, costs) if cost == least]
    return min(arms, key=lambda arm: arm.rank)


class Star:
    """The cells that a line through one centre could use: `bits` has all, and `axes` each way's."""

    def __init__(self, centre: int, width: int, height: int) -> None:
        self.bits = 0
        self.axes: list[Axis] = []
        y, x = divmod(centre, width)
        for dx, dy in AXES:
            code = 0
            cells = []
            for place in range(PLACES):
                across = x + (place - REACH) * dx
                down = y + (place - REACH) * dy
                if not (0 <= across < width and 0 <= down < height):
                    code += OUTSIDE * _PLACE_VALUES[place]
                    continue
                vertex = down * width + across
                self.bits |= bit_of(vertex, width)
                if place == REACH:
                    code += OWN * _PLACE_VALUES[place]
                else:
                    cells.append((vertex, _PLACE_VALUES[place]))
            self.axes.append((code, cells))


@cache
def star_at(place: tuple[int, int, int]) -> Star:
    """The star for a centre, a width and a height."""
    return Star(*place)


class Plan:
    """One colour's arms through a centre, the best first. Each comes with the step along it."""

    def __init__(self, cells: bytes, colour: int, centre: int, geometry: Geometry) -> None:
        self.colour = colour
        self.centre = centre
        ranked: list[tuple[int, int, Arm]] = []
        for code, places in star_at((centre, geometry.width, geometry.height)).axes:
            for vertex, place_value in places:
                content = cells[vertex]
                if content:
                    code += OWN * place_value if content == colour else OTHER * place_value
            arm = best_arm(code)
            ranked.append((arm.rank, len(ranked), arm))
        self.arms = [(arm, geometry.steps[axis]) for _, axis, arm in sorted(ranked)]

    def vertices(self, arm: Arm, step: int) -> list[int]:
        """The cells of one arm, less the centre."""
        places = range(arm.first, arm.last + 1) if arm.fits else range(0)
        return [self.vertex(place, step) for place in places if place != REACH]

    def vertex(self, place: int, step: int) -> int:
        return self.centre + (place - REACH) * step


def best_centre(cells: bytes, windows: list[Gaps]) -> int | None:
    """The gap in these windows that they pull hardest, or None. One window counts for each axis."""
    size = len(cells)
    strongest = [bytearray(size) for _ in AXES]
    totals: dict[int, int] = {}
    for axis, gaps in windows:
        blockers = 0
        for vertex in gaps:
            if cells[vertex]:
                blockers += 1
        if blockers > 1:
            continue
        pull = PULLS[LINE_LENGTH - len(gaps)][blockers]
        on_axis = strongest[axis]
        for vertex in gaps:
            gain = pull - on_axis[vertex]
            if gain > 0:
                on_axis[vertex] = pull
                totals[vertex] = totals.get(vertex, 0) + gain
    if not totals:
        return None
    # One number for each gap, so that ties go to the lowest vertex.
    ranks = [
        vertex - (2 * total + (0 if cells[vertex] else EMPTY_CENTRE_PULL)) * size
        for vertex, total in totals.items()
    ]
    return min(ranks) % size
