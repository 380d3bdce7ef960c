"""A network: a graph that is not a board, with named vertices and weighted edges."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, Iterable, Mapping, Sequence

from line.graph.graph import MAX_VERTICES
from line.graph.names import in_natural_order
from line.support.checks import wrong_type
from line.support.messages import InputError, excerpt

if TYPE_CHECKING:
    from line.graph.graph import Edges, NamedEdge
    from line.graph.text.reading import Reading

MAX_WEIGHT = 10**12
_EXACT_PLACES = 6


class Network:
    """Named vertices, joined by edges that are directed or not.

    An edge is two names and perhaps a weight, which is otherwise 1. Loops and repeated edges are
    kept. `vertices` names any that have no edge, and `h` has the heuristic's values for A*.

    Vertices are numbered in the natural order of their names. A search sees each weight times
    `scale`, as a whole number, so that 0.1 + 0.2 ties with 0.3. `amount` turns its sums back.
    `listed` has the neighbours of any vertex whose own list in a text had them in another order
    than the edges do.

    >>> roads = Network([("A", "B", 7), ("A", "C", 2), ("C", "B", 3)], directed=True)
    >>> roads.names, roads.edges_out(0)
    (['A', 'B', 'C'], [(1, 7), (2, 2)])
    """

    def __init__(
        self,
        edges: Iterable[Sequence[Any]] = (),
        directed: bool = False,
        vertices: Iterable[object] = (),
        h: Mapping[Any, float] | None = None,
    ) -> None:
        self.directed = bool(directed)
        self.edges = [_checked_edge(edge) for edge in _listed("edges", edges)]
        names = {_checked_name(name) for name in _listed("vertices", vertices)}
        names.update([edge[0] for edge in self.edges])
        names.update([edge[1] for edge in self.edges])
        if len(names) > MAX_VERTICES:
            raise InputError("graph.too_many_vertices", n=len(names), limit=MAX_VERTICES)
        self.names = in_natural_order(names)
        self.size = len(self.names)
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self.h = {self.names[self.vertex(v)]: _checked_number(v, x) for v, x in (h or {}).items()}
        weights = {edge[2] for edge in self.edges}
        self.has_weights = bool(weights - {1})
        self.has_negative = min(weights, default=0) < 0
        self.scale = _scale_for(weights | set(self.h.values()))
        self.guesses = [self.scaled(self.h.get(name, 0)) for name in self.names]
        self.listed: dict[str, list[str]] = {}
        self._leaving = self._lists(0, 1)
        if type(self) is Network and sys.implementation.name == "cpython":
            # Searches call these most, and a list's own method is quicker than one of ours.
            vars(self).update(edges_out=self._leaving.__getitem__, guess=self.guesses.__getitem__)
        self._arriving: list[list[tuple[int, float]]] | None = None if directed else self._leaving

    @staticmethod
    def from_text(text: str, directed: bool | None = None) -> Network:
        """The network in an edge list, a matrix, adjacency lists, DOT or Mermaid.

        Give `directed` if the text does not say whether its edges are directed.

        >>> Network.from_text("A B 4\\nB C 2").edges
        [('A', 'B', 4), ('B', 'C', 2)]
        """
        from line.graph.text.files import read  # Slow to import, and many networks have no text.

        return Network.from_reading(read(text, directed=directed))

    @staticmethod
    def from_reading(reading: Reading) -> Network:
        """The network that a reader has found in a text."""
        network = Network(reading.edges, reading.directed, reading.vertices, reading.h)
        network.listed = reading.listed
        return network

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Network) and self._contents() == other._contents()

    def __repr__(self) -> str:
        return f"Network({self.edges}, directed={self.directed}, vertices={self.names})"

    def vertex(self, name: object) -> int:
        """The number of the vertex with this name."""
        number = self._numbers.get(_checked_name(name))
        if number is None:
            raise InputError("graph.no_vertex", name=excerpt(str(name)))
        return number

    def vertices(self) -> Sequence[int]:
        return range(self.size)

    def name(self, vertex: int) -> str:
        return self.names[vertex]

    def edge_name(self, start: int, end: int) -> str:
        return self.names[start] + (" → " if self.directed else "–") + self.names[end]

    def edges_out(self, vertex: int) -> Edges:
        return self._leaving[vertex]

    def edges_in(self, vertex: int) -> Edges:
        self._arriving = self._arriving or self._lists(1, 0)
        return self._arriving[vertex]

    def arcs(self) -> list[tuple[int, int, float]]:
        """Each edge's ends and scaled weight, as given. An undirected edge goes each way."""
        arcs = []
        for start, end, weight in self.edges:
            arcs.append((self._numbers[start], self._numbers[end], self.scaled(weight)))
            if not self.directed and start != end:
                arcs.append((self._numbers[end], self._numbers[start], self.scaled(weight)))
        return arcs

    def in_given_order(self) -> Network:
        """The same network, with each vertex's neighbours in the order that they were given in.

        >>> Network([("A", "C"), ("A", "B")]).in_given_order().edges_out(0)
        [(2, 1), (1, 1)]
        """
        twin = type(self)(self.edges, self.directed, self.names, self.h)
        twin.listed = self.listed
        orders = [
            [self._numbers[each] for each in self.listed.get(name, [])] for name in self.names
        ]
        for start, end, _ in self.arcs():
            orders[start].append(end)
        for order, edges in zip(orders, twin._leaving):
            edges[:] = [
                edge for _, edge in sorted([(order.index(edge[0]), edge) for edge in edges])
            ]
        return twin

    def beside(self, vertex: int) -> list[int]:
        """The other vertices that share an edge with `vertex`, in either direction."""
        edges = list(self.edges_out(vertex)) + list(self.edges_in(vertex))
        return sorted({other for other, _ in edges} - {vertex})

    def guess(self, vertex: int) -> float:
        """The vertex's h, scaled as the weights are."""
        return self.guesses[vertex]

    def degree(self, vertex: int) -> int:
        """How many ends of edges meet at a vertex. A loop has two."""
        edges = self.edges_out(vertex)
        if self.directed:
            return len(edges) + len(self.edges_in(vertex))
        return len(edges) + len([other for other, _ in edges if other == vertex])

    def cost(self, vertex: int, neighbour: int) -> float:
        """The scaled weight of the cheapest edge from one to the other."""
        return next(weight for other, weight in self._leaving[vertex] if other == neighbour)

    def cost_of(self, path: list[int]) -> float:
        return self.amount(sum([self.cost(*step) for step in zip(path, path[1:])]))

    def scaled(self, weight: float) -> float:
        return round(weight * self.scale) if self.scale else weight

    def amount(self, cost: float) -> float:
        """A sum of scaled weights, as the number that a reader expects."""
        amount = cost / self.scale if self.scale > 1 else cost
        return int(amount) if amount == int(amount) else amount

    def _lists(self, here: int, there: int) -> list[list[tuple[int, float]]]:
        """The adjacency lists: of outgoing edges for (0, 1), and of incoming edges for (1, 0)."""
        lists: list[list[tuple[int, float]]] = [[] for _ in self.names]
        numbers = self._numbers
        is_whole = self.scale == 1
        for edge in self.edges:
            ends = numbers[edge[0]], numbers[edge[1]]
            vertex = ends[here]
            other = ends[there]
            weight = edge[2] if is_whole else self.scaled(edge[2])
            lists[vertex].append((other, weight))
            if not self.directed and other != vertex:
                lists[other].append((vertex, weight))
        for edges in lists:
            edges.sort()
        return lists

    def _contents(self) -> object:
        return self.directed, self.names, self.edges, self.h


def _listed(name: str, items: Iterable[Any]) -> Iterable[Any]:
    if isinstance(items, str):
        raise wrong_type(name, items, "a list; Network.from_text reads text")
    try:
        return iter(items)
    except TypeError:
        raise wrong_type(name, items, "a list") from None


def _checked_edge(edge: Any) -> NamedEdge:
    if not (isinstance(edge, (tuple, list)) and 2 <= len(edge) <= 3):
        raise wrong_type("an edge", edge, "two names and perhaps a weight")
    weight = _checked_number(edge, edge[2]) if len(edge) == 3 else 1
    return _checked_name(edge[0]), _checked_name(edge[1]), weight


def _checked_name(name: object) -> str:
    if isinstance(name, str) and name:
        return name
    if isinstance(name, int) or hasattr(name, "__index__"):
        return str(name)
    raise wrong_type("a vertex's name", name, "a text or a whole number")


def _checked_number(owner: object, number: Any) -> float:
    is_number = isinstance(number, (int, float)) or hasattr(number, "__float__")
    if not (is_number and -MAX_WEIGHT <= number <= MAX_WEIGHT):
        raise wrong_type(f"the number for {excerpt(repr(owner))}", number, "from -1e12 to 1e12")
    return int(number) if number == int(number) else float(number)


def _scale_for(weights: set[float]) -> int:
    """The least power of ten that makes every weight whole, or 0 if none up to a million does."""
    scale = 1
    for weight in weights:
        while abs(weight * scale - round(weight * scale)) > 1e-14 * abs(weight * scale):
            scale *= 10
            if scale > 10**_EXACT_PLACES:
                return 0
    return scale
