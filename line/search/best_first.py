"""Best-first search. Dijkstra's, greedy search and A* are this one loop, with three priorities.

g is the cost from the start, and h a guess at the rest. The least priority is taken first. On a
tie that is the lower h, and then the lower vertex number.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING, Callable

from line.search.paths import Parents, path_to
from line.search.step import COST, VERTEX, Entry, Steps

if TYPE_CHECKING:
    from line.graph.graph import Problem


def best_first(problem: Problem, entry_for: Callable[[int, float, int | None], Entry]) -> Steps:
    edges_out, start, goal = problem.graph.edges_out, problem.start, problem.goal
    frontier = [entry_for(start, 0, None)]  # [start]
    came_from: Parents = {start: None}
    cost_so_far: dict[int, float] = {start: 0}
    done = set()
    yield "start", [], list(frontier)
    while frontier:
        entry = heappop(frontier)  # [take]
        current, g = entry[VERTEX], entry[COST]
        if current in done:  # A cheaper way here has been taken already.
            yield "skip", [entry], []
            continue
        if current == goal:  # [found]
            yield "found", [entry], []
            return path_to(goal, came_from)  # [trace]
        done.add(current)
        queued = []
        for neighbour, cost in edges_out(current):
            if neighbour not in done and (
                neighbour not in cost_so_far or g + cost < cost_so_far[neighbour]
            ):
                cost_so_far[neighbour] = g + cost
                came_from[neighbour] = current
                queued.append(entry_for(neighbour, g + cost, current))
                heappush(frontier, queued[-1])  # [reach]
        yield "expand", [entry], queued
    yield "none", [], []
    return None  # [none]


def dijkstra(problem: Problem) -> Steps:
    return best_first(problem, lambda v, g, parent: (g, v, g, parent))


def greedy(problem: Problem) -> Steps:
    return best_first(problem, lambda v, g, parent: (problem.h(v), v, g, parent))


def astar(problem: Problem) -> Steps:
    h, w = problem.h, problem.weight
    return best_first(problem, lambda v, g, parent: (g + w * (guess := h(v)), guess, v, g, parent))
