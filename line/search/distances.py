"""The true cost between one vertex and every other, which is what searches are judged by."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.graph import Problem, Reversed
from line.search.bellman_ford import NegativeCycle, bellman_ford
from line.search.best_first import dijkstra
from line.search.step import COST, VERTEX
from line.support.work import Work

if TYPE_CHECKING:
    from line.graph.graph import Graph


def costs_from(graph: Graph, start: int, has_negative: bool = False) -> Work[dict[int, float]]:
    """The least cost to each reachable vertex, or {} if a negative cycle can be reached."""
    costs: dict[int, float] = {}
    steps = (bellman_ford if has_negative else dijkstra)(Problem(graph, start))
    try:
        while True:
            _, _, gained = next(steps)
            for entry in gained:
                costs[entry[VERTEX]] = entry[COST]
            yield None
    except StopIteration as end:
        return {} if isinstance(end.value, NegativeCycle) else costs


def costs_to(graph: Graph, goal: int, has_negative: bool = False) -> Work[dict[int, float]]:
    return costs_from(Reversed(graph), goal, has_negative)
