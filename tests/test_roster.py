"""A course site's class list comes back as a file to import, which can erase no grade."""

import csv
import io
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line.cli.main import main
from line.coursework.assignment import Assignment, listed
from line.coursework.names import Names
from line.coursework.roster import Roster
from line.support.csv_rows import read_rows
from line.support.messages import InputError
from tools.students import handed_in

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
        ([["Full name"], ["Nguyễn Văn An"], ["An Vũ"]], "An Nguyen Van", "", 1),
        ([["Full name"], ["Văn An Nguyễn"]], "Nguyễn Văn An", "", 1),
        ([["Name"], ["Lê Anh"], ["Anh Lê"]], "Anh Lê", "", 2),
        (MOODLE, "Trần Dũng", "007", "grades.id_of_another"),
        (MOODLE, "Nguyễn Văn Bảo", "007", "grades.id_of_another"),
        (MOODLE, "Lê Chi", "", "grades.matches_several"),
        (MOODLE, "Đỗ Bình", "007", "grades.id_of_another"),
        (MOODLE, "An Văn Nguyễn", "8.00", "grades.matches_nobody"),
        (CANVAS, "Văn An Nguyễn", "", 3),
        (CANVAS, "Lê Chi", "8", 4),
        (CANVAS, "Points Possible", "", "grades.matches_nobody"),
    ],
)
def test_finding_a_student(table, name, student_id, found):
    place = roster(written(table)).find(name, student_id)
    assert (place if isinstance(place, int) else place[0]) == found


@pytest.mark.parametrize("separator", ",;\t:")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("above", ["", "\ufeff", "Class 10A, term 2"])
def test_the_file_has_only_those_with_a_score_and_one_column_of_scores(separator, ending, above):
    above += ending * 2 if len(above) > 1 else ""
    table = [[cell.upper() for cell in MOODLE[0]], *MOODLE[1:]]
    read = roster(above + written(table, separator, ending) + ending)
    filled = read.with_scores({read.find("An", "007"): 85}, "", "en").decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(filled), delimiter=separator)) == [
        [*table[0][:4], "Line score"],
        [*table[1][:4], "85"],
    ]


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
        ("Name,ID\n\n", "no student"),
        (handed_in("An", SET), "It is a hand-in"),
        (
            "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 7,An,Sent,,100",
            "worksheet",
        ),
        (written(MOODLE).encode("utf-16").decode(errors="replace"), "not UTF-8"),
    ],
)
def test_a_file_that_is_no_class_list_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        roster(text)


@pytest.mark.parametrize(("table", "rows", "width"), [(MOODLE, [1], 4), (CANVAS, [2, 3], 5)])
def test_the_command(table, rows, width, tmp_path, monkeypatch, capsys):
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
        heading, *scored = csv.reader(stream)
    assert heading == [*table[0][:width], "Line score"]
    assert scored == [[*[cell.strip() for cell in table[n][:width]], "100"] for n in rows]
    unmatched, absent = capsys.readouterr().out.rpartition("to nobody")[2].split("with no score")
    assert "Stranger" in unmatched
    assert "Chi" in absent
    assert "An" not in absent
    with pytest.raises(SystemExit, match="2"):
        main(["grades", "all.txt", "--roster", "out.csv", "--out", "out.csv"])


def imported_by_moodle(grades, text):
    """Rows apply in order. A blank erases a grade, and a row that is missing leaves it alone."""
    heading, *rows = csv.reader(io.StringIO(text))
    return grades | {row[heading.index("Email address")]: row[-1] or None for row in rows}


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("title", ["Line score (Real)", "Homework 3 (Percentage)", "Điểm Line"])
def test_late_work_erases_no_earlier_grade(title, language):
    rows = [["Email address", title], ["a@x.org", "85.00 %"], ["b@x.org", "-"], ["c@x.org", "-"]]
    read = roster(written(rows))
    filled = read.with_scores({read.find("Chi", "c@x.org"): 60}, "Week 3", language).decode()
    assert imported_by_moodle({"a@x.org": "85"}, filled) == {"a@x.org": "85", "c@x.org": "60"}


@pytest.mark.parametrize(
    ("label", "heading"),
    [
        ("Reworded #7", "Line score [Week 1 #7] (5120)"),
        ("Week 1 #17", "Line score [Week 1 #17]"),
        ('a <b> "c"', 'Line score [a ‹b› "c"]'),
    ],
)
def test_late_work_goes_to_the_same_column_in_canvas(label, heading):
    read = roster(written([["Student", "Line score [Week 1 #7] (5120)"], ["An", "EX"]]))
    filled = read.with_scores({}, label, "en").decode()
    assert list(csv.reader(io.StringIO(filled))) == [["Student", heading]]


def test_two_assignments_of_one_title_have_columns_of_their_own():
    fields = dict(listed([{"kind": "cuts"}]), title="Week 3")
    assert [Assignment(dict(fields, set=n)).label() for n in "79"] == ["Week 3 #7", "Week 3 #9"]
