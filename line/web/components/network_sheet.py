"""A network as its matrix, its edge list or its adjacency list holds it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.figure.listings import LISTINGS
from line.graph.network_stores import NETWORK_STORES
from line.support.markup import escape
from line.web import words
from line.web.components.form import options
from line.web.components.stage import Aside
from line.web.platform.dom import Js, Output, attribute, find, find_all, listen
from line.web.words import html, text

if TYPE_CHECKING:
    from line.graph.network import Network
    from line.lab.setup import Setup
    from line.lab.story import Frame, Story


class NetworkSheet(Aside):
    def __init__(self, element: Js, highlight: Callable[[list[int]], None]) -> None:
        element.innerHTML = (
            '<select data-change="store" data-label="lab.store"></select>'
            + '<div class="network-sheet" tabindex="0" role="group" data-label="lab.store"></div>'
            + "<p></p>"
        )
        words.fill(element)
        self._choice, self._sheet, self._note = [
            Output(find(part, element)) for part in ("select", "div", "p")
        ]
        self._highlight = highlight
        listen(self._sheet.element, "pointerover", self._pointed)
        listen(self._sheet.element, "pointerleave", lambda _: highlight([]))

    def follow(self, setup: Setup) -> None:
        if setup.network and setup.mode == "graph":
            stores = [(name, text("lab." + name)) for name in NETWORK_STORES]
            self._choice.show_menu(options(stores, ""), setup.store)
            self._sheet.mark("data-store", setup.store)
            self._sheet.show(_table(setup.network, setup.store))
            self._note.show(html("network.about_" + setup.store))

    def show_frame(self, story: Story, frame: Frame) -> None:
        for row in find_all("[aria-current]", self._sheet.element):
            row.removeAttribute("aria-current")
        for vertex in frame.scene.current:
            for row in find_all(f'[data-about~="{vertex}"]', self._sheet.element):
                row.setAttribute("aria-current", "true")

    def _pointed(self, event: Js) -> None:
        cell = event.target.closest("tbody :is(td, th)")
        vertices = (
            [int(v) for v in attribute(cell.parentElement, "data-about").split()] if cell else []
        )
        if cell and cell.cellIndex and attribute(self._sheet.element, "data-store") == "matrix":
            vertices.append(cell.cellIndex - 1)
        self._highlight(vertices)


def _table(network: Network, store: str) -> str:
    """A store's listing as an HTML table. Each row's `data-about` has its vertices."""
    headings, *rows = LISTINGS[store](network, words.language)
    parts = ["<table><thead><tr>"] + [f'<th scope="col">{escape(each)}</th>' for each in headings]
    parts.append("</tr></thead><tbody>")
    for cells in rows:
        about = [str(network.vertex(name)) for name in cells[: 2 if store == "edges" else 1]]
        parts.append(f'<tr data-about="{" ".join(about)}"><th scope="row">{escape(cells[0])}</th>')
        parts += ["<td>" + escape(cell) for cell in cells[1:]]
    return "".join(parts) + "</tbody></table>"
