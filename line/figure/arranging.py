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


def arranged(network: Network, given: dict[str, Point], widest: int) -> Work[list[Point]]:
    """A position for each vertex.

    Vertices named in `given` keep theirs. `widest` is the width of the widest vertex.
    """
    neighbours = [network.beside(vertex) for vertex in network.vertices()]
    # The work is done on a smaller picture, in which even a long name is about round.
    wider = max(widest + 80, 2 * PITCH) / (2 * PITCH)
    higher = 1.25 if widest > PITCH else 1
    fixed = [given.get(name) for name in network.names]
    if any(fixed):
        narrow = [(int(each[0] / wider), int(each[1] / higher)) if each else None for each in fixed]
        places = yield from _completed(neighbours, narrow)
    else:
        places = yield from _side_by_side(network, neighbours)
    return [own or (int(x * wider), int(y * higher)) for own, (x, y) in zip(fixed, places)]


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
