"""One wave from each end, until they meet. Two small circles hold less than one large one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.paths import path_to

if TYPE_CHECKING:
    from line.graph.graph import Graph
    from line.search.paths import Parents, Reached, Steps


def bidirectional(graph: Graph, start: int, goal: int) -> Steps:
    yield [], [(end, None, 1) for end in sorted({start, goal})]
    if start == goal or graph.board.cells[goal]:
        return [start] if start == goal else None
    ours, theirs = Wave(start), Wave(goal)
    while ours.front:
        ours.label += 1
        came_from, other_side = ours.came_from, theirs.came_from
        reached: list[Reached] = []
        for done, vertex in enumerate(ours.front, 1):
            for neighbour in graph.neighbours(vertex):
                if neighbour not in came_from:
                    if neighbour in other_side:
                        yield ours.front[:done], reached
                        half = path_to(vertex, came_from)
                        return joined(start, half, path_to(neighbour, other_side))
                    came_from[neighbour] = vertex
                    reached.append((neighbour, vertex, ours.label))
        yield ours.front, reached
        ours.front = [vertex for vertex, _, _ in reached]
        # Growing the smaller front labels less, and finds a closed room at once.
        if len(theirs.front) < len(ours.front):
            ours, theirs = theirs, ours
    return None


class Wave:
    def __init__(self, end: int) -> None:
        self.front = [end]
        self.came_from: Parents = {end: None}
        self.label = 1


def joined(start: int, half: list[int], other_half: list[int]) -> list[int]:
    """Each half runs from its own end to where they meet."""
    path = half + list(reversed(other_half))
    return path if path[0] == start else list(reversed(path))
