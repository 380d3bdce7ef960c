"""Topological order: the reverse of the order in which depth-first search leaves the vertices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.answers import Cycle, Json, Order, names_of
from line.search.depth_first import CallStep, roots_of, visits

if TYPE_CHECKING:
    from line.graph.graph import Graph, Problem
    from line.search.step import Steps
    from line.search.wording import Wording
    from line.support.messages import Message


class TopologicalOrder(Order):
    """An order in which every edge points forward."""

    def json(self, wording: Wording, reached: Json) -> Json:
        return {"order": names_of(wording, self.vertices), "cycle": None}


class NoOrder(Cycle):
    """A cycle, which shows that there is no order."""

    def json(self, wording: Wording, reached: Json) -> Json:
        return {"order": None, "cycle": names_of(wording, self.vertices)}


class ListStep(CallStep):
    """A visit, with the `list` of the vertices that have been left so far, the latest first."""

    def __init__(self, visit: CallStep, finished: list[int]) -> None:
        super().__init__(visit.name, visit.entry, visit.enters, **visit.values)
        self.numbers = visit.numbers
        # The list goes on growing, and a copy for each step would take too much memory.
        self._finished = finished
        self._count = len(finished)

    def facts(self, wording: Wording) -> dict[str, object]:
        so_far = list(reversed(self._finished[: self._count]))
        return dict(self.values, list=wording.vertices(so_far))


def topological(problem: Problem) -> Steps:
    stack: list[int] = []
    finished: list[int] = []
    for visit in visits(problem.graph, roots_of(problem)):
        ancestors = [end for _, end, kind in visit.edges if kind == "back"]
        if len(stack) == 2 and not problem.graph.directed:
            ancestors = stack  # An undirected edge leads both ways, so it is a cycle by itself.
        if ancestors:
            return NoOrder(stack[stack.index(ancestors[0]) :])  # [cycle]
        if visit.enters:
            stack.append(visit.vertex)  # [enter]
        else:
            finished.append(stack.pop())  # [leave]
        yield ListStep(visit, finished)
    return TopologicalOrder(list(reversed(finished)))  # [done]


def if_undirected(graph: Graph) -> Message | None:
    """Why no order will be found, if the graph is undirected."""
    return None if graph.directed else ("search.undirected_order", {})
