"""Bellman–Ford as many books have it: each edge in turn uses the newest costs.

It may need fewer rounds than `bellman_ford`, but each round depends on the order of the edges.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.graph import arcs_of
from line.search.bellman_ford import NegativeCycle, SettledPath, is_time_to_look
from line.search.paths import Parents, cycle_above, path_to
from line.search.step import INFINITY, Round

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, Steps


class RoundInPlace(Round):
    """A round in which the edges of the vertices `tried` had a cost to offer."""

    def __init__(
        self, lost: list[Entry], gained: list[Entry], so_far: dict[int, float], tried: list[int]
    ) -> None:
        super().__init__("expand", lost, gained)
        self.so_far = so_far
        self._tried = tried

    @property
    def expanded(self) -> list[int]:
        return self._tried


def bellman_ford_in_place(problem: Problem) -> Steps:
    edges = arcs_of(problem.graph, problem.start)
    front: list[Entry] = [(problem.start, 0, None)]  # [start]
    cost: dict[int, float] = {problem.start: 0}
    came_from: Parents = {problem.start: None}
    rounds = 0
    yield "start", [], front
    while front:
        rounds += 1
        fallen: dict[int, Entry] = {}
        so_far: dict[int, float] = {}
        tried = set()
        for vertex, neighbour, weight in edges:  # [take]
            g = cost.get(vertex, INFINITY)
            if g < INFINITY:
                tried.add(vertex)
            if g + weight < cost.get(neighbour, INFINITY):
                cost[neighbour] = g + weight  # [reach]
                came_from[neighbour] = vertex
                fallen[neighbour] = neighbour, g + weight, vertex
                so_far[neighbour] = g
        step = RoundInPlace(front, sorted(fallen.values()), so_far, sorted(tried))
        front = step.gained
        yield step
        if front and is_time_to_look(rounds, problem.graph.size):  # [cycle]
            cycle = cycle_above(front[0][0], came_from)
            if cycle:
                return NegativeCycle(cycle)
    if problem.goal not in came_from:
        yield "none", [], []
        return SettledPath(None)  # [none]
    return SettledPath(path_to(problem.goal, came_from))  # [trace]
