"""One turn: from a position and a move to the next position and what happened on the way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board, Cell
from line.board.contents import EMPTY
from line.game.events import Cleared, Event, GameOver, Landed, Moved
from line.game.generator import Generator
from line.game.lines import runs_through
from line.game.position import Position
from line.game.rules import STARTING_BALLS, Rules
from line.search.bit_wave import shortest_path
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.game.position import Waiting


class IllegalMove(InputError):  # noqa: N818
    """The error for a move that the rules do not allow. Nothing has changed.

    >>> from line import Board, Game
    >>> try:
    ...     Game(board=Board(7, 7).with_content([0], 1)).move((3, 3), (4, 4))
    ... except IllegalMove:
    ...     print("refused")
    refused
    """


def opening(rules: Rules, board: Board, seed: int, waiting: tuple[Waiting, ...]) -> Position:
    """The first position. An empty board gets its starting balls."""
    turn = _Turn(rules, Position(board, waiting, seed))
    if not any(board.cells):
        turn.place_starting_balls()
    if not waiting:
        turn.draw_next_balls()
    return turn.result()


def play(rules: Rules, position: Position, start: Cell, goal: Cell) -> tuple[Position, list[Event]]:
    board = position.board
    path = _legal_path(position, start, goal)
    source = board.vertex(start)
    target = board.vertex(goal)
    colour = board.cells[source]
    turn = _Turn(rules, position)
    turn.board = board.with_move(source, target)
    turn.events.append(Moved(colour, path))
    if not turn.clear_runs(target, by_player=True):
        turn.land_new_balls()
    while not any(turn.board.cells):
        turn.land_new_balls()
    after = turn.result()
    if after.over:
        turn.events.append(GameOver(after.score))
    return after, turn.events


def _legal_path(position: Position, start: Cell, goal: Cell) -> list[Cell]:
    board = position.board
    if position.over:
        raise IllegalMove("error.game_over")
    try:
        moving = board[start]
        in_the_way = board[goal]
    except InputError as error:
        raise IllegalMove(error.key, **error.details) from None
    if not moving:
        raise IllegalMove("error.no_ball", x=start[0], y=start[1])
    if in_the_way:
        raise IllegalMove("error.taken", x=goal[0], y=goal[1])
    path = shortest_path(board, start, goal)
    if path is None:
        raise IllegalMove("error.no_path", x=goal[0], y=goal[1])
    return path


class _Turn:
    """A position while it is being changed."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self.rules = rules
        self.board = position.board
        self.waiting = position.waiting
        self.generator = Generator(position.generator_state)
        self.score = position.score
        self.longest_line = position.longest_line
        self.events: list[Event] = []

    def result(self) -> Position:
        state = self.generator.state
        return Position(self.board, self.waiting, state, self.score, self.longest_line)

    def place_starting_balls(self) -> None:
        blank = self.board
        for _ in range(STARTING_BALLS):
            colour = self._draw_colour()
            vertex = self._draw_vertex(self.waiting)
            self.board = self.board.with_content((vertex,), colour)
        if runs_through(self.board, vertex):
            self.board = blank
            self.place_starting_balls()

    def clear_runs(self, vertex: int, by_player: bool) -> bool:
        board = self.board
        runs = runs_through(board, vertex)
        if not runs:
            return False
        # The ball where two runs cross counts in both.
        points = self.rules.points(sum([len(run) for run in runs]), by_player)
        vertices = [vertex] + [other for run in runs for other in run[1:]]
        self.events.append(Cleared(board.cells[vertex], [board.cell(v) for v in vertices], points))
        self.board = board.with_content(vertices, EMPTY)
        self.score += points
        self.longest_line = max([self.longest_line] + [len(run) for run in runs])
        return True

    def land_new_balls(self) -> None:
        for index, (colour, previewed) in enumerate(self.waiting):
            if not self.board.empty_bits:
                break
            if previewed is None or self.board.cells[previewed]:
                vertex = self._draw_vertex(self.waiting[index + 1 :])
            else:
                vertex = previewed
            self.board = self.board.with_content((vertex,), colour)
            self.events.append(Landed(colour, self.board.cell(vertex)))
            self.clear_runs(vertex, by_player=False)
        self.draw_next_balls()

    def draw_next_balls(self) -> None:
        free = self.board.empty_vertices() if self.rules.preview == "cells" else []
        waiting = []
        for _ in range(self.rules.new_balls):
            colour = self._draw_colour()
            waiting.append((colour, free.pop(self.generator.below(len(free))) if free else None))
        self.waiting = tuple(waiting)

    def _draw_colour(self) -> int:
        return 1 + self.generator.below(self.rules.colours)

    def _draw_vertex(self, waiting: tuple[Waiting, ...]) -> int:
        """A random empty cell, avoiding those that waiting balls are previewed on if possible."""
        empty = self.board.empty_vertices()
        held = [vertex for _, vertex in waiting if vertex is not None]
        unheld = [vertex for vertex in empty if vertex not in held] if held else empty
        return self.generator.pick(unheld or empty)
