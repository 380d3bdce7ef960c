"""Depth-first search in its recursive form, over the whole graph, with times and kinds of edge.

The calls are kept on a list and not on Python's own stack, so a graph may be as deep as it likes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from line.graph.graph import Graph, Problem
    from line.search.step import Steps

    # An edge outside the tree: its two ends, and its kind.
    Met = tuple[int, int, str]


class Call:
    """A stack frame: the recursive call for one vertex, with the neighbours yet to be tried."""

    def __init__(self, graph: Graph, vertex: int, time: int, parent: int | None) -> None:
        self.vertex = vertex
        self.entry = vertex, time, parent
        neighbours = [other for other, _ in graph.edges_out(vertex)]
        if parent is not None and not graph.directed:
            neighbours.remove(parent)  # The edge that led here is not met a second time.
        self._neighbours, self._is_directed = iter(neighbours), graph.directed

    def go_on(self, entered: dict[int, int], left: set[int]) -> tuple[int | None, list[Met]]:
        """The next unvisited neighbour, or None, and the non-tree edges passed on the way."""
        met: list[Met] = []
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


def depth_first(problem: Problem) -> Steps:
    graph, clock = problem.graph, 0
    entered: dict[int, int] = {}
    left: set[int] = set()
    for root in roots(problem):  # [loop]
        calls: list[Call] = []
        met: list[Met] = []
        vertex = None if root in entered else root
        while vertex is not None or calls:
            clock += 1
            if vertex is not None:
                entered[vertex] = clock  # [enter]
                calls.append(Call(graph, vertex, clock, calls[-1].vertex if calls else None))
                details = {"vertices": {"cell": vertex}, "edges": met, "time": clock}
                yield "enter", [], [calls[-1].entry], details
            else:
                call = calls.pop()
                left.add(call.vertex)  # [leave]
                details = {"vertices": {"cell": call.vertex}, "edges": met, "time": clock}
                details["labels"] = {call.vertex: (entered[call.vertex], clock)}
                yield "leave", [call.entry], [], details
            vertex, met = calls[-1].go_on(entered, left) if calls else (None, [])
    order = [vertex for _, vertex in sorted([(time, vertex) for vertex, time in entered.items()])]
    yield "done", [], [], {"vertices": {"order": order}}  # [done]
    return None


def roots(problem: Problem) -> list[int]:
    """The vertices to start a tree from: the start, if it is one, and then all in order."""
    vertices = list(problem.graph.vertices())
    return [problem.start] + vertices if problem.start in vertices else vertices
