"""The general searches need nothing but the `Graph` protocol, and their steps tell the truth."""

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import InputError
from line.graph.graph import Problem
from line.lab.setup import read_setup
from line.lab.stories import stories_of
from line.search.catalogue import ALGORITHMS, path_finders
from line.search.distances import costs_to
from line.search.recording import Recording
from line.search.run import Run
from line.support.work import finish

ON_GRIDS_ONLY = ("directed", "jump")
GENERAL = [name for name in path_finders() if name not in ON_GRIDS_ONLY]


class OnlyTheProtocol:
    __slots__ = ("directed", "edges_in", "edges_out", "name", "size", "vertices")

    def __init__(self, graph):
        self.size = len(graph)
        self.name = str
        self.directed = True
        self.vertices = lambda: sorted(graph)
        self.edges_out = lambda v: sorted((b, w) for _, b, w in graph.out_edges(v, "weight"))
        self.edges_in = lambda v: sorted((a, w) for a, _, w in graph.in_edges(v, "weight"))


@st.composite
def digraphs(draw):
    """A directed graph with a start and a goal. It may have loops, and edges that cost nothing."""
    graph = nx.empty_graph(draw(st.integers(1, 9)), nx.DiGraph)
    vertex = st.integers(0, len(graph) - 1)
    edges = st.tuples(vertex, vertex, st.integers(0, 9))
    graph.add_weighted_edges_from(draw(st.lists(edges, min_size=len(graph), max_size=30)))
    return graph, draw(vertex), draw(vertex)


@pytest.mark.parametrize("name", GENERAL)
@given(digraphs())
def test_a_search_keeps_its_guarantee_on_a_directed_graph(name, query):
    (graph, start, goal) = query
    algorithm = ALGORITHMS[name]
    truth = nx.single_source_dijkstra_path_length(graph.reverse(), goal)
    assert finish(costs_to(OnlyTheProtocol(graph), goal)) == truth
    problem = Problem(OnlyTheProtocol(graph), start, goal, lambda v: truth.get(v, 999) / 2)
    path = Run(algorithm, problem).finish().path
    assert (path is not None) == (start in truth)
    if path:
        assert path[0] == start
        assert path[-1] == goal
        assert nx.is_simple_path(graph, path)
        if algorithm.guarantee == "least_cost":
            assert nx.path_weight(graph, path, "weight") == truth[start]
        if algorithm.guarantee == "fewest_steps":
            assert len(path) - 1 == nx.shortest_path_length(graph, start, goal)


@pytest.mark.parametrize("name", ON_GRIDS_ONLY)
def test_a_search_that_needs_a_grid_says_so(name):
    with pytest.raises(InputError, match="works only on a board"):
        Run(ALGORITHMS[name], Problem(OnlyTheProtocol(nx.path_graph(2, nx.DiGraph)), 0, 1))


@pytest.mark.parametrize("name", ["bfs", "dfs", "dijkstra", "greedy", "astar"])
@given(digraphs())
def test_the_frontier_on_show_is_the_one_that_the_code_holds(name, query):
    graph, start, goal = query
    problem = Problem(OnlyTheProtocol(graph), start, goal, lambda vertex: vertex % 3)
    search = ALGORITHMS[name].steps(problem)
    held = []
    for step in search:
        variables = search.gi_frame.f_locals
        if step[0] != "skip":
            held.append(list(variables["stack" if name == "dfs" else "frontier"]))
    recording = Recording(Run(ALGORITHMS[name], problem))
    list(recording.record())
    in_order = {"bfs": list, "dfs": reversed}.get(name, sorted)
    states = [recording.state_after(index) for index in range(len(recording.steps))]
    assert [state.frontier for state in states] == [list(in_order(each)) for each in held]
    for state, step in zip(states, recording.steps[1:]):
        skipped = step.lost if step.taken is None else step.lost[:-1]
        assert [entry for entry in step.lost if state.is_stale(entry)] == list(skipped)


def test_the_example_with_a_stack_shows_its_stale_entry():
    (story,) = stories_of(read_setup({"example": "stack", "mode": "search", "algorithm": "dfs"}))
    finish(story.prepare())
    state = story.frame(5).state
    assert len(state.frontier) == 10
    assert len(state.waiting) == 9


def test_what_was_waiting_is_still_known_during_the_trace_back():
    (story,) = stories_of(read_setup({"example": "obstacle"}))
    finish(story.prepare())
    found = len(story.recording.steps) - 1
    assert story.frame(found + 2).state.waiting == story.recording.steps[found].labelled != []
