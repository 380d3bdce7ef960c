"""The base class of the stores, which are the ways to represent a board's graph."""

from __future__ import annotations

from line.board import Board
from line.board.contents import EMPTY, WALL
from line.graph.grid import Grid
from line.graph.scan import edges_at
from line.support.messages import InputError


class Store(Grid):
    """One way to keep a board's edges. `reads` counts the entries looked at by searches."""

    takes_diagonals = True

    def __init__(self, board: Board, diagonal: bool = False) -> None:
        super().__init__(board, diagonal)
        self.check(board, diagonal)
        self.reads = 0

    @classmethod
    def check(cls, board: Board, diagonal: bool) -> None:
        """Raise `InputError` if this kind of store cannot take the board."""
        if diagonal and not cls.takes_diagonals:
            raise InputError("board.no_diagonal_edges")

    def memory(self) -> int:
        """How many entries the store holds."""
        raise NotImplementedError

    def add_edge(self, low: int, high: int) -> None:
        raise NotImplementedError

    def remove_edge(self, low: int, high: int) -> None:
        raise NotImplementedError

    def read_neighbours(self, vertex: int) -> list[int]:
        """The far end of each of a vertex's edges, lowest first."""
        raise NotImplementedError

    def neighbours(self, vertex: int) -> list[int]:
        found = self.read_neighbours(vertex)
        # A ball's cell is not a vertex, so the store has no edges for it.
        return super().neighbours(vertex) if self.board.cells[vertex] else found

    def block(self, vertex: int) -> None:
        """Fill an empty cell, as when a ball lands, and remove the edges that needed it."""
        for low, high in edges_at(self.board, vertex, self.diagonal):
            self.remove_edge(low, high)
        self.board = self.board.with_content([vertex], WALL)

    def free(self, vertex: int) -> None:
        """Empty a cell, as when a ball leaves, and add the edges that this opens."""
        self.board = self.board.with_content([vertex], EMPTY)
        for low, high in edges_at(self.board, vertex, self.diagonal):
            self.add_edge(low, high)
