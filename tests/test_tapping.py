"""A question on a network is answered by taps on the graph, and they give nothing away."""

import pytest

from line.coursework.assignment import Assignment, listed
from line.coursework.coursework import for_a_trial
from line.coursework.item import LEVELS
from line.exercises.sheet import typed_code
from tests.test_exam_questions import EVERY_SETTING, TO_BUCHAREST, names_of
from tests.test_network_exercises import say
from tools.tapping import inputs_for

DIAMOND = "A B 7\nA C 2\nC B 3\nB D 4\nC D 9"


def begun(**item):
    return for_a_trial().open(Assignment(dict(listed([item]), seed="4"))).open_item(0)


def tap(session, *names):
    for name in names:
        session.tap(session.exercise.network.vertex(name))


def asked(session):
    return [label for label, _ in session.question.form.lines_on_show()]


def answer(session):
    acts = {"tap": session.tap, "brush": session.enter, "fill": session.fill}
    for name, *details in list(inputs_for(session.exercise)):
        if name == "fill":
            form = session.question.form
            assert any(form.blanks[details[0]] in own for _, own in form.lines_on_show())
        acts[name](*details)
    if session.question.form.answer:
        session.check()
    else:
        session.say_no_path()
    assert session.feedback.is_right
    session.go_on()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("item", EVERY_SETTING, ids=names_of)
def test_every_exercise_can_be_answered_by_taps_and_the_blanks_on_show(item, level):
    session = begun(level=level, **item)
    while session.is_asking:
        answer(session)
    assert session.mark == 100


def test_every_neighbour_is_asked_about_whether_or_not_it_changes():
    session = begun(kind="astar_table", **TO_BUCHAREST)
    assert asked(session) == []
    answer(session)
    tap(session, "Zerind")
    assert sorted(asked(session)) == ["Arad", "Oradea"]
    tap(session, "Sibiu")
    assert sorted(asked(session)) == ["Arad", "Fagaras", "Oradea", "Rimnicu Vilcea"]


def test_a_stray_tap_keeps_what_is_typed_and_an_emptied_box_stays():
    session = begun(kind="dijkstra_table", network=DIAMOND)
    answer(session)
    tap(session, "C")
    session.fill(1, typed_code("5"))
    tap(session, "B")
    assert say(session.feedback.message).startswith("You have taken C.")
    assert session.question.form.taken == 2
    session.fill(1, typed_code(""))
    assert session.question.form.answer == [0, 3]
    assert not session.has_missed


def test_a_row_of_bfs_is_right_with_only_the_new_neighbours_and_wrong_with_a_finished_one():
    session = begun(kind="bfs_table", network=DIAMOND)
    answer(session)
    tap(session, "B", "A", "D")
    session.check()
    assert session.feedback.fault.key == "sheet.wrong_queue"
    tap(session, "A")
    session.check()
    assert session.feedback.is_right


def test_an_edge_is_tapped_itself_or_by_its_ends_and_a_second_tap_takes_it_out():
    session = begun(kind="cuts", network="A B\nB C\nC A\nC D")
    answer(session)
    session.tap_edge(0, 1)
    tap(session, "B", "A", "A", "D")
    assert say(session.feedback.message) == "The graph has no edge A–D."
    session.tap_edge(3, 2)
    session.check()
    assert session.mark == 100


def test_undo_takes_back_one_visit():
    session = begun(kind="deepening_order", network="A B\nA C")
    tap(session, "A", "B", "B")
    session.undo()
    tap(session, "C")
    session.check()
    assert session.mark == 100


def test_a_draft_with_a_parent_that_is_no_longer_on_show_is_not_marked_by_it():
    session = begun(kind="dijkstra_table", network=DIAMOND)
    right = session.exercise.solution()
    session.question.form.restore([*right, 4, 4, 7, typed_code("1")])
    assert session.question.form.answer == right


@pytest.mark.parametrize("taps", ["ABC", "BC"])
def test_an_order_is_right_whether_or_not_its_start_is_tapped(taps):
    session = begun(kind="bfs_order", network="A B\nA C")
    tap(session, *taps)
    session.check()
    assert session.feedback.is_right


def test_right_is_not_said_of_the_next_answer():
    session = begun(kind="dijkstra_table", network=DIAMOND)
    answer(session)
    tap(session, "B")
    assert session.feedback is None
