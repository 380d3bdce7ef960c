"""Bitboards: a set of cells as one integer, in which cell (x, y) is bit y(W + 1) + x.

The spare column is always 0, so a shift by one never carries a row's end into the next row.
"""

from __future__ import annotations

from typing import Callable

# For each byte, the positions of its 1 bits. Each pass doubles the table by adding one bit.
_PLACES_IN_BYTE: list[tuple[int, ...]] = [()]
for _place in range(8):
    _PLACES_IN_BYTE += [places + (_place,) for places in _PLACES_IN_BYTE]


def stride_of(width: int) -> int:
    """How many bits a row takes."""
    return width + 1


def bit_of(vertex: int, width: int) -> int:
    return 1 << (vertex + vertex // width)


def every_cell(width: int, height: int) -> int:
    row = (1 << width) - 1
    return sum([row << y * stride_of(width) for y in range(height)])


def bits_of_empty(rows: list[bytes]) -> int:
    """The bitboard of the empty cells."""
    bits = 0
    for row in reversed(rows):
        digits = "".join(["0" if content else "1" for content in reversed(row)])
        bits = bits << stride_of(len(row)) | int(digits, 2)
    return bits


def places_in(bits: int, size: int) -> list[int]:
    """The positions of the 1 bits, lowest first, in a number of at most `size` bits."""
    places = []
    first = 0
    for byte in bits.to_bytes(size // 8 + 1, "little"):
        if byte:
            for place in _PLACES_IN_BYTE[byte]:
                places.append(first + place)
        first += 8
    return places


def vertices_in(bits: int, width: int, height: int) -> list[int]:
    """The vertices in a bitboard, lowest first."""
    stride = width + 1
    return [place - place // stride for place in places_in(bits, stride * height)]


def four_shifts(width: int) -> Callable[[int], int]:
    """A function that gives the neighbours of a whole front: right, left, down and up.

    That is `f << 1 | f >> 1 | f << stride | f >> stride`. Right and down differ by the same
    shift as up and left do, so making that pair first saves two operations.
    """
    stride = stride_of(width)

    def spread(front: int) -> int:
        pair = front | front << width
        return pair << 1 | pair >> stride

    return spread
