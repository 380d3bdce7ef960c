"""What the class got wrong: each mistake is counted, named, and can be shown in the lab."""

import json
import random

import pytest

from line.cli.main import main
from line.coursework.answers import AnsweredTry
from line.coursework.assignment import listed
from line.coursework.report import report_on
from line.exercises.sheet import code_of
from line.lab.setup import read_setup
from line.links.address import encode
from line.support.messages import translate
from tests import programs
from tests.support import ON_BOARDS, ON_NETWORKS
from tests.test_messages import SOURCE, catalogue
from tools.students import answer, begin, do, give, hand_in, marked, work

ENGLISH = catalogue("en")
ROADS = {"kind": "dijkstra_table", "network": "A B 7\nA C 2\nC B 3\nB D 4"}
WEEK = encode(dict(listed([ROADS, {"kind": "cuts"}]), title="Week 3", set="7"))


def with_label(session, d, parent):
    """Answer the second row, in which B falls from (7, A) to (5, C), with this label for B."""
    answer(session)
    codes = session.exercise.right_codes()
    codes[1:3] = code_of(d), "ABCD".index(parent) + 1
    give(session, session.question.form.answer_for(codes))


def a_class():
    texts = []
    for number in range(5):
        student = begin(WEEK)
        if number:
            with_label(student.open_item(0), 7, "A")
        if number < 3:
            give(student.open_item(1), [])
        texts.append(hand_in(work(student), f"Student {number}", str(number)))
    return texts


def test_the_commonest_mistakes_come_first_and_are_counted_across_graphs():
    gradebook = marked(*a_class())
    report = report_on(gradebook, gradebook.assignments()[0])
    assert [(len(each.rows), translate("en", *each.sentence())) for each in report.mistakes] == [
        (4, "Item 1, step 2: kept a cost that should fall"),
        (3, "Item 2: missed a cut vertex"),
    ]
    assert report.rows[report.mistakes[0].example].name == "Student 1"


@pytest.mark.parametrize(
    ("kind", "d", "parent", "mistake"),
    [
        ("dijkstra_table", 7, "A", "kept_higher"),
        ("dijkstra_table", 5, "A", "label_parent"),
        ("dijkstra_table", 3, "C", "weight_alone"),
        ("dijkstra_table", 6, "C", "wrong_sum"),
        ("prim_table", 5, "C", "added_up"),
    ],
)
def test_a_wrong_label_is_named_for_what_went_wrong(kind, d, parent, mistake):
    session = begin(encode(listed([dict(ROADS, kind=kind)]))).open_item(0)
    with_label(session, d, parent)
    assert session.feedback.fault.mistake == mistake


def test_the_command_gives_the_same_facts(tmp_path, capsys):
    (tmp_path / "all.txt").write_text("".join(a_class()), encoding="utf-8")
    main(["grades", str(tmp_path)])
    assert capsys.readouterr().out.startswith("Week 3\n5 students. Mean ")
    main(["grades", str(tmp_path), "--json"])
    facts = json.loads(capsys.readouterr().out)
    last = facts["students"][-1]
    assert (facts["title"], facts["pass"]) == ("Week 3", 70)
    assert (last["name"], last["id"], last["score"], last["marks"]) == (
        "Student 4",
        "4",
        88,
        [75, 100],
    )
    (mistake,) = last["mistakes"]
    assert (mistake["item"], mistake["step"]) == (1, 2)
    assert mistake["message"].startswith("By way of C, vertex B costs 2")
    assert [each["count"] for each in facts["mistakes"]] == [4, 3]


def test_programs_are_counted_by_the_markers_reasons_only_once_they_are_run(tmp_path, capsys):
    student = begin("count=0&tasks=bfs")
    student.record.note_program(
        "bfs",
        100,
        programs.BFS + "\n_s = search\ndef search(*a): return (_s(*a) or [])[::-1] or None",
    )
    (tmp_path / "an.txt").write_text(hand_in(student), encoding="utf-8")
    found = []
    for options in ([], ["--run"]):
        main(["grades", str(tmp_path), "--json", *options])
        found.append([each["message"] for each in json.loads(capsys.readouterr().out)["mistakes"]])
    assert found == [[], ["Item 1: returned the path backwards"]]


def spoiled(exercise, chance):
    given = list(exercise.solution())
    place = chance.randrange(len(given) + 1)
    given[place : place + chance.randint(0, 2)] = [
        chance.randrange(9) for _ in range(chance.randint(0, 2))
    ]
    return given if exercise.fits(given) else []


@pytest.mark.parametrize("kind", ON_BOARDS + ON_NETWORKS)
def test_any_mistake_has_a_teachers_words_and_a_step_that_the_lab_can_show(kind):
    chance = random.Random(1)
    seen = 0
    for seed in range(6):
        student = begin(encode(dict(listed([{"kind": kind, "level": "easy"}]), seed=str(seed))))
        session = student.open_item(0)
        while not session.is_over:
            for _ in range(25):
                given = spoiled(session.exercise, chance)
                fault = session.exercise.fault(given)
                assert not fault or "mistake." + fault.mistake in ENGLISH
                if fault and not session.has_missed:
                    session.question.form.answer = given
                    session.check()
            answer(session)
        for step in AnsweredTry(session.item, session.in_hand).steps:
            if step.fault:
                seen += 1
                assert read_setup(step.lab.options).with_fallbacks()[1] is None
    assert seen


def test_the_lab_opens_at_the_row_of_the_mistake():
    session = begin(WEEK).open_item(0)
    with_label(session, 7, "A")
    route = AnsweredTry(session.item, do(session).in_hand).steps[1].lab
    setup = read_setup(route.options)
    steps = list(setup.methods[0].search(setup.graph(), setup.layout).steps())
    assert setup.network.name(steps[int(route.options["step"])].taken) == "C"


def test_the_catalogue_has_words_for_each_slip_and_for_no_mistake_that_cannot_be_made():
    def names(prefix):
        return {key[len(prefix) :] for key in ENGLISH if key.startswith(prefix)}

    remarks = {"by_answers", "at_line", "left_over", "sleeps"}
    only_in_run = {"coordinates", "network_attribute", "network_shape"}
    assert names("mistake.program_") == names("slip.") - remarks - only_in_run
    of_exercises = {name for name in names("mistake.") if not name.startswith("program_")}
    own_words = of_exercises - names("sheet.") - names("practice.")
    assert [name for name in own_words if f'{name}"' not in SOURCE] == []
