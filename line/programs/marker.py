"""The marker that the page and the command share. The caller runs the student's code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.programs.boards import cases_for, plain_case
from line.programs.bots import mark_bot
from line.programs.case import Case
from line.programs.causes import Trial, is_order_hidden, wrong_heuristic
from line.programs.mark import Failure, Mark
from line.programs.replies import FATAL, UNUSABLE, Slip
from line.programs.search_judges import judge_search
from line.programs.tasks import MAX_SOURCE, TASKS, is_starter
from line.programs.tours import judge_tour, tour_cases
from line.programs.value_judges import judge_edges, judge_guesses, judge_labels
from line.support.checks import one_of
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.programs.replies import Conversation, Reply

# The top score for a program with any failure. Even the wrong search passes the easy boards.
MOST_WITH_A_SLIP = 60
# Each is named for the kind of result that it judges.
JUDGES: dict[str, Callable[[str, Case, Reply], tuple[int, int] | None]] = {
    "edges": lambda task, case, reply: judge_edges(case, reply),
    "labels": lambda task, case, reply: judge_labels(case, reply),
    "path": judge_search,
    "walk": lambda task, case, reply: judge_tour(case, reply),
    "guesses": lambda task, case, reply: judge_guesses(case, reply),
}


def mark_program(task: str, source: str) -> Conversation[Mark]:
    if len(source) > MAX_SOURCE:
        raise InputError("error.too_long", limit=MAX_SOURCE)
    signature = TASKS[one_of("task", task, TASKS)].signature
    if not signature.has_board:
        return (yield from mark_bot(source))
    mark = Mark()
    cases = tour_cases() if signature.has_stops else cases_for(task)
    mark.tried = len(cases)
    trials: list[Trial] = []
    saved = to_save = 0
    for case in cases:
        reply = yield dict(case.request(task, source), share=len(trials) / len(cases))
        mark.note(reply)
        try:
            own, best = judge(task, case, reply)
        except Slip as slip:
            trials.append((case, reply.expanded, slip))
            mark.fail(slip, {} if reply.error in UNUSABLE else case.fields())
            if reply.error in FATAL + UNUSABLE + ("flood",):
                break
        else:
            trials.append((case, reply.expanded, None))
            mark.passed = mark.passed + 1
            saved = saved + own
            to_save = to_save + best
    mark.score = MOST_WITH_A_SLIP * mark.passed // mark.tried if mark.failures else 100
    if signature.result == "guesses":
        mark.score = 0 if mark.failures else min(max(100 * saved // to_save, 0), 100)
        if mark.score < 100 and not mark.failures:
            mark.fail(Slip("slip.weak", saved=max(saved, 0), best=to_save), {})
    elif mark.failures and is_starter(task, source):
        mark.failures = [Failure(Slip("slip.unwritten"), {})]
    elif mark.failures:
        _name_cause(task, trials, mark)
    else:
        yield from _call_twice(task, source, mark)
    return mark


def _name_cause(task: str, trials: list[Trial], mark: Mark) -> None:
    symptoms = [
        each for each in mark.failures if each.message[0] in ("slip.not_astar", "slip.dearer")
    ]
    if not TASKS[task].signature.has_stops and is_order_hidden(trials):
        mark.failures = [Failure(Slip("slip.order_hidden"), {})]
    elif TASKS[task].order == "guided" and symptoms and len(trials) == mark.tried:
        cause = wrong_heuristic(trials)
        if cause:
            mark.failures.insert(0, Failure(Slip(cause), symptoms[0].place))


def _call_twice(task: str, source: str, mark: Mark) -> Conversation[None]:
    """Call the function twice without reloading, and remark if leftover state breaks it.

    That costs no marks, since every marked board loads the file afresh.
    """
    case = tour_cases()[-1] if TASKS[task].signature.has_stops else plain_case()
    for goes_on in (False, True):
        reply = yield dict(case.request(task, source), goes_on=goes_on, share=1)
    try:
        judge(task, case, reply)
    except Slip:
        mark.remarks.append(("slip.left_over", {}))


def judge(task: str, case: Case, reply: Reply) -> tuple[int, int]:
    """Raise a `Slip` if the reply is wrong.

    For a heuristic, return the expansions that it saves and those that the octile distance saves.
    For any other task, return (0, 0).
    """
    reply.check(TASKS[task].function)
    return JUDGES[TASKS[task].judge](task, case, reply) or (0, 0)
