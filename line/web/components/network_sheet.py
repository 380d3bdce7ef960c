"""A network as its matrix, its edge list or its adjacency list holds it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.graph.network_stores import NETWORK_STORES, NetworkMatrix
from line.support.decimals import number_text
from line.support.markup import escape
from line.web import words
from line.web.components.form import options
from line.web.components.network_words import edge_told
from line.web.components.stage import Aside
from line.web.platform.dom import Js, Output, attribute, find, find_all, listen
from line.web.words import html, text

if TYPE_CHECKING:
    from line.graph.network import Network
    from line.lab.setup import Setup
    from line.lab.story import Frame, Story

    # The headings, and then each row with the vertices that it is about.
    Sheet = tuple[list[str], list[tuple[list[int], list[str]]]]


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

    def follow(self, setup: Setup, edited: int | None) -> None:
        if setup.network and setup.mode == "graph":
            stores = [(name, text("lab." + name)) for name in NETWORK_STORES]
            self._choice.show(options(stores, ""))
            self._choice.element.value = setup.store
            self._sheet.mark("data-store", setup.store)
            self._sheet.show(_table(_SHEETS[setup.store](setup.network)))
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


def _matrix(network: Network) -> Sheet:
    """With no weights, an entry counts the edges."""

    def entry(weights: tuple[float, ...]) -> str:
        if not network.has_weights:
            return str(len(weights))
        return "; ".join([number_text(network.amount(w), words.language) for w in weights]) or "·"

    rows = zip(network.vertices(), network.names, NetworkMatrix(network).rows)
    headings = [text("network.vertex")] + network.names
    return headings, [([vertex], [name] + list(map(entry, row))) for vertex, name, row in rows]


def _edge_list(network: Network) -> Sheet:
    ends = ("lab.from", "lab.to") if network.directed else ("network.vertex", "network.vertex")
    columns = 3 if network.has_weights else 2
    rows = [
        ([network.vertex(a), network.vertex(b)], [a, b, number_text(w, words.language)][:columns])
        for a, b, w in network.edges
    ]
    return list(map(text, ends + ("network.weight",)))[:columns], rows


def _lists(network: Network) -> Sheet:
    rows = []
    for vertex, name in enumerate(network.names):
        edges = ", ".join([edge_told(network, edge) for edge in network.edges_out(vertex)])
        rows.append(([vertex], [name, edges or "–", str(network.degree(vertex))]))
    return [text("network.vertex"), text("network.neighbours"), text("network.degree_title")], rows


_SHEETS = {"matrix": _matrix, "edges": _edge_list, "lists": _lists}


def _table(sheet: Sheet) -> str:
    parts = ["<table><thead><tr>"] + [f'<th scope="col">{escape(each)}</th>' for each in sheet[0]]
    parts.append("</tr></thead><tbody>")
    for vertices, cells in sheet[1]:
        parts.append(f'<tr data-about="{" ".join(map(str, vertices))}">')
        parts.append(f'<th scope="row">{escape(cells[0])}</th>')
        parts += ["<td>" + escape(cell) for cell in cells[1:]]
    return "".join(parts) + "</tbody></table>"
