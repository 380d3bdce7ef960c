"""With a move limit the coach plays for points, and what it says of crosses is so."""

import json
import statistics
from collections import Counter
from functools import cache
from random import Random

import pytest

from line import PRESETS, Game, Rules
from line.coach import reason, review, suggest
from line.coach.aims import judge_for
from line.coach.hints import hint_for, reason_in
from line.coach.points.judge import PointsJudge
from line.coach.reviewing import judge_move
from line.coach.rival import par_for, played_out
from line.coach.survival import SurvivalJudge
from line.coach.verdicts import accuracy
from line.game.events import Cleared
from line.game.lines import runs_through
from line.game.source import GameSource
from line.support.messages import LANGUAGES, translate
from line.support.work import finish
from tests.support import ROOT, board_of
from tools.coach_strength import PLAYERS, careless_player, play, play_to_survive, replayed

DAILY = Rules(limit=60)
HIGH_SCORING = json.loads((ROOT / "tests/cases/high-scoring-games.json").read_text("utf-8"))
# Red has a row and a column that meet at (4, 4). The column lacks (4, 1).
CROSS = ["....1", "", "....1", "....1", "1111", "", "", "", "", "1.1.1....2"]
ROW = ["", "", "", "", "1111", "", "", "", "", "1...1....2"]
FAR_AWAY = [(2, (9, 0)), (3, (8, 2)), (4, (9, 5))]


def game_on(rows, limit, preset="standard", upcoming=FAR_AWAY):
    rules = PRESETS[preset].limited_to(limit)
    return Game(rules, 1, board_of([row.ljust(10, ".") for row in rows]), upcoming)


def said(game, move):
    return translate("en", *reason(game, move))


def test_it_finishes_both_arms_of_a_cross_before_it_fills_the_centre():
    game = finish(played_out(game_on(CROSS, 2), 2))
    assert game.score == 60


def test_it_clears_at_once_on_the_last_move():
    game = finish(played_out(game_on(CROSS, 1), 1))
    assert game.score == 5


def test_it_makes_a_line_longer_if_there_is_time():
    assert finish(played_out(game_on(ROW, 5), 5)).score >= 12


def test_a_hint_names_the_cross_and_lights_it():
    hint = finish(hint_for(game_on(CROSS, 2)))
    assert translate("en", *hint.reason.message) == "builds a cross worth 60"
    assert hint.reason.vertices == [4, 14, 24, 34, 40, 41, 42, 43, 44]


@pytest.mark.parametrize(
    ("rows", "limit", "move", "words"),
    [
        (CROSS, 9, ((0, 9), (4, 4)), "clears 5 balls for 5 points"),
        (["....1", "....1", *CROSS[2:]], 9, ((0, 9), (4, 4)), "completes a cross worth 60"),
        (CROSS, 9, ((9, 9), (8, 9)), "waits, since this line can become a cross worth 60"),
        (CROSS, 2, ((9, 9), (8, 9)), "builds no line yet"),
        (CROSS, 1, ((0, 9), (4, 1)), "builds no line that there is time to finish"),
        (
            ROW,
            9,
            ((9, 9), (8, 9)),
            "waits, since this line is ready, and one more ball makes it worth 12",
        ),
        (ROW, 9, ((0, 9), (5, 4)), "builds a long line worth 12"),
        (["....1", "....5", *CROSS[2:]], 9, ((4, 1), (7, 7)), "makes way for a cross worth 60"),
    ],
)
def test_a_reason_says_the_plan(rows, limit, move, words):
    assert said(game_on(rows, limit), move) == words


def test_a_cross_that_a_previewed_ball_completes_is_named_whatever_the_move():
    board = game_on(["....1", "....1", *CROSS[2:]], 9).board
    game = Game(Rules(limit=9), 1, board, ((1, (4, 4)), (2, (7, 7)), (3, (8, 7))))
    assert said(game, ((9, 9), (8, 9))) == "lets a new ball complete a cross worth 60"
    game.move((9, 9), (8, 9))
    assert game.score == 60


def test_a_line_with_more_gaps_than_moves_is_no_reason():
    rows = ["11........", *[".........."] * 8, "1........2"]
    assert said(game_on(rows, 3), ((0, 9), (2, 0))) == "makes 3 in a row"
    assert said(game_on(rows, 2), ((0, 9), (2, 0))) == "builds no line that there is time to finish"


def test_a_cross_is_priced_by_the_rules_in_play():
    rows = [row.ljust(9, ".")[:9] for row in CROSS[:8] + CROSS[9:]]
    game = Game(PRESETS["classic"].limited_to(9), 1, board_of(rows))
    assert said(game, ((0, 8), (4, 1))) == "builds a cross worth 60"
    rows[4] = "1111.1..."
    game = Game(PRESETS["classic"].limited_to(9), 1, board_of(rows))
    assert said(game, ((0, 8), (4, 1))) == "builds a cross worth 82"


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (((0, 9), (4, 4)), "You cleared too soon. The better move keeps these red balls"),
        (((9, 9), (4, 1)), "ball blocked the red cross, which would be worth 60."),
        (((4, 0), (7, 7)), "You took a ball out of the red cross, which would be worth 60."),
        (((9, 9), (8, 9)), "The better move builds the red cross, which would be worth 60."),
    ],
)
def test_a_review_says_what_a_move_did_to_the_cross(move, words):
    verdict = finish(judge_move(game_on(CROSS, 2), 0, move))
    assert verdict.is_fault
    assert words in translate("en", *verdict.why)


def test_a_loss_on_the_last_move_is_exactly_the_points_that_were_missed():
    game = game_on(["....1", "....1", *CROSS[2:]], 1)
    verdict = finish(judge_move(game, 0, ((9, 9), (8, 9))))
    assert verdict.loss == 60
    assert verdict.missed_clear


def worth_of(rules, board, vertices):
    """The points for filling these cells with one colour, for each that can be filled last."""
    found = set()
    for colour in {board.cells[vertex] for vertex in vertices} - {0}:
        full = board.with_content(vertices, colour)
        for last in vertices:
            runs = runs_through(full, last)
            if {vertex for run in runs for vertex in run} == set(vertices):
                found.add((rules.points(sum(map(len, runs)), True), len(runs) > 1))
    return found


@cache
def mixed_games():
    presets = [PRESETS[name].limited_to(40) for name in ("standard", "easy", "classic", "lines98")]
    return [play(careless_player, rules, seed, 40) for seed, rules in enumerate(presets)]


@pytest.mark.slow
def test_every_prize_that_a_reason_names_is_worth_what_it_says():
    seen = Counter()
    for game in mixed_games():
        for turn in range(game.last_turn):
            game.go_to(turn)
            move = game.move_at(turn)
            found = reason_in(game, move)
            key, details = found.message
            trial = Game(game.rules, 1, game.board, game.upcoming)
            events = trial.move(*move)
            seen[key] += 1
            if key in ("coach.scores", "coach.completes", "coach.feeds_line", "coach.feeds_cross"):
                assert details["points"] == next(e for e in events if isinstance(e, Cleared)).points
            elif "points" in details:
                worth = details["points"], key.endswith("cross")
                assert worth in worth_of(game.rules, trial.board, found.vertices)
                start, goal = map(game.board.vertex, move)
                assert "builds" not in key or goal in found.vertices
                assert "frees" not in key or start in found.vertices
    assert {"coach.builds_cross", "coach.frees_cross", "coach.waits_cross"} <= set(seen)


@pytest.mark.slow
def test_what_a_review_says_of_a_prize_is_so_of_the_real_turn():
    seen = Counter()
    survivors = [play_to_survive(DAILY, seed) for seed in range(3)]
    for game in [*mixed_games(), *survivors, play(PLAYERS["greedy"], DAILY, 1, 60)]:
        game.go_to(game.last_turn)
        for verdict in review(game):
            shape, _, harm = (verdict.why or [""])[0].partition("_")
            if shape in ("why.cross", "why.long"):
                check_harm(game, verdict, harm)
                seen[harm] += 1
                assert all(translate(language, *verdict.why) for language in LANGUAGES)
    assert {"early", "builds", "frees", "broke"} <= set(seen)


def check_harm(game, verdict, harm):
    before = game.position_at(verdict.turn).board
    details = verdict.why[1]
    colour = int(details["line"][0][-1])
    start, goal = map(before.vertex, verdict.played)
    better_start, better_goal = map(before.vertex, verdict.best)
    events = game.replay_turn(verdict.turn)[1]
    cleared = {before.vertex(c) for e in events if isinstance(e, Cleared) for c in e.cells}
    is_own = before.cells[start] == colour
    lit = verdict.lit
    assert (details["n"], "cross" in verdict.why[0]) in worth_of(game.rules, before, lit)
    assert {
        "early": is_own and goal in cleared and bool(cleared & set(lit)),
        "let_go": bool(cleared & set(lit)),
        "blocked": not is_own and goal in lit,
        "filled": is_own and goal in lit,
        "broke": is_own and start in lit and (goal not in lit or bool(cleared)),
        "builds": better_goal in lit and not (is_own and goal in lit and start not in lit),
        "frees": better_start in lit and start != better_start,
    }[harm]


def test_par_is_still_the_score_of_the_coach_that_plays_to_survive():
    dailies = [GameSource({"daily": date}).new_game() for date in ("2026-01-01", "2026-07-15")]
    assert [finish(par_for(game)) for game in dailies] == [95, 100]


def test_far_from_the_end_a_crowded_board_is_first_made_safe():
    game = play(PLAYERS["random"], DAILY, 1, 25)

    def judge(board, limit):
        return finish(judge_for(Rules(limit=limit), board, game.upcoming, 25))

    assert isinstance(judge(game.board, 500), SurvivalJudge)
    assert isinstance(judge(game.board, 30), PointsJudge)
    assert isinstance(judge(game.position_at(0).board, 500), PointsJudge)


def test_with_too_few_balls_for_more_than_a_five_it_takes_the_survival_coachs_move():
    rules = PRESETS["classic"]
    for seed in range(8):
        assert suggest(Game(rules.limited_to(10), seed)) == suggest(Game(rules, seed))


def test_under_harsh_rules_it_plays_to_survive_until_its_last_two_moves():
    game = Game(Rules(7, 7, 5, 5, "none", limit=30), 1)
    judges = [finish(judge_for(game.rules, game.board, game.upcoming, turn)) for turn in (27, 28)]
    assert [type(judge) for judge in judges] == [SurvivalJudge, PointsJudge]


@pytest.mark.slow
def test_it_scores_over_twice_as_much_as_the_coach_that_plays_to_survive():
    scores = [play(PLAYERS["coach"], DAILY, seed, 60).score for seed in range(8)]
    survivors = [play_to_survive(DAILY, seed).score for seed in range(8)]
    assert sum(scores) > 2.5 * sum(survivors)


@pytest.mark.slow
def test_games_that_score_about_300_are_reviewed_better_than_those_that_only_survive():
    games = [replayed(DAILY, each["seed"], each["moves"]) for each in HIGH_SCORING]
    assert [game.score for game in games] == [each["score"] for each in HIGH_SCORING]
    reviews = [review(game) for game in games]
    mistakes = [v for each in reviews for v in each if v.grade in ("mistake", "blunder")]
    assert len(mistakes) <= len(games)
    survivors = [review(play_to_survive(DAILY, each["seed"])) for each in HIGH_SCORING]
    assert statistics.mean(map(accuracy, reviews)) > statistics.mean(map(accuracy, survivors)) + 5


@pytest.mark.slow
def test_accuracy_ranks_the_coach_over_a_greedy_player_over_a_random_one():
    coach, greedy, random = [
        statistics.mean(accuracy(review(play(player, DAILY, seed, 60))) for seed in range(4))
        for player in PLAYERS.values()
    ]
    assert coach == 100
    assert coach > greedy > random


def test_a_hint_is_the_suggested_move_and_lights_its_reason_or_says_that_there_is_none():
    game = Game(Rules(limit=12), 5)
    while not game.over:
        hint = finish(hint_for(game))
        assert (game.board.cell(hint.ball), game.board.cell(hint.goal)) == suggest(game)
        assert bool(hint.reason.vertices) != (
            hint.reason.message[0] in ("coach.even", "coach.richest")
        )
        game.move(*PLAYERS["random"](game, Random(game.turn)))
