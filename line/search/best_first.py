"""Best-first search, which is greedy search or A* according to how it orders its queue.

g is the number of steps from the start, and h is a guess at the number left.
"""

from __future__ import annotations

from collections import OrderedDict
from heapq import heappop, heappush
from math import sqrt
from typing import TYPE_CHECKING

from line.search.step import Step

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from line.graph.store import Store

    # (f, h, vertex number): lowest f first, then lowest h, then lowest vertex number.
    Rank = tuple[float, float, int]

HEURISTICS: dict[str, Callable[[int, int], float]] = OrderedDict()
HEURISTICS["manhattan"] = lambda dx, dy: dx + dy
HEURISTICS["euclidean"] = lambda dx, dy: sqrt(dx * dx + dy * dy)
HEURISTICS["chebyshev"] = max
HEURISTICS["zero"] = lambda dx, dy: 0


def ranking(
    width: int, goal: int, heuristic: str, weight: float | None
) -> Callable[[int, int], Rank]:
    """Rank a vertex by f = g + weight·h, as A* does, or with no weight by h alone."""
    distance = HEURISTICS[heuristic]
    goal_x, goal_y = goal % width, goal // width

    def rank(vertex: int, g: int) -> Rank:
        h = distance(abs(vertex % width - goal_x), abs(vertex // width - goal_y))
        return h if weight is None else g + weight * h, h, vertex

    return rank


def best_first(
    store: Store, start: int, goal: int, rank: Callable[[int, int], Rank]
) -> Iterator[Step]:
    costs = {start: 0}
    queue = [rank(start, 0)]
    done = set()
    yield Step(None, [start], 0)
    while queue:
        vertex = heappop(queue)[2]
        if vertex in done:
            continue  # An entry left from before a cheaper way here was found.
        done.add(vertex)
        g = costs[vertex] + 1
        if vertex == goal:
            yield Step(vertex, [], g)
            return
        improved = [
            other
            for other in store.neighbours(vertex)
            if other not in done and (other not in costs or g < costs[other])
        ]
        for other in improved:
            costs[other] = g
            heappush(queue, rank(other, g))
        yield Step(vertex, improved, g)
