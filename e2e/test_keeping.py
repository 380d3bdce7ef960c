"""Resuming, records, the daily challenge, replays and settings."""

import datetime

from playwright.sync_api import expect

from e2e.visitor import BOARD, COMPLETING, both_runtimes
from line import Game
from line.game.calendar import daily_seed
from line.game.links import read_replay, replay_fields
from line.links.address import encode
from line.storage.entry import deserialise
from tools.long_game import long_game, storage_for


def own_game(player):
    """The engine's copy of the player's own game, from its seed alone."""
    stored = player.stored()
    fields = deserialise(stored["line:game:" + deserialise(stored["line:home:"])["game"]])
    return Game(seed=int(fields["seed"]))


@both_runtimes
def test_a_game_resumes_with_its_history_whatever_links_were_opened(visit):
    player = visit()
    game = own_game(player)
    player.play(game, 4)
    linked = Game(seed=7)
    player.follow("seed=7")
    player.play(linked, 2)
    player.reload()
    assert player.board() == linked.board
    player.press("Back to my game")
    assert player.board() == game.board
    player.reload()
    player.press("Undo", "Undo", "Redo")
    player.settle()
    game.undo()
    assert player.board() == game.board


def test_a_game_left_for_a_new_one_can_be_continued(visit):
    player = visit()
    game = own_game(player)
    player.play(game, 2)
    player.press("New")
    expect(player["dialog"]).to_contain_text("is kept in Records")
    player["dialog"].get_by_text("Easy").click()
    player.press("More", "Records", "Continue")
    player.reload()
    assert player.board() == game.board


def test_a_long_game_is_rebuilt_only_for_undo_and_loses_no_input(visit):
    player = visit()
    game = long_game(600)
    player.store(storage_for(game))
    player.reload()
    assert player.board() == game.board
    redo = "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'r', bubbles: true}))"
    burst = f"() => (undo.click(), undo.click(), undo.click(), {redo}, progress.hidden)"
    assert player.page.evaluate(burst) is False
    expect(player["#status"]).to_have_text("On to move 598.")
    assert player.board() == game.position_at(598).board


def test_records_export_and_import(visit):
    player = visit(f"board={BOARD}")
    player.tap(*COMPLETING)
    player.press("More", "End this game")
    expect(player["#game-over"]).to_contain_text("Your best score!")
    player.press("Undo", "More", "End this game", "More", "Records")
    expect(player[".figures b"]).to_have_text(["1", "5", "5", "0"])
    backup = player.download("Export everything")
    other = visit(f"board={BOARD}")
    other.press("More", "Records")
    other.open_file(b"<b>")
    expect(other["#dialog-message"]).to_contain_text("not a file that Line exported")
    with other.page.expect_file_chooser() as chooser:
        other.press("Open an export or replay")
    chooser.value.set_files(backup)
    expect(other["#dialog-message"]).to_contain_text("Imported")
    expect(other["#best"]).to_have_text("5")
    other.press("Replay", "Last step")
    expect(other["#score"]).to_have_text("5")


def test_the_daily_challenge(visit):
    player = visit(
        timezone_id="Asia/Ho_Chi_Minh", permissions=["clipboard-read", "clipboard-write"]
    )
    player.page.clock.set_fixed_time(datetime.datetime(2030, 2, 28, 20, tzinfo=datetime.UTC))
    player["nav"].get_by_text("Daily").click()
    player.play(Game(seed=daily_seed("2030-03-01")), 2)
    player.press("More", "End this game", "Share result")
    expect(player["#dialog-message"]).to_have_text("Copied.")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Line 2030-03-01: 0 points\n▁▁▁▁▁▁▁▁▁▁▁▁ 2 moves")
    assert "\n0 days in a row\n" in copied


@both_runtimes
def test_a_replay_by_link_and_by_file(visit):
    player = visit("seed=3")
    game = Game(seed=3)
    player.play(game, 5)
    player.press("More", "Replay this game", "Share")
    link = player["#to-copy"].input_value()
    file = player.download("Save as a file")
    assert read_replay(deserialise(file.read_text().split()[1])).moves == game.moves
    player.keys("Escape")
    player.follow(link.partition("#")[2])
    player.slide("#replay input", 3)
    assert player.board() == game.position_at(3).board
    player.press("Explain")
    expect(player["#result"]).to_have_attribute(
        "data-steps", str(len(game.replay_turn(2)[1][0].path) - 1)
    )
    assert player.board() == game.position_at(2).board
    player.page.go_back()
    player.press("Play on")
    game.go_to(3)
    player.play(game, 2)
    player.press("More", "Records")
    player.open_file(file.read_bytes())
    expect(player["#status"]).to_contain_text("move 0 of 5")


def test_playing_on_from_an_earlier_move_keeps_the_game(visit):
    player = visit()
    game = own_game(player)
    copy = own_game(player)
    player.play(game, 3)
    player.press("More", "Replay this game", "Play on")
    player.play(copy, 1)
    player.press("More", "Records", "Continue")
    assert player.board() == game.board


def test_a_replay_plays_by_itself(visit):
    game = long_game(3)
    player = visit(encode(replay_fields(game, 3)))
    player.press("Play")
    expect(player["#status"]).to_contain_text("move 3 of 3")
    assert player.board() == game.board


def test_two_tabs_keep_both_games(visit):
    first = visit()
    second = first.another_tab()
    ours = own_game(first)
    theirs = own_game(first)
    first.play(ours, 3)
    second.play(theirs, 1)
    expect(second["#notice"]).to_contain_text("another tab")
    second.press("More", "Records", "Continue")
    assert second.board() == ours.board


def test_damaged_data_is_kept_and_full_storage_is_told(visit):
    player = visit()
    player.page.evaluate("for (const key of Object.keys(localStorage)) localStorage[key] = '<junk'")
    player.reload()
    expect(player["#notice"]).to_contain_text("kept aside")
    assert "<junk" in player.stored().values()
    player.fill_storage(0)
    player.follow("seed=1")
    player.play(Game(seed=1), 2)
    expect(player["#notice"]).to_contain_text("Not saving")


COUNT_NOTES = """window.notes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
undefined"""


def test_settings_apply_and_last(visit):
    player = visit(f"board={BOARD}")
    player.page.evaluate(COUNT_NOTES)
    player.tap(COMPLETING[0])
    player.page.wait_for_function("notes === 1")
    player.press("Settings")
    player.frame.get_by_label("Theme").select_option("dark")
    for label in ("Sound", "Dim cells out of reach", "Show the route"):
        player.frame.get_by_label(label).uncheck()
    player.reload()
    player.page.evaluate(COUNT_NOTES)
    player.tap(COMPLETING[0])
    player.cell((6, 4)).hover()
    expect(player["html"]).to_have_attribute("data-theme", "dark")
    expect(player["[data-out-of-reach], #route [d^=M]"]).to_have_count(0)
    player.tap(COMPLETING[1])
    player.settle()
    assert player.page.evaluate("notes") == 0


def test_a_button_that_asks_for_one_kind_of_file_refuses_a_graph(visit):
    graph = {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"A B 1\nB C 2"}
    visitor = visit()
    visitor.press("More", "Records")
    visitor["[data-action=import]"].wait_for()
    visitor.open_file(graph["buffer"])
    expect(visitor["#dialog-message"]).to_contain_text("not a file that Line exported")
    visitor.follow("view=practice&topic=all")
    with visitor.page.expect_file_chooser() as chooser:
        visitor["[data-action=open_file]"].click()
    chooser.value.set_files(graph)
    expect(visitor["#notice"]).to_contain_text("not an assignment")
