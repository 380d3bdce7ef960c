"""What a search yields, and the two ways to read a path off what it has found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board.neighbours import neighbours

if TYPE_CHECKING:
    from collections.abc import Generator

    from line.graph.graph import Graph

    # A vertex, its parent, and its cost or label.
    Reached = tuple[int, int | None, float]
    Parents = dict[int, int | None]
    Steps = Generator[tuple[list[int], list[Reached]], None, list[int] | None]


def path_to(goal: int, came_from: Parents) -> list[int]:
    path = []
    vertex: int | None = goal
    while vertex is not None:
        path.append(vertex)
        vertex = came_from[vertex]
    path.reverse()
    return path


def trace_back(graph: Graph, labels: dict[int, int], start: int, goal: int) -> list[int]:
    """From the goal, always to the lowest-numbered neighbour whose label is one less."""
    path = [goal]
    for label in range(labels[goal] - 1, 1, -1):
        around = neighbours(graph.board, path[-1], graph.diagonal)
        path.append(min([vertex for vertex in around if labels.get(vertex) == label]))
    if goal != start:
        path.append(start)  # It may be a ball, which is nobody's neighbour.
    path.reverse()
    return path


def outcome_of(steps: Steps) -> tuple[list[int] | None, int]:
    """Run a search to its end. Gives its path, and how many vertices it expanded."""
    expanded = 0
    try:
        while True:
            expanded += len(next(steps)[0])
    except StopIteration as end:
        return end.value, expanded
