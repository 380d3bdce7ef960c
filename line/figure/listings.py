"""A network as a table, headings first: an adjacency matrix, an edge list or adjacency lists."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, TypeAlias

from line.figure.scene import Scene
from line.graph.network_stores import NetworkMatrix
from line.support.decimals import number_text
from line.support.messages import translate

if TYPE_CHECKING:
    from line.graph.network import Network

TextTable: TypeAlias = "list[list[str]]"


class ListingScene(Scene):
    """A scene on a network that is shown as its "matrix" or its "lists", as `form` says."""

    is_a_picture = False
    drawn: Network

    def __init__(self, network: Network, form: str = "lists") -> None:
        super().__init__(network)
        self.form = form


def matrix(network: Network, language: str) -> TextTable:
    """The weight matrix. If the network has no weights, each entry counts the edges."""

    def entry(weights: tuple[float, ...]) -> str:
        if not network.has_weights:
            return str(len(weights))
        return "; ".join([number_text(network.amount(w), language) for w in weights]) or "·"

    rows = zip(network.names, NetworkMatrix(network).rows)
    headings = _titles(language, "network.vertex") + network.names
    return [headings] + [[name] + list(map(entry, row)) for name, row in rows]


def edge_list(network: Network, language: str) -> TextTable:
    ends = ("network.from", "network.to") if network.directed else ("network.vertex",) * 2
    rows = [_titles(language, *ends) + _titles(language, "network.weight")]
    rows += [[start, end, number_text(weight, language)] for start, end, weight in network.edges]
    return rows if network.has_weights else [row[:2] for row in rows]


def lists(network: Network, language: str) -> TextTable:
    rows = [_titles(language, "network.vertex", "network.neighbours")]
    for vertex, name in enumerate(network.names):
        edges = [edge_text(network, edge, language) for edge in network.edges_out(vertex)]
        rows.append([name, ", ".join(edges) or "–"])
    return rows


def edge_text(network: Network, edge: tuple[int, float], language: str) -> str:
    """An entry of an adjacency list: the neighbour's name, with any weight, as in "B (4)"."""
    weight = number_text(network.amount(edge[1]), language)
    return network.name(edge[0]) + (f" ({weight})" if network.has_weights else "")


def _titles(language: str, *keys: str) -> list[str]:
    return [translate(language, key, {}) for key in keys]


LISTINGS: dict[str, Callable[[Network, str], TextTable]] = {
    "matrix": matrix,
    "edges": edge_list,
    "lists": lists,
}
