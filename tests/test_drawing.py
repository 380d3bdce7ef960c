"""A network's drawing: nothing lies on anything else, and the user's places are kept."""

from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from line import Network
from line.figure.curves import text_width
from line.figure.drawing import Drawing
from line.figure.export import document
from line.figure.network_scene import NetworkScene
from line.support.work import finish
from tests.textbooks import ROMANIA


def drawn(graph, places=None):
    edges = [(a, b, 1 + (7 * n) % 23) for n, (a, b) in enumerate(graph.edges())]
    return finish(Drawing(Network(edges, graph.is_directed(), graph), places or {}).prepare())


def overlaps(drawing):
    vertices = [(p.x - p.radius, p.y - p.radius, 2 * p.radius, 2 * p.radius) for p in drawing.discs]
    return [
        (a, b)
        for a, b in combinations(vertices + drawing.weights, 2)
        if all(a[n] < b[n] + b[n + 2] and b[n] < a[n] + a[n + 2] for n in (0, 1))
    ]


def captions_in_trouble(drawing):
    """The vertices whose caption lies on an edge, a vertex, a weight or another caption."""
    points = [point for curve in drawing.curves for point in curve.samples(3)]
    discs = [(p.x - 9, p.y - 9, 18, 18) for p in drawing.discs]
    found = []
    for vertex, box in enumerate(drawing.captions):
        others = drawing.captions[:vertex] + drawing.weights + discs
        others += [(x, y, 0, 0) for x, y in points]
        if any(
            all(box[n] < b[n] + b[n + 2] and b[n] < box[n] + box[n + 2] for n in (0, 1))
            for b in others
        ):
            found.append(drawing.network.name(vertex))
    return found


def crossings(drawing):
    def turn(a, b, c):
        return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)

    lines = [[drawing.discs[vertex] for vertex in ends] for ends in drawing.ends]
    return sum(
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        for (a, b), (c, d) in combinations(lines, 2)
    )


@settings(max_examples=25)
@given(st.integers(1, 30), st.floats(0, 2), st.integers(0, 999), st.booleans(), st.booleans())
def test_no_vertex_or_weight_lies_on_another(size, density, seed, directed, has_long_names):
    graph = nx.gnm_random_graph(size, int(size * density), seed, directed)
    drawing = drawn(nx.relabel_nodes(graph, "Thành phố {}".format) if has_long_names else graph)
    assert overlaps(drawing) == []
    left, top, width, height = drawing.box
    assert all(left < p.x < left + width and top < p.y < top + height for p in drawing.discs)


@pytest.mark.parametrize("size", range(2, 10))
def test_a_complete_graph_has_room_for_its_weights(size):
    assert overlaps(drawn(nx.complete_graph(size))) == []


@pytest.mark.parametrize(
    "graph",
    [
        nx.balanced_tree(2, 4),
        nx.cycle_graph(12),
        nx.wheel_graph(8),
        nx.ladder_graph(8),
        nx.complete_graph(4),
        nx.convert_node_labels_to_integers(nx.grid_2d_graph(5, 6)),
    ],
    ids=str,
)
def test_familiar_graphs_have_no_crossing(graph):
    assert crossings(drawn(graph)) == 0


@settings(max_examples=20)
@given(st.integers(0, 999), st.sets(st.integers(0, 9), min_size=1))
def test_places_that_are_given_are_kept(seed, placed):
    places = {str(v): (v % 4 * 151, v // 4 * 149) for v in placed}
    drawing = drawn(nx.gnm_random_graph(10, 12, seed), places)
    assert {p.text: (p.x, p.y) for p in drawing.discs if p.text in places} == places
    assert overlaps(drawing) == []


def test_an_edge_bends_round_a_vertex_and_away_from_its_twin():
    graph = nx.MultiDiGraph([(0, 2), (0, 1), (1, 0), (0, 1), (1, 1), (1, 1)])
    drawing = drawn(graph, {"0": (0, 0), "1": (170, 0), "2": (340, 0)})
    (long,) = drawing.edges_between(0, 2)
    assert not any(drawing.discs[1].is_near(*point, 0) for point in drawing.curves[long].samples(5))
    assert len({curve.at(50) for curve in drawing.curves}) == 6


def test_a_name_stays_text_in_an_exported_figure_whose_colours_are_plain():
    scene = NetworkScene(drawn(nx.Graph([("<b>&", '"x"')])), 0, 1)
    svg = document([scene], key=[("network_tree", "tree")])
    texts = [each.text for each in ElementTree.fromstring(svg).iter() if each.tag.endswith("text")]
    assert {"<b>&", '"x"'} <= set(texts)
    assert "light-dark" not in svg


@pytest.mark.parametrize("for_a_page", [False, True])
def test_twenty_named_towns_each_have_their_name_clear_of_everything(for_a_page):
    drawing = finish(Drawing(Network.from_text(ROMANIA), {}, for_a_page).prepare())
    assert captions_in_trouble(drawing) == []
    assert all(box[2] >= text_width(n) for box, n in zip(drawing.captions, drawing.network.names))


def test_no_badge_has_a_letter_that_could_be_a_vertex():
    svg = document([NetworkScene(drawn(nx.path_graph(3)), 0, 2)], key=[("network_ends", "ends")])
    texts = [
        "".join(e.itertext()) for e in ElementTree.fromstring(svg).iter() if e.tag.endswith("text")
    ]
    assert not {"S", "G"} & set(texts)
