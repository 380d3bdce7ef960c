"""One assignment is one table, and no student's hand-in takes the place of another's."""

import json
from itertools import permutations

import pytest

from line.cli.main import main
from line.coursework import assignment_file, drafting
from line.coursework.assignment import Assignment, listed
from line.coursework.gradebook import Owner
from line.coursework.hand_in import HandIn
from line.coursework.report import Report, report_on
from line.coursework.versions import keys_of
from line.links.address import encode
from line.storage.memory import MemoryStorage
from line.storage.store import SaveStore
from line.support.work import finish
from tests.test_roster import roster
from tools.students import begin, handed_in, marked, work

ITEMS = [{"kind": "degrees", "network": "A -- B"}, {"kind": "board_path"}]
LIST = "Name,ID\nNguyễn An,1\nĐỗ Bình,2\nLê Chi,3\n"


def version(items=ITEMS, **wording):
    return encode(dict(listed(items), **({"set": "7", "title": "Week 3"} | wording)))


def table(*texts, class_list="", own=()):
    gradebook = marked(*texts)
    gradebook.roster = roster(class_list) if class_list else None
    return report_on(gradebook, gradebook.assignments(own)[0])


def keys_of_notes(report):
    return [[key for key, _ in row.notes] for row in report.rows]


def test_most_hand_ins_set_the_title_and_the_pass_mark_whatever_the_order():
    odd = version(title="Mine", **{"pass": "40"})
    texts = [handed_in(n, odd if n == "A" else version(), misses=[0]) for n in "ABC"]
    for order in permutations(texts):
        report = table(*order)
        assert report.assignment.title == "Week 3"
        assert report.passes() == 0


def test_the_teachers_own_copy_rules(tmp_path, capsys):
    own = Assignment(dict(listed(ITEMS), set="7", title="Mine", **{"pass": "40"}))
    text = handed_in("A", version(), misses=[0])
    assert table(text, own=[own]).passes() == 1
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    (tmp_path / "own.json").write_text(assignment_file.write(own), encoding="utf-8")
    main(["grades", str(tmp_path / "a.txt"), "--assignment", str(tmp_path / "own.json"), "--json"])
    assert json.loads(capsys.readouterr().out)["pass"] == 40


@pytest.mark.parametrize(
    ("items", "note", "score"),
    [
        ([ITEMS[0], dict(ITEMS[1], points="100")], "grades.other_points", 50),
        ([dict(ITEMS[0], network="A -- C"), ITEMS[1]], "grades.items_changed", 50),
        ([*ITEMS, {"kind": "cuts", "points": "100"}], "grades.items_removed", 50),
        (ITEMS[:1], "grades.items_added", 0),
    ],
)
def test_an_edited_link_is_pointed_out_and_scored_by_the_tables_points(items, note, score):
    honest = [handed_in(name, version()) for name in "AB"]
    report = table(*honest, handed_in("C", version(items), misses=[0]))
    assert keys_of_notes(report) == [[], [], [note]]
    assert report.rows[2].score == score


@pytest.mark.parametrize("class_list", ["", LIST])
@pytest.mark.parametrize("name", ["Đỗ Bình", "Bin"])
def test_a_mistyped_id_gives_no_score_to_a_classmate_and_hides_no_row(name, class_list):
    texts = [
        handed_in("Nguyễn An", version(), misses=[0], student_id="1"),
        handed_in(name, version(), student_id="1"),
    ]
    for order in permutations(texts):
        report = table(*order, class_list=class_list)
        assert [(row.name, row.score) for row in report.rows] == [(name, 100), ("Nguyễn An", 50)]
        assert report.rows[0].doubt
        assert report.scores == ({1: 50} if class_list else {})


def test_the_teacher_chooses_whose_it_is_and_the_choice_outlasts_a_new_class_list():
    gradebook = marked(handed_in("Bin", version(), student_id="1"))
    first = gradebook.roster = roster(LIST)
    gradebook.received[0].owner = Owner("Đỗ Bình", "2", first, 2)
    report = report_on(gradebook, gradebook.assignments()[0])
    assert report.scores == {2: 100}
    assert keys_of_notes(report) == [["grades.given"]]
    gradebook.roster = roster("ID,Name\n2,Bình Đỗ\n1,An Nguyễn")
    assert report_on(gradebook, gradebook.assignments()[0]).scores == {1: 100}


def test_two_namesakes_with_no_id_can_be_parted():
    gradebook = marked(handed_in("An", version()), handed_in("An", version(), misses=[0]))
    gradebook.received[1].owner = Owner("An", "", apart=True)
    assert [row.score for row in report_on(gradebook, gradebook.assignments()[0]).rows] == [100, 50]


def test_the_command_gives_a_hand_in_to_a_student(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.txt").write_text(handed_in("Bin", version(), student_id="1"), encoding="utf-8")
    (tmp_path / "list.csv").write_text(LIST, encoding="utf-8")
    for student in ("2", "Bình Đỗ"):
        main(["grades", "b.txt", "--roster", "list.csv", "--give", "b.txt", student, "--json"])
        assert json.loads(capsys.readouterr().out)["absent"] == ["Nguyễn An", "Lê Chi"]
    with pytest.raises(SystemExit, match="2"):
        main(["grades", "b.txt", "--roster", "list.csv", "--give", "b.txt", "9"])


@pytest.mark.parametrize(("date", "shown"), [("2027-01-04", "2027-01-04"), ("<b>", ""), ("", "")])
def test_a_hand_in_names_its_assignment_and_states_its_date(date, shown):
    student = work(begin(version(title="Week 3: A*/BFS")))
    made = HandIn("Lê An", student.assignment, student.record, date=date)
    assert made.file_name() == "line-Week-3-A-BFS-Lê-An.txt"
    assert table(made.text()).rows[0].hand_in.date == shown


def test_a_hand_in_that_was_set_apart_is_asked_about_again_with_a_class_list():
    gradebook = marked(handed_in("Lê Chi", version()))
    gradebook.received[0].owner = Owner("Lê Chi", "2", apart=True)
    gradebook.roster = roster(LIST)
    report = report_on(gradebook, gradebook.assignments()[0])
    assert report.rows[0].doubt == ("grades.set_apart", {})
    assert report.scores == {}


def test_questions_that_never_went_out_earn_no_grade_until_they_are_accepted():
    own = Assignment(dict(listed(ITEMS), set="7"))
    earlier = Assignment(dict(listed(ITEMS[1:]), set="7"))
    gradebook = marked(
        handed_in("Nguyễn An", version(ITEMS[:1])),
        handed_in("Đỗ Bình", version(ITEMS[1:])),
        handed_in("Lê Chi", version(ITEMS[:1])),
        handed_in("Lê Chi", version(), misses=[0]),
    )
    gradebook.roster = roster(LIST)
    versions = [keys_of(own), keys_of(earlier)]
    assert finish(Report(gradebook, own, versions).compile()).scores == {2: 100, 3: 50}
    gradebook.received[0].is_accepted = True
    assert finish(Report(gradebook, own, versions).compile()).scores == {1: 100, 2: 100, 3: 50}


def test_an_item_that_the_teacher_removes_counts_for_nobody():
    own = Assignment(dict(listed(ITEMS[1:], encode), set="7"))
    sent = [dict(ITEMS[0], place="2"), dict(ITEMS[1], place="1")]
    report = table(handed_in("A", version(sent), misses=[0]), own=[own])
    assert report.rows[0].score == 100


def test_an_old_file_knows_what_was_handed_out_since():
    store = SaveStore(MemoryStorage(), print)
    draft = drafting.create(store, listed(ITEMS), 1)
    old = draft.assignment()
    draft.note_handed_out(old)
    draft.change(0, network="A -- C")
    draft.note_handed_out(draft.assignment())
    reopened = drafting.take_in(store, old, 2)
    assert reopened.changes()[0].changed == [1]
    assert [each.id for each in drafting.other_copies(store, old, reopened.id)] == [draft.id]
