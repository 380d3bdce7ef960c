"""The board itself as one integer, with a 1 for each empty cell. It needs no edges."""

from __future__ import annotations

from line.board.bits import bit_of, stride_of
from line.board.neighbours import cells_around
from line.graph.store import Store


class Bits(Store):
    takes_diagonals = False

    def memory(self) -> int:
        return stride_of(self.width) * self.height

    def add_edge(self, low: int, high: int) -> None:
        """Nothing to do: the edges follow from the cells' bits."""

    def remove_edge(self, low: int, high: int) -> None:
        """Nothing to do: the edges follow from the cells' bits."""

    def read_neighbours(self, vertex: int) -> list[int]:
        beside = cells_around(self.board, vertex)
        self.reads += len(beside)
        return [other for other in beside if self.board.empty_bits & bit_of(other, self.width)]
