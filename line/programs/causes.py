"""Diagnoses the bug behind a search's slips, from its order of expansion on all the boards."""

from __future__ import annotations

from typing import Callable, TypeAlias

from line.programs.case import Case
from line.programs.order_judges import ROUNDING
from line.programs.replies import Slip
from line.search.distances import costs_from
from line.support.work import finish

# A board, the vertices that a program expanded on it, and its slip there, if it made one.
Trial: TypeAlias = "tuple[Case, list[int], Slip | None]"
# A vertex's priority, from its g and from the goal's offset (dx, dy).
Priority: TypeAlias = "Callable[[float, int, int], float]"

_RIGHT_PRIORITIES: list[Priority] = [
    lambda g, dx, dy: g,
    lambda g, dx, dy: g + abs(dx) + abs(dy),
    lambda g, dx, dy: g + (dx * dx + dy * dy) ** 0.5,
    lambda g, dx, dy: g + max(abs(dx), abs(dy)),
]
_WRONG_PRIORITIES: list[tuple[str, Priority]] = [
    ("slip.h_zero", lambda g, dx, dy: g),
    ("slip.h_signed", lambda g, dx, dy: g + dx + dy),
    ("slip.h_signed", lambda g, dx, dy: g - dx - dy),
    ("slip.h_signed", lambda g, dx, dy: g + abs(dx + dy)),
    ("slip.h_one_axis", lambda g, dx, dy: g + abs(dx)),
    ("slip.h_one_axis", lambda g, dx, dy: g + abs(dy)),
    ("slip.h_too_low", lambda g, dx, dy: g + (abs(dx) + abs(dy)) / 2),
    ("slip.h_alone", lambda g, dx, dy: abs(dx) + abs(dy)),
    ("slip.h_too_high", lambda g, dx, dy: g + dx * dx + dy * dy),
    ("slip.h_too_high", lambda g, dx, dy: g + 1.5 * (abs(dx) + abs(dy))),
    ("slip.h_too_high", lambda g, dx, dy: g + 2 * (abs(dx) + abs(dy))),
]


def wrong_heuristic(trials: list[Trial]) -> str:
    """The message key of a common mistake in h that explains all of an A*'s expansions, or ""."""
    for key, priority in _WRONG_PRIORITIES:
        if _explains(priority, trials):
            return key
    return ""


def is_order_hidden(trials: list[Trial]) -> bool:
    """Whether a program fails only on order, because it reads the whole graph before searching."""
    slips = [slip.key for _, _, slip in trials if slip]
    if not slips or not all(key.startswith("slip.not_") for key in slips):
        return False
    # The wrong kind of search, run past the goal, also reads everything, but its order shows.
    if any(_explains(priority, trials) for priority in _RIGHT_PRIORITIES):
        return False
    return all(_sweeps(case, calls) for case, calls, _ in trials if case.start != case.goal)


def _explains(priority: Priority, trials: list[Trial]) -> bool:
    return all(_is_ordered_by(priority, case, calls) for case, calls, _ in trials)


def _sweeps(case: Case, calls: list[int]) -> bool:
    """Whether the calls cover every reachable vertex before they repeat any but the ends."""
    left = set(finish(costs_from(case.graph, case.start)))
    seen = set()
    for vertex in calls:
        if vertex in seen and vertex not in (case.start, case.goal):
            break
        seen.add(vertex)
    return left <= seen


def _is_ordered_by(priority: Priority, case: Case, calls: list[int]) -> bool:
    """Whether a best-first search with this priority could have made these calls."""
    cost_so_far: dict[int, float] = {case.start: 0}
    waiting = {case.start}

    def rank(vertex: int) -> float:
        return priority(cost_so_far[vertex], *case.graph.offset(vertex, case.goal))

    for vertex in calls:
        is_early = vertex in waiting and rank(vertex) > min(map(rank, waiting)) + ROUNDING
        if is_early or vertex not in cost_so_far:
            if vertex == case.goal:
                continue  # It only looked at the goal.
            return False
        waiting.discard(vertex)
        for neighbour, cost in case.graph.edges_out(vertex):
            if neighbour not in cost_so_far:
                waiting.add(neighbour)
            g = cost_so_far[vertex] + cost
            cost_so_far[neighbour] = min(g, cost_so_far.get(neighbour, g))
    return True
