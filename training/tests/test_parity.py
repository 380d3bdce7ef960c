"""The trainer's compiled game and coach are the same as the real ones."""

import numpy as np
import pytest

pytest.importorskip("numba")

from line import PRESETS, Game, Rules
from line.coach import network as real_network
from line.coach import suggest
from line.coach.features import Observer
from line.coach.foresight import Imagined
from line.coach.points import judge as points_judge
from line.coach.points.features import PointsObserver
from line.coach.points.judge import SCALE, PointsJudge
from line.coach.survival import SurvivalJudge
from line.game.generator import Generator
from line.support.work import finish
from tests.conformance.games import random_move
from tests.support import board_of
from training import train
from training.aims import AIMS
from training.arena import arena_of, finished_geometry, play_move, site_of
from training.export import write_tables
from training.learner import ALL_ROWS, ROW_OF, Learner, add_gradient, output_of
from training.observer import DESCRIPTION_LENGTH, PARTS, describe
from training.ranker import list_moves, new_ranker
from training.self_play import look_back_on_crowding, look_back_on_points
from training.sketch import SKETCH

RULES = [
    *PRESETS.values(),
    Rules(7, 7, 3, 7, "cells"),
    Rules(7, 15, 3, 7, "none"),
    Rules(15, 15, 5, 6, "colours"),
    Rules(limit=45),
    Rules(9, 9, 4, 3, "colours", "1992", limit=30),
    Rules(7, 12, 3, 5, "cells", "1992", limit=90),
]


def turns(rules, seed, longest=60):
    """A game and its next move, turn by turn: the coach's at first, then random ones to the end."""
    game = Game(rules, seed)
    generator = Generator(seed + 1)
    while not game.over and game.turn < longest:
        move = suggest(game) if game.turn < 25 else random_move(game, generator)
        yield game, move
        game.move(*move)


def compiled_description(game, move):
    description = np.zeros(DESCRIPTION_LENGTH, np.uint16)
    describe(arena_of(game), np.zeros(1, SKETCH)[0], *map(site_of, move), description)
    return description


def real_description(game, move):
    after = Imagined(game.board, game.upcoming, *map(game.board.vertex, move))
    geometry = finished_geometry(*game.board.shape)
    observer = Observer(game.rules, geometry)
    if game.rules.limit:
        observer = PointsObserver(game.rules, geometry, game.rules.limit - game.turn - 1)
    return observer.describe(after.board, after.due, after.moves_again)


def judge_of(game):
    judge = SurvivalJudge(game.rules, game.board, game.upcoming)
    if game.rules.limit:
        judge = PointsJudge(game.rules, game.board, game.upcoming, game.moves_left - 1)
    finish(judge.prepare())
    return judge


def assert_same_position(arena, game):
    expected = arena_of(game)
    for field in ("cells", "next_colours", "next_sites", "generator", "turn", "score"):
        assert np.array_equal(arena[field], expected[field]), field


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_whole_games_match_the_engine(rules):
    for seed in range(6):
        arena = arena_of(Game(rules, seed))
        for game, move in turns(rules, seed, longest=200):
            assert_same_position(arena, game)
            play_move(arena, *map(site_of, move))
        assert_same_position(arena, game)


@pytest.mark.parametrize(
    ("rows", "start"),
    [
        pytest.param(["1111...", "....1.."] + ["......."] * 5, (4, 1), id="the board empties"),
        pytest.param(["1111..1"] + ["....1.."] * 5 + ["2......"], (6, 0), id="runs cross"),
    ],
)
def test_rare_turns_match_the_engine(rows, start):
    game = Game(seed=3, board=board_of(rows))
    arena = arena_of(game)
    game.move(start, (4, 0))
    play_move(arena, site_of(start), site_of((4, 0)))
    assert game.score
    assert_same_position(arena, game)


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_both_notice_the_same_features(rules):
    for game, move in turns(rules, seed=11):
        description = compiled_description(game, move)
        ends = [PARTS, *description[: rules.colours + 1]]
        parts = [sorted(description[first:last]) for first, last in zip(ends, ends[1:])]
        groups, colours = real_description(game, move)
        assert parts == [sorted(part) for part in [sum(groups, ()), *colours]]
        assert all(ROW_OF[feature] >= 0 for part in parts for feature in part)


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_both_list_the_same_moves_in_the_same_order(rules, monkeypatch):
    ranker = new_ranker()
    sketch = np.zeros(1, SKETCH)[0]
    ranker["weights"] = np.random.default_rng(5).integers(-999, 999, len(ranker["weights"]))
    weights = [int(weight) for weight in ranker["weights"][ranker["trait_of"]]]
    aim = AIMS["points" if rules.limit else "survival"]
    network = finish(real_network.load_network(aim.folder, aim.features))
    for game, _ in turns(rules, seed=12):
        with monkeypatch.context() as patch:
            patch.setattr(network, "ranking", weights)
            moves = finish(judge_of(game)._candidates())
        expected = [[site_of(game.board.cell(vertex)) for vertex in move] for move in moves]
        count, clears = list_moves(arena_of(game), sketch, ranker)
        listed = list(zip(-ranker["scores"][:count], ranker["moves"][:count].tolist()))
        ranked = sorted(listed[:clears]) + sorted(listed[clears:])
        assert [move for _, move in ranked[: len(expected)]] == expected
        assert len(expected) >= min(count, points_judge.SHORTLIST)


@pytest.mark.parametrize("name", AIMS)
def test_written_tables_give_the_trained_values(name, tmp_path, monkeypatch):
    monkeypatch.setattr(train, "TURNS_PER_ROUND", 2000)
    aim = AIMS[name]
    trainer, again, other = [train.train(aim, rounds=4, seed=seed) for seed in (1, 1, 2)]
    assert np.array_equal(trainer.learner.state, again.learner.state)
    assert not np.array_equal(trainer.learner.state, other.learner.state)

    write_tables(aim, trainer.learner.network, trainer.ranker, tmp_path)
    weigher = real_network.Weigher(finish(real_network.load_network(str(tmp_path), aim.features)))
    trained = []
    written = []
    for game, move in turns(PRESETS["classic"].limited_to(50 if aim.for_points else None), 13):
        trained.append(output_of(trainer.learner.network, compiled_description(game, move)))
        written.append(weigher.output(real_description(game, move)) / real_network.UNIT**3)
    assert written == pytest.approx(trained, abs=0.1 * np.ptp(trained))


@pytest.mark.parametrize("rules", [Rules(7, 7, 3, 7, limit=40), RULES[-1]], ids=repr)
def test_both_foresee_the_same_points(rules, monkeypatch):
    description = np.zeros(DESCRIPTION_LENGTH, np.uint16)
    scoring_moves = 0
    for game, move in turns(rules, seed=14):
        for limit in (1, 2):
            short = Game(rules.limited_to(limit), 1, game.board, game.upcoming)
            points = describe(
                arena_of(short), np.zeros(1, SKETCH)[0], *map(site_of, move), description
            )
            judge = judge_of(short)
            with monkeypatch.context() as patch:
                patch.setattr(points_judge, "SCALE", 0)
                assert judge.forecast(tuple(map(game.board.vertex, move))) == points
            scoring_moves += points > 0
    assert scoring_moves


@pytest.mark.parametrize("for_points", [False, True])
def test_the_gradient_matches_finite_differences(for_points):
    random = np.random.default_rng(2)
    network = Learner(random).network
    game, move = next((game, move) for game, move in turns(RULES[3], 4) if game.turn == 20)
    description = compiled_description(game, move)
    target = output_of(network, description) - 0.3 if for_points else 0
    targets = np.array([target], np.float32)
    add_gradient(network, description[None], targets, np.zeros(1, np.int64), for_points)
    start = network["weights"].copy()
    for rows in np.array_split(np.arange(ALL_ROWS), 3):
        nudge = np.zeros_like(start)
        nudge[rows] = 1e-4 * np.sign(network["gradient"][rows]) + random.normal(0, 1e-5)
        losses = []
        for sign in (1, -1):
            network["weights"] = start + sign * nudge
            output = output_of(network, description)
            losses.append((output - target) ** 2 / 2 if for_points else np.logaddexp(0, output))
        slope = (losses[0] - losses[1]) / 2
        assert slope == pytest.approx((network["gradient"] * nudge).sum(), rel=0.05)


def test_targets_are_the_discounted_crowding():
    lost = np.array([[0.0, 0.5], [0.0, 1.0]])
    targets = np.zeros(2, np.float32)
    look_back_on_crowding(lost, 0.9, 1.0, targets)
    assert targets == pytest.approx([0.1 * 0.25 + 0.9, 1])
    cut_short = np.array([[0.0, 0.5], [0.0, 0.6]])
    look_back_on_crowding(cut_short, 0.9, 1.0, targets)
    assert targets == pytest.approx([0.1 * 0.25 + 0.9 * 0.5, 0.5])


def test_targets_are_the_points_beyond_those_foreseen():
    targets = np.zeros(3, np.float32)
    # Output, filled, foreseen, scored. A new ball adds 5 points to the first turn, unforeseen.
    to_the_limit = np.array([[1.0, 0.1, 0, 5], [0.5, 0.1, 12, 12], [0.0, 0.1, 60, 60]])
    look_back_on_points(to_the_limit, 1.0, 1.0, targets)
    assert targets * SCALE == pytest.approx([77, 60, 0])
    look_back_on_points(to_the_limit, 1.0, 0.0, targets)
    assert targets * SCALE == pytest.approx([5 + 12 + SCALE / 2, 60, 0])
    lost = np.array([[1.0, 0.8, 0, 0], [1.0, 0.9, 5, 5], [1.0, 1.0, 0, 0]])
    look_back_on_points(lost, 0.9, 1.0, targets)
    assert targets * SCALE == pytest.approx([4.5, 0, 0])
