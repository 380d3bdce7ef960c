"""How two versions of an assignment differ, and how a student's work follows its items."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.storage.entry import checksum
from line.storage.tries import Tries
from line.storage.work_record import WorkRecord, place_in, question_in
from line.support.messages import Message

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.item import Item


class Changes:
    """What has become of the items whose keys were `before`. Items are numbered from 1.

    origins  For each item, the index that it had before, or None.
    changed  The items that ask something else in the place of an earlier one.
    added    The items that are new.
    removed  How many are gone.
    """

    def __init__(self, before: list[str], assignment: Assignment) -> None:
        keys = [item.key for item in assignment.items]
        self.origins: list[int | None] = [None] * len(keys)
        self._pair_by(before, keys)
        self._pair_by(list(map(question_in, before)), list(map(question_in, keys)))
        unpaired = [index for index, origin in enumerate(self.origins) if origin is None]
        self._pair_by([place_in(key) or -1 for key in before], list(map(place_in, keys)))
        self.changed = [index + 1 for index in unpaired if self.origins[index] is not None]
        self.added = [index + 1 for index in unpaired if self.origins[index] is None]
        self.removed = len(before) - len(keys) + len(self.added)

    def _pair_by(self, before: list[str] | list[int], now: list[str] | list[int]) -> None:
        """Give each item that has no origin yet the first free one with the same value."""
        taken = set(self.origins)
        for index, value in enumerate(now):
            if self.origins[index] is None:
                free = [n for n, other in enumerate(before) if other == value and n not in taken]
                self.origins[index] = free[0] if free else None
                taken.update(free[:1])

    def about_items(self, prefix: str) -> list[Message]:
        """A sentence for each kind of change, with a key that begins with `prefix`."""
        sentences: list[Message] = []
        for name, numbers in (("changed", self.changed), ("added", self.added)):
            if numbers:
                listing = ", ".join(map(str, numbers))
                sentences.append((prefix + name, {"n": len(numbers), "items": listing}))
        if self.removed:
            sentences.append((prefix + "removed", {"n": self.removed}))
        return sentences


def keys_of(assignment: Assignment) -> str:
    """A text that stands for a version's questions."""
    return ",".join([item.key for item in assignment.items])


def outline_of(assignment: Assignment) -> str:
    """Enough of an assignment to tell later what has changed: its wording, points and keys."""
    wording = [assignment.title] + sorted([item.say for item in assignment.items if item.say])
    items = [f"{item.key}*{points}" for item, points in zip(assignment.items, assignment.points)]
    return ",".join([checksum("\n".join(wording))[:4], str(assignment.pass_mark)] + items)


def news_for(record: WorkRecord, assignment: Assignment) -> list[Message]:
    """What to tell a student who last opened another version."""
    outline = record.outline
    now = outline_of(assignment)
    if outline == now or outline.count(",") < 2:
        return []
    wording, pass_mark, *items = outline.split(",")
    changes = Changes([item.partition("*")[0] for item in items], assignment)
    unmet = [assignment.items[number - 1] for number in changes.changed + changes.added]
    if any(record.tries(item.key).is_begun or item.task in record.programs for item in unmet):
        return [("practice.several_versions", {})]
    news = changes.about_items("practice.items_")
    pairs = [pair for pair in zip(changes.origins, assignment.points) if pair[0] is not None]
    if any(items[origin or 0].partition("*")[2] != str(points) for origin, points in pairs):
        news.append(("practice.new_points", {}))
    if pass_mark != str(assignment.pass_mark):
        news.append(("practice.new_pass_mark", {"mark": assignment.pass_mark}))
    origins = [origin or 0 for origin, _ in pairs]
    if origins != sorted(origins):
        news.append(("practice.new_order", {}))
    if not now.startswith(wording):
        news.append(("practice.new_wording", {}))
    kept = "practice.rest_kept" if changes.changed or changes.removed else "practice.all_kept"
    opening: Message = "practice.changed", {}
    return [opening] + news + [(kept, {})] if news else []


def follow_items(record: WorkRecord, assignment: Assignment) -> None:
    """Give each item the tries that were made when it stood in another place."""
    keys = [item.key for item in assignment.items]
    for key in keys:
        _send_home(record, key, keys)
    for old_key in sorted(record.items):
        old = record.items[old_key]
        if old_key in keys or not old.is_begun:
            continue
        alike = [record.tries(key) for key in keys if question_in(key) == question_in(old_key)]
        places = {each.place for each in old.all}
        heirs = [tries for tries in alike if any(each.place in places for each in tries.all)]
        heirs += [tries for tries in alike if not tries.is_begun]
        if heirs or len(alike) == 1:
            (heirs + alike)[0].take_in(old)


def _send_home(record: WorkRecord, key: str, keys: list[str]) -> None:
    """Take from an item the tries that it inherited from one that is back, or they count twice."""
    tries = record.tries(key)
    for made in list(tries.all):
        home = f"{question_in(key)}-{made.place}"
        if home != key and home in keys:
            tries.all.remove(made)
            tries.draft = []
            record.tries(home).take_in(Tries([made]))


def was_changed(item: Item, assignment: Assignment, record: WorkRecord) -> bool:
    """Whether the student has worked on another question that stood in this item's place."""
    begun = [key for key, tries in record.items.items() if tries.all and tries.is_begun]
    here = [question_in(key) for key in begun if place_in(key) == item.place]
    return bool(here and set(here) - {question_in(each.key) for each in assignment.items})
