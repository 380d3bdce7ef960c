"""Reading a path or a cycle off what a search has found: by parents, or by labels."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, TypeAlias

if TYPE_CHECKING:
    from typing import TypeVar

    Place = TypeVar("Place")
    Group = TypeVar("Group", int, set[int])  # Some vertices, as a bitboard or as a set.


Parents: TypeAlias = "dict[int, int | None]"


def path_to(goal: int, came_from: Parents) -> list[int]:
    path = []
    vertex: int | None = goal
    while vertex is not None:
        path.append(vertex)
        vertex = came_from[vertex]
    path.reverse()
    return path


def cycle_above(vertex: int | None, came_from: Parents) -> list[int]:
    """The cycle that a vertex's parents lead into, or [] if they lead to the start."""
    places: dict[int, int] = {}
    walk: list[int] = []
    while vertex is not None and vertex not in places:
        places[vertex] = len(walk)
        walk.append(vertex)
        vertex = came_from[vertex]
    return [] if vertex is None else list(reversed(walk[places[vertex] :]))


def trace_back(
    fronts: list[Group], goal: Group, first_of: Callable[[Group], tuple[Place, Group]]
) -> list[Place]:
    """Walk from the goal, in the last front, always to a neighbour whose label is one less.

    Each front holds the vertices with one label. `first_of` gives a group's lowest-numbered
    vertex, and the cells around that vertex.
    """
    path = []
    around = goal
    for front in reversed(fronts):
        vertex, around = first_of(front & around)
        path.append(vertex)
    path.reverse()
    return path
