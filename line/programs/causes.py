"""Diagnoses the bug behind a search's slips, from its order of expansion on all the boards."""

from __future__ import annotations

from typing import Callable, TypeAlias

from line.programs.case import Case
from line.programs.order_judges import ROUNDING
from line.programs.replies import Reply, Slip

# A vertex's priority, from its g and from the goal's offset (dx, dy).
Priority: TypeAlias = "Callable[[float, int, int], float]"


class Trial:
    """A program's `reply` on one board, and its `slip` there, if it made one."""

    def __init__(self, case: Case, reply: Reply, slip: Slip | None) -> None:
        self.case = case
        self.reply = reply
        self.slip = slip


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


def _explains(priority: Priority, trials: list[Trial]) -> bool:
    return all(_is_ordered_by(priority, each.case, each.reply.expanded) for each in trials)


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
