"""Lines in the making. An open line is a window that holds one colour and otherwise empty cells."""

from __future__ import annotations

from line.board import Board
from line.board.contents import EMPTY
from line.game.lines import AXES
from line.game.rules import LINE_LENGTH


def open_lines(board: Board, vertex: int, colour: int) -> list[tuple[int, list[int]]]:
    """The colour's open lines through a vertex: how many balls each holds, and its cells."""
    (x, y) = board.cell(vertex)
    (width, height) = board.shape
    found = []
    for dx, dy in AXES:
        steps = [(x + i * dx, y + i * dy) for i in range(1 - LINE_LENGTH, LINE_LENGTH)]
        line = [b * width + a for a, b in steps if 0 <= a < width and 0 <= b < height]
        for first in range(len(line) - LINE_LENGTH + 1):
            window = line[first : first + LINE_LENGTH]
            contents = [board.cells[each] for each in window]
            if contents.count(colour) + contents.count(EMPTY) == LINE_LENGTH:
                found.append((contents.count(colour), window))
    return found


def best_line(board: Board, vertex: int, colour: int) -> tuple[int, list[int]]:
    """The open line through a vertex that holds the most balls, or `(0, [])` if there is none."""
    return max(open_lines(board, vertex, colour), default=(0, []))
