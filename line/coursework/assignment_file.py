"""An assignment as a JSON file, which a teacher can also write or edit by hand."""

from __future__ import annotations

import json
from typing import Any

from line.coursework.assignment import MAX_ITEMS, Assignment, in_item, listed
from line.exercises.settings import SETTINGS
from line.links.address import Fields
from line.storage.assignments import FILE_MARK
from line.support.checks import utf8_text
from line.support.decimals import number_text
from line.support.messages import InputError, excerpt

MAX_CHARACTERS = 200_000
_VERSION = 1
_SETTINGS = ("title", "pass", "seed", "set", "paper")
_OF_AN_ITEM = (
    "kind",
    "points",
    "say",
    "level",
    "show",
    "starter",
    "place",
    "turn",
    "from",
    "to",
    "goal",
) + tuple(SETTINGS)
_OF_A_GRAPH = ("network", "directed", "listed", "at", "board", "costs", "edge_costs")


def write(assignment: Assignment) -> str:
    """The assignment as JSON, with a line for each setting and for each item."""
    fields = assignment.fields()
    settings = [f'  "{FILE_MARK}": {_VERSION}'] + ["  " + p for p in _pairs(fields, _SETTINGS)]
    items = [
        ", ".join(_pairs(each.fields(), _OF_AN_ITEM + _OF_A_GRAPH)) for each in assignment.items
    ]
    listing = '  "items": [\n    {' + "},\n    {".join(items) + "}\n  ]"
    return "{\n" + ",\n".join(settings + [listing]) + "\n}\n"


def read(text: str) -> Assignment:
    if len(text) > MAX_CHARACTERS:
        raise InputError("error.too_long", limit=MAX_CHARACTERS)
    try:
        found = json.loads(utf8_text(text[1:] if text[:1] == "\ufeff" else text))
    except InputError:
        raise
    except (ValueError, RuntimeError):
        raise InputError("item.not_a_file") from None
    if not (isinstance(found, dict) and isinstance(found.get("items"), list)):
        raise InputError("item.not_a_file")
    if found.pop(FILE_MARK, _VERSION) != _VERSION:
        raise InputError("error.newer")
    if len(found["items"]) > MAX_ITEMS:
        raise InputError("item.too_many", limit=MAX_ITEMS)
    items = []
    for number, each in enumerate(found.pop("items"), 1):
        try:
            items.append(_as_fields(each, _OF_AN_ITEM + _OF_A_GRAPH))
        except InputError as error:
            raise in_item(number, error) from None
    return Assignment(dict(listed(items), **_as_fields(found, _SETTINGS)))


def _pairs(fields: Fields, names: tuple[str, ...]) -> list[str]:
    numbers = ("points", "pass", "set", "paper", "place", "turn")
    return [
        f'"{name}": ' + (fields[name] if name in numbers else json.dumps(fields[name]))
        for name in names
        if name in fields
    ]


def _as_fields(found: Any, names: tuple[str, ...]) -> Fields:
    """A JSON object as fields. An unknown name is refused: skipping it would change the item."""
    if not isinstance(found, dict):
        raise InputError("item.not_a_file")
    fields = {}
    for name in sorted(found):
        value = found[name]
        if name.lower() not in names:
            raise InputError("item.unknown_field", name=excerpt(name))
        if isinstance(value, float):
            value = number_text(value)
        if not (value is None or isinstance(value, (str, int))):
            raise InputError("item.bad_value", name=excerpt(name))
        if value not in (None, ""):
            fields[name.lower()] = value if isinstance(value, str) else str(int(value))
    return fields
