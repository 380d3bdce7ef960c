"""A network's text is kept as it was typed, and typing over a network does not destroy it."""

import pytest

from line.coursework import drafting
from line.coursework.assignment import listed
from line.graph.network import Network
from line.lab.network_editing import NetworkDraft
from line.lab.network_editor import same_edge
from line.lab.opening import meanings_of
from line.lab.retyping import LONGEST_TEXT, Retyping
from line.lab.workspace import Workspace
from line.links.any_layout import read_any_layout, text_fields, unread_in
from tests.conformance.readers import exported
from tests.support import version_3
from tests.tabs import Tab

MATRIX = "  A B C\nA 0 7 2\nB 7 0 0\nC 2 0 0  \n\n"
ROADS = "A B 4\nA C 2\nB D 5\nC D 1"
OTHER = "P Q 1\nQ R 2\nR S 3"


class Box:
    """The lab's text box, without the page."""

    def __init__(self, tab=None):
        self.tab = tab or Tab()
        self.workspace = Workspace()
        self.workspace.store = self.tab.store
        self.workspace.open_own()
        if not self.workspace.setup.network:
            self.workspace.bring_in(read_any_layout({"network": "A:"}, 0))
        self.retyping = Retyping(self.layout)

    @property
    def layout(self):
        return self.workspace.setup.layout

    def paste(self, text, direction=None):
        layout = self.retyping.take(text, self.workspace.is_stored, direction)
        if self.retyping.displaced:
            self.workspace.branch(self.retyping.displaced, layout)
        else:
            self.workspace.edit(layout)
        self.workspace.save()
        return self

    def type(self, text):
        for end in range(len(text) + 1):
            self.paste(text[:end])
        return self

    def reloaded(self):
        return Box(self.tab.another())

    def stored_texts(self):
        texts = []
        for _, name in reversed(self.workspace.own_boards()):
            self.workspace.open_own(name)
            texts.append(Retyping(self.layout).text)
        return texts


@pytest.mark.parametrize("text", [MATRIX, MATRIX + "N/A " * 9000, "", " a+b %20 & [c] \t"])
def test_a_text_comes_back_whole_whether_or_not_it_can_be_read(text):
    box = Box().paste(text)
    again = box.reloaded().retyping
    assert again.text == text
    assert str(again.error) == str(box.retyping.error)
    assert again.statement == box.retyping.statement


def test_a_text_outlasts_an_export_and_stays_out_of_the_link():
    box = Box().paste(MATRIX)
    elsewhere = Tab()
    elsewhere.merge(exported(box.tab.games))
    assert Box(elsewhere).retyping.text == MATRIX
    assert "text" not in box.workspace.address()


def test_the_address_of_a_stored_network_opens_it_with_its_text():
    box = Box().paste(MATRIX)
    address = box.workspace.address()
    box.workspace.open_example("roads")
    box.workspace.open_link(address)
    assert box.layout.typed == MATRIX
    assert box.workspace.board_id == address["mine"]


def test_a_removed_network_comes_back_with_its_text():
    box = Box().paste(MATRIX)
    box.workspace.delete()
    box.workspace.put_back()
    assert box.layout.typed == MATRIX


def test_an_opened_file_keeps_its_text():
    assert meanings_of(ROADS.replace("\n", "\r\n"))[0].layout.typed == ROADS


def test_moving_a_vertex_keeps_the_text_and_changing_an_edge_rewrites_it():
    draft = NetworkDraft(Box().paste(MATRIX).layout)
    draft.move("A", (50, 50))
    assert Retyping(draft.done()).text == MATRIX
    draft.reweigh(0, "9")
    assert Retyping(draft.done()).text == "A -- B 9\nA -- C 2"


def test_a_line_that_was_never_read_outlasts_edits_in_the_drawing():
    layout = Box().paste("A B 4").paste("A B 4\nB C three").layout
    for weight in "56":
        draft = NetworkDraft(layout)
        draft.reweigh(0, weight)
        layout = draft.done()
    retyping = Retyping(layout)
    assert retyping.text == "A -- B 6\n# ? B C three"
    assert retyping.error is None


def test_a_text_past_the_limit_changes_nothing():
    box = Box().paste(ROADS).paste("A B\n" * LONGEST_TEXT)
    assert box.retyping.error.key == "graph.too_long"
    assert box.reloaded().retyping.text == ROADS


@pytest.mark.parametrize("after_reload", [False, True])
@pytest.mark.parametrize(
    "replace",
    [
        lambda box: box.paste(OTHER),
        lambda box: box.type(OTHER),
        lambda box: box.paste(OTHER + " oops").paste(OTHER),
        lambda box: [box.paste(ROADS[:end]) for end in range(len(ROADS), 0, -1)][-1].type(OTHER),
    ],
    ids=["pasted", "typed", "mended", "rubbed out first"],
)
def test_an_unrelated_graph_does_not_destroy_the_saved_one(replace, after_reload):
    box = Box().type(ROADS)
    box = replace(box.reloaded() if after_reload else box)
    assert box.reloaded().stored_texts() == [ROADS, OTHER]


def test_a_reload_between_a_bad_paste_and_its_mending_loses_nothing():
    box = Box().paste(ROADS).paste(OTHER + " oops").reloaded().paste(OTHER)
    assert box.stored_texts() == [ROADS, OTHER]


@pytest.mark.parametrize(
    "text",
    [
        ROADS + "\nD E 9",
        "A B 4",
        ROADS.replace("4", "8").replace("1", "3"),
        "A: B(4), C(2)\nB: A(4), D(5)\nC: A(2), D(1)\nD: B(5), C(1)",
    ],
    ids=["longer", "shorter", "both ends changed", "the same graph as lists"],
)
def test_an_edit_makes_no_second_network(text):
    assert Box().type(ROADS).paste(text).stored_texts() == [text]


def test_typing_a_matrix_key_by_key_makes_one_network():
    assert Box().type(MATRIX).stored_texts() == [MATRIX]


def test_a_chosen_direction_lasts_for_that_text_and_not_for_another():
    box = Box().paste(ROADS, direction=True).reloaded().paste(ROADS + "\nD A 3")
    assert box.layout.network.directed
    assert not box.paste("").paste(OTHER).layout.network.directed


def test_version_3s_unread_texts_open():
    tab = Tab()
    tab.merge(version_3("export.txt"))
    assert "0 1 2\n1 0\n2 1 0 oops" in Box(tab).stored_texts()
    assert tab.store.text("last:lab_text") is None
    assert "0 1 2\n1 0\n2 1 0 oops" in Box(tab).stored_texts()
    drafts = [
        drafting.load(tab.store, key.partition(":")[2]) for key in tab.store.keys("assignment:")
    ]
    texts = [unread_in(item) for draft in drafts for item in draft.items]
    assert "0 7 2\n7 0 N/A\n2 3 0" in texts


def test_an_items_text_is_stored_and_is_no_part_of_what_is_handed_out():
    store = Tab().store
    layout = Box().paste(MATRIX).layout
    draft = drafting.create(store, listed([{"kind": "bfs_order"}]), 1)
    draft.use_graph(0, layout.fields())
    name = draft.assignment().name()
    draft.use_graph(0, dict(layout.fields(), **text_fields(layout)))
    again = drafting.load(store, draft.id)
    assert again.items[0]["text"] == f"[{MATRIX}]"
    assert again.assignment().name() == name


@pytest.mark.parametrize("say", ["Start from vertex ", " Start\n", "a + b  %20"])
def test_a_draft_is_the_same_in_memory_and_in_storage(say):
    store = Tab().store
    draft = drafting.create(store, listed([{"kind": "bfs_order"}]), 1)
    draft.change(0, say=say)
    assert drafting.load(store, draft.id).items == draft.items


def test_an_edge_is_found_again_after_a_change():
    before = Network([("A", "B", 1), ("B", "C", 2), ("B", "C", 3)])
    assert same_edge(before, 2, Network([("B", "C", 2), ("B", "C", 9)])) == 1
    assert same_edge(before, 0, Network([("Z", "B", 1), ("B", "C", 2), ("B", "C", 3)])) == 0
    assert same_edge(before, 0, Network([("A", "C", 1), ("B", "C", 2), ("B", "C", 3)])) is None
