"""Best-first search: Dijkstra, greedy, A* and Prim all take the waiting vertex of least priority.

An entry is (priority, tie-break, vertex, cost, parent), so the order is total, and every
interpreter takes the same steps.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

from line.search.paths import Parents, path_to
from line.search.step import PARENT, VERTEX

if TYPE_CHECKING:
    from line.graph.graph import Heuristic, Problem
    from line.search.step import Entry, Steps


def best_first(problem: Problem, h: Heuristic | None, by_cost: bool, adds_up: bool = True) -> Steps:
    edges_out, start, goal = problem.graph.edges_out, problem.start, problem.goal
    w, reopens = (problem.weight, problem.reopens) if h and by_cost else (1, False)
    ties_by_h, is_watched, expanded = problem.ties_by_h, problem.is_watched, 0
    guess = h(start) if h else 0
    frontier: list[Entry] = [(w * guess, guess if ties_by_h else 0, start, 0, None)]  # [start]
    came_from: Parents = {}
    cost_so_far: list[float | None] = [None] * problem.graph.size
    cost_so_far[start] = 0
    yield "start", [], list(frontier)
    while frontier:
        entry = _, _, current, g, parent = heappop(frontier)  # [take]
        if g != cost_so_far[current]:  # A stale entry: a cheaper path was found later.
            if is_watched:
                yield "skip", [entry], []
            continue
        came_from[current] = parent
        if current == goal:  # [found]
            yield "found", [entry], [], {"expanded": expanded}
            return path_to(goal, came_from)  # [trace]
        expanded, queued = expanded + 1, []
        for neighbour, cost in edges_out(current):
            offer, known = g + cost if adds_up else cost, cost_so_far[neighbour]
            if known is None or (offer < known and (reopens or neighbour not in came_from)):
                cost_so_far[neighbour] = offer
                guess = h(neighbour) if h else 0
                priority = offer + w * guess if by_cost else guess
                waiting = priority, guess if ties_by_h else 0, neighbour, offer, current
                heappush(frontier, waiting)  # [reach]
                queued.append(waiting)
        if is_watched:
            yield "expand", [entry], queued
    yield "none", [], [], {"expanded": expanded}
    return None  # [none]


def dijkstra(problem: Problem) -> Steps:
    return best_first(problem, None, by_cost=True)


def greedy(problem: Problem) -> Steps:
    return best_first(problem, problem.h, by_cost=False)


def astar(problem: Problem) -> Steps:
    return best_first(problem, problem.h, by_cost=True)


def prim(problem: Problem) -> Steps:
    """Dijkstra's loop, in which a vertex costs only the edge that joins it to the tree."""
    tree, weight = [], 0
    for step in best_first(problem, None, by_cost=True, adds_up=False):
        if step[0] == "expand" and step[1][0][PARENT] is not None:
            vertex, cost, parent = step[1][0][VERTEX:]
            tree.append((parent, vertex))
            weight += cost
        if step[0] != "none":
            yield step
    left_out = len(set(problem.graph.vertices()) - {problem.start}) - len(tree)
    answer = {"vertices": {"edges": tree}, "amounts": {"weight": weight}, "n": left_out}
    yield "partial" if left_out else "done", [], [], answer
    return None
