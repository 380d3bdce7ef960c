import datetime
import urllib.parse

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import PRESETS, InputError
from line.coursework.progress_store import ProgressStore
from line.game.calendar import daily_seed, day_before, day_number
from line.game.generator import Generator
from line.game.links import read_replay, replay_fields
from line.links.address import encode, parse, quote, unquote
from line.links.route import Address, Route, write_address
from line.storage.deleting import Deletion
from line.storage.entry import deserialise, serialise
from line.storage.merging import ROOM_TO_PLAY
from line.storage.preferences import Preferences
from line.support.work import finish
from tests.conformance.readers import Memory, played
from tests.support import ROOT
from tests.tabs import Tab
from tools.long_game import crowded_storage
from tools.students import begin


def test_the_generator_and_the_daily_seed_never_change():
    generator = Generator(7)
    assert [generator.below(2**32) for _ in range(3)] == [588686121, 1937383562, 4286812467]
    assert daily_seed("2027-01-01") == 1380824026


def test_version_1_opens_whole():
    storage = Memory()
    text = (ROOT / "tests/cases/version-1/early-export.txt").read_text(encoding="utf-8")
    for line in text.splitlines()[1:]:
        key, entry = map(unquote, line.split(" "))
        storage.put("line:" + key, entry)
    imported = Tab()
    imported.merge(text)
    for tab in (Tab(storage=storage), imported):
        game = tab.game
        assert game.turn == 18
        assert game.last_turn == 20
        assert game.rules == PRESETS["standard"]
        assert game.board.to_text().split()[:2] == ["16...755.1", "4.15..12.."]
        assert read_replay(replay_fields(game, 20)).position_at(18) == game.position
        assert tab.visit("daily=2027-01-01").game.turn == 3
        results = tab.results()
        assert [(r.score, r.turns, r.aided) for r in results] == [(62, 25, False), (47, 25, True)]
        for result in results:
            assert read_replay(result.fields).position_at(result.turns).score == result.score
        assert sorted(tally.mean() for tally in tab.records().tallies.values()) == [47, 62]
        assert tab.games.best.last_seen("preset=classic") == 62
        assert Preferences(tab.store)["theme"] == "dark"
        student = begin("seed=5", ProgressStore(tab.store))
        assert student.marks()[0] == 100
        assert len(student.open_item(1).exercise.answers) == 2
        assert tab.told == []


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text[:-20], "kept_damaged"),
        (lambda text: text.replace("score=0", "score=9"), "kept_damaged"),
        (lambda text: serialise(deserialise(text) | {"cells": "00"}), "kept_damaged"),
        (lambda text: text.replace("v=1", "v=9"), "kept_newer"),
    ],
)
@pytest.mark.parametrize("full", [False, True])
def test_unreadable_data_is_kept_aside(spoil, told, full):
    first = Tab()
    key = "line:game:" + first.saved.id
    items = first.storage.items
    spoilt = items[key] = spoil(items[key])
    first.storage.room = 0 if full else 10**9
    tab = first.another().play()
    assert spoilt in items.values()
    assert told in tab.told
    assert quote(spoilt) in tab.export()


def test_play_goes_on_while_storage_is_full_and_catches_up_after():
    tab = Tab(storage=Memory(room=0))
    tab.finish_with(50, 1)
    tab.play().visit("")
    assert set(tab.told) == {"not_saving"}
    assert len(tab.results()) == 1
    assert tab.game.turn == 1
    tab.storage.room = 10**9
    later = tab.play().another()
    assert tab.told[-1] == "saving_again"
    assert len(later.results()) == 1
    assert later.game.turn == 2


def test_catching_up_writes_over_nothing_that_another_tab_has_saved():
    first = Tab().play()
    second = first.another()
    first.leave_room(0)
    moves = first.play(2, 1).game.moves
    first.start(PRESETS["easy"])
    first.storage.room = 10**9
    second.play(3, 2)
    first.play()
    kept = [saved.game.moves for saved in first.another().unfinished()]
    assert sorted(kept) == sorted([moves, second.game.moves])


def test_a_finished_game_stays_until_its_result_is_stored():
    tab = Tab().play(20)
    tab.leave_room(100)
    tab.end()
    tab = tab.another()
    tab.start(PRESETS["standard"])
    tab = tab.another()
    assert not tab.storage.keys("line:result:")
    assert tab.records().tallies["preset=standard"].played == 1
    tab = tab.another()
    tab.storage.room = 10**9
    tab.records()
    assert [result.turns for result in tab.another().results()] == [20]
    assert len(tab.storage.keys("line:game:")) == 1


def test_records():
    tab = Tab()
    for seed, (score, aided) in enumerate([(0, False), (40, False), (900, True), (40, False)], 1):
        tab.finish_with(score, seed, aided)
    tab.finish_with(7, 5, address="size=7x8&balls=2&preview=none&scoring=1992")
    tab.finish_with(8, 6, address="size=7x8&balls=2&preview=none&scoring=modern")
    tallies = tab.records().tallies
    tally = tallies["preset=standard"]
    assert [int(each, 16) for each in tally.best()] == [2, 4, 3]
    assert [int(each, 16) for each in tally.recent(3)] == [4, 3, 2]
    assert tally.played == 4
    assert tally.mean() == 245
    assert tab.best == 40
    assert sorted(each.mean() for each in tallies.values()) == [7, 8, 245]


def test_records_count_every_result_and_unfinished_game():
    tab = Tab()
    tab.storage.items.update(crowded_storage(60, 7))
    results = tab.results()
    records = tab.records()
    (tally,) = records.tallies.values()
    assert sorted(tally.rows) == [(r.time, r.id, r.score, r.aided) for r in results]
    assert tally.longest_line == max(result.longest_line for result in results)
    assert records.unfinished_count == 7


def test_a_damaged_result_is_found_and_stops_counting():
    tab = Tab()
    tab.storage.items.update(crowded_storage(3, 0))
    key = tab.storage.keys("line:result:")[-1]
    tab.storage.items[key] = tab.storage.items[key].replace("&score=", "&score=9")
    assert tab.records().tallies["preset=easy"].played == 2
    assert tab.told == ["kept_damaged"]


def test_a_streak_counts_days_played_in_time():
    tab = Tab()
    for seed, day in enumerate(["2026-12-28", "2026-12-30", "2026-12-31"]):
        tab.finish_with(5, seed, address=f"daily={day}", started=day)
    tab.finish_with(5, 9, address="daily=2026-12-29")
    days = ("2026-12-31", "2027-01-01", "2027-01-02")
    assert [tab.records().streak(day) for day in days] == [2, 2, 0]


@given(st.dates(datetime.date(1, 1, 2)))
def test_days(date):
    offset = day_number("2027-01-01") - datetime.date(2027, 1, 1).toordinal()
    assert day_number(date.isoformat()) == date.toordinal() + offset
    assert day_before(date.isoformat()) == (date - datetime.timedelta(1)).isoformat()


@pytest.mark.parametrize("date", ["2027-02-29", "2027-13-01", "2027-1-1", "2027-00-10", "today?"])
def test_bad_dates(date):
    with pytest.raises(InputError, match="is not a date"):
        day_number(date)


def test_deleting_a_result_takes_its_finished_game_and_undo_brings_both_back():
    tab = Tab().play(3)
    tab.end()
    before = dict(tab.storage.items)
    deletion = Deletion(tab.games, ["result:" + tab.saved.id])
    finish(deletion.run())
    assert tab.visit("").game.turn == 0
    assert tab.results() == []
    tab.leave_room(0)
    assert not finish(deletion.undo())
    tab.storage.room = 10**9
    assert finish(deletion.undo())
    assert tab.storage.items == before


def test_deleting_makes_room_for_what_was_not_saved():
    tab = Tab()
    tab.finish_with(5, 1)
    tab.leave_room(0)
    tab.play(3)
    finish(Deletion(tab.games, tab.store.keys("result:")).run())
    assert tab.told[-1] == "saving_again"
    assert tab.another().game.turn == 3


def test_import_merges_and_drops_nothing():
    ours = Tab().play(2)
    theirs = Tab()
    theirs.merge(ours.export())
    for tab, seed in ((ours, 1), (theirs, 2)):
        tab.finish_with(10 * seed, seed + 5)
        tab.play(1, seed)
    Preferences(theirs.store).change("marks", "off")
    own_moves = ours.game.moves
    for _ in range(2):
        ours.merge("\ufeff" + theirs.export().replace("\n", "\r\n"))
    assert ours.game.moves == own_moves
    assert [saved.game.moves for saved in ours.unfinished()] == [theirs.game.moves]
    assert sorted(result.score for result in ours.results()) == [10, 20]
    assert ours.best == 20
    assert Preferences(ours.store)["marks"] == "off"


@pytest.mark.parametrize("moves_there", [0, 4])
@pytest.mark.parametrize("starts_another", [False, True])
def test_a_game_that_was_finished_elsewhere_is_not_offered_again(moves_there, starts_another):
    here = Tab().play(3)
    there = Tab()
    old_export = here.export()
    there.merge(old_export)
    there.play(moves_there).end()
    if starts_another:
        there.start(PRESETS["easy"])
    for text in (there.export(), old_export):
        here.merge(text)
        assert not here.can_end
        assert here.unfinished() == []
        assert [r.turns for r in here.results()] == [3 + moves_there]


def test_a_game_finished_three_ways_has_three_results_on_every_device():
    first = Tab().play()
    device = Tab()
    second = first.another()
    device.merge(first.export())
    for seed, tab in enumerate((first, second, device)):
        tab.play(2, seed).end()
    for _ in range(2):
        first.merge(device.export())
        device.merge(first.export())
    assert [len(tab.results()) for tab in (first, device)] == [3, 3]


def test_a_game_that_was_ended_and_taken_up_again_survives_an_export():
    tab = Tab().play(3)
    other = Tab()
    tab.end()
    finish(tab.undo())
    for each in (other, tab):
        each.merge(tab.export())
        assert each.can_end
        assert each.game.turn == 3
        assert len(each.results()) == 1


def test_an_import_that_does_not_fit_says_so_and_leaves_room_to_play():
    source = Tab()
    tab = Tab(storage=Memory(room=100_000)).play()
    source.storage.items = crowded_storage(200, 0)
    merge = tab.merge(source.export())
    assert 0 < merge.left_out == 200 - len(tab.another().results()) < 200
    assert tab.storage.has_room(ROOM_TO_PLAY)
    tab.storage.room = 10**9
    assert tab.merge(source.export()).left_out == 0
    assert len(tab.results()) == 200


def test_an_export_of_a_full_storage_fits_a_new_one_of_the_same_size():
    source = Tab()
    source.storage.items.update(crowded_storage(20, 3))
    source.records()
    source.finish_with(10**5, 1, address="preset=easy")
    source.play(2).leave_room(0)
    tab = Tab(storage=Memory(source.storage.room))
    assert tab.merge(source.export()).left_out == 0
    assert tab.storage.items == source.storage.items


KINDS = ["game:", "result:", "home:", "best:", "settings", "practice:", "aside:", "other"]
ODD_TEXT = st.text(st.sampled_from(list("a1 \t\r\n%&#=:\ufeff\0é😀")), max_size=6)
WHOLE = st.sampled_from([serialise(played("", 1).fields()), serialise({"game": "0" * 12})])


@given(st.dictionaries(st.builds(str.__add__, st.sampled_from(KINDS), ODD_TEXT), ODD_TEXT | WHOLE))
def test_whatever_export_writes_import_reads(entries):
    source = Tab("seed=1")
    tab = Tab("seed=1")
    source.storage.items.update({"line:" + key: text for key, text in entries.items()})
    tab.merge(source.export())
    # A best of 0 and a pointer to no game say nothing.
    texts = {text for key, text in entries.items() if not key.startswith(("best:", "home:"))}
    assert texts <= set(tab.storage.items.values())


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
    source = Tab("seed=1")
    tab = Tab("seed=1")
    source.finish_with(10, 1)
    with pytest.raises(InputError, match=message):
        tab.merge(spoil(source.export()))
    assert tab.storage.items == {}


def test_a_replay_is_checked_by_playing_it():
    game = played("", 5).game
    fields = replay_fields(game, 5) | {"score": "9999"}
    assert read_replay(fields).position_at(5).score == game.score
    fields["moves"] = fields["moves"][:8] + "0000" + fields["moves"][12:]
    with pytest.raises(InputError, match="Move 3 of this game breaks the rules"):
        finish(read_replay(fields).rebuild_all())


TEXTS = st.dictionaries(
    st.sampled_from(["a", "board", "step"]), st.text(min_size=1).map(lambda t: f"({t})")
)


@given(TEXTS)
def test_an_address_keeps_any_text(fields):
    assert parse(encode(fields)) == fields


@given(st.lists(st.sampled_from(["%25", "%20", "%0A", "%23", "%26", "%C3%A9", "20", "25", "0A"])))
def test_an_escape_is_undone_only_once(pieces):
    text = "".join(pieces)
    assert unquote(text) == urllib.parse.unquote(text)


def test_text_with_a_stray_percent_sign_stays_as_it_is():
    assert unquote("100% a%20b") == "100% a%20b"


@given(TEXTS, TEXTS)
def test_a_route_keeps_its_ways_back(replay, game):
    route = Route("lab", {"step": "3"}, Route("play", replay, Route("play", game)))
    address = Address(write_address(route, "vi", True))
    assert address.language == "vi"
    assert address.embedded
    assert address.error is None
    read = address.route
    assert read.options == route.options
    assert read.back.options == replay
    assert read.back.back.options == game
