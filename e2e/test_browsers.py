"""A whole game and a lab search in Firefox and WebKit, from the site and from disk."""

import json

import pytest

from e2e import drivers
from e2e.visitor import READ_BOARD
from line import Game
from line.game.generator import Generator
from tests.conformance.games import random_move
from tools import browsers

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


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_and_a_search(name, site, built, tmp_path):
    program = getattr(browsers, name)()
    if not program:
        pytest.skip(f"{name} is not installed")
    with getattr(drivers, name)(program, tmp_path) as run:
        for seed, url in enumerate([site, (built("micropython") / "line.html").as_uri()]):
            game, generator, cells = Game(seed=seed), Generator(0), []
            while not game.over:
                cells += random_move(game, generator)
                game.move(*cells[-2:])
            script = SCRIPT.replace("CELLS", json.dumps(cells)).replace("READ_BOARD", READ_BOARD)
            assert json.loads(run(f"{url}#seed={seed}", script)) == [game.board.to_text(), "31", []]
