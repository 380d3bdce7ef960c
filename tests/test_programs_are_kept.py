"""A student's code is never lost, and its mark counts in homework."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line.coursework.assignment import Assignment
from line.coursework.coursework import Coursework
from line.coursework.progress_store import ProgressStore
from line.coursework.report import report_on
from line.links.address import parse
from line.programs.mark import Mark
from line.storage.backup import recover
from tests import programs
from tests.tabs import Tab
from tests.test_course import Site
from tools.students import begin, hand_in, marked, work

SET = "count=2&kinds=path&seed=1&tasks=bfs,astar"


def code_in(tab):
    """As a new page would find it."""
    return ProgressStore(tab.another("seed=1").store)


def opening(tab, address=SET):
    """A page in which the student has opened a set in Practice."""
    coursework = Coursework(code_in(tab))
    assignment = Assignment(parse(address))
    coursework.open(assignment)
    coursework.progress.note_last_set(assignment)
    return coursework


@given(st.text(st.sampled_from(" \t\n`~%&#=+[]20356aBĐ\ufeff")))
def test_any_text_comes_back_from_an_export(source):
    here = Tab()
    there = Tab()
    code_in(here).save_code("bfs", source)
    there.merge(here.export())
    assert code_in(there).load_code("bfs") == source


def test_two_tabs_and_an_import_keep_every_version():
    tab = Tab()
    laptop = Tab()
    first = code_in(tab)
    second = code_in(tab)
    first.save_code("bfs", "one")
    first.save_code("bfs", "one, two")
    second.save_code("bfs", "other")
    code_in(laptop).save_code("bfs", "third")
    for _ in range(2):
        tab.merge(laptop.export())
    assert first.load_code("bfs") == "other"
    assert sorted([each.source for each in first.versions("bfs")]) == ["one, two", "third"]


def test_code_that_found_no_room_outlives_another_tabs_write():
    tab = Tab()
    first = ProgressStore(tab.store)
    second = code_in(tab)
    tab.leave_room(100)
    first.save_code("bfs", "long" * 50)
    second.save_code("bfs", "short")
    tab.storage.room = 10**9
    assert recover(tab.games)
    assert first.load_code("bfs") == "short"
    assert [each.source for each in first.versions("bfs")] == ["long" * 50]


@pytest.mark.parametrize("by_another_tab", [False, True])
def test_with_storage_full_shorter_code_does_not_destroy_the_saved_program(by_another_tab):
    tab = Tab()
    progress = code_in(tab)
    progress.save_code("bfs", programs.BFS)
    tab.leave_room(0)
    if by_another_tab:
        progress = code_in(tab)
    else:
        assert not progress.replace_code("bfs", programs.BFS, "pass")
    progress.save_code("bfs", "pass # more")
    assert progress.load_code("bfs") == "pass # more"
    assert not progress.is_code_safe("bfs")
    assert code_in(tab).load_code("bfs") == programs.BFS
    tab.storage.room = 10**9
    progress.store.retry()
    later = code_in(tab)
    assert later.load_code("bfs") == "pass # more"
    assert [each.source for each in later.versions("bfs")] == [programs.BFS]


def test_the_code_of_a_best_mark_is_kept():
    coursework = Coursework(code_in(Tab()))
    for score in (0, 100, 40):
        coursework.record_check("bfs", score, f"# {score}")
    assert coursework.marks() == {"bfs": 100}
    assert [each.source for each in coursework.progress.versions("bfs")] == ["# 100"]


def test_a_check_counts_in_the_set_in_hand_even_from_a_new_page_and_is_stored_once():
    tab = Tab()
    opening(tab)
    coursework = Coursework(code_in(tab))
    coursework.record_check("bfs", 100, "mine")
    coursework.record_check("dfs", 30, "other")
    assert opening(tab).in_hand().record.programs == {"bfs": (100, "mine")}
    assert coursework.marks() == {"bfs": 100, "dfs": 30}
    assert tab.store.keys("mark:") == ["mark:dfs"]


def test_a_new_set_shows_no_mark_until_a_check_counts_in_it():
    tab = Tab()
    opening(tab).record_check("bfs", 100, "mine")
    assert opening(tab, SET + "&set=2").marks() == {}
    assert opening(tab, "count=1").marks() == {"bfs": 100}


def test_the_best_mark_counts_and_a_stale_tab_keeps_it():
    tab = Tab()
    coursework = opening(tab)
    stale = opening(tab)
    for score in (40, 100, 20):
        coursework.record_check("bfs", score, f"# {score}")
    work(stale.in_hand())
    student = coursework.in_hand()
    assert student.marks() == [100, 100, 100, None]
    assert student.score() == 75
    assert student.passed
    coursework.record_check("astar", 0, "#")
    assert student.passed
    assert student.record.programs["bfs"] == (100, "# 100")


def test_a_hand_in_carries_its_source_and_says_when_that_has_not_been_run(tmp_path):
    student = work(begin(SET))
    source = f"open({str(tmp_path / 'ran')!r}, 'w')\n" + programs.BFS
    student.record.note_program("bfs", 100, source)
    gradebook = marked(hand_in(student))
    (entry,) = report_on(gradebook, student.assignment).rows
    work_sent = entry.hand_in
    assert work_sent.score == 75
    assert work_sent.programs["bfs"][1] == source
    assert [key for key, _ in entry.notes] == ["grades.unfinished", "grades.not_run"]
    assert not (tmp_path / "ran").exists()
    mark = Mark()
    mark.score = 20
    work_sent.note_run("bfs", mark)
    (entry,) = report_on(gradebook, student.assignment).rows
    assert work_sent.score == 55
    assert entry.notes[-1] == ("grades.not_borne_out", {"score": 75})


def test_a_course_keeps_the_drafts_that_fit_and_owns_up_to_the_rest():
    site = Site()
    coursework = site.coursework()
    coursework.open(Assignment(parse(SET)))
    coursework.save_code("bfs", programs.BFS)
    coursework.save_code("astar", programs.ASTAR)
    assert not coursework.save_code(
        "astar", programs.ASTAR + programs.NOISE, replaced=programs.ASTAR
    )
    is_safe = coursework.progress.is_code_safe
    assert [is_safe(task) for task in ("bfs", "astar", "dfs")] == [True, False, True]
    assert site.launch(SET).record.drafts == {"bfs": programs.BFS, "astar": programs.ASTAR}


def test_a_version_has_its_date_and_the_mark_that_it_earned():
    coursework = Coursework(code_in(Tab()))
    for score, source in ((60, "# best"), (20, "# worse")):
        coursework.save_code("bfs", source)
        coursework.record_check("bfs", score, source)
    coursework.save_code("bfs", "# unchecked", replaced="# worse")
    coursework.save_code("bfs", "# now", replaced="# unchecked")
    versions = coursework.progress.versions("bfs")
    assert {each.source: each.score for each in versions} == {
        "# best": 60,
        "# worse": 20,
        "# unchecked": None,
    }
    times = [each.time for each in versions]
    assert times == sorted(times, reverse=True) and times[-1] > 0
