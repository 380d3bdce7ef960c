"""Cut vertices and bridges: those whose removal splits an undirected graph. Found by low-links.

A vertex's number is its place in the order of depth-first search. Its low-link is the least number
that its subtree reaches by one back edge, or else its own.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.answers import Cuts
from line.search.depth_first import CallStep, roots_of, visits

if TYPE_CHECKING:
    from line.graph.graph import Edge, Problem
    from line.search.step import Entry, Steps


def cuts(problem: Problem) -> Steps:
    entries: dict[int, Entry] = {}
    num: dict[int, int] = {}
    low: dict[int, int] = {}
    cut_vertices: set[int] = set()
    bridges: list[Edge] = []
    root = None
    branches = 0
    for visit in visits(problem.graph, roots_of(problem)):
        vertex = visit.vertex
        parent = visit.parent
        edges = list(visit.edges)
        flagged = []
        for end, ancestor, _ in edges:
            low[end] = min(low[end], num[ancestor])  # [back]
        if visit.enters:
            num[vertex] = low[vertex] = len(num) + 1  # [enter]
            entries[vertex] = vertex, num[vertex], parent
            if parent is None:
                root = vertex
                branches = 0
        elif parent is not None:
            low[parent] = min(low[parent], low[vertex])  # [leave]
            if low[vertex] > num[parent]:
                bridges.append((min(parent, vertex), max(parent, vertex)))  # [bridge]
                edges.append((parent, vertex, "bridge"))
            branches += parent == root
            if branches > 1 if parent == root else low[vertex] >= num[parent]:
                cut_vertices.add(parent)  # [flagged]
                flagged.append(parent)
        step = CallStep(visit.name, entries[vertex], visit.enters, num=num[vertex], low=low[vertex])
        step.numbers = {v: (num[v], low[v]) for v in (vertex, parent) if v is not None}
        step.edges = edges
        step.flagged = flagged
        yield step
    return Cuts(sorted(cut_vertices), sorted(bridges))  # [done]
