"""Moves vertices about on a lattice, one at a time, to where their edges cross the least."""

from __future__ import annotations

from typing import TypeAlias

from line.support.work import Work

Point: TypeAlias = "tuple[int, int]"

PITCH = 76  # The lattice's spacing. An edge is usually two of these long.
_NEAREST = 100  # The least distance between two vertices.
_CLEARANCE = 42  # An edge that passes nearer than this to a vertex grazes it.
# The penalty for each fault. An edge also costs the square of its length in pitches.
_CROSSING = 60
_GRAZING = 45


class Tangle:
    """A layout that is being improved. `places` has each vertex's position, or None so far.

    `effort` is how many more comparisons it may make. It is a count and not a time, so that the
    drawing is the same on every machine.
    """

    def __init__(
        self, neighbours: list[list[int]], places: list[Point | None], effort: int
    ) -> None:
        self.places = places
        self.effort = effort
        self._neighbours = neighbours
        self._edges = [(a, b) for a, others in enumerate(neighbours) for b in others if a < b]

    def put_near(self, vertex: int, x: float, y: float) -> None:
        """Put a vertex on the free lattice point that is nearest to (x, y)."""
        taken = [place for place in self.places if place]
        reach = 1
        while True:
            points = _around(x, y, reach)
            for _, point in sorted(
                [((a - x) * (a - x) + (b - y) * (b - y), (a, b)) for a, b in points]
            ):
                if _has_room(point, taken):
                    self.places[vertex] = point
                    return
            reach += 1

    def untangle(self, movable: list[int]) -> Work[int]:
        """Move vertices until none improves or the effort is spent. Returns the penalty left."""
        has_moved = True
        while has_moved and self.effort > 0:
            has_moved = False
            for vertex in movable:
                if self.effort > 0 and self.improve(vertex):
                    has_moved = True
                yield None
        faults = 0
        for vertex, place in enumerate(self.places):
            faults += _Surroundings(self, vertex).faults(place, 10**9) if place else 0
            yield None
        return faults

    def improve(self, vertex: int) -> bool:
        """If the vertex has a fault, move it to the best point nearby. Says whether it moved."""
        around = _Surroundings(self, vertex)
        here = self.places[vertex]
        faults = around.faults(here, 10**9) if here else 0
        if not (here and faults):
            return False
        best = faults + around.stretch(here)
        ends = around.ends or [here]
        middle = [sum([end[axis] for end in ends]) / len(ends) for axis in (0, 1)]
        points = set(_around(middle[0], middle[1], 3) + _around(here[0], here[1], 1))
        for stretch, point in sorted([(around.stretch(point), point) for point in points]):
            if stretch >= best:
                break
            if _has_room(point, around.others):
                cost = stretch + around.faults(point, best - stretch)
                if cost < best:
                    best = cost
                    self.places[vertex] = point
        self.effort -= around.comparisons + 12 * len(points)
        return self.places[vertex] != here

    def segments_without(self, vertex: int) -> list[tuple[int, int, int, int]]:
        """The (x, y, dx, dy) of each placed edge that does not touch the vertex."""
        pairs = [(self.places[a], self.places[b]) for a, b in self._edges if vertex not in (a, b)]
        return [(a[0], a[1], b[0] - a[0], b[1] - a[1]) for a, b in pairs if a and b]

    def places_beside(self, vertex: int) -> list[Point]:
        return [place for place in [self.places[v] for v in self._neighbours[vertex]] if place]


class _Surroundings:
    """The vertices and edges that one vertex could run into, for scoring its positions."""

    def __init__(self, tangle: Tangle, vertex: int) -> None:
        self.ends = tangle.places_beside(vertex)
        self.others = [place for v, place in enumerate(tangle.places) if place and v != vertex]
        self._segments = tangle.segments_without(vertex)
        self.comparisons = 0

    def stretch(self, point: Point) -> int:
        """The penalty for its edges' lengths, with the vertex at `point`. Too short is bad too."""
        x, y = point
        squares = [((a - x) * (a - x) + (b - y) * (b - y)) // PITCH**2 for a, b in self.ends]
        return sum([square if square > 3 else 12 for square in squares])

    def faults(self, point: Point, enough: int) -> int:
        """The penalty for crossings and grazings at `point`. Counting stops at `enough`."""
        (x, y) = point
        total = 0
        for end_x, end_y in self.ends:
            dx = end_x - x
            dy = end_y - y
            for a, b, run, rise in self._segments:
                side = dx * (b - y) - dy * (a - x)
                turn = dx * rise - dy * run
                # The segment's ends are on opposite sides of this edge, and the other way round.
                if 0 < side < -turn or 0 > side > -turn:
                    other_side = run * (y - b) - rise * (x - a)
                    if 0 < other_side < turn or 0 > other_side > turn:
                        total += _CROSSING
            total += _GRAZING * grazed(x, y, dx, dy, self.others)
            self.comparisons += len(self._segments) + len(self.others)
            if total >= enough:
                return total
        for a, b, run, rise in self._segments:
            if 0 < run * (x - a) + rise * (y - b) < run * run + rise * rise:
                total += _GRAZING * grazed(a, b, run, rise, [point])
        self.comparisons += 2 * len(self._segments)
        return total


def grazed(x: int, y: int, dx: int, dy: int, points: list[Point]) -> int:
    """How many of the points lie close to the line that starts at x, y and runs dx, dy."""
    square = dx * dx + dy * dy
    count = 0
    for a, b in points:
        if 0 < dx * (a - x) + dy * (b - y) < square:
            side = (dx * (b - y) - dy * (a - x)) // _CLEARANCE
            count += side * side < square
    return count


def _around(x: float, y: float, reach: int) -> list[Point]:
    column = int(x / PITCH + 0.5)
    row = int(y / PITCH + 0.5)
    steps = range(-reach, reach + 1)
    return [((column + dx) * PITCH, (row + dy) * PITCH) for dx in steps for dy in steps]


def _has_room(point: Point, taken: list[Point]) -> bool:
    x, y = point
    for a, b in taken:
        if -_NEAREST < a - x < _NEAREST and (a - x) ** 2 + (b - y) ** 2 < _NEAREST**2:
            return False
    return True
