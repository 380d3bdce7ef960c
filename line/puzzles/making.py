"""Makes a puzzle backwards: from a finished line, take moves back until the way is blocked.

Links depend on the puzzle that a seed gives. It must never change.
"""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from line.board import Board, Cell
from line.board.contents import WALL
from line.game.generator import MAX_SEED, Generator
from line.game.lines import runs_through
from line.game.solver import Solver
from line.game.windows import windows_of
from line.search.bit_wave import shortest_path
from line.support.checks import in_range
from line.support.messages import InputError
from line.support.work import Work

if TYPE_CHECKING:
    from line.game.solver import Shift

MAX_MOVES = 3
SIDE = 9
COLOURS = 7
_BALLS = (40, 43, 46)  # For 1, 2 and 3 moves. Real games are tense at about half full.
_TRIES_ON_A_BOARD = 6


class Puzzle:
    def __init__(self, board: Board, solution: list[Shift]) -> None:
        self.board = board
        self.solution: list[tuple[Cell, Cell]] = [
            (board.cell(a), board.cell(b)) for a, b in solution
        ]


class _Draft:
    """A board, and the moves from it that complete `line`."""

    def __init__(self, board: Board, line: list[int], generator: Generator) -> None:
        self.board = board
        self.solution: list[Shift] = []
        self._line = line
        self._colour = board.cells[line[0]]
        self._generator = generator

    def take_ball_out(self) -> bool:
        """Send one of the line's balls far away."""
        ball = self._generator.pick([v for v in self._line if self.board.cells[v] == self._colour])
        x, y = self.board.cell(ball)
        places = [v for v in Solver(self.board).reach(ball) if v not in self._line]
        far = [v for v in places if abs(v % SIDE - x) + abs(v // SIDE - y) >= 3]
        return bool(far) and self._take_back(ball, self._generator.pick(far))

    def fill_gap(self) -> bool:
        """Put a ball of another colour in one of the line's gaps."""
        gaps = [vertex for vertex in self._line if not self.board.cells[vertex]]
        return bool(gaps) and self._bring_stranger(self._generator.pick(gaps))

    def block_path(self) -> bool:
        """Put a ball where the next move can no longer get round it."""
        board = self.board
        ends = [board.cell(vertex) for vertex in self.solution[0]]
        between = [board.vertex(cell) for cell in (shortest_path(board, *ends) or [])[1:-1]]
        first = self._generator.below(len(between) or 1)
        for vertex in between[first:] + between[:first]:
            if not shortest_path(board.with_content([vertex], 1), *ends):
                return self._bring_stranger(vertex)
        return False

    def _bring_stranger(self, vertex: int) -> bool:
        cells = self.board.cells
        balls = [v for v in Solver(self.board).movers(vertex) if cells[v] != self._colour]
        return bool(balls) and self._take_back(self._generator.pick(balls), vertex)

    def _take_back(self, ball: int, origin: int) -> bool:
        self.board = self.board.with_move(ball, origin)
        self.solution.insert(0, (origin, ball))
        return not runs_through(self.board, origin)


def from_board(board: Board) -> Puzzle:
    """A one-move puzzle from a game's position. Raises `InputError` if no move clears a line."""
    solution = None if WALL in board.cells else Solver(board).solve(1)
    if not solution:
        raise InputError("puzzle.no_line")
    return Puzzle(board, solution)


def make_puzzle(moves: int, seed: int) -> Work[Puzzle]:
    in_range("moves", moves, 1, MAX_MOVES)
    name = f"line-puzzle-{moves}-{in_range('seed', seed, 0, MAX_SEED)}"
    generator = Generator(crc32(name.encode()))
    while True:
        board, line = _with_a_line(generator, _BALLS[moves - 1])
        whole = [w for w in windows_of(SIDE, SIDE) if _is_whole(board, w)]
        for _ in range(_TRIES_ON_A_BOARD if whole == [line] else 0):
            yield None
            draft = _Draft(board, line, generator)
            if _take_moves_back(draft, moves, generator):
                return Puzzle(draft.board, draft.solution)


def _is_whole(board: Board, window: list[int]) -> bool:
    first = board.cells[window[0]]
    return (
        bool(first)
        and first == board.cells[window[4]]
        and all(board.cells[v] == first for v in window)
    )


def _take_moves_back(draft: _Draft, moves: int, generator: Generator) -> bool:
    """Take back `moves` moves on the draft, and say whether that made a sound puzzle.

    A puzzle of three moves is a sound one of two, with one more move taken back.
    """
    if not (draft.take_ball_out() and (moves == 1 or draft.block_path())):
        return False
    is_sound = _is_sound(draft.board, min(moves, 2))
    if moves < MAX_MOVES or not is_sound:
        return is_sound
    board = draft.board
    solution = list(draft.solution)
    ways = [draft.take_ball_out, draft.fill_gap, draft.block_path]
    first = generator.below(len(ways))
    for way in ways[first:] + ways[:first]:
        if way() and _is_sound(draft.board, moves):
            return True
        draft.board = board
        draft.solution = list(solution)
    return False


def _is_sound(board: Board, moves: int) -> bool:
    """Whether the puzzle is about blocked paths.

    Fewer moves must fail, though they would do if balls could jump. A one-move puzzle must have a
    false lead: a ball that would complete a line but has no path.
    """
    solver = Solver(board)
    return solver.has_false_lead() if moves == 1 else solver.is_only_blocked(moves - 1)


def _with_a_line(generator: Generator, balls: int) -> tuple[Board, list[int]]:
    """A random board with a complete line among short rows and single balls, and that line."""
    windows = windows_of(SIDE, SIDE)
    cells = bytearray(SIDE * SIDE)
    line = windows[generator.below(len(windows))]
    placed = 0
    own = 1 + generator.below(COLOURS)
    while placed < balls:
        # One random number gives window, shape and colour, as the generator is slow on MicroPython.
        draw, colour = divmod(generator.below(len(windows) * 40 * COLOURS), COLOURS)
        window = windows[draw // 40]
        shape = draw % 40
        length = 3 if shape < 3 else 2 if shape < 10 else 1
        row, colour = (window[shape % 5 :][:length], 1 + colour) if placed else (line, own)
        for vertex in row:
            if not cells[vertex]:
                cells[vertex] = colour
                placed = placed + 1
    return Board(SIDE, SIDE, bytes(cells)), line
