"""A student's code is never lost, and its mark counts in homework."""

from hypothesis import given
from hypothesis import strategies as st

from line.coursework.course_drafts import CourseDrafts
from line.coursework.gradebook import Gradebook, Report
from line.coursework.hand_in import HandIn
from line.coursework.keeper import BrowserKeeper
from line.storage.backup import recover
from line.storage.programs import BrowserDrafts
from line.support.work import finish
from tests import programs
from tests.tabs import Tab
from tools.students import begin, work

SET = "count=2&kinds=path&seed=1&tasks=bfs,astar"


@given(st.text(st.sampled_from(" \t\n`~%&#=+[]20356aBĐ\ufeff")))
def test_any_text_comes_back_from_an_export(source):
    here, there = Tab(), Tab()
    BrowserDrafts(here.store).save("bfs", source)
    there.merge(here.export())
    assert BrowserDrafts(there.store).load("bfs") == source


def test_two_tabs_and_an_import_keep_every_version():
    tab, laptop = Tab(), Tab()
    first, second = BrowserDrafts(tab.store), BrowserDrafts(tab.another().store)
    first.save("bfs", "one")
    first.save("bfs", "one, two")
    second.save("bfs", "other")
    BrowserDrafts(laptop.store).save("bfs", "third")
    for _ in range(2):
        tab.merge(laptop.export())
    assert (first.load("bfs"), sorted(first.versions("bfs"))) == ("other", ["one, two", "third"])


def test_code_that_found_no_room_outlives_another_tabs_write():
    tab = Tab()
    first, second = BrowserDrafts(tab.store), BrowserDrafts(tab.another().store)
    tab.storage.room = sum(map(len, tab.storage.items.values())) + 100
    first.save("bfs", "long" * 50)
    second.save("bfs", "short")
    tab.storage.room = 10**9
    assert recover(tab.games)
    assert (first.load("bfs"), first.versions("bfs")) == ("short", ["long" * 50])


def test_the_code_of_a_best_mark_is_kept():
    drafts = BrowserDrafts(Tab().store)
    for score in (0, 100, 40):
        drafts.note_mark("bfs", score, f"# {score}")
    assert (drafts.best_mark("bfs"), drafts.versions("bfs")) == (100, ["# 100"])


def test_the_best_mark_counts_in_every_attempt_and_a_stale_tab_keeps_it():
    tab = Tab()
    student, stale = [begin(SET, BrowserKeeper(each.store)) for each in (tab, tab.another())]
    for score in (40, 100, 20):
        student.note_program("bfs", score, f"# {score}")
    stale.catch_up()
    work(stale)
    student = begin(SET, BrowserKeeper(tab.store))
    assert (student.marks(), student.score(), student.passed) == ([100, 100, 100, None], 75, False)
    student.note_program("astar", 0, "#")
    assert (student.passed, student.record.programs["bfs"]) == (True, (100, "# 100"))


def test_a_hand_in_carries_its_source_and_says_when_that_has_not_been_run(tmp_path):
    student, gradebook = work(begin(SET)), Gradebook()
    source = f"open({str(tmp_path / 'ran')!r}, 'w')\n" + programs.BFS
    student.note_program("bfs", 100, source)
    record = student.record
    finish(
        gradebook.add(
            "file", HandIn("An", student.assignment, record.best(), record.programs).text()
        )
    )
    ((hand_in, entry),) = Report(gradebook, student.assignment).rows
    assert (hand_in.score, hand_in.programs["bfs"][1]) == (75, source)
    assert [key for key, _ in entry.notes] == ["grades.unfinished", "grades.not_run"]
    assert not (tmp_path / "ran").exists()
    hand_in.note_run("bfs", 20)
    ((hand_in, entry),) = Report(gradebook, student.assignment).rows
    assert (hand_in.score, entry.notes[-1]) == (55, ("grades.not_borne_out", {"score": 75}))


def test_a_course_keeps_the_drafts_that_fit_and_owns_up_to_the_rest():
    student = begin(SET)
    drafts = CourseDrafts(student, lambda: True)
    drafts.save("bfs", programs.BFS)
    drafts.save("astar", programs.ASTAR)
    drafts.save("astar", programs.ASTAR * 3)
    assert [drafts.is_safe(task) for task in ("bfs", "astar", "dfs")] == [True, False, True]
    assert student.record.drafts == {"bfs": programs.BFS, "astar": programs.ASTAR}
