"""Typing is kept, and the tap that ends it does what it was meant to."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from e2e.visitor import PHONE, both_runtimes
from line.coursework.assignment import listed
from line.links.address import encode

RING = "ABCDEFGH"
MATRIX = "  A B C\nA 0 7 2\nB 7 0 3\nC 2 3 0"
on_both_screens = pytest.mark.parametrize("screen", [{}, PHONE], ids=["mouse", "touch"])


def press(visitor, screen, target):
    """Press a locator or a point, as slowly as a person does."""
    if not isinstance(target, tuple):
        target.scroll_into_view_if_needed()
        target = visitor.centre(target)
    if screen:
        visitor.rest_finger()
        visitor.touch(target)
    else:
        visitor.page.mouse.click(*target, delay=60)


def vertex(visitor, name):
    return visitor[f'[data-vertex="{name}"]']


def middle_of(visitor, a, b):
    visitor[".first .network"].scroll_into_view_if_needed()
    (x1, y1), (x2, y2) = [visitor.centre(vertex(visitor, name)) for name in (a, b)]
    return (x1 + x2) / 2, (y1 + y2) / 2


def editing(visit, text, screen=None):
    student = visit("view=lab&network=" + quote(text), **(screen or {}))
    student.press("Edit")
    return student


def with_two_items(visit, screen=None):
    teacher = visit("view=teach", **(screen or {}))
    teacher.press("New assignment")
    teacher["#add-item"].select_option("bfs_order")
    teacher["#add-item"].select_option("degrees")
    return teacher


@on_both_screens
def test_eight_weights_in_a_row_land_on_their_own_edges(visit, screen):
    pairs = list(zip(RING, RING[1:] + RING[0]))
    student = editing(visit, "\n".join(f"{a} -- {b}" for a, b in pairs), screen)
    for weight, (a, b) in enumerate(pairs, 2):
        press(student, screen, middle_of(student, a, b))
        field = student[f"#inspector [aria-current] [name=edge{weight - 2}]"]
        expect(student[".first .pointed-edge"]).to_have_count(1)
        expect(field).to_be_focused()
        expect(field).to_be_in_viewport()
        student.page.keyboard.type(str(weight))
    press(student, screen, student.button("Tidy"))
    lines = [f"{a} -- {b} {weight}" for weight, (a, b) in enumerate(pairs, 2)]
    expect(student["#network-text"]).to_have_value("\n".join(lines))


@both_runtimes
def test_tab_goes_on_from_a_name_to_the_next_field_and_a_bad_weight_stops_the_tap(visit):
    student = editing(visit, "A -- B 4\nB -- C 2")
    vertex(student, "B").focus()
    student.keys("Enter", "Z", "Tab", "3")
    student.type_in("#inspector [name=edge0]", "4x")
    vertex(student, "C").click()
    expect(student[".field-error"]).to_be_visible()
    expect(student["#inspector [name=edge0]"]).to_have_value("4x")
    expect(student["#network-text"]).to_have_value("A -- Z 4\nZ -- C 2\nh(Z) = 3")


@on_both_screens
def test_a_sentence_and_points_stay_with_their_item(visit, screen):
    teacher = with_two_items(visit, screen)
    teacher.type_in("[name=say]", "Start from vertex A")
    teacher.type_in("[name=points]", "3")
    press(teacher, screen, teacher["#items button"].first)
    expect(teacher["#item-name"]).to_contain_text("1.")
    teacher.type_in("[name=points]", "5")
    press(teacher, screen, teacher["[name=each]"])
    expect(teacher["[name=each]"]).not_to_be_checked()
    press(teacher, screen, teacher["#items button"].last)
    expect(teacher["#notice"]).not_to_contain_text("tab")
    teacher.reload()
    expect(teacher["#items small"]).to_have_text(["5 points", "3 points"])
    expect(teacher["[name=say]"]).to_have_value("Start from vertex A")


def test_refused_points_stay_in_their_field_with_the_reason(visit):
    teacher = with_two_items(visit)
    teacher.type_in("[name=points]", "many")
    teacher["#items button"].first.click()
    expect(teacher[".field-error"]).to_be_visible()
    expect(teacher["[name=points]"]).to_have_value("many")
    teacher["#items button"].first.click()
    expect(teacher["[name=points]"]).to_have_value("1")
    expect(teacher[".field-error"]).to_have_count(0)


def test_a_menu_that_is_pressed_straight_after_typing_keeps_the_focus(visit):
    teacher = with_two_items(visit)
    teacher["[name=kind]"].select_option("bfs_order")
    teacher["[name=graph]"].select_option("typed")
    teacher.keys("ControlOrMeta+End")
    teacher.page.keyboard.type("\nD -- E 1")
    teacher["[name=from]"].focus()
    expect(teacher["[name=from] option"]).to_have_text(list("ABCDE"))
    expect(teacher["[name=from]"]).to_be_focused()


def test_a_quick_second_tap_on_a_vertex_begins_the_next_edge(visit):
    item = {"kind": "to_drawing", "network": "B -> C\nC -> E"}
    student = visit("view=practice&item=1&" + encode(listed([item])), **PHONE)
    student.finger_tap(vertex(student, "B"))
    student.double_tap(vertex(student, "C"))
    student.finger_tap(vertex(student, "E"), "Check")
    expect(student["#status"]).to_contain_text("Right.")


@both_runtimes
def test_an_arrow_key_on_a_menu_of_commands_does_nothing_until_enter(visit):
    teacher = with_two_items(visit)
    teacher["#add-item"].focus()
    teacher.keys("ArrowDown", "ArrowDown", "Tab")
    expect(teacher["#add-item"]).to_have_value("")
    teacher["#add-item"].focus()
    teacher.keys("ArrowDown", "ArrowDown", "Enter")
    expect(teacher["#items li"]).to_have_count(3)


def test_arrow_keys_add_no_edge_and_save_no_board(visit):
    student = editing(visit, "A -- B\nC:")
    vertex(student, "A").click()
    student["[name=join]"].focus()
    student.keys("ArrowDown", "ArrowDown", "Enter")
    expect(student["#network-text"]).to_have_value("A -- B\nA -- C")
    expect(student["#example-name"]).to_have_text("My network 1")
    student["#example"].focus()
    student.keys("ArrowDown")
    expect(student["#example-name"]).to_have_text("New board")
    student.keys("ArrowDown", "Tab")
    expect(student["#example-name"]).to_have_text("My network 1")
    assert len([key for key in student.stored() if key.startswith("line:lab:")]) == 1


def test_a_matrix_comes_back_as_a_matrix_and_outlasts_a_paste_over_it(visit):
    student = editing(visit, "A:")
    student.type_in("#network-text", MATRIX)
    expect(student["#example-name"]).to_have_text("My network 1")
    student.reload()
    student.press("Edit")
    expect(student["#network-text"]).to_have_value(MATRIX)
    expect(student["#reading"]).to_contain_text("Read as a matrix")
    student.paste_in("#network-text", "P Q 1\nQ R 2")
    expect(student["#reading"]).to_contain_text("is kept as “My network 1”")
    student.keys("ControlOrMeta+z")
    expect(student["#network-text"]).to_have_value(MATRIX)
    student["#example"].select_option(label="My network 1")
    expect(student["#network-text"]).to_have_value(MATRIX)


def test_in_teach_a_matrix_comes_back_and_a_paste_over_it_can_be_undone(visit):
    teacher = with_two_items(visit)
    teacher["[name=graph]"].select_option("typed")
    teacher.type_in("[name=text]", MATRIX)
    teacher.reload()
    expect(teacher["[name=text]"]).to_have_value(MATRIX)
    teacher.paste_in("[name=text]", "P Q 1\nQ R 2")
    teacher.press("Undo")
    expect(teacher["[name=text]"]).to_have_value(MATRIX)
