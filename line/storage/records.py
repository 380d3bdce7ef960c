"""What the results add up to, and which games are unfinished.

There may be thousands of each, so `load` reads only the beginning of each entry, without its moves.
Their checksums wait for `check`.
"""

from __future__ import annotations

import re
from heapq import heapify, heappop
from typing import TYPE_CHECKING

from line.game.calendar import day_before, day_number
from line.links.address import unquote
from line.storage.results import load_result

if TYPE_CHECKING:
    from typing import Any

    from line.game.rules import Rules
    from line.storage.games import GameStore
    from line.support.work import Work

    # When a game ended, its result's ID, its score, and whether it was aided.
    Row = tuple[int, str, int, bool]

PLACES = 10
_READ_AT_A_TIME = 200
_MOVES = "&moves="
# A result's fields in the order that they are written, which mixes its rules in with the rest.
_RESULT = re.compile(
    "v=1&([^&]*)&aided=([01])&((?:balls=.&)?)(?:(board)=.*?&)?((?:colours=.&)?)"
    "(?:daily=(..........)&)?date=..........(?:&game=............)?(.*?)&longest=([0-9]+)&(.*?)score=([0-9]+)&(.*?)"
    "seed=.*?&started=(..........)&time=([0-9]+)"
)


class Tally:
    """One rule set's results."""

    def __init__(self, rules: Rules, board_given: bool) -> None:
        self.rules = rules
        self.board_given = board_given
        self.longest_line = 0
        self.rows: list[Row] = []

    def add(self, row: Row, longest_line: int) -> None:
        self.rows.append(row)
        if longest_line > self.longest_line:
            self.longest_line = longest_line

    @property
    def played(self) -> int:
        return len(self.rows)

    def mean(self) -> int:
        return (2 * sum([row[2] for row in self.rows]) + self.played) // (2 * self.played or 1)

    def best(self, count: int = PLACES) -> list[str]:
        """Any unaided game ranks above any aided one. A tie goes to whoever scored it first."""
        ranks = [(aided, -score, time, each) for time, each, score, aided in self.rows if score]
        return _first_ids(ranks, count)

    def recent(self, count: int) -> list[str]:
        return _first_ids([(-row[0], row[1]) for row in self.rows], count)


class Records:
    def __init__(self, games: GameStore) -> None:
        self._games = games
        self.tallies: dict[str, Tally] = {}
        self.daily_ids: set[str] = set()
        self._dailies: dict[str, list[Row]] = {}
        self._days_in_time: set[str] = set()
        self._unfinished: list[tuple[int, str]] = []
        # Each way that rules are written in the entries, so that it is worked out only once.
        self._tally_for: dict[tuple[str | None, ...], Tally] = {}

    @property
    def unfinished_count(self) -> int:
        return len(self._unfinished)

    def unfinished(self, count: int) -> list[str]:
        """The IDs of unfinished games, the latest begun first."""
        return _first_ids(list(self._unfinished), count)

    def first_daily(self, date: str) -> Row | None:
        """The day's first finish. An early end that was taken back and played past is none."""
        first, moves = None, b""
        for row in sorted(self._dailies.get(date, [])):
            result = load_result(self._games.store, row[1])
            if result and (not first or (result.moves.startswith(moves) and result.moves != moves)):
                first, moves = row, result.moves
        return first

    def streak(self, today: str) -> int:
        """Days in a row, to today or yesterday, whose challenge was begun in time and finished."""
        day, length = today if today in self._days_in_time else day_before(today), 0
        while day in self._days_in_time:
            day, length = day_before(day), length + 1
        return length

    def load(self, in_play: str = "") -> Work[Records]:
        """`in_play` is the ID of the game on show, which is not listed."""
        store = self._games.store
        # Games come first, since a finished one may yet have to be given its result.
        for prefix, add in (("game:", self._add_game), ("result:", self._add_result)):
            keys = [key for key in store.keys(prefix) if key != "game:" + in_play]
            for first in range(0, len(keys), _READ_AT_A_TIME):
                yield first / len(keys) if prefix == "result:" else 0
                some = keys[first : first + _READ_AT_A_TIME]
                for key, head in zip(some, store.heads(some, _MOVES)):
                    add(key[len(prefix) :], head)
        return self

    def check(self) -> Work[bool]:
        """Go through what was counted on trust. False if any was damaged, and is now kept aside."""
        store, all_whole = self._games.store, True
        keys = ["result:" + row[1] for tally in self.tallies.values() for row in tally.rows]
        for key in keys + ["game:" + game_id for _, game_id in self._unfinished]:
            yield None
            if store.read(key, dict) is None:
                all_whole = False
        return all_whole

    def _add_game(self, game_id: str, head: str) -> None:
        if "&sum=" in head:
            return  # Its end came before any moves.
        try:
            is_full = b"\0" not in bytes.fromhex(_value(head, "cells"))
            is_at_limit = "&limit=" in head and _value(head, "limit") == _value(head, "turn")
            if not (is_full or is_at_limit or "&ended=1&" in head):
                self._unfinished.append((-day_number(_value(head, "started")), game_id))
                return
        except ValueError:
            pass  # Loading it, below, keeps it aside.
        store = self._games.store
        in_use = game_id in (store.text("home:" + unquote(_value(head, "home"))) or "")
        if in_use and store.text("result:" + game_id):
            return
        saved = self._games.load(game_id)
        if saved and saved.finished:
            (self._games.record if in_use else self._games.put_away)(saved)

    def _add_result(self, result_id: str, head: str) -> None:
        match = _RESULT.match(head)
        if not match:
            self._add_whole(result_id)
            return
        part = match.group
        rules_as_written = part(1), part(3), part(4), part(5), part(7), part(9), part(11)
        tally, daily = self._tally_for.get(rules_as_written), part(6)
        if tally:
            row = int(part(13)), result_id, int(part(10)), part(2) == "1"
            tally.add(row, int(part(8)))
            if daily:
                self._add_daily(row, daily, part(12))
        else:
            tally = self._add_whole(result_id)
            if tally:
                self._tally_for[rules_as_written] = tally

    def _add_whole(self, result_id: str) -> Tally | None:
        result = load_result(self._games.store, result_id)
        if not result:
            return None
        tally = self.tallies.setdefault(result.rule_set, Tally(result.rules, result.board_given))
        row = result.time, result_id, result.score, result.aided
        tally.add(row, result.longest_line)
        if result.daily:
            self._add_daily(row, result.daily, result.started)
        return tally

    def _add_daily(self, row: Row, date: str, started: str) -> None:
        self.daily_ids.add(row[1])
        self._dailies.setdefault(date, []).append(row)
        if started <= date:
            self._days_in_time.add(date)


def _value(head: str, name: str) -> str:
    return head.partition("&" + name + "=")[2].partition("&")[0]


def _first_ids(ranks: list[Any], count: int) -> list[str]:
    """The ID that ends each of the lowest ranks. A heap, as MicroPython may sort in n² steps."""
    heapify(ranks)
    return [heappop(ranks)[-1] for _ in range(min(count, len(ranks)))]
