"""A player's moves on a puzzle. Any way of clearing a line in time solves it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.board.contents import EMPTY
from line.game.events import Cleared, Event, Moved
from line.game.lines import runs_through
from line.game.solver import Solver
from line.game.turn import IllegalMove
from line.puzzles.making import Puzzle
from line.search.bit_wave import shortest_path

if TYPE_CHECKING:
    from line.game.solver import Shift


class PuzzleAttempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.played: list[Shift] = []
        self.is_solved = False
        self._boards = [puzzle.board]

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def moves_left(self) -> int:
        return len(self.puzzle.solution) - len(self.played)

    def move(self, ball: int, goal: int) -> list[Event]:
        """Play the move, or raise `IllegalMove`."""
        board = self.board
        (x, y) = self.board.cell(goal)
        if self.is_solved or not self.moves_left:
            raise IllegalMove("error.game_over")
        path = shortest_path(board, board.cell(ball), (x, y))
        if not (path and board.cells[ball]) or ball == goal:
            raise IllegalMove("error.no_path", x=x, y=y)
        colour = board.cells[ball]
        board = board.with_move(ball, goal)
        cleared = [vertex for run in runs_through(board, goal) for vertex in run[1:]]
        events: list[Event] = [Moved(colour, path)]
        if cleared:
            events.append(Cleared(colour, [board.cell(v) for v in [goal] + cleared], 0))
            board = board.with_content([goal] + cleared, EMPTY)
            self.is_solved = True
        self.played.append((ball, goal))
        self._boards.append(board)
        return events

    def undo(self) -> None:
        if self.played:
            self.played.pop()
            self._boards.pop()
            self.is_solved = False

    def way_on(self) -> list[Shift] | None:
        """The moves that solve the puzzle from here, or None if it can no longer be solved."""
        if self.played:
            return Solver(self.board).solve(self.moves_left)
        return [(self.board.vertex(a), self.board.vertex(b)) for a, b in self.puzzle.solution]
