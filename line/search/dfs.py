"""Depth-first search, on a stack. A vertex is marked when it is taken, as in the recursive form."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.paths import path_to

if TYPE_CHECKING:
    from line.graph.graph import Graph
    from line.search.paths import Parents, Reached, Steps


def dfs(graph: Graph, start: int, goal: int) -> Steps:
    stack: list[Reached] = [(start, None, 0)]
    came_from: Parents = {}
    yield [], list(stack)
    while stack:
        current, parent, depth = stack.pop()
        if current in came_from:
            continue  # It was pushed again later, and taken then.
        came_from[current] = parent
        if current == goal:
            return path_to(goal, came_from)
        reached: list[Reached] = []
        # Backwards, so that the lowest comes off the stack first.
        for neighbour in reversed(graph.neighbours(current)):
            if neighbour not in came_from:
                reached.append((neighbour, current, depth + 1))
        stack.extend(reached)
        yield [current], reached
    return None
