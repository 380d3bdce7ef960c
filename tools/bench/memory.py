"""MicroPython's heap in the page, over a very long game and under a large recorded search."""

from collections.abc import Iterator

from playwright.sync_api import Page

from line.game.generator import Generator
from line.links.address import encode
from line.links.layout import Layout
from tools.bench.boards import SEED, maze
from tools.bench.stage import stage
from tools.long_game import long_game

PLAY = """async (cells) => {
    for (const [x, y] of cells) {
        document.querySelector(`#board [data-x="${x}"][data-y="${y}"]`).click();
        await scheduler.yield();
    }
}"""
FORGET_HISTORY = """
game = page.router.current.session.game
game._positions = {game.turn: game.position}
"""


def python_heap(page: Page) -> int:
    # MicroPython collects on the call after the one that asks it to.
    for code in ("import gc; gc.collect()", "pass", "used = gc.mem_alloc()"):
        page.evaluate("(code) => void lineBridge.python.runPython(code)", code)
    return int(page.evaluate("lineBridge.python.globals.get('used')"))


def table() -> Iterator[list[str]]:
    yield ["Python's heap", "Size"]
    game = long_game(10_000, SEED)
    with stage() as on, on.cold(f"/micropython/index.html#preset=easy&seed={SEED}") as page:
        for first, last in ((0, 100), (100, 10_000)):
            page.evaluate(
                PLAY, [cell for turn in range(first, last) for cell in game.move_at(turn)]
            )
            yield [f"After {last:,} moves", f"{python_heap(page) / 1000:,.0f} KB"]
        page.evaluate("(code) => void lineBridge.python.runPython(code)", FORGET_HISTORY)
        yield ["… without the earlier positions", f"{python_heap(page) / 1000:,.0f} KB"]
        for side in (4, 32, 64):
            address = Layout(maze(side, Generator(SEED)), 0, side * side - 1).fields()
            address |= {"view": "lab", "algorithm": "astar", "heuristic": "zero"}
            page.evaluate("(address) => location.hash = address", encode(address))
            page.wait_for_timeout(2000)
            steps = page.get_attribute("#lab [type=range]", "max")
            yield [
                f"The lab, {side}×{side} maze, {steps} steps",
                f"{python_heap(page) / 1000:,.0f} KB",
            ]
