"""The wave (Lee's algorithm): a breadth-first search that labels a whole front at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.paths import trace_back

if TYPE_CHECKING:
    from line.graph.graph import Graph
    from line.search.paths import Steps


def wave(graph: Graph, start: int, goal: int) -> Steps:
    labels = {start: 1}
    front = [start]
    yield [], [(start, None, 1)]
    while front:
        if goal in labels:
            return trace_back(graph, labels, start, goal)
        came_from = {}
        for vertex, neighbour in graph.edges_from(front):
            if neighbour not in labels:
                labels[neighbour] = labels[vertex] + 1
                came_from[neighbour] = vertex
        expanded, front = front, sorted(came_from)
        yield expanded, [(v, came_from[v], labels[v]) for v in front]
    return None
