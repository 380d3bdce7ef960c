"""A board becoming a graph, as frames: its vertices, the scan for edges, its components."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.scene import GROUPS, Scene
from line.graph.scan import most_edges, scan
from line.graph.slots import Slots
from line.lab.story import Frame, Story
from line.search.wave import wave

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.board import Board
    from line.graph.store import Edge
    from line.messages import Message


class GraphStory(Story):
    def __init__(self, board: Board) -> None:
        self.board = board
        self.vertices = board.empty_vertices()
        self.last = len(self.vertices) + 1
        self.edges: list[Edge] = []
        self.components: list[list[int]] = []

    def prepare(self) -> Iterator[None]:
        for edge in scan(self.board):
            self.edges.append(edge)
            if len(self.edges) % 256 == 0:
                yield None
        store = Slots(self.board)
        unlabelled = store.vertices.copy()
        for vertex in self.vertices:
            if vertex in unlabelled:
                # A wave with no goal labels all that is connected to its start.
                unlabelled.remove(vertex)
                self.components.append([])
                for front in wave({vertex}, set(), unlabelled, store.spread):
                    self.components[-1].extend(sorted(front))
                    yield None

    def outcome(self) -> Message:
        bound = most_edges(*self.board.shape)
        counts = {"v": len(self.vertices), "e": len(self.edges), "n": len(self.components)}
        return "lab.graph_facts", dict(counts, bound=bound)

    def frame(self, number: int) -> Frame:
        scene = Scene(self.board)
        scene.dots = self.vertices
        if number == 0:
            return Frame(scene, ("lab.graph_start", {"n": len(self.vertices)}), (0,))
        if number >= self.last:
            scene.edges = self.edges
            for index, component in enumerate(self.components):
                scene.fills.setdefault(GROUPS[index % len(GROUPS)], []).extend(component)
            return Frame(scene, ("lab.graph_done", {"n": len(self.components)}), (4,))
        vertex, width = self.vertices[number - 1], self.board.width
        scene.edges = [edge for edge in self.edges if edge[0] <= vertex]
        scene.added_edges = [edge for edge in scene.edges[-2:] if edge[0] == vertex]
        scene.current = [vertex]
        down = (vertex, vertex + width) in scene.added_edges
        right = len(scene.added_edges) > down
        key = "lab.scan_" + ("neither", "right", "down", "both")[right + 2 * down]
        lines = (1,) + (2,) * right + (3,) * down
        return Frame(scene, (key, {"v": vertex, "cell": self.board.name(vertex)}), lines)
