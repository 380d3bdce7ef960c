"""Picks a ball and then its goal, on a board that is not the player's game."""

from __future__ import annotations

from typing import Callable

from line.play.selection import Selection
from line.web import words
from line.web.views.play.table import GameTable


class Picker:
    """Turns two taps into a move. `on_move` is called only for a move that has a path."""

    def __init__(self, table: GameTable, on_move: Callable[[int, int], object]) -> None:
        self._table = table
        self._on_move = on_move
        self.selection = Selection()

    def select(self, selection: Selection) -> None:
        self.selection = selection
        self._table.renderer.pick(selection.ball, selection.goal, selection.lit)

    def tap(self, vertex: int) -> None:
        table = self._table
        ball = self.selection.ball
        board = table.renderer.board
        if board.cells[vertex]:
            self.select(self.selection.after_tap_on(vertex))
            table.react("pick")
        elif ball is None:
            table.status.show(words.html("play.pick_first"))
        elif table.renderer.path_of(ball, vertex):
            self.select(Selection())
            self._on_move(ball, vertex)
        else:
            table.refuse(ball, vertex)

    def key(self, key: str) -> bool:
        """An arrow brings the keyboard to the board, and Esc puts the ball down."""
        grid = self._table.renderer.grid
        if key.startswith("arrow"):
            grid.focus(grid.cursor)
        elif key == "escape" and self.selection.ball is not None:
            self.select(Selection())
        else:
            return False
        return True

    def point(self, vertex: int | None) -> None:
        self._table.renderer.point(self.selection, vertex)
