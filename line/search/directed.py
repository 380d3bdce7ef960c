"""The directed search: depth first, trying the directions that face the goal before the rest.

A vertex is marked when it is pushed. It takes no diagonal steps.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.board.neighbours import cells_around
from line.graph.grid import as_grid
from line.search.answers import Path
from line.search.paths import trace_back
from line.search.step import Step

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, Steps

LEFT = (-1, 0)
RIGHT = (1, 0)
UP = (0, -1)
DOWN = (0, 1)


def ranked_directions(dx: int, dy: int) -> list[tuple[int, int]]:
    """The four directions, best first, when the goal is `dx` to the right and `dy` below."""
    # When level with the goal on one axis, left pairs with up and right pairs with down.
    across = RIGHT if (dx or dy) > 0 else LEFT
    along = DOWN if (dy or dx) > 0 else UP
    first, second = (across, along) if dx * dx >= dy * dy else (along, across)
    return [first, second, (-second[0], -second[1]), (-first[0], -first[1])]


class Ranked(Step):
    """An expansion, with the order in which it ranked the four directions."""

    def __init__(self, entry: Entry, pushed: list[Entry], ranking: list[tuple[int, int]]) -> None:
        super().__init__("expand", [entry], pushed)
        self.compass = ranking


def directed(problem: Problem) -> Steps:
    grid = as_grid(problem.graph)
    goal = problem.goal
    labels = {problem.start: 1}
    stack: list[Entry] = [(problem.start, 1, None)]  # [start]
    yield "start", [], list(stack)
    while stack:
        entry = stack.pop()  # [take]
        current, label, _ = entry
        if current == goal:  # [found]
            yield "found", [entry], []
            return Path(path_by_labels(grid.board, labels, goal))  # [trace]
        neighbours = grid.neighbours(current)
        dx, dy = grid.offset(current, goal)
        ranking = ranked_directions(dx, dy)  # [expand]
        pushed: list[Entry] = []
        # Worst first, so that the best comes off the stack first.
        for rank in (3, 2, 1, 0):
            dx, dy = ranking[rank]
            vertex = current + dx + dy * grid.width
            if vertex in neighbours and vertex not in labels:
                labels[vertex] = label + 1
                pushed.append((vertex, label + 1, current))
        stack.extend(pushed)  # [reach]
        yield Ranked(entry, pushed, ranking)
    yield "none", [], []
    return Path(None)  # [none]


def path_by_labels(board: Board, labels: dict[int, int], goal: int) -> list[int]:
    fronts: list[set[int]] = [set() for _ in range(labels[goal])]
    for vertex, label in labels.items():
        if label <= len(fronts):
            fronts[label - 1].add(vertex)
    return trace_back(
        fronts, {goal}, lambda cells: (min(cells), set(cells_around(board, min(cells))))
    )
