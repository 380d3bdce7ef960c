"""Thousands of games, and no room for more."""

import pytest
from playwright.sync_api import expect

from e2e.visitor import BOARD, COMPLETING, PHONE, both_runtimes
from line import Game
from tests.tabs import Tab
from tools.long_game import crowded_storage, long_game, storage_for


def export_of(items):
    tab = Tab("seed=1")
    tab.storage.items.update(items)
    return tab.export().encode()


def results_in(player):
    return {key: text for key, text in player.stored().items() if key.startswith("line:result:")}


@both_runtimes
@pytest.mark.long
def test_a_large_export_goes_in_and_comes_out(visit):
    player = visit("seed=1")
    items = crowded_storage(2000, 0)
    junk = {"line:aside:x": "é😀&" * 400_000}
    player.open_file(export_of(items | junk))
    expect(player["#notice"]).to_contain_text("Imported")
    assert results_in(player) == items
    player.press("More", "Records")
    player["[name=rules]"].select_option("preset=easy")
    expect(player[".figures b"].first).to_have_text("2000")
    tab = Tab()
    tab.merge(player.download("Export everything").read_text(encoding="utf-8"))
    assert (items | junk).items() <= tab.storage.items.items()


def test_an_import_that_does_not_fit(visit):
    player = visit("seed=1")
    player.fill_storage(150_000)
    player.open_file(export_of(crowded_storage(400, 0)))
    left_out = 400 - len(results_in(player))
    expect(player["#notice"]).to_contain_text(f"{left_out} of the file's 400 entries did not fit")
    expect(player["#notice"]).not_to_contain_text("Imported")
    player.play(Game(seed=1), 2)
    expect(player["#notice p"]).to_contain_text(["nearly full"])


def test_a_game_whose_result_has_no_room_is_not_lost(visit):
    player = visit("seed=1")
    game = long_game(150)
    player.store(storage_for(game))
    player.follow("")
    player.fill_storage(500)
    player.press("More", "End this game")
    expect(player["#notice"]).to_contain_text("Not saving")
    player.press("Dismiss")
    expect(player["#notice"]).to_have_text("Not saving")
    player.reload()
    player.press("New game")
    player.page.evaluate(
        "Object.keys(localStorage).forEach((k) => k[0] > 'f' || delete localStorage[k])"
    )
    player.reload()
    player.press("More", "Records")
    expect(player[".games"].first).to_contain_text("150 moves")
    assert len(results_in(player)) == 1


def test_deleting_makes_room_and_can_be_undone(visit):
    player = visit("preset=easy&seed=1", **PHONE)
    items = crowded_storage(400, 8)
    player.store(items)
    player.fill_storage(1000)
    player.reload()
    expect(player["#notice"]).to_contain_text("nearly full")
    player.press("Open Records")
    player.double_tap(
        player["[data-action=delete]"].first, player.button("Undo the deletion").wait_for
    )
    expect(player[".figures b"].first).to_have_text("399")
    player.press("Delete all unfinished games")
    expect(player["#dialog-message"]).to_contain_text("Deleted 8.")
    player.press("Delete all but the top ten and dailies")
    expect(player[".figures b"].first).to_have_text("10")
    expect(player["#notice"]).to_be_hidden()
    for left in ("399", "399", "400"):
        player.press("Close", "More", "Records", "Undo the deletion")
        expect(player["#dialog-message"]).to_contain_text("Put back.")
        expect(player[".figures b"].first).to_have_text(left)
    assert items.items() <= player.stored().items()


def test_persistent_storage_is_asked_for_once_there_is_something_to_keep(visit):
    player = visit(f"board={BOARD}")
    player.page.evaluate("window.asked = 0; navigator.storage.persist = async () => asked++; 0")
    player.tap(COMPLETING[0])
    assert player.page.evaluate("asked") == 0
    player.tap(COMPLETING[1])
    player.press("Undo", "Redo")
    player.page.wait_for_function("asked === 1")
    expect(player["#best"]).to_have_text("5")
