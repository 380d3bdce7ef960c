"""A student loses no work, and no mark unfairly."""

import re

import pytest
from playwright.sync_api import expect

from e2e.student import answer, answer_all, check, enter, in_hand
from e2e.visitor import PHONE, both_runtimes
from line.coursework.short_form import USUAL_KINDS
from line.links.address import parse
from tools.students import begin, give_up


def open_set(visit, address, **options):
    return visit("view=practice&item=1&" + address, **options), begin(address)


@both_runtimes
def test_every_kind_of_exercise(visit):
    student, session = open_set(visit, "seed=1&count=11&difficulty=easy")
    answer_all(student, session)
    expect(student["#score"]).to_have_text("100")
    student.press("Copy summary")
    assert "100/100" in student["#to-copy"].input_value()


def test_a_wrong_step_show_me_and_a_reload(visit):
    student, session = open_set(visit, "seed=2&count=1&kinds=wave")
    exercise = in_hand(session).exercise
    student.tap(exercise.board.cell(exercise.goal))
    student.press("Check")
    expect(student["#status"]).to_contain_text("shares no side with a 1")
    student.reload()
    student.press("Clear")
    student.cell((0, 0)).focus()
    answer(student, session, lambda cell: (student.walk_to(cell), student.keys("Enter")))
    student.press("Show me")
    expect(student["#status"]).to_contain_text("The answer: This round labels")
    expect(student["#board [aria-label*='label 4']"]).to_have_count(0)
    give_up(in_hand(session))
    student.reload()
    answer_all(student, session)
    expect(student["#score"]).to_have_text(str(round(100 - 200 / exercise.length)))


@pytest.mark.parametrize("address", ["count=5&seed=3&difficulty=hard", "count=5&seed=92"])
def test_the_answer_being_drawn_outlasts_a_reload(visit, address):
    student, session = open_set(visit, address)
    enter(student, session)
    student.reload()
    check(student, session)


def test_practice_resumes_the_last_set_and_lists_the_others(visit):
    student, session = open_set(visit, "seed=1&kinds=path&count=1&student=1")
    answer_all(student, session)
    student.follow("view=practice&seed=1&kinds=trap&count=2")
    answer(student, begin("seed=1&kinds=trap&count=2"))
    student.page.goto(student.url)
    student.wait()
    student["nav"].get_by_text("Practice").click()
    student.press("Go on with item 2")
    expect(student["#heading"]).to_have_text("2 of 2: Fool the heuristic")
    student["nav"].get_by_text("Practice").click()
    expect(student[".homework li small"]).to_contain_text(["1 of 2", "100"])
    student[".homework li button"].last.click()
    expect(student["#total"]).to_have_attribute("data-score", "100")


def test_a_stale_tab_does_not_undo_homework(visit):
    student, session = open_set(visit, "seed=1&kinds=path&count=2")
    stale = student.another_tab("view=practice&item=1&seed=1&kinds=path&count=2")
    # As in a tab that the browser has frozen, which hears nothing until it is tapped.
    stale.page.add_init_script('addEventListener("storage", (e) => e.stopImmediatePropagation())')
    stale.reload()
    student.page.bring_to_front()
    answer_all(student, session)
    stale.page.bring_to_front()
    stale.press("No path")
    expect(stale["#score"]).to_have_text("100")
    expect(stale["#notice"]).to_contain_text("another tab")
    student.reload()
    expect(student["#score"]).to_have_text("100")


def test_rules_that_do_not_fit_are_one_tap_away(visit):
    student = visit(
        "view=practice&item=1&kinds=relax&count=1&difficulty=hard&seed=5&embed=1", **PHONE
    )
    student.page.set_viewport_size({"width": 360, "height": 500})
    expect(student["#all-rules"]).to_be_in_viewport(ratio=1)
    student.finger_tap("Show the rules")
    expect(student["dialog"]).to_contain_text("needs both cells beside it to be empty")
    student.page.set_viewport_size({"width": 1280, "height": 720})
    expect(student["#all-rules"]).to_be_hidden()


def test_a_stray_click_does_not_discard_a_form(visit):
    student = visit("view=practice&count=1")
    student.press("Hand in")
    student.type_in("[name=name]", "An")
    student.page.mouse.click(5, 400)
    expect(student["[name=name]"]).to_have_value("An")


def test_two_quick_taps_on_a_cell_end_one_edge_and_begin_the_next(visit):
    student = visit(
        "view=practice&item=1&i1=kind=board_edges%26board=...-...&kinds=listed", **PHONE
    )
    student.finger_tap(student.cell((0, 0)))
    student.double_tap(student.cell((1, 0)), seconds=0.2)
    student.finger_tap(student.cell((2, 0)))
    (record,) = [parse(text) for key, text in student.stored().items() if ":work:" in key]
    (draft,) = [value for name, value in record.items() if name.startswith("answer_")]
    assert len(draft.split("-")) == 2


def test_double_taps_cost_no_marks(visit):
    student, session = open_set(visit, "seed=1&kinds=wave,path&count=3", **PHONE)
    while in_hand(session):
        item = in_hand(session)
        enter(student, session, student.double_tap)
        check(student, session, goes_on=False)
        if item.is_over:
            student.double_tap("Next")
    expect(student["#score"]).to_have_text("100")


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_path_drawn_by_dragging(visit, by):
    student, session = open_set(visit, "seed=1&kinds=path", **(PHONE if by == "finger" else {}))
    exercise = in_hand(session).exercise
    student.press("No path")
    expect(student["#status"]).to_contain_text("S and G are connected")
    cells = [exercise.board.cell(vertex) for vertex in exercise.solution()]
    if by == "finger":
        student.rest_finger()
        student.touch(*map(student.centre, cells))
    else:
        student.drag(*cells)
    check(student, session)


@pytest.mark.parametrize("language", ["en", "vi"])
def test_a_small_frame_shows_the_reason_for_a_wrong_answer(visit, language):
    student = visit(viewport={"width": 360, "height": 500})
    for kind in USUAL_KINDS:
        address = f"seed=3&kinds={kind}&difficulty=hard"
        student.follow(f"view=practice&item=1&embed=1&lang={language}&{address}")
        session = begin(address)
        question = in_hand(session).question
        exercise = in_hand(session).exercise
        expect(student["#rules"]).not_to_be_empty()
        if kind == "path":
            student["#no-path"].click() if exercise.solution() else student.tap((0, 0))
        elif kind == "heuristic":
            student.tap(exercise.board.cell(question.form.choices[-1]))
        else:
            student.tap(
                *map(
                    exercise.board.cell,
                    [0, 1] if kind == "graph" else [len(exercise.board.cells) - 1, 2],
                )
            )
            student["#check"].click()
        told = "#status" if student["#status[data-feedback]"].count() else "#key"
        for part in (told, "#show-me", "#board", "#prompt"):
            expect(student[part]).to_be_in_viewport(ratio=0.98)
        assert student[told].evaluate("(e) => e.scrollHeight <= e.clientHeight + 1")


@pytest.mark.parametrize("kind", ["directed", "astar", "trap", "relax", "admissible"])
def test_show_me_points_at_the_answer(visit, kind):
    student, session = open_set(visit, f"kinds={kind}&seed=1")
    exercise = in_hand(session).exercise
    student.press("Show me")
    for vertex in exercise.solution():
        expect(student["#status"]).to_contain_text(exercise.board.name(vertex))
        circled = student.cell(exercise.board.cell(vertex))
        expect(circled).to_have_attribute("aria-label", re.compile("circled"))
    if exercise.length == 1:
        student.press("See it in the lab")
        expect(student["#result"]).to_be_visible()
        student.press("Back to the exercise", "Next")
