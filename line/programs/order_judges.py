"""Judges the order in which a search expanded its vertices.

It asks only what every right program of that kind must do, whatever its order of neighbours, its
way of breaking ties, and the moment at which it marks a vertex or notices the goal. A program may
search from the start, from the goal, or from both, so each expansion must suit one of the two ends.
A single look at the goal's neighbours is just a search from the goal that goes no further.
"""

from __future__ import annotations

from line.programs.case import Case
from line.programs.replies import Slip
from line.programs.tasks import TASKS
from line.search.distances import costs_to
from line.support.decimals import rounded
from line.support.work import finish

ROUNDING = 1e-6
# The slips that are only about the order, and leave the answer right.
OF_ORDER = (
    "slip.not_reached",
    "slip.not_bfs",
    "slip.not_dfs",
    "slip.not_dijkstra",
    "slip.not_astar",
)


class NearestFirst:
    """The order of BFS and Dijkstra from one end: no vertex is expanded before a nearer one."""

    def __init__(self, costs: dict[int, float], far_end: int) -> None:
        self.costs = costs
        self.done: set[int] = set()
        self._ranked = sorted([(c, v) for v, c in costs.items() if v != far_end], reverse=True)

    def nearest(self) -> tuple[float, int]:
        while self._ranked and self._ranked[-1][1] in self.done:
            self._ranked.pop()
        return self._ranked[-1] if self._ranked else (float("inf"), 0)

    def allows(self, vertex: int) -> bool:
        return vertex in self.costs and self.costs[vertex] <= self.nearest()[0] + ROUNDING

    def expand(self, vertex: int) -> None:
        self.done.add(vertex)


class DepthFirst:
    """The order of DFS from one end: go on from the latest vertex that has a neighbour waiting."""

    def __init__(self, case: Case, end: int, far_end: int, marks_on_push: bool) -> None:
        self.done: set[int] = set()
        self._graph = case.graph
        self._far_end = far_end
        self._marks_on_push = marks_on_push
        self._batches = [[end]]
        self._marked = {end}

    def allows(self, vertex: int) -> bool:
        batches = self._batches
        while batches and all(each in self.done or each == self._far_end for each in batches[-1]):
            batches.pop()
        return vertex in self.done or (bool(batches) and vertex in batches[-1])

    def take(self, vertex: int) -> bool:
        """Expand a vertex, and return whether it was allowed."""
        is_allowed = self.allows(vertex)
        self.expand(vertex)
        return is_allowed

    def expand(self, vertex: int) -> None:
        if vertex not in self.done:
            self.done.add(vertex)
            found = self._graph.neighbours(vertex)
            self._batches.append(
                [v for v in found if not (self._marks_on_push and v in self._marked)]
            )
            self._marked.update(found)


def judge_order(task: str, case: Case, calls: list[int], best: dict[int, float]) -> None:
    """Raise a `Slip` if the order of expansion is not that of the task's algorithm.

    `calls` are the vertices whose neighbours were asked for, and `best` has the true cost from the
    start to each reachable vertex.
    """
    if case.start == case.goal:
        return
    name = case.board.name
    calls = _while_any_is_left(calls, set(best) - {case.goal})
    to_goal = finish(costs_to(case.graph, case.goal)) if case.goal in calls else {}
    for vertex in calls:
        if vertex not in best and vertex not in to_goal:
            raise Slip("slip.not_reached", cell=name(vertex))
    if TASKS[task].order == "guided":
        _judge_guided(case, calls, best, to_goal)
    elif TASKS[task].order == "deepest":
        ends = (case.start, case.goal), (case.goal, case.start)
        stop = max(
            _calls_in_order(case, calls, *[DepthFirst(case, a, b, on_push) for a, b in ends])
            for on_push in (False, True)
        )
        if stop < len(calls):
            raise Slip("slip.not_dfs", cell=name(calls[stop]))
    else:
        forward = NearestFirst(best, case.goal)
        backward = NearestFirst(to_goal, case.start)
        stop = _calls_in_order(case, calls, forward, backward)
        if stop < len(calls):
            vertex = calls[stop]
            is_backward = len(backward.done) > len(forward.done) and vertex in to_goal
            side = backward if is_backward or vertex not in best else forward
            least, other = side.nearest()
            costs = {"cost": rounded(side.costs[vertex]), "least": rounded(least)}
            raise Slip("slip.not_" + task, cell=name(vertex), other=name(other), **costs)


def _while_any_is_left(calls: list[int], reachable: set[int]) -> list[int]:
    """The calls until every reachable vertex has been expanded.

    A textbook Dijkstra goes on to the unreachable vertices, which may come in any order.
    """
    for place, vertex in enumerate(calls):
        reachable.discard(vertex)
        if not reachable:
            return calls[: place + 1]
    return calls


def _calls_in_order(
    case: Case,
    calls: list[int],
    forward: NearestFirst | DepthFirst,
    backward: NearestFirst | DepthFirst,
) -> int:
    """How many of the calls are in order, for a search from one end or the other."""
    for place, vertex in enumerate(calls):
        # Once one end has come to the other, a program may read what it likes to trace its path.
        for side, far_end in ((forward, case.goal), (backward, case.start)):
            if vertex == far_end and side.done & set(case.graph.neighbours(vertex) + [vertex]):
                return len(calls)
        sides = [side for side in (forward, backward) if side.allows(vertex)]
        if not sides:
            return place
        if len(sides) == 2 and min(len(forward.done), len(backward.done)) > 1:
            break  # Two searches have met.
        for side in sides:
            side.expand(vertex)
    return len(calls)


def _judge_guided(
    case: Case, calls: list[int], best: dict[int, float], to_goal: dict[int, float]
) -> None:
    """The search must use its heuristic: it may not expand cells that are clearly too far away.

    Any of the usual distances will do, so the bound is that of the weakest, Chebyshev's.
    """
    if case.goal not in best:
        return
    least = best[case.goal]
    has_left_goal = False

    def guess(vertex: int, end: int) -> int:
        return max([abs(each) for each in case.graph.offset(vertex, end)])

    for vertex in calls:
        has_left_goal = has_left_goal or vertex == case.goal
        bounds = [best.get(vertex, least) + guess(vertex, case.goal)]
        if has_left_goal and vertex in to_goal:
            bounds.append(to_goal[vertex] + guess(vertex, case.start))
        if min(bounds) > least + ROUNDING:
            costs = {"g": rounded(best.get(vertex, least)), "least": rounded(least)}
            cell = case.board.name(vertex)
            raise Slip("slip.not_astar", cell=cell, h=guess(vertex, case.goal), **costs)
