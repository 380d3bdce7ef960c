"""A student writes a program, watches it run, and has it marked."""

import json
import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from e2e import drivers
from e2e.courses import CourseSite
from e2e.editing import check, choose_task, put
from e2e.hosting import Handler, Host
from e2e.student import answer_all
from e2e.visitor import PHONE, both_runtimes
from line.coursework.hand_in import HandIn
from line.support.messages import translate
from tests import programs
from tests.support import ROOT
from tools import browsers
from tools.students import begin

BFS = programs.BFS.replace(
    "        if current == goal", '        print("at", current)\n        if current == goal'
)


def case_program(name):
    return (ROOT / f"tests/cases/programs/{name}.txt").read_text(encoding="utf-8")


def code_of(student):
    student.press("File")
    return student.download("Download my file").read_text(encoding="utf-8")


def edit_the_board_and_fail(student):
    """Returns their own board, whose place the failing one has taken."""
    student.tap((0, 0))
    own = student.board()
    put(student, BFS.replace("popleft()", "pop()"))
    student["#check-code"].click()
    expect(student["#mark"]).to_contain_text("This is not breadth first", timeout=60_000)
    return own


@both_runtimes
def test_write_check_and_watch(visit):
    student = visit("view=code&task=bfs")
    own = edit_the_board_and_fail(student)
    assert student.board().shape == (4, 3)
    expect(student["#borrowed"]).to_be_visible()
    put(student, BFS)
    check(student, 100)
    assert student.board() == own
    student["#code-board"].select_option("obstacle")
    student["#versus"].select_option("bfs")
    student.press("Run")
    student["#watch[data-has-run] #first-step"].click()
    student.press("Step forward", "Step forward")
    expect(student["#status"]).to_contain_text("(1, 3) is expanded")
    expect(student[".sentence.second"]).to_contain_text("Take (1, 3)")
    expect(student[".cm-line.lit"]).to_contain_text("graph.neighbours(current)")
    expect(student["#variables"]).to_contain_text("queue of 3, front first(0, 4)(2, 4)(1, 5)")
    expect(student["#printed pre"]).to_have_text("at (1, 4) at (1, 3)")
    student.press("Last step")
    expect(student["#result"]).to_contain_text("cost 12")


def test_a_failing_board_that_the_student_edits_stays_and_so_does_their_own(visit):
    student = visit("view=code&task=bfs")
    own = edit_the_board_and_fail(student)
    failing = student.board()
    student.tap((2, 1))
    edited = student.board()
    assert edited != failing
    put(student, BFS)
    check(student, 100)
    assert student.board() == edited
    student["#code-board"].select_option(label="Your earlier board")
    assert student.board() == own


@pytest.mark.long
def test_a_program_that_runs_away_leaves_the_page_and_the_code_as_they_were(visit):
    student = visit("view=code&task=dfs")
    for body, words in [
        ("return 1 / 0", "Line 2: ZeroDivisionError"),
        ("return search(graph, start, goal)", "called itself too deeply"),
        ("return input()", "Line 2: Your program waits for typed input"),
        ("while True: print('x')", "printed far too much"),
        ("return [bytearray(10**8) for _ in range(999)]", "ran out of memory"),
        ("while True: pass", "Line 2: Your program ran for about 5 seconds"),
    ]:
        put(student, "def search(graph, start, goal):\n    " + body)
        student.press("Run")
        expect(student["#code-status"]).to_contain_text(words, timeout=60_000)
        expect(student[".cm-lintRange-error"]).to_have_count(1)
    student.press("Check", "Stop")
    expect(student["#code-status"]).to_contain_text("Stopped")
    assert code_of(student).endswith("while True: pass")
    put(student, programs.RECURSIVE)
    check(student, 100)


def test_a_program_has_no_page_no_storage_and_no_network(visit, tmp_path):
    asked = []

    class Listening(Handler):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    mock = Host(tmp_path, (), Listening)
    student = visit("view=code&task=edges")
    put(
        student,
        f"""import js
print([name for name in ("document", "localStorage") if hasattr(js, name)])
assert js.eval("navigator.maxTouchPoints") == 0
request = js.XMLHttpRequest.new()
request.open("GET", "{mock.url}", False)
request.send()""",
    )
    student.press("Run")
    expect(student["#code-status"]).to_contain_text("Line 6:", timeout=60_000)
    expect(student["#printed pre"]).to_have_text("[]")
    mock.stop()
    assert asked == []
    student.problems[:] = [text for text in student.problems if mock.url not in text]


def test_code_is_kept_and_nothing_runs_until_a_button_is_pressed(visit):
    student = visit(**PHONE)
    file = {"name": "wave.py", "mimeType": "text/plain", "buffer": programs.LABELS.encode()}
    student["#open-file"].set_input_files(file)
    expect(student[".cm-content"]).to_contain_text("dict.fromkeys")
    student[".cm-content"].click()
    student.keys("Control+End")
    student.page.keyboard.type("if x:\ny")
    student.button("Indent").scroll_into_view_if_needed()
    student.finger_tap("Indent")
    student.keys("Escape", "Tab")
    expect(student[".cm-content"]).not_to_be_focused()
    student.reload()
    typed = code_of(student)
    assert typed == programs.LABELS + "if x:\n        y"
    student.press("File", "Start afresh")
    expect(student[".cm-content"]).to_contain_text("This is one round")
    student["#notice"].get_by_text("Undo").click()
    assert code_of(student) == typed
    student.press("File", "Start afresh")
    student = student.another_tab("view=code")
    student.press("File", "Use this version")
    assert code_of(student) == typed
    expect(student["#watch[data-has-run], #mark:visible"]).to_have_count(0)


def test_odd_spaces_become_plain_ones_and_a_second_window_follows_the_first(visit):
    student = visit("view=code&task=bfs")
    other = student.another_tab("view=code&task=bfs")
    put(other, "def search():\n\tx\xa0= 1\u200b")
    other.page.keyboard.type("\ny")
    expect(student[".cm-line"].last).to_have_text("y")
    student.page.bring_to_front()
    assert code_of(student) == "def search():\n    x = 1\u200b\n    y"
    expect(student[".cm-specialChar"]).to_have_count(1)
    expect(student[".cm-content"]).to_have_attribute("translate", "no")


def test_check_names_an_endless_loop_and_shows_a_failing_graphs_edge_costs(visit):
    student = visit("view=code&task=astar")
    put(student, "def search(graph, start, goal):\n    while True: pass")
    check(student, 0)
    expect(student["#mark"]).to_contain_text("Line 2: Your program ran for about 5 seconds")
    put(student, case_program("wrong/astar-goal_on_generation"))
    student["#check-code"].click()
    student["#mark li:has-text('cost of its own') button"].first.click(timeout=60_000)
    expect(student["#watch .legend"]).to_contain_text("between two cells", timeout=60_000)


def test_check_needs_no_english(visit):
    student = visit("view=code&task=bfs", locale="vi-VN")
    student[".cm-content"].wait_for()
    check(student, 2)
    expect(student["#mark li"]).to_have_text(translate("vi", "slip.unwritten", {}))
    student.open_file(BFS.encode())  # Its name does not end in .py.
    expect(student[".cm-content"]).to_contain_text("popleft")


@pytest.mark.long
def test_a_chain_of_dataclasses_runs_on_the_largest_board(visit):
    student = visit("view=code&task=dfs&board=" + "-".join(["." * 30] * 30) + "&from=0,0&to=15,29")
    put(student, case_program("right/dfs-dataclass_parent_chain"))
    student.press("Run")
    student["#watch[data-has-run] #last-step"].click(timeout=60_000)
    expect(student["#result"]).to_contain_text("cost")
    expect(student["#code-status .bad"]).to_have_count(0)


def test_a_hand_in_says_when_it_leaves_out_the_latest_code(visit):
    student = visit("view=practice&count=0&tasks=bfs,dfs")
    student.press("Begin")
    put(student, BFS)
    student.press("Back to the exercise", "Hand in")
    expect(student["dialog .notice"]).to_contain_text("left out for: BFS.")


@pytest.mark.long
def test_a_bot_is_ranked_and_its_games_open(visit):
    student = visit("view=code&task=bot")
    put(student, programs.BOT)
    student.press("Run")
    expect(student["#mark"]).to_contain_text("only the first game", timeout=60_000)
    expect(student["#mark"]).not_to_contain_text("/ 100")
    check(student, 100)
    expect(student["#mark tr th:first-child"].last).to_have_text("Random")
    first_game = student["#mark .you button"].first
    points = first_game.text_content()
    first_game.click()
    student.press("Last step")
    expect(student["#score"]).to_have_text(points)
    student.press("Close")
    expect(student["#mark .you"]).to_be_visible()


@pytest.mark.long
def test_from_disk_and_in_a_frame(visit, embed, built, site):
    small = visit("view=code", (built("micropython") / "line.html").as_uri())
    expect(small["#code-note"]).to_contain_text("line-full.html")
    small.follow("view=practice&topic=all")
    small["#practice summary"].last.click()
    small["[data-action=ready][data-value='6']"].click()
    expect(small[".items li"]).to_have_count(3)
    full = visit(
        "view=code&task=bfs", (built("micropython") / "line-full.html").as_uri(), offline=True
    )
    framed = embed(
        f'<iframe width="900" height="700" src="{site}#view=code&task=bfs&embed=1"></iframe>'
    )
    for student in (full, framed):
        put(student, BFS)
        check(student, 100)


@pytest.mark.long
def test_offline_after_the_first_run(visit, built, tmp_path):
    shutil.copytree(built("micropython") / "site", tmp_path / "site")
    host = Host(tmp_path)
    student = visit("view=code&task=bfs", host.url + "site/", service_workers="allow")
    put(student, BFS)
    check(student, 100)
    while not student.page.evaluate("caches.match('code-wanted').then(Boolean)"):
        student.page.wait_for_timeout(100)
    host.stop()
    student.page.context.new_cdp_session(student.page).send("Network.clearBrowserCache")
    student.reload()
    expect(student[".cm-content"]).to_contain_text("popleft")
    check(student, 100)


IN_ANOTHER_BROWSER = """(async () => {
    let page = window;
    const find = async (selector) => {
        while (!page.document.querySelector(selector))
            await new Promise((go) => setTimeout(go, 50));
        return page.document.querySelector(selector);
    };
    if (frames.length) page = frames[0];
    await find(".cm-content");
    const [field, chosen] = [await find("#open-file"), new DataTransfer()];
    chosen.items.add(new File([SOURCE], "bfs.py"));
    field.files = chosen.files;
    field.dispatchEvent(new Event("change"));
    await find("#notice button");
    (await find("#check-code")).click();
    const mark = await find("#mark[data-score], #code-status .bad");
    return mark.dataset.score ?? mark.textContent;
})()"""


@pytest.mark.parametrize("name", ["firefox", "webkit"])
@pytest.mark.long
def test_in_other_browsers(name, site, host, built, tmp_path):
    program = getattr(browsers, name)()
    if not program:
        pytest.skip(f"{name} is not installed")
    address = "#view=code&task=bfs"
    (host.folder / "framed.html").write_text(f'<iframe src="{site}{address}&embed=1"></iframe>')
    urls = [
        site + address,
        (built("micropython") / "line-full.html").as_uri() + address,
        host.url + "framed.html",
    ]
    with getattr(drivers, name)(program, tmp_path) as run:
        for url in urls:
            assert (
                run(url, IN_ANOTHER_BROWSER.replace("SOURCE", json.dumps(f"# {url}\n{BFS}")))
                == "100"
            )


def test_a_program_is_handed_in_and_marked_again_only_when_the_teacher_says(visit):
    address = "kinds=path&count=1&seed=1&tasks=bfs"
    student = visit("view=practice&student=1&" + address)
    answer_all(student, begin(address))
    student.press("Go on with item 2")
    student[".cm-content"].wait_for()
    student.reload()
    put(student, BFS)
    check(student, 100)
    student.press("Back to the exercise")
    expect(student["#score"]).to_have_text("100")
    student.press("Hand in")
    student.type_in("[name=name]", "Zed")
    honest = student.download("Save as a file").read_bytes()
    other = begin(address)
    spoiler = "import collections; collections.deque = None"
    other.record.note_program("bfs", 100, spoiler)
    boastful = HandIn("Al", other.assignment, other.record).text()

    teacher = visit("view=grades")
    teacher.open_file(boastful.encode() + honest)
    expect(teacher["tbody tr"]).to_have_text(["Al50–100", re.compile("Zed100100100")])
    expect(teacher["iframe"]).to_have_count(0)
    teacher.press("Run and mark")
    expect(teacher["tbody tr"]).to_have_text(["Al0–0", re.compile("Zed100100100")], timeout=60_000)
    expect(teacher["#report"]).to_contain_text("It states a score of 50")
    teacher["tbody button"].nth(1).click()
    expect(teacher["#work pre"]).to_have_text("1 " + spoiler)
    expect(teacher["#work li"]).to_contain_text("search")


def test_in_a_course(visit, tmp_path):
    teacher = visit("view=practice&tasks=bfs,astar&count=0&seed=1")
    teacher.follow("view=teach")
    teacher.press("Hand out", "SCORM package")
    package = teacher.download("Download")
    zipfile.ZipFile(package).extractall(tmp_path)
    course = CourseSite(tmp_path, "moodle")
    student = visit(url=course.url + "imsmanifest.xml", wait=False)

    def launch(task):
        student.page.goto(course.url + "player")
        student.frame = student.page.wait_for_selector("iframe").content_frame()
        student.wait()
        student[".items button"].nth(["bfs", "astar"].index(task)).click()

    launch("bfs")
    put(student, BFS + "# Long enough to be compressed.\n" * 150)
    check(student, 100)
    choose_task(student, "astar")
    long = programs.ASTAR + programs.NOISE
    put(student, long)
    expect(student["#code-note"]).to_contain_text("no room")
    with student.page.expect_download() as download:
        check(student, 100)
    assert download.value.path().read_text(encoding="utf-8") == long
    student.press("Back to the exercise")
    expect(student["#summary"]).to_contain_text("Line has sent your score, 100, to the course.")
    assert course.grade == ("passed", 100)
    assert student.stored() == {}
    assert course.record["cmi.interactions.1.id"] == "program-astar"
    launch("bfs")
    expect(student[".cm-content"]).to_contain_text("popleft")
    student.page.close()
    course.stop()
    student.problems[:] = [text for text in student.problems if "Failed to load" not in text]
