"""Links, Back, reloads, and downloads that are slow or fail."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from e2e.visitor import BOARD, COMPLETING, both_runtimes
from line import Game
from line.game.calendar import daily_seed
from line.game.links import replay_fields
from line.links.address import encode, parse
from tools.long_game import long_game

NOTE_WHAT_CAME_FIRST = """const usualFetch = fetch, parts = [];
window.fetch = (address, options) => {
    parts.push(...(/(?<=parts\\/).*/.exec(address) ?? []));
    return usualFetch(address, options);
};
new MutationObserver(() => window.cameFirst ??= [[...parts], [...lineBridge.installed]])
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""


def offered_link(player):
    address = player["#to-copy"].input_value().partition("#")[2]
    return address.removeprefix("begin&").removesuffix("&end")


@pytest.mark.parametrize("address", ["daily=today", encode(replay_fields(long_game(3), 3))])
def test_new_from_a_link_starts_the_players_own_game(visit, address):
    player = visit(address)
    if "moves" in address:
        player.press("Play on")
    linked = player.board()
    player.press("New")
    player["dialog"].get_by_text("Standard").first.click()
    player["#hint"].click()
    player["[data-goal]"].click()
    own = player.board()
    assert player.another_tab().board() == own
    player.page.go_back()
    expect(player["#context"]).to_be_visible()
    assert player.board() == linked


def test_a_finished_game_is_replayed_and_shared_as_it_stands(visit):
    player = visit("seed=3")
    player.play(Game(seed=3), 12)
    player.press(*["Undo"] * 4, "More", "Link to this game")
    expect(player["dialog"]).to_contain_text("holds no moves")
    assert offered_link(player) == "preset=standard&seed=3"
    player.press("Close", "More", "End this game", "More", "Link to this game")
    expect(player["dialog"]).to_contain_text("all 8 moves")
    link = offered_link(player)
    assert len(parse(link)["moves"]) == 8 * 4
    player.press("Close", "More", "Replay this game", "Share")
    expect(player["#status"]).to_contain_text("move 0 of 8")
    assert offered_link(player) == link


@both_runtimes
def test_a_daily_outlasts_midnight_and_its_own_replay(visit):
    player = visit(timezone_id="UTC")
    game = Game(seed=daily_seed("2030-02-28"))
    player.page.clock.set_fixed_time(datetime.datetime(2030, 2, 28, 23, tzinfo=datetime.UTC))
    player.follow("daily=today")
    player.play(game, 3)
    player.page.clock.set_fixed_time(datetime.datetime(2030, 3, 1, 1, tzinfo=datetime.UTC))
    player.reload()
    assert player.board() == game.board
    player.press(
        "More", "End this game", "More", "Replay this game", "Step forward", "Step forward"
    )
    player.reload()
    expect(player["#status"]).to_contain_text("move 2 of 3")
    player.press("Close")
    expect(player["#game-over"]).to_contain_text("Share result")
    player.page.go_back()
    player.press("Play on")
    player.follow("daily=2030-02-28")
    expect(player["#game-over"]).to_contain_text("Ended early")
    player.press("More", "Records")
    expect(player[".games"].first).to_contain_text("Daily 2030-02-28")
    player.press("Close", "Play today's challenge")
    expect(player["#context"]).to_contain_text("2030-03-01")


def test_a_links_language_does_not_follow_the_visitor_home(visit):
    player = visit(locale="vi-VN")
    player["#language"].click()
    player.follow("seed=1&lang=vi")
    player.press("Thêm", "Liên kết đến ván này")
    assert "lang" not in offered_link(player)
    player.press("Đóng", "Về ván của tôi")
    expect(player["#undo"]).to_have_text("Undo")
    assert "#" not in player.page.url


def test_nor_over_the_browsers_language(visit):
    player = visit("seed=1&lang=vi")
    player.press("Về ván của tôi")
    expect(player["#undo"]).to_have_text("Undo")


def test_a_links_language_lasts_for_a_visitor_who_has_chosen_none(visit):
    student = visit("lang=vi")
    student["nav"].get_by_text("Khám phá").click()
    expect(student["button[data-value=code]"]).to_have_text("Mã giả")


@pytest.mark.parametrize(("locale", "language"), [("en-GB", "en"), ("vi-VN", "vi")])
def test_the_start_fetches_only_the_game_and_one_language(visit, locale, language):
    player = visit(wait=False, locale=locale)
    player.page.add_init_script(NOTE_WHAT_CAME_FIRST)
    player.reload()
    parts, files = player.page.evaluate("cameFirst")
    assert {part.rpartition("-")[0] for part in parts} == {"start-code", "start-" + language}
    late = re.compile("learn|lessons|marking|views/code|play/review|puzzle|coach|lab/|practice")
    assert files
    assert [file for file in files if late.search(file)] == []


def test_an_address_past_the_limit(visit):
    player = visit("moves=" + "0" * 1_500_000)
    expect(player["#notice"]).to_contain_text("longer than the limit of 500000")


def test_a_complaint_goes_when_the_player_has_got_on(visit):
    player = visit("seed=x")
    player.follow("preset=x")
    expect(player["#notice p"]).to_have_text(
        ["preset must be one of classic, easy, lines98, standard, not “x”."]
    )
    player["#hint"].click()
    player["[data-goal]"].click()
    expect(player["#notice"]).to_be_hidden()


def test_a_failed_download_leaves_the_page_working_and_can_be_tried_again(visit):
    player = visit(f"board={BOARD}")
    player.page.route("**/lab-code-*", lambda route: route.abort(), times=2)
    player["nav"].get_by_text("Lab").click()
    expect(player["#notice"]).to_contain_text("did not load")
    player.tap(*COMPLETING)
    player.press("More", "Replay this game", "Last step")
    player.page.wait_for_url("**turn=1**")
    player.follow("view=lab&example=cup")
    player.press("Try again")
    expect(player["#result"]).to_have_attribute("data-steps", "31")
    expect(player["#notice"]).to_be_hidden()
    player.problems.clear()


def test_a_link_whose_view_does_not_load_shows_the_game(visit):
    player = visit("view=lab")
    player.page.route("**/lab-code-*", lambda route: route.abort(), times=1)
    player.reload()
    expect(player["#notice"]).to_contain_text("did not load")
    expect(player["#play [data-ball]"]).to_have_count(5)
    player.problems.clear()
    player.reload()
    expect(player["#result"]).to_have_attribute("data-steps", "12")


@pytest.mark.parametrize(("part", "control"), [("coach", "#hint"), ("lab", "nav [data-value=lab]")])
def test_a_slow_download_shows_and_does_not_act_once_the_player_moves_on(visit, part, control):
    player = visit(f"board={BOARD}")
    held = []
    player.page.route(f"**/{part}-code-*", lambda route: held.append(route))
    player[control].click()
    expect(player["#loading"]).to_be_visible()
    player.tap(*COMPLETING)
    expect(player["#loading"]).to_be_hidden()
    held.pop().continue_()
    arrived = "(part) => [...lineBridge.installed].some((file) => file.startsWith(`line/${part}/`))"
    player.page.wait_for_function(arrived, arg=part)
    player.press("More", "End this game")
    expect(player["#game-over"]).to_contain_text("Your best score!")
    assert "lab" not in player.page.url


def test_a_slow_link_to_another_view_says_that_it_is_loading_and_shows_no_game(visit):
    student = visit()
    held = []
    student.page.route("**/practice-code-*", lambda route: held.append(route))
    student.page.goto("about:blank")
    student.page.goto(student.url + "#view=practice&lang=vi")
    expect(student["#loading"]).to_have_text("Đang tải…")
    expect(student["#transferring"]).to_be_visible()
    expect(student["#play"]).to_be_hidden()
    held.pop().continue_()
    expect(student[".groups"]).to_be_visible()
    expect(student["#loading:visible, #transferring:visible"]).to_have_count(0)
    student["nav [data-value=play]"].click()
    expect(student["#play"]).to_be_visible()


def test_an_example_keeps_its_name_but_not_its_point_when_the_search_is_changed(visit):
    student = visit("view=lab&example=cup")
    student.press("Compare")
    expect(student["#example-name"]).to_have_text("A cup that traps")
    expect(student["#point"]).to_be_hidden()


@both_runtimes
def test_python_in_what_is_drawn_is_never_run(visit, runtime):
    player = visit()
    kind = "mpy" if runtime == "micropython" else "py"
    code = "from pyscript import document; document.title = 'ran'"
    markup = f'<p><script type="{kind}">{code}</script></p>'
    player.page.evaluate("(html) => document.body.insertAdjacentHTML('beforeend', html)", markup)
    player.press("More", "Close")
    assert player.page.title() == "Line"


def test_a_board_file_opens_in_the_lab_from_any_view(visit):
    player = visit()
    player.open_file(b"1..\n##.\n...")
    expect(player["#result"]).to_have_attribute("data-steps", "4")
