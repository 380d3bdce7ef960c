"""Clear a line in one, two or three moves, with no new balls."""

from __future__ import annotations

from line.puzzles.making import Puzzle, make_puzzle
from line.support.work import finish

__all__ = ["puzzle"]


def puzzle(moves: int, seed: int) -> Puzzle:
    """It has a `board`, and a `solution` of exactly this many moves. No fewer will do."""
    return finish(make_puzzle(moves, seed))
