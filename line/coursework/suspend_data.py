"""A student's work on a set, packed into the 4,096 characters that a course keeps for a package."""

from __future__ import annotations

import zlib
from binascii import b2a_base64
from typing import TYPE_CHECKING, Iterator

from line.coursework.old_work import converted_from_course
from line.links.address import Fields
from line.storage.entry import NewerVersion, deserialise, serialise
from line.storage.tries import Tries, Try
from line.storage.work_record import FIRST_VERSION, WorkRecord, read_record
from line.support.checks import from_base64
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment

MAX_LENGTH = 4000  # A retry adds to it.
# Code must leave this much for the answers in hand, and for each item's marks.
_ROOM_FOR_ANSWERS = 400
_ROOM_FOR_AN_ITEM = 34
_COMPRESSED = "z:"
_UNPACKING_ERRORS = ValueError, OSError, EOFError, getattr(zlib, "error", OSError)
_BEST_RATIO = 12  # A text that would have to shrink by more than this is not worth compressing.
# What is left of the tries, from most to least.
_ALL, _IN_USE, _UNFINISHED, _MARKS = range(4)


def pack(assignment: Assignment, record: WorkRecord, notes: Fields) -> str:
    """As much of the record as fits, along with some fields of the caller's own."""
    texts = (_as_text(each, notes) for each in _shorter_and_shorter(assignment, record))
    return next(text for text in texts if len(text.encode()) <= MAX_LENGTH)


def unpack(text: str, assignment: Assignment) -> tuple[WorkRecord, Fields]:
    fields = _fields_in(text)
    if int(fields.get("v", "1")) < FIRST_VERSION:
        record = converted_from_course(assignment, fields)
    else:
        record = read_record(fields)
    for task, (_, source) in record.programs.items():
        if source:
            record.drafts.setdefault(task, source)
    return record, fields


def is_newer(text: str) -> bool:
    """Whether a later release wrote it, so that it must not be written over."""
    try:
        _fields_in(text)
    except InputError as error:
        return isinstance(error, NewerVersion)
    return False


def has_room_for(assignment: Assignment, record: WorkRecord, drafts: dict[str, str]) -> bool:
    """Whether this code will fit, however the student goes on with the exercises."""
    exercises = len(assignment.items) - len(assignment.tasks)
    room = MAX_LENGTH - _ROOM_FOR_ANSWERS - _ROOM_FOR_AN_ITEM * exercises
    least = WorkRecord(record.seed)
    least.programs = {task: (mark, "") for task, (mark, _) in record.programs.items()}
    least.drafts = drafts
    return len(_as_text(least, {}, room).encode()) <= room


def _fields_in(text: str) -> Fields:
    text = text.rstrip(".")
    if text.startswith(_COMPRESSED):
        try:
            text = zlib.decompress(from_base64(text[len(_COMPRESSED) :])).decode()
        except _UNPACKING_ERRORS:
            raise InputError("error.damaged") from None
    return deserialise(text)


def _as_text(record: WorkRecord, notes: Fields, room: int = MAX_LENGTH) -> str:
    """The record as text, compressed if need be. A draft that was also marked is written once."""
    fields = dict(record.fields(), **notes)
    for task, (_, source) in record.programs.items():
        if source and source == record.drafts.get(task):
            del fields["draft_" + task]
    text = serialise(fields)
    if room < len(text.encode()) <= _BEST_RATIO * room:
        return _COMPRESSED + b2a_base64(zlib.compress(text.encode()), newline=False).decode()
    return text


def _shorter_and_shorter(assignment: Assignment, record: WorkRecord) -> Iterator[WorkRecord]:
    """Ever shorter copies of a record. Tries that do not count go first, and code goes last."""
    yield record
    for left in (_ALL, _IN_USE, _UNFINISHED, _MARKS):
        shorter = _with_less(assignment, record, left)
        yield shorter
        if left != _ALL:
            _drop_old_code(shorter)
            yield shorter
    while shorter.drafts:
        shorter.drafts.popitem()
        _drop_old_code(shorter)
        yield shorter


def _with_less(assignment: Assignment, record: WorkRecord, left: int) -> WorkRecord:
    shorter = WorkRecord(record.seed)
    shorter.programs = dict(record.programs)
    shorter.drafts = dict(record.drafts)
    if left == _ALL:
        shorter.outline = record.outline
        for key, tries in record.items.items():
            shorter.items[key] = Tries([each.without_answers() for each in tries.all])
    for item in assignment.items:
        tries = record.tries(item.key)
        in_use = [tries.counted(item.repeats)] + tries.all[-1:]
        kept = [each for each in tries.all if left == _ALL or each in in_use]
        kept = [_shortened(each, each in in_use, left) for each in kept]
        shorter.items[item.key] = Tries(kept, [] if left == _MARKS else tries.draft)
    return shorter


def _shortened(made: Try, is_in_use: bool, left: int) -> Try:
    keeps_answers = left < _UNFINISHED or (left == _UNFINISHED and not made.is_done)
    return made if is_in_use and keeps_answers else made.without_answers()


def _drop_old_code(record: WorkRecord) -> None:
    """Keep a marked program's code only if it is also the code in the editor."""
    for task, (mark, source) in record.programs.items():
        record.programs[task] = mark, source if source == record.drafts.get(task) else ""
