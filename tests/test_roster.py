"""A course site's class list comes back as it was, with a column of scores."""

import csv
import io
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line.cli.main import main
from line.coursework.assignment import Assignment, listed
from line.coursework.names import Names
from line.coursework.report import report_on
from line.coursework.roster import Roster
from line.support.csv_rows import read_rows
from line.support.messages import InputError
from tools.students import handed_in, marked

SET = "count=2&seed=1&kinds=path"
MOODLE = [
    ["First name", "Last name", "ID number", "Email address", "Quiz: ID (Real)"],
    ["Văn An", "Nguyễn", "007", "an@example.org", "8.00"],
    ["Bình", "Đỗ", "", "binh@example.org", "-"],
    ["Chi", "Lê", "8", "chi@example.org", "7.50"],
    ["Chi", "Lê", "9", "chi2@example.org", "=1"],
]
CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Essay (12)"],
    ["", "", "", "", "", "Manual Posting"],
    ["    Points Possible", "", "", "", "", "10.00"],
    ["Nguyễn, Văn An", "8", "007", "an", "A", ""],
    ["Lê, Chi", "41", "8", "chi", "A", "9"],
]


def written(rows, separator=",", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue()


def roster(text):
    return Roster(text, Names(normalize))


@pytest.mark.parametrize(
    ("table", "name", "student_id", "found"),
    [
        (MOODLE, "An", "007", 1),
        (MOODLE, "NGUYEN van an", "", 1),
        (MOODLE, normalize("NFD", "Bình Đỗ"), "", 2),
        (MOODLE, "B.", "Binh@Example.org", 2),
        (MOODLE, "Lê Chi", "9", 4),
        (MOODLE, "Lê Chi", "009", 4),
        ([["Name"], ["Mary O'Neil"]], "Mary O’Neil", "", 1),
        (MOODLE, "Lê Chi", "", "grades.matches_several"),
        (MOODLE, "Đỗ Bình", "007", "grades.id_of_another"),
        (MOODLE, "Nguyễn An Văn", "8.00", "grades.matches_nobody"),
        (CANVAS, "Văn An Nguyễn", "", 3),
        (CANVAS, "Lê Chi", "8", 4),
        (CANVAS, "Points Possible", "", "grades.matches_nobody"),
    ],
)
def test_finding_a_student(table, name, student_id, found):
    place = roster(written(table)).find(name, student_id)
    assert (place if isinstance(place, int) else place[0]) == found


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("above", ["", "\ufeff", "Class 10A, term 2"])
def test_the_file_comes_back_as_it_was(separator, ending, above):
    above += ending * 2 if len(above) > 1 else ""
    table = [[cell.upper() for cell in MOODLE[0]], *MOODLE[1:]]
    read = roster(above + written(table, separator, ending) + ending)
    filled = read.with_scores({read.find("x", "007"): 85}, "", "en").decode()
    column = ["Line score", "85", "", "", ""]
    expected = written([[*row, cell] for row, cell in zip(table, column)], separator, ending)
    assert filled.replace('"Line score"', "Line score") == above + expected + ending


@given(st.lists(st.lists(st.text('a,"\n;'), min_size=2), min_size=1))
def test_rows_are_read_as_pythons_csv_reads_them(table):
    text = written(table)
    rows = read_rows(text, ",")
    assert [row.cells for row in rows[:-1]] == [[cell.strip() for cell in row] for row in table]
    assert "".join(row.text + row.ending for row in rows) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No column of names"),
        ("1,2\n3,4", "No column of names"),
        ('Name\n"An', "row 2 is never closed"),
        ("PK\3\4", "workbook"),
        (written(MOODLE).encode("utf-16").decode(errors="replace"), "not UTF-8"),
    ],
)
def test_a_file_that_is_no_class_list_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        roster(text)


@pytest.mark.parametrize(
    ("table", "column"), [(MOODLE, ["100", "", "", ""]), (CANVAS, ["", "100", "100", ""])]
)
def test_the_command(table, column, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    texts = [
        handed_in("An", SET, misses=[0], student_id="007"),
        handed_in("Nguyễn Văn An", SET),
        handed_in("Stranger", SET),
    ]
    (tmp_path / "all.txt").write_text("".join(texts), encoding="utf-8")
    (tmp_path / "list.csv").write_bytes(written(table).encode())
    for _ in range(2):
        main(["grades", "all.txt", "--roster", "list.csv", "--out", "out.csv"])
    with open("out.csv", encoding="utf-8", newline="") as stream:
        assert list(csv.reader(stream)) == [
            [*row, cell] for row, cell in zip(table, ["Line score", *column])
        ]
    unmatched, absent = capsys.readouterr().out.rpartition("Not found")[2].split("with no hand-in")
    assert "Stranger" in unmatched
    assert "Chi" in absent
    assert "An" not in absent
    with pytest.raises(SystemExit, match="2"):
        main(["grades", "all.txt", "--roster", "out.csv", "--out", "out.csv"])


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("title", ["Line score (Real)", "Điểm Line (Thực)", "LINE SCORE"])
def test_late_work_erases_no_earlier_grade(title, language):
    rows = [["Name", title], ["An", "85.00"], ["Bình", "-"], ["Chi", "-"]]
    read = roster(written(rows))
    filled = read.with_scores({read.find("Chi", ""): 60}, "", language).decode()
    assert [row[-1] for row in csv.reader(io.StringIO(filled))][1:] == ["85.00", "", "60"]


@pytest.mark.parametrize(
    ("label", "kept"), [("Week 1", "70"), ("Week 10", "80"), ("", ""), ('"2"', "")]
)
def test_an_earlier_grade_is_kept_only_for_its_own_assignment(label, kept):
    headings = ["Name", "Line score [Week 1] (Real)", "Line score [Week 10] (Real)"]
    filled = roster(written([headings, ["An", "70", "80"]])).with_scores({}, label, "en").decode()
    title = f"Line score [{label}]" if label else "Line score"
    assert [row[-1] for row in csv.reader(io.StringIO(filled))] == [title, kept]


def test_the_report_says_which_earlier_grades_fall_and_which_stay():
    gradebook = marked(*[handed_in(name, SET, misses=[0]) for name in ("An", "Bo", "Di")])
    rows = [["Name", "Line score"], ["An", "90"], ["Bo", "20"], ["Chi", "77"], ["Di", ""]]
    gradebook.roster = roster(written(rows))
    gradebook.received[2].is_dropped = True
    report = report_on(gradebook, gradebook.assignments()[0])
    assert [row.notes for row in report.rows] == [
        [("grades.lowers", {"old": "90", "score": 50})],
        [],
    ]
    assert report.absent == [("Chi", "77")]


def test_two_assignments_of_one_title_have_columns_of_their_own():
    fields = dict(listed([{"kind": "cuts"}]), title="Week 3")
    assert [Assignment(dict(fields, set=n)).label() for n in "79"] == ["Week 3 #7", "Week 3 #9"]
