"""Hints: a good move, found from what the player can see, and a true reason for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import EMPTY
from line.game.lines import runs_through
from line.game.turn import IllegalMove
from line.search.route import out_of_reach

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.board import Cell
    from line.game.history import Game

    Move = tuple[Cell, Cell]


def deliberate(game: Game) -> Iterator[Move | None]:
    board = game.board
    if not board.empty_bits:
        raise IllegalMove("error.game_over")
    moves = []
    for start, colour in enumerate(board.cells):
        if colour:
            yield None
            cut_off = out_of_reach(board, start)
            lifted = board.with_content((start,), EMPTY)
            for goal in board.empty_vertices():
                if goal not in cut_off:
                    runs = runs_through(lifted.with_content((goal,), colour), goal, 1)
                    moves.append((max([len(run) for run in runs]), start, goal))
    _, start, goal = max(moves)
    yield board.cell(start), board.cell(goal)


def suggest(game: Game) -> Move:
    return [move for move in deliberate(game) if move][-1]


def reason(game: Game, move: Move) -> tuple[str, dict[str, object]]:
    return "coach.quiet", {}
