"""Known answers for rules that one small slip would turn into a wrong mark or lost work."""

from copy import copy

import pytest

from line import InputError
from line.coursework.answers import AnsweredTry
from line.coursework.assignment import Assignment, listed
from line.coursework.coursework import Coursework
from line.coursework.drill import Drill
from line.coursework.item import Item
from line.coursework.progress_store import ProgressStore
from line.coursework.versions import was_changed
from line.exercises.parts import beyond_chance
from line.exercises.sheet import code_of
from line.links.address import encode
from line.programs.boards import cases_for
from line.programs.samples import Sample
from line.storage.keys import GAME
from line.storage.saved_game import read_game
from line.storage.work_record import WorkRecord
from tests.tabs import Tab
from tests.test_course import Site
from tools.students import begin, do, in_memory, work


def test_an_answer_no_better_than_a_guess_earns_nothing():
    assert [beyond_chance(right, 2, 4) for right in range(5)] == [0, 0, 0, 50, 100]


def test_of_two_programs_with_one_mark_the_later_is_handed_in():
    record = WorkRecord(1)
    for score, source in ((60, "first"), (60, "second"), (59, "third")):
        record.note_program("bfs", score, source)
    assert record.programs["bfs"] == (60, "second")


def test_a_check_is_saved_as_a_change_of_mark():
    saves = []
    Coursework(ProgressStore(in_memory()), saves.append).record_check("bfs", 100, "code")
    assert saves == [True]


def test_a_tree_edge_stays_one_when_a_back_edge_runs_the_other_way():
    exercise = Item({"kind": "edge_kinds", "network": "A -> B\nB -> A"}).exercise(1)
    assert exercise.kinds == ["tree", "back"]


def test_a_vertex_with_no_edges_makes_another_question():
    keys = {Item({"kind": "degrees", "network": text}).key for text in ("A: B", "A: B\nC:")}
    assert len(keys) == 2


def test_a_try_is_shown_on_the_graph_of_the_place_where_it_was_made():
    student = work(begin(encode(listed([{"kind": "degrees", "place": "7"}]))))
    made = student.open_item(0).in_hand
    moved = Item({"kind": "degrees"})
    asked = student.assignment.items[0].exercise(made.seed)
    assert AnsweredTry(moved, made).exercise.network.edges == asked.network.edges


def test_an_item_was_changed_only_if_another_question_was_begun_in_its_place():
    student = work(begin(encode(listed([{"kind": "degrees"}]))))
    mended = Assignment(listed([{"kind": "cuts"}]))
    assert was_changed(mended.items[0], mended, student.record)
    assert not was_changed(student.assignment.items[0], student.assignment, student.record)


@pytest.mark.parametrize("diagonal", [False, True])
def test_a_program_is_told_whether_its_board_has_diagonal_steps(diagonal):
    case = copy(cases_for("astar")[0])
    case.diagonal = diagonal
    assert case.request("astar", "")["diagonal"] is diagonal


def test_a_drill_comes_whole_to_a_browser_that_has_none():
    there = Tab()
    here = Tab()
    do(Drill(there.store, "wave").session)
    here.merge(there.export())
    (key,) = there.store.keys("drill")
    assert here.store.text(key) == there.store.text(key)


def test_a_samples_cells_are_numbered_by_rows_and_a_wall_is_no_vertex():
    sample = Sample("3 ....#. - 0 5", None)
    assert sample.vertices([(2, 0), (0, 1), (1, 1), (2, 1), (3, 0)]) == [2, 3, -1, 5, -1]


def test_each_item_reported_to_a_course_takes_the_next_interaction():
    site = Site()
    work(site.launch(encode(listed([{"kind": "degrees"}] * 2))))
    assert site.record["cmi.interactions.1.id"] == "attempt-1-exercise-2-degrees"


def test_a_row_of_greedy_search_asks_for_the_h_of_a_vertex_that_waits():
    exercise = Item({"kind": "astar_table", "priority": "h"}).exercise(1)
    assert exercise.codes_for((7, 1, 3, 0)) == [code_of(exercise.search.amount(7))]


@pytest.mark.parametrize("waiting", ["0100", "010001010902"])
def test_a_saved_game_with_too_few_new_balls_or_a_strange_one_is_refused(waiting):
    tab = Tab()
    tab.play()
    (key,) = tab.store.keys(GAME)
    fields = tab.store.read(key, dict)
    with pytest.raises(InputError) as refusal:
        read_game(dict(fields, waiting=waiting))
    assert refusal.value.details == {"name": "waiting"}


def test_an_item_with_no_kind_is_refused():
    with pytest.raises(InputError):
        Item({"points": "2"})
