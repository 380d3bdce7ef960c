"""What every store of the graph can do, and the part that three of them share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import adjacent

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from line.board import Board

    Edge = tuple[int, int]
    # A group of vertices: an integer in `bits`, a set elsewhere. Both have `&` and `-=`.
    Front = Any


class Store:
    """One way to keep a board's graph. `reads` counts the entries looked at by searches."""

    width: int
    height: int
    reads: int

    def __init__(self, board: Board) -> None:
        raise NotImplementedError

    def memory(self) -> int:
        """How many entries the store holds."""
        raise NotImplementedError

    def edges(self) -> list[Edge]:
        """Every edge as (lower, higher), in order."""
        raise NotImplementedError

    def block(self, vertex: int) -> None:
        """A ball lands on an empty cell: its edges go."""
        raise NotImplementedError

    def free(self, vertex: int) -> None:
        """A ball leaves: edges to its empty neighbours come."""
        raise NotImplementedError

    def only(self, vertex: int) -> Front:
        raise NotImplementedError

    def all_but(self, vertex: int) -> Front:
        raise NotImplementedError

    def members(self, front: Front) -> list[int]:
        """The vertex numbers in `front`, lowest first."""
        raise NotImplementedError

    def spread(self, front: Front) -> Front:
        """Everything one step from `front`. Use it with `&`, to keep the vertices wanted."""
        raise NotImplementedError

    def neighbours(self, vertex: int) -> list[int]:
        """The vertices one step from a cell, lowest first. The cell may hold a ball."""
        raise NotImplementedError


class EdgeStore(Store):
    """A store that records each edge, and whose fronts are sets."""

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


def scan(board: Board) -> Iterator[Edge]:
    """Meet every edge once, by looking only right and down from each empty cell."""
    cells, width = board.cells, board.width
    for vertex in board.empty_vertices():
        right, down = vertex + 1, vertex + width
        if right % width and not cells[right]:
            yield vertex, right
        if down < len(cells) and not cells[down]:
            yield vertex, down


def most_edges(width: int, height: int) -> int:
    return 2 * width * height - width - height
