"""What the release with networks and assignments wrote opens whole."""

import json

import pytest

from line import Network
from line.coursework import assignment_file, drafting
from line.coursework.assignment import Assignment, listed
from line.coursework.course import SUSPENDED
from line.coursework.coursework import Coursework
from line.coursework.item import LEVELS
from line.coursework.progress_store import ProgressStore
from line.lab.setup import read_setup
from line.lab.workspace import Workspace
from line.links.route import Address
from line.storage.assignments import own_assignments
from line.storage.backup import recover
from line.storage.entry import checksum
from tests import programs
from tests.support import version_3
from tests.tabs import Tab
from tests.test_course import Site
from tools.students import marked

LINK = version_3("link.txt").strip()
MARKS = [100, 0, 100, 9, 100]  # The fourth item is unfinished, and then had no mark.
NETWORKS = json.loads(version_3("networks.json"))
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
        assert len(student.open_item(3).exercise.answers) == 1
    assert tab.told == []


def stored(tab, name):
    workspace = Workspace()
    workspace.store = tab.store
    workspace.open_own(name)
    return workspace.setup.layout


@pytest.mark.parametrize("case", NETWORKS, ids=lambda case: case["what"])
def test_a_network_opens_from_its_link_and_from_storage_even_if_it_was_set_aside(tab, case):
    recover(tab.games)
    network = Network(case["edges"], case["directed"], case["vertices"], case["h"])
    for layout in (read_setup(Address(case["link"]).route.options).layout, stored(tab, case["id"])):
        assert layout.network == network
        assert layout.start == case["start"]
        assert layout.goal == case["goal"]
        assert layout.places == {name: tuple(place) for name, place in case["places"].items()}
    assert tab.store.keys("aside:") == []


def test_an_entry_that_really_was_damaged_stays_aside_without_another_word(tab):
    key = tab.store.keys("aside:")[0]
    tab.store.put(key, tab.store.text(key)[:-3])
    recover(tab.games)
    assert tab.store.keys("aside:") == [key]
    assert tab.store.strays() == []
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
            exercise = assignment.items[0].exercise(seed)
            network = exercise.network
            while not exercise.done:
                log.append([network.edges, sorted(network.h.items()), exercise.solution()])
                exercise.submit(exercise.solution())
    assert checksum(repr(log)) == SUMS[kind]
