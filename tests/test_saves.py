import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import PRESETS, Game, InputError
from line.address import encode, parse
from line.game.generator import Generator
from line.practice.assignment import Assignment
from line.practice.progress import Progress
from line.saves import backup
from line.saves.best import best_score
from line.saves.calendar import daily_seed, day_number
from line.saves.entry import seal, unseal
from line.saves.games import load_game, resume_or_start
from line.saves.homes import home_for_new_game, home_of
from line.saves.links import read_replay, replay_fields
from line.saves.results import load_results, record
from line.saves.settings import change_setting, load_settings
from line.saves.shelf import Shelf
from line.saves.statistics import Summary, streak
from tests.conformance.games import random_move
from tests.conformance.readers import Memory, exported, finish, played

TODAY = "2027-01-01"


class Tab(Shelf):
    def __init__(self, storage=None):
        self.told = []
        super().__init__(storage or Memory(), self.told.append)

    def results(self):
        results = []
        finish(load_results(self, results))
        return results

    def resume(self, home=""):
        saved = resume_or_start(self, home, TODAY)
        saved.settle(self)
        return saved

    def play(self, saved, seed=0):
        saved.game.move(*random_move(saved.game, Generator(seed)))
        saved.save(self)

    def finish(self, score, seed, aided=False, home="", started=TODAY):
        saved = played(home, 1, seed)
        saved.game.position.score, saved.aided, saved.started = score, aided, started
        return record(self, saved, TODAY, seed)


def test_the_generator_and_the_daily_seed_never_change():
    generator = Generator(7)
    assert [generator.below(2**32) for _ in range(3)] == [588686121, 1937383562, 4286812467]
    assert daily_seed("2027-01-01") == 1380824026


def test_version_1_opens_whole():
    tab = Tab()
    text = (Path(__file__).parent / "cases/version-1.txt").read_text(encoding="utf-8")
    for line in text.splitlines()[1:]:
        key, entry = map(backup.unquote, line.split(" "))
        tab.storage.put("line:" + key, entry)
    imported = Tab()
    finish(backup.merge(imported, text))
    for shelf in (tab, imported):
        game = shelf.resume().game
        assert (game.turn, game.last_turn, game.rules) == (18, 20, PRESETS["standard"])
        assert game.board.to_text().split()[:2] == ["16...755.1", "4.15..12.."]
        fresh = read_replay(replay_fields(game, 20))
        assert fresh.position_at(18) == game.position
        assert shelf.resume("daily=2027-01-01").game.turn == 3
        assert [(r.score, r.turns, r.aided) for r in shelf.results()] == [
            (62, 25, False),
            (47, 25, True),
        ]
        for result in shelf.results():
            assert read_replay(result.fields).position_at(result.turns).score == result.score
        assert best_score(shelf, "preset=classic") == 62
        assert load_settings(shelf)["theme"] == "dark"
        assignment = Assignment({"seed": "5"})
        progress = Progress.from_fields(
            assignment, unseal(shelf.text("practice:" + assignment.name()))
        )
        assert (progress.marks, len(progress.exercise.answers)) == ([100], 2)
        assert shelf.told == []


@given(
    st.sampled_from(["", "preset=classic", "size=7x15&balls=7&preview=none"]), st.integers(0, 99)
)
def test_a_resumed_game_has_its_position_its_past_and_its_future(home, seed):
    tab, saved = Tab(), played(home, 12, seed)
    saved.game.go_to(seed % saved.game.last_turn)
    saved.save(tab)
    game = load_game(tab, saved.id).game
    assert (game.position, game.turn) == (saved.game.position, saved.game.turn)
    for turn in range(game.last_turn + 1):
        assert game.position_at(turn) == saved.game.position_at(turn)


def test_each_link_and_embed_has_a_game_apart():
    tab = Tab()
    homes = [
        home_of(parse(a)) for a in ("lang=vi", "embed=1", "SEED=7", "preset=easy", f"daily={TODAY}")
    ]
    games = [tab.resume(home) for home in homes]
    for saved in games:
        tab.play(saved)
    assert [tab.resume(home).game.position for home in homes] == [s.game.position for s in games]
    assert len({saved.id for saved in games}) == 5


@pytest.mark.parametrize(
    ("home", "expected"),
    [
        ("", ""),
        ("embed=1&seed=9", "embed=1&seed=9"),
        ("preset=easy", "preset=easy"),
        ("preset=classic", "preset=easy&seed=3"),
        ("preset=easy&seed=9", "preset=easy&seed=3"),
        (f"daily={TODAY}", "preset=easy&seed=3"),
    ],
)
def test_a_new_game_never_changes_what_a_link_means(home, expected):
    assert home_for_new_game(home, Game(PRESETS["easy"], 3), "embed" in home) == expected


def test_two_tabs_keep_both_games_whole():
    first = Tab()
    second, ours = Tab(first.storage), first.resume()
    theirs = second.resume()
    for seed in range(3):
        first.play(ours, seed)
        second.play(theirs, seed + 10)
    assert second.told == ["page.forked"]
    for saved in (ours, theirs):
        assert load_game(first, saved.id).game.moves == saved.game.moves


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text[:-20], "page.kept_damaged"),
        (lambda text: text.replace("score=0", "score=9"), "page.kept_damaged"),
        (lambda text: seal(unseal(text) | {"cells": "00"}), "page.kept_damaged"),
        (lambda text: text.replace("v=1", "v=2"), "page.kept_newer"),
    ],
)
@pytest.mark.parametrize("full", [False, True])
def test_unreadable_data_is_kept_aside(spoil, told, full):
    tab = Tab()
    key = "line:game:" + tab.resume().id
    spoilt = tab.storage.items[key] = spoil(tab.storage.items[key])
    tab.storage.room = 0 if full else 10**9
    tab.play(tab.resume())
    assert spoilt in tab.storage.items.values()
    assert told in tab.told
    assert backup.quote(spoilt) in exported(tab)


def test_play_goes_on_while_storage_is_full_and_catches_up_after():
    tab = Tab(Memory(room=0))
    saved = tab.resume()
    tab.finish(50, 1)
    tab.play(saved)
    assert (tab.told, len(tab.results()), tab.resume().game.turn) == (["page.not_saving"], 1, 1)
    tab.storage.room = 10**9
    tab.play(saved)
    later = Tab(tab.storage)
    assert (tab.told[-1], len(later.results()), later.resume().game.turn) == (
        "page.saving_again",
        1,
        2,
    )


def finished(tab, saved, seed):
    tab.play(saved, seed)
    saved.ended_early = True
    saved.save(tab)
    record(tab, saved, TODAY, seed)


def test_a_game_finished_two_ways_has_two_results_across_tabs_and_devices():
    first, device = Tab(), Tab()
    second, ours = Tab(first.storage), first.resume()
    first.play(ours)
    theirs = second.resume()
    finish(backup.merge(device, exported(first)))
    finished(first, ours, 1)
    played("", 0, 5).save(first)
    finished(second, theirs, 2)
    finished(device, device.resume(), 3)
    for _ in range(2):
        finish(backup.merge(first, exported(device)))
    assert [result.time for result in first.results()] == [1, 2, 3]


def test_a_finished_game_stays_until_its_result_is_stored():
    tab = Tab()
    saved = tab.resume()
    tab.play(saved)
    tab.storage.room = sum(map(len, tab.storage.items.values())) + 10
    finished(tab, saved, 1)
    played("", 0, 5).save(tab)
    assert "line:game:" + saved.id in tab.storage.items


def test_records():
    tab = Tab()
    news = [tab.finish(0, 1), tab.finish(40, 2), tab.finish(900, 3, aided=True), tab.finish(40, 4)]
    assert news == [False, True, False, False]
    tab.finish(500, 2, aided=True)  # The second game, undone and finished again.
    summary = Summary(tab.results())
    assert [(result.score, result.seed) for result in summary.best] == [(40, 2), (40, 4), (900, 3)]
    assert (summary.played, summary.mean, best_score(tab, "preset=standard")) == (4, 245, 40)


def test_a_streak_counts_days_played_in_time():
    tab = Tab()
    for seed, day in enumerate(["2026-12-28", "2026-12-30", "2026-12-31"]):
        tab.finish(5, seed, home=f"daily={day}", started=day)
    tab.finish(5, 9, home="daily=2026-12-29", started=TODAY)
    days = ("2026-12-31", TODAY, "2027-01-02")
    assert [streak(tab.results(), day) for day in days] == [2, 2, 0]


@given(st.dates())
def test_day_numbers(date):
    offset = day_number("2027-01-01") - datetime.date(2027, 1, 1).toordinal()
    assert day_number(date.isoformat()) == date.toordinal() + offset


@pytest.mark.parametrize("date", ["2027-02-29", "2027-13-01", "2027-1-1", "2027-00-10", "today?"])
def test_bad_dates(date):
    with pytest.raises(InputError, match="is not a date"):
        day_number(date)


def test_import_merges_and_drops_nothing():
    ours, theirs = Tab(), Tab()
    played("", 2).save(ours)
    finish(backup.merge(theirs, exported(ours)))
    for tab, seed in ((ours, 1), (theirs, 2)):
        tab.finish(10 * seed, seed + 5)
        tab.play(tab.resume(), seed)
    change_setting(theirs, "marks", "off")
    own_moves = ours.resume().game.moves
    for _ in range(2):
        finish(backup.merge(ours, "\ufeff" + exported(theirs).replace("\n", "\r\n")))
    games = [load_game(ours, key[5:]).game.moves for key in ours.keys_of("game:")]
    assert sorted(games) == sorted([own_moves, theirs.resume().game.moves])
    assert ours.resume().game.moves == own_moves
    assert [result.score for result in ours.results()] == [10, 20]
    assert (best_score(ours, "preset=standard"), load_settings(ours)["marks"]) == (20, "off")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: text.rindex("result")], "should hold 2 entries, but has 1"),
        (lambda text: text[:-9], r"Line 3 of the file \(“result:"),
        (lambda text: text.replace("v=1", "v=7"), "newer version"),
        (lambda text: "{}", "not a file that Line exported"),
    ],
)
def test_a_bad_file_changes_nothing(spoil, message):
    source, tab = Tab(), Tab()
    source.finish(10, 1)
    with pytest.raises(InputError, match=message):
        finish(backup.merge(tab, spoil(exported(source))))
    assert tab.storage.items == {}


def test_a_replay_is_checked_by_playing_it():
    game = played("", 5).game
    fields = replay_fields(game, 5) | {"score": "9999"}
    assert read_replay(fields).position_at(5).score == game.score
    fields["moves"] = fields["moves"][:8] + "0000" + fields["moves"][12:]
    with pytest.raises(InputError, match="Move 3 of this game breaks the rules"):
        finish(read_replay(fields).rebuild_all())


@given(
    st.dictionaries(
        st.sampled_from(["a", "board", "view"]), st.text(min_size=1).map(lambda t: f"({t})")
    )
)
def test_an_address_keeps_any_text(fields):
    assert parse(encode(fields)) == fields
