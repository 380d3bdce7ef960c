"""The directed search: depth first, trying the directions that face the goal before the rest.

A vertex is marked when it is pushed. It takes no diagonal steps.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.paths import trace_back

if TYPE_CHECKING:
    from line.graph.graph import Graph
    from line.search.paths import Reached, Steps

LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)


def ranked_directions(dx: int, dy: int) -> list[tuple[int, int]]:
    """The four directions, best first, when the goal is `dx` to the right and `dy` below."""
    # When level with the goal on one axis, left pairs with up and right pairs with down.
    across = RIGHT if (dx or dy) > 0 else LEFT
    along = DOWN if (dy or dx) > 0 else UP
    first, second = (across, along) if abs(dx) >= abs(dy) else (along, across)
    return [first, second, (-second[0], -second[1]), (-first[0], -first[1])]


def directed(graph: Graph, start: int, goal: int) -> Steps:
    labels = {start: 1}
    stack = [start]
    yield [], [(start, None, 1)]
    while stack:
        current = stack.pop()
        if current == goal:
            return trace_back(graph, labels, start, goal)
        ways = {graph.offset(current, v): v for v in graph.neighbours(current)}
        ranking = ranked_directions(*graph.offset(current, goal))
        reached: list[Reached] = []
        # Worst first, so that the best comes off the stack first.
        for direction in reversed(ranking):
            if direction in ways and ways[direction] not in labels:
                labels[ways[direction]] = labels[current] + 1
                stack.append(ways[direction])
                reached.append((ways[direction], current, labels[current] + 1))
        yield [current], reached
    return None
