"""The project's own random numbers, so that a seed means the same on every interpreter.

Saved games, replays and daily challenges depend on this exact output. It must never change.
"""

from __future__ import annotations

MAX_SEED = 0xFFFFFFFF


class Generator:
    """A 32-bit counter, stepped by the golden ratio and scrambled by MurmurHash3's finaliser."""

    def __init__(self, state: int) -> None:
        self.state = state

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        bits = self.state = (self.state + 0x9E3779B9) & MAX_SEED
        bits = ((bits ^ bits >> 16) * 0x85EBCA6B) & MAX_SEED
        bits = ((bits ^ bits >> 13) * 0xC2B2AE35) & MAX_SEED
        return ((bits ^ bits >> 16) * limit) >> 32

    def pick(self, choices: list[int]) -> int:
        return choices[self.below(len(choices))]
