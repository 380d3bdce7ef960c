"""Each store's real contents, laid out in rows and columns and tied to the board's cells."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.bits import Bits
from line.graph.edges import EdgeList
from line.graph.matrix import Matrix
from line.graph.scan import possible_edges
from line.graph.slots import Slots, edge_in, slot_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from line.board import Board
    from line.graph.store import Edge, Store

    Place = tuple[int, int]  # A row and a column.


class StoreTable:
    """It reads its store afresh each time, so it shows changes made in place."""

    store: Store
    columns: int
    flags = True

    def __init__(self, board: Board) -> None:
        raise NotImplementedError

    def rows(self) -> int:
        return self.store.memory() // self.columns

    def heading(self, row: int) -> str:
        return str(row * self.columns)

    def values(self, row: int) -> Sequence[int]:
        raise NotImplementedError

    def name(self, row: int, column: int) -> str:
        raise NotImplementedError

    def vertices_at(self, row: int, column: int) -> list[int]:
        """The cells that an entry is about: none if the entry is never used."""
        raise NotImplementedError

    def places_of(self, vertex: int) -> list[Place]:
        """The entries that are about a cell or its edges."""
        raise NotImplementedError

    def set_cell(self, vertex: int, filled: bool) -> list[tuple[Place, int | None, int | None]]:
        """Update the store in place. Returns each entry that changed, as it was and is."""
        before = self._entries(vertex)
        (self.store.block if filled else self.store.free)(vertex)
        after = self._entries(vertex)
        changes = [(at, before.get(at), after.get(at)) for at in sorted(set(before) | set(after))]
        return [change for change in changes if change[1] != change[2]]

    def _entries(self, vertex: int) -> dict[Place, int]:
        return {(row, column): self.values(row)[column] for row, column in self.places_of(vertex)}

    def _possible_edges(self, vertex: int) -> list[Edge]:
        return possible_edges(vertex, self.store.width, self.store.height)


class MatrixTable(StoreTable):
    store: Matrix

    def __init__(self, board: Board) -> None:
        self.store = Matrix(board)
        self.columns = len(board.cells)

    def heading(self, row: int) -> str:
        return str(row)

    def values(self, row: int) -> Sequence[int]:
        return self.store.rows[row]

    def name(self, row: int, column: int) -> str:
        return f"rows[{row}][{column}]"

    def vertices_at(self, row: int, column: int) -> list[int]:
        return [row, column]

    def places_of(self, vertex: int) -> list[Place]:
        edges = self._possible_edges(vertex)
        return edges + [(high, low) for low, high in edges]


class EdgeTable(StoreTable):
    """The two lists run side by side, and wrap together every ten edges."""

    store: EdgeList
    flags = False

    def __init__(self, board: Board) -> None:
        self.store = EdgeList(board)
        self.columns = 10

    def rows(self) -> int:
        return (len(self.store.lows) + 9) // 10 * 2

    def heading(self, row: int) -> str:
        return "highs" if row % 2 else f"lows {row * 5}"

    def values(self, row: int) -> Sequence[int]:
        first = row // 2 * 10
        return (self.store.highs if row % 2 else self.store.lows)[first : first + 10]

    def name(self, row: int, column: int) -> str:
        return ("highs" if row % 2 else "lows") + f"[{row // 2 * 10 + column}]"

    def vertices_at(self, row: int, column: int) -> list[int]:
        index = row // 2 * 10 + column
        return [self.store.lows[index], self.store.highs[index]]

    def places_of(self, vertex: int) -> list[Place]:
        ends = enumerate(zip(self.store.lows, self.store.highs))
        indexes = [index for index, edge in ends if vertex in edge]
        return [(index // 10 * 2 + side, index % 10) for index in indexes for side in (0, 1)]


class SlotTable(StoreTable):
    store: Slots

    def __init__(self, board: Board) -> None:
        self.store = Slots(board)
        self.columns = board.width

    def values(self, row: int) -> Sequence[int]:
        return self.store.flags[row * self.columns : (row + 1) * self.columns]

    def name(self, row: int, column: int) -> str:
        return f"flags[{row * self.columns + column}]"

    def vertices_at(self, row: int, column: int) -> list[int]:
        unused = row % 2 == 0 and column == self.columns - 1
        return [] if unused else list(edge_in(row * self.columns + column, self.columns))

    def places_of(self, vertex: int) -> list[Place]:
        width = self.columns
        return [divmod(slot_of(a, b, width), width) for a, b in self._possible_edges(vertex)]


class BitTable(StoreTable):
    store: Bits

    def __init__(self, board: Board) -> None:
        self.store = Bits(board)
        self.columns = self.store.stride

    def values(self, row: int) -> Sequence[int]:
        bits = self.store.empty >> row * self.columns & (1 << self.columns) - 1
        return bytes([bits >> column & 1 for column in range(self.columns)])

    def name(self, row: int, column: int) -> str:
        return f"bit {row * self.columns + column}"

    def vertices_at(self, row: int, column: int) -> list[int]:
        return [row * self.store.width + column] if column < self.store.width else []

    def places_of(self, vertex: int) -> list[Place]:
        return [divmod(vertex, self.store.width)]


TABLES: dict[str, type[StoreTable]] = {
    "matrix": MatrixTable,
    "edges": EdgeTable,
    "slots": SlotTable,
    "bits": BitTable,
}
