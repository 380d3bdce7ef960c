"""Puzzles: clear a line in one, two or three moves, with no new balls."""

from __future__ import annotations

from line.puzzles.making import Puzzle, make_puzzle
from line.support.work import finish

__all__ = ["puzzle"]


def puzzle(moves: int, seed: int) -> Puzzle:
    """The puzzle for a seed: a `board`, and a shortest `solution` of exactly this many moves.

    >>> len(puzzle(2, seed=7).solution)
    2
    """
    return finish(make_puzzle(moves, seed))
