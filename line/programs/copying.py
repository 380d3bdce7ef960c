"""Judges a search again, without the calls in which it only copied the graph."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.programs.order_judges import OF_ORDER, judge_order
from line.programs.replies import Slip
from line.programs.sweeps import after_sweeps, begins_with_listing, could_be_the_search
from line.search.distances import costs_from
from line.support.work import finish

if TYPE_CHECKING:
    from line.programs.causes import Trial

# What can be seen of a search's order, if its program copies the graph.
NOT_COPIED = ""
SEEN = "seen"
HIDDEN = "hidden"


def excuse_copying(task: str, trials: list[Trial]) -> str:
    """If the program copies the graph on every board, take back each slip that blames the copy.

    Returns whether the order of its search is `SEEN` after the copy or `HIDDEN`, or `NOT_COPIED`.
    """
    blamed = [each for each in trials if each.slip and each.slip.key in OF_ORDER]
    if not blamed:
        return NOT_COPIED
    runs = [(each.case, each.reply.expanded, each.reply.path(each.case.board)) for each in blamed]
    lists = any(begins_with_listing(case, calls) for case, calls, _ in runs)
    searches = []
    for case, calls, path in runs:
        search = after_sweeps(case, calls, path, lists)
        if search is None:
            return NOT_COPIED
        searches.append(search)
    if not any(searches) and could_be_the_search(task, runs):
        return NOT_COPIED
    for trial, search in zip(blamed, searches):
        case = trial.case
        try:
            judge_order(task, case, search, finish(costs_from(case.graph, case.start)))
            trial.slip = None
        except Slip as slip:
            trial.slip = slip
    return SEEN if any(searches) else HIDDEN
