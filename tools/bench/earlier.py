"""This release beside an earlier commit, in turn, with real mouse presses.

The commit is `LINE_BENCH_EARLIER`, or else the one that first stored data.
"""

import gzip
import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page

from line.game.links import replay_fields
from line.links.address import encode
from line.site.sources import ROOT
from tools.bench.boards import SEED
from tools.bench.interaction import HOLD_BACK_CHANGE, pressing, run_probe
from tools.bench.stage import Stage, stage
from tools.long_game import long_game

COMMIT = os.environ.get("LINE_BENCH_EARLIER", "642cbfa")
MOVES = 40
HAND_INS = int(os.environ.get("LINE_BENCH_HAND_INS", "1200"))
_WRITE_HAND_INS = f"""
import json, random
from tools.students import handed_in
random.seed({SEED})
print(json.dumps([handed_in(f"Student {{n}}", "", [n % 10]) for n in range({HAND_INS})]))
"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_TIME_THE_LAB = """void (window.opened = new Promise((done) => addEventListener(
    "click", () => done(probe.until(() => {}, "#result[data-steps]")), true)))"""
# Each release has its own sign that a review has ended.
_IS_REVIEWED = "#accuracy", ".worst:not(:has(progress))"

Figures = dict[str, float]


class Side:
    """One of the two releases: its source, and where it is served."""

    def __init__(self, on: Stage, folder: str, source: Path) -> None:
        self.on = on
        self.source = source
        self.url = f"/{folder}/index.html#"


def _python(source: Path, *arguments: str) -> str:
    environment = os.environ | {"PYTHONPATH": str(source)}
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=source, env=environment, text=True)


def _serve_earlier(on: Stage, folder: Path) -> Side:
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    _python(folder, "-m", "line", "build", "--out", "dist")
    site = folder / "dist/site"
    for path in filter(Path.is_file, site.rglob("*")):
        on.files["/earlier/" + path.relative_to(site).as_posix()] = gzip.compress(path.read_bytes())
    return Side(on, "earlier", folder)


def _pressed(page: Page, session: Any, cell: tuple[int, int]) -> tuple[float, float]:
    """For a real press and the two frames after it: script, style and layout, and all the work."""

    def spent() -> Figures:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return {each["name"]: 1000 * each["value"] for each in metrics}

    page.hover(f'#board [data-x="{cell[0]}"][data-y="{cell[1]}"]')
    page.wait_for_timeout(100)
    before = spent()
    page.mouse.down()
    page.mouse.up()
    page.evaluate(_TWO_FRAMES)
    took = {name: value - before[name] for name, value in spent().items()}
    parts = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")
    return sum(took[name] for name in parts), took["TaskDuration"]


def playing(side: Side) -> Figures:
    game = long_game(MOVES, SEED)
    picks = []
    moves = []
    with side.on.cold(f"{side.url}preset=easy&seed={SEED}") as page:
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        for turn in range(MOVES):
            ball, goal = game.move_at(turn)
            picks.append(_pressed(page, session, ball)[0])
            moves.append(_pressed(page, session, goal)[1])
            page.wait_for_selector("#board[aria-busy=false]")
    return {"Pick a ball, by a real press": median(picks), "Move and save, painted": median(moves)}


def hinting(side: Side) -> Figures:
    times = []
    with side.on.cold(f"{side.url}seed={SEED}") as page:
        for _ in range(30):
            times.append(run_probe(page, f"probe.until({pressing('#hint')}, '[data-goal]')")[0])
            page.click("[data-goal]")
            page.wait_for_selector("#board[aria-busy=false]")
    return {"A hint": median(times[1:])}


def reviewing(side: Side) -> Figures:
    address = encode(dict(replay_fields(long_game(200, SEED), 200), review="1"))
    with side.on.cold(side.url) as page:
        begin = f"() => location.hash = '{address}'"
        end = _IS_REVIEWED[side.source != ROOT]
        first, _ = run_probe(page, f"probe.until({begin}, '#status .played')")
        took = first + page.evaluate(f"probe.until(() => {{}}, '{end}')")[0]
    return {"Review 200 moves": took}


def opening_the_lab(side: Side) -> Figures:
    tab = "nav [data-value=lab]"

    def took(reach: Callable[[Page], object], press: Callable[[Page], object]) -> float:
        with side.on.cold(side.url) as page:
            page.wait_for_timeout(300)
            run_probe(page, _TIME_THE_LAB)
            reach(page)
            page.wait_for_timeout(100)
            press(page)
            return float(page.evaluate("opened")[0])

    def click(page: Page) -> None:
        page.mouse.down()
        page.mouse.up()

    ways: dict[str, tuple[Callable[[Page], object], Callable[[Page], object]]] = {
        "Open the lab, by a click 0.1 s after the pointer comes": (lambda p: p.hover(tab), click),
        "… by Enter, 0.1 s after the focus comes": (
            lambda page: page.focus(tab),
            lambda page: page.keyboard.press("Enter"),
        ),
        "… with no warning, by a scripted click": (
            lambda page: None,
            lambda page: page.evaluate(pressing(tab)),
        ),
    }
    return {name: took(*way) for name, way in ways.items()}


def marking(side: Side) -> Figures:
    texts = json.loads(_python(side.source, "-c", _WRITE_HAND_INS))
    files: Any = [
        {"name": f"{n}.txt", "mimeType": "text/plain", "buffer": text.encode()}
        for n, text in enumerate(texts)
    ]
    with side.on.cold(side.url + "view=grades") as page:
        page.evaluate(HOLD_BACK_CHANGE)
        page.set_input_files("#open-file", files)
        begin = "() => document.querySelector('#open-file').dispatchEvent(new Event('change'))"
        is_done = "html:not([data-busy]) tbody"
        took, freeze = run_probe(page, f"probe.until({begin}, '{is_done}', 500)")
    return {f"Mark {HAND_INS:,} hand-ins": took, "… longest freeze": freeze}


# Each measurement, with how many turns it takes on each side.
MEASUREMENTS: list[tuple[Callable[[Side], Figures], int]] = [
    (playing, 2),
    (hinting, 3),
    (reviewing, 3),
    (opening_the_lab, 7),
    (marking, 1),
]


def table() -> Iterator[list[str]]:
    yield ["Milliseconds", "Now", f"At `{COMMIT}`", "Times as fast"]
    with stage() as on, TemporaryDirectory() as folder:
        sides = Side(on, "micropython", ROOT), _serve_earlier(on, Path(folder))
        for measure, turns in MEASUREMENTS:
            runs = [[measure(side) for side in sides] for _ in range(turns)]
            for name in runs[0][0]:
                now, then = [median(run[side][name] for run in runs) for side in (0, 1)]
                cells = [f"{ms:,.{int(ms < 50)}f}" for ms in (now, then)]
                yield [name, *cells, f"{then / now:.2f}"]
