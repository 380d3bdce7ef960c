"""A window is five cells in a straight row: a place where a line could be."""

from __future__ import annotations

from line.game.lines import AXES
from line.game.rules import LINE_LENGTH

_SIZES_KEPT = 4
_known: dict[tuple[int, int], list[list[int]]] = {}


def windows_from(x: int, y: int, width: int, height: int) -> list[list[int]]:
    span = LINE_LENGTH - 1
    return [
        [(y + i * dy) * width + x + i * dx for i in range(LINE_LENGTH)]
        for dx, dy in AXES
        if x + span * dx < width and 0 <= y + span * dy < height
    ]


def windows_of(width: int, height: int) -> list[list[int]]:
    if (width, height) not in _known:
        if len(_known) == _SIZES_KEPT:
            _known.clear()
        cells = [(x, y) for y in range(height) for x in range(width)]
        _known[width, height] = [w for x, y in cells for w in windows_from(x, y, width, height)]
    return _known[width, height]
