"""What a course is told. `e2e/test_scorm.py` has the same against whole course sites."""

from xml.etree import ElementTree

import pytest

from line.coursework.assignment import Assignment
from line.coursework.course import SCORE, STATUS, SUSPENDED, Course
from line.coursework.course_progress import CourseProgress
from line.coursework.coursework import Coursework
from line.coursework.package import additions
from line.coursework.scorm import Connection, UnreadableError
from line.coursework.short_form import KINDS
from line.links.address import parse
from line.programs.tasks import starter
from tests.support import ROOT
from tools.students import do, hand_in, in_memory, marked, work

SET = "count=4&kinds=path"


class Site:
    def __init__(self, **record):
        self.record = {STATUS: "not attempted", "cmi.interactions._count": "0"} | record
        self.unreadable = self.error = ""

    def __call__(self, name, element="", value=""):
        if name == "LMSGetLastError":
            return self.error
        self.error = "101" if name == "LMSGetValue" and element == self.unreadable else "0"
        if name == "LMSSetValue":
            assert len(value) <= 4096
            self.record[element] = value
        return self.record.get(element, "") * (self.error == "0") if "Get" in name else "true"

    def coursework(self):
        self.course = Course(Connection(self))
        return Coursework(CourseProgress(in_memory(), self.course, lambda: True))

    def launch(self, address=SET):
        return self.coursework().open(Assignment(parse(address)))

    @property
    def grade(self):
        return self.record[STATUS], self.record.get(SCORE)


def test_the_score_and_the_status_only_go_up():
    site = Site()
    work(site.launch(), until=1)
    assert site.grade == ("incomplete", "25")
    for misses, grade in (([1, 2], "50"), ([0, 2], "75"), (range(4), "75"), ([], "100")):
        student = site.launch()
        for index in range(4):
            do(student.open_item(index), gives_up=index in misses)
        site.course.finish()
        assert site.grade == ("failed" if grade == "50" else "passed", grade)
    work(site.launch("count=1&seed=9&kinds=path"), misses=[0])
    assert site.grade == ("passed", "100")


@pytest.mark.parametrize(("mastery", "status"), [("50", "passed"), ("75.5", "failed")])
def test_the_courses_pass_mark_rules(mastery, status):
    site = Site(**{"cmi.student_data.mastery_score": mastery})
    assert work(site.launch(SET + "&pass=90"), misses=[3]).passed == (status == "passed")
    site.course.finish()
    assert site.grade == (status, "75")


def test_a_first_low_check_leaves_the_attempt_open():
    site = Site()
    for score, status in ((20, "incomplete"), (80, "incomplete"), (100, "passed")):
        coursework = site.coursework()
        coursework.open(Assignment(parse("count=0&tasks=bfs")))
        coursework.record_check("bfs", score, "pass")
        assert site.grade == (status, str(score))


def test_work_after_finish_is_kept_but_changes_no_grade():
    site = Site()
    coursework = site.coursework()
    coursework.open(Assignment(parse("count=0&tasks=bfs")))
    coursework.record_check("bfs", 20, "pass")
    site.course.finish()
    coursework.record_check("bfs", 100, "right")
    assert site.grade == ("failed", "20")
    assert "right" in site.record[SUSPENDED]


def test_finish_counts_what_is_not_done_as_nothing_and_outlasts_a_retry():
    site = Site()
    site.launch()
    site.course.finish()
    assert site.grade == ("failed", "0")
    site.record |= {STATUS: "incomplete", SCORE: "0.01"}
    site.launch()
    assert site.grade == ("failed", "0")


@pytest.mark.parametrize(("mode", "grade"), [("review", ("passed", "100")), ("browse", None)])
def test_a_review_repairs_what_an_older_packages_retry_left(mode, grade):
    site = Site()
    work(site.launch())
    site.record |= {STATUS: "completed", SCORE: "99.99", "cmi.core.lesson_mode": mode}
    site.launch()
    assert site.grade == (grade or ("completed", "99.99"))


def test_a_score_is_repaired_even_if_the_work_never_arrived():
    site = Site(**{STATUS: "completed", SCORE: "99.99", "cmi.core.credit": "no-credit"})
    site.launch()
    assert site.grade == ("passed", "100")


def test_a_record_from_a_later_release_is_left_alone():
    with pytest.raises(UnreadableError):
        Site(**{SUSPENDED: "v=99&sum=00000000"}).launch()


def resumed_with(sources, address):
    site = Site()
    coursework = site.coursework()
    work(coursework.open(Assignment(parse(address))), misses=[0])
    for task, source in sources.items():
        coursework.save_code(task, source)
        coursework.record_check(task, 100, source)
        assert coursework.progress.is_code_safe(task)
    return site.launch(address)


def test_four_searches_and_ten_exercises_resume_whole():
    folder = ROOT / "tests/cases/programs/right"
    tasks = ("bfs", "dfs", "dijkstra", "astar")
    sources = {
        task: starter(task, "vi")
        + "".join(p.read_text("utf-8") for p in sorted(folder.glob(task + "-*"))[:2])
        for task in tasks
    }
    assert len("".join(sources.values())) > 4096
    student = resumed_with(sources, "count=10&seed=3&tasks=" + ",".join(tasks))
    assert student.record.drafts == sources
    assert student.record.programs == {task: (100, code) for task, code in sources.items()}
    assert marked(hand_in(student)).received[0].hand_in.score == student.score() == 93


@pytest.mark.parametrize("name", [STATUS, SCORE, SUSPENDED, "cmi.core.credit"])
def test_a_record_that_cannot_be_read_is_left_alone(name):
    site = Site()
    work(site.launch())
    before = dict(site.record)
    site.unreadable = name
    with pytest.raises(UnreadableError):
        site.launch()
    assert site.record == before


@pytest.mark.parametrize("kind", KINDS)
def test_the_largest_set_resumes_however_often_it_is_done(kind):
    site = Site()
    address = f"count=50&kinds={kind}&difficulty=hard"
    student = work(site.launch(address), until=49)
    for index in range(0, 49, 4):
        for _ in range(3):
            do(student.open_item(index), gives_up=True)
    work(student)
    resumed = site.launch(address)
    assert resumed.is_finished
    assert resumed.marks() == [100] * 50


def test_a_packages_manifest_has_the_teachers_title():
    text, _ = additions(Assignment({"count": "3"}), "Tuần\t3 <A*> & BFS", "vi")
    manifest = ElementTree.fromstring(text)
    assert [each.text for each in manifest.findall(".//{*}title")] == ["Tuần 3 <A*> & BFS"] * 2
    assert manifest.find(".//{*}resource").get("href") == "index.html"
