"""All that a search needs to know: a vertex's `neighbours`, and the `cost` of a step."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from line.board.neighbours import neighbours, step_costs
from line.support.caching import cache

if TYPE_CHECKING:
    from line.board import Board

    Edge = tuple[int, int]


class Graph:
    """This one keeps no edges, and looks at the board each time. Vertices are numbers."""

    def __init__(self, board: Board, diagonal: bool = False) -> None:
        self.board = board
        self.diagonal = diagonal
        self.width, self.height = board.shape
        self._costs = board.costs or b"\1" * len(board.cells)
        self.cost = step_costs(self._costs, self.width, diagonal)

    def neighbours(self, vertex: int) -> list[int]:
        """Lowest first. A search may start on a ball, which is joined to the empty cells by it."""
        return neighbours(self.board, vertex, self.diagonal)

    def offset(self, vertex: int, other: int) -> tuple[int, int]:
        """How far `other` is to the right, and how far below."""
        width = self.width
        return other % width - vertex % width, other // width - vertex // width

    def edges_from(self, front: list[int]) -> list[Edge]:
        """Each vertex of a sorted front with each of its neighbours, in order."""
        return [(vertex, other) for vertex in front for other in self.neighbours(vertex)]

    def cost_of(self, path: list[int]) -> float:
        """A whole number, unless the path has diagonal steps."""
        straight = slanted = 0
        for vertex, entered in zip(path, path[1:]):
            if all(self.offset(vertex, entered)):
                slanted += self._costs[entered]
            else:
                straight += self._costs[entered]
        return straight + slanted * sqrt(2) if slanted else straight


def graph_of(board: Board, diagonal: bool = False) -> Graph:
    """The board's own graph, which remembers each vertex's neighbours for the next search."""
    if board.graphs is None:
        board.graphs = {}
    if diagonal not in board.graphs:
        graph = board.graphs[diagonal] = Graph(board, diagonal)
        graph.neighbours = cache(lambda v: neighbours(board, v, diagonal))  # type: ignore[method-assign]
    found: Graph = board.graphs[diagonal]
    return found
