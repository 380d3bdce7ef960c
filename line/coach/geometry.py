"""Where the windows lie on a board of one size. A window is five cells in a straight row."""

from __future__ import annotations

from typing import Generator

from line.board.bits import bit_of, four_shifts
from line.game.lines import AXES
from line.game.windows import windows_from

KINDS = 3
ALONG_THE_EDGE, STRAIGHT, DIAGONAL = range(KINDS)
RINGS = 3
_GEOMETRIES_KEPT = 4


class Geometry:
    """The numbered windows of a board of one size.

    `through[vertex]` lists the windows that hold the vertex. `through_bits` has the same with a bit
    for each window, `window_bits` each window's cells, and `axes` its place in `AXES`.

    `rings[vertex]` is 0 on the board's edge, 1 next to it, and 2 further in.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.spread = four_shifts(width)
        self.bits = [bit_of(vertex, width) for vertex in range(width * height)]
        self.rings = [
            min(x, y, width - 1 - x, height - 1 - y, RINGS - 1)
            for y in range(height)
            for x in range(width)
        ]
        self.windows: list[list[int]] = []
        self.window_bits: list[int] = []
        self.kinds: list[int] = []
        self.axes: list[int] = []
        self.steps = [dx + dy * width for dx, dy in AXES]
        self.through: list[list[int]] = [[] for _ in self.bits]
        self.through_bits = [0] * len(self.bits)

    def add_windows_from(self, x: int, y: int) -> None:
        for window in windows_from(x, y, self.width, self.height):
            for vertex in window:
                self.through[vertex].append(len(self.windows))
                self.through_bits[vertex] |= 1 << len(self.windows)
            self.windows.append(window)
            self.window_bits.append(sum([self.bits[vertex] for vertex in window]))
            self.axes.append(self.steps.index(window[1] - window[0]))
            is_straight = window[1] - window[0] in (1, self.width)
            inside = self.rings[window[1]]
            self.kinds.append((STRAIGHT if inside else ALONG_THE_EDGE) if is_straight else DIAGONAL)


_geometries: dict[tuple[int, int], Geometry] = {}


def geometry_of(width: int, height: int) -> Generator[None, None, Geometry]:
    """The geometry for a size. The first call builds it, and pauses after each row."""
    geometry = _geometries.get((width, height))
    if geometry is None:
        geometry = Geometry(width, height)
        for y in range(height):
            yield None
            for x in range(width):
                geometry.add_windows_from(x, y)
        if len(_geometries) == _GEOMETRIES_KEPT:
            _geometries.clear()
        _geometries[width, height] = geometry
    return geometry
