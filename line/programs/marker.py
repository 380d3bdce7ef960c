"""The marker that the page and the command share. The caller runs the student's code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.programs.boards import cases_for, plain_case
from line.programs.bots import mark_bot
from line.programs.case import Case
from line.programs.causes import Trial, wrong_heuristic
from line.programs.copying import HIDDEN, excuse_copying
from line.programs.mark import Failure, Mark
from line.programs.order_judges import OF_ORDER
from line.programs.replies import FATAL, UNUSABLE, Slip
from line.programs.samples import suspects_among_samples
from line.programs.search_judges import judge_search
from line.programs.tasks import MAX_SOURCE, TASKS, is_starter
from line.programs.tours import judge_tour, nearest_misleads, tour_cases
from line.programs.value_judges import judge_edges, judge_guesses, judge_labels
from line.support.checks import one_of
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.programs.replies import Conversation, Reply

# A program with a slip stays below this, and one whose method cannot be seen gets it.
MOST_WITH_A_SLIP = 60
_SUSPECTS_JUDGED = 3
_PLAIN_TOUR = 5  # A small board with several stops.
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
        trials.append(Trial(case, reply, None))
        try:
            own, best = judge(task, case, reply)
            saved += own
            to_save += best
        except Slip as slip:
            trials[-1].slip = slip
            if reply.error in FATAL + UNUSABLE + ("flood",):
                break
    order = excuse_copying(task, trials)
    mark.copies = order == HIDDEN
    _tally(task, trials, mark)
    if mark.failures:
        mark.score = MOST_WITH_A_SLIP * mark.passed // mark.tried
        _name_cause(task, source, trials, mark)
    else:
        if TASKS[task].has_samples:
            yield from _try_samples(task, source, mark)
        mark.score = MOST_WITH_A_SLIP - 1 if mark.failures else 100
    if signature.result == "guesses":
        _score_guesses(saved, to_save, mark)
    elif not mark.failures:
        _note_copying(task, order, mark)
        yield from _call_twice(task, source, mark)
    return mark


def _tally(task: str, trials: list[Trial], mark: Mark) -> None:
    """Count the boards that are right, and report each kind of slip at its smallest board."""
    wrong = [each for each in trials if each.slip]
    mark.passed += len(trials) - len(wrong)
    if TASKS[task].signature.has_stops:  # A board on which the nearest stop is a tie teaches less.
        ties = [each for each in wrong if _is_longer(each) and not nearest_misleads(each.case)]
        wrong = [each for each in wrong if each not in ties] + ties
    for each in wrong:
        if each.slip:
            mark.fail(each.slip, {} if each.reply.error in UNUSABLE else each.case.fields())


def _is_longer(trial: Trial) -> bool:
    return bool(trial.slip and trial.slip.key == "slip.tour_longer")


def _try_samples(task: str, source: str, mark: Mark) -> Conversation[None]:
    """Run the samples, and judge the first few that look wrong as any other board is judged."""
    count, suspects = yield from suspects_among_samples(task, source)
    trials = []
    for sample in suspects[:_SUSPECTS_JUDGED]:
        case = sample.case(task)
        reply = yield dict(case.request(task, source), share=1)
        try:
            judge(task, case, reply)
        except Slip as slip:
            if slip.key not in OF_ORDER:
                trials.append(Trial(case, reply, slip))
        if reply.error:
            break
    mark.tried += count
    mark.passed += count - (len(suspects) if trials else 0)
    _tally(task, trials, mark)


def _score_guesses(saved: int, to_save: int, mark: Mark) -> None:
    mark.score = 0 if mark.failures else min(max(100 * saved // to_save, 0), 100)
    if mark.score < 100 and not mark.failures:
        mark.fail(Slip("slip.weak", saved=max(saved, 0), best=to_save), {})


def _note_copying(task: str, order: str, mark: Mark) -> None:
    """Mark what can be known of a program with right answers, whose order may not be seen."""
    if order == HIDDEN and TASKS[task].answers_show_method:
        mark.remarks.append(("slip.by_answers", {}))
    elif order == HIDDEN:
        mark.score = MOST_WITH_A_SLIP
        mark.fail(Slip("slip.order_hidden"), {})


def _name_cause(task: str, source: str, trials: list[Trial], mark: Mark) -> None:
    symptoms = [
        each for each in mark.failures if each.message[0] in ("slip.not_astar", "slip.dearer")
    ]
    if is_starter(task, source) and TASKS[task].signature.result != "guesses":
        mark.failures = [Failure(Slip("slip.unwritten"), {})]
    elif TASKS[task].order == "guided" and symptoms and len(trials) == mark.tried:
        cause = wrong_heuristic(trials)
        if cause:
            mark.failures.insert(0, Failure(Slip(cause), symptoms[0].place))


def _call_twice(task: str, source: str, mark: Mark) -> Conversation[None]:
    """Call the function twice without reloading, and remark if leftover state breaks it.

    That costs no marks, since every marked board loads the file afresh.
    """
    case = tour_cases()[_PLAIN_TOUR] if TASKS[task].signature.has_stops else plain_case()
    for goes_on in (False, True):
        reply = yield dict(case.request(task, source), goes_on=goes_on, share=1)
    try:
        judge(task, case, reply)
    except Slip as slip:
        if slip.key not in OF_ORDER:
            mark.remarks.append(("slip.left_over", {}))


def judge(task: str, case: Case, reply: Reply) -> tuple[int, int]:
    """Raise a `Slip` if the reply is wrong.

    For a heuristic, return the expansions that it saves and those that the octile distance saves.
    For any other task, return (0, 0).
    """
    reply.check(TASKS[task].function)
    return JUDGES[TASKS[task].judge](task, case, reply) or (0, 0)
