"""The panels beside the figure. Only the one on show is imported and worked out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.lab.setup import Setup
from line.lab.story import Frame, Story
from line.links.address import Fields
from line.links.topics import lesson_on
from line.web.components.stage import Aside
from line.web.page import Page
from line.web.platform.dom import Js, Output, find, find_all, flag, show_pressed
from line.web.platform.timing import Job
from line.web.words import html

if TYPE_CHECKING:
    from line.lab.source import Listing

NAMES = ("contents", "code", "source", "searches", "costs", "listing")


class Panels(Aside):
    _setup: Setup

    def __init__(self, element: Js, highlight: Callable[[list[int]], None], page: Page) -> None:
        self._use = page.use
        self.store: Aside = Aside()
        self._sheets: dict[bool, Aside] = {}
        self._highlight = highlight
        self._element = element
        self._sections = {name: Output(find("#" + name, element)) for name in NAMES}
        self._code = Output(find("#code ol", element))
        # Graph mode has a choice of its own.
        self._chosen = {True: "contents", False: "code"}
        self._shown = ""
        self._latest: tuple[Story, Frame] | None = None
        self._listed: tuple[str, Listing, list[str]] | None = None
        self._measuring = Job()

    def choose(self, name: str) -> None:
        self._chosen[self._setup.mode == "graph"] = name
        self._reveal()
        if self._latest:
            self.show_frame(*self._latest)

    def expect_edit(self, is_new_stroke: bool) -> None:
        self.store.expect_edit(is_new_stroke)

    def follow(self, setup: Setup) -> None:
        self._setup = setup
        self._latest = None
        self._reveal()
        is_board = not setup.network
        if setup.mode == "graph" and is_board not in self._sheets:
            self._sheets[is_board] = self._new_sheet(is_board)
        self.store = self._sheets.get(is_board) or Aside()
        self.store.follow(setup)

    def point_at_cell(self, vertex: int | None) -> None:
        self.store.point_at_cell(vertex)

    def lesson(self) -> Fields:
        """Where the lessons explain the panel on show."""
        setup = self._setup
        topics = {"contents": setup.store, "costs": "stores", "searches": "searches"}
        about_graph = "degrees" if setup.network else "graph"
        usual = about_graph if setup.mode == "graph" else setup.methods[0].algorithm
        return lesson_on("admissible" if setup.overlay else topics.get(self._shown, usual))

    def stop(self) -> None:
        self._measuring.cancel()

    def show_frame(self, story: Story, frame: Frame) -> None:
        self._latest = story, frame
        self.store.show_frame(story, frame)
        if self._shown == "code":
            lines = [line.partition(":") for line in html(story.pseudocode).split("\n")]
            self._code.show("".join([_line(text, name in frame.lines) for name, _, text in lines]))
        elif self._shown == "source":
            self._use("source", self._show_source, True)

    def _new_sheet(self, is_board: bool) -> Aside:
        if is_board:
            from line.web.components.store_panel import StorePanel

            return StorePanel(self._sections["contents"].element, self._highlight)
        from line.web.components.network_sheet import NetworkSheet

        return NetworkSheet(self._sections["listing"].element, self._highlight)

    def _reveal(self) -> None:
        setup = self._setup
        name = "" if setup.mode == "compare" else self._chosen[setup.mode == "graph"]
        if name != self._shown:
            self._shown = name
            show_pressed(self._element, "panel", name)
        for each, section in self._sections.items():
            section.reveal(each == ("listing" if setup.network and name == "contents" else name))
        self.stop()
        if name in ("searches", "costs"):
            from line.web.views.lab.comparison_panel import of_searches, of_stores

            section = self._sections[name]
            measure = of_stores if name == "costs" else of_searches
            section.show(html("lab.working"))
            self._measuring.run(measure(setup), section.show, delay=50)

    def _show_source(self) -> None:
        from line.lab import source

        if not self._latest:
            return
        story, frame = self._latest
        if not self._listed or self._listed[0] != story.pseudocode:
            listing = source.Listing(story.source())
            self._listed = story.pseudocode, listing, list(map(source.coloured, listing.lines))
        _, listing, lines = self._listed
        lit = listing.lit_by(frame.lines)
        section = self._sections["source"]
        items = "".join([_line(line, number in lit) for number, line in enumerate(lines)])
        section.show(
            f'<ol translate="no">{items}</ol><p><code translate="no">line/{listing.file}</code></p>'
        )
        current = find_all("[aria-current]", section.element)
        box = section.element
        if current:
            window_top = box.getBoundingClientRect().top
            top = current[0].getBoundingClientRect().top - window_top
            bottom = current[-1].getBoundingClientRect().bottom - window_top
            if top < 0 or bottom > box.clientHeight:
                box.scrollBy(0, min(top, (top + bottom - box.clientHeight) / 2))


def _line(text: str, is_lit: bool) -> str:
    words = text.lstrip(" ")
    indent = len(text) - len(words)
    current = flag("aria-current=step", is_lit)
    return f'<li style="--indent:{indent}"{current}>{words}</li>'
