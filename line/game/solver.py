"""Finds a way to clear a line in one or two moves, or proves that there is none.

A line needs one move to fill each cell that lacks its colour, and one more to remove each ball of
another colour. That leaves few lines to look at. Sets of cells are bitboards.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterator

from line.board import Board
from line.board.bits import bit_of, every_cell, four_shifts, vertices_in
from line.board.contents import EMPTY
from line.game.rules import LINE_LENGTH
from line.game.windows import windows_of
from line.search.bit_wave import fronts_from

if TYPE_CHECKING:
    # A move: the vertex that a ball is on, and the vertex that it goes to.
    Shift = tuple[int, int]


class Target:
    """Five cells in a row for one colour to fill. That takes `need` moves if no path is blocked."""

    def __init__(self, board: Board, window: list[int], colour: int, need: int) -> None:
        self.window = window
        self.colour = colour
        self.need = need
        self.bits = sum([bit_of(vertex, board.width) for vertex in window])


class Solver:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._spread = four_shifts(board.width)

    def targets(self, moves: int) -> list[Target]:
        board = self.board
        found = []
        cells = list(board.cells)
        for window in windows_of(board.width, board.height):
            a, b, c, d, e = window
            contents = [cells[a], cells[b], cells[c], cells[d], cells[e]]
            present = set(contents)
            if len(present) > moves + 1:
                continue
            for colour in sorted(present):
                need = 2 * (LINE_LENGTH - contents.count(colour)) - contents.count(EMPTY)
                if colour and 0 < need <= moves and cells.count(colour) >= LINE_LENGTH:
                    found.append(Target(board, window, colour, need))
        return found

    def solve(self, moves: int) -> list[Shift] | None:
        """A shortest way to clear a line in at most `moves` moves (0, 1 or 2), or None."""
        return self._solve(self.targets(moves), moves)

    def is_only_blocked(self, moves: int) -> bool:
        """Whether only blocked paths prevent a line from being cleared in `moves` moves."""
        targets = self.targets(moves)
        return bool(targets) and not self._solve(targets, moves)

    def _solve(self, targets: list[Target], moves: int) -> list[Shift] | None:
        empty = self.board.empty_bits
        for target in targets:
            last = self._finish(target, self._balls_of(target.colour), empty)
            if last:
                return [self._vertices(last)]
        if moves < 2:
            return None
        for target in targets:
            both = self._in_two(target)
            if both:
                return [self._vertices(move) for move in both]
        return None

    def has_false_lead(self) -> bool:
        """Whether some ball would complete a line, but has no path to it."""
        empty = self.board.empty_bits
        for target in self.targets(1):
            own = self._balls_of(target.colour)
            if own & ~target.bits & ~self._spread(self._region(target.bits & empty, empty)):
                return True
        return False

    def reach(self, vertex: int) -> list[int]:
        """The empty cells that the ball on a vertex can go to."""
        ball = bit_of(vertex, self.board.width)
        return vertices_in(self._region(ball, self.board.empty_bits) - ball, *self.board.shape)

    def movers(self, vertex: int) -> list[int]:
        """The balls that can go to an empty cell."""
        board = self.board
        empty = self.board.empty_bits
        rim = self._spread(self._region(bit_of(vertex, board.width), empty))
        return vertices_in(rim & self._balls_of(None), *board.shape)

    def _finish(self, target: Target, own: int, empty: int) -> tuple[int, int] | None:
        gap = target.bits & ~own
        if gap & (gap - 1) or not gap & empty:
            return None
        spares = self._spread(self._region(gap, empty)) & own & ~target.bits
        return (spares & -spares, gap) if spares else None

    def _in_two(self, target: Target) -> list[tuple[int, int]] | None:
        """Two moves that complete the target, or None.

        The first move fills a gap, or else takes a ball out of the line or out of the way. So the
        only balls to try are those in the line or beside the empty region round a gap.
        """
        empty = self.board.empty_bits
        own = self._balls_of(target.colour)
        gaps = target.bits & empty
        balls = self._balls_of(None)
        for ball in _each((self._spread(self._region(gaps, empty)) | target.bits) & balls):
            left = own & ~ball
            is_own = ball & own
            goals = self._region(ball, empty) - ball
            if not self._finish(target, left, empty | ball):
                goals &= gaps if is_own else 0  # Lifting it does not open the way.
            for goal in _each(goals):
                last = self._finish(target, left | goal if is_own else left, (empty | ball) - goal)
                if last:
                    return [(ball, goal), last]
        return None

    def _region(self, start: int, empty: int) -> int:
        return sum(fronts_from(start, 0, empty & ~start, self._spread))

    def _balls_of(self, colour: int | None) -> int:
        """The bitboard of the balls of one colour, or of all balls if `colour` is None."""
        board = self.board
        if colour is None:
            return every_cell(*board.shape) - board.empty_bits
        return sum(
            [bit_of(v, board.width) for v, content in enumerate(board.cells) if content == colour]
        )

    def _vertices(self, move: tuple[int, int]) -> Shift:
        start, goal = [vertices_in(bit, *self.board.shape)[0] for bit in move]
        return start, goal


def _each(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits -= lowest
