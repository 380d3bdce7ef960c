"""Small rules that keep a mark honest, or a piece of work safe."""

import pytest

from line import InputError
from line.coursework.assignment import Assignment, listed
from line.coursework.hand_in import HandIn, codes_in, read_hand_in
from line.coursework.progress_store import ProgressStore
from line.links.address import encode
from tests.conformance.readers import exported
from tests.tabs import Tab
from tests.test_course import Site
from tools.students import begin, work


def test_a_hand_in_for_another_seed_than_its_assignments_is_refused():
    attempt = work(begin("count=1&kinds=path&seed=5")).record.current
    assignment = Assignment({"count": "1", "kinds": "path", "seed": "6"})
    (code,) = codes_in(HandIn("An", assignment, attempt, {}).text())
    with pytest.raises(InputError):
        read_hand_in(code)


def test_homework_is_still_homework_after_an_import():
    address = "count=2&kinds=path&seed=5"
    here = Tab()
    there = Tab()
    student = begin(address, ProgressStore(here.store))
    student.record.is_assigned = True
    work(student, until=1)
    work(begin(address, ProgressStore(there.store)))
    here.merge(exported(there.games))
    record = ProgressStore(here.store).load(student.assignment)
    assert record.current.marks == [100, 100]
    assert record.is_assigned


def test_an_imported_result_leaves_a_local_game_that_took_other_moves():
    here = Tab().play(2)
    there = Tab()
    there.merge(exported(here.games))
    there = there.another().play(3, seed=1)
    here.play(1, seed=2)
    moves = bytes(here.game.moves)
    there.saved.ended_early = True
    there.games.take_up(there.saved)
    assert there.store.keys("result:") == ["result:" + here.saved.id]
    here.merge(exported(there.games))
    assert bytes(here.another().game.moves) == moves


@pytest.mark.parametrize(
    ("address", "name"),
    [("count=1&kinds=path", "path"), (encode(listed([{"kind": "cuts"}])), "cuts")],
)
def test_a_course_is_told_each_exercises_kind(address, name):
    site = Site()
    work(site.launch(address))
    assert site.record["cmi.interactions.0.id"] == "attempt-1-exercise-1-" + name
