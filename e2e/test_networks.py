"""Networks in the lab: stepping, typing, drawing, opening files and keeping."""

from xml.etree import ElementTree

from playwright.sync_api import expect

from e2e.visitor import PHONE, both_runtimes

FALLING = "view=lab&example=falling&step=0"


def vertex(student, name):
    return student[f'#network [data-vertex="{name}"]']


def expect_cost(student, cost):
    expect(student["#result"]).to_have_attribute("data-cost", str(cost))


def expect_text(student, *lines):
    expect(student["#network-text"]).to_have_value("\n".join(lines))


def in_picture(student, across, down):
    box = student[".first .network"].bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


@both_runtimes
def test_the_table_grows_and_shrinks_with_the_steps_and_can_be_copied(visit):
    student = visit(FALLING)
    student.press("Step forward", "Step forward", "Step forward", "Step back")
    rows = student["#step-table tbody tr"]
    expect(rows).to_have_count(3)
    expect(rows.last.locator("td")).to_have_text(["–", "(5, C)*", "–", "∞", "(11, C)", "∞"])
    vertex(student, "A").focus()
    student.keys("ArrowRight")
    expect(vertex(student, "B")).to_be_focused()
    expect(vertex(student, "B")).to_have_accessible_name(
        "B, label 5, waiting, its parent is C; leads to D (4), E (2)"
    )
    student.keys("g")
    expect_cost(student, 5)
    student["#last-step"].click()
    student.press("Copy", "CSV")
    assert student["#to-copy"].input_value().startswith('"Take","A","B","C","D","E","F"\n')
    student.keys("Escape")
    svg = ElementTree.parse(student.download("Share", "Save this step as SVG"))
    assert "Cost 5, the least" in "".join(svg.getroot().itertext())
    student.press("Graph")
    student["#listing select"].select_option("matrix")
    expect(student["#listing tbody tr"].first.locator("td")).to_have_text(list("·72···"))


@both_runtimes
def test_typing_and_drawing_keep_in_step_and_survive_a_reload(visit):
    student = visit("view=lab")
    student["#example"].select_option("new_network")
    student.page.keyboard.type('A B 4\nB "<b>" 1')
    expect(student["#reading"]).to_contain_text("an undirected graph with 3 vertices and 2 edges")
    student.page.keyboard.type("x")
    expect(student["#reading"]).to_contain_text("Line 2")
    expect(student["#network [data-vertex]"]).to_have_count(3)
    student.press("Add")
    student.page.mouse.click(*in_picture(student, 0.5, 0.9))
    student.press("Join")
    student.drag(vertex(student, "A"), vertex(student, "C"))
    student.page.keyboard.type("2.5\n")
    expect_text(student, "A -- B 4", 'B -- "<b>" 1', "A -- C 2.5", '# ? B "<b>" 1x')
    student.press("Select")
    target = in_picture(student, 0.2, 0.15)
    student.page.mouse.move(*student.centre(vertex(student, "C")))
    student.page.mouse.down()
    student.page.mouse.move(*target, steps=3)
    student.page.mouse.up()
    expect(student[".first :is(.pointed, .pointed-edge)"]).to_have_count(1)
    assert all(abs(a - b) < 12 for a, b in zip(student.centre(vertex(student, "C")), target))
    vertex(student, "B").focus()
    student.keys("Delete")
    expect_text(student, "A -- C 2.5", '"<b>":', '# ? B "<b>" 1x')
    student.keys("u")
    student.press("Edit")
    student["[name=from]"].select_option(label="<b>")
    student["[name=to]"].select_option(label="C")
    expect_cost(student, 7.5)
    place = student.centre(vertex(student, "C"))
    student.reload()
    expect_cost(student, 7.5)
    assert student.centre(vertex(student, "C")) == place
    expect(student["#example-name"]).to_have_text("My network 1")


def test_drawing_by_touch(visit):
    student = visit("view=lab&network=A%20-%3E%20B%202", **PHONE)
    student.finger_tap(vertex(student, "B"))
    student.finger_tap("Add")
    student.rest_finger()
    student.touch(in_picture(student, 0.5, 0.85))
    student.finger_tap("Join", vertex(student, "B"), vertex(student, "C"))
    expect_text(student, "A -> B 2", "B -> C 1")
    student.finger_tap("Select")
    before = student.centre(vertex(student, "C"))
    style = vertex(student, "C").get_attribute("style")
    student.swipe(before, 90, 0)
    expect(vertex(student, "C")).not_to_have_attribute("style", style)
    assert student.centre(vertex(student, "C"))[0] > before[0] + 70
    student.finger_tap("Erase", vertex(student, "A"))
    expect_text(student, "B -> C")


def test_a_file_that_could_be_a_board_or_a_matrix_is_asked_about(visit):
    student = visit()
    student.open_file(b"0 2 7\n2 0 1\n7 1 0")
    expect(student[".meanings svg"]).to_have_count(2)
    student[".meanings button"].last.click()
    expect(student["#notice"]).to_contain_text("Read as a matrix")
    expect(student["[name=to]"]).to_have_value("")
    student["[name=to]"].select_option(label="3")
    expect_cost(student, 3)
    student.open_file(b"A B 1\nB C x")
    expect(student["#notice"]).to_contain_text("Line 2")
    expect_cost(student, 3)
    student.open_file(b"S.#\n..G")
    expect(student["#network [data-vertex]"]).to_have_count(0)
    assert student.board().to_text() == "..#\n..."


def test_a_board_becomes_a_network_and_back(visit):
    student = visit("view=lab&board=..-.%23&mode=graph")
    student.press("See this board as a network")
    expect(student["#network [data-vertex]"]).to_have_count(3)
    student.page.go_back()
    assert student.board().to_text() == "..\n.#"


def test_a_move_that_is_explained_can_show_the_cells_that_split_its_board(visit):
    student = visit("board=1......-2222.22-.......-.......-.......-.......-.......&size=7x7")
    student.tap((0, 0), (1, 0))
    student.keys("e")
    student.press("Which cells would split the board?")
    expect(student["#result"]).to_contain_text(
        "Cut vertices: (2, 0), (3, 0), (4, 0), (5, 0), (4, 1), (4, 2)."
    )


def test_what_is_typed_outlasts_a_quick_change_of_graph_and_a_reload(visit):
    student = visit("view=lab&example=negative")
    student.press("Edit")
    assert student[".first .network"].bounding_box()["width"] > 400
    student.type_in("#network-text", "P Q 1\nQ R 2")
    student["#example"].select_option("cup")
    student["#example"].select_option(label="My network 1")
    student.type_in("#network-text", "P Q 1\nQ R 2\nR S")
    expect(student["#reading"]).to_contain_text("Line 3")
    student.reload()
    student.press("Edit")
    expect_text(student, "P Q 1", "Q R 2", "R S")
    expect(student["#network [data-vertex]"]).to_have_count(3)
