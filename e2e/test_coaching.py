"""Review, puzzles and the daily challenge."""

import re

import pytest
from playwright.sync_api import expect

from e2e.visitor import BOARD, COMPLETING, PHONE, board_from, both_runtimes
from line import Game, Rules
from line.coach import reason, review, suggest
from line.coach.rival import par_for, played_out
from line.coach.verdicts import accuracy, missed_clears, turning_points
from line.game.source import GameSource
from line.puzzles import puzzle
from line.support.messages import translate
from line.support.work import finish
from tools.coach_strength import play_to_survive

WANDER = (1, 5), (1, 4)


@both_runtimes
def test_a_missed_clear_is_reviewed_tried_again_and_becomes_a_puzzle(visit):
    player = visit(f"board={BOARD}&seed=1&limit=2")
    game = Game(Rules(limit=2), 1, board_from(BOARD))
    for move in (WANDER, WANDER[::-1]):
        game.move(*move)
        player.tap(*move)
    player.press("Review")
    expect(player[".lessons button"]).to_have_count(1)
    expect(player["#accuracy"]).to_have_text(f"{accuracy(review(game))}%")
    expect(player["#status"]).to_contain_text("missed a clear. You could have cleared 5 red balls")
    expect(player["[data-lit]"]).to_have_count(5)
    player.reload()
    expect(player[".lessons button"]).to_have_count(1)
    player.press("Try this move again")
    for undo in ("Hoàn tác", "Undo"):
        player["#language"].click()
        expect(player["#undo"]).to_have_text(undo)
    player.keys("ArrowRight", "ArrowLeft", "End")
    expect(player["[data-lit], #route .coach"]).to_have_count(0)
    player.tap(*COMPLETING)
    expect(player["#status"]).to_contain_text("You found it")
    player.keys("Escape")
    expect(player["#route .coach"]).to_have_count(1)
    player.press("Close")
    assert player.board() == game.board
    player.press("More", "Records")
    expect(player[".chart small"]).to_have_text(["100", "0"])
    player.press("Close")
    player["nav"].get_by_text("Puzzles").click()
    player[".task"].wait_for()
    player.press("More", "A clear that you missed in a game (1 left)")
    expect(player[".task"]).to_contain_text("missed in a game")
    assert player.board() == game.position_at(missed_clears(review(game))[0].turn).board


def test_playing_on_from_a_replay_offers_the_way_back_to_the_game(visit):
    player = visit("seed=1", reduced_motion="reduce")
    game = Game(seed=1)
    player.play(game, 3)
    player.press("More", "Replay this game", "Play on")
    expect(player["#notice"]).to_contain_text("in a copy")
    assert player.board() == game.position_at(0).board
    player.press("Go back to it")
    expect(player["#notice"]).to_be_hidden()
    assert player.board() == game.board


def test_a_review_plays_out_either_move_and_comes_back(visit):
    game = Game(Rules(limit=2), 1, board_from(BOARD))
    for move in (WANDER, WANDER[::-1]):
        game.move(*move)
    player = visit(f"board={BOARD}&seed=1&limit=2&moves={game.moves.hex()}&review=1")
    player["#accuracy"].wait_for()
    player.page.clock.install()
    player.page.clock.pause_at(10**10)
    (lesson,) = turning_points(review(game))
    for name, move in (("Watch yours", lesson.played), ("Watch the coach's", lesson.best)):
        played = game.copy(lesson.turn)
        played.go_to(lesson.turn)
        before = played.board
        played.move(*move)
        player.press(name)
        assert player.board() == played.board
        player.page.clock.run_for(2000)
        assert player.board() == before
        expect(player["#route .coach"]).to_have_count(1)
    assert not any(key.startswith("line:missed:") for key in player.stored())


def test_a_replay_marks_its_last_move_and_its_new_balls(visit):
    game = Game(seed=1)
    start, goal = suggest(game)
    game.move(start, goal)
    player = visit(f"seed=1&moves={game.moves.hex()}&turn=1")
    expect(player.cell(goal)).to_have_attribute("data-last", "moved")
    expect(player["[data-last=new]"]).to_have_count(3)


@both_runtimes
def test_a_puzzle_with_hints_a_reload_and_kept_progress(visit):
    player = visit("puzzle=5&in=2")
    made = puzzle(2, 5)
    expect(player[".task h2"]).to_have_text("Clear a line in 2 moves")
    assert player.board() == made.board
    player.press("Hint")
    expect(player.cell(made.solution[1][1])).to_have_attribute("data-lit", "")
    player.press("Hint")
    player.tap(made.solution[0][1])
    player.reload()
    expect(player["#status"]).to_have_text("1 move left.")
    for tab in ("play", "puzzles"):
        player[f"nav [data-value={tab}]"].click()
    expect(player["#status"]).to_have_text("1 move left.")
    player.tap(*made.solution[1])
    expect(player["#status"]).to_have_text("Solved!")
    expect(player["#rating"]).to_have_text("796")
    player.press("Next")
    expect(player[".task h2"]).to_have_text("Clear a line in 1 move")
    player.page.go_back()
    expect(player[".task div p"]).to_have_text("Number 5, difficulty 1297 · solved")


def test_a_solved_puzzle_raises_the_rating_and_a_double_tap_skips_only_one(visit):
    player = visit("puzzle=rated", **PHONE)
    expect(player["#rating"]).to_have_text("800")
    seed = int(re.search(r"puzzle=(\d+)", player.page.url)[1])
    player.finger_tap(*puzzle(1, seed).solution[0])
    expect(player[".rating"]).to_contain_text("+34 834")
    player.finger_tap("Next")
    expect(player["#status"]).to_contain_text("to raise your rating")
    player.double_tap("Skip", between=player["#board [data-ball]"].first.wait_for)
    player.rest_finger()
    assert sum("skipped" in entry for entry in player.stored().values()) == 1


def test_undo_loses_a_puzzles_first_try(visit):
    player = visit("puzzle=5&in=2")
    first, second = puzzle(2, 5).solution
    player[".task h2"].wait_for()
    player.tap(*first)
    player.press("Undo")
    player.tap(*first, *second)
    expect(player["#status"]).to_have_text("Solved!")
    expect(player["#rating"]).to_have_text("796")


def test_a_chosen_length_of_puzzle_is_kept_and_each_puzzle_is_new(visit):
    player = visit("puzzle=rated")
    player[".task h2"].wait_for()
    for number, way in enumerate([("More", "A puzzle of three moves")] * 2 + [("Skip",)], 1):
        player.press(*way)
        expect(player[".task div p"]).to_contain_text(f"Number {number},")
        player.reload()
        expect(player[".task h2"]).to_have_text("Clear a line in 3 moves")
    player.press("Skip")
    expect(player[".task div p"]).to_contain_text("Number 4,")
    player["nav"].get_by_text("Puzzles").click()
    expect(player[".task div p"]).to_contain_text("Number 4,")
    player.press("More", "A puzzle that fits my rating")
    expect(player[".task h2"]).to_have_text("Clear a line in 1 move")


def test_each_tab_goes_where_it_says(visit):
    player = visit("seed=5")
    game = Game(seed=5)
    player.play(game, 1)

    def go(tab, shows):
        player["nav"].get_by_text(tab, exact=True).click()
        expect(player["nav [aria-current=page]"]).to_have_text(tab)
        expect(player[shows]).to_be_visible()

    go("Puzzles", "#rating")
    go("Daily", "[data-action=calendar]")
    go("Game", "[data-action=home]")
    assert player.board() == game.board
    player.press("More", "Explain this move")
    expect(player["#lab-back"]).to_be_visible()
    go("Lab", "#point")
    expect(player["#example-name"]).to_have_text("An obstacle")
    player.page.set_viewport_size(PHONE["viewport"])
    go("Game", "#hint")
    expect(player["nav a:visible"]).to_have_text(["Game", "Daily", "Puzzles", "Course"])
    player["nav"].get_by_text("Course").click()
    expect(player["nav a:visible"]).to_have_text(
        ["Game", "Learn", "Lab", "Practice", "Code", "Teach"]
    )
    expect(player["#lab"]).to_be_visible()


def test_one_tap_gives_lines_98_and_keeps_the_game_that_it_leaves(visit):
    player = visit()
    before = player.board()
    player.tap(*suggest(Game(board=before)))
    before = player.board()
    expect(player.button("Play Lines 98")).to_have_count(0)
    player.press("More", "Play Lines 98")
    expect(player["html[data-skin='1998'][data-marks=off] #score .segments"]).to_be_visible()
    assert player.board().shape == (9, 9)
    player.press("Settings")
    expect(player["dialog"]).to_contain_text("The 1998 look is always light")
    player.press("Close", "Go back to it")
    expect(player["html"]).to_have_attribute("data-skin", "modern")
    assert player.board() == before


def test_the_score_changes_as_the_line_pops(visit):
    player = visit(f"board={BOARD}&seed=1")
    player.tap(COMPLETING[0])
    read_at_once = "(cell) => (cell.click(), [score.textContent, best.textContent])"
    assert player.cell(COMPLETING[1]).evaluate(read_at_once) == ["0", "0"]
    expect(player["#score, #best"]).to_have_text(["5", "5"])


def tap_through(player, game, turns=None):
    for turn in range(game.turn if turns is None else turns):
        for cell in game.move_at(turn):
            player.cell(cell).dispatch_event("click")


@pytest.mark.long
def test_above_par_the_coach_is_the_one_to_beat_and_its_game_can_be_watched(visit):
    player = visit("daily=2026-01-01", reduced_motion="reduce")
    game = finish(played_out(GameSource({"daily": "2026-01-01"}).new_game(), 60))
    par = finish(par_for(game))
    ahead = next(turn for turn in range(61) if game.position_at(turn).score >= par)
    tap_through(player, game, ahead)
    lead = game.score - game.position_at(ahead).score
    expect(player["#to-go"]).to_have_text(f"{lead} to the coach")
    for turn in range(ahead, 60):
        player.tap(*game.move_at(turn))
    expect(player[".totals b"].nth(2)).to_have_text(str(game.score))
    expect(player[".rival"]).not_to_contain_text("You beat the coach")
    player.press("Watch the coach's game")
    expect(player["#status"]).to_contain_text("Move 2 ")
    player.press("Pause")
    game.go_to(0)
    while reason(game, game.move_at(game.turn))[0] != "coach.completes":
        game.go_to(game.turn + 1)
    player["#replay input"].press("Home")
    for _ in range(game.turn):
        player["#replay input"].press("ArrowRight")
    words = translate("en", *reason(game, game.move_at(game.turn)))
    for _ in range(2):
        expect(player["#status"]).to_have_text(f"Move {game.turn + 1} {words}.")
        assert player["[data-lit]"].count() >= 9
        player.page.wait_for_url(re.compile(f"turn={game.turn}"))
        player.reload()
    player.press("Close")
    expect(player["#game-over h2"]).to_contain_text("Gold")


def test_only_a_game_with_a_move_limit_fetches_the_tables_for_points(visit):
    player = visit("seed=1")
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.press("Hint")
    player["[data-goal]"].wait_for()
    assert not [url for url in fetched if "points" in url]
    player.follow(f"board={BOARD}&seed=1&limit=1")
    player.press("Hint")
    expect(player["#status"]).to_contain_text("Hint: clears 5 balls for 5 points.")
    assert [url for url in fetched if "points" in url]


def test_a_review_of_a_game_with_a_move_limit_speaks_in_points(visit):
    game = play_to_survive(Rules(limit=60), 1)
    lesson = next(each for each in turning_points(review(game)) if not each.missed_clear)
    player = visit(f"seed=1&limit=60&moves={game.moves.hex()}&review=1")
    player.press(f"Move {lesson.turn + 1}")
    expect(player["#status"]).to_contain_text(f"cost about {int(lesson.loss + 0.5)} points.")
    expect(player["#status"]).to_contain_text(translate("en", *lesson.why))
    expect(player[".axis"]).to_contain_text("Your score")
    assert player[".outlook"].get_attribute("d").count("L") == 59


def test_the_daily_has_a_par_a_result_and_a_calendar(visit):
    player = visit(reduced_motion="reduce")
    player["nav"].get_by_text("Daily").click()
    expect(player["#context"]).to_contain_text("60 moves left")
    today = player.page.url.partition("daily=")[2]
    game = GameSource({"daily": today}).new_game()
    best = finish(played_out(game, 60)).score
    game = play_to_survive(game.rules, game.seed)
    tap_through(player, game)
    expect(player["#game-over h2"]).to_have_text("Gold: level with par")
    expect(player[".totals b"]).to_have_text([str(game.score)] * 2 + [str(best), "1"])
    expect(player[".week :last-child [data-medal=gold]"]).to_have_count(1)
    expect(player["#next-daily"]).to_contain_text("The next one opens in")
    player["[data-action=copy_daily]"].click()
    pasted = player["#to-copy"].input_value().split("\n")
    assert pasted[0] == f"Line {today}: {game.score} points"
    assert pasted[1].endswith(f"60 moves · par {game.score} (+0) · gold")
    player.press("Close", "Undo")
    expect(player["#context"]).to_contain_text(f"Your finish with {game.score} still counts.")
    player.press("Redo")
    expect(player["#game-over h2"]).to_have_text("Gold: level with par")
    player.press("Calendar")
    expect(player[".calendar .done[aria-current] small"]).to_have_text(str(game.score))
    player.press("Close")
    player["nav"].get_by_text("Game").click()
    player.press("More", "Records")
    expect(player["[name=rules] :checked"]).to_have_text("Daily challenge")


@pytest.mark.parametrize(
    ("way", "agreement"),
    [
        (["Hint"], "Take the hint"),
        (["Undo"], "Undo the move"),
        (["More", "Replay this game", "Review"], "Review it now"),
    ],
)
def test_help_costs_the_medal_only_if_the_player_agrees(visit, way, agreement):
    player = visit("daily=2026-01-01", reduced_motion="reduce")
    game = GameSource({"daily": "2026-01-01"}).new_game()
    player.play(game, 2)
    player.press(*way, "Keep my chance")
    player.reload()
    expect(player["#to-go"]).to_contain_text("to par", timeout=30_000)
    assert player.board() == game.board
    player.press(*way, agreement)
    if "Review" in way:
        player["#accuracy"].wait_for()
        player.press("Close")
    expect(player["#context"]).to_contain_text("wins no medal")
    expect(player["#to-go"]).to_be_empty()


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_dragged_ball_beats_a_record(visit, by):
    player = visit(f"board={BOARD}&seed=1", **(PHONE if by == "finger" else {}))
    player.page.wait_for_function("[...lineBridge.installed].some((f) => f.includes('/feel.'))")
    player.page.evaluate("new Promise((done) => setTimeout(done))")
    cells = [COMPLETING[0], (5, 1), COMPLETING[1]]
    if by == "finger":
        player.rest_finger()
        player.touch(*map(player.centre, cells))
    else:
        player.drag(*cells)
    expect(player["#best"]).to_have_text("5")
    expect(player[".held"]).to_have_count(0)
    if by == "finger":
        player.finger_tap((1, 5))
        expect(player.cell((1, 5))).to_have_attribute("aria-selected", "true")
    player.follow("board=" + BOARD.replace("1111...", "1111.1.") + "&seed=1")
    player.tap(*COMPLETING)
    expect(player["#status"]).to_contain_text("A new record!")


def test_the_1998_skin_keeps_its_hooks_and_outlasts_a_reload(visit):
    player = visit(f"board={BOARD}&seed=1")
    player.press("Settings")
    player["[name=skin]"].select_option("1998")
    player.reload()
    player.tap(*COMPLETING)
    expect(player["#score .segments"]).to_be_visible()
    expect(player["#score"]).to_have_text("5")
