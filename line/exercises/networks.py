"""The networks that exercises are set on: random ones, and a teacher's own.

Changing how one is made changes the exercises behind links that are already handed out.
"""

from __future__ import annotations

from line.game.generator import Generator
from line.graph.network import Network
from line.links.network_layout import NetworkLayout
from line.support.messages import InputError

MAX_VERTICES = 20
MAX_EDGES = 80
MAX_WEIGHT = 9999
# For each level, the lattice points that hold vertices. The start is first, the goal last.
_SHAPES = (
    ((0, 0), (0, 1), (1, 0), (1, 1), (2, 0)),
    ((0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (2, 1), (2, 2)),
    ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)),
)
_ACROSS = 200
_DOWN = 130


class UnsuitableError(InputError):
    """A network does not suit a kind. If it is a random one, another is made."""


class Sketch:
    """A random connected graph, before it has weights. No two of its edges cross.

    `pairs` are its edges, each pointing rightward or down. `places` maps each vertex's name to its
    position.
    """

    def __init__(self, generator: Generator, level: int, spare: int) -> None:
        """Make a spanning tree, with `spare` extra edges if there is room for them."""
        self._generator = generator
        self._dice = 0
        points = _SHAPES[level]
        self.size = len(points)
        # The start is A and the goal is the last letter. The others are shuffled.
        numbers = [0] + self.shuffled(list(range(1, self.size - 1))) + [self.size - 1]
        at = dict(zip(points, numbers))
        self.places = {chr(65 + v): (x * _ACROSS, y * _DOWN) for (x, y), v in at.items()}
        possible = []
        for x, y in points:
            diagonal = ((x, y), (x + 1, y + 1)) if self.roll(2) else ((x, y + 1), (x + 1, y))
            for a, b in (((x, y), (x + 1, y)), ((x, y), (x, y + 1)), diagonal):
                if a in at and b in at:
                    possible.append((at[a], at[b]))
        group = list(range(self.size))
        self.pairs = []
        for index in self.shuffled(list(range(len(possible)))):
            start, end = possible[index]
            if group[start] != group[end] or spare > 0:
                spare -= group[start] == group[end]
                group = [group[start] if each == group[end] else each for each in group]
                self.pairs.append((start, end))

    def roll(self, limit: int) -> int:
        """A random number below `limit`. One draw serves several, as MicroPython draws slowly."""
        if self._dice < 100 * limit:
            self._dice = self._generator.below(1 << 29) + (1 << 29)
        self._dice, number = divmod(self._dice, limit)
        return number

    def shuffled(self, items: list[int]) -> list[int]:
        return [items.pop(self.roll(len(items))) for _ in range(len(items))]

    def turn_round(self, one_in: int) -> None:
        self.pairs = [(a, b) if self.roll(one_in) else (b, a) for a, b in self.pairs]

    def weights(self) -> list[int]:
        """A random weight for each edge. Some are heavy, so that a detour is often cheaper."""
        return [(1, 1, 2, 2, 3, 4, 5, 7, 8, 9)[self.roll(10)] for _ in self.pairs]

    def network(
        self, directed: bool, weights: list[int] | None = None, h: dict[int, float] | None = None
    ) -> Network:
        pairs = zip(self.pairs, weights or [1] * len(self.pairs))
        edges = [(chr(65 + a), chr(65 + b), weight) for (a, b), weight in pairs]
        return Network(edges, directed, h={chr(65 + v): guess for v, guess in (h or {}).items()})


def check_own(layout: NetworkLayout) -> None:
    """Raise `InputError` unless a teacher's network is fit for a student to work on by hand."""
    network = layout.network
    if network.size > MAX_VERTICES or len(network.edges) > MAX_EDGES:
        raise InputError("sheet.too_large", vertices=MAX_VERTICES, edges=MAX_EDGES)
    numbers = [abs(weight) for _, _, weight in network.edges] + list(map(abs, network.h.values()))
    if max([0] + numbers) > MAX_WEIGHT or network.scale not in (1, 10, 100, 1000):
        raise InputError("sheet.odd_weights", limit=MAX_WEIGHT)
    if not network.edges:
        raise InputError("sheet.no_edges")
