"""Makes the pictures in `docs/images`: screenshots, and figures exported from the lab."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import FilePayload, Page, sync_playwright

from line import PRESETS, Game
from line.cli.main import main as run_command
from line.coach import suggest
from line.coursework.hand_in import HandIn
from tools.browsers import launch
from tools.long_game import storage_for
from tools.students import answer, begin, give, work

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
# The homework that docs/teaching.md sets, and the class that does it.
MATRIX = "0 7 2 0 0\n0 0 0 4 1\n0 3 0 8 0\n0 0 0 0 0\n0 0 0 2 0"
KINDS = ("dijkstra_table", "dfs_order", "topological")
MISSED_ITEMS = {"Ann Lee": [], "Bình Trần": [0], "Carlos Ruiz": [0]}
CLASS_LIST = "Name,ID\nAnn Lee,s1\nBình Trần,s2\nCarlos Ruiz,s3\nDara Okoye,s4\n"


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def _built_site() -> Iterator[str]:
    """Serve a whole build, since a SCORM package is made from the `line.html` beside the page."""
    with TemporaryDirectory() as folder:
        run_command(["build", "--out", folder])
        handler = partial(_QuietHandler, directory=folder)
        with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{server.server_port}/site/"
            server.shutdown()


def _open(page: Page, address: str, width: int, height: int) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("(address) => location.hash = address", address)
    page.wait_for_timeout(1000)


def _press(page: Page, label: str) -> None:
    page.get_by_role("button", name=label, exact=True).click()


def _save(page: Page, name: str, part: str = "") -> None:
    """Save a screenshot of the window, or of the element that the selector `part` names."""
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(500)
    (page.locator(part) if part else page).screenshot(path=FOLDER / f"{name}.png")


def _text_file(name: str, text: str) -> FilePayload:
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def _before_a_cross() -> Game:
    """A game that the coach has played for points, one move before its highest-scoring move."""
    game = Game(PRESETS["standard"].limited_to(60), seed=11)
    gains = []
    while not game.over:
        before = game.score
        game.move(*suggest(game))
        gains.append((game.score - before, game.turn - 1))
    game.go_to(max(gains)[1])
    del game.moves[2 * game.turn :]
    return game


def _play(page: Page, url: str) -> None:
    game = _before_a_cross()
    page.set_viewport_size({"width": 880, "height": 600})
    page.goto(url + "licences.txt")
    page.evaluate("(entries) => Object.assign(localStorage, entries)", storage_for(game))
    page.goto(url)
    page.wait_for_selector("html[data-ready]")
    page.keyboard.press("h")
    page.wait_for_selector("[data-goal]")
    _save(page, "play")


def _read_a_lesson(page: Page) -> None:
    _open(page, "view=learn&chapter=3", 1000, 640)
    prediction = page.locator("#chapter .predict").first
    prediction.get_by_role("button", name="11").click()
    page.wait_for_timeout(500)
    page.locator("#chapter figure [type=range]").first.fill("6")
    prediction.evaluate("(box) => scrollBy(0, box.getBoundingClientRect().top - 12)")
    _save(page, "lesson")


def _run_a_program(page: Page) -> None:
    _open(page, "view=code&task=bfs", 1100, 700)
    page.click(".cm-content")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(PROGRAM)
    page.click("#run-code")
    page.wait_for_selector("#watch[data-has-run]", timeout=90_000)
    page.fill("#watch [type=range]", "17")
    _save(page, "code")


def _set_homework(page: Page) -> str:
    """Make the assignment, and return the address that students get."""
    _open(page, "view=teach", 1000, 452)
    _save(page, "teach")
    page.set_viewport_size({"width": 1200, "height": 800})
    _press(page, "New assignment")
    page.fill("#title", "Week 5")
    for kind in KINDS:
        page.select_option("#add-item", kind)
    page.locator("#items button").first.click()
    page.select_option("[name=graph]", "typed")
    page.fill("[name=text]", MATRIX)
    page.wait_for_selector("#graph-read:has-text('Read as a matrix')")
    _save(page, "assignment")
    _press(page, "Hand out")
    _save(page, "hand-out", "dialog[open]")
    _press(page, "SCORM package")
    page.wait_for_selector("#package-size:has-text('The package is')")
    _save(page, "package", "dialog[open]")
    _press(page, "Back")
    _press(page, "Copy link")
    link = page.input_value("#to-copy")
    page.keyboard.press("Escape")
    return link.partition("#")[2]


def _handed_in(name: str, address: str, missed: list[int], student_id: str) -> str:
    """A hand-in in which the second step of each missed item changes nothing."""
    student = begin(address)
    for index in missed:
        session = student.open_item(index)
        answer(session)
        give(session, session.exercise.solution()[:2])
    return HandIn(name, student.assignment, work(student).record, student_id, "2027-01-04").text()


def _mark_a_class(page: Page, address: str) -> None:
    _open(page, "view=grades", 1200, 720)
    hand_ins = [
        _text_file(f"{name}.txt", _handed_in(name, address, missed, f"s{number}"))
        for number, (name, missed) in enumerate(MISSED_ITEMS.items(), 1)
    ]
    page.set_input_files("#open-file", [*hand_ins, _text_file("class.csv", CLASS_LIST)])
    page.wait_for_selector("#report .names")
    page.locator("tbody tr").last.locator("button").first.click()
    _save(page, "marks")


def _present_a_search(page: Page) -> None:
    _open(page, "view=lab&example=falling&step=3", 1280, 720)
    _press(page, "Present")
    _save(page, "present")
    _press(page, "Stop presenting")


def _export_figures(page: Page) -> None:
    for name, address in FIGURES.items():
        _open(page, "view=lab&" + address, 1100, 750)
        _press(page, "Share")
        with page.expect_download() as download:
            _press(page, "Save this step as SVG")
        download.value.save_as(FOLDER / f"{name}.svg")
        page.keyboard.press("Escape")


def main() -> None:
    with _built_site() as url, sync_playwright() as playwright:
        page = launch(playwright).new_page(reduced_motion="reduce", service_workers="block")
        _play(page, url)
        _read_a_lesson(page)
        _run_a_program(page)
        _mark_a_class(page, _set_homework(page))
        _export_figures(page)
        _present_a_search(page)


if __name__ == "__main__":
    main()
