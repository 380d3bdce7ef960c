"""The game's random numbers, made many at a time. One exercise may use thousands."""

from __future__ import annotations

import struct

from line.game.generator import MAX_SEED, STEP, Generator, scrambled

_SIZE = 64
# A batch is one long integer, with 64 bits for each number. The first to be used is the highest.
_ONES = sum([1 << 64 * place for place in range(_SIZE)])
_STEPS = sum([STEP * (_SIZE - place) << 64 * place for place in range(_SIZE)])
_MASK = MAX_SEED * _ONES


class BatchGenerator(Generator):
    """Gives the same numbers as `Generator`, but its `state` runs up to a batch ahead."""

    def __init__(self, state: int) -> None:
        super().__init__(state)
        self._waiting: list[int] = []

    def below(self, limit: int) -> int:
        if not self._waiting:
            batch = scrambled((self.state * _ONES + _STEPS) & _MASK, _MASK)
            self._waiting = list(struct.unpack(f"<{_SIZE}Q", batch.to_bytes(8 * _SIZE, "little")))
            self.state = (self.state + _SIZE * STEP) & MAX_SEED
        return (self._waiting.pop() * limit) >> 32
