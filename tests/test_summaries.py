"""Records reads each entry once, and is never behind what is stored."""

from line.storage.games import GameStore
from line.storage.memory import MemoryStorage
from line.storage.records import Records, read_ahead
from line.storage.store import SaveStore
from line.support.work import finish
from tools.long_game import crowded_storage


class CountingStorage(MemoryStorage):
    reads = 0

    def get(self, key):
        self.reads += 1
        return super().get(key)


def stored_games():
    storage = CountingStorage()
    storage.items = crowded_storage(4, 2)
    return storage, GameStore(SaveStore(storage, print), None)


def scores(games):
    (tally,) = finish(Records(games).load()).tallies.values()
    return {row[1]: row[2] for row in tally.rows}


def test_what_was_read_ahead_is_not_read_again():
    storage, games = stored_games()
    finish(read_ahead(games))
    storage.reads = 0
    assert scores(games) == scores(stored_games()[1])
    assert storage.reads == 0


def test_a_result_that_is_deleted_or_replaced_is_seen():
    storage, games = stored_games()
    before = scores(games)
    lowest = min(before, key=before.get)
    highest = max(before, key=before.get)
    storage.items["line:result:" + lowest] = storage.items.pop("line:result:" + highest)
    after = scores(games)
    assert highest not in after
    assert after[lowest] == before[highest]


def test_the_game_in_play_is_left_out_though_it_was_read_ahead():
    _, games = stored_games()
    finish(read_ahead(games))
    in_play, other = finish(Records(games).load()).unfinished(2)
    assert finish(Records(games).load(in_play)).unfinished(2) == [other]


def test_reading_ahead_leaves_a_damaged_entry_where_it_is():
    storage, games = stored_games()
    storage.items["line:result:000000000000"] = "v=1&score="
    before = dict(storage.items)
    finish(read_ahead(games))
    assert storage.items == before
