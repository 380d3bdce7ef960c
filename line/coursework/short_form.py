"""The short way to write an assignment: a few kinds of board exercise, which take turns.

Links and lessons depend on exactly which exercises this gives.
"""

from __future__ import annotations

from line.coursework.item import LEVELS, MAX_SIDE, Item
from line.coursework.kinds import PROGRAM
from line.links.address import Fields, choice, read_int
from line.links.layout import read_layout
from line.programs.tasks import TASKS
from line.support.checks import one_of
from line.support.messages import InputError

# The kinds take turns in this order. Each is the kind of item with "mixed_" or "board_" before it.
KINDS: tuple[str, ...] = ("graph", "matrix", "wave", "path", "order", "heuristic")
KINDS += ("directed", "trap", "relax", "astar", "admissible")
USUAL_KINDS = ("graph", "wave", "path", "heuristic", "trap")  # If an address names none.
MAX_COUNT = 50
_MIXED = ("graph", "matrix", "order", "heuristic")


def read_short_form(fields: Fields) -> tuple[Fields, list[Fields]]:
    """The same fields as Line writes them, and the items that they stand for."""
    has_board = "board" in fields or "costs" in fields
    board = read_layout(fields, MAX_SIDE).fields() if has_board else {}
    kinds = _listed(fields, "kinds", KINDS) or (["path"] if has_board else list(USUAL_KINDS))
    tasks = _listed(fields, "tasks", tuple(TASKS))
    count = read_int(fields, "count", 0 if tasks else 1, MAX_COUNT, 10)
    level = choice(fields, "difficulty", LEVELS, "medium")
    each_kind = [dict(board, kind=_kind_of_item(kind), level=level) for kind in kinds]
    for kind, item in zip(kinds, each_kind):
        try:
            Item(item).check()
        except InputError as error:
            raise InputError("practice.in_kind", kind=kind, cause=(error.key, {})) from None
    turns = [divmod(index, len(kinds)) for index in range(count)]
    items = [dict(each_kind[index], turn=str(turn)) for turn, index in turns]
    items += [{"kind": PROGRAM + task} for task in tasks]
    written = dict(board, kinds=",".join(kinds), count=str(count), difficulty=level)
    return dict(written, tasks=",".join(tasks)), items


def _kind_of_item(kind: str) -> str:
    return ("mixed_" if kind in _MIXED else "board_") + kind


def _listed(fields: Fields, name: str, choices: tuple[str, ...]) -> list[str]:
    words = fields.get(name, "").lower().replace(",", " ").replace(";", " ").split(" ")
    chosen = [one_of(name, word, choices) for word in words if word]
    return [each for each in choices if each in chosen]
