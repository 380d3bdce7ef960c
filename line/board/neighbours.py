"""Which cells are next to which."""

from __future__ import annotations

from line.board import Board

# √2, rounded up to 33 binary places. Sums of it are then exact, so equal costs always tie.
DIAGONAL_STEP = 12148002000 / 2**33


def neighbours(board: Board, vertex: int, diagonal: bool = False) -> list[int]:
    """The empty cells one step from a cell, lowest first. The cell itself may hold a ball.

    A diagonal step needs both cells beside it to be empty.
    """
    cells = board.cells
    width = board.width
    above = vertex - width
    below = vertex + width
    x = vertex % width
    up = above >= 0 and not cells[above]
    down = below < len(cells) and not cells[below]
    left = x > 0 and not cells[vertex - 1]
    right = x + 1 < width and not cells[vertex + 1]
    found = []
    if up:
        found.append(above)
    if left:
        found.append(vertex - 1)
    if right:
        found.append(vertex + 1)
    if down:
        found.append(below)
    if diagonal:
        for is_open, corner in (
            (up and left, above - 1),
            (up and right, above + 1),
            (down and left, below - 1),
            (down and right, below + 1),
        ):
            if is_open and not cells[corner]:
                found.append(corner)
        found.sort()
    return found


def cells_around(board: Board, vertex: int, diagonal: bool = False) -> list[int]:
    """The cells next to a vertex, whatever they hold, lowest first."""
    width = board.width
    x = vertex % width
    size = len(board.cells)
    left = [vertex - 1] if x else []
    right = [vertex + 1] if x + 1 < width else []
    columns = left + [vertex] + right if diagonal else [vertex]
    above = [each - width for each in columns] if vertex >= width else []
    below = [each + width for each in columns] if vertex + width < size else []
    return above + left + right + below


def manhattan(board: Board, a: int, b: int) -> int:
    """The steps between two cells on an empty board with no diagonals."""
    width = board.width
    return abs(a % width - b % width) + abs(a // width - b // width)


def slot_of(low: int, high: int, width: int) -> int:
    """An edge's slot number: 2Wy + x if it is right of (x, y), and 2Wy + W + x if it is below."""
    x = low % width
    y = low // width
    return 2 * width * y + x + (width if high - low == width else 0)
