"""Networks in the lab: their addresses, stories, editing, opening and keeping."""

from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from line import InputError, Network, find_path
from line.figure.export import document
from line.lab import comparison
from line.lab.board_network import as_network
from line.lab.heuristic_study import HeuristicStudy
from line.lab.network_editing import NetworkDraft
from line.lab.network_editor import NetworkEditor
from line.lab.opening import meanings_of
from line.lab.retyping import Retyping
from line.lab.setup import Setup, read_setup
from line.lab.stories import stories_of
from line.lab.workspace import Workspace
from line.links.address import encode, parse
from line.links.layout import Layout
from line.links.network_layout import NetworkLayout, read_network_layout
from line.search.catalogue import ALGORITHMS
from line.storage import backup
from line.storage.entry import checksum
from line.support.messages import translate
from line.support.work import finish
from tests.support import terrain_queries
from tests.tabs import Tab
from tests.test_lab import assert_every_frame_can_be_told, prepared

NAMES = ["A", "b 2", "10", "Hà Nội", "<i>&", "a=1&b", '"', "50%20", "x+y", "#", "none"]


@st.composite
def layouts(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=6, unique=True))
    name = st.sampled_from(names)
    vertex = st.integers(0, len(names) - 1)
    edges = draw(
        st.lists(st.tuples(name, name, st.sampled_from([1, 1, 0, 2.5, 7, -1])), max_size=9)
    )
    network = Network(
        edges, draw(st.booleans()), names, draw(st.dictionaries(name, st.integers(0, 9)))
    )
    places = draw(st.dictionaries(name, st.tuples(st.integers(-300, 300), st.integers(0, 300))))
    return NetworkLayout(network, draw(vertex), draw(st.none() | vertex), places)


def stories(**address):
    return [prepared(story) for story in stories_of(read_setup(address).with_fallbacks()[0])]


def told(story, number):
    return translate("en", *story.frame(number).sentence)


@given(layouts())
def test_a_network_survives_its_address_and_its_storage(layout):
    assert read_network_layout(parse(encode(layout.fields()))) == layout
    first = Workspace()
    second = Workspace()
    first.store = second.store = Tab().store
    first.open_own()
    first.bring_in(layout)
    first.save()
    second.open_own()
    assert second.setup.layout == layout


@pytest.mark.parametrize("algorithm", [*ALGORITHMS, "graph"])
@settings(max_examples=20)
@given(layouts())
def test_every_frame_can_be_told_and_drawn(algorithm, layout):
    options = {"mode": "graph"} if algorithm == "graph" else {"algorithm": algorithm}
    setup = Setup(layout, options).with_fallbacks()[0]
    (story,) = map(prepared, stories_of(setup))
    for frame in assert_every_frame_can_be_told(story):
        assert ElementTree.fromstring(document([frame.scene], key=story.key())).tag.endswith("svg")
    if algorithm != "graph":
        assert finish(comparison.of_stores(setup))["lists"]
        assert finish(comparison.of_searches(setup))["bfs"]


@given(layouts())
def test_given_guesses_are_judged_against_the_true_costs(layout):
    network = layout.network
    goal = layout.goal or 0
    graph = nx.MultiDiGraph() if network.directed else nx.MultiGraph()
    graph.add_nodes_from(network.names)
    graph.add_weighted_edges_from([(b, a, weight) for a, b, weight in network.edges])
    (story,) = stories_of(Setup(layout.with_ends(0, goal), {"algorithm": "astar"}))
    study = finish(HeuristicStudy(story.search).prepare())
    try:
        truth = nx.single_source_bellman_ford_path_length(graph, network.name(goal))
    except nx.NetworkXUnbounded:
        assert study.verdict()[0] == "lab.no_true_cost" or any(a == b for a, b, _ in network.edges)
    else:
        too_high = [name for name in network.names if network.h.get(name, 0) > truth.get(name, 99)]
        assert list(map(network.name, study.too_high)) == too_high


def test_each_example_makes_its_point():
    (falling,) = stories(example="falling")
    assert told(falling, 3) == (
        "Take B, which has the least d (5): E now costs 5 + 2 = 7, which beats 11;"
        " D gets its first cost, 5 + 4 = 9."
    )
    (queued,) = stories(example="queued")
    assert queued.frame(1).scene.labels[3] == "10"
    assert queued.search.cost == 6
    (again,) = stories(example="reopening")
    (never,) = stories(example="reopening", reopen="0")
    assert finish(HeuristicStudy(again.search).prepare()).verdict()[0] == "lab.only_admissible"
    assert again.search.cost == 6
    assert never.search.cost == 7
    assert told(again, 3).endswith("C now costs 1 + 1 = 2, which beats 3, so it is queued again.")
    fooled, right = stories(example="negative")
    assert fooled.outcome()[0] == "lab.result_dearer"
    assert fooled.search.cost == 6
    assert right.search.cost == 5
    assert "5 − 4 = 1, which beats 2, but it has been taken already" in told(fooled, 3)
    assert stories(example="courses")[0].outcome()[0] == "search.topological_result_done"
    (roads,) = stories(example="roads")
    (blind,) = stories(example="roads", algorithm="dijkstra")
    assert finish(HeuristicStudy(roads.search).prepare()).verdict()[0] == "lab.consistent"
    assert roads.search.cost == blind.search.cost
    assert roads.search.expanded < 0.6 * blind.search.expanded
    assert stories(example="split")[0].frame(999).scene.fills == {"chosen": [9, 8, 7]}


def test_a_doubled_edge_is_marked_once_in_the_tree_and_once_as_a_back_edge():
    (story,) = stories(network="A B 1\nA B 2", algorithm="depth_first")
    marked = story.frame(story.last).scene._marked_edges()
    assert marked["tree"] == [0]
    assert marked["back"] == [1]


@given(terrain_queries())
def test_a_board_as_a_network_has_the_same_cheapest_paths(query):
    board, start, goal = query
    layout, is_whole = as_network(Layout(board, board.vertex(start), board.vertex(goal)), False)
    if is_whole and layout.goal is not None and not board[start]:
        found = find_path(layout.network, board.vertex(start), board.vertex(goal), "dijkstra")
        expected = find_path(board, start, goal, "dijkstra")
        assert found.cost == expected.cost
        assert found.expanded == expected.expanded


class Desk:
    def __init__(self, text):
        self.layout = read_network_layout({"network": text})
        self.editor = NetworkEditor(lambda: self.layout, lambda new: setattr(self, "layout", new))


def test_drawing_leaves_the_other_vertices_where_they_were():
    desk = Desk("A -> B 4\nh(B) = 2")
    before = NetworkDraft(desk.layout).places
    desk.editor.use("add")
    desk.editor.tap_space((303, 197))
    desk.editor.use("join")
    for name in "BCCC":
        desk.editor.tap_vertex(name)
    desk.editor.tap_edge(1)
    desk.editor.rename("Hà Nội")
    desk.editor.change(lambda draft: draft.reweigh(1, "-2,5"))
    assert desk.layout.network == Network(
        [("A", "Hà Nội", 4), ("Hà Nội", "C", -2.5), ("C", "C")], True, h={"Hà Nội": 2}
    )
    assert desk.layout.places == {"A": before["A"], "Hà Nội": before["B"], "C": (300, 200)}
    assert desk.layout.fields()["to"] == "Hà Nội"


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda draft: draft.rename("A", "B"), "already a vertex"),
        (lambda draft: draft.rename("A", " "), "1 to 60 characters"),
        (lambda draft: draft.reweigh(0, "x"), "Write a number"),
        (lambda draft: [draft.remove(name) for name in "AB"], "at least one vertex"),
        (lambda draft: [draft.add((n, 0)) for n in range(59)], "the limit here is 60"),
    ],
)
def test_a_bad_edit_names_its_cause_and_changes_nothing(edit, cause):
    desk = Desk("A B")
    with pytest.raises(InputError, match=cause):
        desk.editor.change(edit)
    assert desk.layout == Desk("A B").layout


def test_the_goal_of_a_new_drawing_follows_its_vertices_until_it_is_joined():
    desk = Desk("A:")
    desk.editor.add()
    desk.editor.add()
    desk.editor.join("A", "C")
    desk.editor.add()
    assert desk.layout.fields()["to"] == "C"


def test_typing_keeps_places_and_ends_until_it_is_another_graph():
    old = read_setup({"example": "falling", "to": "D"}).layout
    more = Retyping(old).take(old.text + "\nF -> G 1", is_saved=False)
    assert more.places == old.places
    assert more.fields()["to"] == "D"
    other = Retyping(old).take("A F\nB F\nC F", is_saved=False)
    assert other.places == {}
    assert other.goal is None


def test_dot_positions_are_scaled_and_turned_the_right_way_up():
    layout = Desk('graph { a [pos="0,0!"]; b [pos="0.5,1!"]; a -- b }').layout
    assert layout.places == {"a": (0, 130), "b": (65, 0)}


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("1..\n.#.", ["board"]),
        ("0 0 0 1\n0 1 0 0", ["board"]),
        ("0 1 1\n1 0 0\n1 0 0", ["board", "matrix"]),
        ("0 12 9\n12 0 0\n9 0 0", ["matrix"]),
        ("1 2 4\n1 3 2\n2 3 1\n3 4 5", ["graph"]),
        ("A B\nB A", ["directed", "undirected"]),
        ("digraph { a -> b }", ["graph"]),
    ],
)
def test_a_text_that_could_be_two_things_is_not_guessed_at(text, titles):
    assert [meaning.title for meaning in meanings_of(text)] == ["network.as_" + t for t in titles]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A B 1\nB C x", "Line 2"),
        ("...\n..", "[Rr]ow 2"),
        ("\n".join(f"a{n} b" for n in range(70)), "more than 60 vertices"),
    ],
)
def test_a_refusal_speaks_of_what_the_text_was_meant_to_be(text, cause):
    with pytest.raises(InputError, match=cause):
        meanings_of(text)


def test_a_network_that_version_2_set_aside_comes_back():
    tab = Tab()
    workspace = Workspace()
    workspace.store = tab.store
    workspace.open_own()
    workspace.bring_in(Desk("A B").layout)
    workspace.save()
    key = "lab:" + workspace.board_id
    text = tab.store.text(key)
    tab.store.remove(key)
    tab.store.put(f"aside:{checksum(text)}-2:{key}", text)
    assert backup.recover(tab.games)
    assert tab.store.text(key) == text
