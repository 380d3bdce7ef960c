"""Review, puzzles and the daily challenge."""

import pytest
from playwright.sync_api import expect

from e2e.visitor import BOARD, COMPLETING, PHONE, board_from, both_runtimes
from line import Game, Rules
from line.coach import review, suggest
from line.coach.verdicts import accuracy
from line.game.source import GameSource
from line.puzzles import puzzle

WANDER = (1, 5), (1, 4)


@both_runtimes
def test_a_missed_clear_is_reviewed_tried_again_and_becomes_a_puzzle(visit):
    player, game = (
        visit(f"board={BOARD}&seed=1&limit=2"),
        Game(Rules(limit=2), 1, board_from(BOARD)),
    )
    for move in (WANDER, WANDER[::-1]):
        game.move(*move)
        player.tap(*move)
    player.press("Review")
    expect(player[".worst button"]).to_have_count(1)
    expect(player["#accuracy"]).to_have_text(f"{accuracy(review(game))}%")
    expect(player["#status"]).to_contain_text("a missed clear. The coach's move clears 5 balls.")
    expect(player["[data-lit]"]).to_have_count(5)
    player.reload()
    expect(player[".worst button"]).to_have_count(1)
    player.press("Try again here")
    for undo in ("Hoàn tác", "Undo"):
        player["#language"].click()
        expect(player["#undo"]).to_have_text(undo)
    expect(player["[data-lit], #route .coach"]).to_have_count(0)
    player.tap(*COMPLETING)
    expect(player["#status"]).to_contain_text("Found it")
    player.press("Close")
    assert player.board() == game.board
    player.press("More", "Records")
    expect(player[".chart small"]).to_have_text("100")
    player.press("Close", "More", "Puzzles")
    player["[data-value=missed]"].click()
    expect(player[".task"]).to_contain_text("missed in a game")
    assert player.board() == board_from(BOARD)


def test_a_replay_marks_its_last_move_and_its_new_balls(visit):
    game = Game(seed=1)
    start, goal = suggest(game)
    game.move(start, goal)
    player = visit(f"seed=1&moves={game.moves.hex()}&turn=1")
    expect(player.cell(goal)).to_have_attribute("data-last", "moved")
    expect(player["[data-last=new]"]).to_have_count(3)


@both_runtimes
def test_a_puzzle_with_hints_a_reload_and_kept_progress(visit):
    player, made = visit("puzzle=5&in=2"), puzzle(2, 5)
    expect(player[".task h2"]).to_have_text("Clear a line in 2 moves")
    assert player.board() == made.board
    player.press("Hint")
    expect(player.cell(made.solution[1][1])).to_have_attribute("data-lit", "")
    player.press("Hint")
    player.tap(made.solution[0][1])
    player.reload()
    expect(player["#status"]).to_have_text("1 move left.")
    player.tap(*made.solution[1])
    expect(player["#status"]).to_have_text("Solved!")
    player.press("Next")
    expect(player[".task p"]).to_have_text("Medium, number 6")
    player.page.go_back()
    expect(player[".task p"]).to_have_text("Medium, number 5 · solved")


def test_the_daily_has_a_par_a_result_and_a_calendar(visit):
    player = visit(reduced_motion="reduce")
    player.press("Daily")
    expect(player["#context"]).to_contain_text("60 moves left")
    today = player.page.url.partition("daily=")[2]
    game = GameSource({"daily": today}).new_game()
    while not game.over:
        move = suggest(game)
        game.move(*move)
        for cell in move:
            player.cell(cell).dispatch_event("click")
    expect(player["#game-over"]).to_contain_text(f"par {game.score}")
    player["[data-action=copy_daily]"].click()
    pasted = player["#to-copy"].input_value().split("\n")
    assert pasted[0] == f"Line {today}: {game.score} points"
    assert pasted[1].endswith(f"60 moves · par {game.score} (+0)")
    player.press("Close", "Calendar")
    expect(player[".calendar .done[aria-current] small"]).to_have_text(str(game.score))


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
