"""A set of exercises, as a teacher chooses it."""

from __future__ import annotations

from binascii import crc32
from collections import OrderedDict
from typing import TYPE_CHECKING, Callable

from line.exercises.adjacency import FillLists, FillMatrix
from line.exercises.costs import FindOverestimates, Relax
from line.exercises.exercise import Exercise
from line.exercises.graph import ChangedEdges, MarkEdges, SlotNumber
from line.exercises.heuristics import NextAStar, NextDirected, SetTrap
from line.exercises.orders import BreadthFirstOrder, DepthFirstOrder
from line.exercises.paths import DrawPath, LabelWave
from line.game.generator import MAX_SEED, Generator
from line.links.address import Fields, choice, encode, read_int
from line.links.layout import Layout, read_layout
from line.programs.tasks import TASKS
from line.storage.attempts import Attempt, Programs, rounded
from line.support.checks import one_of
from line.support.messages import InputError

if TYPE_CHECKING:
    Maker = Callable[[Generator, int, Layout | None], Exercise]

# In the order that they take turns.
_VARIANTS: dict[str, list[Maker]] = OrderedDict()
_VARIANTS["graph"] = [MarkEdges, ChangedEdges, SlotNumber]
_VARIANTS["matrix"] = [FillMatrix, FillLists]
_VARIANTS["wave"] = [LabelWave]
_VARIANTS["path"] = [DrawPath]
_VARIANTS["order"] = [BreadthFirstOrder, DepthFirstOrder]
_VARIANTS["heuristic"] = [NextDirected, NextAStar]
_VARIANTS["directed"] = [NextDirected]
_VARIANTS["trap"] = [SetTrap]
_VARIANTS["relax"] = [Relax]
_VARIANTS["astar"] = [NextAStar]
_VARIANTS["admissible"] = [FindOverestimates]

KINDS = tuple(_VARIANTS)
# What an address that names no kinds means. Links depend on it.
USUAL_KINDS = ("graph", "wave", "path", "heuristic", "trap")
DIFFICULTIES = ("easy", "medium", "hard")
MAX_COUNT = 50
MAX_SIDE = 15  # Of a teacher's board: that of the largest game, which still suits a phone.


class Assignment:
    """`seed` is None where each student is to get exercises of their own."""

    def __init__(self, fields: Fields) -> None:
        has_board = "board" in fields or "costs" in fields
        self.layout = read_layout(fields, MAX_SIDE) if has_board else None
        usual = ["path"] if has_board else list(USUAL_KINDS)
        self.kinds = _listed(fields, "kinds", KINDS) or usual
        self.tasks = _listed(fields, "tasks", tuple(TASKS))
        self.count = read_int(fields, "count", 0 if self.tasks else 1, MAX_COUNT, 10)
        # Each program counts as much as an exercise, and comes after them all.
        self.size = self.count + len(self.tasks)
        self.difficulty = choice(fields, "difficulty", DIFFICULTIES, "medium")
        each = fields.get("seed", "each").lower() == "each"
        self.seed = None if each else read_int(fields, "seed", 0, MAX_SEED)
        self.pass_mark = read_int(fields, "pass", 0, 100, 70)
        # Tells apart two weeks' homework with the same settings, so that each has its own progress.
        self.number = read_int(fields, "set", 0, MAX_SEED, 0)
        if self.layout:
            for kind in self.kinds:
                self._try_on_board(kind)

    def fields(self) -> Fields:
        fields = {
            "kinds": ",".join(self.kinds),
            "count": str(self.count),
            "difficulty": self.difficulty,
            "seed": "each" if self.seed is None else str(self.seed),
            "pass": str(self.pass_mark),
        }
        if self.tasks:
            fields["tasks"] = ",".join(self.tasks)
        if self.layout:
            fields.update(self.layout.fields())
        return dict(fields, set=str(self.number)) if self.number else fields

    def name(self) -> str:
        return encode(self.fields())

    def kind_of(self, index: int) -> str:
        return self.kinds[index % len(self.kinds)]

    def title_of(self, index: int) -> str:
        """The key of an exercise's name, or a program's."""
        if index < self.count:
            return "practice." + self.kind_of(index)
        return "practice.task_" + self.tasks[index - self.count]

    def marks(self, attempt: Attempt, programs: Programs) -> list[int | None]:
        """For each exercise and then each program, with None for one that is not done."""
        marks: list[int | None] = list(attempt.marks)
        marks += [None] * (self.count - len(marks))
        return marks + [programs[task][0] if task in programs else None for task in self.tasks]

    def score(self, attempt: Attempt, programs: Programs) -> int:
        return mean_mark(self.marks(attempt, programs))

    def exercise(self, seed: int, index: int) -> Exercise:
        """The kinds take turns, and so do the variants of each kind."""
        variants = _VARIANTS[self.kind_of(index)]
        make = variants[(index // len(self.kinds) + seed) % len(variants)]
        generator = Generator(crc32(f"line-practice-{seed}-{index}".encode()))
        return make(generator, DIFFICULTIES.index(self.difficulty), self.layout)

    def _try_on_board(self, kind: str) -> None:
        try:
            for make in _VARIANTS[kind]:
                make(Generator(0), DIFFICULTIES.index(self.difficulty), self.layout)
        except InputError as error:
            raise InputError(error.key, kind=kind) from None


def mean_mark(marks: list[int | None]) -> int:
    """Out of 100. What is not done counts as nothing."""
    return rounded(sum([mark or 0 for mark in marks]), len(marks))


def _listed(fields: Fields, name: str, choices: tuple[str, ...]) -> list[str]:
    words = fields.get(name, "").lower().replace(",", " ").replace(";", " ").split(" ")
    chosen = [one_of(name, word, choices) for word in words if word]
    return [each for each in choices if each in chosen]
