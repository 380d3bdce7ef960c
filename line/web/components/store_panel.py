"""The chosen store's contents beside the board. Only the rows in sight are in the page."""

from __future__ import annotations

from typing import Callable, Sequence

from line.graph.stores import STORES
from line.lab.setup import Setup
from line.lab.story import Frame, Story
from line.lab.stroke import Stroke
from line.lab.tables import TABLES, Place, StoreTable
from line.support.markup import escape
from line.support.messages import Message
from line.support.resources import read_resource
from line.web import words
from line.web.components.board import ARROWS
from line.web.components.controls import Controls
from line.web.components.form import options
from line.web.components.last_drawn import LastDrawn
from line.web.components.stage import Aside
from line.web.platform.dom import Js, Output, find, find_all, listen
from line.web.words import html, sentence, text

ROWS_DRAWN = 22
HEADING_CHARS = 10
_NO_NEWS: Message = "lab.point_somewhere", {}


class StorePanel(Aside):
    """A store's entries as a scrolling sheet. Highlights are in the text, so they scale with it.

    If an edit's entries lie too far apart to be seen at once, the sheet is folded: it shows only
    their rows and columns.
    """

    def __init__(self, element: Js, highlight: Callable[[list[int]], None]) -> None:
        self._highlight = highlight
        element.innerHTML = read_resource("web/components/store_panel.html")
        words.fill(element)
        self._box = find(".sheet", element)
        self._paper = find(".paper", element)
        self._choice, self._note, self._entry, self._columns = [
            Output(find(part, element)) for part in ("select", ".store-note", ".entry", ".columns")
        ]
        self._sized = Output(self._paper)
        find(".lines", element).innerHTML = "<div></div>" * ROWS_DRAWN
        self._lines = [Output(line) for line in find_all(".lines div", element)]
        self._table: StoreTable | None = None
        self._drawn = LastDrawn(has_words=False)
        self._stroke: Stroke | None = None
        # The stroke that the next set-up belongs to, if that is an edit.
        self._coming: Stroke | None = None
        self._changed: dict[Place, str] = {}
        self._pointed: list[Place] = []
        self._news = _NO_NEWS
        self._cursor = (0, 0)
        self._top_row = 0
        # The rows and the columns on show while the sheet is folded.
        self._fold: tuple[list[int], list[int]] | None = None
        self._element = Output(element)
        self._unfold = Output(find("[data-action=unfold]", element))
        self._may_fold = False
        Controls(element, {"unfold": lambda _: self._show_whole()})
        listen(self._box, "scroll", self._scrolled)
        listen(self._box, "keydown", self._key_pressed)
        listen(self._box, "focus", lambda _: self._point_at_entry(self._cursor))
        listen(self._paper, "pointermove pointerdown", self._pointer_moved)
        listen(self._box, "pointerleave blur", lambda _: self.point_at_cell(None))

    def expect_edit(self, is_new_stroke: bool) -> None:
        if self._table:
            self._coming = Stroke(self._table) if is_new_stroke else self._stroke

    def follow(self, setup: Setup) -> None:
        """Bring the store up to date: in place after a stroke, and otherwise afresh."""
        board = setup.board_layout.board
        stroke = self._coming
        self._coming = None
        self._pointed = []
        self._highlight([])
        if setup.mode != "graph":
            self._table = self._stroke = None
            self._drawn.forget()
            return
        is_stale = self._drawn.differs_from(setup.store, setup.diagonal, board)
        if self._table and stroke and stroke.go_on_to(board):
            self._show_stroke(self._table, stroke)
        elif is_stale:
            self._table = TABLES[setup.store](board, setup.diagonal)
            self._stroke = None
            self._changed = {}
            self._news = _NO_NEWS
            self._cursor = (0, 0)
            self._box.scrollTo(0, 0)
            self._top_row = 0
            self._fold = None
            self._may_fold = False
        self._choice.show_menu(
            options([(name, text("lab." + name)) for name in STORES], ""), setup.store
        )
        self._note.show(html("lab.about_" + setup.store))
        self._draw()
        self._entry.show(escape(sentence(self._news)))

    def show_frame(self, story: Story, frame: Frame) -> None:
        """Show on the finished graph which edges the last edit took or brought."""
        stroke = self._stroke
        scene = frame.scene
        if stroke and scene.fills:
            if stroke.fills:
                scene.removed_edges = stroke.edges
            else:
                scene.added_edges = stroke.edges

    def point_at_cell(self, vertex: int | None) -> None:
        table = self._table
        if not table:
            return
        self._pointed = [] if vertex is None else table.places_of(vertex)
        self._highlight([] if vertex is None else [vertex])
        if vertex is None or (self._stroke and vertex in self._stroke.cells):
            self._show_changes(table)
            self._entry.show(escape(sentence(self._news)))
        else:
            self._set_fold(None)
            self._bring_into_sight(self._pointed)
            entries = [f"{table.name(r, c)} = {table.values(r)[c]}" for r, c in self._pointed]
            self._entry.show(html("lab.entries_of", v=vertex, entries=", ".join(entries) or "–"))

    def _show_stroke(self, table: StoreTable, stroke: Stroke) -> None:
        self._stroke = stroke
        changes = stroke.changes
        self._changed = {each.place: "gone" if each.is_deleted else "changed" for each in changes}
        self._news = stroke.news() if stroke.cells else _NO_NEWS
        self._may_fold = True
        self._set_fold(None)
        self._show_changes(table)

    def _show_changes(self, table: StoreTable) -> None:
        if self._may_fold and self._changed and not self._fold:
            self._bring_into_sight(list(self._changed))
            rows, columns = [sorted({place[n] for place in self._changed}) for n in (0, 1)]
            high = (rows[-1] - rows[0] + 3) * self._row_height() > self._box.clientHeight
            wide = columns[-1] - columns[0] + 2 > self._columns_in_sight(table)
            if high or wide:
                self._set_fold((rows, columns if wide else list(range(table.columns))))
        self._draw()

    def _set_fold(self, fold: tuple[list[int], list[int]] | None) -> None:
        if fold:
            self._box.scrollTo(0, 0)
            self._top_row = 0
        self._fold = fold
        self._element.mark("data-folded", "" if fold else None)
        self._draw()

    def _show_whole(self) -> None:
        self._may_fold = False
        self._set_fold(None)
        self._bring_into_sight(list(self._changed))

    def _on_show(self, table: StoreTable) -> tuple[Sequence[int], Sequence[int]]:
        """The rows and columns to draw, with any gap that a deletion left past the last entry."""
        rows = max([table.rows()] + [row + 1 for row, _ in self._changed])
        return self._fold or (range(rows), range(table.columns))

    def _columns_in_sight(self, table: StoreTable) -> float:
        return float(
            self._box.clientWidth / self._char_pixels(table) - HEADING_CHARS
        ) / self._chars(table)

    def _char_pixels(self, table: StoreTable) -> float:
        chars = HEADING_CHARS + self._chars(table) * len(self._on_show(table)[1])
        return float(self._paper.offsetWidth or 1) / chars

    def _chars(self, table: StoreTable) -> int:
        """How wide an entry is: its column's number must fit above it."""
        widest = table.columns - 1 if table.flags else table.store.width * table.store.height - 1
        return max(len(str(widest)) + 1, 3)

    def _row_height(self) -> float:
        return float(self._columns.element.getBoundingClientRect().height or 1)

    def _draw(self) -> None:
        table = self._table
        if not table:
            return
        marks = dict(self._changed)
        marks.update({place: marks.get(place, "") + " pointed" for place in self._pointed})
        chars = self._chars(table)
        (rows, columns) = self._on_show(table)
        width = HEADING_CHARS + chars * len(columns)
        self._sized.mark("style", f"--top:{self._top_row};--count:{len(rows)};width:{width}ch")
        self._unfold.reveal(self._fold)
        entry = "{:>" + str(chars - 1) + "} "
        self._columns.show("<span></span>" + "".join([entry.format(column) for column in columns]))
        for index, slot in enumerate(self._lines, self._top_row):
            if index >= len(rows):
                slot.show("")
                continue
            row = rows[index]
            values = table.values(rows[index])
            own = {column: kind for (at, column), kind in marks.items() if at == row}
            if len(columns) < table.columns:
                values = [values[column] for column in columns if column < len(values)]
                own = {place: own[column] for place, column in enumerate(columns) if column in own}
            slot.show(
                f"<span>{escape(table.heading(row))}</span>"
                + _row_html(values, table.flags, entry, own)
            )

    def _bring_into_sight(self, places: list[Place]) -> None:
        if self._fold or not places or not self._table:
            return
        box = self._box
        table = self._table
        rows = sorted([row for row, _ in places])
        columns = sorted([c for _, c in places])
        left = (columns[0] + columns[-1] + 1 - self._columns_in_sight(table)) / 2
        top = ((rows[0] + rows[-1]) / 2 + 1) * self._row_height() - box.clientHeight / 2
        box.scrollTo(left * self._chars(table) * self._char_pixels(table), top)

    def _scrolled(self, _: Js) -> None:
        top_row = max(int(self._box.scrollTop / self._row_height()), 0)
        if top_row != self._top_row:
            self._top_row = top_row
            self._draw()

    def _pointer_moved(self, event: Js) -> None:
        if self._table:
            box = self._paper.getBoundingClientRect()
            (rows, columns) = self._on_show(self._table)
            across = (event.clientX - box.left) / self._char_pixels(self._table) - HEADING_CHARS
            row = int((event.clientY - box.top) / self._row_height()) - 1
            column = int(across // self._chars(self._table))
            if 0 <= row < len(rows) and 0 <= column < len(columns):
                self._point_at_entry((rows[row], columns[column]))

    def _key_pressed(self, event: Js) -> None:
        if event.key in ARROWS and self._table:
            event.preventDefault()
            self._show_whole()
            (dx, dy) = ARROWS[event.key]
            (row, column) = self._cursor
            row += dy
            while dy and 0 <= row < self._table.rows() and not len(self._table.values(row)):
                row += dy  # An adjacency list has rows with nothing in them.
            if 0 <= row < self._table.rows():
                self._point_at_entry((row, min(column + dx, len(self._table.values(row)) - 1)))
            self._bring_into_sight([self._cursor])

    def _point_at_entry(self, place: Place) -> None:
        table = self._table
        (row, column) = place
        if not (table and 0 <= row < table.rows() and 0 <= column < len(table.values(row))):
            return
        self._cursor = place
        self._pointed = [place]
        vertices = table.vertices_at(row, column)
        value = table.values(row)[column]
        self._highlight(vertices)
        self._draw()
        holds = "yes" if value or not table.flags else "no"
        keys = "lab.entry_unused", "lab.entry_cell_" + holds, "lab.entry_edge_" + holds
        a, b = (vertices + [0, 0])[:2]
        self._entry.show(
            html(keys[len(vertices)], name=table.name(row, column), value=value, a=a, b=b)
        )


def _row_html(values: Sequence[int], are_flags: bool, entry: str, marks: dict[int, str]) -> str:
    zero = entry.format(0)
    one = "<b>" + entry.format(1) + "</b>"

    def run(first: int, last: int | None) -> str:
        if are_flags:  # A row of the matrix may have 1,024.
            return bytes(values[first:last]).decode().replace("\0", zero).replace("\1", one)
        return "<b>" + "".join([entry.format(value) for value in values[first:last]]) + "</b>"

    parts = []
    done = 0
    for column in sorted(marks):
        marked = entry.format(values[column] if column < len(values) else "")
        parts.append(f'{run(done, column)}<i class="{marks[column]}">{marked}</i>')
        done = column + 1
    return "".join(parts) + run(done, None)
