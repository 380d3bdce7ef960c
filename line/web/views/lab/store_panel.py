"""The chosen store's contents beside the board. Only the rows in sight are in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.matrix import check_size
from line.graph.scan import edges_at
from line.graph.stores import STORES
from line.markup import escape
from line.web.components.board import ARROWS
from line.web.components.form import options
from line.web.platform.dom import Output, find, find_all, listen
from line.web.words import html, text

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.board import Board
    from line.figure.scene import Scene
    from line.lab.setup import Setup
    from line.lab.tables import Place, StoreTable
    from line.web.platform.dom import Js

ROW_PIXELS, ROWS_DRAWN = 20, 22
HEADING_CHARS = 10


class StorePanel:
    def __init__(self, element: Js, highlight: Callable[[list[int]], None]) -> None:
        self._highlight = highlight
        self._box, self._paper = find(".sheet", element), find(".paper", element)
        self._choice, self._note, self._entry, self._marks, self._columns = [
            Output(find(part, element))
            for part in ("#store", "#store-note", "#entry", ".marks", ".columns")
        ]
        self._sized = Output(self._paper)
        find(".lines", element).innerHTML = "<div></div>" * ROWS_DRAWN
        self._lines = [Output(line) for line in find_all(".lines div", element)]
        self._table: StoreTable | None = None
        self._built_for: tuple[str, Board] | None = None
        self._edited: int | None = None
        self._changed: list[tuple[str, Place]] = []
        self._news = ""
        self._cursor = (0, 0)
        self._top_row = 0
        listen(self._box, "scroll", self._scrolled)
        listen(self._box, "keydown", self._key_pressed)
        listen(self._box, "focus", lambda _: self._point_at_entry(self._cursor))
        for event in ("pointermove", "pointerdown"):
            listen(self._paper, event, self._pointer_moved)
        for event in ("pointerleave", "blur"):
            listen(self._box, event, lambda _: self.point_at_cell(None))

    def follow(self, setup: Setup, edited: int | None) -> None:
        """Bring the store up to date: in place if one cell changed, and otherwise afresh."""
        board = setup.layout.board
        if setup.store == "matrix":
            check_size(board)
        if setup.mode != "graph":
            self._table = self._built_for = self._edited = None
            return
        from line.lab.tables import TABLES  # Only this mode needs it.

        if self._table and edited is not None:
            self._update(self._table, edited, bool(board.cells[edited]))
        elif self._built_for != (setup.store, board):
            self._table = TABLES[setup.store](board)
            self._edited, self._changed, self._news, self._cursor = None, [], "", (0, 0)
            self._box.scrollTo(0, 0)
            self._top_row = 0
        self._built_for = setup.store, board
        self._choice.show(options([(name, text("lab." + name)) for name in STORES], ""))
        self._choice.element.value = setup.store
        self._note.show(html("lab.about_" + setup.store))
        self._draw()
        self._mark([])
        self._entry.show(self._news or html("lab.point_somewhere"))

    def mark_changed_edges(self, scene: Scene) -> None:
        """Show on the finished graph which edges the last edit took or brought."""
        vertex, board = self._edited, scene.board
        if vertex is not None and scene.fills:
            edges = edges_at(board, vertex)
            if board.cells[vertex]:
                scene.removed_edges = edges
            else:
                scene.added_edges = edges

    def point_at_cell(self, vertex: int | None) -> None:
        table = self._table
        if not table:
            return
        places = [] if vertex is None else table.places_of(vertex)
        self._highlight([] if vertex is None else [vertex])
        self._mark(places)
        self._bring_into_sight(places)
        if vertex is None or vertex == self._edited:
            self._entry.show(self._news or html("lab.point_somewhere"))
        else:
            entries = [f"{table.name(r, c)} = {table.values(r)[c]}" for r, c in places]
            self._entry.show(html("lab.entries_of", v=vertex, entries=", ".join(entries) or "–"))

    def _update(self, table: StoreTable, vertex: int, filled: bool) -> None:
        changes = table.set_cell(vertex, filled)
        self._edited = vertex
        self._changed = [("gone" if value is None else "changed", at) for at, _, value in changes]
        told = [
            f"{table.name(*place)} = {before if after is None else after}"
            for place, before, after in changes
        ]
        kind = "changed" if table.flags else "deleted" if filled else "appended"
        self._news = html(
            "lab." + (kind if told else "unchanged"), n=len(told), entries=", ".join(told)
        )
        self._bring_into_sight([place for place, _, _ in changes])

    def _chars(self, table: StoreTable) -> int:
        """How wide an entry is: its column's number must fit above it."""
        widest = table.columns - 1 if table.flags else table.store.width * table.store.height - 1
        return max(len(str(widest)) + 1, 3)

    def _draw(self) -> None:
        table = self._table
        if not table:
            return
        chars, rows = self._chars(table), table.rows()
        self._sized.mark(
            "style",
            f"--entry:{chars}ch;--top:{self._top_row};height:{(rows + 1) * ROW_PIXELS}px;"
            f"width:{HEADING_CHARS + chars * table.columns}ch",
        )
        entry = "{:>" + str(chars - 1) + "} "
        self._columns.show(
            "<span></span>" + "".join([entry.format(c) for c in range(table.columns)])
        )
        zero, one = entry.format(0), "<b>" + entry.format(1) + "</b>"
        lines = []
        for row in range(self._top_row, min(self._top_row + ROWS_DRAWN, rows)):
            values = table.values(row)
            if table.flags:
                line = bytes(values).decode().replace("\0", zero).replace("\1", one)
            else:
                line = "<b>" + "".join([entry.format(value) for value in values]) + "</b>"
            lines.append(f"<span>{escape(table.heading(row))}</span>{line}")
        for slot, line in zip(self._lines, lines + [""] * ROWS_DRAWN):
            slot.show(line)

    def _mark(self, pointed: list[Place]) -> None:
        marks = self._changed + [("pointed", p) for p in pointed]
        self._marks.show(
            "".join(
                [f'<i class="{kind}" style="--row:{r};--column:{c}"></i>' for kind, (r, c) in marks]
            )
        )

    def _bring_into_sight(self, places: list[Place]) -> None:
        if not places or not self._table:
            return
        box, table = self._box, self._table
        rows, columns = sorted([row for row, _ in places]), sorted([c for _, c in places])
        chars = self._chars(table)
        char_pixels = self._paper.offsetWidth / (HEADING_CHARS + chars * table.columns)
        across = (box.clientWidth / char_pixels - HEADING_CHARS) / chars
        left = (columns[len(columns) // 2] + 0.5 - across / 2) * chars * char_pixels
        box.scrollTo(left, (rows[len(rows) // 2] + 1) * ROW_PIXELS - box.clientHeight / 2)

    def _scrolled(self, _: Js) -> None:
        top_row = int(self._box.scrollTop) // ROW_PIXELS
        if top_row != self._top_row:
            self._top_row = max(top_row, 0)
            self._draw()

    def _pointer_moved(self, event: Js) -> None:
        if self._table:
            box, chars = self._paper.getBoundingClientRect(), self._chars(self._table)
            across = (
                (event.clientX - box.left)
                / box.width
                * (HEADING_CHARS + chars * self._table.columns)
            )
            row = int(event.clientY - box.top) // ROW_PIXELS - 1
            self._point_at_entry((row, int((across - HEADING_CHARS) // chars)))

    def _key_pressed(self, event: Js) -> None:
        if event.key in ARROWS:
            event.preventDefault()
            dx, dy = ARROWS[event.key]
            self._point_at_entry((self._cursor[0] + dy, self._cursor[1] + dx))
            self._bring_into_sight([self._cursor])

    def _point_at_entry(self, place: Place) -> None:
        table, (row, column) = self._table, place
        if not (table and 0 <= row < table.rows() and 0 <= column < len(table.values(row))):
            return
        self._cursor = place
        vertices, value = table.vertices_at(row, column), table.values(row)[column]
        self._highlight(vertices)
        self._mark([place])
        holds = "yes" if value or not table.flags else "no"
        key = ("lab.entry_unused", "lab.entry_cell_" + holds, "lab.entry_edge_" + holds)[
            len(vertices)
        ]
        ends = vertices + [0, 0]
        self._entry.show(html(key, name=table.name(row, column), value=value, a=ends[0], b=ends[1]))
