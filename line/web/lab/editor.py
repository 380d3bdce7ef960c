"""Turns taps and drags on the lab's board into edits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.contents import EMPTY, WALL
from line.lab.setup import Layout
from line.web import actions
from line.web.dom import press

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.web.dom import Js

PAINTS = {"wall": WALL, "ball": 4}


class Editor:
    """`apply` gets the new layout, whether it begins a stroke, and the cell that changed."""

    def __init__(
        self,
        element: Js,
        layout: Callable[[], Layout],
        apply: Callable[[Layout, bool, int | None], None],
    ) -> None:
        self._element = element
        self._layout = layout
        self._apply = apply
        self._paint = "wall"
        self._stroke: str | int = EMPTY
        self._stroke_is_new = True
        self._use("wall")
        actions.register("lab", tool=self._choose)

    def tap(self, vertex: int) -> None:
        """A tap on the start or the goal picks it up, and the next puts it down."""
        self._begin_drawing()
        end = self._end_at(vertex)
        if self._tool not in PAINTS:
            self.place(self._tool, vertex)
            self._use(self._paint)
        elif end:
            self._use(end)
        else:
            self.toggle(vertex, self._paint)

    def toggle(self, vertex: int, paint: str) -> None:
        self._stroke_is_new = True
        self._put(vertex, self._content_for(vertex, paint))

    def drag(self, left: int, reached: int, first: bool) -> None:
        if first:
            self._stroke_is_new = True
            held = self._tool if self._tool not in PAINTS else self._end_at(left)
            self._stroke = held or self._content_for(left, self._paint)
            self._use(self._paint)
        if isinstance(self._stroke, str):
            self._move(self._stroke, reached)
        else:
            for vertex in (left, reached):
                if not self._end_at(vertex):
                    self._put(vertex, self._stroke)

    def place(self, end: str, vertex: int) -> None:
        self._stroke_is_new = True
        self._move(end, vertex)

    def _choose(self, tool: str) -> None:
        self._begin_drawing()
        self._use(tool)

    def _begin_drawing(self) -> None:
        """From now on a swipe over the board draws, where it used to scroll the page."""
        self._element.setAttribute("data-drawing", "")

    def _use(self, tool: str) -> None:
        self._tool = tool
        if tool in PAINTS:
            self._paint = tool
        press(self._element, "lab.tool", tool)

    def _end_at(self, vertex: int) -> str | None:
        layout = self._layout()
        if self._element.getAttribute("data-mode") == "graph":
            return None  # They are not drawn there.
        return "start" if vertex == layout.start else "goal" if vertex == layout.goal else None

    def _content_for(self, vertex: int, paint: str) -> int:
        return EMPTY if self._layout().board.cells[vertex] else PAINTS[paint]

    def _move(self, end: str, vertex: int) -> None:
        old = self._layout()
        start, goal = (vertex, old.goal) if end == "start" else (old.start, vertex)
        self._commit(Layout(old.board, start, goal), None)

    def _put(self, vertex: int, content: int) -> None:
        old = self._layout()
        if bool(old.board.cells[vertex]) != bool(content):
            self._commit(
                Layout(old.board.with_content([vertex], content), old.start, old.goal), vertex
            )

    def _commit(self, layout: Layout, edited: int | None) -> None:
        new, self._stroke_is_new = self._stroke_is_new, False
        self._apply(layout, new, edited)
