"""A path of the fewest steps on a board of any size, by whichever wave is quickest there."""

from __future__ import annotations

from line.board import Board, Cell, checked_board
from line.graph.graph import Problem
from line.graph.grid import grid_of
from line.search import bit_wave
from line.search.bidirectional import bidirectional
from line.support.work import finish

# An integer front costs the whole board every round, so on larger boards two waves are quicker.
MAX_BITS_CELLS = 48 * 48


def shortest_path(board: Board, start: Cell, goal: Cell) -> list[Cell] | None:
    """A path with the fewest steps through a board's empty cells, or None if there is none.

    `start` and `goal` are (x, y) pairs, and the path includes both. The start may hold a ball.

    >>> shortest_path(Board.from_text("1#.\\n..."), (0, 0), (2, 0))
    [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]
    """
    if type(board) is not Board:
        checked_board(board)
    if len(board.cells) <= MAX_BITS_CELLS:
        return bit_wave.shortest_path(board, start, goal)
    problem = Problem(grid_of(board), board.vertex(start), board.vertex(goal))
    path = finish(bidirectional(problem)).path
    return [(vertex % board.width, vertex // board.width) for vertex in path] if path else None
