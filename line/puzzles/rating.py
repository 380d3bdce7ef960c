"""A player's rating and the puzzles' difficulties, on Elo's scale.

A player solves half of the puzzles whose difficulty equals their rating. The difficulties of the
first seeds were measured by `tools/rate_puzzles.py`.
"""

from __future__ import annotations

import json
from typing import Collection

from line.support.resources import read_resource

FIRST_RATING = 800
LOWEST_RATING = 400
# The most that one puzzle can move a rating. The first few move it further, to find the level.
_EARLY_STEP = 80
_STEP = 32
_EARLY_PUZZLES = 10
# The next puzzle is this much easier than the player's rating, so that most are solved.
_MARGIN = 50

_MEASURED: list[list[int]] = json.loads(read_resource("puzzles/tables/difficulty.json"))


def difficulty_of(moves: int, seed: int) -> int:
    """A puzzle's measured difficulty, or else the mean of those with as many moves."""
    level = _MEASURED[moves - 1]
    return level[seed - 1] if 1 <= seed <= len(level) else sum(level) // len(level)


def rating_after(results: list[tuple[int, bool]]) -> int:
    """The player's rating after these (difficulty, is_solved) results, in the order played."""
    rating = FIRST_RATING
    for count, (difficulty, is_solved) in enumerate(results):
        expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
        step = _EARLY_STEP if count < _EARLY_PUZZLES else _STEP
        change = max(int(step * abs(is_solved - expected) + 0.5), 1)
        rating = rating + change if is_solved else max(rating - change, LOWEST_RATING)
    return rating


def fitting_puzzle(rating: int, seen: Collection[tuple[int, int]]) -> tuple[int, int]:
    """The moves and the seed of the puzzle that suits a rating best, of those not yet seen."""
    candidates = []
    for moves, level in enumerate(_MEASURED, 1):
        unmeasured = len(level) + 1
        while (moves, unmeasured) in seen:
            unmeasured += 1
        for seed in list(range(1, len(level) + 1)) + [unmeasured]:
            if (moves, seed) not in seen:
                candidates.append((abs(difficulty_of(moves, seed) + _MARGIN - rating), moves, seed))
    return min(candidates)[1:]
