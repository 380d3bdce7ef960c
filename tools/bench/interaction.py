"""Each feature of the page, on both interpreters and on a slower processor."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import CDPSession, Page

from line.coursework.assignment import listed
from line.coursework.kinds import network_kinds
from line.coursework.short_form import USUAL_KINDS
from line.game.generator import Generator
from line.game.links import replay_fields
from line.links.address import encode
from line.links.layout import Layout
from tests import programs
from tests.test_tour import BY_STATES
from tools.bench.boards import SEED, maze, scattered
from tools.bench.networks import roads
from tools.bench.stage import Stage, stage
from tools.long_game import crowded_storage, long_game, storage_for, storage_of_assignment
from tools.students import handed_in

PROBES = (Path(__file__).parent / "probes.js").read_text(encoding="utf-8")
SETTINGS = {
    "MicroPython": ("micropython", 1),
    "Pyodide": ("pyodide", 1),
}
MOVES = 30
SAVE = """
def save():
    page.games.save(page.router.current.session.saved)
"""
SAVE_50_TIMES = """probe.layout(() => {
    for (let n = 0; n < 50; n++) lineBridge.python.globals.get("save")();
})"""
EDITS = "probe.each([...Array(16).keys()].map((n) => () => probe.cell([1 + (n >> 1), 4]).click()))"
SEARCH = """(address) => probe.until(
    () => location.hash = address, "#result[data-steps]:not([data-steps=none])", 1500)"""
HOLD_BACK_CHANGE = """void addEventListener(
    "change", (event) => event.stopPropagation(), { capture: true, once: true })"""
MARKED = "#mark[data-score]"
HAS_RUN = "#watch[data-has-run]"
ENDLESS_BUT_FOR_THE_FIRST_BOARD = "def search(graph, start, goal):\n    while start != (1, 2): pass"

Figures = Iterator[tuple[str, float]]
Opener = Callable[..., AbstractContextManager[Page]]
Feature = Callable[[Opener], Figures]


def run_probe(page: Page, script: str, argument: Any = None) -> Any:
    page.evaluate(f"() => {{ {PROBES} }}")
    return page.evaluate(script, argument)


def pressing(selector: str) -> str:
    return f"() => document.querySelector('{selector}').click()"


@cache
def _game(turns: int) -> tuple[dict[str, str], list[Any]]:
    """What is stored after so many turns, and the moves that come next."""
    game = long_game(turns + MOVES, SEED)
    moves = [game.move_at(turn) for turn in range(turns, turns + MOVES)]
    game.go_to(turns)
    game.moves = game.moves[: 2 * turns]
    return storage_for(game), moves


def _playing(opened: Opener, games: int = 2) -> Figures:
    for turns, length in ((20, "short game"), (5000, "5,000 moves"))[:games]:
        stored, moves = _game(turns)
        with opened("", stored) as page:
            page.wait_for_timeout(1500)  # The page loads more code while its visitor is idle.
            picks, handled, frames = zip(*run_probe(page, "(moves) => probe.play(moves)", moves))
            yield f"Pick a ball, {length}", median(picks)
            yield f"Move and save, up to the first frame, {length}", median(handled)
            yield "… with that frame painted", median(frames)
            page.evaluate("(code) => void lineBridge.python.runPython(code)", SAVE)
            yield f"The save alone, {length}", page.evaluate(SAVE_50_TIMES) / 50
            if turns > 1000:
                page.click("#more")
                page.wait_for_selector("dialog [data-action=records]")
                replay = pressing("dialog [data-action=replay]")
                took, freeze = page.evaluate(f"probe.until({replay}, '#replay input')")
                yield f"Rebuild the history, {length}", took
                yield "… longest freeze", freeze
                yield (
                    f"Scrub the replay, {length}",
                    median(page.evaluate("probe.scrub('#replay input')")),
                )


@cache
def _crowded(results: int) -> dict[str, str]:
    return crowded_storage(results, results // 10, SEED)


def _keeping(opened: Opener, results: int = 500) -> Figures:
    with opened("", _crowded(results)) as page:
        page.wait_for_timeout(5000)  # Results are read while the visitor is idle.
        page.click("#more")
        page.wait_for_selector("dialog [data-action=records]")
        records = pressing("[data-action=records]")
        took, freeze = run_probe(page, f"probe.until({records}, '.games', 1500)")
        yield f"Open Records, {results:,} results and {results // 10} unfinished games", took
        yield "… longest freeze", freeze
        with page.expect_download() as download:
            export = pressing("[data-action=export]")
            took, freeze = page.evaluate(f"probe.until({export}, 'html:not([data-busy])')")
        yield "Export them", took
        yield "… longest freeze", freeze
        text = Path(download.value.path()).read_text(encoding="utf-8")
    with opened("") as page:
        run_probe(page, "(text) => probe.choose(text)", text)
        for title in ("Import them", "Import them again"):
            took, freeze = page.evaluate("probe.until(probe.open, 'html:not([data-busy])')")
            assert "Imported" in page.inner_text("#notice")
            yield title, took
            yield "… longest freeze", freeze


def _hints(opened: Opener) -> Figures:
    for name, options in (("standard", ""), ("15×15", "size=15x15&")):
        with opened(f"{options}seed={SEED}") as page:
            page.wait_for_timeout(1500)
            runs = []
            for _ in range(15):
                runs.append(run_probe(page, f"probe.until({pressing('#hint')}, '[data-goal]')"))
                page.click("[data-goal]")
                page.wait_for_selector("#board[aria-busy=false]")
            yield f"First hint, {name}", runs[0][0]
            yield f"Hint, {name}", median(took for took, _ in runs[1:])
            yield "… longest freeze", max(freeze for _, freeze in runs)


def _reviewing(opened: Opener, moves: int = 200) -> Figures:
    address = encode(dict(replay_fields(long_game(moves, SEED), moves), review="1"))
    with opened("") as page:
        page.wait_for_timeout(1500)
        begin = f"() => location.hash = '{address}'"
        first, freeze = run_probe(page, f"probe.until({begin}, '#route .played')")
        rest, later = page.evaluate("probe.until(() => {}, '#accuracy')")
        yield f"Review {moves:,} moves, first result", first
        yield "… all of it", first + rest
        yield "… longest freeze while loading", freeze
        yield "… longest freeze while judging", later


def _puzzles(opened: Opener) -> Figures:
    with opened("") as page:
        for moves in (1, 2, 3):
            times = []
            for seed in range(SEED, SEED + 40):
                begin = f"""() => {{
                    document.querySelector(".task")?.remove();
                    location.hash = "puzzle={seed}&in={moves}";
                }}"""
                times.append(run_probe(page, f"probe.until({begin}, '.task h2')")[0])
            yield f"A puzzle of {moves}", median(times)
            yield f"… slowest of {len(times)}", max(times)


def _lab(opened: Opener) -> Figures:
    with opened("view=lab") as page:
        run_probe(page, "probe.rest(300)")
        small = Layout(scattered(10, 15, Generator(SEED)), 0, 99).fields() | {"view": "lab"}
        for name, options in (
            ("wave", {}),
            ("A*", {"algorithm": "astar"}),
            ("graph", {"mode": "graph", "store": "matrix"}),
            ("compare", {"mode": "compare"}),
        ):
            page.evaluate("(address) => location.hash = address", encode(small | options))
            page.wait_for_timeout(500)
            yield (
                f"Step or scrub, 10×10, {name}",
                median(page.evaluate("probe.scrub('#lab [type=range]')")),
            )
            page.click("#last-step")
            yield f"Edit, 10×10, {name}", median(page.evaluate(EDITS))
        large = Layout(maze(64, Generator(SEED)), 0, 4095).fields() | {
            "view": "lab",
            "step": "last",
        }
        for name, options in (("wave", {}), ("A*", {"algorithm": "astar"})):
            page.evaluate("location.hash = 'view=lab&board=.%23.&to=2,0'")
            page.wait_for_selector("#result[data-steps=none]")
            took, freeze = page.evaluate(SEARCH, encode(large | options))
            yield f"Search a 64×64 maze, {name}", took
            yield "… longest freeze", freeze
        yield (
            "Scrub, 64×64 maze, first frame",
            median(page.evaluate("probe.scrub('#lab [type=range]')")),
        )


def _networks(opened: Opener) -> Figures:
    with opened("view=lab&example=falling") as page:
        run_probe(page, "probe.rest(300)")
        for count, algorithm in ((30, "dijkstra"), (60, "dijkstra"), (60, "bfs"), (60, "cuts")):
            page.evaluate("location.hash = 'view=lab&board=.%23.&to=2,0'")
            page.wait_for_selector("#board [data-wall]")
            text = "\n".join(f"{a} {b} {weight:.0f}" for a, b, weight in roads(count, 0)[0])
            address = encode({"view": "lab", "network": text, "algorithm": algorithm})
            took, freeze = page.evaluate(
                "(address) => probe.until(() => location.hash = address, '[data-vertex]', 1500)",
                address,
            )
            if algorithm == "dijkstra":
                yield f"Lay out and draw a network of {count} vertices", took
                yield "… longest freeze", freeze
            forward = "() => document.querySelector('#forward-step').click()"
            steps = page.evaluate(f"probe.each(Array({count - 5}).fill({forward}))")
            yield f"Step, {count} vertices, {algorithm}", median(steps)


def _learning(opened: Opener) -> Figures:
    with opened("") as page:
        page.wait_for_timeout(300)
        runs = []
        for number in range(1, 13):
            begin = f"""() => {{
                document.querySelector("#chapter")?.remove();
                location.hash = "view=learn&chapter={number}";
            }}"""
            runs.append(run_probe(page, f"probe.until({begin}, '#chapter figure', 500)"))
        yield "Open the first chapter, with loading", runs[0][0]
        yield "Open another chapter", median(took for took, _ in runs[1:])
        yield "… longest freeze as figures start", max(freeze for _, freeze in runs)


def _practice(opened: Opener) -> Figures:
    with opened("view=practice") as page:
        run_probe(page, "probe.rest(300)")
        addresses = [
            f"view=practice&item=1&difficulty=hard&kinds={kind}&seed={SEED + n}"
            for kind in USUAL_KINDS
            for n in range(8)
        ]
        show = """(all) => probe.each(all.map((address) => () => {
            history.replaceState(null, "", "#" + address);
            dispatchEvent(new Event("hashchange"));
        }))"""
        times = page.evaluate(show, addresses)
        yield "A new hard exercise", median(times)
        yield f"… slowest of {len(times)}", max(times)
        items = [listed([{"kind": kind.name, "level": "hard"}]) for kind in network_kinds()]
        addresses = [
            encode(dict(each, view="practice", item="1", seed=str(SEED))) for each in items
        ]
        times = page.evaluate(show, addresses)
        yield "A new hard item on a network", median(times)
        yield f"… slowest of {len(times)}", max(times)


@cache
def hand_ins(address: str, count: int) -> list[Any]:
    texts = [handed_in(f"Student {n}", address, misses=[n % 10]) for n in range(count)]
    return [
        {"name": f"{n}.txt", "mimeType": "text/plain", "buffer": t.encode()}
        for n, t in enumerate(texts)
    ]


def _marking(opened: Opener, count: int = 120, kinds: int = 3) -> Figures:
    on_networks = encode(listed([{"kind": kind.name} for kind in network_kinds()[4:14]]))
    sets = (
        ("the usual", ""),
        ("the networks'", on_networks),
        ("the slowest", "difficulty=hard&kinds=trap"),
    )
    for name, address in sets[:kinds]:
        with opened("view=grades") as page:
            page.evaluate(HOLD_BACK_CHANGE)
            page.set_input_files("#open-file", hand_ins(address, count))
            begin = "() => document.querySelector('#open-file').dispatchEvent(new Event('change'))"
            took, freeze = run_probe(page, f"probe.until({begin}, 'tbody')")
            assert page.inner_text("#status").startswith(f"{count} students")
            yield f"Mark {count:,} hand-ins of 10 exercises, {name} kind", took
            yield "… longest freeze", freeze


def _teaching(opened: Opener) -> Figures:
    for items in (5, 50):
        with opened("view=teach", storage_of_assignment(items)) as page:
            page.click("[data-action=edit]")
            page.click("[name=say]")
            page.wait_for_timeout(3000)
            session = page.context.new_cdp_session(page)
            session.send("Performance.enable", {"timeDomain": "threadTicks"})
            before = processor_time(session)
            sentence = "Start from the first vertex"
            page.keyboard.type(sentence, delay=120)
            each_key = (processor_time(session) - before) / len(sentence)
            yield f"Processor time for a key in Teach, {items} items", each_key


def processor_time(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return float(next(1000 * each["value"] for each in metrics if each["name"] == "TaskDuration"))


def _coding(opened: Opener) -> Figures:
    def timed(button: str, shows: str) -> tuple[float, float]:
        took, freeze = run_probe(page, f"probe.until({pressing(button)}, '{shows}')")
        return took, freeze

    def write(task: str, source: str, board: str = "") -> None:
        page.evaluate("(address) => location.hash = address", f"view=code&task={task}&{board}")
        page.wait_for_selector("#mark:not([data-score])", state="attached")
        page.click(".cm-content")
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(source)

    with opened("") as page:
        write("bfs", programs.BFS)
        yield "Check a search, with loading Python", timed("#check-code", MARKED)[0]
    with opened("") as page:
        write("bfs", programs.BFS)
        page.wait_for_timeout(10_000)
        yield "The first Check, ten seconds after typing", timed("#check-code", MARKED)[0]
        checks = []
        runs = []
        hurried = []
        for task, source in [("astar", programs.ASTAR), ("bfs", programs.BFS)] * 3:
            write(task, source)
            page.wait_for_timeout(1500)  # The next interpreter starts while a student types.
            checks.append(timed("#check-code", MARKED))
            write("dfs", "pass")
            write(task, source)
            page.wait_for_timeout(1500)
            runs.append(timed("#run-code", HAS_RUN)[0])
            hurried.append(timed("#check-code", MARKED)[0])
        yield "Run a search", median(runs)
        yield "Check a search", median(took for took, _ in checks)
        yield "… longest freeze", max(freeze for _, freeze in checks)
        yield "Check a search straight after a Run", median(hurried)
        write("astar", programs.ASTAR, encode(Layout(maze(64, Generator(SEED)), 0, 4095).fields()))
        page.wait_for_timeout(1500)
        took, freeze = timed("#run-code", HAS_RUN)
        yield "Run a search on a 64×64 maze", took
        yield "… longest freeze", freeze
        for task, source in (("dijkstra", programs.DIJKSTRA), ("tour", BY_STATES)):
            write(task, source)
            page.wait_for_timeout(1500)
            yield f"Check {task}", timed("#check-code", MARKED)[0]
        write("bot", programs.BOT)
        yield "Check a bot", timed("#check-code", MARKED)[0]
        write("dfs", ENDLESS_BUT_FOR_THE_FIRST_BOARD)
        page.click("#check-code")
        page.wait_for_timeout(1000)
        page.click("#stop-code")
        yield "Run a search straight after Stop", timed("#run-code", HAS_RUN)[0]


FEATURES: list[Feature] = [
    _playing,
    _keeping,
    _hints,
    _reviewing,
    _puzzles,
    _lab,
    _networks,
    _learning,
    _practice,
    _teaching,
    _marking,
    _coding,
]
# Those that an earlier commit can be timed on too.
IN_EVERY_RELEASE: list[Feature] = [
    partial(_playing, games=1),
    _hints,
    _reviewing,
    partial(_keeping, results=5000),
    _coding,
]
# Those whose large inputs take too long to try in every setting.
TENFOLD: list[Feature] = [
    partial(_keeping, results=5000),
    partial(_reviewing, moves=2000),
    partial(_marking, count=1200, kinds=1),
]


def measure(on: Stage, features: list[Feature], runtime: str, slowdown: int) -> Figures:
    def opened(address: str, stored: dict[str, str] | None = None) -> AbstractContextManager[Page]:
        return on.cold(f"/{runtime}/index.html#{address}", slowdown, stored=stored)

    for feature in features:
        yield from feature(opened)


def table(features: list[Feature], settings: list[str]) -> Iterator[list[str]]:
    yield ["Milliseconds", *settings]
    with stage() as on:
        columns = [list(measure(on, features, *SETTINGS[name])) for name in settings]
    for figures in zip(*columns):
        yield [figures[0][0], *[f"{ms:,.{int(ms < 20)}f}" for _, ms in figures]]
