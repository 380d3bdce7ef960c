"""A network that Line has stored or linked comes back exactly, whatever its names and weights."""

from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from line import InputError, Network
from line.coursework import assignment_file
from line.coursework.assignment import Assignment, listed
from line.graph.text import exact
from line.graph.text.files import read
from line.lab.network_editor import NetworkEditor
from line.lab.setup import read_setup
from line.lab.workspace import Workspace
from line.links.network_layout import NetworkLayout, layout_of
from line.links.route import Address, Route, write_address
from tests.tabs import Tab
from tools.students import begin, hand_in, marked

AWKWARD = ["CS-101", "Kho “A”", "h(A) = 1", "# x", "a -> b", "A:", "'q'", '"', '""', "01", "1.0"]
AWKWARD += ["x\xa0−y", "\ufeffz", "\ufffd", "%41", "%2520", "a+b", "a&b=c", "digraph", "😀", "h"]
NAMES = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=6)
NUMBERS = st.sampled_from(["0", "-2,5", "0.1234567890123456", "123456789012.5", "0.001e-99"])
NUMBERS |= st.floats(-1e12, 1e12).map(repr)
PICKS = st.integers(0, 9)
EDITS = st.one_of(
    st.tuples(st.sampled_from(["add", "remove", "cut", "turn", "ends"]), PICKS, PICKS),
    st.tuples(st.just("join"), PICKS, PICKS),
    st.tuples(st.just("rename"), PICKS, NAMES),
    st.tuples(st.sampled_from(["reweigh", "guess"]), PICKS, NUMBERS),
)


def opened(tab):
    workspace = Workspace()
    workspace.store = tab.store
    workspace.open_own()
    return workspace


def apply(workspace, action, pick, value):
    layout = workspace.setup.layout
    editor = NetworkEditor(lambda: workspace.setup.layout, workspace.edit)
    names = layout.network.names
    edges = layout.network.edges
    name = editor.chosen = names[pick % len(names)]
    actions = {
        "add": lambda: editor.add((pick * 70, value * 70)),
        "remove": lambda: editor.remove(name),
        "cut": lambda: edges and editor.remove_edge(pick % len(edges)),
        "turn": lambda: editor.turn_directed(not layout.network.directed),
        "ends": lambda: workspace.edit(layout.with_ends(pick % len(names), value % len(names))),
        "join": lambda: editor.join(name, names[value % len(names)]),
        "rename": lambda: editor.rename(value),
        "reweigh": lambda: edges and editor.change(lambda d: d.reweigh(pick % len(edges), value)),
        "guess": lambda: editor.change(lambda draft: draft.guess(name, value)),
    }
    with suppress(InputError):
        actions[action]()


@given(st.lists(EDITS, max_size=10))
@example([("rename", 0, "CS-101")])
@example([("add", 1, 1), ("join", 0, 1), ("rename", 0, "Kho “A”")])
def test_whatever_the_editor_makes_is_stored_linked_and_exported_exactly(edits):
    tab = Tab()
    workspace = opened(tab)
    workspace.bring_in(read_setup({"network": "A:"}).layout)
    for edit in edits:
        apply(workspace, *edit)
        workspace.save()
        layout = workspace.setup.layout
        link = write_address(Route("lab", workspace.setup.address()))
        assert read_setup(Address(link).route.options).layout == layout
        assert opened(tab).setup.layout == layout
    elsewhere = Tab()
    elsewhere.merge(tab.export())
    assert tab.told == []
    assert [elsewhere.store.text(key) for key in elsewhere.store.keys("lab:")] == [
        tab.store.text(key) for key in tab.store.keys("lab:")
    ]


@given(st.lists(st.sampled_from(AWKWARD), min_size=3, max_size=3, unique=True))
def test_an_assignment_keeps_its_graph_in_its_link_its_file_and_a_hand_in(names):
    network = Network([(names[0], names[1], 2.5)], vertices=names)
    item = dict(NetworkLayout(network, 0, None, {}).fields(), kind="degrees")
    assignment = Assignment(listed([item]))
    student = begin(write_address(Route("practice", assignment.fields())))
    for copy in (
        student.assignment,
        assignment_file.read(assignment_file.write(assignment)),
        marked(hand_in(student)).received[0].hand_in.assignment,
    ):
        assert copy.items[0].layout.network == network


def test_a_graph_of_mostly_lone_vertices_outlasts_a_reload():
    tab = Tab()
    workspace = opened(tab)
    workspace.bring_in(layout_of(read("60 3\n1 2\n2 3\n3 4")))
    workspace.save()
    assert opened(tab).setup.network.size == 60


def test_a_long_weight_keeps_its_digits():
    network = Network([("A", "B", 1.4142135623730951), ("B", "C", 0.1)])
    assert exact.write(network) == "A -- B 1.4142135623730951\nB -- C 0.1"


@pytest.mark.parametrize(
    "text",
    ["A B", "A -> B\nB -- C", "A -> B 2\nB -> C", "C:\nA -> B", '"A -> B', "A -> B 1,5", '" A":'],
)
def test_any_other_text_is_left_to_the_readers_of_files(text):
    assert exact.read(text) is None
