"""A reader with no teacher."""

import re

import pytest
from playwright.sync_api import expect

from e2e.student import answer_all
from e2e.visitor import PHONE, both_runtimes
from line.coursework.short_form import KINDS, USUAL_KINDS
from tools.students import begin


def figure(reader, name):
    found = reader[f'[data-place="figure-{name}"]']
    found.scroll_into_view_if_needed()
    return found


@pytest.mark.parametrize("language", ["en", "vi"])
def test_each_part_starts_once_it_is_in_view_and_each_figure_fits_a_phone(visit, language):
    reader = visit(f"view=learn&chapter=1&lang={language}", **PHONE)
    heights = {}
    for number in range(1, 13):
        expect(reader["#chapter .above"]).to_contain_text(f" {number}")
        expect(reader[".exercise"]).to_have_count(0)
        for choice in reader[".predict [data-right]"].all():
            choice.dispatch_event("click")
        for part in reader["#chapter [data-address]"].all():
            part.evaluate("(part) => part.scrollIntoView()")
            expect(part.locator("[role=gridcell], [data-vertex], td").last).to_be_attached()
        for each in reader["#chapter figure"].all():
            heights[number, each.get_attribute("data-place")] = each.bounding_box()["height"]
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= 360
        if number < 12:
            reader[".onward a"].last.click()
    assert {name: height for name, height in heights.items() if height > 640} == {}


@both_runtimes
def test_predict_step_edit_and_open_in_the_lab(visit):
    reader = visit("view=learn&chapter=1")
    expect(reader[".why"].first).to_be_hidden()
    move = figure(reader, "move")
    expect(move.locator(".diagram .board")).to_be_visible()
    expect(move.locator(".own")).to_be_hidden()
    expect(move.locator("[data-swatch=ramp]")).to_have_count(0)
    reader.press("Yes, through a gap between two balls", "No")
    expect(reader[".why"].first).to_contain_text("Not quite.")
    expect(move.locator(".own")).to_be_visible()
    move.locator('[data-x="2"][data-y="2"]').click()
    expect(move.locator(".result")).to_contain_text("11 steps")
    expect(move.locator(".own")).to_be_hidden()
    move.get_by_role("button", name="Open in the lab").click()
    expect(reader["#result"]).to_have_attribute("data-steps", "11")
    reader.press("Back to the lesson")
    expect(move).to_be_in_viewport()
    move.get_by_role("button", name="Put the board back").click()
    expect(move.locator(".own")).to_be_visible()
    move.locator('[data-x="6"][data-y="5"]').click()
    expect(move.locator(".held")).to_have_count(1)


def test_a_term_is_looked_up_and_the_menu_is_reached_without_moving_the_bookmark(visit):
    reader = visit("view=learn&chapter=6&section=why")
    reader["#chapter"].get_by_role("link", name="Chapter 11").click()
    expect(reader['[data-place="bellman-ford"]']).to_be_in_viewport()
    reader.press("Back to the lesson")
    expect(reader['[data-place="why"]']).to_be_in_viewport()
    for top in (1500, 0):
        reader.page.evaluate(f"scrollTo(0, {top})")
        reader.page.wait_for_timeout(500)  # Longer than the page waits after a scroll.
    reader["nav"].get_by_text("Learn").click()
    reader.frame.get_by_text("Go on with chapter 6").click()
    expect(reader['[data-place="why"]']).to_be_in_viewport()


def test_a_worse_try_says_so_and_a_phone_is_not_told_to_drag(visit):
    reader = visit("view=learn&chapter=2&section=exercise-3", **PHONE)
    box = reader['[data-place="exercise-3"]']
    slot = begin("kinds=graph&seed=2&difficulty=easy").open_item(0).exercise.solution()[0]
    reader.type_in(box.locator("input"), f"{slot}.0")
    for name in ("Check", "Next", "Try again"):
        box.get_by_role("button", name=name).click()
    while not box.locator(".outcome").is_visible():
        box.locator("[data-part=show-me]").click()
        box.locator("[data-part=go-on]").click()
    expect(box).to_contain_text("This try scored 0 out of 100. Your best is 100.")
    reader.follow("view=learn&chapter=1&section=exercise-1")
    expect(reader["[data-part=how]"].first).to_have_text(re.compile(r"press Check\.$"))


def test_paper_has_keys_an_empty_matrix_and_no_caption_that_an_edit_has_made_false(visit):
    reader = visit("view=learn&chapter=2")
    matrix = figure(reader, "matrix")
    matrix.locator('[data-x="0"][data-y="0"]').click()
    reader.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    reader.page.emulate_media(media="print")
    expect(matrix.locator(".own")).to_be_hidden()
    expect(matrix.locator(".on-paper .legend")).to_contain_text("vertex")
    blanks = reader[".on-paper .entries button"].all_text_contents()
    assert "\xa0" in blanks and "0" not in blanks[:16]


def test_progress_and_the_place_are_kept(visit):
    reader = visit("view=learn&chapter=4&section=exercise-1", **PHONE)
    box = reader['[data-place="exercise-1"]']
    exercise = begin("kinds=order&seed=2&difficulty=easy").open_item(0).exercise
    cells = [exercise.board.cell(vertex) for vertex in exercise.order]
    for number, (x, y) in enumerate(cells):
        reader.finger_tap(box.locator(f'[data-x="{x}"][data-y="{y}"]'))
        if number == 2:
            expect(box.locator('[aria-label*="label 3"]')).to_have_count(1)
            reader.reload()
    reader.finger_tap(box.get_by_role("button", name="Check"))
    reader.finger_tap(box.get_by_role("button", name="Next"))
    expect(box).to_contain_text("You scored 100 out of 100.")
    reader.swipe(reader.centre(box), 0, 300)
    reader["#language"].dispatch_event("click")
    expect(reader["#chapter h2"]).to_have_text("Duyệt đồ thị: BFS và DFS")
    other = reader.another_tab("view=learn&lang=en")
    expect(other[".chapters li"].nth(3)).to_contain_text("1 of 2 exercises passed")
    other.frame.get_by_text("Go on with chapter 4").click()
    other.page.wait_for_function("scrollY > 1000")


def test_the_lab_and_an_exercise_lead_to_their_sections_and_back(visit):
    student = visit("view=lab&example=maze")
    student.press("Read how this works")
    expect(student['[data-place="astar"]']).to_be_in_viewport()
    student.reload()
    student.press("Back to the lab")
    expect(student["#result"]).to_be_visible()
    student.follow("view=practice&item=1&kinds=relax&seed=1")
    student.press("Read about this")
    expect(student['[data-place="relaxing"]']).to_be_in_viewport()
    student.page.go_back()
    expect(student["#heading"]).to_contain_text("Dijkstra")


def test_a_chapter_prints_every_figure_from_the_single_file_offline(visit, built):
    url = (built("micropython") / "line.html").as_uri()
    reader = visit("view=learn&chapter=7&embed=1", url=url, offline=True)
    pages = len(re.findall(rb"/Type\s*/Page\b", reader.page.pdf()))
    expect(reader[".on-paper > svg, .on-paper .graph > svg"]).to_have_count(
        reader["[data-address]"].count()
    )
    assert 4 <= pages <= 10


def test_the_other_kinds_of_exercise(visit):
    kinds = [kind for kind in KINDS if kind not in USUAL_KINDS]
    address = f"kinds={','.join(kinds)}&count={len(kinds) + 2}&seed=1"
    student = visit("view=practice&" + address)
    answer_all(student, begin(address))
    expect(student["#score"]).to_have_text("100")


def test_a_teacher_sets_a_board_from_the_lab(visit):
    teacher = visit("view=lab&example=cup")
    teacher.press("Share", "Use this graph in an assignment")
    teacher["[name=kind]"].select_option("board_trap")
    teacher.press("Hand out")
    expect(teacher["#notice"]).to_contain_text("Item 1: A trap is always set on a board of its own")
    teacher["[name=kind]"].select_option("board_path")
    teacher.press("Hand out", "Copy link")
    address = teacher["#to-copy"].input_value().partition("#")[2]
    student = visit(address)
    student.press("Begin")
    assert student.board().to_text().split("\n")[2] == "..######.."
    answer_all(student, begin(address))
    expect(student["#score"]).to_have_text("100")


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("width", [360, 600])
def test_an_exercise_shows_all_its_rules(visit, language, width):
    reader = visit("view=learn", viewport={"width": width, "height": 640})
    for number in (5, 6, 7):
        reader.follow(f"view=learn&chapter={number}&lang={language}")
        expect(reader[f"#chapter[lang={language}] .above"]).to_contain_text(str(number))
        for box in reader[".exercise-box"].all():
            box.scroll_into_view_if_needed()
            expect(box.locator("[data-part=prompt]")).not_to_be_empty()
            question = box.locator("[data-part=question]")
            assert question.evaluate("(box) => box.scrollHeight - box.clientHeight") <= 1


@pytest.mark.parametrize("device", [{}, PHONE])
def test_in_a_frame_as_tall_as_the_chapter_what_is_opened_is_in_sight(embed, site, device):
    reader = embed(
        f'<iframe src="{site}#view=learn&chapter=7&embed=1" width="100%" height="720"></iframe>'
        '<div style="height:9000px"></div>',
        **device,
    )
    reader.page.evaluate("""() => {
        const frame = document.querySelector("iframe");
        const fit = () => frame.height = heard.findLast((event) => event.height).height;
        addEventListener("message", fit);
        fit();
    }""")
    reader.page.evaluate("scrollTo(0, 1600)")  # A frame that is out of sight is not laid out.
    reader.frame.wait_for_function("innerHeight > 2000")
    assert reader.page.evaluate("scrollY") == 1600
    exercise = reader[".exercise-box"].nth(1)
    exercise.scroll_into_view_if_needed()
    for name in ("Show me", "See it in the lab"):
        exercise.get_by_role("button", name=name).click()
    reader.frame.wait_for_function("innerHeight === 720")
    expect(reader.button("Back to the lesson")).to_be_in_viewport()
    reader.press("Back to the lesson")
    reader.frame.wait_for_function("innerHeight > 2000")
    expect(exercise).to_be_in_viewport()
    reader.press("Embed")
    expect(reader["#to-copy"]).to_be_in_viewport()
    reader.press("Close")
    reader[".onward a"].last.click()
    expect(reader["#chapter h2"]).to_have_text("Bitboards, two waves and jump points")
    expect(reader["#chapter h2"]).to_be_in_viewport()


def test_show_me_gives_its_answer_in_sight_on_a_phone_held_sideways(visit):
    reader = visit(
        "view=learn&chapter=7&section=exercise-2", viewport={"width": 844, "height": 390}
    )
    box = reader['[data-place="exercise-2"]']
    box.get_by_role("button", name="Show me").click()
    expect(box.locator("[data-part=status]")).to_contain_text("h is too high")
    expect(box.locator("[data-part=status]")).to_be_in_viewport(ratio=0.9)
