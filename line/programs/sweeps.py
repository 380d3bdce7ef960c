"""Tells when a program copies the graph before it searches, as most tutorials do.

Such a program asks for every vertex's neighbours once, in a sweep that has nothing to do with its
search. It goes through a list of the vertices, or floods the graph with a stack or a queue.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.programs.order_judges import DepthFirst
from line.programs.tasks import TASKS
from line.search.distances import costs_from
from line.support.work import finish

if TYPE_CHECKING:
    from line.programs.case import Case

# A program may build a few tables, with a sweep for each. Bellman–Ford makes many more.
_MOST_SWEEPS = 3


def begins_with_listing(case: Case, calls: list[int]) -> bool:
    """Whether the calls begin with every vertex once, in an order that no search could take."""
    # A program may look at the goal first, to see whether it is walled in.
    after_a_look = calls[1:] if calls[:1] == [case.goal] else calls
    return any(_is_listing(case, _until_a_repeat(each)) for each in (calls, after_a_look))


def after_sweeps(
    case: Case, calls: list[int], path: list[int] | None, lists: bool
) -> list[int] | None:
    """The calls that are left for the search itself, or None if they begin with no sweep.

    Those that only follow the path back are no part of it. `lists` says that the program went
    through a list of the vertices on some board. On a small one that may look like a search.
    """
    reachable = set(finish(costs_from(case.graph, case.start))) - {case.goal}
    is_a_look = calls[:1] == [case.goal] and not _sweep_length(case, calls, reachable, lists, True)
    rest = calls[1:] if is_a_look else calls
    for count in range(_MOST_SWEEPS):
        length = _sweep_length(case, rest, reachable, lists, is_first=not count)
        if not (length or count):
            return None
        rest = rest[length:]
    return [] if set(rest) <= set(path or []) else rest


def lists_every_vertex(vertices: list[int], start: int, calls: list[int]) -> bool:
    """Whether the calls begin with all the vertices in turn, as no search from `start` would."""
    return calls[: len(vertices)] == vertices and vertices[0] != start


def is_breadth_first(case: Case, calls: list[int], end: int) -> bool:
    """Whether the calls could be those of a queue that began with `end`."""
    steps = {end: 0}
    last = 0
    for vertex in calls:
        if steps.get(vertex, -1) < last:
            return False
        last = steps[vertex]
        for other in case.graph.neighbours(vertex):
            steps.setdefault(other, last + 1)
    return True


def could_be_the_search(task: str, runs: list[tuple[Case, list[int], list[int] | None]]) -> bool:
    """Whether some floods are better explained as BFS, which DFS is not, run on past its goal.

    Each run is a board, the calls on it and the path.
    """
    return TASKS[task].order == "deepest" and all(
        is_breadth_first(case, calls, case.start)
        and (not path or len(path) - 1 == finish(costs_from(case.graph, case.start))[case.goal])
        for case, calls, path in runs
    )


def _until_a_repeat(calls: list[int]) -> list[int]:
    seen: set[int] = set()
    for vertex in calls:
        if vertex in seen:
            break
        seen.add(vertex)
    return calls[: len(seen)]


def _sweep_length(
    case: Case, calls: list[int], reachable: set[int], lists: bool, is_first: bool
) -> int:
    """How many of the calls, from the first, make one sweep, or 0 if they make none."""
    sweep = _until_a_repeat(calls)
    if not reachable <= set(sweep):
        return 0
    is_listing = lists and len(sweep) == len(case.vertices)
    return len(sweep) if is_listing or (is_first and _is_flood(case, sweep)) else 0


def _is_listing(case: Case, sweep: list[int]) -> bool:
    """Whether it goes row by row or column by column, or leaps about as no search could."""
    if len(sweep) < len(case.vertices):
        return False
    columns = [(v % case.board.width, v) for v in sweep]
    if sweep == sorted(sweep) or columns == sorted(columns):
        return True
    found = {case.start, case.goal}
    for vertex in sweep:
        if vertex not in found:
            return not _is_finished(case, sweep, vertex)
        found.update(case.graph.neighbours(vertex))
    return False


def _is_finished(case: Case, sweep: list[int], leap: int) -> bool:
    """Whether all that the start reaches came before a leap, as in a textbook's Dijkstra."""
    before = set(sweep[: sweep.index(leap)])
    return set(finish(costs_from(case.graph, case.start))) <= before | {case.goal}


def _is_flood(case: Case, sweep: list[int]) -> bool:
    reached = [vertex for vertex in sweep if vertex != case.goal or vertex != sweep[-1]]
    for end in (case.start, case.goal):
        if is_breadth_first(case, reached, end):
            return True
        for marks_on_push in (False, True):
            order = DepthFirst(case, end, -1, marks_on_push)
            if all(order.take(vertex) for vertex in reached):
                return True
    return False
