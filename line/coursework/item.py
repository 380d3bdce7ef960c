"""One item of an assignment: an exercise, or a program to write."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.kinds import kind_named
from line.game.generator import Generator
from line.links.address import Fields, choice
from line.links.any_layout import read_any_layout
from line.links.layout import Layout
from line.support.checks import is_digits, one_line
from line.support.decimals import number_text
from line.support.messages import InputError, excerpt

if TYPE_CHECKING:
    from line.exercises.exercise import Exercise
    from line.links.any_layout import AnyLayout

LEVELS = ("easy", "medium", "hard")
MAX_POINTS = 100
MAX_SENTENCE = 1000
MAX_SIDE = 15  # Of a teacher's board: that of the largest game, which still suits a phone.


def read_points(text: str) -> float:
    """An item's points, written with a decimal point or comma: "1.5" or "1,5"."""
    whole, _, part = text.strip().replace(",", ".").partition(".")
    is_number = is_digits(whole + part, 6) and len(part) <= 2
    hundredths = int(whole + (part + "00")[:2]) if is_number else 0
    if not 5 <= hundredths <= 100 * MAX_POINTS:
        raise InputError("item.bad_points", limit=MAX_POINTS)
    return hundredths / 100 if hundredths % 100 else hundredths // 100


class Item:
    """An exercise or a program, with its points.

    `say` is the teacher's own sentence. `layout` is their own graph, or None for a random one.
    A program has a `task`, and `has_starter` unless the student gets only its signature.
    """

    def __init__(self, fields: Fields) -> None:
        kind = self.kind = kind_named(fields.get("kind", "").lower())
        if not kind.is_known:
            raise InputError("item.no_such_kind", name=excerpt(kind.name))
        self.name = kind.name  # As a course site and a table of marks show it.
        self.task = kind.task
        self.points = read_points(fields.get("points", "1"))
        self.say = one_line("say", fields.get("say", ""), MAX_SENTENCE)
        self.level = choice(fields, "level", LEVELS, "medium")
        ways = kind.ways_to_show
        self.show = choice(fields, "show", ways, ways[0])
        self.has_starter = choice(fields, "starter", ("0", "1"), "1") == "1"
        has_graph = not self.task and any(n in fields for n in ("board", "costs", "network"))
        self.layout: AnyLayout | None = read_any_layout(fields, MAX_SIDE) if has_graph else None
        # The message key of its name.
        self.title = kind.title

    def check(self) -> None:
        """Raise `InputError` if the teacher's graph does not suit the kind."""
        if self.layout and isinstance(self.layout, Layout) != (self.kind.is_on_board):
            raise InputError("item.needs_board" if self.kind.is_on_board else "item.needs_network")
        if self.layout:
            self.exercise(Generator(0), 0)

    def fields(self) -> Fields:
        """The fields that apply to this kind of item, so that equal items have equal fields."""
        fields = {"kind": self.kind.name, "points": number_text(self.points), "say": self.say}
        if self.task:
            fields["starter"] = "" if self.has_starter else "0"
        else:
            fields.update(self.layout.fields() if self.layout else {})
            fields["level"] = "" if self.layout and self.kind.is_on_network else self.level
            fields["show"] = self.show if self.kind.is_on_network else ""
        return {name: value for name, value in fields.items() if value}

    def exercise(self, generator: Generator, seed: int) -> Exercise:
        make = self.kind.make
        assert make  # A program has no exercise.
        level = LEVELS.index(self.level)
        if self.kind.is_on_board:
            return make(generator, level, self.layout)
        return make(generator, level, self.layout, self.show)
