"""What every store of the graph can do."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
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
