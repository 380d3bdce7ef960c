"""Judges a search by its path, and then by its order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.programs.order_judges import ROUNDING, judge_order
from line.programs.replies import Reply, Slip
from line.search.distances import costs_from, costs_to
from line.support.decimals import rounded
from line.support.work import finish

if TYPE_CHECKING:
    from line.programs.case import Case


def judge_search(task: str, case: Case, reply: Reply) -> None:
    path, best = reply.path(case.board), finish(costs_from(case.graph, case.start))
    vertices = set(case.vertices)
    expanded = [vertex for vertex in reply.expanded if vertex in vertices]
    if path is None:
        _judge_giving_up(case, best, set(expanded))
    else:
        _judge_legal(case, path, expanded)
        if task != "dfs":
            _judge_cost(task, case, path, best[case.goal])
    judge_order(task, case, expanded, best)


def _judge_giving_up(case: Case, best: dict[int, float], expanded: set[int]) -> None:
    if case.start == case.goal:
        raise Slip("slip.same_cell")
    if case.goal in best:
        has_seen_goal = expanded & set(case.graph.neighbours(case.goal))
        key = "slip.found_but_none" if has_seen_goal else "slip.gave_up"
        raise Slip(key, cost=rounded(best[case.goal]))
    # To be sure that there is no path, it must have exhausted the component of one end.
    unseen = set(best) - expanded
    if unseen and set(finish(costs_to(case.graph, case.goal))) - expanded:
        raise Slip("slip.gave_up_early", cell=case.board.name(min(unseen)))


def _judge_legal(case: Case, path: list[int], expanded: list[int]) -> None:
    name, seen = case.board.name, set(expanded)
    if not path:
        raise Slip("slip.same_cell" if case.start == case.goal else "slip.empty")
    if (path[-1], path[0]) == (case.start, case.goal) and case.start != case.goal:
        raise Slip("slip.backwards")
    if path[0] != case.start:
        raise Slip("slip.wrong_start", cell=name(path[0]), start=name(case.start))
    if path[-1] != case.goal:
        raise Slip("slip.wrong_goal", cell=name(path[-1]), goal=name(case.goal))
    for vertex, following in zip(path, path[1:]):
        if following not in case.graph.neighbours(vertex):
            raise Slip("slip.no_edge", a=name(vertex), b=name(following))
        if not (vertex in seen or following in seen):
            raise Slip("slip.never_asked", a=name(vertex), b=name(following))
    if len(set(path)) < len(path):
        raise Slip("slip.loop", cell=name(next(v for v in path if path.count(v) > 1)))


def _judge_cost(task: str, case: Case, path: list[int], least: float) -> None:
    cost = case.graph.cost_of(path)
    if cost > least + ROUNDING:
        key = "slip.longer" if task == "bfs" else "slip.dearer"
        raise Slip(key, cost=rounded(cost), least=rounded(least))
