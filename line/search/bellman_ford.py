"""Bellman–Ford: the wave with costs, which may be negative.

Round k uses only the costs of round k − 1, so it finds the cheapest paths of at most k edges.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.paths import Parents, cycle_above, cycle_details, path_to
from line.search.step import INFINITY

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, Steps

# Rounds in which to look early for a negative cycle, since all n rounds are slow on a large graph.
_EARLY_LOOKS = {2**power for power in range(6, 20)}


def bellman_ford(problem: Problem) -> Steps:
    graph, rounds = problem.graph, 0
    front: list[Entry] = [(problem.start, 0, None)]  # [start]
    cost_so_far: dict[int, float] = {problem.start: 0}
    came_from: Parents = {problem.start: None}
    yield "start", [], front
    while front:
        rounds, fallen = rounds + 1, {}
        for vertex, g, _ in front:  # [take]
            for neighbour, cost in graph.edges_out(vertex):
                if g + cost < cost_so_far.get(neighbour, INFINITY):
                    cost_so_far[neighbour], came_from[neighbour] = g + cost, vertex  # [reach]
                    fallen[neighbour] = neighbour, g + cost, vertex
        before, front = front, sorted(fallen.values())
        yield "expand", before, front
        if front and (rounds >= graph.size or rounds in _EARLY_LOOKS):  # [cycle]
            cycle = cycle_above(front[0][0], came_from)
            if cycle:
                yield "cycle", [], [], cycle_details(cycle)
                return None
    if problem.goal not in came_from:
        yield "none", [], []
        return None  # [none]
    return path_to(problem.goal, came_from)  # [trace]
