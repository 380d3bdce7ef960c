"""Games of limited length, and the daily challenge, which is one."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Game, IllegalMove, InputError, Rules
from line.coach import suggest
from line.game.calendar import daily_seed, days_of_month, weekday
from line.game.events import GameOver
from line.game.links import read_replay, read_rules, replay_fields, rule_fields
from line.game.medals import medal_for
from line.game.source import GameSource
from line.storage.results import load_result
from line.storage.saved_game import SavedGame
from line.support.work import finish
from tests.tabs import Tab


def test_the_game_ends_at_its_limit_and_undo_opens_it_again():
    game = Game(Rules(limit=2), 1)
    game.move(*suggest(game))
    last = suggest(game)
    assert not game.over
    assert game.moves_left == 1
    assert game.move(*last)[-1] == GameOver(game.score)
    with pytest.raises(IllegalMove):
        game.move(*last[::-1])
    assert game.over
    assert game.undo()
    assert not game.over


def test_a_replay_past_its_limit_is_refused():
    game = Tab("seed=1").play(3).game
    with pytest.raises(InputError, match="Move 3"):
        finish(read_replay(dict(replay_fields(game, 3), limit="2")).rebuild_all())


@pytest.mark.parametrize("rules", [Rules(limit=60), Rules(8, 9, 3, limit=1)])
def test_a_limit_is_part_of_a_link(rules):
    assert read_rules(rule_fields(rules)) == rules != rules.limited_to(None)


def test_records_keep_limited_games_apart():
    tab = Tab()
    for seed in range(2):
        tab.visit(f"limit=3&seed={seed}").play(3)
        tab.visit(f"seed={seed}").play(3).end()
    records = tab.another().records()
    assert {each.rules.limit: each.played for each in records.tallies.values()} == {3: 2, None: 2}
    assert records.unfinished_count == 0


def test_a_daily_of_no_limit_opens_as_it_was_and_counts():
    tab = Tab()
    today = tab.clock.today()
    unlimited = Game(seed=daily_seed(today))
    while unlimited.turn < 61:
        unlimited.move(*suggest(unlimited))
    tab.games.save(SavedGame(unlimited, GameSource({"daily": today}), today))
    tab = tab.another("daily=today")
    assert tab.game.turn == 61
    assert not tab.game.over
    tab.end()
    assert tab.records().streak(today) == 1
    assert tab.records().first_daily(today)
    assert Tab("daily=today").game.moves_left == 60


@given(st.dates(datetime.date(2000, 1, 1), datetime.date(2200, 1, 1)))
def test_the_calendar(date):
    days = days_of_month(date.isoformat()[:7])
    assert weekday(date.isoformat()) == date.weekday()
    assert days[date.day - 1] == date.isoformat()
    assert (datetime.date.fromisoformat(days[-1]) + datetime.timedelta(1)).day == 1


def test_an_end_that_is_taken_back_does_not_spoil_the_day():
    tab = Tab("daily=2027-01-01")
    tab.play(1).end()
    finish(tab.undo())
    tab.play(4).end()
    tab.restart()
    tab.play(9, seed=5).end()
    first = tab.records().first_daily("2027-01-01")
    assert load_result(tab.store, first[1]).turns == 5


def test_a_day_that_is_ended_early_adds_to_the_streak_only_once_it_is_played_out():
    tab = Tab("daily=today").play(1)
    today = tab.clock.today()
    tab.end()
    assert tab.records().streak(today) == 0
    finish(tab.undo())
    while not tab.game.over:
        tab.play(1)
    assert tab.records().streak(today) == 1


def test_a_day_that_an_earlier_release_let_end_early_stays_in_the_streak():
    tab = Tab("daily=today").play(1)
    tab.end()
    (result,) = tab.results()
    as_it_was_written = {name: value for name, value in result.fields.items() if name != "early"}
    tab.store.write("result:" + result.id, as_it_was_written)
    assert tab.another("daily=today").records().streak(tab.clock.today()) == 1


@pytest.mark.parametrize(
    ("score", "medal"),
    [
        (0, ""),
        (29, ""),
        (30, "bronze"),
        (59, "bronze"),
        (60, "silver"),
        (89, "silver"),
        (90, "gold"),
    ],
)
def test_medals_go_by_thirds_of_par_and_need_no_aid(score, medal):
    assert medal_for(score, 90, False) == medal
    assert medal_for(score, 90, True) == ""
