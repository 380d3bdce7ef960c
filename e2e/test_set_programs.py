"""Programs that a teacher sets: tried first, run on a network, and in a course's frame."""

import pytest
from playwright.sync_api import expect

from e2e.editing import check, put
from tests import programs
from tests.test_tour import BY_STATES


@pytest.mark.long
def test_a_teachers_trial_of_a_tour_leaves_no_work_behind(visit):
    teacher = visit("view=teach")
    teacher.press("New assignment")
    teacher["#add-item"].select_option("program_tour")
    teacher.press("Try it in Code")
    before = teacher.stored()
    put(teacher, BY_STATES)
    teacher.press("Run")
    teacher["#watch[data-has-run] #last-step"].click(timeout=60_000)
    expect(teacher["#result"]).to_contain_text("Right")
    check(teacher, 100)
    assert teacher.stored() == before
    teacher.follow("view=code&task=tour")
    expect(teacher[".cm-content"]).not_to_contain_text("walks[cell, left]")


def test_a_search_runs_on_a_network(visit):
    student = visit("view=code&task=dijkstra")
    student["#code-board"].select_option("falling")
    put(student, programs.DIJKSTRA.replace("dx, dy =", "#"))
    student.press("Run")
    student["#watch[data-has-run] #last-step"].click(timeout=60_000)
    expect(student["#result"]).to_contain_text("Right, on this network")


def test_with_storage_blocked_run_and_check_stay_in_sight(embed, built, site):
    size = 'sandbox="allow-scripts" width="900" height="560"'
    student = embed(f'<iframe {size} src="{site}line-full.html#view=code&embed=1"></iframe>')
    put(student, "# Mine.")
    expect(student["#notice"]).to_contain_text("Not saving")
    expect(student["#code-note"]).to_be_hidden()
    in_sight = "button => button.getBoundingClientRect().bottom <= innerHeight && !scrollY"
    assert student["#check-code"].evaluate(in_sight)
