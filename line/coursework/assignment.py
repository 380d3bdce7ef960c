"""An assignment: an ordered list of items, and how they are scored."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Callable

from line.coursework.item import Item
from line.coursework.rotation import Rotation
from line.exercises.batch_generator import BatchGenerator
from line.game.generator import MAX_SEED
from line.links.address import Fields, encode, parse, read_int
from line.storage.attempts import Attempt, Programs, whole_quotient
from line.storage.entry import checksum
from line.support.checks import one_line
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.exercises.exercise import Exercise

MAX_ITEMS = 50
MAX_TITLE = 100
MAX_LENGTH = 60_000
# The `kinds` of an assignment that lists its items. A release from before items refuses it.
LISTED = "listed"
_REMEMBERED = 20

_remembered: dict[str, Assignment] = {}


class Assignment:
    """A list of `items`: first `count` exercises, and then a program for each of its `tasks`.

    `seed` is None where each student is to get exercises of their own. `number` tells apart two
    assignments that are otherwise the same, so that each has its own progress.
    """

    def __init__(self, fields: Fields) -> None:
        if "i1" in fields and fields.get("kinds") != LISTED:
            raise InputError("item.cut_short")
        self.rotation = None if fields.get("kinds") == LISTED else Rotation(fields)
        self.items = self.rotation.items() if self.rotation else _read_items(fields)
        self.tasks = [item.task for item in self.items if item.task]
        self.size = len(self.items)
        self.count = self.size - len(self.tasks)
        self.points = [round(item.points * 100) for item in self.items]  # In hundredths.
        self.title = "" if self.rotation else one_line("title", fields.get("title", ""), MAX_TITLE)
        each = fields.get("seed", "each").lower() == "each"
        self.seed = None if each else read_int(fields, "seed", 0, MAX_SEED)
        self.pass_mark = read_int(fields, "pass", 0, 100, 70)
        self.number = read_int(fields, "set", 0, MAX_SEED, 0)
        # For an item that is tried by itself: its place in its assignment, which seeds it.
        self.first_place = 0
        self._name = encode(self.fields())
        # Two assignments that differ only in their wording and pass mark are the same work.
        self.identity = self._name if self.rotation else self._without_wording()
        if not self.rotation and len(self._name) > MAX_LENGTH:
            raise InputError("item.too_long", limit=MAX_LENGTH)

    def fields(self) -> Fields:
        rotation = self.rotation
        fields = rotation.fields() if rotation else listed([item.fields() for item in self.items])
        fields.update(seed="each" if self.seed is None else str(self.seed), title=self.title)
        fields.update({"pass": str(self.pass_mark), "set": str(self.number or "")})
        return {name: value for name, value in fields.items() if value}

    def name(self) -> str:
        return self._name

    def label(self) -> str:
        """The assignment's name in a class list's heading, such as "Week 3 #4071", or ""."""
        return f"{self.title} #{self.number}".strip() if self.number else self.title

    def description(self, hides_seed: bool = False) -> list[object]:
        """A short description. Homework hides its seed, from which the answers could be printed."""
        rotation = self.rotation
        parts = self._contents()
        if self.seed is not None and not hides_seed:
            parts.append(("practice.seed_n", {"seed": self.seed}))
        if rotation and rotation.layout:
            width, height = rotation.layout.board.shape
            parts.append(("practice.own_board", {"width": width, "height": height}))
        if self.number:
            parts.append(("practice.set_n", {"number": self.number}))
        if self.number and not rotation:
            parts.append(("item.version", {"code": checksum(self.identity)[:4]}))
        return parts + [("practice.pass_n", {"mark": self.pass_mark})]

    def program(self, task: str) -> Item:
        return self.items[self.count + self.tasks.index(task)]

    def marks(self, attempt: Attempt, programs: Programs) -> list[int | None]:
        """Each item's mark out of 100, or None for an item that is not done."""
        marks: list[int | None] = list(attempt.marks)
        marks += [None] * (self.count - len(marks))
        return marks + [programs[task][0] if task in programs else None for task in self.tasks]

    def total(self, marks: list[int | None]) -> int:
        """The score out of 100, weighted by the items' points. An item not done counts as 0."""
        earned = [(mark or 0) * points for mark, points in zip(marks, self.points)]
        return whole_quotient(sum(earned), sum(self.points))

    def score(self, attempt: Attempt, programs: Programs) -> int:
        return self.total(self.marks(attempt, programs))

    def exercise(self, seed: int, index: int) -> Exercise:
        """One student's exercise at `index`. A set with only programs gives an unused stand-in."""
        item = self.items[index] if self.count else Item({"kind": "board_slot"})
        state = crc32(f"line-practice-{seed}-{self.first_place + index}".encode())
        return item.exercise(BatchGenerator(state), seed)

    def may_repeat(self, index: int) -> bool:
        """Whether another attempt may ask this exercise again, so that Show me costs it for good.

        This is never so in a `Rotation`, which is a drill where each attempt stands alone.
        """
        if self.rotation or index >= self.count:
            return False
        return self.seed is not None or bool(self.items[index].layout)

    def _without_wording(self) -> str:
        items = [{n: v for n, v in item.fields().items() if n != "say"} for item in self.items]
        return encode(dict(self.fields(), title="", **dict(listed(items), **{"pass": ""})))

    def _contents(self) -> list[object]:
        rotation = self.rotation
        if not rotation:
            size: object = "item.n_items", {"n": self.size}
            kinds = [item.title for item in self.items]
            named: list[object] = [(key, {}) for n, key in enumerate(kinds) if key not in kinds[:n]]
            return [self.title, size] if self.title else [size] + named[:3]
        parts: list[object] = []
        if self.count:
            parts = [
                ("practice.n_exercises", {"n": self.count}),
                ("practice." + rotation.difficulty, {}),
            ]
            parts += [("practice." + kind, {}) for kind in rotation.kinds[: self.count]]
        programs = self.items[self.count :]
        return parts + [("practice.program", {"name": (item.title, {})}) for item in programs]


def assignment_named(name: str) -> Assignment:
    """The assignment with this name. It is cached, since a class's hand-ins mostly share one."""
    if name not in _remembered:
        if len(_remembered) == _REMEMBERED:
            _remembered.clear()
        _remembered[name] = Assignment(parse(name))
    return _remembered[name]


def listed(items: list[Fields], write: Callable[[Fields], str] = encode) -> Fields:
    """The fields of an address that hold these items."""
    return dict({f"i{n}": write(item) for n, item in enumerate(items, 1)}, kinds=LISTED)


def items_in(fields: Fields) -> list[Fields]:
    items: list[Fields] = []
    while f"i{len(items) + 1}" in fields:
        if len(items) == MAX_ITEMS:
            raise InputError("item.too_many", limit=MAX_ITEMS)
        text = fields[f"i{len(items) + 1}"]
        items.append(parse(text, len(text)))
    return items


def in_item(number: int, error: InputError) -> InputError:
    """The same error, which now says which item it is about."""
    return InputError("item.error", number=number, cause=(error.key, error.details))


def _read_items(fields: Fields) -> list[Item]:
    """The items, checked. Programs are moved to the end, as they can be written at any time."""
    items: list[Item] = []
    for number, each in enumerate(items_in(fields), 1):
        try:
            item = Item(each)
            item.check()
            if item.task and item.task in [other.task for other in items]:
                raise InputError("item.program_twice")
        except InputError as error:
            raise in_item(number, error) from None
        items.append(item)
    if not items:
        raise InputError("item.none")
    return [item for item in items if not item.task] + [item for item in items if item.task]
