"""The true cost between one vertex and every other, which is what searches are judged by."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.graph import Graph
from line.search.best_first import best_first

if TYPE_CHECKING:
    from line.support.work import Work

NO_GOAL = -1


def costs_from(graph: Graph, start: int) -> Work[dict[int, float]]:
    costs = {}
    for _, reached in best_first(graph, start, NO_GOAL, lambda vertex, g: (g, vertex)):
        for vertex, _, cost in reached:
            costs[vertex] = cost
        yield None
    return costs


def costs_to(graph: Graph, goal: int) -> Work[dict[int, float]]:
    """For a search out from the goal, each step costs what it would the other way."""
    backwards = Graph(graph.board, graph.diagonal)
    backwards.cost = lambda vertex, neighbour: graph.cost(neighbour, vertex)
    return costs_from(backwards, goal)
