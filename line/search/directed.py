"""The directed search: depth first, trying the directions that face the goal before the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.step import Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.graph.store import Store

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)


def ranked_directions(dx: int, dy: int) -> list[tuple[int, int]]:
    """The four directions, best first, when the goal is `dx` to the right and `dy` below."""
    # When level with the goal on one axis, left pairs with up and right pairs with down.
    across = RIGHT if (dx or dy) > 0 else LEFT
    along = DOWN if (dy or dx) > 0 else UP
    first, second = (across, along) if abs(dx) >= abs(dy) else (along, across)
    return [first, second, (-second[0], -second[1]), (-first[0], -first[1])]


def directed(store: Store, start: int, goal: int) -> Iterator[Step]:
    width = store.width
    labels = {start: 1}
    stack = [start]
    yield Step(None, [start], 1)
    while stack:
        vertex = stack.pop()
        label = labels[vertex] + 1
        if vertex == goal:
            yield Step(vertex, [], label)
            return
        x, y = vertex % width, vertex // width
        fresh = {
            (other % width - x, other // width - y): other
            for other in store.neighbours(vertex)
            if other not in labels
        }
        ranking = ranked_directions(goal % width - x, goal // width - y)
        # The worst goes on the stack first, so that the best comes off it first.
        pushed = [fresh[direction] for direction in reversed(ranking) if direction in fresh]
        for other in pushed:
            labels[other] = label
        stack.extend(pushed)
        yield Step(vertex, pushed, label)
