"""Turns taps and drags on the lab's board into edits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.contents import EMPTY, WALL
from line.lab.setup import Layout

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.lab.setup import Setup

PAINTS = {"wall": WALL, "ball": 4}


class Editor:
    """`apply` gets the new layout, whether it begins a stroke, and the cell that changed.

    `tool` is a paint, or "start" or "goal" while one of those is waiting to be put down.
    """

    def __init__(
        self, setup: Callable[[], Setup], apply: Callable[[Layout, bool, int | None], None]
    ) -> None:
        self._tool = self._paint = "wall"
        self._setup = setup
        self._apply = apply
        self._stroke: str | int = EMPTY
        self._stroke_is_new = True

    @property
    def tool(self) -> str:
        return self._tool if self._shows_ends() else self._paint

    def use(self, tool: str) -> None:
        self._tool = tool
        if tool in PAINTS:
            self._paint = tool

    def tap(self, vertex: int) -> None:
        """A tap on the start or the goal picks it up, and the next puts it down."""
        end = self._end_at(vertex)
        if self.tool not in PAINTS:
            self.place(self.tool, vertex)
            self.use(self._paint)
        elif end:
            self.use(end)
        else:
            self.toggle(vertex, self._paint)

    def toggle(self, vertex: int, paint: str) -> None:
        self._stroke_is_new = True
        self._put(vertex, self._content_for(vertex, paint))

    def drag(self, left: int, reached: int, first: bool) -> None:
        if first:
            self._stroke_is_new = True
            held = self.tool if self.tool not in PAINTS else self._end_at(left)
            self._stroke = held or self._content_for(left, self._paint)
            self.use(self._paint)
        if isinstance(self._stroke, str):
            self._move(self._stroke, reached)
        else:
            for vertex in (left, reached):
                if not self._end_at(vertex):
                    self._put(vertex, self._stroke)

    def place(self, end: str, vertex: int) -> None:
        if self._shows_ends():
            self._stroke_is_new = True
            self._move(end, vertex)

    def _shows_ends(self) -> bool:
        return self._setup().mode != "graph"

    def _end_at(self, vertex: int) -> str | None:
        layout = self._setup().layout
        if not self._shows_ends():
            return None
        return "start" if vertex == layout.start else "goal" if vertex == layout.goal else None

    def _content_for(self, vertex: int, paint: str) -> int:
        return EMPTY if self._setup().layout.board.cells[vertex] else PAINTS[paint]

    def _move(self, end: str, vertex: int) -> None:
        old = self._setup().layout
        start, goal = (vertex, old.goal) if end == "start" else (old.start, vertex)
        self._commit(Layout(old.board, start, goal), None)

    def _put(self, vertex: int, content: int) -> None:
        old = self._setup().layout
        if bool(old.board.cells[vertex]) != bool(content):
            self._commit(
                Layout(old.board.with_content([vertex], content), old.start, old.goal), vertex
            )

    def _commit(self, layout: Layout, edited: int | None) -> None:
        new, self._stroke_is_new = self._stroke_is_new, False
        self._apply(layout, new, edited)
