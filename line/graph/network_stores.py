"""The three stores that can hold a network. Each reads its edges back in its own way."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING

from line.graph.network import Network
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.graph.graph import Edges

MAX_MATRIX_SIDE = 1024


class NetworkStore(Network):
    """A network in one representation. `reads` counts the entries looked at by searches."""

    def __init__(self, network: Network) -> None:
        super().__init__(network.edges, network.directed, network.names, network.h)
        self.reads = 0

    def memory(self) -> int:
        """How many entries it holds."""
        raise NotImplementedError


class NetworkMatrix(NetworkStore):
    """The adjacency matrix: `rows[a][b]` holds the weight of each edge from a to b."""

    def __init__(self, network: Network) -> None:
        if network.size > MAX_MATRIX_SIDE:
            raise InputError("graph.matrix_limit", n=network.size, limit=MAX_MATRIX_SIDE)
        super().__init__(network)
        self.rows: list[list[tuple[float, ...]]] = [[()] * self.size for _ in self.names]
        for vertex, row in enumerate(self.rows):
            for other, weight in network.edges_out(vertex):
                row[other] += (weight,)

    def memory(self) -> int:
        return self.size**2

    def edges_out(self, vertex: int) -> Edges:
        self.reads += self.size
        return [(other, w) for other, weights in enumerate(self.rows[vertex]) for w in weights]

    def edges_in(self, vertex: int) -> Edges:
        self.reads += self.size
        return [(other, w) for other, row in enumerate(self.rows) for w in row[vertex]]


class NetworkEdgeList(NetworkStore):
    """The edge list: `rows[i]` is the start, the end and the weight of edge i."""

    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self.rows = [(self.vertex(a), self.vertex(b), self.scaled(w)) for a, b, w in self.edges]

    def memory(self) -> int:
        return 2 * len(self.rows)

    def edges_out(self, vertex: int) -> Edges:
        return self._scan(vertex, True, not self.directed)

    def edges_in(self, vertex: int) -> Edges:
        return self._scan(vertex, not self.directed, True)

    def _scan(self, vertex: int, as_start: bool, as_end: bool) -> Edges:
        self.reads += self.memory()
        found = []
        for start, end, weight in self.rows:
            if as_start and start == vertex:
                found.append((end, weight))
            elif as_end and end == vertex:
                found.append((start, weight))
        return sorted(found)


class NetworkLists(NetworkStore):
    """The adjacency lists: for each vertex, its neighbours with their weights."""

    def memory(self) -> int:
        return sum(map(len, self._leaving))

    def edges_out(self, vertex: int) -> Edges:
        self.reads += len(self._leaving[vertex])
        return self._leaving[vertex]

    def edges_in(self, vertex: int) -> Edges:
        edges = super().edges_in(vertex)
        self.reads += len(edges)
        return edges


NETWORK_STORES: dict[str, type[NetworkStore]] = OrderedDict()
NETWORK_STORES["matrix"] = NetworkMatrix
NETWORK_STORES["edges"] = NetworkEdgeList
NETWORK_STORES["lists"] = NetworkLists


def network_store(name: str) -> type[NetworkStore]:
    if name not in NETWORK_STORES:
        raise InputError("graph.store_needs_board")
    return NETWORK_STORES[name]
