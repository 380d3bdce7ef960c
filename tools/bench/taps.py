"""Real taps and keys on a phone whose processor is slowed four times, up to the painted result."""

from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Page

from line.game.generator import Generator
from line.links.address import encode
from line.links.layout import Layout
from tools.bench.boards import SEED, scattered
from tools.bench.interaction import hand_ins, run_probe
from tools.bench.networks import roads
from tools.bench.stage import Stage, stage
from tools.long_game import crowded_storage, long_game, storage_for, storage_of_assignment

SLOWDOWN = 4
ROUNDS = 3
KEY = "key "
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Only a wider screen has every tab in its bar.
TABLET = PHONE | {"viewport": {"width": 1280, "height": 720}}


class Tap(NamedTuple):
    """`on` is a selector, or a key after `KEY`. `shows` matches once the work is done.

    One with no title only leads to the next.
    """

    title: str
    on: str
    shows: str = ""


class Visit(NamedTuple):
    address: str
    taps: list[Tap]
    stored: dict[str, str] | None = None
    hand_ins: int = 0
    screen: dict[str, Any] = PHONE
    pause: int = 3000


def action(name: str, value: str = "") -> str:
    with_value = f"[data-value='{value}']" if value else ""
    return f":is(dialog[open], body:not(:has(dialog[open]))) [data-action={name}]{with_value}"


def cell(place: tuple[int, int]) -> str:
    return f"#board [data-x='{place[0]}'][data-y='{place[1]}']"


def openings() -> Iterator[Visit]:
    for tab, shows in (
        ("learn", ".chapters"),
        ("lab", "#result[data-steps]"),
        ("practice", "#practice :is(.groups, [role=grid])"),
        ("teach", ".ready"),
        ("code", ".cm-content"),
    ):
        yield Visit(
            "", [Tap(f"Open {tab.title()}", f"nav [data-value={tab}]", shows)], screen=TABLET
        )
    yield Visit(f"seed={SEED}", [Tap("The first hint", "#hint", "[data-goal]")])


def _playing() -> Iterator[Visit]:
    for turns, results in ((100, 50), (1000, 500)):
        game = long_game(turns + 1, SEED)
        ball, goal = game.move_at(turns)
        game.go_to(turns)
        game.moves = game.moves[: 2 * turns]
        size = f", after {turns:,} moves and {results} games"
        taps = [
            Tap("Pick a ball" + size, cell(ball)),
            Tap("… move it", cell(goal)),
            Tap("… undo", "#undo"),
            Tap("… More", "#more", ".menu-rows"),
            Tap("… Records", action("records"), ".games"),
            Tap("… replay one", action("replay"), "#replay input"),
            Tap("… step", "#replay [data-value=forward]"),
            Tap("… review it", action("review"), "#route .played"),
        ]
        yield Visit("", taps, storage_for(game) | crowded_storage(results, results // 10, SEED))
    yield Visit(
        "",
        [
            Tap("Settings", action("settings"), "dialog select"),
            Tap("", action("close")),
            Tap("New game", "#new", "[name=width]"),
            Tap("", action("close")),
            Tap("Change the language", "#language", "html[lang=vi]"),
        ],
    )
    yield Visit("", [Tap("Open the daily", action("view", "daily"), "[data-action=calendar]")])
    yield Visit("", [Tap("Open Puzzles", action("view", "puzzles"), ".task h2")])


def _learning() -> Iterator[Visit]:
    for chapter in (1, 7, 10):
        link = f".chapters a[href$='chapter={chapter}']"
        yield Visit("view=learn", [Tap(f"Open chapter {chapter}", link, "#chapter figure")])


def _in_the_lab() -> Iterator[Visit]:
    for side in (10, 32):
        layout = Layout(scattered(side, 15, Generator(SEED)), 0, side * side - 1)
        taps = [
            Tap(f"Step A*, {side}×{side}", "#forward-step"),
            Tap("… to the end", "#last-step"),
            Tap("… Edit", "#edit"),
            Tap("… add a wall", cell((3, 2))),
            Tap("… Graph", action("mode", "graph"), ".lines b"),
            Tap("… add a wall there", cell((2, 3))),
            Tap("… Compare", action("mode", "compare"), "#result[data-steps]"),
            Tap("… Share", action("share"), ".menu"),
        ]
        yield Visit(encode(layout.fields() | {"view": "lab", "algorithm": "astar"}), taps)
    for count in (6, 60):
        text = "\n".join(f"{a} {b} {weight:.0f}" for a, b, weight in roads(count, 0)[0])
        taps = [
            Tap(f"Step Dijkstra, {count} vertices", "#forward-step"),
            Tap("… to the end", "#last-step"),
            Tap("… Edit", "#edit"),
            Tap("", "#done-editing"),
            Tap("… Graph", action("mode", "graph"), "#listing td"),
        ]
        yield Visit(encode({"view": "lab", "network": text, "algorithm": "dijkstra"}), taps)


def _practising() -> Iterator[Visit]:
    for topic in ("wave", "dijkstra"):
        yield Visit(
            "view=practice&topic=all",
            [
                Tap(f"Practise {topic}", action("topic", topic), "#show-me"),
                Tap("… Show me", "#show-me"),
            ],
        )
    for count in (5, 50):
        items = {f"i{n}": "kind=dijkstra_table" for n in range(1, count + 1)}
        taps = [
            Tap(f"Open an item of {count}", ".onward [data-action=item]", "[data-vertex]"),
            Tap("… tap a vertex", "[data-vertex=A]"),
            Tap("… Check", "#check"),
            Tap("… back to the list", "#up", ".items"),
            Tap("… Hand in", action("hand_in"), "[name=name]"),
        ]
        yield Visit(encode({"view": "practice", "kinds": "listed", "seed": "1"} | items), taps)


def _teaching() -> Iterator[Visit]:
    for count in (5, 50):
        taps = [
            Tap(f"Edit an assignment of {count}", action("edit"), "#preview [data-vertex]"),
            Tap("… choose an item", action("choose", "2")),
            Tap("", "[name=say]"),
            Tap("… type", KEY + "x"),
            Tap("… move it", action("move", "1")),
            Tap("… Hand out", action("hand_out"), "dialog[open]"),
        ]
        yield Visit("view=teach", taps, storage_of_assignment(count))
    for count in (30, 300):
        taps = [
            Tap(f"Open a mark among {count} students", action("work"), ".answers"),
            Tap("… close it", action("close_work")),
        ]
        yield Visit("view=grades", taps, hand_ins=count)


def _coding() -> Iterator[Visit]:
    yield Visit(
        "view=code",
        [
            Tap("", "#tasks summary"),
            Tap("Choose a task in Code", action("task", "bfs")),
            Tap("", ".cm-content"),
            Tap("… type", KEY + "Space"),
            Tap("", "#run-code", "#watch[data-has-run]"),
            Tap("… step", "#back-step"),
            Tap("… Check", "#check-code", "#mark[data-score]"),
        ],
    )


def every_visit() -> list[Visit]:
    groups = (openings, _playing, _learning, _in_the_lab, _practising, _teaching, _coding)
    return [visit for group in groups for visit in group()]


def _times(page: Page, tap: Tap) -> list[float]:
    target = None if tap.on.startswith(KEY) else page.locator(tap.on + " >> visible=true").first
    if target:
        target.scroll_into_view_if_needed()
    page.wait_for_timeout(300)
    run_probe(page, "(shows) => void (window.answer = probe.answer(shows))", tap.shows)
    if target:
        target.tap()
    else:
        page.keyboard.press(tap.on.removeprefix(KEY))
    return list(page.evaluate("answer"))


def measure(on: Stage, visit: Visit, folder: str = "micropython") -> list[list[float]]:
    """For each tap: the time to the next frame, the time to its result, and the longest freeze."""
    url = f"/{folder}/index.html#{visit.address}"
    with on.cold(url, SLOWDOWN, stored=visit.stored, screen=visit.screen) as page:
        if visit.hand_ins:
            page.set_input_files("#open-file", hand_ins("", visit.hand_ins))
            page.wait_for_selector("html:not([data-busy]) tbody", timeout=300_000)
        page.wait_for_timeout(visit.pause)  # A visitor first looks at the page.
        return [_times(page, tap) for tap in visit.taps]


def table() -> Iterator[list[str]]:
    yield ["Milliseconds", "Next frame", "Result", "Longest freeze"]
    with stage() as on:
        for visit in every_visit():
            rounds = [measure(on, visit) for _ in range(ROUNDS)]
            for tap, times in zip(visit.taps, zip(*rounds)):
                if tap.title:
                    yield [tap.title, *[f"{median(each):,.0f}" for each in zip(*times)]]
