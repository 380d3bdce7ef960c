"""A reader with no teacher."""

import re

import pytest
from playwright.sync_api import expect

from e2e.student import answer_all
from e2e.visitor import PHONE, both_runtimes
from line.coursework.rotation import KINDS, USUAL_KINDS
from tools.students import begin


def figure(reader, name):
    found = reader[f'[data-place="figure-{name}"]']
    found.scroll_into_view_if_needed()
    return found


def test_every_figure_and_exercise_starts_only_once_it_is_in_view(visit):
    reader = visit("view=learn&chapter=1")
    for number in range(1, 9):
        expect(reader["#chapter .above"]).to_contain_text(f"Chapter {number}")
        expect(reader[".exercise"]).to_have_count(0)
        for part in reader["#chapter [data-address]"].all():
            part.scroll_into_view_if_needed()
            expect(part.locator("[role=gridcell]").first).to_be_attached()
        if number < 8:
            reader[".onward a"].last.click()


@both_runtimes
def test_predict_step_edit_and_open_in_the_lab(visit):
    reader = visit("view=learn&chapter=1")
    expect(reader[".why"].first).to_be_hidden()
    reader.press("Yes, through a gap between two balls", "No")
    expect(reader[".why"].first).to_contain_text("Not quite.")
    move = figure(reader, "move")
    move.get_by_role("button", name="Last step").click()
    expect(move.locator(".result")).to_contain_text("No path")
    move.locator('[data-x="2"][data-y="2"]').click()
    expect(move.locator(".result")).to_contain_text("11 steps")
    move.get_by_role("button", name="Open in the lab").click()
    expect(reader["#result"]).to_have_attribute("data-steps", "11")
    reader.press("Back to the lesson")
    expect(move).to_be_in_viewport()
    move.get_by_role("button", name="Put the board back").click()
    expect(move.locator(".result")).to_contain_text("No path")


def test_progress_and_the_place_are_kept(visit):
    reader = visit("view=learn&chapter=4&section=exercise-1", **PHONE)
    box, exercise = reader['[data-place="exercise-1"]'], begin("kinds=order&seed=2&difficulty=easy")
    cells = [exercise.progress.exercise.board.cell(v) for v in exercise.progress.exercise.order]
    for number, (x, y) in enumerate(cells):
        reader.finger_tap(box.locator(f'[data-x="{x}"][data-y="{y}"]'))
        if number == 2:
            expect(box.locator('[aria-label*="label 3"]')).to_have_count(1)
            reader.reload()
    reader.finger_tap(box.get_by_role("button", name="Check"))
    reader.finger_tap(box.get_by_role("button", name="Next"))
    expect(box).to_contain_text("Done: 100 of 100.")
    reader.swipe(reader.centre(box), 0, 300)
    reader["#language"].dispatch_event("click")
    expect(reader["#chapter h2"]).to_have_text("Hàng đợi hay ngăn xếp")
    other = reader.another_tab("view=learn&lang=en")
    expect(other[".chapters li"].nth(3)).to_contain_text("1 of 2 exercises done")
    other.frame.get_by_text("Go on with chapter 4").click()
    other.page.wait_for_function("scrollY > 1000")


def test_the_lab_and_an_exercise_lead_to_their_sections_and_back(visit):
    student = visit("view=lab&example=maze")
    student.press("Read how this works")
    expect(student['[data-place="astar"]']).to_be_in_viewport()
    student.reload()
    student.press("Back to the lab")
    expect(student["#result"]).to_be_visible()
    student.follow("view=practice&kinds=relax&seed=1")
    student.press("Read about this")
    expect(student['[data-place="relaxing"]']).to_be_in_viewport()
    student.page.go_back()
    expect(student["#heading"]).to_contain_text("Dijkstra")


def test_a_chapter_prints_every_figure_from_the_single_file_offline(visit, built):
    url = (built("micropython") / "line.html").as_uri()
    reader = visit("view=learn&chapter=7&embed=1", url=url, offline=True)
    pages = len(re.findall(rb"/Type\s*/Page\b", reader.page.pdf()))
    expect(reader[".on-paper > svg"]).to_have_count(reader["[data-address]"].count())
    assert 3 <= pages <= 6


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
            expect(box.locator("[role=gridcell]").first).to_be_visible()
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
    exercise = reader[".exercise-box"].last
    exercise.scroll_into_view_if_needed()
    exercise.get_by_role("button", name="Show me").click()
    reader.frame.wait_for_function("innerHeight === 720")
    expect(reader.button("Back to the lesson")).to_be_in_viewport()
    reader.press("Back to the lesson")
    reader.frame.wait_for_function("innerHeight > 2000")
    expect(exercise).to_be_in_viewport()
    reader.press("Embed")
    expect(reader["#to-copy"]).to_be_in_viewport()
    reader.press("Close")
    reader[".onward a"].last.click()
    expect(reader["#chapter h2"]).to_have_text("Going faster")
    expect(reader["#chapter h2"]).to_be_in_viewport()


def test_show_me_gives_its_answer_in_sight_on_a_phone_held_sideways(visit):
    reader = visit(
        "view=learn&chapter=7&section=exercise-2", viewport={"width": 844, "height": 390}
    )
    reader[".exercise-box"].last.get_by_role("button", name="Show me").click()
    expect(reader["#point"]).to_contain_text("h is too high")
    expect(reader["#point"]).to_be_in_viewport(ratio=1)
