"""Breadth-first search: a queue, one vertex at a time. A vertex is marked when it is queued."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from line.search.answers import Path
from line.search.paths import Parents, path_to

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, Steps


def bfs(problem: Problem) -> Steps:
    first: Entry = problem.start, 0, None
    frontier = deque([first], problem.graph.size)  # [start]
    came_from: Parents = {problem.start: None}
    yield "start", [], [first]
    while frontier:
        entry = frontier.popleft()  # [take]
        current, steps, _ = entry
        if current == problem.goal:  # [found]
            yield "found", [entry], []
            return Path(path_to(current, came_from))  # [trace]
        queued: list[Entry] = []
        for neighbour, _ in problem.graph.edges_out(current):
            if neighbour not in came_from:
                came_from[neighbour] = current
                queued.append((neighbour, steps + 1, current))
                frontier.append(queued[-1])  # [reach]
        yield "expand", [entry], queued
    yield "none", [], []
    return Path(None)  # [none]
