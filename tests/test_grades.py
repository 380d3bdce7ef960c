"""Hand-ins, marked again by `line-game grades`."""

import csv
import textwrap
import zipfile
from unicodedata import normalize

import pytest

from line.cli.main import main
from line.coursework import gradebook
from line.coursework.hand_in import HandIn
from line.programs.tasks import MAX_SOURCE, TASKS
from tools.students import begin, do, hand_in, handed_in, marked, work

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
    assert "unfinished: 2 of its 3" in rows["c"]["Notes"]
    assert "3 students. Mean 67; 1 reached the pass mark of 70." in printed
    assert "2 of 3  Item 2: asked to be shown the answer\n" in printed
    assert printed.startswith("3 items · ")
    assert "cannot prove" in printed


@pytest.mark.parametrize("seed", ["each", "1"])
def test_a_student_has_one_row_with_their_best_hand_in(grade, seed):
    address = f"{SET}&seed={seed}"
    rows, printed = grade(
        a=handed_in("ĐỖ  Bình", address, until=1),
        b=handed_in(normalize("NFD", "Đỗ Bình"), address, student_id="007"),
        c=handed_in("đỗ bình", address, misses=[0], student_id="007"),
    )
    assert [(file, r["Name"], r["ID"], r["Score"]) for file, r in rows.items()] == [
        ("b", "Đỗ Bình", "007", "100")
    ]
    assert "1 student. Mean 100; 1 reached" in printed
    assert "in/c: It scores 67. The table has the best hand-in under the same ID" in printed


def test_ids_tell_namesakes_apart_and_a_shared_one_is_pointed_out(grade):
    students = {"a": ("An", "1"), "b": ("An", "2"), "c": ("Chi", "3"), "d": ("Dung", "3")}
    rows, _ = grade(**{f: handed_in(name, SET, student_id=n) for f, (name, n) in students.items()})
    assert [(row["ID"], row["Notes"].split()[:3]) for row in rows.values()] == [
        ("1", []),
        ("2", ["The", "row", "from"]),
        ("3", ["The", "same", "ID"]),
        ("3", ["The", "same", "ID"]),
    ]


def test_names_sort_as_people_expect(grade):
    names = ["Ánh", "binh", "Dao", "Đỗ", "Dung", "Em"]
    rows, _ = grade(**{str(9 - n): handed_in(name, SET) for n, name in enumerate(names)})
    assert [row["Name"] for row in rows.values()] == names


def test_a_row_can_be_dropped(grade, capsys):
    grade(a=handed_in("An", SET), b=handed_in("Test", SET, until=1), c=handed_in("test", SET))
    main(["grades", "in", "--drop", "TEST"])
    assert "1 student. Mean 100" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="2"):
        main(["grades", "in", "--drop", "Nobody"])


def test_a_hand_in_takes_the_tries_that_have_their_answers(grade):
    student = work(begin(SET))
    for tries in student.record.items.values():
        tries.all = [tries.all[0].without_answers()]
    old = HandIn("Old", student.assignment, student.record)
    old_text = old.text()
    for index in range(3):
        do(student.open_item(index), gives_up=index == 0)
    new = HandIn("New", student.assignment, student.record)
    assert old.kept_marks == [None] * 3
    assert new.kept_marks == [0, 100, 100]
    rows, _ = grade(old=old_text, new=new.text())
    assert rows["old"]["Score"] == "0"
    assert rows["new"]["Score"] == "67"
    assert rows["old"]["Notes"].endswith("begun in an older version or resumed from a course.")


def test_the_longest_hand_in_can_be_read():
    student = work(begin("count=50&difficulty=hard&tasks=" + ",".join(TASKS)))
    for task in TASKS:
        student.record.note_program(task, 100, "ệ" * MAX_SOURCE)
    assert marked(hand_in(student)).received[0].hand_in.score == 100


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def test_a_courses_zip(grade, tmp_path):
    head, code = handed_in("Chi", SET).splitlines()
    typed = f'<p>{head}</p><p>{code[:50]}</p><p style="margin: .5em">{code[50:]}&nbsp;</p>'
    (tmp_path / "in").mkdir()
    (tmp_path / "in/.DS_Store").write_bytes(b"\0\1")
    (tmp_path / "in/elsewhere").symlink_to(tmp_path)
    (tmp_path / "in/broken.zip").write_bytes(b"PK")
    files = {
        "An_1_assignsubmission_file/": "",
        "An_1_assignsubmission_file/line-An.txt": handed_in("An", SET),
        "Chi_2_assignsubmission_onlinetext/onlinetext.html": typed,
        "__MACOSX/An/._line-An.txt": b"\0\5",
        "dung_3.docx": b"PK\3\4\xff",
        "em_4.txt": handed_in("Em", SET).encode("utf-16"),
        "giang_5_link.html": '<meta http-equiv="Refresh" content="0; url=https://example.org">',
    }
    write_zip(tmp_path / "in/all.zip", files)
    rows, printed = grade()
    assert [(row["Name"], row["Score"]) for row in rows.values()] == [("An", "100"), ("Chi", "100")]
    for told in (
        "Not in the table (5)",
        "dung_3.docx: It is not UTF-8",
        "em_4.txt: It is not UTF-8",
        "link.html: It holds no hand-in, but it has a link",
        "elsewhere: It is a link",
        "broken.zip: This zip cannot",
    ):
        assert told in printed


def test_a_zip_past_the_limit_is_not_unpacked(grade, tmp_path, monkeypatch):
    monkeypatch.setattr(gradebook, "MAX_ZIP_BYTES", 1_000_000)
    (tmp_path / "in").mkdir()
    write_zip(tmp_path / "in/big.zip", {"a": handed_in("A", SET), "zeros": bytes(1_000_000)})
    rows, printed = grade(b=handed_in("B", SET))
    assert list(rows) == ["b"]
    assert "at most 1 MB" in printed


def test_marks_come_from_the_answers(grade):
    student = work(begin(SET), misses=[0])
    first, second, _ = [student.record.tries(item.key).all[0] for item in student.assignment.items]
    first.earned = 100 * first.length
    raised = hand_in(student, "A")
    second.log = []
    rows, _ = grade(raised=raised, emptied=hand_in(student, "B"))
    assert rows["raised"]["Score"] == "67"
    assert rows["emptied"]["Score"] == "33"
    assert "states a score of 100" in rows["raised"]["Notes"]


def test_every_file_is_accounted_for(grade):
    student = work(begin(SET))
    first, second = [hand_in(student, name) for name in "AB"]
    expected = {
        "a": (first, "same personal seed as B"),
        "b": (second, "same personal seed as A"),
        "copy": (first, "exact copy"),
        "cut": (handed_in("C", SET)[:-30], "damaged"),
        "edited": (handed_in("D", SET).replace(b"name=D".hex(), b"name=E".hex()), "damaged"),
        "other": (handed_in("E", SET + "&set=2"), "another assignment"),
        "essay": ("My homework", "holds no hand-in"),
        "huge": ("x" * 6_000_001, "over the limit of 6 MB"),
    }
    rows, printed = grade(**{name: text for name, (text, _) in expected.items()})
    for name, (_, note) in expected.items():
        assert note in printed.partition(f"in/{name}: ")[2].partition("\n")[0]
    assert list(rows) == ["a", "b"]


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
