"""`find_path` on networks beside networkx, and the time that it takes to read one."""

from collections.abc import Callable, Iterator
from math import dist, isclose
from random import Random
from time import perf_counter

import networkx as nx

from line import Network, find_path
from tools.bench.boards import SEED

ROUNDS = 5
QUERIES = 10
Point = tuple[float, float]


def roads(count: int, places: int) -> tuple[list[tuple[str, str, float]], dict[str, Point]]:
    """Towns on a jittered grid, with roads to near ones that are longer than straight lines."""
    random = Random(SEED + count)
    side = int(count**0.5)
    towns = {
        f"v{n}": (n % side + random.random(), n // side + random.random()) for n in range(count)
    }
    edges = []
    for n in range(count):
        for other in (n + 1, n + side, n + side + 1):
            if other < count:
                a = f"v{n}"
                b = f"v{other}"
                length = 10 * dist(towns[a], towns[b]) * (1 + random.random()) + 1
                edges.append((a, b, round(length, places)))
    return edges, towns


def _seconds(act: Callable[[], object]) -> float:
    began = perf_counter()
    act()
    return perf_counter() - began


def _race(count: int, places: int, algorithm: str) -> tuple[float, float]:
    edges, towns = roads(count, places)
    random = Random(SEED)
    goal = random.choice(list(towns))
    starts = random.sample(list(towns), QUERIES)
    h = {name: int(10 * dist(place, towns[goal])) for name, place in towns.items()}
    network = Network(edges, h=h)
    graph = nx.Graph()
    graph.add_weighted_edges_from(edges)

    def ours() -> list[list[str]]:
        return [find_path(network, start, goal, algorithm).path or [] for start in starts]

    def theirs() -> list[list[str]]:
        if algorithm == "astar":
            return [nx.astar_path(graph, start, goal, lambda v, _: h[v]) for start in starts]
        return [nx.dijkstra_path(graph, start, goal) for start in starts]

    costs = [sum(nx.path_weight(graph, path, "weight") for path in f()) for f in (ours, theirs)]
    if not isclose(*costs):
        raise AssertionError(f"the contenders disagree: {costs}")
    times = [(_seconds(ours), _seconds(theirs)) for _ in range(ROUNDS)]
    return min(each[0] for each in times) / QUERIES, min(each[1] for each in times) / QUERIES


def table() -> Iterator[list[str]]:
    yield ["Network", "Line", "Times as fast as networkx"]
    for count, places in ((500, 0), (5000, 0), (5000, 2), (50_000, 0)):
        title = f"{count:,} vertices" + (", decimal weights" if places else "")
        for name, algorithm in (("Dijkstra", "dijkstra"), ("A*", "astar")):
            ours, theirs = _race(count, places, algorithm)
            yield [f"{title}, {name}", f"{ours * 1000:.1f} ms", f"{theirs / ours:.1f}"]
    for count in (10_000, 100_000):
        lines = [f"{a} {b} {weight}" for a, b, weight in roads(count, 0)[0]]
        ours = _seconds(lambda: Network.from_text("\n".join(lines)))  # noqa: B023
        theirs = _seconds(lambda: nx.parse_edgelist(lines, data=[("weight", float)]))  # noqa: B023
        yield [f"Reading {len(lines):,} edges", f"{ours * 1000:.0f} ms", f"{theirs / ours:.1f}"]
