"""The table of the kinds of entry: how each is read, and how two of them are merged."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.game.source import GameSource
from line.links.address import Fields, parse
from line.storage import keys, merge_rules
from line.storage.assignments import read_assignment
from line.storage.best import read_score
from line.storage.boards import read_own_board
from line.storage.drills import DrillRecord
from line.storage.entry import checked_id, deserialise
from line.storage.games import read_pointer
from line.storage.merging import Merge
from line.storage.old_attempts import read_attempts
from line.storage.preferences import read_preferences
from line.storage.programs import Version, read_mark
from line.storage.puzzles import puzzle_named, read_try
from line.storage.reading import read_choice, read_figure
from line.storage.results import Result
from line.storage.reviews import read_accuracy, read_turns
from line.storage.saved_game import read_game
from line.storage.work_record import read_record
from line.support.messages import InputError

if TYPE_CHECKING:
    # It takes the name in an entry's key and the entry's text, and raises `InputError` if bad.
    Reader = Callable[[str, str], object]


class UnknownKind(InputError):  # noqa: N818
    """The entry is of no kind that this release has."""


class EntryKind:
    """A kind of entry. `read` decodes one, and `merge` imports one, given its key and its text.

    Kinds with a lower `stage` are merged first.
    """

    def __init__(
        self, read: Reader, merge: Callable[[Merge, str, str], object], stage: int = 0
    ) -> None:
        self.read = read
        self.merge = merge
        self.stage = stage


def _by_fields(read: Callable[[Fields], object]) -> Reader:
    return lambda name, text: read(deserialise(text))


def _read_result(name: str, text: str) -> Result:
    return Result(checked_id(name), deserialise(text))


def _read_game(name: str, text: str) -> object:
    return checked_id(name), read_game(deserialise(text))


def _read_solved(name: str, text: str) -> object:
    return name.startswith("missed-") or puzzle_named(name), deserialise(text)


def _read_rated(name: str, text: str) -> object:
    return puzzle_named(name), read_try(deserialise(text))


def _read_home(name: str, text: str) -> GameSource:
    source = GameSource(parse(name))
    if source.key != name or not read_pointer(deserialise(text)):
        raise InputError("error.damaged")
    return source


KINDS = {
    keys.SETTINGS: EntryKind(_by_fields(read_preferences), merge_rules.join_settings),
    keys.RESULT: EntryKind(_read_result, Merge.add_result),
    # Games come after results, which may supersede them. A home comes after the game it names.
    keys.GAME: EntryKind(_read_game, Merge.add_game, stage=1),
    keys.HOME: EntryKind(_read_home, Merge.add_home, stage=2),
    keys.BEST: EntryKind(_by_fields(read_score), merge_rules.keep_higher),
    keys.ACCURACY: EntryKind(_by_fields(read_accuracy), Merge.add_if_missing),
    keys.REVIEWED: EntryKind(_by_fields(read_turns), Merge.add_if_missing),
    keys.PAR: EntryKind(_by_fields(read_score), Merge.add_if_missing),
    # Where room is short, homework matters more than puzzles.
    keys.SOLVED: EntryKind(_read_solved, Merge.add_if_missing, stage=1),
    keys.RATED: EntryKind(_read_rated, merge_rules.keep_first_try, stage=1),
    keys.MISSED: EntryKind(_by_fields(dict), Merge.add_if_missing, stage=1),
    keys.SET: EntryKind(_by_fields(dict), Merge.add_if_missing),
    keys.WORK: EntryKind(_by_fields(read_record), merge_rules.join_tries),
    keys.LESSON: EntryKind(_by_fields(read_record), merge_rules.join_tries),
    keys.DRILL: EntryKind(_by_fields(DrillRecord), merge_rules.join_drills),
    keys.OLD_WORK: EntryKind(_by_fields(read_attempts), merge_rules.keep_both_old_records),
    keys.OLD_LESSON: EntryKind(_by_fields(read_attempts), merge_rules.keep_both_old_records),
    keys.PREDICTION: EntryKind(_by_fields(read_choice), merge_rules.keep_own_lesson),
    keys.FIGURE: EntryKind(_by_fields(read_figure), merge_rules.keep_own_lesson),
    keys.CODE: EntryKind(_by_fields(Version), merge_rules.keep_both_programs),
    keys.MARK: EntryKind(_by_fields(read_mark), merge_rules.keep_higher_mark),
    keys.LAB: EntryKind(_by_fields(read_own_board), merge_rules.keep_both_boards),
    keys.ASSIGNMENT: EntryKind(_by_fields(read_assignment), merge_rules.keep_both_assignments),
    keys.LAST: EntryKind(_by_fields(dict), Merge.add_if_missing),
    keys.ASIDE: EntryKind(lambda name, text: text, Merge.add_if_missing),
    keys.UNMERGED: EntryKind(lambda name, text: text, Merge.add_if_missing),
}


def kind_of(key: str) -> EntryKind:
    prefix = keys.split_key(key)[0]
    if prefix not in KINDS:
        raise UnknownKind("error.newer")
    return KINDS[prefix]


def read_entry(key: str, text: str) -> object:
    """Any entry, decoded. Export and import both use this, so they agree on what is valid."""
    return kind_of(key).read(keys.split_key(key)[1], text)
