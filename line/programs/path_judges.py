"""Judges a path, on a board or on a network."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.programs.order_judges import ROUNDING
from line.programs.replies import Slip
from line.programs.tasks import TASKS

if TYPE_CHECKING:
    from line.graph.graph import Graph


def judge_walk(graph: Graph, start: int, walk: list[int]) -> None:
    """Raise a `Slip` unless the walk begins at the start, and each of its steps is an edge."""
    name = graph.name
    if walk[0] != start:
        raise Slip("slip.wrong_start", cell=name(walk[0]), start=name(start))
    for vertex, following in zip(walk, walk[1:]):
        if following not in dict(graph.edges_out(vertex)):
            raise Slip("slip.no_edge", a=name(vertex), b=name(following))


def judge_path(graph: Graph, start: int, goal: int, path: list[int]) -> None:
    """Raise a `Slip` unless the path leads from the start to the goal, and repeats no vertex."""
    name = graph.name
    if not path:
        raise Slip("slip.same_cell" if start == goal else "slip.empty")
    if (path[-1], path[0]) == (start, goal) and start != goal:
        raise Slip("slip.backwards")
    if path[0] == start and path[-1] != goal:
        raise Slip("slip.wrong_goal", cell=name(path[-1]), goal=name(goal))
    judge_walk(graph, start, path)
    if len(set(path)) < len(path):
        raise Slip("slip.loop", cell=name(next(v for v in path if path.count(v) > 1)))


def judge_cost(task: str, cost: float, least: float, shown: Callable[[float], float]) -> None:
    """Raise a `Slip` if the task wants a cheapest path, and there is a cheaper one.

    `shown` turns a cost into the number that the student reads.
    """
    key = TASKS[task].if_not_best
    if key and cost > least + ROUNDING:
        raise Slip(key, cost=shown(cost), least=shown(least))
