"""Best-first search: Dijkstra, greedy search and A* all take the waiting vertex of least priority.

An entry is (priority, tie-break, vertex, cost, parent), so the order is total, and every
interpreter takes the same steps.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING, Callable

from line.search.answers import Path
from line.search.paths import Parents, path_to
from line.search.step import INFINITY

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, PlainSteps

    # Makes the entry for a vertex, the cost of the way to it, and its parent on that way.
    Ranking = Callable[[int, float, int | None], Entry]


def best_first(problem: Problem, ranked: Ranking, reopens: bool = False) -> PlainSteps:
    edges_out = problem.graph.edges_out
    goal = problem.goal
    frontier = [ranked(problem.start, 0, None)]  # [start]
    cost = [INFINITY] * problem.graph.size
    cost[problem.start] = 0
    came_from: Parents = {}
    expanded = 0
    yield "start", [], list(frontier)
    while frontier:
        entry = heappop(frontier)  # [take]
        _, _, current, g, parent = entry
        if g > cost[current]:  # A cheaper way was found after this entry was queued.
            yield "skip", [entry], []
            continue
        came_from[current] = parent
        if current == goal:  # [found]
            yield "found", [entry], []
            return Path(path_to(goal, came_from), expanded)  # [trace]
        queued = []
        for neighbour, weight in edges_out(current):
            offer = g + weight
            if offer < cost[neighbour] and (reopens or neighbour not in came_from):
                cost[neighbour] = offer
                waiting = ranked(neighbour, offer, current)
                heappush(frontier, waiting)  # [reach]
                if problem.is_watched:
                    queued.append(waiting)
        expanded += 1
        if problem.is_watched:
            yield "expand", [entry], queued
    yield "none", [], []
    return Path(None, expanded)  # [none]


def dijkstra(problem: Problem) -> PlainSteps:
    return best_first(problem, lambda vertex, g, parent: (g, 0, vertex, g, parent))


def greedy(problem: Problem) -> PlainSteps:
    h = problem.h
    return best_first(problem, lambda vertex, g, parent: (h(vertex), 0, vertex, g, parent))


def astar(problem: Problem) -> PlainSteps:
    guess = problem.h
    weight = problem.weight
    ties_by_h = problem.ties_by_h

    def by_f(vertex: int, g: float, parent: int | None) -> Entry:
        h = guess(vertex)
        return g + weight * h, h if ties_by_h else 0, vertex, g, parent

    return best_first(problem, by_f, problem.reopens)
