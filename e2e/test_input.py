"""Real touches, and keyboards of every layout."""

import pytest
from playwright.sync_api import expect

from e2e.visitor import BOARD, COMPLETING, PHONE, board_from, both_runtimes
from line import Game
from line.coach import suggest
from line.game.links import replay_fields
from line.links.address import encode
from tools.long_game import long_game


@both_runtimes
def test_a_tap_outside_a_dialog_only_closes_it(visit):
    player = visit(f"board={BOARD}", **PHONE)
    player.finger_tap(*COMPLETING, "More")
    expect(player["dialog"]).to_be_visible()
    player.finger_tap(player["#undo"])
    expect(player["dialog"]).to_be_hidden()
    expect(player["#score"]).to_have_text("5")
    player.finger_tap(player["#undo"])
    expect(player["#score"]).to_have_text("0")


def test_a_double_tap_does_not_press_what_replaces_its_button(visit):
    player = visit(f"board={BOARD}", **PHONE)
    player.finger_tap(*COMPLETING)
    player.double_tap("More", player["dialog .menu-rows >> nth=0"].wait_for)
    expect(player["dialog"]).to_be_visible()
    player.double_tap("End this game", player["#game-over"].wait_for)
    player.double_tap("New game", lambda: expect(player["#game-over"]).to_be_hidden())
    player.finger_tap("New")
    player.double_tap(player["dialog"].get_by_text("Easy"))
    expect(player["dialog"]).to_be_hidden()
    expect(player["[aria-selected]"]).to_have_count(0)
    expect(player["#status"]).to_contain_text("Line up five")


def test_a_double_click_does_not_either(visit):
    player = visit("seed=1")
    player.press("New")
    player["dialog"].get_by_text("Easy").dblclick()
    expect(player["#status"]).to_contain_text("Line up five")


def test_quick_taps_on_one_button_or_on_cells_side_by_side_all_count(visit):
    player = visit(f"board={BOARD}&seed=1", **PHONE)
    game = Game(seed=1, board=board_from(BOARD))
    player.play(game, 3)
    player.double_tap(player["#undo"])
    expect(player["#status"]).to_have_text("Back to move 1.")
    player.finger_tap(player["#undo"])
    (x, y) = player.centre((0, 0))
    (_, below) = player.centre((0, 1))
    player.rest_finger()
    for offset in (-10, 10):
        player.touch((x, (y + below) / 2 + offset))
    expect(player.cell((0, 1))).to_have_attribute("data-ball", "1")


def test_a_swipe_over_the_board_plays_nothing(visit):
    player = visit(f"board={BOARD}", **PHONE)
    player.finger_tap(COMPLETING[0])
    player.swipe(player.centre((3, 4)), 0, -90)
    expect(player.cell(COMPLETING[0])).to_have_attribute("aria-selected", "true")
    assert player.board() == board_from(BOARD)


@pytest.mark.parametrize("taps_ball", [False, True])
def test_a_hint_is_played_with_or_without_a_tap_on_its_ball(visit, taps_ball):
    player = visit("seed=6", **PHONE)
    game = Game(seed=6)
    start, goal = suggest(game)
    player.finger_tap("Hint")
    expect(player["[data-goal]"]).to_have_count(1)
    player.finger_tap(*([start, goal] if taps_ball else [goal]))
    game.move(start, goal)
    expect(player.cell(goal)).to_have_attribute("data-ball", str(game.board[goal]))
    assert player.board() == game.board


def test_shortcuts_on_a_cyrillic_layout(visit):
    player = visit(f"board={BOARD}")
    player.tap(*COMPLETING)
    for key, score in (
        ({"key": "я", "code": "KeyZ", "ctrlKey": True}, "0"),
        ({"key": "к", "code": "KeyR"}, "5"),
    ):
        player["body"].dispatch_event("keydown", key)
        expect(player["#score"]).to_have_text(score)
    # On a German layout the key that says Z is where Y would be.
    player["body"].dispatch_event("keydown", {"key": "z", "code": "KeyY", "ctrlKey": True})
    expect(player["#score"]).to_have_text("0")


def test_keys_work_while_a_slider_has_the_focus(visit):
    player = visit(encode(replay_fields(long_game(3), 3)))
    player["#replay input"].focus()
    player.keys("ArrowRight")
    expect(player["#status"]).to_contain_text("move 1 of 3")
    player.keys("p")
    expect(player["#status"]).to_contain_text("move 3 of 3")
    player.keys("Escape")
    expect(player["#undo"]).to_be_visible()
