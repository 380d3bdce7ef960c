"""The project's own random numbers, so that a seed means the same on every interpreter.

Saved games, replays and daily challenges depend on this exact output. It must never change.
"""

from __future__ import annotations

MAX_SEED = 0xFFFFFFFF
STEP = 0x9E3779B9


class Generator:
    """A 32-bit counter, stepped by the golden ratio and scrambled by MurmurHash3's finaliser."""

    def __init__(self, state: int) -> None:
        self.state = state

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        self.state = (self.state + STEP) & MAX_SEED
        return (scrambled(self.state, MAX_SEED) * limit) >> 32

    def pick(self, choices: list[int]) -> int:
        return choices[self.below(len(choices))]


def scrambled(bits: int, mask: int) -> int:
    """MurmurHash3's finaliser. `mask` covers a 32-bit number, or several that are 64 bits apart."""
    bits = ((bits ^ bits >> 16) & mask) * 0x85EBCA6B & mask
    bits = ((bits ^ bits >> 13) & mask) * 0xC2B2AE35 & mask
    return (bits ^ bits >> 16) & mask
