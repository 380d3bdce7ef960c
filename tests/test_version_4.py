"""What the last release that kept attempts at a whole assignment wrote opens whole."""

import pytest

from line.coursework import drafting
from line.coursework.assignment import Assignment
from line.coursework.course import SUSPENDED
from line.coursework.coursework import Coursework
from line.coursework.progress_store import ProgressStore
from line.links.address import encode, parse
from line.links.route import Address
from line.storage.assignments import own_assignments
from tests.support import version_4
from tests.tabs import Tab, Unreliable
from tests.test_course import Site
from tools.students import hand_in, marked

LINK = version_4("link.txt").strip()
WEEK = Assignment(Address(LINK).route.options)


@pytest.fixture
def tab():
    tab = Tab(storage=Unreliable())
    tab.merge(version_4("export.txt"))
    return tab


def opened(tab):
    return Coursework(ProgressStore(tab.another().store)).open(WEEK)


def test_every_attempt_becomes_tries_and_the_best_marks_stand(tab):
    for _ in range(2):
        student = opened(tab)
        assert student.marks() == [100, 80, 0, 40]
        assert student.half_done() == 1
        assert marked(hand_in(student)).received[0].hand_in.marks == student.marks()
        tab.merge(version_4("export.txt"))
    assert tab.told == []


def test_old_work_stays_until_its_new_form_is_stored(tab):
    tab.storage.refused = ("line:work",)
    marks = opened(tab).marks()
    tab.storage.refused = ()
    assert opened(tab).marks() == marks
    assert tab.store.keys("practice:" + WEEK.name()) == []


def test_a_hand_in_gets_no_lower_marks():
    received = marked(version_4("hand-in.txt")).received[0].hand_in
    assert received.stated_marks == [0, 80, 0, 40]
    assert received.marks == [80, 80, 0, 40]  # The degrees now earn a part mark.


def test_a_courses_record_resumes_and_outlasts_a_mended_package():
    site = Site(**{SUSPENDED: version_4("suspend-data.txt").strip()})
    before = dict(site.record)
    marks = site.launch(encode(WEEK.fields())).marks()
    assert marks == [100, 80, 0, 40]
    mended = dict(WEEK.fields(), i3="kind=cuts&level=hard")
    site.record = before
    student = site.launch(encode(mended))
    assert student.marks() == [100, 80, None, 40]
    assert "bfs" in student.record.drafts


def test_paper_that_was_printed_still_matches_its_key(tab):
    ((name, _),) = own_assignments(tab.store)
    draft = drafting.load(tab.store, name)
    draft.set("title", "Another")
    assert draft.assignment().paper_seed() == 7543
    assert Assignment(parse("count=5")).paper_seed() == 4418


@pytest.mark.parametrize(
    ("address", "mark"), [("kinds=wave&seed=1&difficulty=easy", 100), ("kinds=path&seed=2", 0)]
)
def test_a_lessons_exercise_keeps_its_mark(tab, address, mark):
    fields = parse(address + "&count=1")
    session = Coursework(ProgressStore(tab.store)).lesson_exercise(fields)
    assert session.is_over
    assert session.mark == mark
