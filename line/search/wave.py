"""The wave (Lee's algorithm): a breadth-first search that labels a whole front at a time.

A front is a group of vertices. It may be a set, or an integer with one bit for each vertex.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeVar

    from line.graph.store import Front

    Place = TypeVar("Place")


def wave(
    start: Front, goal: Front, unlabelled: Front, spread: Callable[[Front], Front]
) -> Iterator[Front]:
    """Yield the vertices labelled 1, then those labelled 2, and so on.

    Stops once the goal has a label, or when a round labels nothing.
    """
    front = start
    while front:
        yield front
        if front & goal:
            return
        front = unlabelled & spread(front)
        unlabelled -= front


def trace_back(
    fronts: list[Front], goal: Front, first_of: Callable[[Front], tuple[Place, Front]]
) -> list[Place]:
    """Walk from the goal, in the last front, always to a neighbour whose label is one less.

    `first_of` gives a group's lowest-numbered vertex, and the cells around that vertex.
    """
    path = []
    around = goal
    for front in reversed(fronts):
        vertex, around = first_of(front & around)
        path.append(vertex)
    path.reverse()
    return path
