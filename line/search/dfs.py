"""Depth-first search, on a stack. A vertex is marked when it is taken, as in the recursive form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.answers import Path
from line.search.paths import Parents, path_to

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, Steps


def dfs(problem: Problem) -> Steps:
    stack: list[Entry] = [(problem.start, 0, None)]  # [start]
    came_from: Parents = {}
    yield "start", [], list(stack)
    while stack:
        entry = stack.pop()  # [take]
        current, depth, parent = entry
        if current in came_from:  # It was pushed again later, and taken then.
            yield "skip", [entry], []
            continue
        came_from[current] = parent
        if current == problem.goal:  # [found]
            yield "found", [entry], []
            return Path(path_to(current, came_from))  # [trace]
        pushed: list[Entry] = []
        # In reverse order, so that the lowest comes off the stack first.
        for neighbour, _ in reversed(problem.graph.edges_out(current)):
            if neighbour not in came_from:
                pushed.append((neighbour, depth + 1, current))
        stack.extend(pushed)  # [reach]
        yield "expand", [entry], pushed
    yield "none", [], []
    return Path(None)  # [none]
