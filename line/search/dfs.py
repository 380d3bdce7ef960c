"""Depth-first search, on a stack. A vertex is marked when it is taken, as in the recursive form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.paths import Parents, path_to

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, Steps


def dfs(problem: Problem) -> Steps:
    stack: list[Entry] = [(problem.start, 0, None)]  # [start]
    came_from: Parents = {}
    yield "start", [], list(stack), {"marked": []}
    while stack:
        entry = current, depth, parent = stack.pop()  # [take]
        if current in came_from:  # It was pushed again later, and taken then.
            yield "skip", [entry], []
            continue
        came_from[current] = parent
        if current == problem.goal:  # [found]
            yield "found", [entry], [], {"marked": [entry]}
            return path_to(current, came_from)  # [trace]
        pushed = []
        # In reverse order, so that the lowest comes off the stack first.
        for neighbour, _ in reversed(problem.graph.edges_out(current)):
            if neighbour not in came_from:
                pushed.append((neighbour, depth + 1, current))
        stack.extend(pushed)  # [reach]
        yield "expand", [entry], pushed, {"marked": [entry]}
    yield "none", [], []
    return None  # [none]
