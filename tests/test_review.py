"""Each move is set beside the coach's, by what its player could see."""

from random import Random

import pytest

from line import PRESETS, Game, Rules
from line.coach import review, suggest
from line.coach.contrast import Fact
from line.coach.hints import hint_for
from line.coach.reviewing import judge_move
from line.coach.verdicts import Verdict, accuracy, missed_clears, turning_points
from line.support.work import finish
from tests.support import board_of
from tools.coach_strength import PLAYERS, careless_player, play

FOUR_IN_A_ROW = board_of(["1111...", ".......", "......1", *["......."] * 3, ".32...."])
CLEAR = ((6, 2), (4, 0))
WANDER = ((1, 6), (1, 5))


def test_a_verdict_for_each_move_that_stands_and_the_game_is_left_as_it_was():
    game = play(PLAYERS["greedy"], PRESETS["standard"], 1, 12)
    game.undo()
    before = game.position, game.turn, bytes(game.moves)
    verdicts = review(game)
    assert (game.position, game.turn, bytes(game.moves)) == before
    assert [verdict.played for verdict in verdicts] == [game.move_at(turn) for turn in range(11)]
    for turn, verdict in enumerate(verdicts):
        game.go_to(turn)
        assert verdict.best == suggest(game)
        assert verdict.loss >= 0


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
    assert len(missed_clears(verdicts)) == len(turning_points(verdicts)) == 1


@pytest.mark.parametrize("preview", ["none", "colours"])
def test_what_is_hidden_changes_no_verdict(preview):
    verdicts = [
        finish(judge_move(Game(Rules(preview=preview), seed, FOUR_IN_A_ROW, next_), 0, WANDER))
        for seed, next_ in ((1, [(1, (4, 0))] * 1), (2, [(1, (6, 6))]))
    ]
    assert repr(verdicts[0]) == repr(verdicts[1])


def explained(*figures):
    verdicts = [Verdict(turn, WANDER, CLEAR, *each) for turn, each in enumerate(figures)]
    for verdict in verdicts:
        verdict.find_fact = lambda: Fact("ready", 4, [], 1)
    return verdicts


def test_a_lost_position_or_a_move_with_no_reason_is_no_lesson():
    verdicts = explained((0, 0.3), (2, 0.4), (0.2, 0.5), *[(0, 0.6)] * 4, (9, 0.95))
    assert [verdict.turn for verdict in turning_points(verdicts)] == [1]
    assert accuracy(verdicts) == accuracy(verdicts[:-1])
    verdicts[1].find_fact = lambda: None
    assert turning_points(verdicts) == []


def test_the_move_that_began_the_fall_comes_before_the_larger_losses_that_follow():
    fall = [(0, 0.3)] * 5 + [(4, 0.35)] + [(0, 0.5)] * 5 + [(12, 0.75), (8, 0.8)]
    assert [verdict.turn for verdict in turning_points(explained(*fall), 1)] == [5]


def test_twelve_random_moves_in_sixty_cost_a_fifth_of_the_accuracy_or_more():
    assert 55 < accuracy(review(play(careless_player, PRESETS["standard"], 9, 60))) < 80


def test_crowding_is_no_fault_in_the_last_moves_of_a_game_with_a_limit():
    endless = play(PLAYERS["greedy"], PRESETS["standard"], 0, 84)
    limited = Game(PRESETS["standard"].limited_to(84), 0)
    for turn in range(84):
        limited.move(*endless.move_at(turn))
    assert review(endless)[-1].is_fault
    after = review(limited)[-4:]
    assert after[-1].loss == 0
    assert after[-1].why is None
    about_room = ("why.cut_off", "why.opens", "why.shut_in")
    assert all(v.why[0] not in about_room for v in after if v.why)


@pytest.mark.parametrize(("first_move", "is_fault"), [(((6, 4), (5, 0)), False), (WANDER, True)])
def test_a_clear_that_is_put_off_is_no_fault_only_if_it_is_then_made_longer(first_move, is_fault):
    game = Game(Rules(new_balls=1), 1, FOUR_IN_A_ROW.with_content([34], 1))
    game.move(*first_move)
    game.move(*CLEAR)
    verdict = review(game)[0]
    assert game.score == (5 if is_fault else 12)
    assert verdict.missed_clear == is_fault
    assert bool(verdict.why) == is_fault
    assert verdict.put_off == (not is_fault)


def test_a_hint_lights_its_reason_or_says_that_there_is_none():
    assert finish(hint_for(Game(seed=1, board=FOUR_IN_A_ROW))).reason.vertices == [0, 1, 2, 3, 4]
    for seed in range(12):
        game = Game(seed=seed)
        game.move(*PLAYERS["random"](game, Random(seed)))
        reason = finish(hint_for(game)).reason
        assert bool(reason.vertices) != (reason.message[0] in ("coach.even", "coach.safest"))


def test_random_moves_score_low_on_a_board_that_is_dangerous_from_the_start():
    rules = Rules(7, 7, colours=7, new_balls=3, preview="colours")
    assert accuracy(review(play(PLAYERS["random"], rules, 5, 30))) < 50
