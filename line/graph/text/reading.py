"""What a reader has found in a graph file, and the sentences that report it to the user."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.names import lookalikes
from line.graph.text.words import name_in, split_words
from line.support.messages import InputError, Message, excerpt

if TYPE_CHECKING:
    from line.graph.graph import NamedEdge

MAX_EDGES = 2_000_000
# Vietnamese writes the tone of these pairs of vowels on either of the two.
_TONES = list(
    zip(
        ["òa", "óa", "ỏa", "õa", "ọa", "òe", "óe", "ỏe", "õe", "ọe", "ùy", "úy", "ủy", "ũy", "ụy"],
        ["oà", "oá", "oả", "oã", "oạ", "oè", "oé", "oẻ", "oẽ", "oẹ", "uỳ", "uý", "uỷ", "uỹ", "uỵ"],
    )
)


class UnknownDirection(InputError):  # noqa: N818
    """The text cannot be read until the user says whether its edges are directed."""


class Reading:
    """The contents of a graph file. A reader fills this in, and `finish` checks it.

    `kind` is the file's format. `chosen` is whether the user said that it is directed, and `stated`
    is whether the file did. Either is None if nothing was said.
    `notes` say how doubtful lines were read. `ends` are any start and goal that the file gives, and
    `positions` any coordinates, with y upward. `listed` is as for a `Network`.
    """

    def __init__(self, kind: str, chosen: bool | None, max_vertices: int) -> None:
        self.kind = kind
        self.chosen = chosen
        self.stated: bool | None = None
        self.directed = bool(chosen)
        self.max_vertices = max_vertices
        self.max_edges = min(max_vertices * max_vertices, MAX_EDGES)
        self.vertices: set[str] = set()
        self.edges: list[NamedEdge] = []
        self.h: dict[str, float] = {}
        self.ends: list[str] = []
        self.positions: dict[str, tuple[float, float]] = {}
        self.listed: dict[str, list[str]] = {}
        self.notes: list[Message] = []
        # The name for each word that has been met, and the line on which each word first stood.
        self.names: dict[str, str] = {}
        self.first_lines: dict[str, int] = {}
        self._stated_on = 0

    @property
    def knows_direction(self) -> bool:
        return self.chosen is not None or self.stated is not None

    def note(self, key: str, **details: object) -> None:
        self.notes.append((key, details))

    def vertex(self, word: str, line: int) -> str:
        """The name of the vertex that a word stands for. The vertex is added if it is new."""
        name = self.names.get(word)
        if name is None:
            name = self.names[word] = name_in(word, line)
            self.first_lines[word] = line
            self.vertices.add(name)
            if len(self.vertices) > self.max_vertices:
                raise InputError("graph.past_vertex_limit", limit=self.max_vertices)
        return name

    def add_edge(self, start: str, end: str, weight: float) -> None:
        self.edges.append((start, end, weight))
        if len(self.edges) > self.max_edges:
            raise self.too_many_edges()

    def too_many_edges(self) -> InputError:
        return InputError("graph.past_edge_limit", limit=self.max_edges)

    def check_size(self, vertices: int) -> None:
        if vertices > self.max_vertices:
            raise InputError("graph.too_many_vertices", n=vertices, limit=self.max_vertices)

    def state_direction(self, directed: bool, line: int) -> None:
        """Record that a line says whether the graph is directed. Refuse a contradiction."""
        if self.chosen not in (None, directed):
            key = "graph.says_directed" if directed else "graph.says_undirected"
            raise InputError(key, line=line)
        if self.stated not in (None, directed):
            lines = (line, self._stated_on) if directed else (self._stated_on, line)
            raise InputError("graph.two_directions", directed=lines[0], undirected=lines[1])
        self.stated = self.directed = directed
        self._stated_on = line

    def take_mixed(self, two_way: list[int], arrow_line: int, first_line: int) -> None:
        """Settle the direction of edges with signs. Among arrows, a two-way edge goes each way.

        `two_way` has the indexes of those edges. `arrow_line` has the first arrow, or is 0.
        """
        self.state_direction(bool(arrow_line), arrow_line or first_line)
        for start, end, weight in [self.edges[index] for index in two_way if arrow_line]:
            if start != end:
                self.add_edge(end, start, weight)

    def take_arcs(self, arcs: list[NamedEdge]) -> None:
        """Set the edges from a matrix or adjacency lists, which give an undirected edge twice.

        Unless that has been said, the graph is directed if any arc has no matching reverse.
        """
        unmatched: dict[NamedEdge, int] = {}
        pairs = []
        for arc in arcs:
            reverse = arc[1], arc[0], arc[2]
            if reverse in unmatched:
                unmatched[reverse] -= 1
                if not unmatched[reverse]:
                    del unmatched[reverse]
            else:
                pairs.append(arc)
                if arc != reverse:
                    unmatched[arc] = unmatched.get(arc, 0) + 1
        if not self.knows_direction:
            self.directed = bool(unmatched)
            if arcs:
                self.note("graph.one_way" if self.directed else "graph.both_ways")
        elif self.stated is False:
            self._check_weights_agree(sorted(unmatched))
        self.edges = arcs if self.directed else pairs

    def keep_order_of(self, arcs: list[NamedEdge]) -> None:
        """Note each adjacency list whose order is lost, now that an edge is kept only once."""
        if self.directed:
            return
        lists: dict[str, list[str]] = {}
        for start, end, _ in arcs:
            lists.setdefault(start, []).append(end)
        by_edges: dict[str, list[str]] = {}
        for start, end, _ in self.edges:
            by_edges.setdefault(start, []).append(end)
            if start != end:
                by_edges.setdefault(end, []).append(start)
        self.listed = {name: own for name, own in lists.items() if own != by_edges[name]}

    def refuse_compounds(self, joiners: str) -> None:
        """Refuse a name that is probably a vertex with something else, as `B 4 km` or `B-4` is.

        Such a name is not in quotes, has another vertex's name at one end, and stands on only one
        side of its edges.
        """
        doubtful = []
        for word, name in self.names.items():
            parts = split_words(name, joiners) if word == name else []
            if parts and parts != [name] and (parts[0] in self.names or parts[-1] in self.names):
                doubtful.append((self.first_lines[word], name))
        if doubtful:
            starts = {start for start, _, _ in self.edges}
            ends = {end for _, end, _ in self.edges}
            for line, name in sorted(doubtful):
                if not (name in starts and name in ends):
                    raise InputError("graph.one_or_several", line=line, text=excerpt(name))

    def refuse_near_twins(self) -> None:
        """Refuse two unquoted names that differ as `Vinh` and `VINH.` or `Hòa` and `Hoà` do."""
        first_spellings: dict[bytes, str] = {}
        for word, name in self.names.items():
            if word == name and len(name) > 2:
                other = first_spellings.setdefault(_common_spelling(name), name)
                if other != name:
                    a, b = sorted([name, other], key=lambda each: (self.first_lines[each], each))
                    raise InputError("graph.near_twins", line=self.first_lines[b], a=a, b=b)

    def finish(self) -> None:
        if not self.vertices:
            raise InputError("graph.empty")
        self.check_size(len(self.vertices))
        if len(self.edges) > self.max_edges:
            raise self.too_many_edges()
        for name in lookalikes(self.vertices):
            raise InputError("graph.lookalikes", name=excerpt(name))
        for name in self.ends + sorted(self.h):
            if name not in self.vertices:
                raise InputError("graph.no_vertex", name=excerpt(name))

    def statement(self) -> list[Message]:
        """How the text was read, in plain sentences."""
        sentences = [summary(self.kind, len(self.vertices), len(self.edges), self.directed)]
        if len(self.ends) == 2:
            sentences.append(("graph.ends", {"a": self.ends[0], "b": self.ends[1]}))
        return sentences + self.notes

    def _check_weights_agree(self, unmatched: list[NamedEdge]) -> None:
        pairs = {(start, end) for start, end, _ in unmatched}
        for start, end, _ in unmatched:
            if (end, start) in pairs:
                ends = {"a": excerpt(start), "b": excerpt(end)}
                raise InputError("graph.two_weights", line=self._stated_on, **ends)


def _common_spelling(name: str) -> bytes:
    """A name as bytes, since the interpreters agree only on the case of ASCII letters."""
    for earlier, later in _TONES if len(name.encode()) > len(name) else ():
        name = name.replace(earlier, later)
    return name.encode().lower().rstrip(b".")


def summary(kind: str, vertices: int, edges: int, directed: bool) -> Message:
    """The sentence that says what a text of this kind was read as."""
    details: dict[str, object] = {
        "vertices": ("graph.n_vertices", {"n": vertices}),
        "edges": ("graph.n_edges", {"n": edges}),
        "family": ("graph.family_" + kind, {}),
    }
    return "graph.read_directed" if directed else "graph.read_undirected", details
