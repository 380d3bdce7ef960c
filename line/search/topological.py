"""Topological order: the reverse of the order in which depth-first search leaves the vertices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.depth_first import depth_first
from line.search.paths import cycle_details
from line.search.step import VERTEX

if TYPE_CHECKING:
    from line.graph.graph import Problem
    from line.search.step import Steps


def topological(problem: Problem) -> Steps:
    stack: list[int] = []
    finished: list[int] = []
    for name, lost, gained, details in depth_first(problem):
        ancestors = [end for _, end, kind in details.get("edges", []) if kind == "back"]
        if len(stack) == 2 and not problem.graph.directed:
            ancestors = stack  # An undirected edge leads both ways, so it is a cycle by itself.
        if ancestors:
            yield "cycle", [], [], cycle_details(stack[stack.index(ancestors[0]) :])  # [cycle]
            return None
        if name == "enter":
            stack.append(gained[0][VERTEX])  # [enter]
        elif name == "leave":
            finished.append(stack.pop())  # [leave]
        else:
            details = {"vertices": {"order": list(reversed(finished))}}  # [done]
        yield name, lost, gained, dict(details, edges=[])
    return None
