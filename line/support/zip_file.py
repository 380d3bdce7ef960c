"""Writes a zip file, uncompressed. MicroPython has no `zipfile`, and cannot hold a large text."""

from __future__ import annotations

from binascii import crc32
from struct import pack
from typing import Iterator

_VERSION = 10
_FIRST_DAY = 33  # 1980-01-01, so that the same files always give the same bytes.


def zipped(files: list[tuple[str, list[str]]]) -> Iterator[bytes | str]:
    """Each file is an ASCII name and its text, in pieces. Text comes out to be saved as UTF-8."""
    directory, offset = b"", 0
    for name, pieces in files:
        crc = size = 0
        for piece in pieces:
            data = piece.encode()
            crc, size = crc32(data, crc), size + len(data)
        about = pack("<5H3I2H", _VERSION, 0, 0, 0, _FIRST_DAY, crc, size, size, len(name), 0)
        header = b"PK\3\4" + about + name.encode()
        directory += b"PK\1\2" + pack("<H", _VERSION) + about
        directory += pack("<3H2I", 0, 0, 0, 0, offset) + name.encode()
        offset += len(header) + size
        yield header
        yield from pieces
    ending = pack("<4H2IH", 0, 0, len(files), len(files), len(directory), offset, 0)
    yield directory + b"PK\5\6" + ending
