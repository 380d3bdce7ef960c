"""A network's matrix or lists, on which a question is answered as it is on a drawing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.figure.listings import edge_text, matrix
from line.support.markup import escape
from line.web import words
from line.web.components.last_drawn import LastDrawn
from line.web.components.network_words import vertex_in_words
from line.web.platform.dom import Js, Output, attribute, find_all, listen
from line.web.words import html

if TYPE_CHECKING:
    from line.figure.listings import ListingScene
    from line.graph.graph import Edge
    from line.graph.network import Network

_LONGEST_LEVEL_NAME = 3  # Longer names stand upright over their columns.


class TappedListing:
    """A tap on a heading gives `tap` its vertex, and one on an entry gives `tap_entry` its ends."""

    def __init__(
        self, element: Js, tap: Callable[[int], object], tap_entry: Callable[[int, int], object]
    ) -> None:
        self._table = Output(element)
        self._tap = tap
        self._tap_entry = tap_entry
        self._drawn = LastDrawn()
        self._vertices: list[Output] = []
        self._numbers: list[Output] = []
        self._entries: list[tuple[Edge, Output]] = []
        listen(element, "click", self._clicked)

    def draw(self, scene: ListingScene) -> None:
        """The buttons last as long as the graph, so that a redraw cannot take a quick tap away."""
        network = scene.drawn
        if self._drawn.differs_from(network, scene.form, words.language):
            self._make(network, scene.form)
        for vertex, button in enumerate(self._vertices):
            button.mark("class", _looks_of(scene, vertex))
            button.mark("aria-label", vertex_in_words(network, scene, vertex))
            self._numbers[vertex].show(_numbers(scene, vertex))
        marks = _edge_marks(scene)
        for edge, button in self._entries:
            button.mark("class", marks.get(edge))

    def clear(self) -> None:
        self._drawn.forget()
        self._table.show("")

    def _make(self, network: Network, form: str) -> None:
        element = self._table.element
        self._table.show("")
        self._table.show(_table_html(network, form))
        self._vertices = list(map(Output, find_all("[data-vertex]", element)))
        self._numbers = list(map(Output, find_all(".numbers", element)))
        self._entries = []
        for button in find_all("td button", element):
            start, end = map(int, attribute(button, "data-value").split())
            self._entries.append(((start, end), Output(button)))

    def _clicked(self, event: Js) -> None:
        button = event.target.closest("button")
        numbers = list(map(int, attribute(button, "data-value").split())) if button else []
        if len(numbers) == 1:
            self._tap(numbers[0])
        elif numbers:
            self._tap_entry(numbers[0], numbers[1])


def _table_html(network: Network, form: str) -> str:
    title = html("sheet.the_" + form)
    if form == "matrix":
        head = "".join([_column(vertex, name) for vertex, name in enumerate(network.names)])
        texts = matrix(network, words.language)[1:]
        entries = [_matrix_row(network, vertex, texts[vertex][1:]) for vertex in network.vertices()]
    else:
        head = f'<th scope="col">{html("network.neighbours")}</th>'
        entries = [_list_row(network, vertex) for vertex in network.vertices()]
    rows = [f'<tr><td class="corner">{head}']
    for vertex, name in enumerate(map(escape, network.names)):
        button = f'<button data-vertex="{name}" data-value="{vertex}">{name}</button>'
        heading = f'<div>{button}<span class="numbers"></span></div>'
        rows.append(f'<tr><th scope="row">{heading}</th>{entries[vertex]}')
    form += " upright" if max(map(len, network.names)) > _LONGEST_LEVEL_NAME else ""
    return f'<table class="{form}" aria-label="{title}">{"".join(rows)}</table>'


def _column(vertex: int, name: str) -> str:
    button = f'<button tabindex="-1" data-value="{vertex}">{escape(name)}</button>'
    return f'<th scope="col">{button}</th>'


def _matrix_row(network: Network, vertex: int, texts: list[str]) -> str:
    others = [other for other, _ in network.edges_out(vertex)]
    cells = [
        _entry(vertex, other, text) if other in others else escape(text)
        for other, text in enumerate(texts)
    ]
    return "<td>" + "<td>".join(cells)


def _list_row(network: Network, vertex: int) -> str:
    entries = [
        _entry(vertex, edge[0], edge_text(network, edge, words.language))
        for edge in network.edges_out(vertex)
    ]
    return "<td>" + ("".join(entries) or "–")


def _entry(start: int, end: int, text: str) -> str:
    """An entry is no stop for the keyboard, which chooses an edge by its two ends."""
    return f'<button tabindex="-1" data-value="{start} {end}">{escape(text)}</button>'


def _looks_of(scene: ListingScene, vertex: int) -> str:
    looks = (
        ("filled", any(vertex in vertices for vertices in scene.fills.values())),
        ("waiting", vertex in scene.ringed),
        ("current", vertex in scene.current),
        ("marked", vertex in scene.marked),
    )
    return " ".join([look for look, has_it in looks if has_it])


def _numbers(scene: ListingScene, vertex: int) -> str:
    label, note = [words.with_decimal_mark(n.get(vertex, "")) for n in (scene.labels, scene.notes)]
    return f"<b>{label}</b> {note}"


def _edge_marks(scene: ListingScene) -> dict[Edge, str]:
    """The kind of mark on each edge that has one. An undirected edge has two entries."""
    marked = [(parent, v, "tree") for v, parent in scene.parents.items() if parent is not None]
    marked += scene.edge_kinds
    route = list(zip(scene.path, scene.path[1:]))
    marked += [(start, end, "fresh") for start, end in scene.added_edges + route]
    marks = {(start, end): kind for start, end, kind in marked}
    if not scene.drawn.directed:
        marks.update({(end, start): kind for start, end, kind in marked})
    return marks
