"""Measures how hard each puzzle is, and writes `line/puzzles/tables/difficulty.json`.

    python -m tools.rate_puzzles

The measure is the chance that a model player solves a puzzle at the first try. That player sees
which lines could be completed in time, but not which paths are blocked. At each move it takes
any ball that has to do with such a line, and sends it anywhere that might help.
"""

from __future__ import annotations

import json
from math import log10
from pathlib import Path

from line import Board
from line.board.contents import EMPTY
from line.game.lines import runs_through
from line.game.solver import Solver
from line.puzzles import puzzle
from line.puzzles.making import MAX_MOVES

TABLE = Path(__file__).parents[1] / "line/puzzles/tables/difficulty.json"
SEEDS = range(1, 501)
MODEL_PLAYERS_RATING = 700
_BEST_ODDS = 9  # Even a puzzle that the model cannot fail gets a number.


def tempting_moves(board: Board, moves: int) -> dict[int, list[int]]:
    """For each ball that the model player might take, the cells that it might send it to."""
    solver = Solver(board)
    found: dict[int, set[int]] = {}
    for target in solver.targets(moves):
        gaps = [vertex for vertex in target.window if not board.cells[vertex]]
        in_the_way = [v for v in target.window if board.cells[v] not in (EMPTY, target.colour)]
        if target.need < moves:
            in_the_way += [ball for gap in gaps for ball in solver.movers(gap)]
        for ball in in_the_way:
            found.setdefault(ball, set()).update(solver.reach(ball))
        for ball, colour in enumerate(board.cells):
            if colour == target.colour and ball not in target.window:
                found.setdefault(ball, set()).update(gaps)
    return {ball: sorted(found[ball]) for ball in sorted(found) if found[ball]}


def chance(board: Board, moves: int) -> float:
    """Of the goals that keep a solution in reach, the first stands for them all."""
    solver = Solver(board)
    tempting = tempting_moves(board, moves)
    total = 0.0
    for ball, goals in tempting.items():
        lifted = board.with_content([ball], EMPTY)
        reach = solver.reach(ball)
        boards = {g: lifted.with_content([g], board.cells[ball]) for g in goals if g in reach}
        clears = [goal for goal, after in boards.items() if runs_through(after, goal)]
        if clears:
            total += len(clears) / len(goals)
        elif moves > 1:
            good = [after for after in boards.values() if Solver(after).solve(moves - 1)]
            total += len(good) / len(goals) * chance(good[0], moves - 1) if good else 0
    return total / len(tempting) if tempting else 0


def difficulty(moves: int, seed: int) -> int:
    """On Elo's scale: each 400 points makes the odds of solving it ten times worse."""
    solved = chance(puzzle(moves, seed).board, moves)
    odds = min(solved / (1 - solved), _BEST_ODDS) if solved < 1 else _BEST_ODDS
    return round(MODEL_PLAYERS_RATING - 400 * log10(odds))


if __name__ == "__main__":
    table = [[difficulty(moves, seed) for seed in SEEDS] for moves in range(1, MAX_MOVES + 1)]
    TABLE.write_text(json.dumps(table, separators=(",", ":")) + "\n", encoding="utf-8")
