"""What the first release wrote opens whole. `test_kinds.py` imports every kind of its entries."""

import json

import pytest

from line.coursework.assignment import Assignment
from line.coursework.course import SUSPENDED
from line.coursework.coursework import Coursework
from line.coursework.item import LEVELS
from line.coursework.progress_store import ProgressStore
from line.lab.workspace import Workspace
from line.links.address import parse
from line.storage.entry import checksum
from line.storage.puzzles import PuzzleStore
from line.storage.reading import count_passed, last_place
from tests import programs
from tests.support import version_1
from tests.tabs import Tab
from tests.test_course import Site
from tools.students import marked

CODE = "# Đức: `a` ~ b + 100% & #1\n" + programs.BFS
MARKS = [100, 100, 94, 0, 100, 100, 100, 100, 67, 100, 100]
SUMS = json.loads(version_1("exercises.json"))


@pytest.fixture
def tab():
    tab = Tab()
    tab.merge(version_1("export.txt"))
    return tab


def test_homework_and_code_open_and_outlast_being_saved_again(tab):
    for _ in range(2):
        coursework = Coursework(ProgressStore(tab.store))
        student = coursework.in_hand()
        progress = coursework.progress
        tries = [student.record.tries(item.key).all for item in student.assignment.items[:11]]
        assert [each[0].mark for each in tries] == MARKS
        assert [[made.mark for made in each[1:] if made.is_done] for each in tries[:3]] == [
            [100],
            [100],
            [],
        ]
        assert student.half_done() == 2
        assert student.open_item(2).question.form.answer == [11]
        assert student.open_item(2).has_missed
        assert student.record.programs == {"bfs": (100, CODE)}
        assert student.record.is_assigned
        assert coursework.marks() == {"bfs": 100, "dfs": 20}
        assert progress.load_code("bfs") == CODE + "# later\n"
        assert [each.source for each in progress.versions("bfs")] == [CODE]
    assert tab.told == []


def test_boards_lessons_and_puzzles_open(tab):
    workspace = Workspace()
    workspace.store = tab.store
    workspace.open_own()
    assert workspace.setup.layout.board.to_text("costs").split()[:2] == ["1##1111111", "1111331111"]
    assert last_place(tab.store) == {"chapter": "3", "section": "trace"}
    exercise = Assignment(parse("count=1&difficulty=easy&kinds=wave&seed=1"))
    assert count_passed(tab.store, [[exercise.identity, exercise.name()]]) == 1
    assert PuzzleStore(tab.store).solved_count() == 2
    assert len(PuzzleStore(tab.store).missed()) == 1


def test_a_hand_in_gets_the_same_marks():
    hand_in = marked(version_1("hand-in.txt")).received[0].hand_in
    assert hand_in.name == "Nguyễn Thị Ánh"
    assert hand_in.marks == [*MARKS, 100, None]
    assert hand_in.programs == {"bfs": (100, CODE)}


def test_a_courses_record_resumes():
    site = Site(**{SUSPENDED: version_1("suspend-data.txt").strip()})
    for _ in range(2):
        student = site.launch("count=3&seed=1&kinds=wave&tasks=bfs")
        assert student.marks() == [100, 0, None, 100]
        assert student.record.drafts == {"bfs": CODE}
        assert len(student.open_item(1).exercise.answers) == 1
        assert student.open_item(1).question.form.answer == [2]


@pytest.mark.parametrize("address", SUMS, ids=lambda address: address[:22])
def test_a_seed_gives_the_same_exercises(address):
    log = []
    for difficulty in LEVELS:
        assignment = Assignment(parse(f"{address}&difficulty={difficulty}"))
        for seed in range(12):
            exercise = assignment.items[seed % 4].exercise(seed)
            while not exercise.done:
                log.append([exercise.board.to_text(), exercise.board.costs, exercise.solution()])
                exercise.submit(exercise.solution())
    assert checksum(repr(log)) == SUMS[address]
