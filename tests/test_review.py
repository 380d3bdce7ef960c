"""Each move is set beside the coach's, by what its player could see."""

from random import Random

import pytest

from line import PRESETS, Game, Rules
from line.coach import review, suggest
from line.coach.hints import hint_for
from line.coach.verdicts import Verdict, accuracy, costliest, judge_move, missed_clears
from line.support.work import finish
from tests.support import board_of
from tools.coach_strength import PLAYERS, play

FOUR_IN_A_ROW = board_of(["1111...", ".......", "......1", *["......."] * 3, ".32...."])
CLEAR, WANDER = ((6, 2), (4, 0)), ((1, 6), (1, 5))


def test_a_verdict_for_each_move_that_stands_and_the_game_is_left_as_it_was():
    game = play(PLAYERS["greedy"], PRESETS["standard"], 1, 12)
    game.undo()
    before = game.position, game.turn, bytes(game.moves)
    verdicts = review(game)
    assert (game.position, game.turn, bytes(game.moves)) == before
    assert [verdict.played for verdict in verdicts] == [game.move_at(turn) for turn in range(11)]
    for turn, verdict in enumerate(verdicts):
        game.go_to(turn)
        assert (verdict.best, verdict.loss >= 0) == (suggest(game), True)


def test_accuracy_ranks_the_coach_over_a_greedy_player_over_a_random_one():
    coach, greedy, random = [
        accuracy(review(play(PLAYERS[name], PRESETS["lines98"], 3, 25)))
        for name in ("coach", "greedy", "random")
    ]
    assert coach == 100 > greedy > random


def test_a_line_that_is_passed_over_twice_is_one_missed_clear():
    game = Game(Rules(new_balls=1), 1, FOUR_IN_A_ROW)
    for move in (WANDER, WANDER[::-1], CLEAR):
        game.move(*move)
    verdicts = review(game)
    assert [verdict.missed_clear for verdict in verdicts] == [True, True, False]
    assert [verdict.is_best for verdict in verdicts] == [False, False, True]
    assert len(missed_clears(verdicts)) == len(costliest(verdicts)) == 1


@pytest.mark.parametrize("preview", ["none", "colours"])
def test_what_is_hidden_changes_no_verdict(preview):
    verdicts = [
        finish(judge_move(Game(Rules(preview=preview), seed, FOUR_IN_A_ROW, next_), 0, WANDER))
        for seed, next_ in ((1, [(1, (4, 0))] * 1), (2, [(1, (6, 6))]))
    ]
    assert repr(verdicts[0]) == repr(verdicts[1])


def test_a_lost_position_fills_no_list():
    verdicts = [
        Verdict(turn, WANDER, ((0, 0), (turn, 1)), loss, danger)
        for turn, (loss, danger) in enumerate([(0, 0.3), (2, 0.4), (0.2, 0.5), (9, 0.95)])
    ]
    assert [verdict.turn for verdict in costliest(verdicts)] == [1]
    assert accuracy(verdicts) == accuracy(verdicts[:3]) == 76


def test_a_hint_lights_its_reason_or_says_that_there_is_none():
    assert finish(hint_for(Game(seed=1, board=FOUR_IN_A_ROW))).reason.vertices == [0, 1, 2, 3, 4]
    for seed in range(12):
        game = Game(seed=seed)
        game.move(*PLAYERS["random"](game, Random(seed)))
        reason = finish(hint_for(game)).reason
        assert bool(reason.vertices) != (reason.message[0] in ("coach.even", "coach.safest"))
