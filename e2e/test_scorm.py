"""The SCORM package: a grade is never lost, lowered or given to another student."""

import time
import zipfile

import pytest
from playwright.sync_api import expect

from e2e.courses import SCORE, STATUS, CourseSite
from e2e.student import answer, answer_all
from line.cli.main import main
from tools.students import begin

SET = "kinds=path,trap&count=2&seed=1"
both_courses = pytest.mark.parametrize("api", ["moodle", "scorm-again"])


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    options = ["--kinds", "path,trap", "--count", "2", "--seed", "1", "--pass-mark", "60"]
    main(["build", "--out", str(folder), *options])
    zipfile.ZipFile(folder / "line-scorm.zip").extractall(folder)
    return folder


@pytest.fixture
def api():
    return "moodle"


@pytest.fixture
def course(package, api):
    site = CourseSite(package, api)
    yield site
    site.stop()


@pytest.fixture
def student(visit, course):
    """Not yet in the exercises. The course's own failed requests are no fault of the page's."""
    student = visit(url=course.url + "imsmanifest.xml", wait=False)
    yield student
    student.page.context.close()  # Before the course stops, which would cut off a request.
    student.problems[:] = [text for text in student.problems if "Failed to load" not in text]


def arrive(student):
    student.frame = student.page.wait_for_selector("iframe").content_frame()
    student.wait()


def launch(student, course):
    leave(student, course)
    student.page.goto(course.url + "player")
    arrive(student)


def leave(student, course):
    student.page.goto(course.url + "imsmanifest.xml")
    student.page.wait_for_timeout(300)  # For what is sent as the page closes.


def until(student, holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        student.page.wait_for_timeout(50)


def reaches(student, course, *grade):
    until(student, lambda: course.grade == grade)


def get_half_right(student, course):
    student.press("Begin", "No path")
    answer_all(student, begin(SET))
    reaches(student, course, "incomplete", 50)


@both_courses
def test_it_reports_resumes_and_never_lowers_a_grade(student, course):
    launch(student, course)
    reaches(student, course, "incomplete", None)
    session = begin(SET)
    answer(student, session)
    reaches(student, course, "incomplete", 50)
    launch(student, course)
    answer_all(student, session)
    expect(student["#summary"]).to_contain_text("has sent your score, 100")
    reaches(student, course, "passed", 100)
    reported = [course.record[f"cmi.interactions.1.{name}"] for name in ("id", "result")]
    assert reported == ["attempt-1-exercise-2-board_trap", "correct"]
    student[".items button"].first.click()
    student.press("Try again for practice", "Show me", "Next")
    expect(student["#score"]).to_have_text("100")
    leave(student, course)
    assert set(course.history[course.history.index(("passed", 100)) :]) == {("passed", 100)}
    assert student.page.evaluate("localStorage.length") == 0


@both_courses
def test_the_next_student_on_the_computer_starts_afresh(student, course):
    launch(student, course)
    answer_all(student, begin(SET))
    leave(student, course)
    course.start_new_attempt()
    launch(student, course)
    expect(student[".items .mark"]).to_have_text(["–", "–"])


@both_courses
def test_the_back_button_brings_back_no_old_record(student, course):
    launch(student, course)
    answer_all(student, begin(SET))
    reaches(student, course, "passed", 100)
    leave(student, course)
    student.page.go_back()
    arrive(student)
    expect(student["#summary"]).to_contain_text("old copy of the page")
    with student.page.expect_navigation():
        student.press("Reload the course's page")
    arrive(student)
    expect(student["#score"]).to_have_text("100")
    leave(student, course)
    assert set(course.history[course.history.index(("passed", 100)) :]) == {("passed", 100)}


def test_a_page_that_was_kept_in_memory_writes_no_more(student, course):
    launch(student, course)
    answer(student, begin(SET))
    reaches(student, course, "incomplete", 50)
    student.frame.evaluate("""() => ["pagehide", "pageshow"].forEach(
        (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })))""")
    expect(student["#summary"]).to_contain_text("old copy of the page")


@pytest.mark.parametrize("name", [STATUS, SCORE, "cmi.suspend_data"])
def test_a_failed_read_changes_nothing(student, course, name):
    course.record |= {STATUS: "passed", SCORE: "100"}
    course.faults = {"unreadable": name}
    launch(student, course)
    expect(student["#summary"]).to_contain_text("launch them again")
    student.press("Practise with no grade")
    answer(student, begin(SET))
    leave(student, course)
    assert course.history == []


@pytest.mark.parametrize("fault", ["one failure", "many failures", "offline", "cut off"])
def test_the_last_answer_is_sent_until_it_is_taken(student, course, fault):
    launch(student, course)
    session = begin(SET)
    answer(student, session)
    reaches(student, course, "incomplete", 50)
    student.page.wait_for_timeout(200)
    course.failures = {"one failure": 1, "many failures": 1000}.get(fault, 0)
    course.is_cut_off = fault == "cut off"
    student.page.context.set_offline(fault == "offline")
    answer_all(student, session)
    if fault != "one failure":
        expect(student["#course-note"]).to_contain_text("has not reached the course")
        expect(student["#summary"]).not_to_contain_text("your score, 100")
        assert course.grade == ("incomplete", 50)
    course.failures = 0
    course.is_cut_off = False
    student.page.context.set_offline(False)
    expect(student["#summary"]).to_contain_text("has sent your score, 100")
    expect(student["#course-note"]).to_be_hidden()
    assert course.grade == ("passed", 100)
    assert course.record["cmi.interactions.1.result"] == "correct"
    launch(student, course)
    expect(student["#score"]).to_have_text("100")


def test_a_reload_while_sending_fails_still_gets_the_grade_there(student, course):
    launch(student, course)
    get_half_right(student, course)
    launch(student, course)
    course.failures = 1000
    student.press("Finish", "Finish now")
    expect(student["#course-note"]).to_be_visible()
    student.page.on("dialog", lambda dialog: dialog.accept())
    with student.frame.expect_navigation():
        student.frame.evaluate("location.reload()")
    student.wait()
    course.failures = 0
    reaches(student, course, "failed", 50)


def test_a_low_score_stays_open_until_finish_and_a_review_says_what_next(student, course):
    launch(student, course)
    get_half_right(student, course)
    launch(student, course)
    student.press("Finish", "Finish now")
    reaches(student, course, "failed", 50)
    expect(student["#course-note"]).to_contain_text("This attempt has ended")
    launch(student, course)
    expect(student["#course-note"]).to_contain_text("Start a new attempt")
    expect(student["#finish"]).to_have_count(0)


def set_hidden(student, is_hidden):
    student.page.evaluate(
        """(hidden) => [window, frames[0]].forEach(({ document }) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        })""",
        is_hidden,
    )


@pytest.mark.parametrize("cause", ["hidden", "stayed"])
def test_a_score_that_went_by_beacon_is_not_claimed_until_it_is_confirmed(student, course, cause):
    launch(student, course)
    reaches(student, course, "incomplete", None)
    course.failures = 1000
    if cause == "hidden":
        set_hidden(student, True)
    else:
        student.page.evaluate("dispatchEvent(new Event('beforeunload'))")
    answer_all(student, begin(SET))
    expect(student["#course-note"]).to_contain_text("not saying whether it arrived")
    expect(student["#summary"]).not_to_contain_text("your score, 100")
    course.failures = 0
    set_hidden(student, False)
    expect(student["#summary"]).to_contain_text("has sent your score, 100")
    assert course.grade == ("passed", 100)


def test_a_student_who_was_signed_out_is_told_what_helps(student, course):
    launch(student, course)
    reaches(student, course, "incomplete", None)
    course.is_signed_out = True
    answer_all(student, begin(SET))
    expect(student["#course-note"]).to_contain_text("sign in and launch")
    expect(student["#summary [data-action=hand_in]"]).to_be_visible()


def test_a_retry_that_is_cut_off_is_repaired_by_the_next_launch(student, course):
    launch(student, course)
    session = begin(SET)
    answer(student, session)
    reaches(student, course, "incomplete", 50)
    student.page.wait_for_timeout(200)
    course.failures = 1
    course.cut_off_at = ("incomplete", 100)
    answer(student, session)
    until(student, lambda: course.is_cut_off)
    student.page.on("dialog", lambda dialog: dialog.accept())
    leave(student, course)
    course.is_cut_off = False
    launch(student, course)
    reaches(student, course, "passed", 100)


@both_courses
@pytest.mark.parametrize("mode", ["review", "browse"])
def test_a_review_or_a_preview_changes_nothing(student, course, mode):
    course.launch = {"cmi.core.credit": "no-credit", "cmi.core.lesson_mode": mode}
    course.record |= {STATUS: "failed", SCORE: "50"} if mode == "review" else {}
    before = dict(course.record)
    launch(student, course)
    expect(student["#course-note"]).to_contain_text("does not change your grade")
    answer_all(student, begin(SET))
    leave(student, course)
    assert course.record == before


@both_courses
def test_the_courses_mastery_score_is_the_pass_mark(student, course):
    course.launch["cmi.student_data.mastery_score"] = "50"
    launch(student, course)
    get_half_right(student, course)
    launch(student, course)
    assert course.grade == ("incomplete", 50)
    expect(student["#total"]).to_contain_text("reached the pass mark of 50")
    student["#finish"].click()
    reaches(student, course, "passed", 50)


@both_courses
def test_a_reload_of_the_packages_window_says_to_launch_again(student, course):
    launch(student, course)
    answer(student, begin(SET))
    reaches(student, course, "incomplete", 50)
    with student.frame.expect_navigation():
        student.frame.evaluate("location.reload()")
    student.wait()
    expect(student["#summary"]).to_contain_text("launch them again")
    assert course.grade == ("incomplete", 50)


def test_the_earlier_of_two_windows_stops(student, course):
    launch(student, course)
    first = student.frame
    student.page = student.page.context.new_page()
    launch(student, course)
    expect(first.locator("#summary")).to_contain_text("another window")
    answer_all(student, begin(SET))
    reaches(student, course, "passed", 100)
    first.page.close()
    student.page.wait_for_timeout(300)
    assert course.grade == ("passed", 100)


def pass_time(student, minutes):
    student.frame.evaluate(
        "(ms) => { const now = Date.now; Date.now = () => now() + ms; }", minutes * 60_000
    )


def test_a_page_that_was_left_open_does_not_undo_another_devices_work(student, course, visit):
    launch(student, course)
    student.press("Begin")
    phone = visit(url=course.url + "imsmanifest.xml", wait=False)
    launch(phone, course)
    answer_all(phone, begin(SET))
    reaches(phone, course, "passed", 100)
    phone.page.context.close()
    before = len(course.history)
    pass_time(student, 21)
    student.page.mouse.click(*student.centre(student["#no-path"]))
    expect(student["#summary"]).to_contain_text("has not been used for a while")
    with student.page.expect_navigation():
        student.press("Reload the course's page")
    arrive(student)
    expect(student["#summary"]).to_contain_text("The course has your score, 100")
    assert set(course.history[before - 1 :]) == {("passed", 100)}


def test_a_quarter_of_an_hour_at_each_question_interrupts_nobody(student, course):
    launch(student, course)
    homework = begin(SET)
    for _ in range(2):
        pass_time(student, 15)
        answer(student, homework)
    reaches(student, course, "passed", 100)


def test_work_that_could_not_be_sent_before_a_long_break_comes_back(student, course):
    launch(student, course)
    reaches(student, course, "incomplete", None)
    course.failures = 1000
    answer(student, begin(SET))
    expect(student["#course-note"]).to_be_visible()
    pass_time(student, 21)
    expect(student["#summary"]).to_contain_text("has not been used for a while")
    course.failures = 0
    with student.page.expect_navigation():
        student.press("Reload the course's page")
    arrive(student)
    reaches(student, course, "incomplete", 50)
    assert student.frame.evaluate("sessionStorage.length") == 0


@pytest.mark.parametrize("then", ["stays", "leaves"])
def test_a_score_whose_request_was_lost_with_no_sign_is_sent_again(student, course, then):
    launch(student, course)
    homework = begin(SET)
    answer(student, homework)
    reaches(student, course, "incomplete", 50)
    lost = []
    # The commit and the beacon that Moodle tries after it, or else every one until leaving.
    course.loses = lambda changes: (
        changes.get(SCORE, 0) > 99
        and (then == "leaves" or STATUS in changes)
        and not lost.append(changes)
    )
    answer_all(student, homework)
    expect(student["#summary"]).to_contain_text("has sent your score, 100")
    if then == "leaves":
        until(student, lambda: len(lost) >= 2)
        assert course.grade == ("incomplete", 50)
        course.loses = None
        leave(student, course)
    until(student, lambda: course.grade[1] == 100)
    assert lost
    course.loses = None
    launch(student, course)
    reaches(student, course, "passed", 100)


def test_with_no_course_it_says_so_and_keeps_nothing(visit, course):
    student = visit(url=course.url + "index.html")
    student.press("Practise with no grade")
    expect(student["#course-note"]).to_contain_text("not being sent")
    answer(student, begin(SET))
    assert student.stored() == {}
