"""A stored entry: fields, between the format's version and a checksum."""

from __future__ import annotations

from binascii import crc32
from random import getrandbits
from typing import TYPE_CHECKING

from line.links.address import encode, parse
from line.support.checks import is_digits
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.links.address import Fields

VERSION = 1
MAX_SCORE = 10**9
# An ID that is made from another begins with this many of its digits.
FAMILY_DIGITS = 4
_ENDING = len("&sum=12345678")


class NewerVersion(InputError):  # noqa: N818
    """The data is whole, but a later release wrote it."""


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def serialise(fields: Fields) -> str:
    body = f"v={VERSION}&" + encode(fields)
    return body + "&sum=" + checksum(body)


def is_whole(text: str) -> bool:
    return text.startswith(f"v={VERSION}&") and text.endswith("&sum=" + checksum(text[:-_ENDING]))


def deserialise(text: str) -> Fields:
    version = text[:12].partition("&")[0]
    if version[:2] == "v=" and is_digits(version[2:]) and int(version[2:]) > VERSION:
        raise NewerVersion("error.newer")
    if not is_whole(text):
        raise InputError("error.damaged")
    body = text[:-_ENDING]
    fields = parse(body, len(body))  # Whatever could be stored must be readable.
    fields.pop("v", None)
    return fields


def new_id() -> str:
    return f"{getrandbits(24):06x}{getrandbits(24):06x}"


def derived_id(original: str, content: str) -> str:
    """An ID for a second version of something, which is the same on every device."""
    return original[:FAMILY_DIGITS] + checksum(original + content)


def checked_id(text: str) -> str:
    if len(text) != 12 or text.strip("0123456789abcdef"):
        raise InputError("error.damaged")
    return text
