"""Iterative deepening: depth-first search to depth 0, 1, 2 and so on. It gives the fewest steps."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, Steps


def deepening(problem: Problem) -> Steps:
    limit, reached_before = 0, 0
    while True:
        stack: list[Entry] = [(problem.start, 0, None)]  # [start]
        path: list[int] = []
        # Each vertex's least depth so far. Without it, every path to a vertex would be tried.
        depths = {problem.start: 0}
        yield "start", [], list(stack), {"afresh": True, "marked": [], "limit": limit}
        while stack:
            entry = current, depth, _ = stack.pop()  # [take]
            path[depth:] = [current]
            details = {"marked": [entry], "limit": limit, "vertices": {"cell": current}}
            if current == problem.goal:  # [found]
                yield "found", [entry], [], details
                return path  # [trace]
            if depth == limit:  # [limit]
                yield "limit", [entry], [], details
                continue
            pushed = []
            for neighbour, _ in reversed(problem.graph.edges_out(current)):
                if depth + 1 < depths.get(neighbour, limit + 1):
                    depths[neighbour] = depth + 1
                    pushed.append((neighbour, depth + 1, current))
            stack.extend(pushed)  # [reach]
            yield "expand", [entry], pushed, details
        if len(depths) == reached_before:
            yield "none", [], []
            return None  # [none]
        limit, reached_before = limit + 1, len(depths)
