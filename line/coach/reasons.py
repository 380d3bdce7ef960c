"""Why a move is good, in a few words. Each reason is checked on the board, so it is true."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import EMPTY
from line.game.lines import AXES, runs_through
from line.game.rules import LINE_LENGTH
from line.search.route import out_of_reach

if TYPE_CHECKING:
    from line.board import Board, Cell
    from line.game.history import Game

    Reason = tuple[str, dict[str, object]]


def reason(game: Game, move: tuple[Cell, Cell]) -> Reason:
    """A catalogue key and its details: the most telling thing that a legal move does."""
    before = game.board
    start, goal = before.vertex(move[0]), before.vertex(move[1])
    colour = before.cells[start]
    after = before.with_content((start,), EMPTY).with_content((goal,), colour)
    cleared = {vertex for run in runs_through(after, goal) for vertex in run}
    if cleared:
        return "coach.clears", {"n": len(cleared)}

    # A row or a line counts only if it is better than any that the ball leaves.
    line = _best_line(after, goal, colour)
    gathers = line > _best_line(before, start, colour)
    row = _longest_row(after, goal)
    gathered: Reason = ("coach.row" if row == line else "coach.line", {"n": line})
    if gathers and line == LINE_LENGTH - 1:
        return gathered
    freed = max([_best_line(after, start, other) for other in range(1, 8) if other != colour])
    if freed >= 3 and not (gathers and line >= freed):
        return "coach.unblocks", {"n": freed}
    if gathers and line >= 3:
        return gathered
    opened = _cut_off(before, goal) - _cut_off(after, start) - {goal}
    if len(opened) > 1:
        return "coach.opens", {"n": len(opened)}
    if gathers and line == 2:
        return "coach.pair", {}
    if move[1] in [cell for _, cell in game.upcoming]:
        return "coach.displaces", {}
    if line >= 2:
        return "coach.joins", {}
    return "coach.quiet", {}


def _longest_row(board: Board, vertex: int) -> int:
    return max([len(run) for run in runs_through(board, vertex, 1)])


def _best_line(board: Board, vertex: int, colour: int) -> int:
    """The most balls of a colour in a window through the vertex that holds no other colour."""
    x, y = board.cell(vertex)
    best = 0
    for dx, dy in AXES:
        steps = [(x + i * dx, y + i * dy) for i in range(1 - LINE_LENGTH, LINE_LENGTH)]
        contents = [board[a, b] for a, b in steps if 0 <= a < board.width and 0 <= b < board.height]
        for first in range(len(contents) - LINE_LENGTH + 1):
            window = contents[first : first + LINE_LENGTH]
            if window.count(colour) + window.count(EMPTY) == LINE_LENGTH:
                best = max(best, window.count(colour))
    return best


def _cut_off(board: Board, vertex: int) -> set[int]:
    """The empty cells that are not connected to an empty vertex."""
    return set(out_of_reach(board, vertex)) - {vertex}
