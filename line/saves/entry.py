"""A stored entry: fields, between the format's version and a checksum."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from line.address import encode, parse
from line.checks import is_digits
from line.messages import InputError

if TYPE_CHECKING:
    from line.address import Fields

VERSION = 1


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def seal(fields: Fields) -> str:
    body = f"v={VERSION}&" + encode(fields)
    return body + "&sum=" + checksum(body)


def unseal(text: str) -> Fields:
    version = text[:12].partition("&")[0]
    if version[:2] == "v=" and is_digits(version[2:]) and int(version[2:]) > VERSION:
        raise InputError("error.newer")
    body, _, stated = text.rpartition("&sum=")
    if version != f"v={VERSION}" or stated != checksum(body):
        raise InputError("error.damaged")
    fields = parse(body, len(body))  # Whatever could be stored must be readable.
    del fields["v"]
    return fields
