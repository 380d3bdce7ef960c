"""Assignments of items: making them, their files, and their marks."""

import json

import pytest

from line import InputError
from line.coursework import assignment_file, drafting
from line.coursework.assignment import Assignment, listed
from line.coursework.coursework import for_a_trial
from line.coursework.hand_in import codes_in, read_hand_in
from line.coursework.item import Item
from line.coursework.ready_made import READY_MADE, ready_made
from line.links.address import encode, parse
from line.links.route import Route, write_address
from line.programs.tasks import TASKS, is_starter, starter
from line.storage.assignments import own_assignments
from line.support.work import finish
from tests.tabs import Tab
from tools.students import hand_in, work

ITEMS = [
    {"kind": "program_bfs", "points": "2", "starter": "0", "say": "No <b>imports</b> & 100%"},
    {
        "kind": "dijkstra_table",
        "points": "5",
        "network": "Hà Nội,Huế,6.5\nHuế,Vinh,3",
        "show": "matrix",
    },
    {"kind": "board_path", "board": "..#-...", "from": "0,0", "to": "2,1"},
    {"kind": "cuts", "level": "hard", "points": "2"},
]
EXAM = Assignment(dict(listed(ITEMS), title="Giữa kỳ", set="7"))


def test_an_assignment_survives_its_link_and_its_file():
    assert Assignment(parse(encode(EXAM.fields()))).name() == EXAM.name()
    assert assignment_file.read("\ufeff" + assignment_file.write(EXAM)).name() == EXAM.name()
    assert [item.name for item in EXAM.items] == [
        "program_bfs",
        "dijkstra_table",
        "board_path",
        "cuts",
    ]
    assert EXAM.program("bfs").say == ITEMS[0]["say"]


def test_a_link_that_is_cut_anywhere_after_its_first_item_begins_is_refused():
    link = write_address(Route("practice", dict(EXAM.fields(), student="1")), "en")
    assert Assignment(parse(link)).name() == EXAM.name()
    for end in range(link.index("i1=") + 4, len(link)):
        with pytest.raises(InputError, match="cut short"):
            Assignment(parse(link[:end]))


def test_items_count_by_their_points_for_the_student_and_the_teacher():
    session = work(for_a_trial().open(EXAM), misses=[2])
    received = read_hand_in(codes_in(hand_in(session))[0])
    finish(received.mark_again())
    assert received.marks == [None, 100, 0, 100]
    assert received.score == 70
    assert session.score() == 70
    assert session.passed  # As in the table of marks, though the program is unwritten.


def test_points_may_have_a_decimal_comma():
    assert Item({"kind": "cuts", "points": "2,5"}).points == 2.5


@pytest.mark.parametrize(
    ("text", "ends"),
    [("S A\nA G\nA B", "SG"), ("s a\na b", "sb"), ("A B\nB C\nh(B) = 0", "AB"), ("R S\nS T", "RT")],
)
def test_a_textbooks_graph_gets_its_usual_ends(text, ends):
    fields = Item({"kind": "bfs_order", "network": text}).fields()
    assert fields["from"] + fields["to"] == ends


@pytest.mark.parametrize("name", READY_MADE)
def test_a_ready_made_assignment_can_be_done(name):
    session = work(for_a_trial().open(Assignment(ready_made(name))))
    marks = zip(session.assignment.items, session.marks())
    assert {mark for item, mark in marks if not item.task} == {100}


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ({"kind": "essay"}, "no kind called “essay”"),
        ({"kind": "cuts", "points": 0}, "points must be"),
        ({"kind": "cuts", "network": "A -> B"}, "undirected"),
        ({"kind": "cuts", "network": "A B 1\nB C x"}, "Line 2"),
        ({"kind": "cuts", "netwrok": "A B"}, "“netwrok” is not a setting"),
        ({"kind": "cuts", "say": ["a"]}, "should be a text"),
        ({"kind": "cuts", "say": "x" * 1001}, "1000"),
        ({"kind": "board_wave", "network": "A B"}, "set on a board"),
        ({"kind": "astar_table", "network": "A B 2"}, "values of h"),
        ({"kind": "degrees", "network": "\n".join(f"a v{n}" for n in range(25))}, "up to 20"),
        ({"kind": "to_matrix", "show": "matrix"}, "show must be"),
        ({"kind": "program_bfs"}, "only once"),
    ],
)
def test_a_bad_file_names_the_item_and_the_cause(item, cause):
    with pytest.raises(InputError, match="^Item 2: .*" + cause):
        assignment_file.read(json.dumps({"items": [{"kind": "program_bfs"}, item]}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"items": [', "not valid JSON"),
        ("[" * 50_000, "not valid JSON"),
        ('{"items": []}', "no item"),
        ('{"line-assignment": 2, "items": []}', "newer"),
        (json.dumps({"items": [{"kind": "cuts"}] * 51}), "up to 50"),
        (" " * 200_001, "200000"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_assignment_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        assignment_file.read(text)


def test_a_new_assignment_is_always_new_but_a_file_is_the_same_one():
    store = Tab().store
    first, second = [drafting.create(store, EXAM.fields(), time) for time in (1, 2)]
    assert len({EXAM.name(), first.assignment().name(), second.assignment().name()}) == 3
    assert drafting.take_in(store, first.assignment(), 3).id == first.id
    assert drafting.take_in(store, EXAM, 4).assignment().name() == EXAM.name()
    assert len(own_assignments(store)) == 3


def test_a_draft_keeps_a_faulty_item_and_points_out_a_twin():
    store = Tab().store
    draft = drafting.create(store, listed([{"kind": "program_dfs"}]), 1)
    assert draft.add({"kind": "prim_table"}, 0) == 0
    draft.use_graph(0, {"network": "A -> B"})
    draft.add(dict(draft.items[0], points="3"), 1)
    stored = drafting.load(store, draft.id)
    assert stored.fault_in(0).key == "graph.needs_undirected"
    assert stored.twin_of(1) == 0
    with pytest.raises(InputError, match="Item 1"):
        stored.assignment()


@pytest.mark.parametrize("task", TASKS)
def test_a_signature_is_a_starter_with_nothing_but_its_function(task):
    signature = starter(task, "en", False)
    assert compile(signature, task, "exec").co_names == (TASKS[task].function,)
    assert is_starter(task, signature)
