"""The true cost between one vertex and every other, which is what searches are judged by."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.graph import Problem, Reversed
from line.search.best_first import dijkstra
from line.support.work import Work

if TYPE_CHECKING:
    from line.graph.graph import Graph


def costs_from(graph: Graph, start: int) -> Work[dict[int, float]]:
    costs = {}
    for step in dijkstra(Problem(graph, start)):
        for _, _, vertex, cost, _ in step[2]:
            costs[vertex] = cost
        yield None
    return costs


def costs_to(graph: Graph, goal: int) -> Work[dict[int, float]]:
    return costs_from(Reversed(graph), goal)
