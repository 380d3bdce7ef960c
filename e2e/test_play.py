import pytest
from playwright.sync_api import expect

from e2e.visitor import BOARD, COMPLETING, PHONE, SHUT_IN, board_from, both_runtimes
from line import PRESETS, Game, Rules
from line.coach import suggest
from tests.support import ROOT


def assert_game_over(player, game):
    assert game.over
    expect(player["#game-over"]).to_contain_text("Game over")
    expect(player["#score"]).to_have_text(str(game.score))


@both_runtimes
def test_a_whole_game_by_clicks(visit):
    player = visit("seed=7")
    game = Game(seed=7)
    previews = {cell: str(colour) for colour, cell in game.upcoming}
    assert {cell: player.cell(cell).get_attribute("data-next") for cell in previews} == previews
    player.play(game, 500, lambda cell: player.page.mouse.click(*player.centre(cell)))
    assert_game_over(player, game)
    player.press("New game")
    expect(player["#board [data-ball]"]).to_have_count(5)


@both_runtimes
def test_a_whole_game_by_keys(visit):
    player = visit("seed=2&size=7x7&preview=colours")
    game = Game(Rules(7, 7, preview="colours"), 2)
    expect(player["#board [data-next]"]).to_have_count(0)
    player.keys("ArrowDown")
    presses = iter(["Enter", " "] * 500)
    player.play(game, 500, lambda cell: (player.walk_to(cell), player.keys(next(presses))))
    assert_game_over(player, game)
    player.keys("u", "Control+z", "r")
    game.undo()
    assert player.board() == game.board
    expect(player["#game-over"]).to_be_hidden()


def test_by_touch(visit):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    player = visit("preset=lines98&seed=1", **phone)
    game = Game(PRESETS["lines98"], 1)
    player.play(game, 5, lambda cell: player.cell(cell).tap())
    assert player.board() == game.board


def test_picking_routes_refusals_and_lines(visit):
    player = visit(f"board={BOARD}&seed=1")
    player.tap(SHUT_IN[0])
    expect(player.cell(SHUT_IN[0])).to_have_attribute("aria-selected", "true")
    expect(player["[data-out-of-reach]"]).to_have_count(39)
    player.tap(SHUT_IN[1])
    expect(player["#status"]).to_have_text("No path to row 6, column 6.")
    player.keys("Escape")
    expect(player["[aria-selected], [data-out-of-reach]"]).to_have_count(0)
    player.tap(COMPLETING[0])
    player.cell((6, 4)).hover()
    expect(player["#route path"].first).to_have_attribute("d", "M6.00 2.50L6.00 3.00L6.00 3.72")
    player.tap(COMPLETING[1])
    expect(player["#status"]).to_contain_text("Moved red to row 1, column 5. 5 balls cleared: +5.")
    expect(player["#score"]).to_have_text("5")
    expect(player.cell((2, 6))).to_have_attribute("aria-label", "yellow, row 7, column 3")
    player.settle()
    player.page.wait_for_function("document.getAnimations().length === 0")


def test_input_during_motion_is_neither_lost_nor_harmful(visit):
    player = visit("seed=4")
    game = Game(seed=4)
    clicks = []
    for undo in (False, False, True, False, True, True, False):
        if undo:
            game.undo()
            clicks.append("#undo")
        else:
            move = suggest(game)
            game.move(*move)
            clicks += [f'#board [data-x="{x}"][data-y="{y}"]' for x, y in move]
    burst = "(all) => (all.forEach((s) => document.querySelector(s).click()), board.ariaBusy)"
    assert player.page.evaluate(burst, clicks) == "true"
    player.settle()
    assert player.board() == game.board


def test_reduced_motion(visit):
    player = visit(f"board={BOARD}", reduced_motion="reduce")
    player.tap(*COMPLETING, SHUT_IN[0])
    assert player.page.evaluate("[board.ariaBusy, document.getAnimations().length]") == ["false", 0]


def test_new_games_by_preset_and_by_custom_rules(visit):
    player = visit()
    player.press("New")
    player["dialog"].get_by_text("Classic").click()
    assert player.board().shape == (9, 9)
    player.press("New")
    player["summary"].click()
    for wrong in ("16", "", "7.5"):
        player.type_in("[name=width]", wrong)
        player.press("Start")
        expect(player["[name=width]"]).to_have_accessible_description(
            "Enter a whole number from 7 to 15."
        )
    player["[name=preview]"].select_option("none")
    player.type_in("[name=width]", "12")
    expect(player[".field-error"]).to_have_count(0)
    player.keys("Enter")
    player.reload()
    assert player.board().shape == (12, 9)
    expect(player["#next"]).to_be_hidden()


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("seed=-1", "seed must be a whole number"),
        ("preset=<img src=x>", "not “<img src=x>”"),
        ("board=" + BOARD.replace("3", "#"), "Row 7, column 2 is a wall"),
        ("daily=2999-01-01", "has not come yet"),
        ("view=shop", "view must be one of"),
        ("seed=1&moves=0101", "Move 1 of this game breaks the rules"),
    ],
)
def test_a_bad_address_gets_a_message_and_a_normal_game(visit, address, message):
    player = visit(address)
    expect(player["#notice"]).to_contain_text(message)
    expect(player["#board [data-ball]"]).to_have_count(5)
    notice = player["#notice"].bounding_box()
    board = player["#board"].bounding_box()
    assert notice["y"] + notice["height"] <= board["y"]


def test_language_by_browser_address_and_switch(visit):
    player = visit(f"board={BOARD}", locale="vi-VN")
    expect(player["#undo"]).to_have_text("Hoàn tác")
    player["#language"].click()
    expect(player.cell((0, 0))).to_have_attribute("aria-label", "red, row 1, column 1")
    player.reload()
    expect(player["#undo"]).to_have_text("Undo")
    player.follow("lang=vi")
    expect(player["html"]).to_have_attribute("lang", "vi")


@both_runtimes
def test_a_hint_and_a_demonstration(visit):
    player = visit(f"board={BOARD}&seed=1")
    game = Game(seed=1, board=board_from(BOARD))
    player["#hint"].click()
    expect(player["#status"]).to_contain_text("Hint: ")
    start, goal = suggest(game)
    expect(player.cell(start)).to_have_attribute("aria-selected", "true")
    player.tap(goal)
    game.move(start, goal)
    stored = player.stored()
    player.press("More", "Watch the coach play")
    expect(player["#status"]).to_contain_text("This move")
    player["#board[aria-busy=true]"].wait_for()
    player["#undo"].dispatch_event("click")
    assert player.board() == game.board
    assert player.stored() == stored
    player.press("More", "End this game")
    expect(player["#game-over"]).to_contain_text("with undo or hints")


def test_the_page_is_never_blank(visit, built):
    for path in (ROOT / "index.html", built("micropython") / "site/index.html"):
        player = visit(url=path.as_uri(), wait=False)
        expect(player["[data-cause=disk]"]).to_be_visible()
        assert player["#board"].bounding_box()["height"] > 400
        player.problems.clear()  # The browser refuses the preloads.


@pytest.mark.parametrize("lost", ["*.wasm", "start-*", "core-*"])
def test_a_failed_start_says_what_to_do(visit, lost):
    player = visit()
    player.page.route("**/" + lost, lambda route: route.fulfill(status=404))
    player.page.reload()
    expect(player["[data-cause=failed]"]).to_be_visible()
    player.page.close()
    player.problems.clear()


@pytest.mark.parametrize("size", ["8x12", "10x15", "7x15"])
def test_a_tall_board_leaves_the_top_bar_free(visit, size):
    player = visit(f"size={size}&seed=1", **dict(PHONE, viewport={"width": 390, "height": 844}))
    assert player[".scores"].bounding_box()["y"] >= player["#play"].bounding_box()["y"]
    player.finger_tap(player["nav"].get_by_text("Puzzles"))
    expect(player[".task"]).to_be_visible()


@pytest.mark.parametrize(
    ("preset", "points"), [("standard", (5, 21, 60)), ("classic", (10, 18, 60))]
)
def test_help_shows_what_a_cross_scores_under_the_rules_in_play(visit, preset, points):
    player = visit("preset=" + preset)
    player.press("More", "How to play")
    expect(player[".shapes b"]).to_have_text([f"{n} points" for n in points])


def test_a_finished_game_goes_to_a_phones_share_sheet_and_to_records(visit):
    player = visit("seed=1&limit=1", **PHONE)
    player.page.evaluate("() => { navigator.canShare = () => true }")
    player.page.evaluate("() => { navigator.share = async (it) => { window.sent = it } }")
    player.play(Game(Rules(limit=1), 1), 1)
    player.press("Share", "Send to an app")
    assert "moves=" in player.page.evaluate("window.sent.text")
    player.press("Close", "Records")
    expect(player["#dialog-title"]).to_have_text("Records")
