"""A set of exercises, as a teacher chooses it."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from line.address import choice, encode, read_int
from line.checks import one_of
from line.game.generator import MAX_SEED, Generator
from line.practice.graph import ChangedEdges, MarkEdges, SlotNumber
from line.practice.heuristics import NextAStar, NextDirected, SetTrap
from line.practice.paths import DrawPath, LabelWave

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.address import Fields
    from line.practice.exercise import Exercise

KINDS = ("graph", "wave", "path", "heuristic", "trap")
DIFFICULTIES = ("easy", "medium", "hard")
MAX_COUNT = 50

_VARIANTS: dict[str, list[Callable[[Generator, int], Exercise]]] = {
    "graph": [MarkEdges, ChangedEdges, SlotNumber],
    "wave": [LabelWave],
    "path": [DrawPath],
    "heuristic": [NextDirected, NextAStar],
    "trap": [SetTrap],
}


class Assignment:
    """`seed` is None where each student is to get exercises of their own."""

    def __init__(self, fields: Fields) -> None:
        named = fields.get("kinds", "").lower().replace(",", " ").replace(";", " ").split(" ")
        chosen = [one_of("kinds", name, KINDS) for name in named if name] or KINDS
        self.kinds = [kind for kind in KINDS if kind in chosen]
        self.count = read_int(fields, "count", 1, MAX_COUNT, 10)
        self.difficulty = choice(fields, "difficulty", DIFFICULTIES, "medium")
        each = fields.get("seed", "each").lower() == "each"
        self.seed = None if each else read_int(fields, "seed", 0, MAX_SEED)
        self.pass_mark = read_int(fields, "pass", 0, 100, 70)
        # Tells apart two weeks' homework with the same settings, so that each has its own progress.
        self.number = read_int(fields, "set", 0, MAX_SEED, 0)

    def fields(self) -> Fields:
        fields = {
            "kinds": ",".join(self.kinds),
            "count": str(self.count),
            "difficulty": self.difficulty,
            "seed": "each" if self.seed is None else str(self.seed),
            "pass": str(self.pass_mark),
        }
        return dict(fields, set=str(self.number)) if self.number else fields

    def name(self) -> str:
        return encode(self.fields())

    def kind_of(self, index: int) -> str:
        return self.kinds[index % len(self.kinds)]

    def exercise(self, seed: int, index: int) -> Exercise:
        """The kinds take turns, and so do the variants of each kind."""
        variants = _VARIANTS[self.kind_of(index)]
        make = variants[(index // len(self.kinds) + seed) % len(variants)]
        generator = Generator(crc32(f"line-practice-{seed}-{index}".encode()))
        return make(generator, DIFFICULTIES.index(self.difficulty))
