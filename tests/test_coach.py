"""The coach's moves are legal, fair and sensible. How strong they are is for the benchmark."""

import gzip
import statistics
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import PRESETS, Board, Game, IllegalMove, Rules
from line.coach import deliberate, geometry, network, suggest, survival
from line.coach.points import judge
from line.coach.vectors import ONES, WIDTH, pack, rectify, unpack
from line.game.events import Cleared
from line.game.rules import COLOURS, NEW_BALLS, PREVIEWS, SIDES
from tests.support import board_of
from tools.coach_strength import PLAYERS, play


@st.composite
def games(draw):
    numbers = [draw(st.integers(*limits)) for limits in (SIDES, SIDES, COLOURS, NEW_BALLS)]
    rules = Rules(*numbers, draw(st.sampled_from(PREVIEWS)))
    rules = rules.limited_to(draw(st.sampled_from([None, None, 1, 2, 30, 500])))
    random = draw(st.randoms(use_true_random=True))
    share = draw(st.floats(0, 1))
    colours = draw(st.integers(1, rules.colours))
    area = rules.width * rules.height
    cells = [0] + [random.randint(1, colours) * (random.random() < share) for _ in range(area - 1)]
    random.shuffle(cells)
    return Game(rules, draw(st.integers(0, 999)), Board(rules.width, rules.height, bytes(cells)))


def game_on(rows, preset="classic", upcoming=None):
    rows = [row.ljust(9, ".") for row in rows] + ["." * 9] * (9 - len(rows))
    return Game(PRESETS[preset], 1, board_of(rows), upcoming)


def balls_cleared(events):
    return sum(len(event.cells) for event in events if isinstance(event, Cleared))


@given(games())
def test_hints_are_legal_under_any_rules_on_any_board(game):
    while not game.over and game.turn < 3:
        before = game.position
        move = suggest(game)
        assert game.position is before
        game.move(*move)


def test_a_finished_game_has_no_hint():
    game = play(PLAYERS["random"], PRESETS["classic"], seed=1, cap=1000)
    with pytest.raises(IllegalMove) as refusal:
        suggest(game)
    assert refusal.value.key == "error.game_over"


@pytest.mark.parametrize("limit", [None, 30])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_hint_needs_only_what_the_player_sees(preset, limit):
    game = Game(PRESETS[preset].limited_to(limit), seed=2)
    for _ in range(30):
        seen = SimpleNamespace(
            over=False, board=game.board, upcoming=game.upcoming, rules=game.rules, turn=game.turn
        )
        move = suggest(game)
        assert suggest(seen) == move
        game.move(*move)


def test_deliberating_is_unmoved_by_what_happens_meanwhile(monkeypatch):
    game = Game(seed=3)
    other = Game(PRESETS["classic"], seed=4)
    expected = suggest(game), suggest(other)
    monkeypatch.setattr(network, "_loaded", {})
    monkeypatch.setattr(geometry, "_geometries", {})
    thinking = deliberate(game)
    steps = [next(thinking) for _ in range(5)]
    game.move(*expected[0])
    assert suggest(other) == expected[1]
    steps += thinking
    assert steps[-1] == expected[0]
    assert set(steps[:-1]) == {None}


@pytest.mark.parametrize(
    ("rows", "goal", "balls"),
    [
        pytest.param(["1111", "", "", "......1.2"], (4, 0), 5, id="a row"),
        pytest.param(["2", ".2", "", "...2", "....2", "2.3"], (2, 2), 5, id="a diagonal's gap"),
        pytest.param(["111.111", "", "2222", "", "1.....3"], (3, 0), 7, id="seven, not six"),
        pytest.param(
            ["1111.2", "34562", "", "3333", "", "1...3"], (4, 3), 5, id="not the walled-in gap"
        ),
    ],
)
def test_it_completes_a_line(rows, goal, balls):
    game = game_on(rows)
    move = suggest(game)
    assert move[1] == goal
    assert balls_cleared(game.move(*move)[:2]) == balls


def test_it_makes_four_of_an_open_three():
    game = game_on(["5", "", "", "", "...111", "", "", "", "1.......1"])
    start, goal = suggest(game)
    assert start in {(0, 8), (8, 8)}
    assert goal in {(1, 4), (2, 4), (6, 4), (7, 4)}


def test_it_lifts_the_ball_that_blocks_a_line():
    game = game_on(["", "", "11211", "", "", "", "......1", "...2"])
    assert suggest(game)[0] == (2, 2)


@pytest.mark.parametrize("threatened", [(4, 4), (5, 4)])
def test_it_fills_the_gap_that_a_previewed_ball_would_block(threatened):
    upcoming = [(5, threatened), (6, (0, 0)), (7, (8, 0))]
    game = game_on(["", "", "", "", "3111..4", "", "", "", "1.......1"], "lines98", upcoming)
    assert suggest(game)[1] == threatened


@pytest.mark.slow
def test_it_outlasts_the_greedy_player_which_outlasts_the_random_one():
    coach, greedy, random = [
        statistics.mean(
            play(PLAYERS[name], PRESETS["classic"], seed, 150).turn for seed in range(5)
        )
        for name in ("coach", "greedy", "random")
    ]
    assert coach > 1.5 * greedy
    assert greedy > random


@pytest.mark.parametrize(("folder", "budget"), [(survival.FOLDER, 40_000), (judge.FOLDER, 70_000)])
def test_the_tables_fit_their_budget(folder, budget):
    tables = [path.read_bytes() for path in Path(folder).iterdir()]
    assert 0 < sum(len(gzip.compress(table)) for table in tables) <= budget


@given(st.binary(min_size=WIDTH, max_size=WIDTH), st.integers(-(2**22), 2**22))
def test_packed_vectors_work_lane_by_lane(lanes, factor):
    vector = factor * (pack(lanes) - 100 * ONES)
    assert list(unpack(rectify(vector))) == [max(0, factor * (lane - 100)) for lane in lanes]
