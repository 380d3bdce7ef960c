"""Changes to a whole board. Each makes a new layout, and keeps the start and the goal open."""

from __future__ import annotations

from line.board import Board
from line.board.contents import EMPTY, WALL
from line.game.generator import Generator
from line.lab.setup import MAX_SIDE
from line.links.layout import Layout


def resized(layout: Layout, width: int, height: int) -> Layout:
    """The layout at a new size, keeping what fits from the top left."""
    old = layout.board

    def fitted(values: bytes, filler: bytes) -> bytes:
        rows = [values[y * old.width : (y + 1) * old.width] for y in range(height)]
        return b"".join([(row + filler * width)[:width] for row in rows])

    board = Board(width, height, fitted(old.cells, b"\0"))
    return with_ends_of(layout, board.with_costs(old.costs and fitted(old.costs, b"\1")))


def with_ends_of(
    old: Layout, board: Board, start: int | None = None, goal: int | None = None
) -> Layout:
    """A layout of `board`.

    An end that is not given stays as in `old`, or else moves to the nearest open cell.
    """

    def nearest(vertex: int, taken: int | None, may_be_ball: bool) -> int:
        x, y = old.board.cell(vertex)
        if x < board.width and y < board.height:
            content = board[x, y]
            there = board.vertex((x, y))
            is_same = content == old.board.cells[vertex]
            if is_same or not content or (may_be_ball and content != WALL):
                return there
        places = [(v, board.cell(v)) for v in board.empty_vertices() if v != taken]
        return min([(abs(x - a) + abs(y - b), v) for v, (a, b) in places] or [(0, taken or 0)])[1]

    start = nearest(old.start, goal, True) if start is None else start
    return Layout(board, start, nearest(old.goal, start, False) if goal is None else goal)


def retyped(layout: Layout, text: str, digits: str) -> Layout:
    """The layout written in `text`. At the same size, unmarked ends stay where they were."""
    if text.strip() == layout.board.to_text(digits):
        return layout
    board, start, goal = Board.with_ends_from_text(text, MAX_SIDE, digits)
    if board.shape != layout.board.shape:
        return Layout(board, start, goal)
    return with_ends_of(layout, board, start, goal)


def blank(width: int, height: int) -> Layout:
    """An empty board, with the start and the goal in opposite corners."""
    return Layout(Board(width, height), 0, width * height - 1)


def scattered(layout: Layout, percent: int, generator: Generator) -> Layout:
    """A layout with random walls: each cell is one with a chance of `percent` in 100."""
    cells = bytearray(len(layout.board.cells))
    # One draw serves three cells, because drawing is slow on MicroPython.
    chances = 0
    for vertex in range(len(cells)):
        chances = chances // 100 if vertex % 3 else generator.below(100**3)
        cells[vertex] = WALL if chances % 100 < percent else EMPTY
    return _filled(layout, cells)


def maze(layout: Layout, generator: Generator) -> Layout:
    """A maze: rooms at even coordinates, joined into a tree by a random depth-first walk."""
    width, height = layout.board.shape
    cells = bytearray([WALL] * (width * height))
    cells[0] = EMPTY
    trail = [0]
    while trail:
        room = trail[-1]
        x = room % width
        y = room // width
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
