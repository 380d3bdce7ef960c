"""Questions on networks are answered on the graph, and every drawing can be read."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from e2e.student import answer_by_touch
from e2e.test_teach import printed
from e2e.visitor import PHONE
from line.coursework import assignment_file
from line.coursework.assignment import Assignment, listed
from line.coursework.item import Item
from line.coursework.kinds import network_kinds
from line.links.address import encode
from tests.test_exam_questions import TO_BUCHAREST
from tests.textbooks import CLRS_TREE

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
# The least size of any text in a drawing, in pixels.
LEAST_TEXT = """(svg) => Math.min(...[...svg.querySelectorAll("text")].map(
    (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a
))"""
# What is out of sight, of all that an answer needs.
OUT_OF_SIGHT = """() => [...document.querySelectorAll(
    "#prompt, .room [data-vertex], #premise, #sheet :is(input, select, button), #check"
)].filter((each) => {
    const box = each.getBoundingClientRect();
    const frame = (each.closest(".network, .tapped-listing") ?? each).getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return box.width && (box.top < 0 || box.bottom > innerHeight || box.right > innerWidth
        || x < frame.left || x > frame.right || y < frame.top || y > frame.bottom);
}).map((each) => each.id || each.outerHTML.slice(0, 40))"""


def address_of(item, **options):
    return encode(dict(listed([item]), view="practice", item="1", seed="6", **options))


def work_in_sight(student, item, most_steps, **options):
    student.follow(address_of(item, **options))
    exercise = Item(item).exercise(6)
    student["#check"].wait_for()
    for _ in range(min(exercise.length, most_steps)):
        answer_by_touch(student, exercise)
        student.page.evaluate("scrollTo(0, 0)")
        assert student.page.evaluate(OUT_OF_SIGHT) == [], item
        student.finger_tap(student["#check" if exercise.solution() else "#no-path"])
        expect(student["#status"]).to_have_class("right")
        exercise.submit(exercise.solution())
        if not exercise.done and student["#go-on"].is_visible():
            student.finger_tap(student["#go-on"])


@pytest.mark.parametrize("show", ["drawing", "matrix"])
def test_a_table_is_answered_by_touch_with_everything_in_sight(visit, show):
    student = visit(**PHONE)
    work_in_sight(student, {"kind": "astar_table", "level": "hard", "show": show}, 3)


@pytest.mark.long
@pytest.mark.parametrize(
    ("way", "size", "options"),
    [
        (0, (360, 640), {"lang": "vi"}),
        (1, (360, 640), {}),
        (-1, (360, 640), {"embed": "1"}),
        (0, (640, 480), {"embed": "1"}),
    ],
)
def test_every_kind_is_answered_by_touch_with_everything_in_sight(visit, way, size, options):
    student = visit(**PHONE)
    student.page.set_viewport_size({"width": size[0], "height": size[1]})
    for kind in network_kinds():
        item = {"kind": kind.name, "level": "hard", "show": kind.ways_to_show[way]}
        work_in_sight(student, item, 2, **options)


def test_an_edge_is_chosen_by_a_tap_on_it_or_by_the_keyboard(visit):
    student = visit(
        address_of({"kind": "spanning_tree", "network": "A B 1\nB C 2\nA C 5"}), **PHONE
    )
    (x1, y1), (x2, y2) = [student.centre(student[f"[data-vertex={name}]"]) for name in "AB"]
    student.rest_finger()
    student.touch(((2 * x1 + x2) / 3, (2 * y1 + y2) / 3))
    expect(student["#sheet output"]).to_have_text("Edges: A–B")
    student["[data-vertex=B]"].focus()
    student.keys("Enter", "ArrowRight", "Enter", "Tab", "3", "Enter")
    expect(student["#status"]).to_contain_text("The tree weighs 3.")


def test_enter_goes_to_the_next_blank_before_it_checks(visit):
    student = visit(address_of({"kind": "dijkstra_table", "network": "A B 7\nA C 2"}))
    student["[data-vertex=A]"].click()
    student.type_in('[aria-label="B, d"]', "7")
    student.keys("Enter", "2")
    student.reload()
    expect(student['[aria-label="C, d"]']).to_have_value("2")
    student['[aria-label="C, d"]'].press("Enter")
    expect(student["#status"]).to_have_class("right")


def test_twenty_towns_can_be_read_in_a_question_in_the_lab_and_when_presenting(visit):
    reader = visit(address_of({"kind": "astar_table", **TO_BUCHAREST}), **LAPTOP)
    drawing = reader[".network:visible svg"]
    expect(reader[".network .zoom"]).to_be_hidden()
    assert drawing.evaluate(LEAST_TEXT) >= 11
    reader.follow(encode({"view": "lab", "step": "2", **TO_BUCHAREST}))
    expect(reader["#step-table td"].last).to_have_text("Oradea: (146, Zerind)")
    expect(reader["#lab .first .zoom"]).to_be_hidden()
    assert drawing.evaluate(LEAST_TEXT) >= 11
    reader.page.set_viewport_size({"width": 1920, "height": 1080})
    reader.press("Present")
    reader["html[data-presenting]"].wait_for(state="attached")
    assert drawing.evaluate(LEAST_TEXT) >= 24


def test_on_a_phone_a_large_drawing_is_panned_to_its_start_and_can_be_zoomed(visit):
    student = visit(address_of({"kind": "astar_table", **TO_BUCHAREST, "from": "Iasi"}), **PHONE)
    expect(student["[data-vertex=Iasi]"]).to_be_in_viewport()
    expect(student["[data-vertex=Arad]"]).not_to_be_in_viewport()
    size = student[".network svg"].evaluate(LEAST_TEXT)
    assert size >= 11
    student["[data-zoom=in]"].tap()
    assert student[".network svg"].evaluate(LEAST_TEXT) > size


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
def test_each_page_of_a_worksheet_has_a_name_line_its_variant_and_text_of_8_points(visit, tmp_path):
    items = [
        {"kind": "dijkstra_table", **TO_BUCHAREST},
        {"kind": "spanning_tree", "network": CLRS_TREE},
        {"kind": "bellman_ford_table"},
        {"kind": "route", "show": "matrix"},
    ]
    teacher = visit("view=teach")
    teacher.open_file(assignment_file.write(Assignment(dict(listed(items), seed="each"))).encode())
    teacher.press("Hand out")
    printed(teacher, "Print worksheet")
    teacher.page.emulate_media(media="print")
    teacher.page.set_viewport_size({"width": 700, "height": 900})
    assert teacher["#paper svg"].first.evaluate(LEAST_TEXT) >= 8 * 4 / 3
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "1.2cm")
    teacher.page.pdf(path=tmp_path / "paper.pdf", format="A4", margin=margin)
    pages = subprocess.check_output(["pdftotext", tmp_path / "paper.pdf", "-"], text=True)
    pages = pages.split("\f")[:-1]
    assert len(pages) > 2
    assert all("Name" in page and "Variant" in page for page in pages)


def test_teach_folds_the_kinds_on_boards_away_and_offers_a_kinds_settings(visit):
    teacher = visit("view=teach")
    teacher.press("New assignment")
    expect(teacher["#add-item [value=board_path]"]).to_have_count(0)
    teacher["#add-item"].select_option("more")
    expect(teacher["#add-item [value=board_path]"]).to_have_count(1)
    teacher.keys("Escape")
    teacher["#add-item"].select_option("astar_table")
    teacher["[name=priority]"].select_option("h")
    expect(teacher["#preview"]).to_contain_text("Run greedy search")
    teacher["[name=kind]"].select_option("prim_table")
    expect(teacher["#item-fault"]).to_be_empty()
