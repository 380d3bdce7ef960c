"""What one stroke on a board changes in a store. A stroke is a tap, a drag or an Undo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.scan import edges_at

if TYPE_CHECKING:
    from line.board import Board
    from line.graph.graph import Edge
    from line.lab.tables import StoreChange, StoreTable
    from line.support.messages import Message

# A larger edit, such as a new maze, is shown as a new store.
_MOST_CELLS = 100
_MOST_LISTED = 48


class Stroke:
    """Some cells that were all filled or all emptied, with the edges and entries that changed."""

    def __init__(self, table: StoreTable) -> None:
        self._table = table
        self.fills = False
        self.cells: list[int] = []
        self.edges: list[Edge] = []
        self.changes: list[StoreChange] = []

    def go_on_to(self, board: Board) -> bool:
        """Edit the table's store until it holds `board`, if one stroke can. Returns whether."""
        store = self._table.store
        if board.shape != store.board.shape:
            return False
        before = store.board.cells
        cells = [n for n, cell in enumerate(board.cells) if bool(cell) != bool(before[n])]
        ways = {bool(board.cells[vertex]) for vertex in self.cells + cells}
        if len(ways) > 1 or len(cells) > _MOST_CELLS:
            return False
        for vertex in cells:
            self.fills = bool(board.cells[vertex])
            self.cells.append(vertex)
            self.edges += edges_at(store.board, vertex, store.diagonal)
            self.changes += self._table.set_cell(vertex, self.fills, self.changes)
        return True

    def news(self) -> Message:
        if not self.changes:
            return "lab.unchanged", {}
        kind = "changed" if self._table.flags else "deleted" if self.fills else "appended"
        entries = [f"{each.name} = {each.value}" for each in self.changes[:_MOST_LISTED]]
        if len(self.changes) > _MOST_LISTED:
            entries.append("…")
        return "lab." + kind, {"n": len(self.changes), "entries": ", ".join(entries)}
