"""Lays out a network: finds a position for each vertex, the same on every run."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from line.figure.springs import settled, ways_round
from line.figure.untangling import PITCH, Point, Tangle
from line.graph.components import degrees_and_components
from line.support.work import Work

if TYPE_CHECKING:
    from line.graph.network import Network

_EFFORT = 400_000
_MOST_TRIES = 8
_LEVEL = 60


def arranged(network: Network, given: dict[str, Point], name_width: int) -> Work[list[Point]]:
    """A position for each vertex.

    Vertices named in `given` keep theirs. `name_width` is the usual width of a name that stands
    beside its vertex, or 0.
    """
    neighbours = [network.beside(vertex) for vertex in network.vertices()]
    # The work is done on a narrower picture, in which a name takes no room.
    wider = max((name_width + PITCH) / (2 * PITCH), 1)
    fixed = [given.get(name) for name in network.names]
    if any(fixed):
        narrow = [(int(each[0] / wider), each[1]) if each else None for each in fixed]
        places = yield from _completed(neighbours, narrow)
    else:
        places = yield from _side_by_side(network, neighbours)
    return [own or (int(x * wider), y) for own, (x, y) in zip(fixed, places)]


def squeezed(places: list[Point], most: Point, gap: int, may_turn: bool) -> list[Point]:
    """The places drawn together, to span no more than `most` if that leaves them `gap` apart.

    If they are still too wide and `may_turn`, they are turned on their side.
    """
    for axis in (1, 0):
        places = _squeezed_along(places, axis, most[axis], gap)
    if may_turn and _span(places, 0) > max(most[0] + gap, _span(places, 1)):
        return [(y, x) for x, y in places]
    return places


def _span(places: list[Point], axis: int) -> int:
    return max([place[axis] for place in places]) - min([place[axis] for place in places])


def _squeezed_along(places: list[Point], axis: int, most: int, gap: int) -> list[Point]:
    """Only vertices that are nearly level with each other can get in each other's way."""
    if _span(places, axis) <= most:
        return places
    level = [(a, b) for a in places for b in places if abs(a[1 - axis] - b[1 - axis]) < _LEVEL]
    nearest = min([a[axis] - b[axis] for a, b in level if a[axis] > b[axis]] + [10**6])
    scale = min(max(most / _span(places, axis), gap / nearest), 1)
    return [(x, int(y * scale)) if axis else (int(x * scale), y) for x, y in places]


def _completed(neighbours: list[list[int]], places: list[Point | None]) -> Work[list[Point]]:
    """The places with the missing ones filled in, each near its neighbours that have one."""
    tangle = Tangle(neighbours, places, _EFFORT)
    new = [vertex for vertex, place in enumerate(places) if not place]
    waiting = list(new)
    while waiting:
        vertex = next(iter([v for v in waiting if tangle.places_beside(v)] + waiting))
        waiting.remove(vertex)
        near = tangle.places_beside(vertex) or [max([place for place in places if place])]
        x, y = [sum([place[axis] for place in near]) / len(near) for axis in (0, 1)]
        tangle.put_near(vertex, x + (2 * PITCH if len(near) == 1 else 0), y)
        yield None
    if new:
        yield from tangle.untangle(new)
    return [place for place in places if place]


def _side_by_side(network: Network, neighbours: list[list[int]]) -> Work[list[Point]]:
    """A layout in which each component is drawn by itself. They go in rows, the largest first."""
    components = [sorted(each) for each in degrees_and_components(network)[1]]
    places = [(0, 0)] * network.size
    row_width = int(sqrt(network.size) * 2.4 * PITCH)
    left = 0
    top = 0
    bottom = 0
    for _, members in sorted([(-len(each), each) for each in components]):
        own = [[members.index(other) for other in neighbours[vertex]] for vertex in members]
        points = yield from _best_drawing(own, _EFFORT * len(members) // network.size)
        width, height = [max([point[axis] for point in points]) for axis in (0, 1)]
        if left and left + width > row_width:
            left = 0
            top = bottom + 2 * PITCH
        for vertex, (x, y) in zip(members, points):
            places[vertex] = left + x, top + y
        left = left + width + 2 * PITCH
        bottom = max(bottom, top + height)
        row_width = max(row_width, width)
    return places


def _best_drawing(neighbours: list[list[int]], effort: int) -> Work[list[Point]]:
    """A component's layout: the best of several tries, or a circle if it is very dense."""
    count = len(neighbours)
    tries = []
    degree = sum(map(len, neighbours)) / count
    if count > 4 and degree > 0.65 * count:  # Crossings are then too many to be worth counting.
        radius = (20 + count) * count + 40
        return [(radius - int(x * radius), radius - int(y * radius)) for x, y in ways_round(count)]
    # The more edges, the more room their weights need.
    length = PITCH * (2 + max(degree - 3, 0) / 2)
    for seed in range(_MOST_TRIES):
        rough = yield from settled(neighbours, seed)
        tangle = Tangle(neighbours, [None] * count, effort - 60 * count * count)
        for vertex, (x, y) in enumerate(rough):
            tangle.put_near(vertex, x * length, y * length)
        faults = yield from tangle.untangle(list(range(count)))
        tries.append((faults, seed, [place for place in tangle.places if place]))
        effort = tangle.effort
        if not faults or effort < 200 * count * count:
            break
    points = min(tries)[2]
    left, top = [min([point[axis] for point in points]) for axis in (0, 1)]
    return [(x - left, y - top) for x, y in points]
