"""Judges a search by its path, and then by its order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.programs.order_judges import judge_order
from line.programs.path_judges import judge_cost, judge_path
from line.programs.replies import Reply, Slip
from line.search.distances import costs_from, costs_to
from line.support.decimals import rounded
from line.support.work import finish

if TYPE_CHECKING:
    from line.programs.case import Case


def judge_search(task: str, case: Case, reply: Reply) -> None:
    path = reply.path(case.board)
    best = finish(costs_from(case.graph, case.start))
    vertices = set(case.vertices)
    expanded = [vertex for vertex in reply.expanded if vertex in vertices]
    if path is None:
        _judge_giving_up(case, best, set(expanded))
    else:
        judge_path(case.graph, case.start, case.goal, path)
        _judge_asking(case, path, set(expanded))
        judge_cost(task, case.graph.cost_of(path), best[case.goal], rounded)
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


def _judge_asking(case: Case, path: list[int], expanded: set[int]) -> None:
    """A search can know of an edge only by expanding one of its ends."""
    for vertex, following in zip(path, path[1:]):
        if not (vertex in expanded or following in expanded):
            raise Slip("slip.never_asked", a=case.board.name(vertex), b=case.board.name(following))
