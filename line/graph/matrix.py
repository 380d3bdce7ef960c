"""The adjacency matrix: `rows[a][b]` is 1 where an edge joins a and b."""

from __future__ import annotations

from line.board import Board
from line.graph.scan import scan
from line.graph.store import Store
from line.support.messages import InputError

MAX_CELLS = 1024


class Matrix(Store):
    def __init__(self, board: Board, diagonal: bool = False) -> None:
        super().__init__(board, diagonal)
        size = len(board.cells)
        self.rows = [bytearray(size) for _ in range(size)]
        for low, high in scan(board, diagonal):
            self.add_edge(low, high)

    @classmethod
    def check(cls, board: Board, diagonal: bool) -> None:
        if len(board.cells) > MAX_CELLS:
            raise InputError("board.matrix_limit", n=len(board.cells), limit=MAX_CELLS)

    def memory(self) -> int:
        return len(self.rows) ** 2

    def add_edge(self, low: int, high: int) -> None:
        self.rows[low][high] = self.rows[high][low] = 1

    def remove_edge(self, low: int, high: int) -> None:
        self.rows[low][high] = self.rows[high][low] = 0

    def read_neighbours(self, vertex: int) -> list[int]:
        self.reads += len(self.rows)
        return _ones(self.rows[vertex])


def _ones(row: bytearray) -> list[int]:
    columns = []
    column = row.find(b"\1")
    while column >= 0:
        columns.append(column)
        column = row.find(b"\1", column + 1)
    return columns
