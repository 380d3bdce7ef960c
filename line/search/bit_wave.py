"""The wave as the game runs it. A front is a bitboard, so four shifts make a whole round."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeVar

    Place = TypeVar("Place")


def wave(start: int, goal: int, unlabelled: int, spread: Callable[[int], int]) -> Iterator[int]:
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
    fronts: list[int], goal: int, first_of: Callable[[int], tuple[Place, int]]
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
