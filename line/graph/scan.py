"""Finding a board's edges."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterator

from line.board import Board
from line.board.contents import EMPTY, WALL
from line.board.neighbours import cells_around, neighbours

if TYPE_CHECKING:
    from line.graph.graph import Edge


def scan(board: Board, diagonal: bool = False) -> Iterator[Edge]:  # [start]
    """Yield every edge once, by looking only forward from each empty cell: right and down."""
    for vertex in board.empty_vertices():  # [vertex]
        for neighbour in neighbours(board, vertex, diagonal):
            if neighbour > vertex:
                yield vertex, neighbour  # [right, down, slant]


def possible_edges(board: Board, vertex: int, diagonal: bool = False) -> list[Edge]:
    """The edges that a cell would have on an empty board."""
    return [
        (min(vertex, each), max(vertex, each)) for each in cells_around(board, vertex, diagonal)
    ]


def edges_at(board: Board, vertex: int, diagonal: bool = False) -> list[Edge]:
    """The edges that need a cell to be empty: its own, and any diagonals that pass its corners."""

    def edges_near(content: int) -> set[Edge]:
        changed = board.with_content([vertex], content)
        cells = [v for v in cells_around(board, vertex) + [vertex] if not changed.cells[v]]
        steps = [(a, b) for a in cells for b in neighbours(changed, a, diagonal)]
        return {(min(step), max(step)) for step in steps}

    return sorted(edges_near(EMPTY) - edges_near(WALL))


def most_edges(width: int, height: int, diagonal: bool = False) -> int:
    diagonals = 2 * (width - 1) * (height - 1) if diagonal else 0
    return 2 * width * height - width - height + diagonals
