"""A student's work is kept whole, and marked fairly."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from line.coursework.assignment import Assignment
from line.coursework.coursework import Coursework
from line.coursework.progress import Progress
from line.coursework.progress_store import ProgressStore
from line.coursework.report import report_on
from line.coursework.rotation import KINDS
from line.links.address import parse
from line.storage.attempts import read_record
from tests.tabs import Tab
from tests.test_course import Site
from tools.students import answer, begin, handed_in, marked, work

SET = "count=3&seed=1&kinds=path,graph"


def opened(tab, address=SET):
    return begin(address, ProgressStore(tab.another("seed=1").store))


def scores(student):
    return [
        (each.number, student.assignment.score(each, {}), len(each.marks))
        for each in student.record.attempts
    ]


def test_only_first_tries_count_even_across_reloads():
    tab = Tab()
    address = "count=5&seed=3"
    while not opened(tab, address).progress.finished:
        student = opened(tab, address)
        if student.progress.index in (1, 2):
            student.question.form.answer = [student.question.scene.start] * 2
            student.check()
            assert student.feedback.fault
        answer(opened(tab, address))
    student = opened(tab, address)
    assert student.record.current.marks == [100, 0, 0, 100, 100]
    assert not student.passed


@settings(max_examples=60)
@given(st.sampled_from(KINDS), st.integers(0, 99), st.lists(st.integers(0, 8), max_size=12))
def test_the_answer_being_drawn_outlasts_a_reload(kind, seed, taps):
    tab = Tab()
    address = f"kinds={kind}&seed={seed}"
    student = opened(tab, address)
    for vertex in taps:
        student.tap(vertex)
        student.enter(vertex)
    student.go_on()
    again = opened(tab, address)
    assert again.record.fields() == student.record.fields()
    assert again.question.form.answer == student.question.form.answer


def test_a_tap_that_cannot_be_meant_as_an_answer_costs_nothing():
    student = begin("kinds=wave&seed=2&count=1")
    exercise = student.progress.exercise
    while "check" in student.question.form.controls:
        student.check()
        answer(student)
    (right,) = exercise.solution()
    wall = exercise.board.cells.index(8)
    for vertex in (wall, right, right, exercise.goal):
        student.tap(vertex)
    assert work(student).record.current.marks == [100]


def test_every_attempt_is_kept():
    tab = Tab()
    student = work(opened(tab))
    student.try_again()
    work(student, misses=[0]).try_again()
    student.try_again()
    assert scores(opened(tab)) == [(1, 100, 3), (2, 67, 3), (3, 0, 0)]
    assert opened(tab).record.best().number == 1


def test_a_stale_tab_catches_up_and_undoes_nothing():
    tab = Tab()
    stale = opened(tab)
    student = work(opened(tab), until=2)
    assert stale.catch_up()
    assert not student.catch_up()
    assert scores(work(stale)) == [(1, 100, 3)]


def test_an_import_keeps_the_work_of_both_devices():
    here = Tab()
    there = Tab()
    work(opened(here), misses=[1])
    work(opened(there), until=1)
    early = there.export()
    work(opened(there)).try_again()
    for text in (early, there.export(), early, there.export()):
        here.merge(text)
    assert sorted(scores(opened(here))) == [(1, 67, 3), (1, 100, 3), (2, 0, 0)]
    there.merge(early)
    assert scores(opened(there)) == [(1, 100, 3), (2, 0, 0)]


@pytest.mark.parametrize(("first_tries", "missed", "mark"), [(2, 0, 100), (1, 0, 91), (1, 1, 82)])
def test_an_entry_with_counts_in_place_of_a_log(first_tries, missed, mark):
    fields = parse("answers=0408ff07ff&attempt=1&marks=64&seed=5")
    record = read_record(dict(fields, first_tries=str(first_tries), missed=str(missed)))
    progress = Progress(Assignment({"seed": "5"}), read_record(record.fields()).current)
    assert progress.exercise.length == 11
    while not progress.exercise.done:
        progress.submit(progress.exercise.solution())
    assert progress.attempt.marks == [100, mark]


def test_work_that_does_not_fit_its_exercises_is_kept_aside():
    tab = Tab()
    key = "practice:" + Assignment(parse(SET)).name()
    text = tab.store.write(key, {"seed": "1", "attempt": "1", "log": "f0ff"})
    assert scores(opened(tab)) == [(1, 0, 0)]
    assert [tab.store.text(aside) for aside in tab.store.keys("aside:")] == [text]


def test_a_tap_keeps_the_edges_that_another_tab_has_marked():
    tab = Tab()
    address = "kinds=graph&seed=0"
    first = opened(tab, address)
    second = opened(tab, address)
    first.tap(0)
    edges = second.progress.exercise.wanted[:5]
    for low, high in edges:
        second.drag(low, high, True)
    assert Coursework(ProgressStore(tab.store)).answer(first, lambda session: session.tap(5))
    assert len(opened(tab, address).question.form.answer) == len(first.question.form.answer) == 5
    second.catch_up()
    second.clear()
    first.catch_up()
    assert first.question.form.answer == []


@pytest.mark.parametrize(("pass_mark", "passes"), [(67, True), (68, False)])
def test_a_score_that_equals_the_pass_mark_passes_on_the_page_in_the_table_and_in_a_course(
    pass_mark, passes
):
    site = Site()
    address = f"{SET}&pass={pass_mark}"
    student = work(site.launch(address), misses=[0])
    gradebook = marked(handed_in("An", address, misses=[0]))
    assert student.score() == 67
    assert student.passed == passes
    assert report_on(gradebook, student.assignment).passes() == passes
    site.course.finish()
    assert site.grade == ("passed" if passes else "failed", "67")


def test_a_log_holds_vertices_and_numbers_above_a_byte():
    tab = Tab()
    address = "kinds=graph&seed=0&board=" + "-".join(["." * 15] * 15)
    student = work(opened(tab, address), until=2)
    student.enter(123_456)
    student.check()
    again = opened(tab, address)
    assert again.record.current.logs == student.record.current.logs
    assert max(again.record.current.logs[0][0]) == 433
    assert again.question.form.answer == [123_456]
