"""Every algorithm on networks, against networkx: with loops, repeats, and weights of any sign."""

import math
from fractions import Fraction
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Board, InputError, Network, find_path
from line.graph.grid import Grid
from line.graph.network_stores import NETWORK_STORES
from line.search.answers import Cycle
from line.search.catalogue import ALGORITHMS, path_finders
from line.search.recording import Recording
from line.search.run import Search
from line.search.step import PARENT
from tests.support import graph_of

ON_NETWORKS = [name for name in path_finders() if name not in ("directed", "jump")]
POSITIVE = st.sampled_from([0, 1, 1, 2, 5, 0.1, 0.2, 0.3])
ANY_SIGN = POSITIVE | st.sampled_from([-1, -0.3])


@st.composite
def networks(draw, directed=None, weights=POSITIVE):
    """A network with a start and a goal, and networkx's graph of it, in exact fractions."""
    size = draw(st.integers(1, 8))
    vertex = st.integers(0, size - 1)
    edges = draw(st.lists(st.tuples(vertex, vertex, weights), max_size=2 * size))
    directed = draw(st.booleans()) if directed is None else directed
    graph = nx.empty_graph(size, nx.MultiDiGraph if directed else nx.MultiGraph)
    graph.add_weighted_edges_from((a, b, Fraction(str(weight))) for a, b, weight in edges)
    return Network(edges, directed, range(size)), graph, draw(vertex), draw(vertex)


def explored(network, name, start=0):
    recording = Recording(Search(network, start, None, name))
    list(recording.record())
    found = recording.search.answer
    return recording.state_after(len(recording.steps) - 1), found, recording


def cheapest(graph, a, b):
    return min(edge["weight"] for edge in graph[a][b].values())


@pytest.mark.parametrize("name", ON_NETWORKS)
@given(networks())
def test_a_search_keeps_its_promise_on_every_store(name, drawn):
    network, graph, start, goal = drawn
    found = find_path(network, start, goal, name)
    assert (found.path is not None) == nx.has_path(graph, start, goal)
    path = found.path and list(map(int, found.path))
    if path:
        assert path[0] == start
        assert path[-1] == goal
        assert nx.is_simple_path(graph, path)
        assert found.cost == float(sum(cheapest(graph, *step) for step in pairwise(path)))
        if ALGORITHMS[name].guarantee == "least_cost":
            assert found.cost == float(nx.dijkstra_path_length(graph, start, goal))
        if ALGORITHMS[name].guarantee == "fewest_steps":
            assert len(path) - 1 == nx.shortest_path_length(graph, start, goal)
    for store in NETWORK_STORES.values():
        watched = Search(store(network), start, goal, name).finish()
        assert watched.path == path
        assert watched.expanded == found.expanded


@given(networks(), st.lists(st.sampled_from([0, 0.5, 1]), min_size=8, max_size=8))
def test_an_admissible_h_is_enough_for_astar(drawn, shares):
    network, graph, start, goal = drawn
    truth = nx.shortest_path_length(graph, target=goal, weight="weight")
    h = {vertex: float(cost) * shares[vertex] for vertex, cost in truth.items()}
    found = find_path(Network(network.edges, network.directed, network.names, h), start, goal)
    assert found.cost == (float(truth[start]) if start in truth else None)


def test_without_reopening_an_inconsistent_h_misleads_astar():
    edges = [("S", "A", 1), ("S", "B", 3), ("A", "B", 1), ("B", "G", 5)]
    network = Network(edges, directed=True, h={"A": 5})
    costs = [Search(network, 3, 2, "astar", reopens=on).finish().cost for on in (True, False)]
    assert costs == [7, 8]


@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_ties_go_in_natural_order_even_between_sums_of_decimals(name):
    edges = [("S", "1", 0.1), ("1", "2", 0.2), ("S", "10", 0.3)]
    search = Search(Network(edges, directed=True), 3, None, name)
    assert [step.taken for step in search.steps()][1:-1] == [3, 0, 1, 2]


@given(networks())
def test_breadth_first_order(drawn):
    network, graph, start, _ = drawn
    expected = [start] + [v for _, v in nx.bfs_edges(graph, start, sort_neighbors=sorted)]
    assert list(explored(network, "bfs", start)[0].marks) == expected


@given(networks())
def test_depth_first_times_and_kinds_of_edge(drawn):
    network, graph, start, _ = drawn
    ordered = nx.empty_graph([start, *graph], type(graph))
    ordered.add_edges_from(graph.edges())
    state = explored(network, "dfs", start)[0]
    assert list(state.marks) == list(nx.dfs_preorder_nodes(ordered, sort_neighbors=sorted))
    left_in_order = sorted(state.numbers, key=lambda vertex: state.numbers[vertex][1])
    assert left_in_order == list(nx.dfs_postorder_nodes(ordered, sort_neighbors=sorted))
    assert sorted(sum(state.numbers.values(), ())) == list(range(1, 2 * len(graph) + 1))
    tree = [entry for entry in state.marks.values() if entry[PARENT] is not None]
    assert len(tree) + len(state.edges) == graph.number_of_edges()
    for a, b, kind in state.edges:
        (a_in, _) = state.numbers[a]
        (b_in, b_out) = state.numbers[b]
        assert kind == ("cross" if b_out < a_in else "back" if b_in <= a_in else "forward")


@given(networks(directed=True))
def test_a_topological_order_or_else_a_cycle(drawn):
    network, graph, start, _ = drawn
    found = explored(network, "topological", start)[1]
    if nx.is_directed_acyclic_graph(graph):
        assert sorted(found.vertices) == list(graph)
        assert all(found.vertices.index(a) < found.vertices.index(b) for a, b in graph.edges())
    else:
        cycle = found.vertices
        assert len(set(cycle)) == len(cycle)
        assert all(graph.has_edge(*step) for step in pairwise(cycle + cycle[:1]))


@given(networks())
def test_strongly_connected_components(drawn):
    network, graph, start, _ = drawn
    found = explored(network, "strong", start)[1]
    expected = nx.strongly_connected_components(graph.to_directed())
    assert sorted(found.groups) == sorted(map(sorted, expected))


@given(networks(directed=False))
def test_cut_vertices_and_bridges(drawn):
    network, graph, start, _ = drawn
    found = explored(network, "cuts", start)[1]
    assert found.vertices == sorted(nx.articulation_points(graph))
    assert found.bridges == sorted(tuple(sorted(edge)) for edge in nx.bridges(graph))


def test_the_cells_that_split_a_board():
    board = Board.from_text("1.#..\n.....\n.##..")
    found = explored(Grid(board), "cuts")[1].vertices
    assert sorted(map(board.cell, found)) == sorted(nx.articulation_points(graph_of(board)))


@given(networks(directed=False, weights=ANY_SIGN))
def test_prim_spans_what_it_can_reach_at_the_least_weight(drawn):
    network, graph, start, _ = drawn
    found = explored(network, "prim", start)[1]
    part = graph.subgraph(nx.node_connected_component(graph, start))
    least = sum(w for _, _, w in nx.minimum_spanning_tree(part).edges(data="weight"))
    assert network.amount(found.weight) == float(least)
    assert sum(cheapest(graph, *edge) for edge in found.branches) == least
    assert sorted([start] + [vertex for _, vertex in found.branches]) == sorted(part)


@given(networks(weights=ANY_SIGN))
def test_bellman_ford_by_rounds_or_else_a_negative_cycle(drawn):
    network, graph, start, _ = drawn
    _, found, recording = explored(network, "bellman_ford", start)
    arcs = list(graph.to_directed().edges(data="weight"))
    costs = {start: 0}
    for index, step in enumerate(recording.steps):
        if step.name == "expand":
            before = dict(costs)
            for a, b, weight in arcs:
                if a in before:
                    costs[b] = min(costs.get(b, math.inf), before[a] + weight)
            labels = recording.state_after(index).labels
            assert {v: network.amount(g) for v, g in labels.items()} == {
                v: float(g) for v, g in costs.items()
            }
    reached = graph.subgraph(nx.descendants(graph, start) | {start}).copy()
    assert (isinstance(found, Cycle)) == nx.negative_edge_cycle(reached)
    if isinstance(found, Cycle):
        cycle = found.vertices
        assert sum(cheapest(reached, *step) for step in pairwise(cycle + cycle[:1])) < 0
    else:
        assert costs == nx.single_source_bellman_ford_path_length(graph, start)


@pytest.mark.slow
def test_nothing_recurses_on_a_path_of_100_000_vertices():
    size = 100_000
    network = Network([(n, n + 1) for n in range(size - 1)])
    for name in set(ON_NETWORKS) - {"deepening"}:
        assert find_path(network, 0, size - 1, name).cost == size - 1
    assert len(Search(network, 0, None, "cuts").finish().answer.bridges) == size - 1
    assert find_path(network, 0, 1100, "deepening").cost == 1100


def test_a_negative_cycle_in_a_large_graph_is_found_early():
    ring = Network([(0, 1, -1), *[(n, n + 1, 1) for n in range(1, 5000)]])
    assert len(explored(ring, "bellman_ford")[2].steps) < 100


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (
            lambda: find_path(Network([("A", "B", -1)], True), "A", "B"),
            "A to B has -1. Use bellman_ford",
        ),
        (
            lambda: find_path(Network([("A", "B", -1)]), "A", "B", "bellman_ford"),
            "negative cycle: A, B",
        ),
        (lambda: find_path(Network([("A", "B")]), "A", "Z"), "no vertex called “Z”"),
        (lambda: find_path(Network([("A", "B")]), "A", "B", "jump"), "works only on a board"),
        (lambda: find_path(Network([("A", "B")]), "A", "B", "prim"), "does not look for a path"),
        (lambda: Search(Network([("A", "B")], True), 0, None, "cuts"), "needs an undirected graph"),
        (lambda: Search(Network([("A", "B")]), 0, None, "deepening"), "needs a goal"),
        (lambda: Network([("A", "B", math.nan)]), "from -1e12 to 1e12"),
        (lambda: Network([("A", "B", "7")]), "from -1e12 to 1e12"),
        (lambda: Network(["AB"]), "two names and perhaps a weight"),
        (lambda: Network("A B"), "Network.from_text reads text"),
        (lambda: Network(vertices=range(100_001)), "the limit here is 100000"),
    ],
)
def test_what_is_refused(call, told):
    with pytest.raises(InputError, match=told):
        call()
