"""Breadth-first search: a queue, one vertex at a time. A vertex is marked when it is queued."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from line.search.paths import path_to

if TYPE_CHECKING:
    from line.graph.graph import Graph
    from line.search.paths import Parents, Reached, Steps


def bfs(graph: Graph, start: int, goal: int) -> Steps:
    frontier = deque([start], len(graph.board.cells))
    came_from: Parents = {start: None}
    steps = {start: 0}
    yield [], [(start, None, 0)]
    while frontier:
        current = frontier.popleft()
        if current == goal:
            return path_to(goal, came_from)
        reached: list[Reached] = []
        for neighbour in graph.neighbours(current):
            if neighbour not in came_from:
                came_from[neighbour] = current
                steps[neighbour] = steps[current] + 1
                frontier.append(neighbour)
                reached.append((neighbour, current, steps[neighbour]))
        yield [current], reached
    return None
