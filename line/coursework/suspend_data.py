"""A student's work on a set, packed into the 4,096 characters that a course keeps for a package."""

from __future__ import annotations

import zlib
from binascii import b2a_base64
from typing import Collection, Iterator

from line.links.address import Fields
from line.storage.attempts import Attempt, SetRecord, read_record
from line.storage.entry import NewerVersion, deserialise, serialise
from line.support.checks import from_base64
from line.support.messages import InputError

MAX_LENGTH = 4000  # A retry adds to it.
_ROOM_FOR_ANSWERS = 500  # Reserved for the current exercise, so code cannot push its answers out.
_COMPRESSED = "z:"
_UNPACKING_ERRORS = ValueError, OSError, EOFError, getattr(zlib, "error", OSError)
_BEST_RATIO = 12  # A text that would have to shrink by more than this is not worth compressing.


def pack(record: SetRecord, notes: Fields) -> str:
    """As much of the record as fits, along with some fields of the caller's own."""
    texts = (_as_text(each, notes) for each in _shorter_and_shorter(record))
    return next(text for text in texts if len(text.encode()) <= MAX_LENGTH)


def unpack(text: str) -> tuple[SetRecord, Fields]:
    text = text.rstrip(".")
    if text.startswith(_COMPRESSED):
        try:
            text = zlib.decompress(from_base64(text[len(_COMPRESSED) :])).decode()
        except _UNPACKING_ERRORS:
            raise InputError("error.damaged") from None
    fields = deserialise(text)
    record = read_record(fields)
    for task, (_, source) in record.programs.items():
        if source:
            record.drafts.setdefault(task, source)
    return record, fields


def is_newer(text: str) -> bool:
    """Whether a later release wrote it, so that it must not be written over."""
    try:
        unpack(text)
    except InputError as error:
        return isinstance(error, NewerVersion)
    return False


def has_room_for(record: SetRecord, drafts: dict[str, str]) -> bool:
    least = _without_answers(_with_fewer_attempts(record, 0))
    room = MAX_LENGTH - _ROOM_FOR_ANSWERS
    least.programs = {task: (mark, "") for task, (mark, _) in record.programs.items()}
    least.drafts = drafts
    return len(_as_text(least, {}, room).encode()) <= room


def _as_text(record: SetRecord, notes: Fields, room: int = MAX_LENGTH) -> str:
    """The record as text, compressed if need be. A draft that was also marked is written once."""
    once = _copy(record)
    marked = {task: source for task, (_, source) in record.programs.items() if source}
    once.drafts = {task: code for task, code in record.drafts.items() if code != marked.get(task)}
    text = serialise(dict(once.fields(), **notes))
    if room < len(text.encode()) <= _BEST_RATIO * room:
        return _COMPRESSED + b2a_base64(zlib.compress(text.encode()), newline=False).decode()
    return text


def _shorter_and_shorter(record: SetRecord) -> Iterator[SetRecord]:
    """Ever shorter copies of a record. Old attempts go first, and the editor's code goes last."""
    record = _without_answers(record, [record.best()] + record.attempts[-2:])
    earlier = len(record.attempts) - 1
    yield record
    while earlier:
        earlier //= 2
        yield _with_fewer_attempts(record, earlier)
    record = _with_fewer_attempts(record, 0)
    yield _without_old_code(record)
    yield _without_answers(record)
    record = _without_old_code(_without_answers(record))
    yield record
    while record.drafts:
        record.drafts.popitem()
        yield _without_old_code(record)


def _with_fewer_attempts(record: SetRecord, earlier: int) -> SetRecord:
    """A copy with only the best attempt, the current one, and the `earlier` ones before that."""
    shorter = _copy(record)
    best = record.best()
    latest = record.attempts[-1 - earlier :]
    shorter.attempts = latest if best in latest else [best] + latest
    return shorter


def _without_answers(record: SetRecord, but_for: Collection[Attempt] = ()) -> SetRecord:
    shorter = _copy(record)
    shorter.attempts = [a if a in but_for else a.without_old_answers() for a in record.attempts]
    return shorter


def _without_old_code(record: SetRecord) -> SetRecord:
    """A copy that keeps a marked program's code only if it is also the code in the editor."""
    shorter = _copy(record)
    for task, (mark, source) in record.programs.items():
        shorter.programs[task] = mark, source if source == record.drafts.get(task) else ""
    return shorter


def _copy(record: SetRecord) -> SetRecord:
    copy = SetRecord(record.attempts, record.draft)
    copy.programs = dict(record.programs)
    copy.drafts = dict(record.drafts)
    copy.points = record.points
    return copy
