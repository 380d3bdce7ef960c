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
    moved = board.with_move(start, goal)
    cleared = _without_runs(moved, goal)
    landed, due = land_previews(cleared, upcoming)
    return landed, due, cleared is not moved


def land_previews(board: Board, upcoming: Upcoming) -> tuple[Board, list[int]]:
    """The board once the balls with a known, free cell are down, and the colours of the rest."""
    due = []
    for colour, cell in upcoming:
        vertex = None if cell is None else board.vertex(cell)
        if vertex is None or board.cells[vertex]:
            due.append(colour)
        else:
            board = _without_runs(board.with_content((vertex,), colour), vertex)
    return board, due


def with_previews(board: Board, upcoming: Upcoming) -> Board:
    """The board with the previewed balls drawn in, and no line cleared."""
    for colour, cell in upcoming:
        if cell is not None and not board[cell]:
            board = board.with_content((board.vertex(cell),), colour)
    return board


def _without_runs(board: Board, vertex: int) -> Board:
    """The board once any lines through a vertex have gone. If there is none, it is the same one."""
    for run in runs_through(board, vertex):
        board = board.with_content(run, EMPTY)
    return board
