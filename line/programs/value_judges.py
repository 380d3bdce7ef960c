"""Judges the tasks that return no path: edges, labels and a heuristic's values."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.graph.scan import scan
from line.programs.order_judges import ROUNDING
from line.programs.replies import Reply, Slip
from line.search.distances import costs_from, costs_to
from line.search.heuristics import toward
from line.support.decimals import rounded
from line.support.work import finish

if TYPE_CHECKING:
    from line.programs.case import Case

_NEAR_TIE = 0.995


def judge_edges(case: Case, reply: Reply) -> None:
    board = case.board
    right = set(scan(case.board))
    found = set()
    for a, b in reply.pairs(board):
        edge = min(a, b), max(a, b)
        if edge in found or edge not in right:
            is_blocked = board.cells[a] or board.cells[b]
            kind = "twice" if edge in found else "blocked" if is_blocked else "apart"
            raise Slip("slip.edge_" + kind, a=board.name(a), b=board.name(b))
        found.add(edge)
    if found != right:
        a, b = min(right - found)
        raise Slip("slip.edge_missing", a=board.name(a), b=board.name(b))


def judge_labels(case: Case, reply: Reply) -> None:
    labels = reply.labels(case.board)
    name = case.board.name
    distances = finish(costs_from(case.graph, case.start))
    for distance, vertex in sorted([(cost, vertex) for vertex, cost in distances.items()]):
        right = rounded(distance + 1)
        if vertex not in labels:
            raise Slip("slip.label_missing", cell=name(vertex), right=right)
        if labels[vertex] != distance + 1:
            raise Slip("slip.label_wrong", cell=name(vertex), label=labels[vertex], right=right)
    if len(labels) > len(distances):
        raise Slip("slip.label_extra", cell=name(min(set(labels) - set(distances))))


def judge_guesses(case: Case, reply: Reply) -> tuple[int, int]:
    """The expansions that the student's h saves A*, and those that the octile distance saves.

    It counts the vertices that A* must expand however it breaks ties. Near ties are left out too,
    so that writing 1.41 for √2 costs nothing.
    """
    guesses = dict(zip(case.vertices, reply.numbers(len(case.vertices))))
    truth = finish(costs_to(case.graph, case.goal))
    for cost, vertex in sorted([(cost, vertex) for vertex, cost in truth.items()]):
        if guesses[vertex] > cost + ROUNDING:
            cell = case.board.name(vertex)
            goal = case.board.name(case.goal)
            h, least = _told_apart(guesses[vertex], cost)
            raise Slip("slip.too_high", cell=cell, goal=goal, h=h, cost=least)
    if case.start not in truth:
        return 0, 0
    so_far = finish(costs_from(case.graph, case.start))

    def expansions(h: Callable[[int], float]) -> int:
        return len([v for v, g in so_far.items() if g + h(v) < _NEAR_TIE * truth[case.start]])

    blind = expansions(lambda _: 0)
    octile = toward(case.goal, *case.board.shape, "octile")
    return blind - expansions(lambda vertex: guesses[vertex]), blind - expansions(octile)


def _told_apart(first: float, second: float) -> tuple[float, float]:
    """Two numbers, rounded to just enough digits to look different."""
    for form in ("{:.4g}", "{:.6g}", "{:.10g}"):
        if form.format(first) != form.format(second):
            break
    return float(form.format(first)), float(form.format(second))
