"""Prim's algorithm: grow a tree from the start, always by the lightest edge that leaves it."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

from line.search.answers import Tree
from line.search.step import INFINITY

if TYPE_CHECKING:
    from line.graph.graph import Edge, Problem
    from line.search.step import Entry, Steps


def prim(problem: Problem) -> Steps:
    return grow_tree(problem, sign=1)


def prim_heaviest(problem: Problem) -> Steps:
    return grow_tree(problem, sign=-1)


def grow_tree(problem: Problem, sign: int) -> Steps:
    """With the sign -1 a heavier edge counts as the lighter, so the tree is a heaviest one."""
    frontier: list[Entry] = [(0, problem.start, 0, None)]  # [start]
    lightest: dict[int, float] = {}
    joined: set[int] = set()
    branches: list[Edge] = []
    total = 0
    yield "start", [], list(frontier)
    while frontier:
        entry = heappop(frontier)  # [take]
        _, current, weight, parent = entry
        if current in joined:  # It has since been joined by a lighter edge.
            yield "skip", [entry], []
            continue
        joined.add(current)
        if parent is not None:
            branches.append((parent, current))
            total += weight
        queued: list[Entry] = []
        for neighbour, weight in problem.graph.edges_out(current):
            if neighbour not in joined and sign * weight < lightest.get(neighbour, INFINITY):
                lightest[neighbour] = sign * weight
                queued.append((sign * weight, neighbour, weight, current))
                heappush(frontier, queued[-1])  # [reach]
        yield "expand", [entry], queued
    left_out = set(problem.graph.vertices()) - joined
    return Tree(branches, total, len(left_out))  # [done]
