"""A board becoming a graph, as frames: its vertices, the scan for edges, its components."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.board import Board
from line.board.bits import vertices_in
from line.figure.board_scene import BoardScene
from line.figure.key import board_swatches, swatches
from line.graph.scan import most_edges, scan
from line.lab.story import Frame, Story
from line.search.bit_wave import regions_of
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.graph.graph import Edge


class GraphStory(Story):
    def __init__(self, board: Board, diagonal: bool = False) -> None:
        self.board = board
        self.diagonal = diagonal
        self.vertices = board.empty_vertices()
        self.last = len(self.vertices) + 1
        self.pseudocode = "lab.code_diagonal_graph" if diagonal else "lab.code_graph"
        self.edges: list[Edge] = []
        self.components: list[list[int]] = []

    def prepare(self) -> Work[None]:
        board = self.board
        for edge in scan(board, self.diagonal):
            self.edges.append(edge)
            if len(self.edges) % 256 == 0:
                yield None
        # A diagonal joins nothing that two straight steps do not, so four shifts are enough.
        for region in regions_of(board):
            self.components.append(vertices_in(region, board.width, board.height))
            yield None

    def heading(self) -> list[Message]:
        keys = ["lab.graph", "lab.with_diagonals"] if self.diagonal else ["lab.graph"]
        return [(key, {}) for key in keys]

    def outcome(self) -> Message:
        bound = most_edges(self.board.width, self.board.height, self.diagonal)
        counts = {"v": len(self.vertices), "e": len(self.edges), "bound": bound}
        return "lab.diagonal_facts" if self.diagonal else "lab.graph_facts", dict(counts)

    def key(self) -> list[tuple[str, str]]:
        return swatches("vertex", "edge", "added", "removed", "component") + board_swatches(
            self.board
        )

    def source(self) -> Callable[..., object]:
        return scan

    def frame(self, number: int) -> Frame:
        scene = BoardScene(self.board)
        scene.dots = self.vertices
        if number == 0:
            return Frame(scene, ("lab.graph_start", {"n": len(self.vertices)}), ("start",))
        if number >= self.last:
            scene.edges = self.edges
            scene.colour_groups(self.components)
            return Frame(scene, ("lab.graph_done", {"n": len(self.components)}), ("done",))
        vertex = self.vertices[number - 1]
        width = self.board.width
        scene.edges = [edge for edge in self.edges if edge[0] <= vertex]
        added = scene.added_edges = [edge for edge in scene.edges[-4:] if edge[0] == vertex]
        scene.current = [vertex]
        ways = [_way(width, *edge) for edge in added]
        key = ("neither", "right", "down", "both")[("right" in ways) + 2 * ("down" in ways)]
        details = {"v": vertex, "cell": self.board.name(vertex), "n": len(added)}
        message_key = "lab.scan_forward" if self.diagonal else "lab.scan_" + key
        return Frame(scene, (message_key, details), tuple(["vertex"] + ways))


def _way(width: int, low: int, high: int) -> str:
    return "down" if high - low == width else "right" if high // width == low // width else "slant"
