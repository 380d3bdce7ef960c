"""A game at one moment."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board, Cell

if TYPE_CHECKING:
    from line.game.rules import Rules

    # A ball that will land next: its colour, and its vertex if that has been chosen.
    Waiting = tuple[int, int | None]


class Position:
    """The state of a game between moves. It is immutable, so undo just returns to an older one."""

    __slots__ = ("board", "generator_state", "longest_line", "score", "waiting")

    def __init__(
        self,
        board: Board,
        waiting: tuple[Waiting, ...],
        generator_state: int,
        score: int = 0,
        longest_line: int = 0,
    ) -> None:
        self.board = board
        self.waiting = waiting
        self.generator_state = generator_state
        self.score = score
        self.longest_line = longest_line

    @property
    def over(self) -> bool:
        return not self.board.empty_bits

    def upcoming(self, rules: Rules) -> list[tuple[int, Cell | None]]:
        """The waiting balls, as far as `rules` let the player see them."""
        if rules.preview == "none":
            return []
        hidden = rules.preview != "cells"
        return [
            (colour, None if hidden or vertex is None else self.board.cell(vertex))
            for colour, vertex in self.waiting
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._values() == other._values()

    def _values(self) -> tuple[object, ...]:
        return self.board, self.waiting, self.generator_state, self.score, self.longest_line
