"""The edge list: edge i joins `lows[i]` and `highs[i]`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.graph.scan import scan
from line.graph.store import Store

if TYPE_CHECKING:
    from line.graph.graph import Edge


class EdgeList(Store):
    def __init__(self, board: Board, diagonal: bool = False) -> None:
        super().__init__(board, diagonal)
        self.lows: list[int] = []
        self.highs: list[int] = []
        for low, high in scan(board, diagonal):
            self.add_edge(low, high)

    def memory(self) -> int:
        return len(self.lows) + len(self.highs)

    def index_of(self, low: int, high: int) -> int:
        index = self.lows.index(low)
        while self.highs[index] != high:
            index = self.lows.index(low, index + 1)
        return index

    def add_edge(self, low: int, high: int) -> None:
        self.lows.append(low)
        self.highs.append(high)

    def remove_edge(self, low: int, high: int) -> None:
        index = self.index_of(low, high)
        del self.lows[index]
        del self.highs[index]

    def read_neighbours(self, vertex: int) -> list[int]:
        return [other for _, other in self.edges_from([vertex])]

    def edges_from(self, front: list[int]) -> list[Edge]:
        """The edges that leave a whole front, found in one pass over both lists."""
        self.reads += self.memory()
        vertices = set(front)
        found = []
        for low, high in zip(self.lows, self.highs):
            if low in vertices:
                found.append((low, high))
            if high in vertices:
                found.append((high, low))
        return sorted(found)
