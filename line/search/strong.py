"""Strongly connected components, by Kosaraju's algorithm: two depth-first searches.

The vertex that the first search leaves last is in a component that no other leads into. With every
edge turned round, a search from it can therefore reach only that component.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.graph import Reversed
from line.search.answers import Groups
from line.search.depth_first import CallStep, roots_of, visits
from line.search.step import Step

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Entry, Steps


class Turn(Step):
    """The step between the two searches. Only the times of leaving stay in the picture."""

    starts_afresh = True

    def __init__(self, left_at: dict[int, int]) -> None:
        super().__init__("turn", [], [])
        self.numbers = {vertex: (time,) for vertex, time in left_at.items()}


def strong(problem: Problem) -> Steps:
    left_at: dict[int, int] = {}
    for step in visits(problem.graph, roots_of(problem)):  # [enter]
        step.edges = ()  # The kinds of edge do not matter here.
        if not step.enters:
            left_at[step.vertex] = step.values["time"]  # [leave]
        yield step
    latest_first = sorted(left_at, key=lambda vertex: -left_at[vertex])
    yield Turn(left_at)
    components: list[list[int]] = []
    entries: dict[int, Entry] = {}
    for visit in visits(Reversed(problem.graph), latest_first):  # [turn]
        vertex = visit.vertex
        if not visit.enters:
            yield CallStep("return", entries[vertex], enters=False)  # [return]
            continue
        if visit.parent is None:
            components.append([])  # [begin]
        components[-1].append(vertex)  # [join]
        entries[vertex] = vertex, left_at[vertex], visit.parent
        name = "begin" if visit.parent is None else "join"
        step = CallStep(
            name, entries[vertex], True, time=left_at[vertex], component=len(components)
        )
        step.group = len(components) - 1
        yield step
    return Groups([sorted(component) for component in components])  # [done]
