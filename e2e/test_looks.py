"""Every view and dialog passes axe-core, and fits the screens that it is designed for."""

import pytest

from e2e.visitor import BOARD
from tests.support import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => (await axe.run()).violations.map(
    (found) => `${found.id}: ${found.nodes.map((node) => node.html.slice(0, 90)).join(" ")}`)"""
OVERFLOW = """() => {
    const root = document.documentElement;
    const tight = [...document.querySelectorAll("button, .talk, dialog .body")].filter(
        (e) => e.scrollWidth > e.clientWidth + 1
            || (e.matches(".talk") && e.scrollHeight > e.clientHeight + 1));
    const tall = !!document.querySelector("#play") && root.scrollHeight > innerHeight;
    return [root.scrollWidth > innerWidth, tall, tight.map((e) => e.outerHTML.slice(0, 90))];
}"""


def action(name):
    return f'[data-action="{name}"]'


MORE = action("menu.show")
# Each stop of the tour is an address, or a control to press, with what shows when it is done.
TOUR = [
    (f"board={BOARD}&seed=1", "#context"),
    ('[data-x="6"][data-y="2"]', "[aria-selected]"),
    ('[data-x="4"][data-y="0"]', "#board[aria-busy=false]"),
    ("#hint", "[data-goal]"),
    ("#new", "[name=width]"),
    (action("dialog.close"), "#board"),
    (MORE, ".menu"),
    (action("menu.help"), "dl"),
    (action("dialog.close"), "#board"),
    (MORE, ".menu"),
    (action("menu.end"), "#game-over"),
    (MORE, ".menu"),
    (action("records.show"), ".chart"),
    (action("records.replay"), "#replay input"),
    (action("replay.share"), "#to-copy"),
    ("seed=x", "#notice"),
    (action("settings.show"), "dialog select"),
    ("view=lab&algorithm=astar&step=9", "#waiting li"),
    (action("lab_dialogs.board"), "#board-text"),
    ("view=lab&mode=graph&store=edges", "#costs td"),
    (action("lab_dialogs.source"), "pre"),
    ("view=lab&example=weight", ".result.second"),
    (action("lab_dialogs.share"), ".menu"),
    ("view=practice&seed=2&kinds=graph", "#number"),
    (action("homework.show"), "[name=count]"),
    ("view=practice&seed=1&kinds=path", "#no-path"),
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


@pytest.mark.parametrize(("scheme", "options"), [("light", "lang=en"), ("dark", "lang=vi")])
def test_axe_finds_nothing(visit, scheme, options):
    visitor = visit(color_scheme=scheme, reduced_motion="reduce")
    visitor.page.evaluate(AXE)
    found = {stop: visitor.page.evaluate(VIOLATIONS) for stop in tour(visitor, options)}
    assert {stop: rules for stop, rules in found.items() if rules} == {}


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1280, 720), (640, 480)])
def test_nothing_overflows_and_play_never_scrolls(visit, size, language):
    visitor = visit(viewport=dict(zip(("width", "height"), size)), reduced_motion="reduce")
    found = {stop: visitor.page.evaluate(OVERFLOW) for stop in tour(visitor, "lang=" + language)}
    assert {stop: how for stop, how in found.items() if how != [False, False, []]} == {}
