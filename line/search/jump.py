"""Jump point search: A* that runs along straight lines, and queues only where a path may turn.

It needs diagonals and no costs. Then many paths are equally short, and only one need be tried.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board, Cell
from line.graph.graph import Problem
from line.graph.grid import Grid, as_grid
from line.search.answers import Path
from line.search.best_first import astar
from line.search.heuristics import HEURISTICS
from line.search.paths import Parents, path_to
from line.search.step import PARENT, VERTEX, Steps
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.graph.graph import Graph

EVERY_WAY = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def jump(problem: Problem) -> Steps:
    points = JumpPoints(as_open_ground(problem.graph).board, problem.goal)
    for step in astar(Problem(points, problem.start, problem.goal, problem.h)):  # [start, take]
        points.came_from.update({entry[VERTEX]: entry[PARENT] for entry in step[2]})
        yield step
        if step[0] == "found":  # [found]
            return Path(points.filled_in(path_to(problem.goal, points.came_from)))  # [trace]
    return Path(None)  # [none]


def as_open_ground(graph: Graph) -> Grid:
    """The graph as a `Grid`. Raises `InputError` unless it has diagonals and no costs."""
    grid = as_grid(graph)
    if grid.board.has_costs or not grid.diagonal:
        raise InputError("board.needs_open_ground")
    return grid


class JumpPoints(Grid):
    """The graph of jump points. A vertex's edges depend on the direction it was reached from."""

    def __init__(self, board: Board, goal: int) -> None:
        super().__init__(board, diagonal=True)
        self.came_from: Parents = {}
        self.goal = board.cell(goal)

    def neighbours(self, vertex: int) -> list[int]:
        x, y = self.board.cell(vertex)
        parent = self.came_from[vertex]
        ways = EVERY_WAY if parent is None else self.ways_on(x, y, *self.heading(parent, vertex))
        landings = [self.leap(x, y, dx, dy) for dx, dy in ways]
        return sorted([self.board.vertex(cell) for cell in landings if cell])

    def cost(self, vertex: int, neighbour: int) -> float:
        dx, dy = self.offset(vertex, neighbour)
        return HEURISTICS["octile"](abs(dx), abs(dy))

    def ways_on(self, x: int, y: int, dx: int, dy: int) -> list[Cell]:
        if dx and dy:
            return [(dx, 0), (0, dy), (dx, dy)]
        sides = self.opening_sides(x, y, dx, dy)
        return [(dx, dy)] + sides + [(dx + side_x, dy + side_y) for side_x, side_y in sides]

    def leap(self, x: int, y: int, dx: int, dy: int) -> Cell | None:
        """The next jump point in one direction, where a path may have to turn, or None."""
        while self.can_step(x, y, dx, dy):  # [reach]
            x = x + dx
            y = y + dy
            if (x, y) == self.goal:
                return x, y
            if dx and dy:
                if self.leap(x, y, dx, 0) or self.leap(x, y, 0, dy):
                    return x, y
            elif self.opening_sides(x, y, dx, dy):
                return x, y
        return None

    def opening_sides(self, x: int, y: int, dx: int, dy: int) -> list[Cell]:
        """The forced neighbours' directions: the sides on which a wall has just ended."""
        return [
            (side_x, side_y)
            for side_x, side_y in ((dy, dx), (-dy, -dx))
            if self.is_open(x + side_x, y + side_y)
            and not self.is_open(x + side_x - dx, y + side_y - dy)
        ]

    def can_step(self, x: int, y: int, dx: int, dy: int) -> bool:
        if dx and dy and not (self.is_open(x + dx, y) and self.is_open(x, y + dy)):
            return False
        return self.is_open(x + dx, y + dy)

    def is_open(self, x: int, y: int) -> bool:
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return is_inside and not self.board.cells[y * self.width + x]

    def heading(self, vertex: int, toward: int) -> Cell:
        dx, dy = self.offset(vertex, toward)
        return (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)

    def filled_in(self, corners: list[int]) -> list[int]:
        path = corners[:1]
        for corner in corners[1:]:
            dx, dy = self.heading(path[-1], corner)
            while path[-1] != corner:
                path.append(path[-1] + dy * self.width + dx)
        return path
