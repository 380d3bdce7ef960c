"""Making a package, and marking what comes back, with no command line."""

import csv
import io
import zipfile
from unicodedata import normalize

import pytest
from playwright.sync_api import expect

from e2e.student import answer_all
from e2e.test_teach import printed
from e2e.visitor import PHONE, both_runtimes
from line.cli.main import main
from line.coursework import assignment_file
from line.coursework.assignment import Assignment
from line.links.address import parse
from line.programs.tasks import MAX_SOURCE, TASKS
from line.storage.entry import serialise
from tests.test_grades import write_zip
from tests.test_mistakes import WEEK, a_class
from tools.students import begin, handed_in


def drop(teacher, name):
    teacher["tbody tr"].filter(has_text=name).locator("button").first.click()
    teacher.press("Drop from the table")


@both_runtimes
def test_the_page_makes_the_same_package_as_the_command(visit, runtime, tmp_path):
    options = ["--count", "3", "--title", "Tuần 3: <A*>", "--lang", "en", "--runtime", runtime]
    main(["build", "--out", str(tmp_path), *options])
    teacher = visit("view=practice&count=3")
    teacher.follow("view=teach")
    teacher.press("Hand out", "SCORM package")
    teacher.type_in("dialog [name=title]", "Tuần 3: <A*>")
    expect(teacher["#package-size"]).to_contain_text("The package is")
    download = teacher.download("Download")
    assert (
        f"{round(download.stat().st_size / 1e6, 1):g} MB" in teacher["#package-size"].text_content()
    )
    made = zipfile.ZipFile(download)
    built = zipfile.ZipFile(tmp_path / "line-scorm.zip")
    assert made.namelist() == built.namelist()
    for name in built.namelist():
        assert made.read(name) == built.read(name)
        assert made.getinfo(name).compress_type == built.getinfo(name).compress_type == 8


@both_runtimes
def test_work_is_handed_in_and_marked(visit, tmp_path):
    address = "kinds=path,graph&count=2&seed=1"
    student = visit("view=practice&student=1&" + address)
    answer_all(student, begin(address))
    student.press("Hand in", "Save as a file")
    expect(student[".field-error"]).to_have_text("Enter your name.")
    student.type_in("[name=name]", "<i>Trần</i> Đức")
    folder = tmp_path / "class"
    (folder / "more").mkdir(parents=True)
    (folder / "duc.txt").write_bytes(student.download("Save as a file").read_bytes())
    (folder / "more/an.txt").write_text(handed_in("=An", address, misses=[1]), encoding="utf-8")
    (folder / "photo.jpg").write_bytes(b"\xff" * 6_100_000)
    student.type_in("[name=name]", "Pasted")
    student.press("Copy as text")
    assert "Trần" not in student.page.url + str(student.stored())

    teacher = visit()
    session = teacher.page.context.new_cdp_session(teacher.page)
    for kind in ("dragEnter", "dragOver", "drop"):
        data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 200, "data": data})
    expect(teacher["tbody th"]).to_have_text(["<i>Trần</i> Đức", "=An"])
    expect(teacher["#report"]).to_contain_text("class/photo.jpg: That file is over the limit")
    expect(teacher["#mistakes"]).to_contain_text("1 of 2 Item 2: asked to be shown the answer")
    teacher["#open-folder"].set_input_files(folder)
    teacher["html:not([data-busy])"].wait_for(state="attached")
    teacher.press("Paste text")
    teacher.paste_in("dialog textarea", student["#to-copy"].input_value())
    teacher.press("Mark it")
    expect(teacher["#status"]).to_contain_text("3 students. Mean 83")
    text = teacher.download("Download CSV").read_bytes().decode()
    assert [row[:2] for row in csv.reader(io.StringIO(text[1:]))][1:] == [
        ["<i>Trần</i> Đức", "100"],
        ["'=An", "50"],
        ["Pasted", "100"],
    ]
    assert text[0] == "\ufeff"
    may_leave = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert teacher.page.evaluate(may_leave)
    teacher["td button"].first.click()
    teacher.press("Drop from the table")
    assert not teacher.page.evaluate(may_leave)


@both_runtimes
def test_a_courses_zip_goes_into_its_class_list(visit, tmp_path):
    address = "kinds=path&count=2&seed=1"
    files = {
        "a/first.txt": handed_in("Em", address, misses=[0], student_id="007"),
        "a/second.txt": handed_in("Em", address, student_id="007"),
        "b/b.txt": handed_in(normalize("NFD", "Đỗ Bình"), address, misses=[1]),
        "c/test.txt": handed_in("Test", address),
        "c/wide.txt": handed_in("Wide", address).encode("utf-16"),
        "__MACOSX/._a": b"\0",
    }
    write_zip(tmp_path / "all.zip", files)
    listed = "\ufeffFirst name;Last name;ID number\r\nBÌNH;ĐỖ;5\r\nEm;Lê;007\r\nGiang;Vũ;6\r\n"
    (tmp_path / "list.csv").write_bytes(listed.encode())
    teacher = visit("view=lab")
    teacher["#open-file"].set_input_files(tmp_path / "all.zip")
    expect(teacher["tbody th"]).to_have_text(["Đỗ Bình", "Em 007", "Test"])
    expect(teacher["#report"]).to_contain_text("Not in the table (2)")
    teacher["#open-roster"].set_input_files(tmp_path / "list.csv")
    expect(teacher["#report"]).to_contain_text("Nobody in the list has this name")
    expect(teacher["#report .names"]).to_have_text("Giang Vũ")
    drop(teacher, "Test")
    expect(teacher["#status"]).to_contain_text("2 students. Mean 75")
    filled = teacher.download("Download for the gradebook").read_text("utf-8-sig")
    assert list(csv.reader(io.StringIO(filled), delimiter=";")) == [
        ["First name", "Last name", "ID number", "Line score"],
        ["BÌNH", "ĐỖ", "5", "50"],
        ["Em", "Lê", "007", "100"],
    ]
    teacher.press("Clear the table", "Undo")
    expect(teacher["#status"]).to_contain_text("2 students. Mean 75")
    teacher.press("Clear the table")
    teacher["#open-file"].set_input_files([tmp_path / "list.csv", tmp_path / "all.zip"])
    expect(teacher["#report .names"]).to_have_text("Giang Vũ")
    drop(teacher, "Test")
    teacher.press("Put back")
    expect(teacher["tbody th"]).to_have_count(3)


def test_the_longest_hand_in_is_written_and_read_in_the_page(visit):
    session = begin("count=0&seed=1&tasks=" + ",".join(TASKS))
    for task in TASKS:
        session.record.note_program(task, 100, "ệ" * MAX_SOURCE)
    session.record.note_program("bfs", 100, "")
    student = visit()
    key = "line:work:" + session.assignment.identity
    entry = serialise(session.record.fields())
    student.page.evaluate("([key, entry]) => localStorage.setItem(key, entry)", [key, entry])
    student.follow("view=practice&" + session.assignment.name())
    student.press("Hand in")
    expect(student["dialog"]).to_contain_text("will get 89 from this hand-in, not 100")
    student.type_in("[name=name]", "An")
    student.open_file(student.download("Save as a file").read_bytes())
    expect(student["#status"]).to_contain_text("1 student. Mean 89")


def test_one_hand_in_opens_in_the_marking_view(visit):
    teacher = visit("view=lab")
    teacher.open_file(handed_in("An", "count=1").encode())
    expect(teacher["tbody tr"]).to_have_text("An100100")


@both_runtimes
def test_a_mark_opens_the_work_behind_it_and_a_mistake_goes_to_the_lab(visit):
    teacher = visit("view=grades")
    teacher.open_file("".join(a_class()).encode())
    expect(teacher["#grades h2"]).to_have_text("Week 3")
    expect(teacher["#mistakes li"].first).to_contain_text("4 of 5 Item 1, step 2: kept a cost")
    teacher["td button"].first.click()
    teacher.keys("ArrowDown")
    expect(teacher["#work h3"]).to_have_text("Student 1")
    expect(teacher["#work del"]).to_have_text(["7", "A"])
    expect(teacher["#work .wrong ins"]).to_have_text(["5", "C"])
    expect(teacher["#work"]).to_contain_text("They were told: By way of C")
    paper = printed(teacher, "Print all their work")
    assert "Student 1" in paper and "cut vertices" in paper and "Student 2" not in paper
    teacher["#mistakes .link"].first.click()
    expect(teacher["#notice"]).to_contain_text("A student kept a cost that should fall.")
    expect(teacher["#step-table tbody tr"].last).to_contain_text("(5, C)")
    assert "Student" not in teacher["body"].inner_text() + teacher.page.url
    teacher.press("Back to the grades")
    expect(teacher["#work h3"]).to_have_text("Student 1")


def test_on_a_phone_a_doubtful_hand_in_is_given_to_its_student(visit, tmp_path):
    teacher = visit("view=grades", **PHONE)
    (tmp_path / "list.csv").write_text("Name:ID\nAn Lê:1\nBình Đỗ:2", encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive, pytest.warns(match="Duplicate"):
        archive.writestr("work.txt", handed_in("Lê An", WEEK, misses=[0], student_id="1"))
        archive.writestr("work.txt", handed_in("Bin", WEEK, student_id="1"))
    teacher["#open-file"].set_input_files([tmp_path / "list.csv", tmp_path / "all.zip"])
    expect(teacher[".doubt"]).to_contain_text("its ID belongs to An Lê")
    teacher.finger_tap("Whose is it?")
    teacher["dialog select"].select_option(label="Bình Đỗ (2)")
    teacher.finger_tap("Save")
    expect(teacher["tbody th"]).to_have_text(["Bình Đỗ 2", "Lê An 1"])
    teacher["td button"].first.tap()
    teacher.finger_tap("Next student")
    expect(teacher["#work h3"]).to_have_text("Lê An")
    teacher.finger_tap(teacher["[data-action=close_work]"])
    assert teacher.page.evaluate("document.documentElement.scrollWidth") == 360
    filled = teacher.download("Download for the gradebook").read_text("utf-8")
    assert filled.splitlines()[1:] == ['"An Lê":"1":50', '"Bình Đỗ":"2":100']


def test_the_teachers_own_copy_sets_the_pass_mark(visit):
    teacher = visit("view=teach")
    own = Assignment(dict(parse(WEEK), title="Mine", **{"pass": "40"}))
    teacher.open_file(assignment_file.write(own).encode())
    teacher.open_file(handed_in("An", WEEK, misses=[0]).encode())
    expect(teacher["#grades h2"]).to_have_text("Mine")
    expect(teacher["#status"]).to_contain_text("1 reached the pass mark of 40")
