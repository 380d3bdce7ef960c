"""Judges a search by its path, and by the order in which it first expanded each vertex.

It asks only what every right program of that kind must do, whatever its order of neighbours, its
way of breaking ties, and the moment at which it marks a vertex or notices the goal.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.programs.replies import Reply, Slip
from line.search.distances import costs_from
from line.support.decimals import rounded_text
from line.support.work import finish

if TYPE_CHECKING:
    from line.programs.case import Case

ROUNDING = 1e-6


def judge_search(task: str, case: Case, reply: Reply) -> None:
    path, best = reply.path(case.board), finish(costs_from(case.graph, case.start))
    expanded = _first_times(case, reply.expanded)
    if path is None:
        _judge_giving_up(case, best, expanded)
    else:
        _judge_legal(case, path, expanded)
        if task != "dfs":
            _judge_cost(task, case, path, best[case.goal])
    start, goal = case.start, case.goal
    if task in ("bfs", "dfs") and expanded[:1] == [goal] and start != goal:
        start, goal = goal, start  # With no costs, searching backwards is as good.
        best = finish(costs_from(case.graph, start))
    # Once it has reached the goal, a program may read neighbours again to trace its path back.
    order = expanded[: expanded.index(goal)] if goal in expanded else expanded
    for vertex in order:
        if vertex not in best:
            raise Slip("slip.not_reached", cell=case.board.name(vertex))
    if task == "dfs":
        _judge_depth_first(case, order, goal)
    elif task == "astar":
        _judge_guided(case, expanded, best)
    else:
        _judge_nearest_first(task, case, order, best, goal)


def _first_times(case: Case, expanded: list[int]) -> list[int]:
    left, found = set(case.vertices), []
    for vertex in expanded:
        if vertex in left:
            left.remove(vertex)
            found.append(vertex)
    return found


def _judge_giving_up(case: Case, best: dict[int, float], expanded: list[int]) -> None:
    if case.start == case.goal:
        raise Slip("slip.same_cell")
    if case.goal in best:
        raise Slip("slip.gave_up", cost=rounded_text(best[case.goal]))
    unseen = sorted(set(best) - set(expanded))
    if unseen and case.goal not in expanded:
        raise Slip("slip.gave_up_early", cell=case.board.name(unseen[0]))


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
        raise Slip(key, cost=rounded_text(cost), least=rounded_text(least))


def _judge_nearest_first(
    task: str, case: Case, order: list[int], best: dict[int, float], goal: int
) -> None:
    """No vertex may be expanded while one that is nearer to the start has not been."""
    ranked = sorted([(cost, vertex) for vertex, cost in best.items() if vertex != goal])
    done, place = set(), 0
    for vertex in order:
        while ranked[place][1] in done:
            place += 1
        least, nearest = ranked[place]
        if best[vertex] > least + ROUNDING:
            cells = {"cell": case.board.name(vertex), "other": case.board.name(nearest)}
            costs = {"cost": rounded_text(best[vertex]), "least": rounded_text(least)}
            raise Slip("slip.not_" + task, **dict(cells, **costs))
        done.add(vertex)


def _judge_depth_first(case: Case, order: list[int], goal: int) -> None:
    stops = [_first_not_deepest(case, order, goal, on_push) for on_push in (False, True)]
    if max(stops) < len(order):
        raise Slip("slip.not_dfs", cell=case.board.name(order[max(stops)]))


def _first_not_deepest(case: Case, order: list[int], goal: int, marks_on_push: bool) -> int:
    """Each vertex must come from the latest expansion that still has one waiting."""
    batches, marked, done = [order[:1]], set(order[:1]), {goal}
    for place, vertex in enumerate(order):
        while batches and all(each in done for each in batches[-1]):
            batches.pop()
        if not batches or vertex not in batches[-1]:
            return place
        done.add(vertex)
        neighbours = case.graph.neighbours(vertex)
        batches.append([each for each in neighbours if not (marks_on_push and each in marked)])
        marked.update(neighbours)
    return len(order)


def _judge_guided(case: Case, expanded: list[int], best: dict[int, float]) -> None:
    """Any of the usual distances will do, so the bound is that of the weakest, Chebyshev's."""
    if case.goal not in best:
        return
    for vertex in expanded:
        guess = max([abs(each) for each in case.graph.offset(vertex, case.goal)])
        if best.get(vertex, 0) + guess > best[case.goal] + ROUNDING:
            costs = {"g": rounded_text(best.get(vertex, 0)), "least": rounded_text(best[case.goal])}
            raise Slip("slip.not_astar", cell=case.board.name(vertex), h=guess, **costs)
