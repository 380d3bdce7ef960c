"""The task `tour`, and searches that are run on a network."""

from itertools import permutations

import networkx as nx
import pytest

from line.links.network_layout import read_network_layout
from line.programs.network_case import NetworkCase, for_task
from line.programs.replies import Slip
from line.programs.tours import fewest_steps, tour_cases
from tests import programs
from tests.support import graph_of
from tests.test_marking import ask, marked

WAY = """
import collections, itertools

def way(graph, start, goals):
    paths, frontier = {start: [start]}, collections.deque([start])
    while frontier:
        cell = frontier.popleft()
        if cell in goals:
            return paths[cell]
        for other in graph.neighbours(cell):
            if other not in paths:
                paths[other] = paths[cell] + [other]
                frontier.append(other)
"""
BY_STATES = """
def tour(graph, start, stops):
    first = start, frozenset(stops) - {start}
    walks, frontier = {first: [start]}, [first]
    for cell, left in frontier:
        if not left:
            return walks[cell, left]
        for other in graph.neighbours(cell):
            if (other, left - {other}) not in walks:
                walks[other, left - {other}] = walks[cell, left] + [other]
                frontier.append((other, left - {other}))
"""
BY_EVERY_ORDER = """
def tour(graph, start, stops):
    if not all(way(graph, start, [stop]) for stop in stops):
        return None
    walks = []
    for order in itertools.permutations(stops):
        walks.append([start])
        for stop in order:
            walks[-1] += way(graph, walks[-1][-1], [stop])[1:]
    return min(walks, key=len)
"""
NEAREST_FIRST = """
def tour(graph, start, stops):
    walk = [start]
    while set(stops) - set(walk):
        further = way(graph, walk[-1], set(stops) - set(walk))
        if not further:
            return None
        walk += further[1:]
    return walk
"""


@pytest.mark.parametrize("source", [BY_STATES, WAY + BY_EVERY_ORDER])
def test_any_right_method_gets_100(source):
    assert marked("tour", source).score == 100


def test_going_to_the_nearest_stop_first_fails_on_several_boards():
    mark = marked("tour", WAY + NEAREST_FIRST)
    assert [failure.message[0] for failure in mark.failures] == ["slip.tour_longer"]
    assert mark.tried - mark.passed >= 5


@pytest.mark.parametrize("case", tour_cases(), ids=lambda case: case.layout.board.to_text())
def test_the_judge_knows_the_fewest_steps(case):
    assert case.layout.board.cells[case.start] != 8
    steps = dict(nx.all_pairs_shortest_path_length(graph_of(case.board)))
    cells = [case.board.cell(vertex) for vertex in case.stops]
    walks = [[case.board.cell(case.start), *order] for order in permutations(cells)]
    least = min(sum(steps[a].get(b, 999) for a, b in zip(walk, walk[1:])) for walk in walks)
    assert fewest_steps(case.graph, case.start, case.stops) == (least if least < 999 else None)


def test_a_search_runs_on_a_network_whose_vertices_are_names():
    layout = read_network_layout({"network": "A -> B 7\nA -> C 2.5\nC -> B 3\nC -> B 9", "to": "B"})
    source = programs.on_push(programs.QUEUES["deque"])
    case = NetworkCase(for_task(layout, "bfs"))
    reply = ask(case.request("bfs", source))
    assert case.judge("bfs", reply) is None
    assert case.path_in(reply) == [0, 1]
    assert reply.expanded == [0]
    with pytest.raises(Slip, match=r"7.*5\.5"):
        NetworkCase(for_task(layout, "dijkstra")).judge("dijkstra", reply)
