"""Practice of one topic without end. Each exercise has a new graph, and they get harder."""

from __future__ import annotations

from random import getrandbits
from time import time_ns

from line.coursework.item import LEVELS, Item
from line.coursework.item_session import ItemSession, Keeper
from line.coursework.topics import TOPICS, record_of
from line.storage.keys import DRILL
from line.storage.store import SaveStore
from line.storage.tries import Tries, Try


class Drill(Keeper):
    """A topic's `record`, and the `session` of the exercise in hand.

    `has_moved_up` says that the last exercise passed a level.
    """

    session: ItemSession
    _is_counted: bool

    def __init__(self, store: SaveStore, topic: str) -> None:
        self.topic = topic
        self.has_moved_up = False
        self._store = store
        self._load()
        if self.session.is_over:
            self.next_exercise()

    def next_exercise(self) -> None:
        self._begin(self.session.in_hand.number + 1)
        self.save()

    def save(self) -> None:
        record = self.record
        made = record.tries.all[-1]
        if made.is_done and not self._is_counted:
            levels = record.levels
            record.note_mark(made.mark)
            self._is_counted = True
            self.has_moved_up = record.levels > levels
        elif made.reached and not made.is_done:
            self.has_moved_up = False
            record.streak = 0 if made.has_lost_marks else record.streak
        record.time = max(time_ns() // 1_000_000, record.time + 1)
        self._revision: str | None = self._store.write(DRILL + self.topic, record.fields())

    def catch_up(self) -> bool:
        revision = self._store.text(DRILL + self.topic)
        if revision == self._revision:
            return False
        stored = record_of(self._store, self.topic)
        if [each.text() for each in stored.tries.all] != [self.session.in_hand.text()]:
            self.has_moved_up = False
            self._load()
            return True
        self.session.tries.draft = stored.tries.draft
        stored.tries = self.session.tries
        self.record = stored
        self._revision = revision
        return False

    def _load(self) -> None:
        self.record = record_of(self._store, self.topic)
        self._revision = self._store.text(DRILL + self.topic)
        if self.record.tries.all:
            self._take_up()
        else:
            self._begin(1)
            self.save()

    def _begin(self, number: int) -> None:
        self.record.asked_at = min(self.record.levels, len(LEVELS) - 1)
        self.record.tries = Tries([Try(number, getrandbits(32), 1)])
        self._take_up()

    def _take_up(self) -> None:
        made = self.record.tries.all[-1]
        kinds = TOPICS[self.topic]
        kind = kinds[(made.number - 1) % len(kinds)]
        item = Item({"kind": kind, "level": LEVELS[self.record.asked_at]})
        self._is_counted = made.is_done
        self.session = ItemSession(item, self.record.tries, made.seed, self)
