"""What a network is made of, as frames: each vertex's degree, and then its components."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.figure.network_key import network_entries
from line.figure.network_scene import NetworkScene
from line.graph.components import degrees_and_components
from line.lab.drawings import drawing_of
from line.lab.story import Frame, Story
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.links.network_layout import NetworkLayout


class DegreeStory(Story):
    pseudocode = "network.code_graph"

    def __init__(self, layout: NetworkLayout) -> None:
        self._layout = layout
        self.network = layout.network
        self.last = self.network.size + 1
        self.degrees, self.components = degrees_and_components(self.network)

    def prepare(self) -> Work[None]:
        self._drawing = yield from drawing_of(self._layout)

    def heading(self) -> list[Message]:
        return [("lab.graph", {})]

    def outcome(self) -> Message:
        network = self.network
        direction: Message = (
            "network.is_directed" if network.directed else "network.is_undirected",
            {},
        )
        return "network.facts", {"v": network.size, "e": len(network.edges), "direction": direction}

    def key(self) -> list[tuple[str, str]]:
        numbers = "network.key_directed_degrees" if self.network.directed else "network.key_degrees"
        return network_entries("current", "component") + [("", numbers)]

    def source(self) -> Callable[..., object]:
        return degrees_and_components

    def frame(self, number: int) -> Frame:
        scene = NetworkScene(self._drawing)
        network = self.network
        scene.labels = {vertex: self._label(vertex) for vertex in range(min(number, network.size))}
        if number == 0:
            vertices = "graph.n_vertices", {"n": network.size}
            edges = "graph.n_edges", {"n": len(network.edges)}
            return Frame(
                scene, ("network.graph_start", {"vertices": vertices, "edges": edges}), ("start",)
            )
        if number >= self.last:
            scene.colour_groups(self.components)
            key = "network.directed_done" if network.directed else "network.graph_done"
            return Frame(
                scene, (key, {"total": sum(self.degrees), "n": len(self.components)}), ("done",)
            )
        vertex = number - 1
        scene.current = [vertex]
        scene.edges = sorted({ends for ends in self._drawing.ends if vertex in ends})
        details: dict[str, object] = {"name": network.name(vertex), "n": self.degrees[vertex]}
        details.update(
            arriving=len(network.edges_in(vertex)), leaving=len(network.edges_out(vertex))
        )
        key = "network.directed_degree" if network.directed else "network.degree"
        return Frame(scene, (key, details), ("vertex",))

    def _label(self, vertex: int) -> str:
        network = self.network
        if network.directed:
            return f"{len(network.edges_in(vertex))}/{len(network.edges_out(vertex))}"
        return str(self.degrees[vertex])
