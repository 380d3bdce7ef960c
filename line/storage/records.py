"""Statistics of the stored results, and the list of unfinished games."""

from __future__ import annotations

from heapq import heapify, heappop
from typing import TYPE_CHECKING, Any

from line.game.calendar import day_before, day_number
from line.game.medals import medal_for
from line.game.rules import Rules
from line.storage.best import read_score
from line.storage.games import GameStore, read_pointer
from line.storage.keys import GAME, HOME, PAR, RESULT
from line.storage.results import load_result
from line.support.work import Work

if TYPE_CHECKING:
    # When a game ended, its result's ID, its score, and whether it was aided.
    ResultSummary = tuple[int, str, int, bool]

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
        """Read every game and result, apart from the game on show, whose ID is `in_play`."""
        # Games come first, since a finished one may yet have to be given its result.
        for prefix, add in ((GAME, self._add_game), (RESULT, self._add_result)):
            keys = [key for key in self._games.store.keys(prefix) if key != GAME + in_play]
            for done, key in enumerate(keys):
                yield done / len(keys) if prefix == RESULT else 0
                add(key[len(prefix) :])
        return self

    def _add_game(self, game_id: str) -> None:
        saved = self._games.load(game_id)
        if not (saved and saved.game.moves):
            return
        if not saved.finished:
            self._unfinished.append((-day_number(saved.started), game_id))
        elif self._games.store.read(HOME + saved.source.key, read_pointer) == game_id:
            self._games.record(saved)
        else:
            self._games.put_away(saved)

    def _add_result(self, result_id: str) -> None:
        result = load_result(self._games.store, result_id)
        if not result:
            return
        name = result.rule_set
        row = (result.time, result_id, result.score, result.aided)
        if name not in self.tallies:
            self.tallies[name] = Tally(result.rules, result.board_given)
        self.tallies[name].add(row, result.longest_line)
        self.tallies[name].has_only_dailies &= bool(result.daily)
        if result.daily:
            self.daily_ids.add(result_id)
            self._dailies.setdefault(result.daily, []).append(row)
            if result.started <= result.daily and not result.ended_early:
                self._days_in_time.add(result.daily)


def _first_ids(ranks: list[Any], count: int) -> list[str]:
    """The IDs that end the lowest rank tuples. A heap, as MicroPython may sort in n² steps."""
    heapify(ranks)
    return [heappop(ranks)[-1] for _ in range(min(count, len(ranks)))]
