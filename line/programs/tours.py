"""The task `tour`: its boards, and its judge. On its boards, the balls are the stops."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import MAX_SIDE
from line.links.address import read_board
from line.links.layout import Layout
from line.programs.case import Case
from line.programs.path_judges import judge_walk
from line.programs.replies import Reply, Slip
from line.search.distances import costs_from
from line.support.work import finish

if TYPE_CHECKING:
    from line.graph.grid import Grid

    Distances = dict[int, dict[int, float]]

# Rows are joined by "-". Each has its start as a vertex number. The smallest are first.
_BOARDS = (
    (".", 0),  # There is no stop.
    ("1", 0),  # The start is the only one.
    (".1", 0),
    (".#1", 0),
    ("1..1", 1),
    ("1.1-.#.-1#1", 1),
    ("1..-.#.-..1", 0),
    ("1.#1-..#.-1.#.", 1),
    ("1...1......1", 3),  # From here on, the nearest stop is mostly the wrong one to go to first.
    ("1...1...1", 3),
    ("1-.-.-1-.-.-.-1", 2),
    ("1.1....-######.-1......", 4),
    ("1..1...1-.##.###.-...1....", 2),
    ("1....1-.#.#..-.#1#..-.###..-1....1", 3),
    ("1.....1-.##.##.-...1...-.##.##.-1.....1", 10),
    ("1...#..1-.#..#...-.#....#.-.##1..#1-1.......", 18),
    ("1..1....1-.#.###.#.-.#...1.#.-.#####.#.-1.......1", 2),
    ("1....#...1-.##..#.##.-.#1..#..#.-.####...#1-....1.#...-1#....#...", 23),
    (
        "1.....#....1-.####.#.###.-.#1.#...#1#.-.#..###.#.#.-............-.###.##.###.-1....#.....1",
        52,
    ),
)


def tour_cases() -> list[Case]:
    return [
        Case(Layout(read_board(rows, MAX_SIDE), start, start), is_tour=True)
        for rows, start in _BOARDS
    ]


def judge_tour(case: Case, reply: Reply) -> None:
    """Raise a `Slip` unless the walk is a shortest one through every stop, however it was found."""
    walk = reply.path(case.board)
    least = fewest_steps(case.graph, case.start, case.stops)
    if walk is None:
        if least is not None:
            raise Slip("slip.tour_exists", least=least)
        return
    if not walk:
        raise Slip("slip.tour_empty")
    judge_walk(case.graph, case.start, walk)
    for stop in case.stops:
        if stop not in walk:
            raise Slip("slip.tour_misses", cell=case.graph.name(stop))
    if len(walk) - 1 != least:
        _judge_legs(case, walk)
        raise Slip("slip.tour_longer", n=len(walk) - 1, least=least)


def _judge_legs(case: Case, walk: list[int]) -> None:
    """Raise a `Slip` if the walk wastes steps even for its own order of the stops."""
    name = case.graph.name
    arrivals = sorted({0} | {walk.index(stop) for stop in case.stops})
    if arrivals[-1] < len(walk) - 1:
        raise Slip("slip.tour_goes_on", cell=name(walk[arrivals[-1]]))
    for left, reached in zip(arrivals, arrivals[1:]):
        least = int(finish(costs_from(case.graph, walk[left]))[walk[reached]])
        if reached - left > least:
            ends = {"a": name(walk[left]), "b": name(walk[reached])}
            raise Slip("slip.tour_detour", n=reached - left, least=least, **ends)


def fewest_steps(graph: Grid, start: int, stops: list[int]) -> int | None:
    """The steps in a shortest walk from the start through every stop, or None if there is none."""
    steps = {vertex: finish(costs_from(graph, vertex)) for vertex in [start] + stops}
    return _best_order(steps, start, stops)[0] if set(stops) <= set(steps[start]) else None


def shortest_walk(graph: Grid, start: int, stops: list[int]) -> list[int] | None:
    steps = {vertex: finish(costs_from(graph, vertex)) for vertex in [start] + stops}
    if not set(stops) <= set(steps[start]):
        return None
    walk = [start]
    for stop in _best_order(steps, start, stops)[1]:
        while walk[-1] != stop:
            walk.append(min([(steps[stop][v], v) for v in graph.neighbours(walk[-1])])[1])
    return walk


def nearest_misleads(case: Case) -> bool:
    """Whether no shortest walk goes to a nearest stop first."""
    stops = case.stops
    steps = {vertex: finish(costs_from(case.graph, vertex)) for vertex in [case.start] + stops}
    nearest = min([steps[case.start][stop] for stop in stops])
    firsts = [stop for stop in stops if steps[case.start][stop] == nearest]
    least = _best_order(steps, case.start, stops)[0]
    return all(nearest + _best_order(steps, first, stops)[0] > least for first in firsts)


def _best_order(steps: Distances, start: int, stops: list[int]) -> tuple[int, tuple[int, ...]]:
    """The steps in a shortest walk, and the order in which it takes the stops.

    This is the Held–Karp algorithm. A state is the last stop and a bitmask of the stops so far, and
    each round adds one stop.
    """
    best: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {(start, 0): (0, ())}
    for _ in stops:
        before = best
        best = {}
        for (last, reached), (so_far, order) in before.items():
            for place, stop in enumerate(stops):
                state = (stop, reached | 1 << place)
                if state[1] != reached:
                    way = so_far + int(steps[last][stop]), order + (stop,)
                    best[state] = min(way, best.get(state, way))
    return min(best.values())
