"""A lecturer sets an exam's questions, and students work them on a phone."""

import re

import networkx as nx
from playwright.sync_api import expect

from e2e.student import answer_by_touch, in_hand, open_next
from e2e.visitor import PHONE, both_runtimes
from line.coursework import assignment_file
from line.coursework.assignment import Assignment, listed
from line.links.address import encode
from line.links.route import Address
from tools.students import answer, begin

MATRIX = "0 7 2 0\n7 0 3 4\n2 3 0 0\n0 4 0 0"


def printed(teacher, button):
    teacher.page.evaluate("printed = null; print = () => { printed = paper.textContent }; 0")
    teacher.press(button)
    return teacher.page.wait_for_function("printed").json_value()


@both_runtimes
def test_a_question_on_ones_own_matrix_is_tried_and_handed_out_in_every_way(visit):
    teacher = visit("view=teach")
    teacher.press("New assignment")
    teacher.type_in("#title", "Week <2>")
    teacher["#add-item"].select_option("program_bfs")
    teacher["#add-item"].select_option("dijkstra_table")
    teacher.type_in("[name=say]", "From <b>question 3</b>.")
    teacher["[name=graph]"].select_option("typed")
    teacher.type_in("[name=text]", MATRIX)
    expect(teacher["#graph-read"]).to_contain_text("Read as a matrix")
    teacher["[name=show]"].select_option("matrix")
    teacher["[name=from]"].select_option(label="4")
    expect(teacher["#preview"]).to_contain_text(
        "From <b>question 3</b>.Run Dijkstra's algorithm from 4"
    )
    expect(teacher["#preview [data-part=scoring]"]).to_contain_text("first try")
    teacher.press("Show me")
    expect(teacher['#preview [aria-label="2, d"]']).to_have_value("4")
    assert [key for key in teacher.stored() if ":work:" in key] == []
    teacher.type_in("[name=text]", MATRIX + " x")
    teacher.press("Hand out")
    expect(teacher["#notice"]).to_contain_text("Item 2:")
    teacher.reload()
    expect(teacher["[name=text]"]).to_have_value(MATRIX + " x")
    teacher.type_in("[name=text]", MATRIX)
    points = teacher["[name=points]"].input_value()
    teacher.type_in("[name=points]", "7")
    teacher.reload()
    expect(teacher["[name=points]"]).to_have_value("7")
    teacher.type_in("[name=points]", points)
    teacher.press("Hand out")
    worksheet = printed(teacher, "Print worksheet")
    key = printed(teacher, "Print answer key")
    assert "(9, 3)" in key
    assert "(9, 3)" not in worksheet
    assert "def search" in worksheet
    file = teacher.download("Save as a file").read_bytes()
    teacher.press("Copy link")
    student = visit(teacher["#to-copy"].input_value().partition("#")[2])
    expect(student["#heading"]).to_have_text("Week <2>")
    expect(student[".items span b"]).to_have_text(["Program: BFS", "Dijkstra table"])
    link = student.page.url
    student.follow("view=lab")
    student.open_file(file)
    expect(student["#heading"]).to_be_visible()
    assert student.page.url == link.replace("&lang=en", "")


def test_a_graph_that_is_replaced_comes_back_and_serves_another_item(visit):
    teacher = visit("view=teach")
    teacher.press("New assignment")
    teacher["#add-item"].select_option("dijkstra_table")
    menu = teacher["[name=graph]"]
    box = teacher["[name=text]"]
    menu.select_option("typed")
    teacher.type_in(box, "P -> Q 3\nQ -> R 4")
    menu.select_option("random")
    menu.select_option("typed")
    expect(box).to_have_value(re.compile("Q -> R 4"))
    menu.select_option("roads")
    teacher.press("Undo")
    expect(box).to_have_value(re.compile("Q -> R 4"))
    teacher["#add-item"].select_option("bfs_order")
    menu.select_option(label="The same as in item 1")
    expect(box).to_have_value(re.compile("Q -> R 4"))


def test_each_form_of_answer_works_on_a_phone(visit):
    kinds = ("degrees", "bfs_order", "dijkstra_table", "topological", "cuts")
    address = encode(dict(listed([{"kind": kind, "level": "easy"} for kind in kinds]), seed="2"))
    student = visit("view=practice&" + address, **PHONE)
    homework = begin(address)
    while in_hand(homework):
        session = open_next(student, homework)
        answer_by_touch(student, session.exercise)
        assert student.page.evaluate("document.documentElement.scrollWidth") == 360
        is_empty = not session.exercise.solution()
        done = session.exercise
        student["#no-path" if is_empty else "#check"].press("Enter")
        expect(student["#status"]).to_contain_text("Right.")
        answer(session)
        if done.done or done.pauses:
            student["#go-on"].press("Enter")
    expect(student["#score"]).to_have_text("100")


def test_a_graph_is_drawn_by_touch_and_a_half_done_answer_outlasts_a_reload(visit):
    item = {"kind": "to_drawing", "network": "A -> B\nB -> C"}
    student = visit("view=practice&item=1&" + encode(listed([item])), **PHONE)
    for name in "AB":
        student.finger_tap(student[f"[data-vertex={name}]"])
    student.reload()
    student.finger_tap("Check")
    expect(student["#status"]).to_contain_text("The graph has the edge B → C")


def test_paper_has_numbered_variants_that_differ_and_can_be_printed_again(visit):
    teacher = visit("view=teach")
    teacher.press("10. What DFS reveals", "Hand out")
    key = printed(teacher, "Print answer key")
    first, second = [teacher["#paper ol"].nth(n).text_content() for n in (0, 1)]
    assert "Variant 2" in key
    assert first != second
    teacher.reload()
    teacher.press("Hand out")
    assert printed(teacher, "Print answer key") == key


@both_runtimes
def test_a_file_is_read_as_strict_json(visit):
    teacher = visit("view=teach")
    teacher.open_file(b'{"items": [{"kind": "cuts": 2, "points": 3}]}')
    expect(teacher["#notice"]).to_contain_text("not valid JSON")
    teacher.open_file(rb'{"title": "Tu\u1ea7n \ud83d\ude00", "items": [{"kind": "cuts"}]}')
    expect(teacher["#title"]).to_have_value("Tuần 😀")


def test_two_tabs_edit_one_assignment_and_a_deletion_is_undone(visit):
    teacher = visit("view=teach")
    teacher.open_file(assignment_file.write(Assignment(listed([{"kind": "cuts"}]))).encode())
    expect(teacher["#items li"]).to_have_count(1)
    other = teacher.another_tab(teacher.page.url.partition("#")[2])
    other["#add-item"].select_option("degrees")
    expect(teacher["#items li"]).to_have_count(2)
    teacher.press("All assignments", "Delete", "Undo")
    expect(teacher[".own li"]).to_contain_text("2 items")


@both_runtimes
def test_a_link_to_five_graphs_is_short_and_says_when_it_is_cut(visit):
    items = []
    for seed, kind in enumerate(("dijkstra_table", "bfs_order", "prim_table", "cuts", "degrees")):
        graph = nx.connected_watts_strogatz_graph(8, 4, 0.5, seed=seed)
        edges = sorted(graph.edges)[:13] + sorted(nx.bfs_edges(graph, 0))
        pairs = sorted({"".join(sorted("ABCDEFGH"[v] for v in edge)) for edge in edges})
        lines = [f"{a} -- {b} {1 + (7 * n * n + seed) % 13}" for n, (a, b) in enumerate(pairs)]
        items.append({"kind": kind, "network": "\n".join(lines)})
    assignment = Assignment(dict(listed(items), title="Tuần 3"))
    teacher = visit("view=teach")
    teacher.open_file(assignment_file.write(assignment).encode())
    teacher.press("Hand out", "Copy link")
    link = teacher["#to-copy"].input_value()
    assert len(link) < 700
    address = link.partition("#")[2]
    assert Assignment(Address(address).route.options).name() == assignment.name()
    student = visit(address)
    expect(student["#heading"]).to_contain_text("Tuần 3")
    expect(student[".items li"]).to_have_count(5)
    student.follow(address[:-30])
    expect(student["#notice"]).to_contain_text("cut short")
