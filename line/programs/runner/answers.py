"""Turns what a student's function returns into plain data."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterable
from itertools import islice
from operator import index
from typing import Any

from .program import Halt, is_students
from .values import shown

MAX_ITEMS = 50_000


def converted(value: Any, convert: Callable[[Any], object]) -> object:
    try:
        return convert(value)
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        if any(is_students(frame) for frame, _ in traceback.walk_tb(error.__traceback__)):
            raise  # The error is in the student's own generator, not in the answer's shape.
        raise Halt("shape", shown(value)[:80]) from None


def at_most(items: Iterable[Any]) -> Iterable[Any]:
    return islice(items, MAX_ITEMS)


def plain_cell(cell: Any) -> list[int]:
    x, y = cell
    return [max(min(index(each), 10**6), -(10**6)) for each in (x, y)]


def plain_pair(cells: Any) -> list[list[int]]:
    first, second = cells
    return [plain_cell(first), plain_cell(second)]


def plain_number(value: Any) -> float:
    if value != value:
        raise ValueError(value)
    return float(max(min(value + 0, 10**9), -(10**9)))


def plain_labels(labels: Any) -> list[list[object]]:
    return [[plain_cell(cell), plain_number(label)] for cell, label in at_most(labels.items())]
