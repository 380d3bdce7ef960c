"""Clear a line in one, two or three moves, with no new balls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.puzzles.making import make_puzzle
from line.support.work import finish

if TYPE_CHECKING:
    from line.puzzles.making import Puzzle

__all__ = ["puzzle"]


def puzzle(moves: int, seed: int) -> Puzzle:
    """It has a `board`, and a `solution` of exactly this many moves. No fewer will do."""
    return finish(make_puzzle(moves, seed))
