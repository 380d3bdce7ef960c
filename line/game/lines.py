"""Finding runs of one colour."""

from __future__ import annotations

from line.board import Board
from line.game.rules import LINE_LENGTH

AXES = ((1, 0), (0, 1), (1, 1), (1, -1))


def runs_through(board: Board, vertex: int, shortest: int = LINE_LENGTH) -> list[list[int]]:
    """The runs of one colour through `vertex` that have at least `shortest` balls.

    There is at most one run on each axis, and each begins with `vertex`.
    """
    cells, width, height = board.cells, board.width, board.height
    colour, column, row = cells[vertex], vertex % width, vertex // width
    runs = []
    for dx, dy in AXES:
        run = [vertex]
        for way in (1, -1):
            x, y = column + way * dx, row + way * dy
            while 0 <= x < width and 0 <= y < height and cells[y * width + x] == colour:
                run.append(y * width + x)
                x += way * dx
                y += way * dy
        if len(run) >= shortest:
            runs.append(run)
    return runs
