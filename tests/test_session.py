"""What each input does to the game, and to what is kept."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import PRESETS, InputError
from line.game.links import read_replay, replay_fields
from line.play.selection import Selection
from line.storage.deleting import Deletion
from line.storage.reviews import was_played_here
from line.support.work import finish
from tests.tabs import Tab

# Four in a row and a fifth to bring, twice.
SCORING = "seed=1&board=1111...-.......-......1-.......-2222...-.......-......2"
FIRST_LINE = (20, 4)
SECOND_LINE = (48, 32)


def replay_of(tab):
    return read_replay(replay_fields(tab.game, tab.game.turn))


@given(
    st.sampled_from(["", "preset=classic&", "size=7x15&balls=4&preview=none&"]), st.integers(0, 99)
)
def test_a_resumed_game_has_its_position_its_past_and_its_future(rules, seed):
    tab = Tab(f"{rules}seed={seed}").play(12, seed)
    for _ in range(seed % 12):
        finish(tab.undo())
    game = tab.another(f"{rules}seed={seed}").game
    assert game.position == tab.game.position
    assert game.turn == tab.game.turn
    for turn in range(13):
        assert game.position_at(turn) == tab.game.position_at(turn)


def test_each_link_and_embed_has_a_game_apart():
    tab = Tab()
    addresses = ("lang=vi", "embed=1", "SEED=7", "preset=easy", "daily=today")
    games = [tab.visit(address).play().saved for address in addresses]
    assert [tab.another(a).game.position for a in addresses] == [s.game.position for s in games]
    assert len({saved.id for saved in games}) == 5


def test_looking_at_a_seeded_link_takes_no_room():
    assert Tab("seed=7").visit("daily=today").storage.items == {}


@pytest.mark.parametrize("address", ["", "seed=9", "preset=classic", "daily=today"])
def test_new_starts_the_players_own_game_and_keeps_the_others(address):
    tab = Tab().play(2)
    left = {tab.saved.id, tab.visit(address).play().saved.id}
    tab.start(PRESETS["easy"])
    tab.play(3)
    assert tab.source.is_own
    assert tab.another().game.position == tab.game.position
    assert {saved.id for saved in tab.unfinished()} == left


@pytest.mark.parametrize("detour", [None, "embed=1&daily=today"])
def test_new_in_an_embed_stays_where_its_host_will_load_it(detour):
    tab = Tab("embed=1&seed=9")
    tab.visit(detour or "embed=1&seed=9").start(PRESETS["easy"])
    assert tab.play().another("embed=1&seed=9").game.position == tab.game.position
    assert "line:home:" not in tab.storage.items


def test_a_second_finish_is_a_second_result():
    tab = Tab(SCORING)
    tab.move(0, 7)
    tab.end()
    for _ in range(2):
        finish(tab.undo())
    tab.take_hint(*FIRST_LINE)
    tab.move(*FIRST_LINE)
    for _ in range(2):  # Ending it twice in the same way adds nothing.
        tab.end()
        finish(tab.undo())
    assert [(result.score, result.aided) for result in tab.results()] == [(0, False), (5, True)]


def test_best_counts_an_unfinished_game_and_never_falls():
    tab = Tab(SCORING)
    tab.move(*FIRST_LINE)
    finish(tab.undo())
    finish(tab.redo())
    tab.move(*SECOND_LINE)
    assert tab.game.score == 10
    assert tab.best == 5
    tab.restart()
    assert tab.best == 5
    assert tab.another(SCORING).best == 5


def test_a_result_holds_the_moves_that_stand():
    tab = Tab("seed=3").play(12)
    for _ in range(4):
        finish(tab.undo())
    tab.end()
    assert not finish(tab.redo())
    assert [result.moves for result in tab.results()] == [tab.game.moves[:16]]


def test_playing_on_from_a_daily_leaves_it_as_it_was():
    tab = Tab("daily=today").play(4)
    tab.end()
    tab.play_on(replay_of(tab), 2)
    tab.play(1, 5).end()
    daily = tab.another("daily=today")
    assert daily.saved.finished
    assert daily.game.turn == 4
    assert not daily.saved.aided
    assert [(r.daily, r.aided) for r in tab.results()] == [("2027-01-01", False), (None, True)]


def test_playing_on_from_the_move_in_hand_is_no_copy():
    tab = Tab("seed=1").play(3)
    saved = tab.saved
    tab.play_on(replay_of(tab), 3)
    assert tab.saved is saved
    tab.play_on(replay_of(tab), 1)
    assert tab.game.turn == 1
    assert tab.saved.aided
    assert [each.id for each in tab.unfinished()] == [saved.id]


def test_an_embedded_daily_that_is_half_played_outlasts_midnight():
    tab = Tab("embed=1&daily=today").play(2)
    tab.clock.date = "2027-01-02"
    assert tab.another("embed=1&daily=today").game.turn == 2
    tab.end()
    assert tab.another("embed=1&daily=today").source.daily == "2027-01-02"


def test_a_daily_may_be_a_day_ahead_and_no_more():
    tab = Tab("daily=2027-01-02")
    with pytest.raises(InputError, match="has not come yet"):
        tab.visit("daily=2027-01-03")


def test_two_tabs_keep_both_games_whole():
    first = Tab()
    second = first.another()
    for seed in range(3):
        first.play(1, seed)
        second.play(1, seed + 10)
    assert second.told == ["forked"]
    for tab in (first, second):
        assert first.another().games.load(tab.saved.id).game.moves == tab.game.moves


def test_an_embeds_game_can_be_continued_outside_it():
    framed = Tab("embed=1&seed=4").play(3)
    tab = framed.another()
    tab.resume(framed.saved.id)
    assert tab.another("seed=4").game.turn == 3
    assert framed.another("embed=1&seed=4").game.turn == 0


def test_the_first_tap_on_a_hinted_ball_keeps_the_hint():
    confirmed = Selection(3, 9).after_tap_on(3)
    assert confirmed.ball == 3
    assert confirmed.goal == 9
    assert confirmed.after_tap_on(3).ball is None
    other = Selection(3, 9).after_tap_on(4)
    assert other.ball == 4
    assert other.goal is None
    assert other.after_tap_on(4).ball is None


def test_a_tab_keeps_its_game_when_another_is_deleted():
    first = Tab().play(2)
    second = first.another()
    first.start(PRESETS["easy"])
    first.play(1)
    finish(Deletion(second.games, ["game:" + first.saved.id]).run())
    second.refresh()
    assert second.game.turn == 2


def test_an_import_into_full_storage_counts_all_that_it_left_out():
    there = Tab("seed=3").play(2)
    here = Tab().play(1)
    there.finish_with(5, 1, address="preset=easy")
    here.leave_room(0)
    merge = here.merge(there.export())
    assert merge.left_out == merge.total == 4


def test_a_review_is_an_aid_only_to_the_game_that_is_still_going():
    tab = Tab("seed=1").play(3)
    other = Tab("seed=2").play(3)
    tab.note_review(other.game)
    other.end()
    other.note_review(other.game)
    assert not tab.saved.aided
    assert not other.saved.aided
    tab.note_review(tab.game)
    assert tab.another("seed=1").saved.aided


def test_undo_and_redo_of_a_finished_game_is_one_result():
    tab = Tab("seed=1&limit=3").play(3)
    assert finish(tab.undo()) and finish(tab.redo())
    assert [result.aided for result in tab.results()] == [False]


@pytest.mark.parametrize("address", ["", "daily=today"])
@pytest.mark.parametrize("reviews_elsewhere", [False, True])
def test_an_end_that_is_taken_back_after_a_review_is_an_aid(address, reviews_elsewhere):
    tab = Tab(address).play(3)
    tab.end()
    (tab.another("seed=9") if reviews_elsewhere else tab).note_review(tab.game.copy(3))
    assert not tab.saved.aided
    finish(tab.undo())
    assert tab.saved.aided and tab.another(address).saved.aided
    assert [result.aided for result in tab.results()] == [False]


def test_a_game_that_is_reviewed_in_part_elsewhere_is_aided_when_it_is_resumed():
    tab = Tab("daily=today").play(3)
    tab.another().note_review(tab.game.copy(2))
    assert tab.another("daily=today").saved.aided


def test_undo_and_redo_leave_a_finished_daily_unaided():
    tab = Tab("daily=today")
    while not tab.game.over:
        tab.play()
    finish(tab.undo())
    assert tab.saved.aided
    finish(tab.redo())
    assert not tab.saved.aided
    assert not tab.another("daily=today").saved.aided
    assert [result.aided for result in tab.results()] == [False]


def test_ending_a_game_again_does_not_hide_a_look_at_the_next_move():
    tab = Tab("daily=today").play(3)
    tab.end()
    finish(tab.undo())
    finish(tab.play().undo())
    tab.end()
    finish(tab.undo())
    assert tab.saved.aided


@pytest.mark.parametrize("address", ["seed=1", "seed=1&preset=classic&limit=9", "daily=today"])
def test_a_friends_replay_of_the_same_game_is_not_the_players_own(address):
    tab = Tab(address).play(3)
    own = replay_of(tab)
    friends = replay_of(Tab(address).play(3, seed=1))
    assert was_played_here(tab.store, own)
    tab.play().end()
    tab.restart()
    assert was_played_here(tab.store, own)
    assert not was_played_here(tab.store, friends)


@pytest.mark.parametrize(("turn", "is_aided"), [(1, True), (3, False)])
def test_a_copy_of_a_daily_that_is_still_going_costs_its_medal(turn, is_aided):
    tab = Tab("daily=today").play(3)
    tab.play_on(replay_of(tab), turn)
    assert tab.another("daily=today").saved.aided == is_aided
