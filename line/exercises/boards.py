"""The boards that exercises are set on: random ones, and a teacher's own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.board.bits import bit_of
from line.board.contents import EMPTY, WALL
from line.board.neighbours import manhattan
from line.game.generator import Generator
from line.graph.scan import scan
from line.support.caching import cache
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.links.layout import Layout


def random_board(
    generator: Generator, shape: tuple[int, int], filled: int, balls: bool
) -> tuple[Board, list[int]]:
    """A random board and its empty vertices. `filled` cells have balls, or else walls."""
    blank, vertices, bits = _blank(shape)
    cells = bytearray(blank.cells)
    free = vertices[:]
    empty_bits = blank.empty_bits
    for count in range(len(free), len(free) - filled, -1):
        vertex = free.pop(generator.below(count))
        cells[vertex] = 1 + vertex % 7 if balls else WALL
        empty_bits -= bits[vertex]
    return Board(blank.width, blank.height, bytes(cells), empty_bits), free


@cache
def _blank(shape: tuple[int, int]) -> tuple[Board, list[int], list[int]]:
    """An empty board, with its vertices and the bit of each."""
    board = Board(*shape)
    vertices = board.empty_vertices()
    return board, vertices, [bit_of(vertex, board.width) for vertex in vertices]


def random_maze(generator: Generator, side: int, walls: int, apart: int) -> tuple[Board, int, int]:
    """A square board with walls, and a start and a goal at least `apart` by Manhattan distance."""
    while True:
        board, empty = random_board(generator, (side, side), walls, False)
        ends = far_apart(generator, board, empty, apart)
        if ends:
            return board, ends[0], ends[1]


def with_walls(given: Layout) -> tuple[Board, int, int]:
    """A teacher's board, start and goal, with its balls turned into walls and its costs dropped."""
    require(given.start != given.goal)
    cells = bytes([WALL if content else EMPTY for content in given.board.cells])
    board = Board(given.board.width, given.board.height, cells)
    return board.with_content([given.start, given.goal], EMPTY), given.start, given.goal


def with_balls(given: Layout) -> Board:
    """A teacher's board with its walls turned into balls. Raises `InputError` if it has no edge."""
    cells = [1 + v % 7 if each == WALL else each for v, each in enumerate(given.board.cells)]
    board = Board(given.board.width, given.board.height, bytes(cells))
    require(list(scan(board)))
    return board


def board_with_edges(
    generator: Generator, given: Layout | None, shape: tuple[int, int], balls: int, least: int
) -> tuple[Board, list[tuple[int, int]]]:
    """A board with balls, and its edges. Unless it is a teacher's, it has `least` edges or more."""
    while True:
        board = with_balls(given) if given else random_board(generator, shape, balls, True)[0]
        edges = list(scan(board))
        if given or len(edges) >= least:
            return board, edges


def require(is_met: object) -> None:
    if not is_met:
        raise InputError("practice.nothing_to_ask")


def far_apart(
    generator: Generator, board: Board, empty: list[int], least: int
) -> tuple[int, int] | None:
    """Two random `empty` cells at least `least` apart, or None if a few tries find none."""
    for _ in range(4):
        start = generator.pick(empty)
        goal = generator.pick(empty)
        if manhattan(board, start, goal) >= least:
            return start, goal
    return None


def names(board: Board, vertices: list[int]) -> str:
    return ", ".join([board.name(vertex) for vertex in vertices])
