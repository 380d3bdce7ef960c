"""A student's work is kept whole, and marked fairly."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from line.coursework.assignment import Assignment
from line.coursework.coursework import Coursework
from line.coursework.progress_store import ProgressStore
from line.coursework.report import report_on
from line.coursework.short_form import KINDS
from line.links.address import parse
from tests.tabs import Tab
from tests.test_course import Site
from tools.students import answer, begin, do, give, handed_in, marked, work

SET = "count=3&kinds=path,graph"


def opened(tab, address=SET):
    return begin(address, ProgressStore(tab.another("seed=1").store))


def tries_at(student, index):
    """The number and the mark of each try at an item. One that is unfinished has None."""
    tries = student.record.tries(student.assignment.items[index].key).all
    return [(each.number, each.mark if each.is_done else None) for each in tries]


def test_only_first_answers_count_even_across_reloads():
    tab = Tab()
    address = "count=5&seed=3"
    for index in range(5):
        while not opened(tab, address).open_item(index).is_over:
            session = opened(tab, address).open_item(index)
            if index in (1, 2):
                give(session, [session.question.scene.start] * 2)
                assert session.feedback.fault
            answer(opened(tab, address).open_item(index))
    student = opened(tab, address)
    assert student.marks() == [100, 0, 0, 100, 100]
    assert not student.passed


@settings(max_examples=60)
@given(st.sampled_from(KINDS), st.integers(0, 99), st.lists(st.integers(0, 8), max_size=12))
def test_the_answer_being_drawn_outlasts_a_reload(kind, seed, taps):
    tab = Tab()
    address = f"kinds={kind}&seed={seed}"
    student = opened(tab, address)
    session = student.open_item(0)
    for vertex in taps:
        session.tap(vertex)
        session.enter(vertex)
    session.go_on()
    student.save()
    again = opened(tab, address)
    assert again.record.fields() == student.record.fields()
    assert (
        session.is_over or again.open_item(0).question.form.answer == session.question.form.answer
    )


def test_a_tap_that_cannot_be_meant_as_an_answer_costs_nothing():
    session = begin("kinds=wave&seed=2&count=1").open_item(0)
    exercise = session.exercise
    while "check" in session.question.form.controls:
        session.check()
        answer(session)
    (right,) = exercise.solution()
    wall = exercise.board.cells.index(8)
    for vertex in (wall, right, right, exercise.goal):
        session.tap(vertex)
    assert do(session).mark == 100


def test_every_try_is_kept():
    tab = Tab()
    session = do(opened(tab).open_item(1))
    do(session, gives_up=True).try_again()
    session.try_again()
    assert tries_at(opened(tab), 1) == [(1, 100), (2, 0), (3, None)]
    assert opened(tab).marks() == [None, 100, None]


def test_a_stale_tab_catches_up_and_undoes_nothing():
    tab = Tab()
    stale = opened(tab, SET + "&seed=1")
    asking = stale.open_item(0)
    work(opened(tab, SET + "&seed=1"), until=2)
    assert asking.catch_up()
    assert not asking.catch_up()
    assert asking.is_over
    work(stale)
    assert [tries_at(stale, index) for index in range(3)] == [[(1, 100)]] * 3


def test_an_import_keeps_the_work_of_both_devices():
    here = Tab()
    there = Tab()
    work(opened(here), misses=[1])
    work(opened(there), until=1)
    early = there.export()
    work(opened(there)).open_item(1).try_again()
    for text in (early, there.export(), early, there.export()):
        here.merge(text)
    assert sorted(tries_at(opened(here), 1)) == [(1, 0), (1, 100), (2, None)]
    there.merge(early)
    assert tries_at(opened(there), 1) == [(1, 100), (2, None)]


@pytest.mark.parametrize(("first_tries", "missed", "mark"), [(2, 0, 100), (1, 0, 91), (1, 1, 82)])
def test_an_entry_with_counts_in_place_of_a_log(first_tries, missed, mark):
    tab = Tab()
    fields = parse("answers=0408ff07ff&attempt=1&marks=64&seed=5")
    fields.update(first_tries=str(first_tries), missed=str(missed))
    tab.store.write("practice:" + Assignment({"seed": "5"}).name(), fields)
    student = opened(tab, "seed=5")
    assert student.open_item(1).exercise.length == 11
    do(student.open_item(1))
    assert student.marks()[:3] == [100, mark, None]


def test_another_devices_first_try_does_not_undo_a_slip_here_nor_lose_its_own_mark():
    address = SET + "&seed=1"
    here = Tab()
    there = Tab()
    work(opened(here, address), misses=[0], until=1)
    work(opened(there, address))
    for _ in range(2):
        here.merge(there.export())
        there.merge(here.export())
    assert opened(here, address).marks() == [0, 100, 100]
    assert opened(there, address).marks() == [100, 100, 100]
    assert sorted(tries_at(opened(here, address), 0)) == [(1, 0), (1, 100)]


def test_old_work_that_does_not_fit_its_exercises_is_kept_aside():
    tab = Tab()
    key = "practice:" + Assignment(parse(SET)).name()
    text = tab.store.write(key, {"seed": "1", "attempt": "1", "log": "f0ff"})
    assert not opened(tab).record.is_begun
    assert [tab.store.text(aside) for aside in tab.store.keys("aside:")] == [text]


def test_a_try_that_does_not_fit_its_exercise_is_kept_aside_and_the_others_stay():
    tab = Tab()
    student = work(opened(tab), until=1)
    made = student.open_item(1).in_hand
    made.log = [[9999]]
    made.reached = 1
    student.save()
    text = tab.store.text("work:" + student.assignment.identity)
    assert do(opened(tab).open_item(1)).mark == 100
    assert opened(tab).marks() == [100, 100, None]
    assert [tab.store.text(aside) for aside in tab.store.keys("aside:")] == [text]


def test_a_tap_keeps_the_edges_that_another_tab_has_marked():
    tab = Tab()
    address = "kinds=graph&seed=0"
    first = opened(tab, address).open_item(0)
    second = opened(tab, address).open_item(0)
    first.tap(0)
    for low, high in second.exercise.wanted[:5]:
        second.drag(low, high, True)
    assert Coursework(ProgressStore(tab.store)).answer(first, lambda session: session.tap(5))
    assert len(first.question.form.answer) == 5
    assert len(opened(tab, address).open_item(0).question.form.answer) == 5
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
    student.open_item(2).enter(123_456)
    student.open_item(2).check()
    again = opened(tab, address)
    assert again.record.fields() == student.record.fields()
    assert max(again.open_item(0).in_hand.log[0]) == 433
    assert again.open_item(2).question.form.answer == [123_456]
