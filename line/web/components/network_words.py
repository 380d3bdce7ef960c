"""A vertex of a network in words, for a screen reader."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.listings import edge_text
from line.web import words
from line.web.words import text

if TYPE_CHECKING:
    from line.figure.scene import Scene
    from line.graph.network import Network

_MOST_NEIGHBOURS = 12


def vertex_in_words(network: Network, scene: Scene, vertex: int) -> str:
    """A vertex's name, what the scene marks on it, and where its edges lead."""
    parent = scene.parents.get(vertex)
    numbers = [each[vertex] for each in (scene.labels, scene.notes) if vertex in each]
    marks = (
        ("figure.start", vertex == scene.start),
        ("figure.goal", vertex == scene.goal),
        ("figure.label", numbers),
        ("figure.on_path", vertex in scene.path),
        ("figure.current", vertex in scene.current),
        ("key.ring", vertex in scene.ringed),
    )
    label = words.with_decimal_mark(" ".join(numbers))
    said = [network.name(vertex)] + [text(key, label=label) for key, holds in marks if holds]
    if parent is not None:
        said.append(text("network.parent", name=network.name(parent)))
    edges = network.edges_out(vertex)
    names = ", ".join(
        [edge_text(network, edge, words.language) for edge in edges[:_MOST_NEIGHBOURS]]
    )
    if len(edges) > _MOST_NEIGHBOURS:
        names = text("search.and_more", names=names, n=len(edges) - _MOST_NEIGHBOURS)
    key = "network.leads_to" if network.directed else "network.joined_to"
    return ", ".join(said) + "; " + text(key if edges else "network.no_edges", names=names)
