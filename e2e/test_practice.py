import zipfile

import pytest
from playwright.sync_api import expect

from e2e.hosting import Host
from e2e.visitor import both_runtimes
from line.cli.main import main
from line.graph.slots import edge_in
from line.practice.assignment import Assignment
from line.practice.progress import Progress
from tests.support import ROOT


def answer(student, progress, tap=None):
    """Answer one question rightly on the page, and in `progress`."""
    exercise = progress.exercise
    form, solution, board = exercise.question().form, exercise.solution(), exercise.board
    expect(student["#heading"]).to_contain_text(f"{progress.index + 1} of")
    if form == "number":
        student["#number"].fill(str(solution[0]))
    else:
        vertices = (
            [v for s in solution for v in edge_in(s, board.width)] if form == "edges" else solution
        )
        for vertex in vertices:
            (tap or student.tap)(board.cell(vertex))
    if form != "cell":
        student.press("Check" if solution else "No path")
    expect(student["#status"]).to_contain_text("Right.")
    if progress.submit(solution)[1][0] != "practice.right":
        student.press("Next")
    if exercise.done and not progress.finished:
        progress.begin_next()


def answer_all(student, progress):
    while not progress.finished:
        answer(student, progress)


@both_runtimes
def test_every_kind_of_exercise(visit):
    student = visit("view=practice&seed=1&count=11&difficulty=easy")
    answer_all(student, Progress(Assignment({"count": "11", "difficulty": "easy"}), 1))
    expect(student["#score"]).to_have_text("100")
    student.press("Copy summary")
    assert "100/100" in student["#to-copy"].input_value()


def test_a_wrong_step_show_me_and_a_reload(visit):
    student = visit("view=practice&seed=2&count=1&kinds=wave")
    progress = Progress(Assignment({"count": "1", "kinds": "wave"}), 2)
    exercise = progress.exercise
    student.tap(exercise.board.cell(exercise.goal))
    student.press("Check")
    expect(student["#status"]).to_contain_text("shares no side with a 1")
    student.reload()
    student.cell((0, 0)).focus()
    answer(student, progress, lambda cell: (student.walk_to(cell), student.keys("Enter")))
    student.press("Show me")
    expect(student["#status"]).to_contain_text("Round 2:")
    student.reload()
    student.press("Back to the exercise")
    answer(student, progress)
    student.reload()
    answer_all(student, progress)
    expect(student["#score"]).to_have_text(str(round(100 - 200 / exercise.length)))


def test_a_stale_tab_does_not_undo_homework(visit):
    student = visit("view=practice&seed=1&kinds=path&count=2")
    stale = student.another_tab("view=practice&seed=1&kinds=path&count=2")
    answer_all(student, Progress(Assignment({"kinds": "path", "count": "2"}), 1))
    stale.press("No path")
    expect(stale["#score"]).to_have_text("100")
    student.reload()
    expect(student["#score"]).to_have_text("100")


def test_a_path_drawn_by_dragging(visit):
    student = visit("view=practice&seed=1&kinds=path")
    exercise = Assignment({"kinds": "path"}).exercise(1, 0)
    student.press("No path")
    expect(student["#status"]).to_contain_text("S and G are connected")
    student.drag(*map(exercise.board.cell, exercise.solution()))
    student.press("Check")
    expect(student["#status"]).to_contain_text("Right.")


def test_a_teacher_sets_homework(visit):
    teacher = visit("view=practice")
    teacher.page.evaluate("window.print = () => { window.printed = paper.textContent }; undefined")
    teacher.press("Choose or set exercises")
    for kind in ("graph", "heuristic", "trap"):
        teacher[f"[name={kind}]"].uncheck()
    teacher["[name=count]"].fill("4")
    for button, answers in (("Print worksheet", False), ("Print answer key", True)):
        teacher.page.evaluate("window.printed = null")
        teacher.press(button)
        assert (
            "goal's label is" in teacher.page.wait_for_function("printed").json_value()
        ) == answers
        expect(teacher["#paper li svg"]).to_have_count(4)
    teacher.press("Copy link")
    address = teacher["#to-copy"].input_value().partition("#")[2]
    teacher.press("Back")
    expect(teacher["[name=count]"]).to_have_value("4")
    students = [visit(address) for _ in range(2)]
    expect(students[0]["#heading"]).to_have_text("1 of 4: Wave")
    assert students[0].stored() != students[1].stored()


COURSE = """<!doctype html><title>Course</title><link rel="icon" href="data:,">
<script src="scorm12.js"></script>
<script>
  window.API = null;
  function launch(record) {
    API = new Scorm12API({ logLevel: 4 });
    API.loadFromJSON(record);
    document.body.innerHTML = '<iframe width="800" height="600" src="index.html"></iframe>';
  }
</script><body>"""
RECORD = """() => ({ suspend_data: API.cmi.suspend_data, core: {
    lesson_status: API.cmi.core.lesson_status, score: { raw: API.cmi.core.score.raw } } })"""


@pytest.fixture
def course(tmp_path):
    options = ["--kinds", "path,trap", "--count", "2", "--seed", "1", "--pass-mark", "60"]
    main(["build", "--out", str(tmp_path), *options])
    zipfile.ZipFile(tmp_path / "line-scorm.zip").extractall(tmp_path)
    (tmp_path / "course.html").write_text(COURSE)
    (tmp_path / "scorm12.js").write_bytes(
        (ROOT / "node_modules/scorm-again/dist/scorm12.js").read_bytes()
    )
    host = Host(tmp_path, unknown_types=(".wasm", ".mjs"))
    yield host
    host.stop()


def test_the_scorm_package_reports_resumes_and_never_lowers_a_grade(visit, course):
    student = visit(url=course.url + "course.html", wait=False)
    page, assignment = student.page, Assignment({"kinds": "path,trap", "count": "2"})

    def launch(record):
        page.evaluate("launch", record)
        student.frame = page.wait_for_selector("iframe").content_frame()
        student.wait()

    def close():
        page.evaluate("document.querySelector('iframe').src = 'about:blank'")
        page.wait_for_function("API.isTerminated()")
        record = page.evaluate(RECORD)
        return record, (record["core"]["lesson_status"], record["core"]["score"]["raw"])

    launch({})
    assert page.evaluate("API.cmi.core.lesson_status") == "incomplete"
    progress = Progress(assignment, 1)
    answer(student, progress)
    record, grade = close()
    assert grade == ("incomplete", "50")
    launch(record)
    answer(student, progress)
    expect(student["#course-note"]).to_be_hidden()
    record, grade = close()
    assert grade == ("passed", "100")
    launch(record)
    student.press("Try again", "Show me", "Back to the exercise")
    answer_all(student, Progress(assignment, 1))
    expect(student["#summary"]).to_contain_text("keeps your better score, 100")
    assert close()[1] == ("passed", "100")


def test_the_scorm_package_without_a_course(visit, course):
    student = visit(url=course.url + "index.html")
    expect(student["#course-note"]).to_contain_text("not being sent")
    answer(student, Progress(Assignment({"kinds": "path,trap", "count": "2"}), 1))
