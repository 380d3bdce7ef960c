"""What a search is given: a graph, and a problem on it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Sequence, TypeAlias

if TYPE_CHECKING:
    from typing import Protocol

    class Graph(Protocol):
        """All that a search may ask of a graph. Its vertices are numbers below `size`."""

        size: int
        directed: bool

        def vertices(self) -> Sequence[int]:
            """The vertices, lowest first. A board leaves out the cells that are not empty."""

        def edges_out(self, vertex: int) -> Edges:
            """The edges that leave a vertex, lowest neighbour first."""

        def edges_in(self, vertex: int) -> Edges:
            """The edges that arrive at a vertex, lowest neighbour first."""

        def name(self, vertex: int) -> str:
            """The vertex's name, as it is shown to a reader."""


Edge: TypeAlias = "tuple[int, int]"
# For each edge at a vertex: the vertex at its other end, and its cost.
Edges: TypeAlias = "Sequence[tuple[int, float]]"
Heuristic: TypeAlias = "Callable[[int], float]"

# Two vertices' names, and a weight.
NamedEdge: TypeAlias = "tuple[str, str, float]"

MAX_VERTICES = 100_000
NO_GOAL = -1


class Problem:
    """A search problem: find a path from `start` to `goal`, or with no goal, explore all it can.

    The heuristic `h` estimates the cost from a vertex to the goal. A* multiplies it by `weight`.
    With `reopens`, A* queues a vertex again when a cheaper path to it turns up. With `ties_by_h`,
    it takes the lower h when two vertices tie, and otherwise the lower vertex. With `revisits`,
    iterative deepening tries every path, and remembers nothing but the one that it is on.
    """

    def __init__(
        self,
        graph: Graph,
        start: int,
        goal: int = NO_GOAL,
        h: Heuristic = lambda vertex: 0,
        weight: float = 1,
        reopens: bool = False,
        ties_by_h: bool = True,
    ) -> None:
        self.graph = graph
        self.start = start
        self.goal = goal
        self.h = h
        self.weight = weight
        self.reopens = reopens
        self.ties_by_h = ties_by_h
        self.revisits = False
        # If nobody is watching, a search may leave out the steps between its first and its last.
        self.is_watched = True


class Reversed:
    """A graph with every edge turned round, for searching back from a goal."""

    def __init__(self, graph: Graph) -> None:
        self.size = graph.size
        self.name = graph.name
        self.directed = graph.directed
        self.vertices = graph.vertices
        self.edges_out = graph.edges_in
        self.edges_in = graph.edges_out


def edges_from(graph: Graph, front: list[int]) -> list[Edge]:
    """The (vertex, neighbour) pairs of all the edges that leave a sorted front, in order.

    A graph may offer a quicker way to read a whole front, as the edge list does.
    """
    if len(front) > 1 and hasattr(graph, "edges_from"):
        return list(graph.edges_from(front))
    return [(vertex, other) for vertex in front for other, _ in graph.edges_out(vertex)]


def arcs_of(graph: Graph, start: int) -> list[tuple[int, int, float]]:
    """Every edge's ends and cost: in the graph's own order if it has one, or else by vertex.

    On a board, `start` may hold a ball, and then is not among the vertices.
    """
    if hasattr(graph, "arcs"):
        return list(graph.arcs())
    vertices = sorted(set(graph.vertices()) | {start})
    return [(vertex, other, cost) for vertex in vertices for other, cost in graph.edges_out(vertex)]
