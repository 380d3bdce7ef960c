"""The short way to write a set: a few kinds of board exercise, repeated in turn.

Links and lessons depend on exactly which exercises this gives.
"""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING

from line.coursework.item import LEVELS, MAX_SIDE, Item
from line.coursework.kinds import PROGRAM, kind_named
from line.game.generator import Generator
from line.links.address import Fields, choice, read_int
from line.links.layout import read_layout
from line.programs.tasks import TASKS
from line.support.checks import one_of
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.exercises.exercise import Exercise

# The kinds take turns in this order, and so do the variants of each kind.
_VARIANTS: dict[str, tuple[str, ...]] = OrderedDict()
_VARIANTS["graph"] = "board_edges", "board_changes", "board_slot"
_VARIANTS["matrix"] = "board_matrix", "board_lists"
_VARIANTS["wave"] = ("board_wave",)
_VARIANTS["path"] = ("board_path",)
_VARIANTS["order"] = "board_bfs", "board_dfs"
_VARIANTS["heuristic"] = "board_directed", "board_astar"
for _name in ("directed", "trap", "relax", "astar", "admissible"):
    _VARIANTS[_name] = ("board_" + _name,)

KINDS = tuple(_VARIANTS)
USUAL_KINDS = ("graph", "wave", "path", "heuristic", "trap")  # If an address names none.
MAX_COUNT = 50


class Rotation:
    def __init__(self, fields: Fields) -> None:
        has_board = "board" in fields or "costs" in fields
        self.layout = read_layout(fields, MAX_SIDE) if has_board else None
        usual = ["path"] if has_board else list(USUAL_KINDS)
        self.kinds = _listed(fields, "kinds", KINDS) or usual
        self.tasks = _listed(fields, "tasks", tuple(TASKS))
        self.count = read_int(fields, "count", 0 if self.tasks else 1, MAX_COUNT, 10)
        self.difficulty = choice(fields, "difficulty", LEVELS, "medium")
        for kind in self.kinds if self.layout else ():
            try:
                for turn in range(len(_VARIANTS[kind])):
                    _Turn(self, kind, turn).exercise(Generator(0), 0)
            except InputError as error:
                raise InputError("practice.in_kind", kind=kind, cause=(error.key, {})) from None

    def fields(self) -> Fields:
        fields = {"kinds": ",".join(self.kinds), "count": str(self.count)}
        fields["difficulty"] = self.difficulty
        if self.tasks:
            fields["tasks"] = ",".join(self.tasks)
        return dict(fields, **self.layout.fields()) if self.layout else fields

    def items(self) -> list[Item]:
        turns = [divmod(index, len(self.kinds)) for index in range(self.count)]
        items: list[Item] = [_Turn(self, self.kinds[place], turn) for turn, place in turns]
        return items + [Item({"kind": PROGRAM + task}) for task in self.tasks]


class _Turn(Item):
    """One exercise of a rotation. The student's seed picks which variant of its kind it is."""

    def __init__(self, rotation: Rotation, kind: str, turn: int) -> None:
        self._variants = [kind_named(name) for name in _VARIANTS[kind]]
        self._turn = turn
        self.kind = self._variants[0]
        self.name = kind
        self.title = "practice." + kind
        self.level = rotation.difficulty
        self.layout = rotation.layout
        self.task = ""
        self.say = ""
        self.points = 1

    def exercise(self, generator: Generator, seed: int) -> Exercise:
        make = self._variants[(self._turn + seed) % len(self._variants)].make
        assert make
        return make(generator, LEVELS.index(self.level), self.layout)


def _listed(fields: Fields, name: str, choices: tuple[str, ...]) -> list[str]:
    words = fields.get(name, "").lower().replace(",", " ").replace(";", " ").split(" ")
    chosen = [one_of(name, word, choices) for word in words if word]
    return [each for each in choices if each in chosen]
