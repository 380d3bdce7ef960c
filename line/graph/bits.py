"""The board itself as one integer, in which cell (x, y) is bit y(W + 1) + x.

The spare column is always 0, so a shift by one never carries a row's end into the next row.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import adjacent
from line.graph.store import Store

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.board import Board
    from line.graph.store import Edge


def four_shifts(stride: int) -> Callable[[int], int]:
    """Moves a whole front one step right, left, down and up.

    That is `f << 1 | f >> 1 | f << stride | f >> stride`. Right and down differ by the same
    shift as up and left do, so making that pair first saves two operations.
    """
    diagonal = stride - 1

    def spread(front: int) -> int:
        pair = front | front << diagonal
        return pair << 1 | pair >> stride

    return spread


class Bits(Store):
    def __init__(self, board: Board) -> None:
        self.width = board.width
        self.height = board.height
        self.empty = board.empty_bits
        self.stride = board.width + 1
        self.size = self.stride * board.height
        self.reads = 0
        self._shift = four_shifts(self.stride)

    def memory(self) -> int:
        return self.size

    def edges(self) -> list[Edge]:
        empty = self.empty
        across = [(low, low + 1) for low in self.members(empty & empty >> 1)]
        down = [(low, low + self.width) for low in self.members(empty & empty >> self.stride)]
        return sorted(across + down)

    def block(self, vertex: int) -> None:
        self.empty = self.all_but(vertex)

    def free(self, vertex: int) -> None:
        self.empty |= self.only(vertex)

    def only(self, vertex: int) -> int:
        return 1 << (vertex + vertex // self.width)

    def all_but(self, vertex: int) -> int:
        return self.empty & ~(1 << (vertex + vertex // self.width))

    def members(self, front: int) -> list[int]:
        vertices = []
        length = self.size // 8 + 1
        rest = front.to_bytes(length, "little").lstrip(b"\0")
        while rest:
            byte, bit = rest[0], 8 * (length - len(rest))
            while byte:
                if byte & 1:
                    vertices.append(bit - bit // self.stride)
                byte >>= 1
                bit += 1
            rest = rest[1:].lstrip(b"\0")
        return vertices

    def spread(self, front: int) -> int:
        self.reads += self.size
        return self._shift(front)

    def neighbours(self, vertex: int) -> list[int]:
        around = adjacent(vertex, self.width, self.height)
        self.reads += len(around)
        return sorted([other for other in around if self.empty & self.only(other)])
