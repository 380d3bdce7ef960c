"""Depth-first search in its recursive form, over the whole graph, with times and kinds of edge.

The calls are kept on a list and not on Python's own stack, so a graph may be as deep as it likes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterator

from line.search.answers import Order
from line.search.step import Step

if TYPE_CHECKING:
    from line.graph.graph import Graph, Problem
    from line.search.answers import MarkedEdge
    from line.search.step import Entry, Steps
    from line.search.wording import Wording


class CallStep(Step):
    """A step in which the search enters a vertex, or leaves it.

    The entry is (vertex, label, parent), and `values` are the step's facts, such as its time.
    """

    def __init__(self, name: str, entry: Entry, enters: bool, **values: int) -> None:
        super().__init__(name, [] if enters else [entry], [entry] if enters else [])
        self.vertex: int = entry[0]
        self.parent: int | None = entry[2]
        self.entry = entry
        self.enters = enters
        self.values = values

    @property
    def taken(self) -> int:
        return self.vertex

    @property
    def expanded(self) -> list[int]:
        return [self.vertex] if self.enters else []

    def facts(self, wording: Wording) -> dict[str, object]:
        return dict(self.values)


class Call:
    """A stack frame: the recursive call for one vertex, with the neighbours yet to be tried."""

    def __init__(self, graph: Graph, vertex: int, time: int, parent: int | None) -> None:
        self.vertex = vertex
        self.entry = vertex, time, parent
        neighbours = [other for other, _ in graph.edges_out(vertex)]
        if parent is not None and not graph.directed:
            neighbours.remove(parent)  # The edge that led here is not met a second time.
        self._neighbours = iter(neighbours)
        self._is_directed = graph.directed

    def go_on(self, entered: dict[int, int], left: set[int]) -> tuple[int | None, list[MarkedEdge]]:
        """The next unvisited neighbour, or None, and the non-tree edges passed on the way."""
        met: list[MarkedEdge] = []
        for other in self._neighbours:
            if other not in entered:
                return other, met
            if other not in left:
                met.append((self.vertex, other, "back"))  # [back]
            elif self._is_directed and entered[self.vertex] < entered[other]:
                met.append((self.vertex, other, "forward"))  # [forward]
            elif self._is_directed:
                met.append((self.vertex, other, "cross"))  # [cross]
        return None, met


def visits(graph: Graph, roots: list[int]) -> Iterator[CallStep]:
    """Each entering and leaving, with a new tree from each root that has not yet been entered."""
    clock = 0
    entered: dict[int, int] = {}
    left: set[int] = set()
    for root in roots:  # [loop]
        calls: list[Call] = []
        met: list[MarkedEdge] = []
        vertex = None if root in entered else root
        while vertex is not None or calls:
            clock += 1
            if vertex is not None:
                entered[vertex] = clock  # [enter]
                calls.append(Call(graph, vertex, clock, calls[-1].vertex if calls else None))
                step = CallStep("enter", calls[-1].entry, enters=True, time=clock)
            else:
                step = CallStep("leave", calls.pop().entry, enters=False, time=clock)
                left.add(step.vertex)  # [leave]
                step.numbers = {step.vertex: (entered[step.vertex], clock)}
            step.edges = met
            yield step
            vertex, met = calls[-1].go_on(entered, left) if calls else (None, [])


def depth_first(problem: Problem) -> Steps:
    order = []
    for step in visits(problem.graph, roots_of(problem)):
        order += step.expanded
        yield step
    return Order(order)  # [done]


def roots_of(problem: Problem) -> list[int]:
    """The vertices to start a tree from: the start, if it is one, and then all in order."""
    vertices = list(problem.graph.vertices())
    return [problem.start] + vertices if problem.start in vertices else vertices
