"""How an imported entry is merged with the local one, for all kinds but games and results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.programs.tasks import is_starter
from line.storage.best import read_score
from line.storage.boards import read_number
from line.storage.drills import DrillRecord
from line.storage.entry import FAMILY_DIGITS, checksum, derived_id, deserialise, serialise
from line.storage.keys import ASSIGNMENT, CODE, LAB, split_key
from line.storage.preferences import read_preferences
from line.storage.programs import read_source, version_key
from line.storage.puzzles import read_try
from line.storage.work_record import read_record

if TYPE_CHECKING:
    from line.storage.merging import Merge


def keep_higher(merge: Merge, key: str, text: str) -> None:
    here = merge.store.read(key, read_score)
    if here is None or read_score(deserialise(text)) > here:
        merge.put(key, text, can_take_back=False)


def keep_higher_mark(merge: Merge, key: str, text: str) -> None:
    if merge.store.text(key) not in (None, text):
        merge.tell("file.higher_marks", key)
    keep_higher(merge, key, text)


def keep_first_try(merge: Merge, key: str, text: str) -> None:
    """Keep the earlier try at a puzzle, since only the first is rated. A skip is not a try."""
    here = merge.store.read(key, read_try)
    theirs = read_try(deserialise(text))
    if here is None or (theirs[1] == "skipped", theirs) < (here[1] == "skipped", here):
        merge.put(key, text, can_take_back=here is None)


def keep_own_lesson(merge: Merge, key: str, text: str) -> None:
    if merge.store.text(key) not in (None, text):
        merge.tell("file.own_lessons")
    merge.add_if_missing(key, text)


def join_settings(merge: Merge, key: str, text: str) -> None:
    """Keep each setting that was changed from its default here, and import the others."""
    usual = read_preferences({})
    joined = read_preferences(deserialise(text))
    here = merge.store.read(key, read_preferences)
    for name, value in (here or usual).items():
        if value != usual[name]:
            if joined[name] not in (value, usual[name]):
                merge.tell("file.own_settings")
            joined[name] = value
    if joined != here:
        merge.put(key, serialise(joined) if here else text, can_take_back=False)


def join_tries(merge: Merge, key: str, text: str) -> None:
    here = merge.store.read(key, read_record)
    if here is None:
        merge.put(key, text)
        return
    before = here.fields()
    here.take_in(read_record(deserialise(text)))
    if here.fields() != before:
        merge.put(key, serialise(here.fields()), can_take_back=False, news="file.joined_sets")


def join_drills(merge: Merge, key: str, text: str) -> None:
    here = merge.store.read(key, DrillRecord)
    if here is None:
        merge.put(key, text)
        return
    joined = here.joined_with(DrillRecord(deserialise(text)))
    if joined.fields() != here.fields():
        merge.put(key, serialise(joined.fields()), can_take_back=False)


def keep_both_old_records(merge: Merge, key: str, text: str) -> None:
    """Keep a second copy beside the first. They are merged when they are converted."""
    is_taken = merge.store.text(key) not in (None, text)
    merge.add_if_missing(f"{key}&copy={checksum(text)}" if is_taken else key, text)


def keep_both_programs(merge: Merge, key: str, text: str) -> None:
    """Keep both programs. The local one stays in the editor, unless it is only the starter."""
    store = merge.store
    task = split_key(key)[1].partition("-")[0]
    here = store.read(key, read_source)
    theirs = read_source(deserialise(text))
    if here is None:
        merge.put(key, text, news="file.took_code" if key == CODE + task else "")
    elif here != theirs:
        if is_starter(task, here) and not is_starter(task, theirs):
            # The student may have written comments in it, so it is kept too.
            merge.add_if_missing(version_key(task, here), store.text(key) or "")
            merge.put(key, text, can_take_back=False, news="file.took_code")
        else:
            version = version_key(task, theirs)
            if store.text(version) is not None or merge.put(version, text):
                merge.tell("file.own_code", key)


def keep_both_boards(merge: Merge, key: str, text: str) -> None:
    """Add the board under an unused number, unless an equal copy of it is already here."""
    store = merge.store
    fields = deserialise(text)
    board_id = split_key(key)[1]
    content = dict(fields, number="")
    copies = store.keys(LAB + board_id[:FAMILY_DIGITS])
    if content in [store.read(each, lambda f: dict(f, number="")) for each in copies]:
        return
    while store.text(LAB + board_id) is not None:
        board_id = derived_id(board_id, serialise(content))
    number = read_number(fields)
    taken = merge.board_numbers
    taken.append(max(taken) + 1 if number in taken else number)
    merge.put(
        LAB + board_id, serialise(dict(fields, number=str(taken[-1]))), news="file.added_boards"
    )


def keep_both_assignments(merge: Merge, key: str, text: str) -> None:
    """Add the assignment under an unused ID, unless an equal copy of it is already here."""
    store = merge.store
    name = split_key(key)[1]
    if text not in map(store.text, store.keys(ASSIGNMENT + name[:FAMILY_DIGITS])):
        while store.text(ASSIGNMENT + name) is not None:
            name = derived_id(name, text)
        merge.put(ASSIGNMENT + name, text, news="file.added_assignments")
