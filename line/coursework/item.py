"""One item of an assignment: an exercise, or a program to write."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from line.coursework.kinds import kind_named
from line.exercises.batch_generator import BatchGenerator
from line.exercises.settings import SETTINGS, Settings
from line.graph.text import exact
from line.links.address import Fields, choice, encode, read_int
from line.links.any_layout import read_any_layout
from line.links.layout import Layout
from line.storage.entry import checksum
from line.support.caching import cache_some
from line.support.checks import is_digits, one_line
from line.support.decimals import exact_text, number_text
from line.support.messages import InputError, excerpt

if TYPE_CHECKING:
    from line.coursework.kind import Kind
    from line.exercises.exercise import Exercise
    from line.graph.network import Network
    from line.links.any_layout import AnyLayout

LEVELS = ("easy", "medium", "hard")
MAX_POINTS = 100
MAX_SENTENCE = 1000
MAX_SIDE = 15  # Of a teacher's board: that of the largest game, which still suits a phone.
MAX_PLACE = 9999
# These can change while a student's work stays. `at` is where a network's vertices are drawn.
_NOT_ASKED = ("points", "say", "at", "place")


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

    say     The teacher's own sentence.
    layout  The teacher's own graph, or None for a random one.
    seed    The seed that every student has, or None if each has their own.
    place   A number that picks its random graph, along with the seed. By default it is the item's
            place among the exercises. Teach fixes it, so that a move does not change the graph.
    key     Stands for what it asks, and for its place. A student's tries are kept under it.

    A program has a `task`, and `has_starter` unless the student gets only its signature.
    """

    # In a lesson, only the first try is at the exercise as it was set. Later ones get new graphs.
    is_an_example = False

    def __init__(self, fields: Fields, seed: int | None = None, usual_place: int = 1) -> None:
        kind = self.kind = kind_named(fields.get("kind", "").lower())
        if not kind.is_known:
            raise InputError("item.no_such_kind", name=excerpt(kind.name))
        self.name = kind.name  # As a course site and a table of marks show it.
        self.settings = _settings_in(fields, kind)
        self.title = kind.title_with(self.settings)  # The message key of its name.
        self.task = kind.task
        self.points = read_points(fields.get("points", "1"))
        self.say = one_line("say", fields.get("say", ""), MAX_SENTENCE)
        self.level = choice(fields, "level", LEVELS, "medium")
        ways = kind.ways_to_show
        self.show = choice(fields, "show", ways, ways[0])
        self.has_starter = choice(fields, "starter", ("0", "1"), "1") == "1"
        has_graph = not self.task and any(n in fields for n in ("board", "costs", "network"))
        self.layout: AnyLayout | None = read_any_layout(fields, MAX_SIDE) if has_graph else None
        self.seed = seed
        self.place = read_int(fields, "place", 1, MAX_PLACE, usual_place)
        self._turn = read_int(fields, "turn", 0, MAX_PLACE, 0) % len(kind.variants)
        self._fields = self._write(usual_place)
        self.key = kind.name if self.task else f"{self._question()}-{self.place}"

    @property
    def is_random(self) -> bool:
        """Whether the seed has any part in what it asks."""
        return not self.task and (not self.layout or self.kind.picks)

    @property
    def repeats(self) -> bool:
        """Whether another try asks the same question again, so that only the first counts."""
        return (self.seed is not None or bool(self.layout)) and not self.is_an_example

    def check(self) -> None:
        """Raise `InputError` if the teacher's graph does not suit the kind."""
        if self.layout and isinstance(self.layout, Layout) != (self.kind.is_on_board):
            raise InputError("item.needs_board" if self.kind.is_on_board else "item.needs_network")
        for seed in range(len(self.kind.variants) if self.layout else 0):
            self._made(seed, 1, self.layout)

    def fields(self) -> Fields:
        """The fields that apply to this kind of item, so that equal items have equal fields."""
        return dict(self._fields)

    def kind_for(self, seed: int) -> Kind:
        variants = self.kind.variants
        return variants[(self._turn + seed) % len(variants)]

    def exercise(self, seed: int, place: int | None = None) -> Exercise:
        """The exercise for a seed. A try that was made at another place gives that too."""
        is_as_set = seed == self.seed or not self.is_an_example
        return self._made(seed, place or self.place, self.layout if is_as_set else None)

    def _made(self, seed: int, place: int, layout: AnyLayout | None) -> Exercise:
        make = self.kind_for(seed).make
        assert make  # A program has no exercise.
        generator = BatchGenerator(crc32(f"line-practice-{seed}-{place - 1}".encode()))
        level = LEVELS.index(self.level)
        if self.kind.is_on_board:
            return make(generator, level, layout)
        return make(generator, level, layout, self.show, self.settings)

    def _write(self, usual_place: int) -> Fields:
        fields = {"kind": self.kind.name, "points": number_text(self.points), "say": self.say}
        if self.task:
            fields["starter"] = "" if self.has_starter else "0"
        else:
            fields.update(self.layout.fields() if self.layout else {})
            fields["level"] = "" if self.layout and self.kind.is_on_network else self.level
            fields["show"] = self.show if self.kind.is_on_network else ""
            fields.update(self.settings)
            if "order" not in self.settings:
                fields.pop("listed", None)
            fields["place"] = "" if self.place == usual_place else str(self.place)
            fields["turn"] = str(self._turn or "")
        return {name: value for name, value in fields.items() if value}

    def _question(self) -> str:
        """A short checksum of all that decides what the item asks."""
        asked = {name: value for name, value in self._fields.items() if name not in _NOT_ASKED}
        if self.layout and not isinstance(self.layout, Layout):
            if not ("order" in self.settings or "update" in self.settings):
                asked["network"] = _in_any_order(self.layout.network)
            unused = [] if self.kind.has_start else ["from"]
            for name in unused + ([] if self.kind.needs_goal(self.settings) else ["to", "goal"]):
                asked.pop(name, None)
        if self.seed is not None and self.is_random:
            asked.update(seed=str(self.seed), place=str(self.place))
        return checksum(encode(asked))[:6]


def checked_item(fields: Fields, seed: int | None, usual_place: int) -> Item:
    """An item whose graph suits its kind. It is shared, since to read and check a graph is slow."""
    return _checked_item((tuple(sorted(fields.items())), seed, usual_place))


def _read_and_check(given: tuple[tuple[tuple[str, str], ...], int | None, int]) -> Item:
    fields, seed, usual_place = given
    item = Item(dict(fields), seed, usual_place)
    item.check()
    return item


_checked_item = cache_some(_read_and_check, 250)


def _settings_in(fields: Fields, kind: Kind) -> Settings:
    """The settings that differ from the usual. One that the kind could not follow is refused."""
    settings = {}
    for name, values in SETTINGS.items():
        value = choice(fields, name, values, values[0])
        makes_no_difference = name == "order" or (name == "until" and kind.has_goal)
        if value != values[0] and name in kind.settings:
            settings[name] = value
        elif value != values[0] and not (makes_no_difference and kind.is_on_network):
            raise InputError("item.not_its_setting", name=name, kind=kind.name)
    return settings


def _in_any_order(network: Network) -> str:
    """A network as text that is the same however its edges were listed."""
    edges = [
        (start, end, weight) if network.directed or start < end else (end, start, weight)
        for start, end, weight in network.edges
    ]
    lines = exact.write(network).split("\n")[len(edges) :]
    lines += ["\t".join([start, end, exact_text(weight)]) for start, end, weight in edges]
    return "\n".join(sorted(lines) + [str(network.directed), str(network.has_weights)])
