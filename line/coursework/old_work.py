"""Turns attempts at a whole assignment, from formats 1 to 4, into tries at its items."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from line.coursework.assignment import PAPER_SEEDS, items_in, listed
from line.coursework.marking import marking_of
from line.coursework.versions import outline_of
from line.links.address import Fields, encode
from line.storage.entry import checksum
from line.storage.old_attempts import Attempt, read_attempts
from line.storage.tries import Tries, Try
from line.storage.work_record import WorkRecord, read_all_but_tries
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.item import Item


def converted(assignment: Assignment, fields: Fields) -> WorkRecord:
    """The record for an old entry of this very assignment. Raises `InputError` if it does not fit.

    Each try is marked again, since part marks may raise it. No mark is lowered.
    """
    record = read_all_but_tries(fields)
    record.outline = outline_of(assignment)
    for attempt in read_attempts(fields):
        for item, made in _tries_in(attempt, assignment):
            _mark_again(item, made)
            _add(record, item, made, attempt)
    return record


def converted_hand_in(assignment: Assignment, fields: Fields) -> WorkRecord:
    """The record for an old hand-in, with the marks that it states."""
    record = read_all_but_tries(fields)
    for item, made in _tries_in(read_attempts(fields)[-1], assignment):
        record.items[item.key] = Tries([made])
    return record


def converted_from_course(assignment: Assignment, fields: Fields) -> WorkRecord:
    """The record for a course's old entry, which has only a checksum of its assignment.

    If the package has been changed since, a try is kept where its answers are still right.
    """
    if fields.get("for") == checksum(_old_identity(assignment)):
        return converted(assignment, fields)
    record = read_all_but_tries(fields)
    for attempt in read_attempts(fields):
        for item in assignment.items:
            made = _still_right(item, attempt)
            if made:
                _add(record, item, made, attempt)
    return record


def old_paper_seed(assignment: Assignment) -> int:
    """The seed of the first variant that earlier releases printed."""
    return crc32(assignment.name().encode()) % PAPER_SEEDS


def _tries_in(attempt: Attempt, assignment: Assignment) -> list[tuple[Item, Try]]:
    exercises = [item for item in assignment.items if not item.task]
    if len(attempt.marks) > len(exercises):
        raise InputError("error.field", name="marks")
    reached = exercises[: len(attempt.logs)]
    return [(item, _try_at(attempt, index)) for index, item in enumerate(reached)]


def _try_at(attempt: Attempt, index: int) -> Try:
    """The try at one exercise. Until it is marked again, it counts as having one question."""
    made = Try(attempt.number, attempt.seed, index + 1)
    made.log = attempt.logs[index]
    if index < len(attempt.marks):
        made.always_counts = True
        made.earned = attempt.marks[index]
        made.reached = 2
        made.forgotten = 0 if made.log else 1
    elif made.log:
        made.reached = 1
    return made


def _mark_again(item: Item, made: Try) -> None:
    if not made.log or made.mark == 100:
        return
    try:
        marking = marking_of(item, made)
    except InputError:
        if made.is_done:
            return  # Its mark stands.
        raise
    if marking.exercise.done and not made.is_done:
        raise InputError("error.field", name="log")
    if marking.exercise.done == made.is_done and marking.mark >= made.mark:
        made.length = marking.exercise.length
        made.earned = marking.earned
        made.reached = marking.reached


def _still_right(item: Item, attempt: Attempt) -> Try | None:
    index = item.place - 1
    if item.task or not any(attempt.logs[index : index + 1]):
        return None
    if item.is_random and item.seed not in (None, attempt.seed):
        return None
    made = _try_at(attempt, index)
    try:
        _mark_again(item, made)
        marking = marking_of(item, made)
    except InputError:
        return None
    if made.is_done:
        return made if marking.exercise.done and marking.mark >= made.mark else None
    return None if marking.has_missed else made


def _add(record: WorkRecord, item: Item, made: Try, attempt: Attempt) -> None:
    tries = record.tries(item.key)
    draft = [] if made.is_done else attempt.draft
    if not (tries.is_begun or made.is_done):
        made.number = 1  # A course may have dropped the earlier attempts.
    if made.reached or draft:
        tries.take_in(Tries([made], draft), is_newer=True)


def _old_identity(assignment: Assignment) -> str:
    """The address with no wording, and with the programs last. A short one was taken whole."""
    fields = {name: value for name, value in assignment.fields().items() if name != "paper"}
    if not items_in(fields):
        return encode(fields)
    items = [item for item in assignment.items if not item.task]
    items += [item for item in assignment.items if item.task]
    unworded = [{n: value for n, value in item.fields().items() if n != "say"} for item in items]
    fields.update(listed(unworded))
    fields.update({"title": "", "pass": ""})
    return encode(fields)
