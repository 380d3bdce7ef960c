"""The wave (Lee's algorithm): a breadth-first search that labels a whole front at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.graph import Problem, edges_from
from line.search.answers import Path
from line.search.paths import Parents, path_to

if TYPE_CHECKING:
    from line.search.step import Entry, Steps


def wave(problem: Problem) -> Steps:
    label = 1
    front: list[Entry] = [(problem.start, label, None)]  # [start]
    came_from: Parents = {problem.start: None}
    yield "start", [], front
    while problem.goal not in came_from:  # [found]
        label += 1
        labelled: list[Entry] = []
        for vertex, neighbour in edges_from(problem.graph, [v for v, _, _ in front]):  # [take]
            if neighbour not in came_from:
                came_from[neighbour] = vertex  # The front is sorted, so the lowest parent wins.
                labelled.append((neighbour, label, vertex))  # [reach]
        if not labelled:
            yield "none", front, []
            return Path(None)  # [none]
        labelled.sort()
        yield "found" if problem.goal in came_from else "expand", front, labelled
        front = labelled
    return Path(path_to(problem.goal, came_from))  # [trace]
