"""Each store's real contents, laid out in rows and columns and tied to the board's cells."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence, TypeAlias

from line.board import Board
from line.board.bits import stride_of
from line.board.neighbours import neighbours, slot_of
from line.graph.bits import Bits
from line.graph.edges import EdgeList
from line.graph.lists import AdjacencyList
from line.graph.matrix import Matrix
from line.graph.scan import edges_at, possible_edges
from line.graph.slots import Slots, edge_in
from line.graph.store import Store

if TYPE_CHECKING:
    from line.graph.graph import Edge


Place: TypeAlias = "tuple[int, int]"  # A row and a column.


class StoreChange:
    """An entry that an edit changed. `place` is where it is now, or the gap that it left."""

    def __init__(self, name: str, value: int, place: Place, is_deleted: bool) -> None:
        self.name = name
        self.value = value
        self.place = place
        self.is_deleted = is_deleted


class StoreTable:
    """A store's entries as a table. It keeps no copy, so it shows changes made in place.

    `flags` says that every entry is a 0 or a 1, and keeps its place.
    """

    store: Store
    columns: int
    flags = True

    def __init__(self, board: Board, diagonal: bool = False) -> None:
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

    def places_of_edge(self, low: int, high: int) -> list[Place]:
        raise NotImplementedError

    def places_of(self, vertex: int) -> list[Place]:
        """The entries that are about a cell or its edges."""
        return self._places(possible_edges(self.store.board, vertex, self.store.diagonal))

    def gap_left(self, place: Place, deleted: list[Place]) -> Place:
        """Where a deleted entry was, now that the entries after each deletion have moved up."""
        raise NotImplementedError

    def set_cell(
        self, vertex: int, filled: bool, earlier: Sequence[StoreChange] = ()
    ) -> list[StoreChange]:
        """Fill or empty a cell of the store, in place, and return the entries that changed.

        The places of any `earlier` changes move up with the entries around them.
        """
        store = self.store
        edges = edges_at(store.board, vertex, store.diagonal)
        if filled and not self.flags:
            places = self._places(edges)
            changes = [self._change(at, self.gap_left(at, places), True) for at in places]
            for change in earlier:
                change.place = self.gap_left(change.place, places)
            store.block(vertex)
            return changes
        (store.block if filled else store.free)(vertex)
        return [self._change(at, at, False) for at in self._places(edges)]

    def _change(self, entry: Place, place: Place, is_deleted: bool) -> StoreChange:
        return StoreChange(self.name(*entry), self.values(entry[0])[entry[1]], place, is_deleted)

    def _places(self, edges: list[Edge]) -> list[Place]:
        return sorted([place for edge in edges for place in self.places_of_edge(*edge)])


class MatrixTable(StoreTable):
    store: Matrix

    def __init__(self, board: Board, diagonal: bool = False) -> None:
        self.store = Matrix(board, diagonal)
        self.columns = len(board.cells)

    def heading(self, row: int) -> str:
        return str(row)

    def values(self, row: int) -> Sequence[int]:
        return self.store.rows[row]

    def name(self, row: int, column: int) -> str:
        return f"rows[{row}][{column}]"

    def vertices_at(self, row: int, column: int) -> list[int]:
        return [row, column]

    def places_of_edge(self, low: int, high: int) -> list[Place]:
        return [(low, high), (high, low)]


class EdgeTable(StoreTable):
    """An edge list as a table: a row of `lows` above a row of `highs`, ten edges at a time."""

    store: EdgeList
    flags = False

    def __init__(self, board: Board, diagonal: bool = False) -> None:
        self.store = EdgeList(board, diagonal)
        self.columns = 10

    def rows(self) -> int:
        return (len(self.store.lows) + 9) // 10 * 2

    def heading(self, row: int) -> str:
        return "highs" if row % 2 else f"lows {row * 5}" if row else "lows"

    def values(self, row: int) -> Sequence[int]:
        first = row // 2 * 10
        return (self.store.highs if row % 2 else self.store.lows)[first : first + 10]

    def name(self, row: int, column: int) -> str:
        return ("highs" if row % 2 else "lows") + f"[{row // 2 * 10 + column}]"

    def vertices_at(self, row: int, column: int) -> list[int]:
        index = row // 2 * 10 + column
        return [self.store.lows[index], self.store.highs[index]]

    def places_of_edge(self, low: int, high: int) -> list[Place]:
        board = self.store.board
        if board.cells[low] or high not in neighbours(board, low, self.store.diagonal):
            return []
        index = self.store.index_of(low, high)
        return [(index // 10 * 2 + side, index % 10) for side in (0, 1)]

    def gap_left(self, place: Place, deleted: list[Place]) -> Place:
        row, column = place
        earlier = [at for at in deleted if at[0] % 2 == row % 2 and at < place]
        index = row // 2 * 10 + column - len(earlier)
        return index // 10 * 2 + row % 2, index % 10


class ListTable(StoreTable):
    store: AdjacencyList
    flags = False

    def __init__(self, board: Board, diagonal: bool = False) -> None:
        self.store = AdjacencyList(board, diagonal)
        self.columns = 8 if diagonal else 4

    def rows(self) -> int:
        return len(self.store.lists)

    def heading(self, row: int) -> str:
        return str(row)

    def values(self, row: int) -> Sequence[int]:
        return self.store.lists[row]

    def name(self, row: int, column: int) -> str:
        return f"lists[{row}][{column}]"

    def vertices_at(self, row: int, column: int) -> list[int]:
        return [row, self.store.lists[row][column]]

    def places_of_edge(self, low: int, high: int) -> list[Place]:
        lists = self.store.lists
        return [(a, lists[a].index(b)) for a, b in ((low, high), (high, low)) if b in lists[a]]

    def gap_left(self, place: Place, deleted: list[Place]) -> Place:
        return place[0], place[1] - len([at for at in deleted if at[0] == place[0] and at < place])


class SlotTable(StoreTable):
    store: Slots

    def __init__(self, board: Board, diagonal: bool = False) -> None:
        self.store = Slots(board, diagonal)
        self.columns = board.width

    def values(self, row: int) -> Sequence[int]:
        return self.store.flags[row * self.columns : (row + 1) * self.columns]

    def name(self, row: int, column: int) -> str:
        return f"flags[{row * self.columns + column}]"

    def vertices_at(self, row: int, column: int) -> list[int]:
        unused = row % 2 == 0 and column == self.columns - 1
        return [] if unused else list(edge_in(row * self.columns + column, self.columns))

    def places_of_edge(self, low: int, high: int) -> list[Place]:
        return [divmod(slot_of(low, high, self.columns), self.columns)]


class BitTable(StoreTable):
    store: Bits

    def __init__(self, board: Board, diagonal: bool = False) -> None:
        self.store = Bits(board, diagonal)
        self.columns = stride_of(board.width)

    def values(self, row: int) -> Sequence[int]:
        bits = self.store.board.empty_bits >> row * self.columns & (1 << self.columns) - 1
        return bytes([bits >> column & 1 for column in range(self.columns)])

    def name(self, row: int, column: int) -> str:
        return f"bit {row * self.columns + column}"

    def vertices_at(self, row: int, column: int) -> list[int]:
        return [row * self.store.width + column] if column < self.store.width else []

    def places_of(self, vertex: int) -> list[Place]:
        return [divmod(vertex, self.store.width)]

    def set_cell(
        self, vertex: int, filled: bool, earlier: Sequence[StoreChange] = ()
    ) -> list[StoreChange]:
        (self.store.block if filled else self.store.free)(vertex)
        return [self._change(at, at, False) for at in self.places_of(vertex)]


TABLES: dict[str, type[StoreTable]] = {
    "matrix": MatrixTable,
    "edges": EdgeTable,
    "lists": ListTable,
    "slots": SlotTable,
    "bits": BitTable,
}
