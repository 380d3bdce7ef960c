"""Vectors of whole numbers, each packed into one long integer.

Lane i of a vector is worth 2 ** (32 * i). So `+` adds two vectors and `*` scales one, all lanes
at once, which spares a slow interpreter a loop. Whole numbers also make every interpreter agree.
"""

from __future__ import annotations

import struct

WIDTH = 32
_FORMAT = f"<{WIDTH}I"
_LANE_BYTES = 4
_TOP_BIT = 8 * _LANE_BYTES - 1


def pack(lanes: bytes) -> int:
    return int.from_bytes(struct.pack(_FORMAT, *lanes), "little")


ONES = pack(b"\1" * WIDTH)
_TOP_BITS = ONES << _TOP_BIT


def unpack(vector: int) -> tuple[int, ...]:
    """The lanes of a vector in which none is negative."""
    return struct.unpack(_FORMAT, vector.to_bytes(WIDTH * _LANE_BYTES, "little"))


def rectify(vector: int) -> int:
    """ReLU: the same vector with 0 in place of every negative lane."""
    # Once raised, no lane borrows from the next, and only those that were negative lack a top bit.
    raised = vector + _TOP_BITS
    kept = raised & _TOP_BITS
    return raised & (kept - (kept >> _TOP_BIT))


def dot(vector: int, weights: list[int]) -> int:
    """The dot product. No lane may be negative, and a weight may itself be a vector."""
    total = index = 0
    for lane in unpack(vector):
        if lane:
            total += lane * weights[index]
        index += 1  # noqa: SIM113
    return total
