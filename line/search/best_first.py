"""Best-first search. Dijkstra's, greedy search and A* are this one loop, with three priorities.

g is the cost from the start, and h a guess at the rest. The least priority is taken first. On a
tie that is the lower h, and then the lower vertex number.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

from line.search.paths import path_to

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from line.graph.graph import Graph
    from line.search.heuristics import Heuristic
    from line.search.paths import Parents, Reached, Steps

    Priority = Callable[[int, float], tuple[Any, ...]]  # It ends with the vertex.


def best_first(graph: Graph, start: int, goal: int, priority: Priority) -> Steps:
    neighbours, cost = graph.neighbours, graph.cost
    frontier = [priority(start, 0)]
    came_from: Parents = {start: None}
    cost_so_far: dict[int, float] = {start: 0}
    done = set()
    yield [], [(start, None, 0)]
    while frontier:
        current = heappop(frontier)[-1]
        if current == goal:
            return path_to(goal, came_from)
        if current in done:
            continue  # Left from before a cheaper way here was found.
        done.add(current)
        cost_here = cost_so_far[current]
        reached: list[Reached] = []
        for neighbour in neighbours(current):
            if neighbour not in done:
                g = cost_here + cost(current, neighbour)
                if neighbour not in cost_so_far or g < cost_so_far[neighbour]:
                    cost_so_far[neighbour] = g
                    came_from[neighbour] = current
                    heappush(frontier, priority(neighbour, g))
                    reached.append((neighbour, current, g))
        yield [current], reached
    return None


def dijkstra(h: Heuristic, w: float) -> Priority:
    return lambda vertex, g: (g, vertex)


def greedy(h: Heuristic, w: float) -> Priority:
    return lambda vertex, g: (h(vertex), vertex)


def astar(h: Heuristic, w: float) -> Priority:
    return lambda vertex, g: (g + w * (guess := h(vertex)), guess, vertex)
