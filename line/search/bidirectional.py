"""Bidirectional search: a wave from each end. Two small circles cover less than one large one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.search.answers import Path
from line.search.paths import Parents, path_to

if TYPE_CHECKING:
    from line.graph.graph import Edges, Problem
    from line.search.step import Entry, Steps


def bidirectional(problem: Problem) -> Steps:
    graph = problem.graph
    start = problem.start
    goal = problem.goal
    if start == goal:
        yield "start", [], [(start, 1, None)]
        return Path([start])
    ours = Wave(start, graph.edges_out)  # [start]
    theirs = Wave(goal, graph.edges_in)
    yield "start", [], sorted(ours.front + theirs.front)
    while ours.front:
        came_from = ours.came_from
        other_side = theirs.came_from
        labelled: list[Entry] = []
        for done, (vertex, label, _) in enumerate(ours.front, 1):  # [take]
            for neighbour, _ in ours.edges(vertex):
                if neighbour not in came_from:
                    if neighbour in other_side:  # [found]
                        yield "found", ours.front[:done], labelled
                        half = path_to(vertex, came_from)
                        return Path(joined(start, half, path_to(neighbour, other_side)))  # [trace]
                    came_from[neighbour] = vertex
                    labelled.append((neighbour, label + 1, vertex))  # [reach]
        yield "expand" if labelled else "none", ours.front, labelled
        ours.front = labelled
        # Growing the smaller front labels fewer vertices, and fails fast if an end is shut in.
        if len(theirs.front) < len(ours.front):
            ours, theirs = theirs, ours
    return Path(None)  # [none]


class Wave:
    """The search from one end. The one from the goal follows edges backward."""

    def __init__(self, end: int, edges: Callable[[int], Edges]) -> None:
        self.front: list[Entry] = [(end, 1, None)]
        self.came_from: Parents = {end: None}
        self.edges = edges


def joined(start: int, half: list[int], other_half: list[int]) -> list[int]:
    """The path made of two halves, each of which runs from its own end to where they meet."""
    path = half + list(reversed(other_half))
    return path if path[0] == start else list(reversed(path))
