"""The edge list: edge i joins `lows[i]` and `highs[i]`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.edge_store import EdgeStore
from line.graph.scan import scan

if TYPE_CHECKING:
    from line.board import Board
    from line.graph.store import Edge


class EdgeList(EdgeStore):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.lows: list[int] = []
        self.highs: list[int] = []
        for low, high in scan(board):
            self.join(low, high)

    def memory(self) -> int:
        return len(self.lows) + len(self.highs)

    def edges(self) -> list[Edge]:
        return sorted(zip(self.lows, self.highs))

    def join(self, low: int, high: int) -> None:
        self.lows.append(low)
        self.highs.append(high)

    def part(self, low: int, high: int) -> None:
        index = self.lows.index(low)
        if self.highs[index] != high:
            index = self.lows.index(low, index + 1)
        del self.lows[index]
        del self.highs[index]

    def follow_edges(self, front: set[int]) -> set[int]:
        """One pass over both lists serves a whole front."""
        self.reads += self.memory()
        reached = set()
        for low, high in zip(self.lows, self.highs):
            if low in front:
                reached.add(high)
            if high in front:
                reached.add(low)
        return reached
