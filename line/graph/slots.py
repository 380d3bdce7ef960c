"""One flag for every edge that could exist.

Each row of the board takes 2W slots: W for the edges to the right of its cells, then W
for the edges below them. The slot to the right of a row's last cell is never set.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.board.neighbours import slot_of
from line.graph.store import Store

if TYPE_CHECKING:
    from line.graph.graph import Edge


def edge_in(slot: int, width: int) -> Edge:
    """The two ends of the edge that a slot stands for. It is the inverse of `slot_of`."""
    x = slot % width
    y = slot // (2 * width)
    below = slot // width % 2
    low = y * width + x
    return low, low + (width if below else 1)


class Slots(Store):
    takes_diagonals = False

    def __init__(self, board: Board, diagonal: bool = False) -> None:
        super().__init__(board, diagonal)
        width = self.width
        # The forward scan, a row at a time: one `&` tests every cell against its neighbour.
        rows = [int.from_bytes(bytes([not c for c in row]), "little") for row in board.rows()]
        self.flags = bytearray()
        for y, row in enumerate(rows):
            self.flags.extend((row & row >> 8).to_bytes(width, "little"))
            if y + 1 < len(rows):
                self.flags.extend((row & rows[y + 1]).to_bytes(width, "little"))
        self._last_row = len(self.flags) - width

    def memory(self) -> int:
        return len(self.flags)

    def add_edge(self, low: int, high: int) -> None:
        self.flags[slot_of(low, high, self.width)] = 1

    def remove_edge(self, low: int, high: int) -> None:
        self.flags[slot_of(low, high, self.width)] = 0

    def read_neighbours(self, vertex: int) -> list[int]:
        flags = self.flags
        width = self.width
        x = vertex % self.width
        right = 2 * vertex - x
        self.reads += 4
        found = []
        if right >= width and flags[right - width]:
            found.append(vertex - width)
        if x and flags[right - 1]:
            found.append(vertex - 1)
        if flags[right]:
            found.append(vertex + 1)
        if right < self._last_row and flags[right + width]:
            found.append(vertex + width)
        return found
