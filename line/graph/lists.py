"""The adjacency list: `lists[v]` holds the neighbours of v."""

from __future__ import annotations

from line.board import Board
from line.graph.scan import scan
from line.graph.store import Store


class AdjacencyList(Store):
    def __init__(self, board: Board, diagonal: bool = False) -> None:
        super().__init__(board, diagonal)
        self.lists: list[list[int]] = [[] for _ in board.cells]
        for low, high in scan(board, diagonal):
            self.add_edge(low, high)

    def memory(self) -> int:
        return sum(map(len, self.lists))

    def add_edge(self, low: int, high: int) -> None:
        for vertex, other in ((low, high), (high, low)):
            self.lists[vertex].append(other)
            self.lists[vertex].sort()

    def remove_edge(self, low: int, high: int) -> None:
        self.lists[low].remove(high)
        self.lists[high].remove(low)

    def read_neighbours(self, vertex: int) -> list[int]:
        self.reads += len(self.lists[vertex])
        return list(self.lists[vertex])
