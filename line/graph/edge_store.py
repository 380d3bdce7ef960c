"""What the three stores that record each edge have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import adjacent
from line.graph.store import Store

if TYPE_CHECKING:
    from line.board import Board


class EdgeStore(Store):
    """Its fronts are sets of vertex numbers."""

    def __init__(self, board: Board) -> None:
        self.width = board.width
        self.height = board.height
        self.reads = 0
        self.vertices = set(board.empty_vertices())

    def join(self, low: int, high: int) -> None:
        raise NotImplementedError

    def part(self, low: int, high: int) -> None:
        raise NotImplementedError

    def follow_edges(self, front: set[int]) -> set[int]:
        """The far end of every edge that touches `front`."""
        raise NotImplementedError

    def block(self, vertex: int) -> None:
        self.vertices.remove(vertex)
        for other in self._empty_beside(vertex):
            self.part(min(vertex, other), max(vertex, other))

    def free(self, vertex: int) -> None:
        self.vertices.add(vertex)
        for other in self._empty_beside(vertex):
            self.join(min(vertex, other), max(vertex, other))

    def only(self, vertex: int) -> set[int]:
        return {vertex}

    def all_but(self, vertex: int) -> set[int]:
        others = self.vertices.copy()
        others.discard(vertex)
        return others

    def members(self, front: set[int]) -> list[int]:
        return sorted(front)

    def spread(self, front: set[int]) -> set[int]:
        # A search may start on a ball, which has no edges. It is joined to the empty cells by it.
        return self.follow_edges(front) or {
            other for start in front for other in self._empty_beside(start)
        }

    def neighbours(self, vertex: int) -> list[int]:
        return sorted(self.spread({vertex}))

    def _empty_beside(self, vertex: int) -> list[int]:
        return sorted(self.vertices & adjacent(vertex, self.width, self.height))
