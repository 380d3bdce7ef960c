"""The trainer's compiled game and coach are the same as the real ones."""

import numpy as np
import pytest

pytest.importorskip("numba")

from line import PRESETS, Game, Rules
from line.coach import network as real_network
from line.coach import suggest
from line.coach.features import FEATURES, Observer
from line.coach.foresight import Imagined, with_previews
from line.coach.shortlist import Ranker
from line.game.generator import Generator
from tests.conformance.games import random_move
from tests.support import board_of
from training import train
from training.arena import arena_of, finished_geometry, play_move, site_of
from training.export import write_tables
from training.learner import ALL_ROWS, ROW_OF, Learner, add_gradient, danger
from training.observer import DESCRIPTION_LENGTH, PARTS, SKETCH, describe
from training.ranker import list_moves, new_ranker
from training.self_play import look_back

RULES = [
    *PRESETS.values(),
    Rules(7, 7, 3, 7, "cells"),
    Rules(7, 15, 3, 7, "none"),
    Rules(15, 15, 5, 6, "colours"),
]


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as finished:
        return finished.value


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
    observer = Observer(game.rules, finished_geometry(*game.board.shape))
    return observer.describe(after.board, after.due, after.moves_again)


def assert_same_position(arena, game):
    expected = arena_of(game)
    for field in ("cells", "next_colours", "next_sites", "generator"):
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
def test_both_list_the_same_moves_in_the_same_order(rules):
    ranker = new_ranker()
    sketch = np.zeros(1, SKETCH)[0]
    ranker["weights"] = np.random.default_rng(5).integers(-999, 999, len(ranker["weights"]))
    weights = [int(weight) for weight in ranker["weights"][ranker["trait_of"]]]
    for game, _ in turns(rules, seed=12):
        board = game.board
        real = Ranker(
            board, with_previews(board, game.upcoming), finished_geometry(*board.shape), weights
        )
        moves = real.clearing_moves() or real.likely_moves()
        expected = [[site_of(board.cell(v)) for v in move] for move in moves]
        count, clears = list_moves(arena_of(game), sketch, ranker)
        ranked = sorted(zip(-ranker["scores"][:count], ranker["moves"][:count].tolist()))
        assert [move for _, move in ranked] == (sorted(expected) if clears else expected)


def test_written_tables_give_the_trained_values(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "TURNS_PER_ROUND", 2000)
    monkeypatch.setattr(train, "BATCHES_PER_ROUND", 50)
    trainer, again, other = [train.train(rounds=3, seed=seed) for seed in (1, 1, 2)]
    assert np.array_equal(trainer.learner.state, again.learner.state)
    assert not np.array_equal(trainer.learner.state, other.learner.state)

    write_tables(trainer.learner.network, trainer.ranker, tmp_path)
    network = finish(real_network.load_network(str(tmp_path), FEATURES))
    trained = []
    written = []
    for game, move in turns(PRESETS["classic"], seed=13):
        trained.append(danger(trainer.learner.network, compiled_description(game, move)))
        written.append(
            real_network.Weigher(network).output(real_description(game, move))
            / real_network.UNIT**3
        )
    assert written == pytest.approx(trained, abs=0.1 * np.ptp(trained))


def test_the_gradient_matches_finite_differences():
    random = np.random.default_rng(2)
    network = Learner(random).network
    game, move = next((game, move) for game, move in turns(RULES[3], 4) if game.turn == 20)
    description = compiled_description(game, move)
    add_gradient(network, description[None], np.zeros(1, np.float32), np.zeros(1, np.int64))
    start = network["weights"].copy()
    for rows in np.array_split(np.arange(ALL_ROWS), 3):
        nudge = np.zeros_like(start)
        nudge[rows] = 1e-4 * np.sign(network["gradient"][rows]) + random.normal(0, 1e-5)
        losses = []
        for sign in (1, -1):
            network["weights"] = start + sign * nudge
            losses.append(np.logaddexp(0, danger(network, description)))
        slope = (losses[0] - losses[1]) / 2
        assert slope == pytest.approx((network["gradient"] * nudge).sum(), rel=0.05)


def test_targets_are_the_discounted_crowding():
    lost = np.array([[0.0, 0.5], [0.0, 1.0]])
    targets = np.zeros(2, np.float32)
    look_back(lost, 0.9, 1.0, targets)
    assert targets == pytest.approx([0.1 * 0.25 + 0.9, 1])
    cut_short = np.array([[0.0, 0.5], [0.0, 0.6]])
    look_back(cut_short, 0.9, 1.0, targets)
    assert targets == pytest.approx([0.1 * 0.25 + 0.9 * 0.5, 0.5])
