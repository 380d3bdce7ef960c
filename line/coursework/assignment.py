"""An assignment: a number, its wording, and a list of items."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Callable

from line.coursework.item import Item, checked_item
from line.coursework.short_form import read_short_form
from line.game.generator import MAX_SEED
from line.links.address import Fields, encode, parse, read_int
from line.storage.entry import checksum
from line.storage.work_record import WorkRecord, question_in
from line.support.caching import cache_some
from line.support.checks import one_line
from line.support.decimals import whole_quotient
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.support.messages import Message

MAX_ITEMS = 50
MAX_TITLE = 100
MAX_LENGTH = 60_000
# The `kinds` of an assignment that lists its items. A release from before items refuses it.
LISTED = "listed"
USUAL_PASS_MARK = 70
PAPER_SEEDS = 10_000


class Assignment:
    """A list of `items`, with a `title` and a `pass_mark`.

    seed      The seed of the random graphs, or None where each student has their own.
    number    Its set number, or 0.
    identity  What it is known by, whatever its wording: its number, or else its items.
    """

    def __init__(self, fields: Fields) -> None:
        if "i1" in fields and fields.get("kinds") != LISTED:
            raise InputError("item.cut_short")
        each = fields.get("seed", "each").lower() == "each"
        self.seed = None if each else read_int(fields, "seed", 0, MAX_SEED)
        self.pass_mark = read_int(fields, "pass", 0, 100, USUAL_PASS_MARK)
        self.number = read_int(fields, "set", 0, MAX_SEED, 0)
        written, self.items = _read_contents(fields, self.seed)
        self.title = written.get("title", "")
        self.tasks = [item.task for item in self.items if item.task]
        self.points = [round(item.points * 100) for item in self.items]  # In hundredths.
        questions = sorted([question_in(item.key) for item in self.items])
        self.identity = str(self.number or "items-" + checksum(" ".join(questions)))
        written["seed"] = "each" if self.seed is None else str(self.seed)
        written["pass"] = str(self.pass_mark)
        written["set"] = str(self.number or "")
        if "paper" in fields:
            written["paper"] = str(read_int(fields, "paper", 0, PAPER_SEEDS))
        self._fields = {name: value for name, value in written.items() if value}
        self._name = encode(self._fields)
        if len(self._name) > MAX_LENGTH:
            raise InputError("item.too_long", limit=MAX_LENGTH)

    def fields(self) -> Fields:
        """Its address, as Line writes it."""
        return dict(self._fields)

    def name(self) -> str:
        return self._name

    def label(self) -> str:
        """The assignment's name in a class list's heading, such as "Week 3 #4071", or ""."""
        return f"{self.title} #{self.number}".strip() if self.number else self.title

    def description(self, hides_seed: bool = False) -> list[str | Message]:
        """Its title, or else what it holds. The seed would let a student print the answers."""
        parts: list[str | Message] = [self.title] if self.title else self._contents()
        if self.seed is not None and not (hides_seed or self.title):
            parts.append(("practice.seed_n", {"seed": self.seed}))
        if self.number and not (hides_seed and self.title):
            parts.append(("practice.set_n", {"number": self.number}))
        return parts

    def paper_seed(self) -> int:
        """The seed of the first printed variant. No wording has any part in it."""
        if "paper" in self._fields:
            return int(self._fields["paper"])
        asked = {name: value for name, value in self._fields.items() if name != "title"}
        asked["pass"] = str(USUAL_PASS_MARK)
        for number, item in enumerate(self.items, 1):
            if f"i{number}" in asked:
                asked[f"i{number}"] = item.key
        return crc32(encode(asked).encode()) % PAPER_SEEDS

    def program(self, task: str) -> Item:
        return next(item for item in self.items if item.task == task)

    def marks(self, record: WorkRecord) -> list[int | None]:
        """Each item's mark out of 100, or None for an item that is not begun."""
        return [mark_of(item, record) for item in self.items]

    def total(self, marks: list[int | None]) -> int:
        """The score out of 100, weighted by the items' points. An item not begun counts as 0."""
        earned = [(mark or 0) * points for mark, points in zip(marks, self.points)]
        return whole_quotient(sum(earned), sum(self.points))

    def score(self, record: WorkRecord) -> int:
        return self.total(self.marks(record))

    def count_done(self, record: WorkRecord) -> int:
        return len([item for item in self.items if is_done(item, record)])

    def _contents(self) -> list[str | Message]:
        parts: list[str | Message] = [("item.n_items", {"n": len(self.items)})]
        for item in self.items:
            if len(parts) <= 3 and item.kind.label(item.settings) not in parts:
                parts.append(item.kind.label(item.settings))
        return parts


def mark_of(item: Item, record: WorkRecord) -> int | None:
    if item.task:
        return record.programs[item.task][0] if item.task in record.programs else None
    counted = record.tries(item.key).counted(item.repeats)
    return counted.mark if counted else None


def is_done(item: Item, record: WorkRecord) -> bool:
    """Whether a try at an exercise has been finished, or a program has been checked."""
    return item.task in record.programs if item.task else record.tries(item.key).is_done


def _assignment_named(name: str) -> Assignment:
    return Assignment(parse(name))


# It is cached, since a class's hand-ins mostly share one.
assignment_named = cache_some(_assignment_named, 20)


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


def _read_contents(fields: Fields, seed: int | None) -> tuple[Fields, list[Item]]:
    """The items, and the fields of the address that give them and the title."""
    if fields.get("kinds") == LISTED:
        items = _checked(items_in(fields), seed)
        title = one_line("title", fields.get("title", ""), MAX_TITLE)
        return dict(listed([item.fields() for item in items]), title=title), items
    written, each_item = read_short_form(fields)
    return written, _checked(each_item, seed)


def _checked(each_item: list[Fields], seed: int | None) -> list[Item]:
    items: list[Item] = []
    keys = set()
    place = 1
    for number, fields in enumerate(each_item, 1):
        try:
            item = checked_item(fields, seed, place)
            if item.key in keys:
                raise InputError("item.program_twice" if item.task else "item.place_twice")
        except InputError as error:
            raise in_item(number, error) from None
        items.append(item)
        keys.add(item.key)
        place += not item.task
    if not items:
        raise InputError("item.none")
    return items
