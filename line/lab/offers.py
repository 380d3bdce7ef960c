"""The arithmetic of one step of a search by costs: what each neighbour is offered, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.search.step import COST, VERTEX
from line.support.messages import Message

if TYPE_CHECKING:
    from line.search.recording import State
    from line.search.run import Search
    from line.search.step import Step

_MOST_TOLD = 3


def offers_in(step: Step, before: State, search: Search) -> list[Message]:
    """What a step offers each neighbour: first costs that fall, then new ones, then the rest."""
    marks = before.marks
    waiting = set(before.waiting)
    is_round = step.taken is None
    adds_up = search.algorithm.labels == "sums"

    def offer(key: str, vertex: int, parent: int, total: float) -> Message:
        working: object = search.amount(total)
        if adds_up:
            g = step.so_far[vertex] if step.so_far else marks[parent][COST]
            numbers = {
                "g": search.amount(g),
                "weight": search.amount(abs(total - g)),
                "total": working,
            }
            working = "network.sum" if total >= g else "network.difference", numbers
        if is_round:
            working = "network.through", {"sum": working, "parent": search.store.name(parent)}
        old = search.amount(marks[vertex][COST]) if vertex in marks else ""
        name = search.store.name(vertex)
        # A bare number could not be told from the costs round it.
        subject = ("network.numbered", {"name": name}) if name.isdigit() else name
        return key, {"name": subject, "sum": working, "old": old}

    fallen = []
    new = []
    kept = []
    for vertex, parent, cost in step.reached:
        if vertex not in marks:
            new.append(offer("network.first", vertex, parent or 0, cost))
        else:
            key = "network.falls" if is_round or vertex in waiting else "network.reopened"
            fallen.append(offer(key, vertex, parent or 0, cost))
    keeps = "network.no_heavier" if search.algorithm.labels == "heaviest" else "network.no_better"
    taken = step.lost[-1][VERTEX]
    g = step.lost[-1][COST]
    seen = set(step.labelled + [taken])
    for vertex, weight in () if is_round else search.store.edges_out(taken):
        total = g + weight if adds_up else weight
        if vertex not in seen and vertex in waiting:
            kept.append(offer(keeps, vertex, taken, total))
        elif vertex not in seen and adds_up and total < marks[vertex][COST]:
            fallen.append(offer("network.too_late", vertex, taken, total))
        seen.add(vertex)
    offers = (fallen + new + kept)[:_MOST_TOLD]
    untold = len([key for key, _ in (fallen + new)[_MOST_TOLD:] if key != "network.too_late"])
    return offers + [("network.more_changes", {"n": untold})] if untold else offers
