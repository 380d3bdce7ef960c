"""Hand-ins, marked again by `line-game grades`."""

import csv
import textwrap

import pytest

from line.cli.main import main
from line.coursework.hand_in import HandIn
from tools.students import begin, handed_in, work

SET = "count=3&kinds=path,wave,graph"


@pytest.fixture
def grade(tmp_path, capsys, monkeypatch):
    """Gives the CSV's rows by file, and what was printed."""
    monkeypatch.chdir(tmp_path)

    def grade(**files):
        (tmp_path / "in").mkdir(exist_ok=True)
        for name, text in files.items():
            (tmp_path / "in" / name).write_text(text, encoding="utf-8")
        assert main(["grades", "in", "--out", "grades.csv"]) == 0
        assert (tmp_path / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
        with open("grades.csv", encoding="utf-8-sig", newline="") as stream:
            return {row["File"][3:]: row for row in csv.DictReader(stream)}, capsys.readouterr().out

    return grade


def marks(row):
    return list(row.values())[:6]


def test_a_table_by_student_and_exercise(grade):
    rows, printed = grade(
        a=handed_in("Nguyễn Thị Ánh", SET),
        b=handed_in("Đỗ Bình", SET, misses=[1]),
        c=handed_in("20270001", SET, misses=[1], until=2),
    )
    assert marks(rows["a"]) == ["Nguyễn Thị Ánh", "100", "1", "100", "100", "100"]
    assert marks(rows["b"]) == ["Đỗ Bình", "67", "1", "100", "0", "100"]
    assert marks(rows["c"]) == ["20270001", "33", "1", "100", "0", ""]
    assert "Only 2 of the 3" in rows["c"]["Notes"]
    assert "3 hand-ins. Mean 67; 1 reached the pass mark of 70." in printed
    assert "Hardest: 2 (wave, mean 33)\n" in printed
    assert "cannot prove" in printed


@pytest.mark.parametrize(("seed", "total"), [("each", "1 hand-in. Mean 100"), ("1", "2 hand-ins")])
def test_a_later_hand_in_of_a_personal_attempt_replaces_the_earlier(grade, seed, total):
    student = work(begin(f"{SET}&seed={seed}"), until=1)
    early = HandIn("Bob", student.assignment, student.record.current, {}).text()
    late = HandIn("bob", student.assignment, work(student).record.current, {}).text()
    rows, printed = grade(early=early, late=late)
    assert total in printed
    assert rows["early"]["Notes"]


def test_marks_come_from_the_answers(grade):
    student = work(begin(SET), misses=[0])
    attempt = student.record.current
    attempt.marks[0] = 100
    raised = HandIn("A", student.assignment, attempt, {}).text()
    attempt.logs[1] = []
    rows, _ = grade(raised=raised, emptied=HandIn("A", student.assignment, attempt, {}).text())
    assert (rows["raised"]["Score"], rows["emptied"]["Score"]) == ("67", "33")
    assert "states a score of 100" in rows["raised"]["Notes"]


def test_every_file_is_accounted_for(grade):
    student = work(begin(SET))
    first, second = [HandIn(n, student.assignment, student.record.current, {}).text() for n in "AB"]
    expected = {
        "a": (first, "same personal seed as B"),
        "b": (second, "same personal seed as A"),
        "copy": (first, "exact copy"),
        "cut": (handed_in("C", SET)[:-30], "damaged"),
        "edited": (handed_in("D", SET).replace(b"name=D".hex(), b"name=E".hex()), "damaged"),
        "other": (handed_in("E", SET + "&set=2"), "another assignment"),
        "essay": ("My homework", "holds no hand-in"),
        "huge": ("x" * 600_000, "longer than the limit"),
        "twice1": (handed_in("F", SET), "2 hand-ins under this name"),
        "twice2": (handed_in("F", SET), "2 hand-ins under this name"),
    }
    rows, printed = grade(**{name: text for name, (text, _) in expected.items()})
    for name, (_, note) in expected.items():
        assert note in rows[name]["Notes"]
        assert f"{name}: {rows[name]['Notes']}" in printed
    assert sorted(name for name in rows if rows[name]["Score"]) == ["a", "b", "twice1", "twice2"]


def test_one_seed_for_all_is_no_sign_of_copying(grade):
    rows, _ = grade(**{name: handed_in(name, SET + "&seed=4") for name in "ab"})
    assert [row["Notes"] for row in rows.values()] == ["", ""]


def test_hand_ins_as_people_send_them(grade):
    head, code = handed_in("mail", SET).splitlines()
    wrapped = "\r\n> ".join(textwrap.wrap(code, 60))
    rows, _ = grade(
        mail=f"Dear teacher.\r\n> {head}\r\n> {wrapped}\r\nThanks.",
        form="<p>" + handed_in("form", SET).replace("\n", "<br>") + "</p>",
        notepad="\ufeff" + handed_in("line-hand-in:", SET).rstrip(".\n"),
    )
    assert [(row["Score"], row["Notes"]) for row in rows.values()] == [("100", "")] * 3


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("\t@SUM(A1)", "'@SUM(A1)"),
        ("-2", "'-2"),
        ("An;=1", "An;'=1"),
        ("007", "'007"),
        ("12-3", "'12-3"),
        ('Lê, "Tí"\nB', 'Lê, "Tí" B'),
    ],
)
def test_a_name_stays_text(grade, name, cell):
    assert grade(a=handed_in(name, SET))[0]["a"]["Name"] == cell


def test_the_table_replaces_only_an_earlier_table(grade, tmp_path, capsys):
    text = handed_in("A", SET)
    assert grade(a=text) == grade(a=text)
    for arguments, cause in ((["in", "--out", "in/a"], "not a table"), (["x"], "cannot be read")):
        with pytest.raises(SystemExit, match="2"):
            main(["grades", *arguments])
        assert cause in capsys.readouterr().err
    assert (tmp_path / "in/a").read_text(encoding="utf-8") == text


def test_names_that_differ_only_in_case_are_pointed_out(grade):
    rows, _ = grade(a=handed_in("ĐỨC Lê", SET), b=handed_in("đức lê", SET), c=handed_in("Duc", SET))
    assert [bool(rows[file]["Notes"]) for file in "abc"] == [True, True, False]
