"""The grid of cells that every view uses. It knows no rules: it draws, and it reports input."""

from __future__ import annotations

import json
from typing import Callable, Iterable, TypeAlias

from line.board import Board
from line.board.contents import WALL
from line.support.work import Work, finish
from line.web.platform.browser import bridge, focus
from line.web.platform.dom import Js, attribute, listen
from line.web.platform.timing import Timer

# A cell, one of its attributes, and the value to set, or None to remove it.
AttributeChange: TypeAlias = "tuple[int, str, object]"

_CHANGES_AT_ONCE = 100
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_CONTENT_ATTRIBUTES = [""] + [f' data-ball="{n}"' for n in range(1, WALL)] + [' data-wall=""']


class BoardGrid:
    """A board's cells in the page. It remembers what it has drawn, and changes only what differs.

    `name` gives a cell's name for screen readers, already safe to put in HTML. `on_tap` is
    called for a click, Enter or Space. `on_point` is called when the pointer or the keyboard
    comes to a cell, and with None when the pointer leaves.
    """

    def __init__(
        self,
        element: Js,
        name: Callable[[int], str],
        on_tap: Callable[[int], None],
        on_point: Callable[[int | None], None],
    ) -> None:
        self.element = element
        self.name = name
        self.on_tap = on_tap
        self.on_point = on_point
        self.cursor = 0
        self.takes_page_keys = True
        self._divs = element.getElementsByTagName("div")
        self._naming = Timer()
        self._clear(Board(1, 1))
        listen(element, "click", self._clicked)
        listen(element, "keydown", self._key_pressed)
        listen(element, "pointerover", lambda event: self.on_point(self._vertex_at(event)))
        listen(element, "pointerleave", lambda _: self.on_point(None))

    def show(self, board: Board) -> None:
        finish(self.showing(board))

    def showing(self, board: Board) -> Work[None]:
        """Draw a board, pausing now and then. It is safe to stop part way."""
        if board.shape != (self.width, self.height) or not self._rows:
            self._clear(board)
            self.element.replaceChildren()
        changes: list[AttributeChange] = []
        for y, row in enumerate(board.rows()):
            if y == len(self._rows):
                self.element.insertAdjacentHTML("beforeend", self._row_html(y, row))
                self._rows.append(row)
            elif row != self._rows[y]:
                changes += self._update_row(y, row)
            # Write after the last row that exists so far, or sooner if many changes are waiting.
            if len(changes) > _CHANGES_AT_ONCE or y + 1 == len(self._rows):
                self._write(changes)
                changes = []
                yield None

    def forget(self) -> None:
        """Have the next board drawn from scratch, as when every cell's name has changed."""
        self._rows.clear()

    def paint(self, name: str, values: dict[int, str]) -> list[int]:
        """Give these cells, and no others, the attribute `name`. Returns those that changed."""
        before = self._painted.get(name, {})
        if values == before:
            return []
        self._painted[name] = values
        gone = [vertex for vertex in before if vertex not in values]
        changed = [vertex for vertex in values if before.get(vertex) != values[vertex]]
        self._write([(vertex, name, values.get(vertex)) for vertex in gone + changed])
        return gone + changed

    def rename(self, vertices: Iterable[int]) -> None:
        """Update these cells' names for screen readers, once the next frame is drawn."""
        self._misnamed.update(vertices)
        if self._misnamed and not self._naming.pending:
            self._naming.after_frame(self._write_names)

    def focus(self, vertex: int) -> None:
        """Move the keyboard's place. It is the grid's only stop for the Tab key."""
        if vertex < self.width * len(self._rows):
            self._move_cursor(vertex)
            self.on_point(vertex)
            self._write_names()
            focus(self._divs[self._index_of(vertex)])

    def _write_names(self) -> None:
        drawn = [vertex for vertex in self._misnamed if vertex < self.width * len(self._rows)]
        self._write([(vertex, "aria-label", self.name(vertex)) for vertex in drawn])
        self._misnamed.clear()

    def _clear(self, board: Board) -> None:
        self.width, self.height = board.shape
        self.cursor = 0
        self._rows: list[bytes] = []
        self._misnamed: set[int] = set()
        self._painted: dict[str, dict[int, str]] = {}

    def _row_html(self, y: int, row: bytes) -> str:
        left = y * self.width
        name = self.name
        cells = [
            f'<div role="gridcell" data-x="{x}" data-y="{y}" tabindex="{-1 if left + x else 0}"'
            f' aria-label="{name(left + x)}"{_CONTENT_ATTRIBUTES[content]}></div>'
            for x, content in enumerate(row)
        ]
        return '<div role="row">' + "".join(cells) + "</div>"

    def _update_row(self, y: int, row: bytes) -> list[AttributeChange]:
        """Take up a row's new contents, and return the changes that must be written for them."""
        drawn = self._rows[y]
        self._rows[y] = row
        changes: list[AttributeChange] = []
        for x, content in enumerate(row):
            if content != drawn[x]:
                vertex = y * self.width + x
                changes.append((vertex, "data-ball", content if 0 < content < WALL else None))
                changes.append((vertex, "data-wall", "" if content == WALL else None))
                self.rename((vertex,))
        return changes

    def _move_cursor(self, vertex: int) -> None:
        if vertex != self.cursor:
            self._write([(self.cursor, "tabindex", -1), (vertex, "tabindex", 0)])
            self.cursor = vertex

    def _write(self, changes: list[AttributeChange]) -> None:
        """Change cells' attributes, all in one call, since each call to the browser is slow."""
        if changes:
            indexed = [(self._index_of(vertex), name, value) for vertex, name, value in changes]
            bridge.setAttributes(self._divs, json.dumps(indexed))

    def _index_of(self, vertex: int) -> int:
        return vertex + vertex // self.width + 1  # `_divs` has the rows too, each before its cells.

    def _vertex_at(self, event: Js) -> int | None:
        target = event.target
        x = attribute(target, "data-x")
        return int(attribute(target, "data-y")) * self.width + int(x) if x else None

    def _clicked(self, event: Js) -> None:
        vertex = self._vertex_at(event)
        if vertex is not None:
            event.stopPropagation()  # No control around the board need look at it.
            self._move_cursor(vertex)
            self.on_tap(vertex)

    def _key_pressed(self, event: Js) -> None:
        vertex = self._vertex_at(event)
        key = event.key
        if vertex is None or event.altKey or event.ctrlKey or event.metaKey:
            return
        x = vertex % self.width
        y = vertex // self.width
        if key in ("Enter", " "):
            if not event.repeat:
                self._clicked(event)
        elif key in ARROWS:
            x = min(max(x + ARROWS[key][0], 0), self.width - 1)
            y = min(max(y + ARROWS[key][1], 0), self.height - 1)
            self.focus(y * self.width + x)
        elif key in ("Home", "End"):
            self.focus(y * self.width + (0 if key == "Home" else self.width - 1))
        elif key in ("PageUp", "PageDown") and self.takes_page_keys:
            self.focus(x + self.width * (0 if key == "PageUp" else self.height - 1))
        else:
            return
        event.preventDefault()
