"""Every view and dialog passes axe-core, and fits the screens that it is designed for."""

import pytest
from playwright.sync_api import expect

from e2e.visitor import BOARD, PHONE
from tests.support import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => (await axe.run()).violations.map(
    (found) => `${found.id}: ${found.nodes.map((node) => node.html.slice(0, 90)).join(" ")}`)"""
OVERFLOW = """() => {
    const root = document.documentElement;
    const tight = [...document.querySelectorAll("button, nav, nav a, .talk, dialog .body")].filter(
        (e) => e.scrollWidth > e.clientWidth + 1
            || (e.matches(".talk") && e.scrollHeight > e.clientHeight + 1));
    const small = [...document.querySelectorAll("select, textarea, [type=number], [type=text]")];
    tight.push(...small.filter((e) => parseFloat(getComputedStyle(e).fontSize) < 16));
    const boards = [...document.querySelectorAll(
        ".table, #lab .first .diagram, #exercise:not(:has(.entries)) .diagram")];
    tight.push(...boards.filter((e) => e.checkVisibility() && e.clientWidth < 140));
    const tall = !!document.querySelector("#play") && root.scrollHeight > innerHeight;
    return [root.scrollWidth > innerWidth, tall, tight.map((e) => e.outerHTML.slice(0, 90))];
}"""
FITS = [False, False, []]


def action(name):
    return f':is(dialog[open], body:not(:has(dialog[open]))) [data-action="{name}"]:visible'


MORE = action("more")
# Each stop of the tour is an address, or a control to press, with what shows when it is done.
TOUR = [
    (f"board={BOARD}&seed=1", "#context"),
    ('[data-x="6"][data-y="2"]', "[aria-selected]"),
    ('[data-x="4"][data-y="0"]', "#board[aria-busy=false]"),
    ("#hint", "[data-goal]"),
    ("#new", "[name=width]"),
    (action("close"), "#board"),
    (MORE, ".menu-rows"),
    (action("help"), "dl"),
    (action("close"), "#board"),
    (MORE, ".menu-rows"),
    (action("end"), "#game-over"),
    (MORE, ".menu-rows"),
    (action("records"), ".games"),
    (action("replay"), "#replay input"),
    (action("share"), "#to-copy"),
    (action("close"), "#board"),
    (action("review"), "#accuracy"),
    ("puzzle=1&in=3", ".task h2"),
    ("daily=2026-01-01", "#context"),
    (action("calendar"), ".calendar"),
    (action("close"), "#board"),
    ("#hint", action("agree")),
    (action("agree"), "[data-goal]"),
    ("[data-goal]", "#board[aria-busy=false]"),
    (MORE, ".menu-rows"),
    (action("end"), ".week [data-medal]"),
    ("seed=x", "#notice"),
    (action("settings"), "dialog select"),
    ("view=lab&algorithm=astar&step=9", "#waiting li"),
    ("#edit", ".editing"),
    (action("board"), "#board-text"),
    ("view=lab&mode=graph&store=edges", ".lines b"),
    ("[data-value=source]", "#source li"),
    ("view=lab&example=inconsistent", "#verdict button"),
    ("[data-value=searches]", "#searches td"),
    ("[data-value=cost]", "#brush"),
    ("view=lab&example=weight", "#legend svg"),
    (action("share"), ".menu"),
    ("view=lab&example=reopening", "#step-table td"),
    (action("copy_table"), "#to-copy"),
    ("view=lab&example=roads&mode=graph&store=matrix", "#network button"),
    ("[data-value=contents]", "#listing td"),
    ("view=lab&example=negative", "#network [data-vertex]"),
    ("[data-vertex=B]", "#inspector li"),
    ("view=practice&topic=all", ".groups"),
    ("[data-action=topic][data-value=dijkstra]", "#level .levels"),
    ("view=practice&seed=2&kinds=graph", ".items"),
    (".onward [data-action=item]", "#number"),
    ("#show-me", "#go-on"),
    ("#go-on", ".answers"),
    ("view=practice&item=1&kinds=listed&i1=kind=degrees", "#show-me"),
    ("#show-me", "#check"),
    ("#check", "#go-on"),
    ("#go-on", ".answers table"),
    ("view=teach", ".ready"),
    ("[data-value='11']", "#preview [data-vertex]"),
    (action("hand_out"), "[name=variants]"),
    (action("package"), "dialog [name=title]"),
    ("view=practice&item=1&kinds=listed&i1=kind=bfs_table%26show=matrix", ".tapped-listing button"),
    ("[data-vertex=A]", ".tapped-listing .current"),
    ("view=practice&item=1&kinds=listed&i1=kind=strong", "[data-brush]"),
    ("view=practice&item=1&kinds=listed&i1=kind=astar_table", "[data-vertex]"),
    ("[data-vertex=A]", ".line input"),
    ("view=grades", ".drop"),
    ("view=code&task=astar&versus=dijkstra", ".cm-content"),
    ("#tasks summary", "#task-list button"),
    ("#task-list [data-value=tour]", "#statement summary"),
    (action("file"), ".menu"),
    ("view=practice&seed=1&tasks=bfs,bot&count=0", ".items"),
    ("view=learn", ".chapters"),
    ("view=learn&chapter=2&section=figure-slots", "[data-place=figure-slots] [role=grid]"),
    ("[data-place=figure-slots] [data-action=show_figure]", ".store .lines b:visible"),
    ("view=learn&chapter=2&section=exercise-1", ".entries"),
    ("view=learn&chapter=7&section=figure-astar", '[data-mode="compare"] .legend svg'),
    ("[data-place=figure-astar] [data-action=show_figure]", "figure:not([data-waits]) .second svg"),
    ("view=learn&chapter=11&section=figure-rounds", ".live .step-table td"),
    ("view=learn&chapter=9&section=figure-matrix", ".live .listing td"),
    ("view=learn&chapter=10&section=exercise-1", ".exercise.on-network"),
    ("view=practice&item=1&seed=1&kinds=matrix&difficulty=hard", ".entries"),
    ("view=practice&item=1&seed=1&kinds=trap", "#rules"),
    ("#up", ".items"),
    (action("hand_in"), "[name=name]"),
    ("view=practice&item=1&seed=1&kinds=path", "#no-path"),
    ("#no-path", ".wrong"),
]


def tour(visitor, options):
    for stop, shows in TOUR:
        if "=" in stop and "[" not in stop:
            visitor.follow(f"{stop}&{options}")
        else:
            visitor[stop].first.click()
        visitor[shows].first.wait_for()
        yield stop


@pytest.mark.long
@pytest.mark.parametrize(("scheme", "options"), [("light", "lang=en"), ("dark", "lang=vi")])
def test_on_a_laptop_axe_finds_nothing_and_nothing_overflows(visit, scheme, options):
    visitor = visit(options, loads_ahead=True, color_scheme=scheme, reduced_motion="reduce")
    run = visitor.page.evaluate
    run(AXE)
    found = {stop: [run(VIOLATIONS), run(OVERFLOW)] for stop in tour(visitor, options)}
    assert {stop: how for stop, how in found.items() if how != [[], FITS]} == {}


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize(
    ("width", "height"), [(320, 568), (360, 640), (568, 320), (844, 390), (1280, 720), (640, 480)]
)
def test_nothing_overflows_and_play_never_scrolls(visit, width, height, language):
    visitor = visit(viewport={"width": width, "height": height}, reduced_motion="reduce")
    found = {stop: visitor.page.evaluate(OVERFLOW) for stop in tour(visitor, "lang=" + language)}
    assert {stop: how for stop, how in found.items() if how != FITS} == {}


@pytest.mark.long
@pytest.mark.parametrize("width", [320, 560, 700, 850, 1100])
def test_an_embed_fits_the_height_of_its_snippet(visit, width):
    embeds = {
        "view=lab&example=cup": "#legend svg",
        "view=lab&example=falling": "[data-vertex]",
        "view=lab&example=obstacle": "#board [data-wall]",
        "view=lab&mode=graph": "#lab[data-mode=graph]",
        "view=practice&item=1&kinds=listed&i1=kind=astar_table": "#show-me",
    }
    if width >= 640:
        embeds["view=code&task=bfs"] = ".cm-content"
    visitor = visit("embed=1", viewport={"width": width, "height": 720})
    for address, shows in embeds.items():
        visitor.follow(address + "&embed=1")
        visitor[shows].first.wait_for(state="attached")
        assert visitor.page.evaluate("document.documentElement.scrollHeight") == 720, address


@pytest.mark.parametrize("kind", ["matrix", "wave", "path", "relax", "trap", "astar"])
def test_an_exercise_on_a_phone_has_a_key_and_targets_of_32_pixels(visit, kind):
    student = visit("view=practice", **PHONE)
    for seed in range(4):
        student.follow(f"view=practice&item=1&kinds={kind}&difficulty=hard&seed={seed}")
        student.board()
        target = student[".entries button" if kind == "matrix" else "#board [role=gridcell]"]
        assert target.first.bounding_box()["width"] >= 31.9
        expect(student["#key svg"].first).to_be_visible()


@pytest.mark.parametrize(
    ("address", "tap", "marked", "plain"),
    [
        ("view=lab", None, "nav a[aria-current=page]", "nav a[aria-current=false]"),
        ("view=lab", None, ".captions [aria-pressed=true]", ".captions [aria-pressed=false]"),
        (f"board={BOARD}", (1, 6), "[data-out-of-reach]", "[data-ball]:not([aria-selected])"),
    ],
)
def test_forced_colours_keep_what_is_marked(visit, address, tap, marked, plain):
    visitor = visit(address, forced_colors="active")
    if tap:
        visitor.tap(tap)
    look = """(e) => [getComputedStyle(e).backgroundImage,
        getComputedStyle(e).backgroundColor.match(/\\d+/g).slice(0, 3)]"""
    assert visitor[marked].first.evaluate(look) != visitor[plain].first.evaluate(look)
