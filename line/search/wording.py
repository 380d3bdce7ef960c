"""How one search's vertices, edges and costs are written in its sentences."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.support.messages import Message

if TYPE_CHECKING:
    from line.graph.graph import Edge
    from line.graph.grid import Grid
    from line.graph.network import Network


class Wording:
    """The words for one search on one graph. A list names at most `most_names` things."""

    def __init__(self, graph: Grid | Network, algorithm: str, most_names: int) -> None:
        self.graph = graph
        self.name = graph.name
        self._algorithm = algorithm
        self._most_names = most_names

    def key(self, part: str) -> str:
        """The key of one of the search's own messages, such as `search.bfs_start`."""
        return f"search.{self._algorithm}_{part}"

    def edge(self, start: int, end: int) -> str:
        return self.name(start) + (" → " if self.graph.directed else "–") + self.name(end)

    def vertices(self, vertices: Sequence[int]) -> str | Message:
        shown = [self.name(vertex) for vertex in vertices[: self._most_names]]
        return _listed(shown, len(vertices), ", ")

    def edges(self, edges: Sequence[Edge]) -> str | Message:
        shown = [self.edge(start, end) for start, end in edges[: self._most_names]]
        return _listed(shown, len(edges), ", ")

    def groups(self, groups: Sequence[Sequence[int]]) -> str | Message:
        """Groups of vertices, with a semicolon between one and the next."""
        shown: list[str] = []
        room = self._most_names
        for group in groups:
            if room > 0:
                shown.append(", ".join([self.name(vertex) for vertex in group[:room]]))
            room -= len(group)
        return _listed(shown, len(shown) + max(-room, 0), "; ")


def _listed(shown: list[str], count: int, separator: str) -> str | Message:
    if count > len(shown):
        return "search.and_more", {"names": separator.join(shown), "n": count - len(shown)}
    return separator.join(shown) or ("search.nothing", {})
