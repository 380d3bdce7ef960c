"""Guesses at the cost of the rest of the way, from how many columns and rows are left."""

from __future__ import annotations

from collections import OrderedDict
from math import sqrt
from typing import TYPE_CHECKING

from line.grid import DIAGONAL_STEP

if TYPE_CHECKING:
    from collections.abc import Callable

    Heuristic = Callable[[int], float]

HEURISTICS: dict[str, Callable[[int, int], float]] = OrderedDict()
HEURISTICS["manhattan"] = lambda dx, dy: dx + dy
HEURISTICS["octile"] = lambda dx, dy: abs(dx - dy) + DIAGONAL_STEP * (dx if dx < dy else dy)
HEURISTICS["euclidean"] = lambda dx, dy: sqrt(dx * dx + dy * dy)
HEURISTICS["chebyshev"] = max
HEURISTICS["zero"] = lambda dx, dy: 0


def usual_heuristic(diagonal: bool) -> str:
    """The one that is exact on open ground."""
    return "octile" if diagonal else "manhattan"


def toward(goal: int, width: int, name: str) -> Heuristic:
    distance, goal_x, goal_y = HEURISTICS[name], goal % width, goal // width
    return lambda vertex: distance(abs(vertex % width - goal_x), abs(vertex // width - goal_y))
