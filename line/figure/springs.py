"""A first rough drawing of a connected graph, in which every two vertices are joined by a spring.

A spring's rest length is the graph distance between its ends. The arithmetic gives the same answers
on every interpreter.
"""

from __future__ import annotations

from math import cos, pi, sin, sqrt

from line.support.work import Work

_PASSES = 14


def settled(neighbours: list[list[int]], seed: int) -> Work[list[tuple[float, float]]]:
    """A place for each vertex, with edges about 1 long. The drawing is wider than it is high."""
    count = len(neighbours)
    dice = _Dice(seed)
    springs = [
        (dice.roll(), a, b, length)
        for a in range(count)
        for b, length in enumerate(_steps_from(a, neighbours))
        if a < b
    ]
    springs.sort()
    xs, ys = [[dice.roll() / 4000 for _ in range(count)] for _ in "xy"]
    longest = max([1] + [spring[3] for spring in springs])
    # At first each spring snaps to its rest length. As it cools, long springs weaken first.
    force = float(longest * longest)
    cooling = sqrt(sqrt(sqrt(sqrt(0.05 / force))))
    for _ in range(_PASSES):
        shares = [min(force / (n * n or 1), 1) / 2 for n in range(longest + 1)]
        for _, a, b, length in springs:
            dx = xs[a] - xs[b]
            dy = ys[a] - ys[b]
            pull = shares[length] * (1 - length / (sqrt(dx * dx + dy * dy) or 1))
            dx = dx * pull
            dy = dy * pull
            xs[a], ys[a], xs[b], ys[b] = xs[a] - dx, ys[a] - dy, xs[b] + dx, ys[b] + dy
        force *= cooling
        yield None
    edges = [(xs[a] - xs[b], ys[a] - ys[b]) for _, a, b, length in springs if length == 1]
    lengths = sorted([sqrt(dx * dx + dy * dy) for dx, dy in edges]) or [1]
    usual = max(lengths[len(lengths) // 2], 1)
    return _level([x / usual for x in xs], [y / usual for y in ys])


def ways_round(count: int) -> list[tuple[float, float]]:
    """Points spread evenly round the unit circle. Rounding hides any difference in the sines."""
    angles = [2 * pi * n / count for n in range(count)]
    return [(round(cos(angle) * 997) / 997, round(sin(angle) * 997) / 997) for angle in angles]


class _Dice:
    """A small pseudorandom generator, which is the same on every interpreter."""

    def __init__(self, seed: int) -> None:
        self._state = 1 + 977 * seed

    def roll(self) -> int:
        self._state = self._state * 171 % 30269
        return self._state


def _steps_from(start: int, neighbours: list[list[int]]) -> list[int]:
    steps = [-1] * len(neighbours)
    queue = [start]
    steps[start] = 0
    for vertex in queue:
        for other in neighbours[vertex]:
            if steps[other] < 0:
                steps[other] = steps[vertex] + 1
                queue.append(other)
    return steps


def _level(xs: list[float], ys: list[float]) -> list[tuple[float, float]]:
    """The points, rotated to fit a wide picture best, with the first vertex toward the left."""
    turns = []
    for along, aside in ways_round(24)[:12]:
        across = [x * along + y * aside for x, y in zip(xs, ys)]
        down = [y * along - x * aside for x, y in zip(xs, ys)]
        width = max(across) - min(across)
        height = max(down) - min(down)
        turns.append((max(width, height * 1.6) + height, across, down))
    _, across, down = min(turns)
    return list(zip(_from_edge_nearest(across, 0), _from_edge_nearest(down, min(1, len(xs) - 1))))


def _from_edge_nearest(values: list[float], vertex: int) -> list[float]:
    low = min(values)
    high = max(values)
    is_nearer_low = values[vertex] - low <= high - values[vertex]
    return [value - low if is_nearer_low else high - value for value in values]
