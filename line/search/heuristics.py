"""Heuristics: estimates of the cost to the goal, from how many columns and rows are left."""

from __future__ import annotations

from collections import OrderedDict
from math import sqrt
from typing import TYPE_CHECKING, Callable

from line.board.neighbours import DIAGONAL_STEP

if TYPE_CHECKING:
    from line.graph.graph import Heuristic

_SAVED = 2 - DIAGONAL_STEP  # What one diagonal step saves over two straight ones.

HEURISTICS: dict[str, Callable[[int, int], float]] = OrderedDict()
HEURISTICS["manhattan"] = lambda dx, dy: dx + dy
HEURISTICS["octile"] = lambda dx, dy: dx + dy - _SAVED * (dx if dx < dy else dy)
HEURISTICS["euclidean"] = lambda dx, dy: sqrt(dx * dx + dy * dy)
HEURISTICS["chebyshev"] = max
HEURISTICS["zero"] = lambda dx, dy: 0


def usual_heuristic(diagonal: bool) -> str:
    """The name of the heuristic that is exact on an empty board."""
    return "octile" if diagonal else "manhattan"


def toward(goal: int, width: int, height: int, name: str) -> Heuristic:
    distance = HEURISTICS[name]
    columns_left = [abs(x - goal % width) for x in range(width)]
    rows_left = [abs(y - goal // width) for y in range(height)]
    if name == "manhattan":  # Inlined, since the extra call would be a tenth of A*'s time.
        return lambda vertex: columns_left[vertex % width] + rows_left[vertex // width]
    return lambda vertex: distance(columns_left[vertex % width], rows_left[vertex // width])
