"""Finding a board's edges."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import adjacent

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.board import Board
    from line.graph.store import Edge


def scan(board: Board) -> Iterator[Edge]:
    """Meet every edge once, by looking only right and down from each empty cell."""
    cells, width = board.cells, board.width
    for vertex in board.empty_vertices():
        right, down = vertex + 1, vertex + width
        if right % width and not cells[right]:
            yield vertex, right
        if down < len(cells) and not cells[down]:
            yield vertex, down


def possible_edges(vertex: int, width: int, height: int) -> list[Edge]:
    """The edges that a cell would have on an empty board."""
    around = sorted(adjacent(vertex, width, height))
    return [(min(vertex, other), max(vertex, other)) for other in around]


def edges_at(board: Board, vertex: int) -> list[Edge]:
    """The edges that a cell has when it is empty, and loses when a ball lands on it."""
    edges = possible_edges(vertex, board.width, board.height)
    return [(low, high) for low, high in edges if not board.cells[high if low == vertex else low]]


def most_edges(width: int, height: int) -> int:
    return 2 * width * height - width - height
