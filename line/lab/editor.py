"""Turns taps and drags on the lab's board into edits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.board.contents import EMPTY, WALL
from line.links.layout import Layout

if TYPE_CHECKING:
    from line.lab.setup import Setup

CONTENTS = {"wall": WALL, "ball": 4}
PAINTS = ("wall", "ball", "cost")


class Editor:
    """The tools that edit a board.

    `apply` gets the new layout, and whether it begins a stroke.
    `tool` is a paint, or "start" or "goal" while one of those is waiting to be put down.
    `ends` are those of the two that are drawn, and so can be picked up.
    """

    def __init__(self, setup: Callable[[], Setup], apply: Callable[[Layout, bool], None]) -> None:
        self._tool = self._paint = "wall"
        self.cost = 5
        self.ends: tuple[str, ...] = ("start", "goal")
        self._setup = setup
        self._apply = apply
        self._stroke: str | int = EMPTY
        self._stroke_is_new = True

    @property
    def tool(self) -> str:
        return self._tool if self._shows_ends() else self._paint

    @property
    def held(self) -> int | None:
        """The cell of the start or the goal, while that is waiting to be put down."""
        if self.tool in PAINTS:
            return None
        layout = self._setup().board_layout
        return layout.start if self.tool == "start" else layout.goal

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
        self._put(vertex, paint, self._value_for(vertex, paint))

    def drag(self, left: int, reached: int, first: bool) -> None:
        if first:
            self._stroke_is_new = True
            held = self.tool if self.tool not in PAINTS else self._end_at(left)
            self._stroke = held or self._value_for(left, self._paint)
            self.use(self._paint)
        if isinstance(self._stroke, str):
            self._move(self._stroke, reached)
        else:
            for vertex in (left, reached):
                if self._paint == "cost" or not self._end_at(vertex):
                    self._put(vertex, self._paint, self._stroke)

    def place(self, end: str, vertex: int) -> None:
        if self._shows_ends():
            self._stroke_is_new = True
            self._move(end, vertex)

    def _shows_ends(self) -> bool:
        return self._setup().mode != "graph"

    def _end_at(self, vertex: int) -> str | None:
        setup = self._setup()
        if self._shows_ends() and "start" in self.ends and vertex == setup.board_layout.start:
            return "start"
        shows_goal = any(method.kind.goal != "none" for method in setup.methods_on_show)
        shows_goal = shows_goal and "goal" in self.ends
        return "goal" if shows_goal and vertex == setup.board_layout.goal else None

    def _value_for(self, vertex: int, paint: str) -> int:
        """What painting puts in a cell. Painting a cell that is already painted clears it."""
        board = self._setup().board_layout.board
        if paint == "cost":
            return 1 if board.costs and board.costs[vertex] == self.cost else self.cost
        return EMPTY if board.cells[vertex] else CONTENTS[paint]

    def _move(self, end: str, vertex: int) -> None:
        old = self._setup().board_layout
        start, goal = (vertex, old.goal) if end == "start" else (old.start, vertex)
        self._commit(Layout(old.board, start, goal))

    def _put(self, vertex: int, paint: str, value: int) -> None:
        old = self._setup().board_layout
        board = old.board
        if paint == "cost":
            costs = bytearray(board.costs or b"\1" * len(board.cells))
            if costs[vertex] != value and not board.cells[vertex]:
                costs[vertex] = value
                self._commit(old.with_board(board.with_costs(bytes(costs))))
        elif bool(board.cells[vertex]) != bool(value):
            self._commit(old.with_board(board.with_content([vertex], value)))

    def _commit(self, layout: Layout) -> None:
        new = self._stroke_is_new
        self._stroke_is_new = False
        self._apply(layout, new)
