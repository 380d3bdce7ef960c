"""What a reader has found in a graph file, and the sentences that report it to the user."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.names import lookalikes
from line.graph.network import Network
from line.support.messages import InputError, Message, excerpt

if TYPE_CHECKING:
    from line.graph.network import NamedEdge


class UnknownDirection(InputError):  # noqa: N818
    """The text cannot be read until the user says whether its edges are directed."""


class Reading:
    """The contents of a graph file. A reader fills this in, and `finish` makes its `network`.

    `kind` is the file's format, and `told` is whether the user said that it is directed, or None.
    `notes` say how doubtful lines were read. `ends` are any start and goal that the file gives, and
    `positions` any coordinates, with y upward.
    """

    network: Network

    def __init__(self, kind: str, told: bool | None, max_vertices: int) -> None:
        self.kind, self.told, self.max_vertices = kind, told, max_vertices
        self.directed = bool(told)
        self.vertices: list[str] = []
        self.edges: list[NamedEdge] = []
        self.h: dict[str, float] = {}
        self.ends: list[str] = []
        self.positions: dict[str, tuple[float, float]] = {}
        self.notes: list[Message] = []

    def note(self, key: str, **details: object) -> None:
        self.notes.append((key, details))

    def check_size(self, vertices: int) -> None:
        if vertices > self.max_vertices:
            raise InputError("graph.too_many_vertices", n=vertices, limit=self.max_vertices)

    def state_direction(self, directed: bool, line: int) -> None:
        """Record whether the file says it is directed. Refuse it if the user said otherwise."""
        if self.told is not None and self.told != directed:
            key = "graph.says_directed" if directed else "graph.says_undirected"
            raise InputError(key, line=line)
        self.directed = directed

    def take_arcs(self, arcs: list[NamedEdge]) -> None:
        """Set the edges from a matrix or adjacency lists, which give an undirected edge twice.

        Unless the user has said, the graph is directed if any arc has no matching reverse.
        """
        unmatched: dict[NamedEdge, int] = {}
        pairs = []
        for start, end, weight in arcs:
            if unmatched.get((end, start, weight)):
                unmatched[end, start, weight] -= 1
            else:
                pairs.append((start, end, weight))
                if start != end:
                    unmatched[start, end, weight] = unmatched.get((start, end, weight), 0) + 1
        self.directed = any(unmatched.values()) if self.told is None else self.told
        self.edges = arcs if self.directed else pairs
        if self.told is None and arcs:
            self.note("graph.one_way" if self.directed else "graph.both_ways")

    def finish(self) -> Reading:
        names = set(self.vertices)
        names.update([name for start, end, _ in self.edges for name in (start, end)])
        if not names:
            raise InputError("graph.empty")
        self.check_size(len(names))
        for name in lookalikes(names):
            raise InputError("graph.lookalikes", name=excerpt(name))
        for name in self.ends + sorted(self.h):
            if name not in names:
                raise InputError("graph.no_vertex", name=excerpt(name))
        self.network = Network(self.edges, self.directed, self.vertices, self.h)
        return self

    def statement(self) -> list[Message]:
        """How the text was read, in plain sentences."""
        told = [summary(self.network, self.kind)]
        if len(self.ends) == 2:
            told.append(("graph.ends", {"a": self.ends[0], "b": self.ends[1]}))
        return told + self.notes


def summary(network: Network, kind: str) -> Message:
    """The sentence that says what a text of this kind was read as."""
    details: dict[str, object] = {
        "vertices": ("graph.n_vertices", {"n": network.size}),
        "edges": ("graph.n_edges", {"n": len(network.edges)}),
        "family": ("graph.family_" + kind, {}),
    }
    return "graph.read_directed" if network.directed else "graph.read_undirected", details
