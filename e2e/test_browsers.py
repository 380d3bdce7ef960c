"""Firefox and WebKit: a whole game and a lab search, from the site and from disk."""

import json
import time

import pytest

from e2e import drivers
from e2e.visitor import BOARD, COMPLETING, READ_BOARD
from line import Game
from line.game.generator import Generator
from tests.conformance.games import random_move
from tests.tabs import Tab
from tools import browsers

CONTROL = "\ue009"  # WebDriver's code for the key.
SCRIPT = """(async () => {
    const errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    const find = async (selector) => {
        while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 20));
        return document.querySelector(selector);
    };
    await find("html[data-ready]");
    for (const [x, y] of CELLS) {
        const cell = await find(`#board [data-x="${x}"][data-y="${y}"]`);
        const box = cell.getBoundingClientRect();
        document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).click();
    }
    await find("#game-over:not([hidden])");
    const board = (READ_BOARD)();
    location.hash = "view=lab&example=cup";
    (await find("#last-step")).click();
    return JSON.stringify([board, (await find("#result[data-steps]")).dataset.steps, errors]);
})()"""


@pytest.mark.long
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_and_a_search(name, site, built, tmp_path):
    program = getattr(browsers, name)()
    if not program:
        pytest.skip(f"{name} is not installed")
    with getattr(drivers, name)(program, tmp_path) as run:
        for seed, url in enumerate([site, (built("micropython") / "line.html").as_uri()]):
            game = Game(seed=seed)
            generator = Generator(0)
            cells = []
            while not game.over:
                cells += random_move(game, generator)
                game.move(*cells[-2:])
            script = SCRIPT.replace("CELLS", json.dumps(cells)).replace("READ_BOARD", READ_BOARD)
            assert json.loads(run(f"{url}#seed={seed}", script)) == [game.board.to_text(), "31", []]


@pytest.mark.long
def test_copying_and_downloading_in_webkit(site, tmp_path):
    if not browsers.webkit():
        pytest.skip("webkit is not installed")
    with drivers.webkit(browsers.webkit(), tmp_path) as page:
        page.open(site + "#board=" + BOARD + "&seed=4")
        for x, y in COMPLETING:
            page.click(f'html[data-ready] #board [data-x="{x}"][data-y="{y}"]')
        page.click("#more")
        page.click("dialog [data-action=link]")
        page.click("dialog:has(#dialog-message:not(:empty)) [data-action=close]")
        page.evaluate("Promise.resolve(bar.insertAdjacentHTML('beforeend', '<input id=pasted>'))")
        page.type("#pasted", CONTROL + "v")
        assert page.evaluate("Promise.resolve(pasted.value)").endswith("&seed=4&end")
        for control in ("#more", "dialog [data-action=records]", "dialog [data-action=export]"):
            page.click(control)
        deadline = time.monotonic() + 60
        while not any(file.stat().st_size for file in tmp_path.glob("line-*.txt")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
    elsewhere = Tab()
    elsewhere.merge(next(tmp_path.glob("line-*.txt")).read_text(encoding="utf-8"))
    assert any("&score=5&" in text for text in elsewhere.storage.items.values())
