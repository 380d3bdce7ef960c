"""Statistics of the stored results, and the list of unfinished games."""

from __future__ import annotations

from heapq import heapify, heappop
from typing import TYPE_CHECKING, Any

from line.game.calendar import day_before, day_number
from line.game.medals import medal_for
from line.game.rules import Rules
from line.links.address import Fields
from line.storage.best import read_score, rule_set
from line.storage.entry import deserialise
from line.storage.games import GameStore, read_pointer
from line.storage.keys import GAME, HOME, PAR, RESULT
from line.storage.results import Result, load_result
from line.storage.saved_game import SavedGame, read_game
from line.storage.store import key_in
from line.support.caching import cache
from line.support.messages import InputError
from line.support.work import Work

if TYPE_CHECKING:
    # When a game ended, its result's ID, its score, and whether it was aided.
    ResultSummary = tuple[int, str, int, bool]
    # A rule set's name, its rules, and whether the board was given.
    RuledBy = tuple[str, Rules, bool]

PLACES = 10


class Tally:
    """One rule set's results."""

    def __init__(self, rules: Rules, board_given: bool) -> None:
        self.rules = rules
        self.board_given = board_given
        self.longest_line = 0
        self.has_only_dailies = True
        self.rows: list[ResultSummary] = []

    def add(self, row: ResultSummary, longest_line: int) -> None:
        self.rows.append(row)
        if longest_line > self.longest_line:
            self.longest_line = longest_line

    @property
    def played(self) -> int:
        return len(self.rows)

    def mean(self) -> int:
        return (2 * sum([row[2] for row in self.rows]) + self.played) // (2 * self.played or 1)

    def best(self, count: int = PLACES) -> list[str]:
        """The IDs of the best results. Unaided games rank first, and a tie goes to the earlier."""
        ranks = [(aided, -score, time, each) for time, each, score, aided in self.rows if score]
        return _first_ids(ranks, count)

    def recent(self, count: int) -> list[str]:
        return _first_ids([(-row[0], row[1]) for row in self.rows], count)


class Records:
    def __init__(self, games: GameStore) -> None:
        self._games = games
        self.tallies: dict[str, Tally] = {}
        self.daily_ids: set[str] = set()
        self._dailies: dict[str, list[ResultSummary]] = {}
        self._days_in_time: set[str] = set()
        self._unfinished: list[tuple[int, str]] = []

    @property
    def unfinished_count(self) -> int:
        return len(self._unfinished)

    def unfinished(self, count: int) -> list[str]:
        """The IDs of unfinished games, the latest begun first."""
        return _first_ids(list(self._unfinished), count)

    def first_daily(self, date: str) -> ResultSummary | None:
        """The first result of a day's daily game. If it was undone and played on, the later one."""
        first = None
        moves = b""
        for row in sorted(self._dailies.get(date, [])):
            result = load_result(self._games.store, row[1])
            if result and (not first or (result.moves.startswith(moves) and result.moves != moves)):
                first = row
                moves = result.moves
        return first

    def last_played(self) -> str | None:
        """The rule set of the game that ended last."""
        ends = [(max(tally.rows), name) for name, tally in self.tallies.items() if tally.rows]
        return max(ends)[1] if ends else None

    def medal_on(self, date: str) -> str:
        first = self.first_daily(date)
        par = self._games.store.read(PAR + date, read_score)
        return medal_for(first[2], par, first[3]) if first else ""

    def streak(self, today: str) -> int:
        """How many dailies in a row, to today or yesterday, were begun on time and played out."""
        day = today if today in self._days_in_time else day_before(today)
        length = 0
        while day in self._days_in_time:
            day = day_before(day)
            length = length + 1
        return length

    def load(self, in_play: str = "") -> Work[Records]:
        """Take in every game and result, apart from the game on show, whose ID is `in_play`.

        Only those that have changed since the last time are read.
        """
        store = self._games.store
        known = self._games.summaries
        # Games come first, since a finished one may yet have to be given its result.
        for stamp in store.stamps(GAME):
            if stamp not in known:
                yield 0
                if key_in(stamp) != GAME + in_play:
                    self._read_game(stamp)
            if stamp in known and known[stamp][1] != in_play:
                self._unfinished.append(known[stamp])
        stamps = store.stamps(RESULT)
        for done, stamp in enumerate(stamps):
            if stamp not in known:
                yield done / len(stamps)
                result = load_result(store, key_in(stamp)[len(RESULT) :])
                if not result:
                    continue
                known[stamp] = _summary_of(result)
            self._add_result(*known[stamp])
        return self

    def _read_game(self, stamp: bytes) -> None:
        game_id = key_in(stamp)[len(GAME) :]
        saved = self._games.load(game_id)
        if not (saved and saved.game.moves):
            return
        if not saved.finished:
            self._games.summaries[stamp] = _unfinished_summary(saved, game_id)
        elif self._games.store.read(HOME + saved.source.key, read_pointer) == game_id:
            self._games.record(saved)
        else:
            self._games.put_away(saved)

    def _add_result(
        self, row: ResultSummary, ruled_by: RuledBy, longest_line: int, daily: str, is_in_time: bool
    ) -> None:
        tally = self.tallies.get(ruled_by[0])
        if not tally:
            tally = self.tallies[ruled_by[0]] = Tally(ruled_by[1], ruled_by[2])
        tally.add(row, longest_line)
        if not daily:
            tally.has_only_dailies = False
            return
        self.daily_ids.add(row[1])
        self._dailies.setdefault(daily, []).append(row)
        if is_in_time:
            self._days_in_time.add(daily)


def read_ahead(games: GameStore) -> Work[None]:
    """Read what `Records.load` will need, and change nothing. Damaged entries are left to that."""
    for prefix in (GAME, RESULT):
        for stamp in games.store.stamps(prefix):
            yield None
            key = key_in(stamp)
            text = games.store.text(key) or ""
            if text.encode()[-8:] == stamp[-8:]:  # It may have changed during a pause.
                try:
                    _summarise(games, stamp, key[len(prefix) :], deserialise(text), prefix)
                except InputError:
                    continue


def _summarise(games: GameStore, stamp: bytes, name: str, fields: Fields, prefix: str) -> None:
    if prefix == RESULT:
        games.summaries[stamp] = _summary_of(Result(name, fields))
        return
    saved = read_game(fields)
    if saved.game.moves and not saved.finished:
        games.summaries[stamp] = _unfinished_summary(saved, name)


def _unfinished_summary(saved: SavedGame, game_id: str) -> tuple[int, str]:
    return -day_number(saved.started), game_id


def _summary_of(result: Result) -> tuple[ResultSummary, RuledBy, int, str, bool]:
    row = (result.time, result.id, result.score, result.aided)
    ruled_by = _ruled_by((result.rules, result.board_given))
    daily = result.daily or ""
    is_in_time = result.started <= daily and not result.ended_early
    return row, ruled_by, result.longest_line, daily, is_in_time


@cache
def _ruled_by(rules: tuple[Rules, bool]) -> RuledBy:
    return rule_set(*rules), rules[0], rules[1]


def _first_ids(ranks: list[Any], count: int) -> list[str]:
    """The IDs that end the lowest rank tuples. A heap, as MicroPython may sort in n² steps."""
    heapify(ranks)
    return [heappop(ranks)[-1] for _ in range(min(count, len(ranks)))]
