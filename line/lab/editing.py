"""Changes to a whole board. Each makes a new layout, and keeps the start and the goal open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.contents import EMPTY, WALL
from line.lab.setup import Layout

if TYPE_CHECKING:
    from line.game.generator import Generator


def resized(layout: Layout, width: int, height: int) -> Layout:
    """Keep what fits, from the top left."""
    old = layout.board
    rows = [(row + bytes(width))[:width] for row in old.rows()[:height]]
    board = Board(width, height, b"".join(rows) + bytes(width * (height - len(rows))))
    ends = [old.cell(layout.start), old.cell(layout.goal)]
    start, goal = [board.vertex((min(x, width - 1), min(y, height - 1))) for x, y in ends]
    return Layout(board, start, goal)


def scattered(layout: Layout, percent: int, generator: Generator) -> Layout:
    """Each cell is a wall with this chance."""
    cells = bytearray(len(layout.board.cells))
    # One draw serves three cells, because drawing is slow on MicroPython.
    chances = 0
    for vertex in range(len(cells)):
        chances = chances // 100 if vertex % 3 else generator.below(100**3)
        cells[vertex] = WALL if chances % 100 < percent else EMPTY
    return _filled(layout, cells)


def maze(layout: Layout, generator: Generator) -> Layout:
    """Rooms at even coordinates, joined into a tree by a random depth-first walk."""
    width, height = layout.board.shape
    cells = bytearray([WALL] * (width * height))
    cells[0] = EMPTY
    trail = [0]
    while trail:
        room = trail[-1]
        x, y = room % width, room // width
        ways = ((-1, x > 1), (1, x < width - 2), (-width, y > 1), (width, y < height - 2))
        doors = [step for step, inside in ways if inside and cells[room + 2 * step]]
        if doors:
            step = generator.pick(doors) if len(doors) > 1 else doors[0]
            cells[room + step] = cells[room + 2 * step] = EMPTY
            trail.append(room + 2 * step)
        else:
            trail.pop()
    for end in (layout.start, layout.goal):
        cells[end - end % width % 2] = EMPTY  # A way from an end to the room nearest it.
    return _filled(layout, cells)


def _filled(layout: Layout, cells: bytearray) -> Layout:
    cells[layout.start] = cells[layout.goal] = EMPTY
    board = Board(layout.board.width, layout.board.height, bytes(cells))
    return Layout(board, layout.start, layout.goal)
