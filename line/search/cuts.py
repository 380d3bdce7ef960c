"""Cut vertices and bridges: those whose removal splits an undirected graph. Found by low-links.

A vertex's number is its place in the order of depth-first search. Its low-link is the least number
that its subtree reaches by one back edge, or else its own.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.depth_first import depth_first

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Steps


def cuts(problem: Problem) -> Steps:
    number: dict[int, int] = {}
    low: dict[int, int] = {}
    cut_vertices, bridges, root, branches = set(), [], None, 0
    for name, lost, gained, details in depth_first(problem):
        if name == "done":
            break
        vertex, _, parent = (gained or lost)[0]
        edges, flagged = list(details["edges"]), []
        for end, ancestor, _ in edges:
            low[end] = min(low[end], number[ancestor])  # [back]
        if name == "enter":
            number[vertex] = low[vertex] = len(number) + 1  # [enter]
            if parent is None:
                root, branches = vertex, 0
        elif parent is not None:
            low[parent] = min(low[parent], low[vertex])  # [leave]
            if low[vertex] > number[parent]:
                bridges.append((min(parent, vertex), max(parent, vertex)))  # [bridge]
                edges.append((parent, vertex, "bridge"))
            branches += parent == root
            if branches > 1 if parent == root else low[vertex] >= number[parent]:
                cut_vertices.add(parent)  # [flagged]
                flagged = [parent]
        labels = {v: (number[v], low[v]) for v in (vertex, parent) if v is not None}
        details.update(
            edges=edges, flagged=flagged, labels=labels, num=number[vertex], low=low[vertex]
        )
        yield name, lost, gained, details
    answer = {"vertices": sorted(cut_vertices), "bridges": sorted(bridges)}
    yield "done", [], [], {"vertices": answer}  # [done]
    return None
