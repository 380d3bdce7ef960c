"""A student's code and marks, as the fields of entries."""

from __future__ import annotations

from line.links.address import Fields, read_int
from line.storage.entry import checksum
from line.storage.keys import CODE
from line.support.messages import InputError

_LATEST_TIME = 10**14


class Version:
    """An earlier version of a student's code.

    `time` is when it was kept, in milliseconds since 1970, or 0 if that is not known.
    `score` is its mark, or None.
    """

    def __init__(self, fields: Fields) -> None:
        self.source = read_source(fields)
        self.time = read_int(fields, "time", 0, _LATEST_TIME, 0)
        self.score = read_mark(fields) if "score" in fields else None


def read_mark(fields: Fields) -> int:
    return read_int(fields, "score", 0, 100)


def version_key(task: str, source: str) -> str:
    return f"{CODE}{task}-{checksum(source)}"


def read_source(fields: Fields, name: str = "source") -> str:
    text = fields.get(name, "")
    if not (text[:1] == "[" and text[-1:] == "]"):
        raise InputError("error.field", name=name)
    return text[1:-1] if "v" in fields else _unswapped(text[1:-1])


def source_fields(source: str, name: str = "source") -> Fields:
    """The fields that store code. It goes in brackets, since a field loses its outer spaces."""
    return {"v": "2", name: "[" + source + "]"}


def _unswapped(text: str) -> str:
    """Decode code from version 1, which swapped spaces with backticks and newlines with tildes."""
    for common, rare in ((" ", "`"), ("\n", "~")):
        text = rare.join([part.replace(rare, common) for part in text.split(common)])
    return text
