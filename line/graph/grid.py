"""The board as a graph: empty cells are vertices, and two that share a side are joined."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from line.board import Board, checked_board
from line.board.neighbours import DIAGONAL_STEP, neighbours, slot_of
from line.support.caching import cache_if_native
from line.support.decimals import rounded
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.graph.graph import Edges, Graph


class Grid:
    """A board's graph that keeps no edges, and looks at the board each time."""

    directed = False

    def __init__(self, board: Board, diagonal: bool = False) -> None:
        self.board = checked_board(board)
        self.diagonal = diagonal
        self.width, self.height = board.shape
        self.size = len(board.cells)
        self._costs = board.costs or b"\1" * self.size

    def vertices(self) -> list[int]:
        return self.board.empty_vertices()

    def neighbours(self, vertex: int) -> list[int]:
        """The adjacent empty cells, lowest first. A search may start on a ball's cell too."""
        return neighbours(self.board, vertex, self.diagonal)

    def cost(self, vertex: int, neighbour: int) -> float:
        """The cost of a step: that of the cell entered, times √2 if diagonal, or any edge cost."""
        width = self.width
        if vertex % width != neighbour % width and vertex // width != neighbour // width:
            return self._costs[neighbour] * DIAGONAL_STEP
        if not self.board.edge_costs:
            return self._costs[neighbour]
        slot = slot_of(min(vertex, neighbour), max(vertex, neighbour), width)
        return self._costs[neighbour] * self.board.edge_costs[slot]

    def edges_out(self, vertex: int) -> Edges:
        if self.diagonal or self.board.edge_costs:
            return [(other, self.cost(vertex, other)) for other in self.neighbours(vertex)]
        costs = self._costs
        return [(other, costs[other]) for other in self.neighbours(vertex)]

    def edges_in(self, vertex: int) -> Edges:
        if self.board.cells[vertex]:
            return []
        return [(other, self.cost(other, vertex)) for other in self.neighbours(vertex)]

    def name(self, vertex: int) -> str:
        return self.board.name(vertex)

    def amount(self, cost: float) -> float:
        """A sum of costs, as the number to show."""
        return rounded(cost)

    def offset(self, vertex: int, other: int) -> tuple[int, int]:
        """How far `other` is to the right, and how far below."""
        width = self.width
        return other % width - vertex % width, other // width - vertex // width

    def cost_of(self, path: list[int]) -> float:
        """The cost of a path. It is a whole number, unless the path has diagonal steps."""
        if not (self.diagonal or self.board.edge_costs):
            return sum([self._costs[entered] for entered in path[1:]])
        straight = slanted = 0
        for vertex, entered in zip(path, path[1:]):
            if self.diagonal and all(self.offset(vertex, entered)):
                slanted += self._costs[entered]
            else:
                straight += int(self.cost(vertex, entered))
        return straight + slanted * sqrt(2) if slanted else straight


def grid_of(board: Board, diagonal: bool = False) -> Grid:
    """The board's own graph, which remembers each vertex's edges for the next search."""
    board.graphs = checked_board(board).graphs or {}
    if diagonal not in board.graphs:
        grid = board.graphs[diagonal] = Grid(board, diagonal)
        for method in ("edges_out", "edges_in"):
            setattr(grid, method, cache_if_native(getattr(grid, method)))
    found: Grid = board.graphs[diagonal]
    return found


def as_grid(graph: Graph) -> Grid:
    """The graph as a `Grid`, for searches that need rows and columns. Refuses any other."""
    if not isinstance(graph, Grid):
        raise InputError("board.needs_grid")
    return graph
