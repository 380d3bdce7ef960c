"""Someone using the page, through its documented hooks."""

import time

import pytest

from line import Board
from line.game.generator import Generator
from tests.conformance.games import random_move

# Repeats a test on Pyodide, in the long run, since that takes seconds to start.
both_runtimes = pytest.mark.parametrize(
    "runtime", ["micropython", pytest.param("pyodide", marks=pytest.mark.long)]
)

READ_BOARD = """() => [...document.querySelectorAll("#board [role=row]")].map((row) =>
    [...row.children].map((c) => c.dataset.ball ?? ("wall" in c.dataset ? "#" : ".")).join("")
).join("\\n")"""
# Four in a row, a fifth to bring, and a green ball that is shut in.
BOARD = "1111...-.......-......1-.......-.......-22.....-.32...."
SHUT_IN = ((1, 6), (5, 5))
COMPLETING = ((6, 2), (4, 0))


PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
FILL_STORAGE = """(room) => {
    localStorage.spare = "x".repeat(room);
    for (let size = 1 << 23, n = 0; size; n++) {
        try { localStorage.setItem("filler" + n, "x".repeat(size)); } catch { size >>= 1; }
    }
    delete localStorage.spare;
}"""


def board_from(rows):
    return Board.from_text(rows.replace("-", "\n"))


class Visitor:
    def __init__(self, context, url, address, wait=True):
        self.problems = []
        self.allowed = [url.rpartition("/")[0] + "/", "data:", "blob:"]
        self.url = url
        self._touches = None
        self._touched_at = 0
        self.page = self.frame = page = context.new_page()
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("request", self._check)
        page.goto(url + ("#" + address if address else ""))
        if wait:
            self.wait()

    def _check(self, request):
        if not request.url.startswith(tuple(self.allowed)):
            self.problems.append("outside request: " + request.url)

    def another_tab(self, address=""):
        other = Visitor(self.page.context, self.url, address)
        other.problems = self.problems
        return other

    def wait(self):
        self.frame.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)

    def reload(self):
        self.page.reload()
        self.wait()

    def follow(self, address):
        """Change the address in place, and wait until the page has heard of it."""
        self.frame.evaluate(
            """(address) => new Promise((done) => {
                addEventListener("hashchange", () => done(), { once: true });
                location.hash = address;
            })""",
            address,
        )

    def __getitem__(self, selector):
        return self.frame.locator(selector)

    def cell(self, cell):
        return self[f'#board [role=gridcell][data-x="{cell[0]}"][data-y="{cell[1]}"]']

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True).last

    def centre(self, target):
        """Of a cell, or of a locator."""
        box = (self.cell(target) if isinstance(target, tuple) else target).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *cells):
        for cell in cells:
            self.cell(cell).click()

    def drag(self, *cells):
        self.page.mouse.move(*self.centre(cells[0]))
        self.page.mouse.down()
        for cell in cells[1:]:
            self.page.mouse.move(*self.centre(cell))
        self.page.mouse.up()

    def press(self, *names):
        for name in names:
            self.button(name).click()
            if name in ("More", "Thêm"):
                # The menu is fetched on first use, and the page under it has buttons of its names.
                self["dialog[open]"].wait_for()

    def touch(self, *points):
        """A real touch, with the browser's own gestures. Two or more points make a swipe."""
        self._touches = self._touches or self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart"] + ["touchMove"] * (len(points) - 1)
        # The times are given, so that a busy machine cannot turn a double tap into two taps.
        for kind, at in [*zip(kinds, [[point] for point in points]), ("touchEnd", [])]:
            self._touched_at += 0.02
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in at]}
            self._touches.send("Input.dispatchTouchEvent", touch | {"timestamp": self._touched_at})

    def rest_finger(self):
        self._touched_at = max(self._touched_at + 1, time.time())

    def finger_tap(self, *targets):
        for target in targets:
            point = self.centre(self.button(target) if isinstance(target, str) else target)
            self.rest_finger()
            self.touch(point)

    def double_tap(self, target, between=lambda: None, seconds=0.1):
        point = self.centre(self.button(target) if isinstance(target, str) else target)
        self.rest_finger()
        self.touch(point)
        between()
        self._touched_at += seconds
        self.touch(point)

    def swipe(self, start, dx, dy):
        self.rest_finger()
        self.touch(*[(start[0] + dx * n / 8, start[1] + dy * n / 8) for n in range(9)])

    def open_file(self, content):
        file = {"name": "file", "mimeType": "text/plain", "buffer": content}
        self["#open-file"].set_input_files(file)
        self["html:not([data-busy])"].wait_for(state="attached")

    def store(self, items):
        self.frame.evaluate("(items) => void Object.assign(localStorage, items)", items)

    def fill_storage(self, room):
        self.frame.evaluate(FILL_STORAGE, room)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type_in(self, target, text):
        """Replace a field's text key by key, and stay in the field: there is no Enter."""
        self._select_all(target)
        self.page.keyboard.type(text)

    def paste_in(self, target, text):
        self._select_all(target)
        self.page.keyboard.insert_text(text)

    def _select_all(self, target):
        (self[target] if isinstance(target, str) else target).click()
        self.keys("ControlOrMeta+a")

    def slide(self, selector, step):
        self[selector].focus()
        self.keys("Home", *["ArrowRight"] * step)

    def walk_to(self, cell):
        here = self.frame.evaluate(
            "[+document.activeElement.dataset.x, +document.activeElement.dataset.y]"
        )
        dx = cell[0] - here[0]
        dy = cell[1] - here[1]
        self.keys(
            *["ArrowRight"] * dx, *["ArrowLeft"] * -dx, *["ArrowDown"] * dy, *["ArrowUp"] * -dy
        )

    def board(self):
        self["#board:not([data-building])"].wait_for(state="attached")
        return Board.from_text(self.frame.evaluate(READ_BOARD))

    def settle(self):
        self["#board:not([aria-busy=true])"].wait_for()

    def play(self, game, turns, tap=None):
        """Make random moves both on the page and in `game`, checking that they agree."""
        generator = Generator(game.turn)
        while turns and not game.over:
            move = random_move(game, generator)
            turns = turns - 1
            game.move(*move)
            for cell in move:
                (tap or self.tap)(cell)
            assert self.board() == game.board

    def download(self, *names):
        with self.page.expect_download() as download:
            self.press(*names)
        return download.value.path()

    def stored(self):
        return self.frame.evaluate("({...localStorage})")
