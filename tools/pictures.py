"""Makes the pictures in `docs/images`: three screenshots, and figures exported from the lab."""

from pathlib import Path

from playwright.sync_api import Page

from line import Game
from line.coach import suggest
from tools.bench.stage import stage
from tools.long_game import storage_for

FOLDER = Path(__file__).parent.parent / "docs" / "images"
FIGURES = {
    "graph": "example=apart&mode=graph",
    "wave": "example=obstacle",
    "directed": "example=obstacle&algorithm=directed&step=6",
    "cup": "example=cup",
    "weight": "example=weight",
    "jump": "example=jump",
    "network": "example=falling&step=3",
}
PROGRAM = """from collections import deque

def search(graph, start, goal):
    frontier = deque([start])
    paths = {start: [start]}
    while frontier:
        cell = frontier.popleft()
        if cell == goal:
            return paths[cell]
        for other in graph.neighbours(cell):
            if other not in paths:
                paths[other] = paths[cell] + [other]
                frontier.append(other)"""


def _show_a_lesson(page: Page) -> None:
    page.evaluate("location.hash = 'view=learn&chapter=3'")
    figure = page.locator("#chapter figure").first
    figure.scroll_into_view_if_needed()
    for _ in range(6):
        figure.locator("[data-value=forward]").click()
    figure.evaluate("(figure) => scrollBy(0, figure.getBoundingClientRect().top - 150)")
    page.mouse.move(0, 0)


def _show_a_program(page: Page) -> None:
    page.set_viewport_size({"width": 1100, "height": 750})
    page.evaluate("location.hash = 'view=code&task=bfs'")
    page.click(".cm-content")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(PROGRAM)
    page.click("#run-code")
    page.wait_for_selector("#watch[data-has-run]")
    page.fill("#watch [type=range]", "17")
    page.wait_for_timeout(200)


def main() -> None:
    game = Game(seed=11)
    for _ in range(34):
        game.move(*suggest(game))
    with stage() as on, on.cold("/micropython/index.html", stored=storage_for(game)) as page:
        page.set_viewport_size({"width": 880, "height": 600})
        page.emulate_media(reduced_motion="reduce")
        page.keyboard.press("h")
        page.wait_for_selector("[data-goal]")
        page.screenshot(path=FOLDER / "play.png")
        _show_a_lesson(page)
        page.screenshot(path=FOLDER / "lesson.png")
        _show_a_program(page)
        page.screenshot(path=FOLDER / "code.png")
        for name, address in FIGURES.items():
            page.evaluate("(address) => location.hash = address", "view=lab&" + address)
            page.wait_for_timeout(500)
            page.click('[data-action="share"]')
            with page.expect_download() as download:
                page.click('[data-action="export"]')
            download.value.save_as(FOLDER / f"{name}.svg")


if __name__ == "__main__":
    main()
