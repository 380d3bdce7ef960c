"""What a player can foresee of a turn, knowing the preview but not the generator."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.board import Board, Cell
from line.board.contents import EMPTY
from line.game.lines import runs_through

if TYPE_CHECKING:
    Upcoming = Sequence[tuple[int, Cell | None]]


class Imagined:
    """The `board` after a move, with the previewed balls landed and the colours still `due`.

    After a clear, the previewed balls wait one more move, but they are as good as there.
    `own_clear` counts the balls in the move's lines, and `new_clears` those in each new ball's.
    """

    def __init__(self, before: Board, upcoming: Upcoming, start: int, goal: int) -> None:
        moved, self.own_clear = _without_runs(before.with_move(start, goal), goal)
        self.board, self.due, self.new_clears = land_previews(moved, upcoming)
        self.moves_again = self.own_clear > 0


def land_previews(board: Board, upcoming: Upcoming) -> tuple[Board, list[int], list[int]]:
    """The board once the balls with a known, free cell are down.

    With it come the colours of the other new balls, and the size of each clear that was made.
    """
    due = []
    clears = []
    for colour, cell in upcoming:
        vertex = None if cell is None else board.vertex(cell)
        if vertex is None or board.cells[vertex]:
            due.append(colour)
        else:
            board, balls = _without_runs(board.with_content((vertex,), colour), vertex)
            if balls:
                clears.append(balls)
    return board, due, clears


def with_previews(board: Board, upcoming: Upcoming) -> Board:
    """The board with the previewed balls drawn in, and no line cleared."""
    for colour, cell in upcoming:
        if cell is not None and not board[cell]:
            board = board.with_content((board.vertex(cell),), colour)
    return board


def _without_runs(board: Board, vertex: int) -> tuple[Board, int]:
    """The board once any lines through a vertex have gone, and the sum of their lengths."""
    balls = 0
    for run in runs_through(board, vertex):
        board = board.with_content(run, EMPTY)
        balls += len(run)
    return board, balls
