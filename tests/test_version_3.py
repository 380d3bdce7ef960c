"""What the release with networks and assignments wrote opens whole."""

import json

import pytest

from line.coursework import assignment_file, drafting
from line.coursework.assignment import Assignment, listed
from line.coursework.course import SUSPENDED
from line.coursework.coursework import Coursework
from line.coursework.item import LEVELS
from line.coursework.progress_store import ProgressStore
from line.links.route import Address
from line.storage.assignments import own_assignments
from line.storage.entry import checksum
from tests import programs
from tests.support import version_3
from tests.tabs import Tab
from tests.test_course import Site
from tools.students import marked

LINK = version_3("link.txt").strip()
MARKS = [100, 0, 100, None, 100]
SUMS = json.loads(version_3("exercises.json"))


@pytest.fixture
def tab():
    tab = Tab()
    tab.merge(version_3("export.txt"))
    return tab


def drafts_in(tab):
    return [drafting.load(tab.store, name) for name, _ in own_assignments(tab.store)]


def test_the_link_the_file_and_the_teachers_copy_all_lead_to_the_students_work(tab):
    for assignment in (
        Assignment(Address(LINK).route.options),
        assignment_file.read(version_3("assignment.json")),
        drafts_in(tab)[1].assignment(),
    ):
        student = Coursework(ProgressStore(tab.store)).open(assignment)
        assert student.marks() == MARKS
        assert len(student.progress.exercise.answers) == 1
    assert tab.told == []


def test_a_hand_in_gets_the_same_marks():
    hand_in = marked(version_3("hand-in.txt")).received[0].hand_in
    assert hand_in.name == "Trần Đức"
    assert hand_in.student_id == "007"
    assert hand_in.marks == MARKS


def test_a_courses_record_resumes():
    site = Site(**{SUSPENDED: version_3("suspend-data.txt").strip()})
    for _ in range(2):
        student = site.launch(LINK)
        assert student.marks() == MARKS
        assert student.record.drafts == {"bfs": programs.BFS}


@pytest.mark.parametrize("kind", SUMS)
def test_a_seed_gives_the_same_network_exercises(kind):
    log = []
    for level in LEVELS:
        assignment = Assignment(listed([{"kind": kind, "level": level}]))
        for seed in range(6):
            exercise = assignment.exercise(seed, 0)
            network = exercise.network
            while not exercise.done:
                log.append([network.edges, sorted(network.h.items()), exercise.solution()])
                exercise.submit(exercise.solution())
    assert checksum(repr(log)) == SUMS[kind]
