"""What a player can foresee of a turn, knowing the preview but not the generator."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.board import Board, Cell
from line.board.contents import EMPTY
from line.game.lines import runs_through

if TYPE_CHECKING:
    Upcoming = Sequence[tuple[int, Cell | None]]


def imagine(
    board: Board, upcoming: Upcoming, start: int, goal: int
) -> tuple[Board, list[int], bool]:
    """The board after a move, the colours still due, and whether the player moves again.

    After a clear, the previewed balls wait one more move, but they are as good as there.
    """
    board, clears = _put_ball(board.with_content((start,), EMPTY), goal, board.cells[start])
    board, due = land_previews(board, upcoming)
    return board, due, clears


def land_previews(board: Board, upcoming: Upcoming) -> tuple[Board, list[int]]:
    """The board once the balls with a known, free cell are down, and the colours of the rest."""
    due = []
    for colour, cell in upcoming:
        if cell is None or board[cell]:
            due.append(colour)
        else:
            board = _put_ball(board, board.vertex(cell), colour)[0]
    return board, due


def with_previews(board: Board, upcoming: Upcoming) -> Board:
    """The board with the previewed balls drawn in, and no line cleared."""
    for colour, cell in upcoming:
        if cell is not None and not board[cell]:
            board = board.with_content((board.vertex(cell),), colour)
    return board


def _put_ball(board: Board, vertex: int, colour: int) -> tuple[Board, bool]:
    board = board.with_content((vertex,), colour)
    cleared = [other for run in runs_through(board, vertex) for other in run]
    return (board.with_content(cleared, EMPTY), True) if cleared else (board, False)
