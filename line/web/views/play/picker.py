"""Picks a ball and then its goal, on a board that is not the player's game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.play.selection import Selection
from line.web import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.web.views.play.view import PlayView


class Picker:
    """`on_move` is called only for a move that has a path."""

    def __init__(self, view: PlayView, on_move: Callable[[int, int], object]) -> None:
        self._view = view
        self._on_move = on_move
        self.selection = Selection()

    def select(self, selection: Selection) -> None:
        self.selection = selection
        self._view.renderer.pick(selection.ball, selection.goal, selection.lit)

    def tap(self, vertex: int) -> None:
        view, ball = self._view, self.selection.ball
        board = view.renderer.board
        if board.cells[vertex]:
            self.select(self.selection.after_tap_on(vertex))
            view.react("pick")
        elif ball is None:
            view.status.show(words.html("play.pick_first"))
        elif view.renderer.outline(ball, vertex):
            self.select(Selection())
            self._on_move(ball, vertex)
        else:
            view.refuse(ball, vertex)

    def point(self, vertex: int | None) -> None:
        self._view.renderer.point(self.selection, vertex)
