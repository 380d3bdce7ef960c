"""A stored entry: fields, between the format's version and a checksum."""

from __future__ import annotations

from binascii import crc32
from random import getrandbits

from line.links.address import Fields, encode, parse
from line.storage.keys import ASIDE
from line.support.checks import is_digits
from line.support.messages import InputError

# The latest format. An entry is written in the earliest that can hold it, as its field `v` says.
VERSION = 5
MAX_SCORE = 10**9
# An ID that is made from another begins with this many of its digits.
FAMILY_DIGITS = 4
_ENDING = len("&sum=12345678")


class NewerVersion(InputError):  # noqa: N818
    """The entry was written by a later release, in a format that this one cannot read."""


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def serialise(fields: Fields) -> str:
    if "v" in fields:
        text = encode({name: value for name, value in fields.items() if name != "v"})
        # A space is written as "+", as in a web form, since code is full of spaces.
        body = f"v={fields['v']}&" + text.replace("+", "%2B").replace("%20", "+")
    else:
        body = "v=1&" + encode(fields)
    return body + "&sum=" + checksum(body)


def version_of(text: str) -> int:
    """The version that an entry states, or 0 if it states none."""
    start = text[:12].partition("&")[0]
    return int(start[2:]) if start[:2] == "v=" and is_digits(start[2:]) else 0


def deserialise(text: str) -> Fields:
    """An entry's fields. They include `v` unless it is 1."""
    version = 1 if text.startswith("v=1&") else version_of(text)
    body = text[:-_ENDING]
    if version > VERSION:
        raise NewerVersion("error.newer")
    if not (version and _is_whole(text)):
        raise InputError("error.damaged")
    body = body[4:] if version == 1 else body.replace("+", " ")
    return parse(body, len(body))  # Whatever could be stored must be readable.


def aside_key(key: str, text: str) -> str:
    """The key under which an unreadable entry is set aside. It records this format version."""
    return f"{ASIDE}{checksum(text)}-{VERSION}:{key}"


def set_aside_by(key: str) -> int:
    """The format version recorded in a key from `aside_key`. Version 1 recorded none."""
    version = key.split(":")[1].partition("-")[2]
    return int(version) if is_digits(version) else 1


def deserves_another_try(key: str, text: str) -> bool:
    """Whether this release may be able to read an entry that an earlier one set aside.

    Either the entry was too new, or it is whole and version 3 misread its own network in it.
    """
    version = version_of(text)
    if version == set_aside_by(key) == 3:
        return _is_whole(text)
    return set_aside_by(key) < version <= VERSION


def _is_whole(text: str) -> bool:
    return text.endswith("&sum=" + checksum(text[:-_ENDING]))


def new_id() -> str:
    return f"{getrandbits(24):06x}{getrandbits(24):06x}"


def derived_id(original: str, content: str) -> str:
    """An ID for a second version of something, which is the same on every device."""
    return original[:FAMILY_DIGITS] + checksum(original + content)


def checked_id(text: str) -> str:
    if len(text) != 12 or text.strip("0123456789abcdef"):
        raise InputError("error.damaged")
    return text
