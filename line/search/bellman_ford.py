"""Bellman–Ford: the wave with costs, which may be negative.

Round k uses only the costs of round k − 1, so it finds the cheapest paths of at most k edges.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Generator

from line.search.answers import Cycle, Json, Path, SearchAnswer, names_of
from line.search.paths import Parents, cycle_above, path_to
from line.search.step import INFINITY

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, PlainStep
    from line.search.wording import Wording

# Rounds in which to look early for a negative cycle, since all n rounds are slow on a large graph.
_EARLY_LOOKS = {2**power for power in range(6, 20)}


class SettledPath(Path):
    """A path, or none, in a graph where the start can reach no negative cycle."""

    def json(self, wording: Wording, reached: Json) -> Json:
        return dict(reached, cycle=None)


class NegativeCycle(Cycle):
    """A cycle whose weights add up to less than 0, so that no way through it is the cheapest."""

    def json(self, wording: Wording, reached: Json) -> Json:
        return dict(reached, cycle=names_of(wording, self.vertices))


def is_time_to_look(rounds: int, vertices: int) -> bool:
    """Whether to look for a negative cycle, after a round in which some cost fell."""
    return rounds >= vertices or rounds in _EARLY_LOOKS


def bellman_ford(problem: Problem) -> Generator[PlainStep, None, SearchAnswer]:
    graph = problem.graph
    front: list[Entry] = [(problem.start, 0, None)]  # [start]
    cost: dict[int, float] = {problem.start: 0}
    came_from: Parents = {problem.start: None}
    rounds = 0
    yield "start", [], front
    while front:
        rounds += 1
        fallen: dict[int, Entry] = {}
        for vertex, g, _ in front:  # [take]
            for neighbour, weight in graph.edges_out(vertex):
                if g + weight < cost.get(neighbour, INFINITY):
                    cost[neighbour] = g + weight  # [reach]
                    came_from[neighbour] = vertex
                    fallen[neighbour] = neighbour, g + weight, vertex
        before = front
        front = sorted(fallen.values())
        yield "expand", before, front
        if front and is_time_to_look(rounds, graph.size):  # [cycle]
            cycle = cycle_above(front[0][0], came_from)
            if cycle:
                return NegativeCycle(cycle)
    if problem.goal not in came_from:
        yield "none", [], []
        return SettledPath(None)  # [none]
    return SettledPath(path_to(problem.goal, came_from))  # [trace]
