"""Work counts and stays, whichever way the visitor goes between views, tabs and devices."""

from playwright.sync_api import expect

from e2e.editing import choose_task
from e2e.test_code import check, code_of, put
from e2e.visitor import BOARD, both_runtimes
from line.coursework.hand_in import codes_in, read_hand_in
from line.exercises.forms import EdgesForm
from line.storage.programs import source_fields
from tests import programs
from tests.tabs import Tab
from tools.students import begin


def go_to(visitor, view):
    visitor[f"nav [data-value={view}]"].click()
    visitor[f"html[data-view={view}]"].wait_for(state="attached")


def test_a_check_counts_by_any_way_and_leaves_nothing_behind_for_the_next(visit):
    student = visit("view=practice&student=1&count=0&tasks=bfs")
    go_to(student, "lab")
    go_to(student, "code")
    expect(student["#counts-in"]).to_contain_text("counts in your set (1 item · Program: BFS")
    choose_task(student, "dfs")
    expect(student["#counts-in"]).to_contain_text("not part of any homework")
    choose_task(student, "bfs")
    put(student, "while True: pass")
    student.press("Check")
    go_to(student, "practice")
    expect(student["#notice"]).to_contain_text("left before the Check had finished")
    go_to(student, "code")
    put(student, "import heapq, logging\nheapq.left = open('left', 'w')\nlogging.warning('left')")
    student.press("Run")
    expect(student["#printed pre"]).to_contain_text("left", timeout=60_000)
    source = programs.BFS + "import logging, os\n"
    source += (
        "assert not (os.path.exists('left') or hasattr(heapq, 'left') or logging.root.handlers)"
    )
    put(student, source)
    check(student, 100)
    go_to(student, "practice")
    student.press("Hand in")
    student.type_in("[name=name]", "An")
    (code,) = codes_in(student.download("Save as a file").read_text(encoding="utf-8"))
    assert read_hand_in(code).programs == {"bfs": (100, source)}


def test_files_count_against_the_memory_limit_until_they_are_deleted(visit):
    student = visit("view=code&task=bfs")
    for deletes, words in (("", "ran out of memory"), ("; os.remove(str(n))", "Line 4: Zero")):
        write = f"open(str(n), 'wb').write(bytes(10**8)){deletes}"
        put(student, f"import os\nfor n in range(6):\n    {write}\n1 / 0")
        student.press("Run")
        expect(student["#code-status"]).to_contain_text(words, timeout=60_000)


def test_starting_afresh_with_storage_full_keeps_the_program(visit):
    student = visit("view=code&task=bfs")
    put(student, programs.BFS)
    student.fill_storage(0)
    assert student.download("File", "Start afresh").read_text(encoding="utf-8") == programs.BFS
    expect(student["#notice"]).to_contain_text("downloaded as a file")
    student.page.on("dialog", lambda dialog: dialog.accept())
    student.reload()
    assert code_of(student) == programs.BFS


def test_an_import_shows_at_once_and_says_what_was_kept(visit):
    visitor = visit("view=lab")
    laptop = Tab("seed=1")
    visitor.tap((0, 0))
    expect(visitor["#example"]).to_contain_text("My board 1")
    laptop.store.write("lab:" + "0" * 12, {"board": "..#-...", "number": "1"})
    laptop.store.write("code:bfs", source_fields("# mine"))
    laptop.store.write("settings", {"theme": "dark"})
    visitor.open_file(laptop.export().encode())
    expect(visitor["#notice"]).to_contain_text("One board was added to My boards")
    expect(visitor["html"]).to_have_attribute("data-theme", "dark")
    visitor["#example"].select_option(label="My board 2")
    assert visitor.board().to_text() == "..#\n..."


def test_a_drawn_board_outlasts_a_maze_a_new_board_and_its_removal(visit):
    visitor = visit("view=lab&example=swamp")
    visitor.tap((0, 0))
    drawn = visitor.board()
    visitor.press("Edit")
    for number, way in enumerate(("Maze", "New board"), 2):
        visitor.press("Board…", way)
        expect(visitor["#example option:checked"]).to_have_text(f"My board {number}")
    assert set(visitor.board().cells) == {0}
    visitor["#example"].select_option(label="My board 1")
    visitor.press("Board…", "Remove from my boards")
    expect(visitor["#example"]).not_to_contain_text("My board 1")
    visitor["#notice"].get_by_text("Undo").click()
    assert visitor.another_tab("view=lab").board() == drawn


def test_a_tab_shows_the_edges_that_another_has_marked(visit):
    address = "kinds=graph&seed=0"
    first = visit("view=practice&item=1&" + address)
    session = begin(address).open_item(0)
    second = first.another_tab("view=practice&item=1&" + address)
    exercise = session.exercise
    assert isinstance(session.question.form, EdgesForm)
    *others, last = [map(exercise.board.cell, edge) for edge in exercise.wanted]
    for edge in others:
        second.tap(*edge)
    first.page.bring_to_front()
    first.tap(*last)
    first.press("Check")
    expect(first["#status"]).to_contain_text("Right.")


def test_a_lesson_keeps_its_predictions_and_figures_through_a_reload_and_a_language(visit):
    reader = visit("view=learn&chapter=1&section=figure-move")
    move = reader['[data-place="figure-move"]']
    reader.press("Yes, through a gap between two balls")
    move.locator('[data-x="2"][data-y="2"]').click()
    for go_on, verdict in ((reader.reload, "Not quite."), (reader["#language"].click, "Chưa")):
        go_on()
        expect(reader[".why"].first).to_contain_text(verdict)
        move.scroll_into_view_if_needed()
        expect(move.locator('[data-x="2"][data-y="2"]:not([data-ball])')).to_be_attached()


def test_the_stack_is_the_codes_and_an_svg_knows_what_was_waiting(visit):
    visitor = visit("view=lab&example=stack&mode=search&algorithm=dfs&step=5")
    expect(visitor["#waiting li"]).to_have_count(10)
    expect(visitor["#waiting s"]).to_have_count(1)
    visitor.follow("view=lab&board=.....-.....-.....&from=0,0&to=2,0&step=3")
    expect(visitor["#status"]).to_contain_text("Trace back")
    visitor.press("Share")
    with visitor.page.expect_download() as download:
        visitor["[data-action=export]"].click()
    assert "3 waiting" in download.value.path().read_text(encoding="utf-8")


@both_runtimes
def test_a_closed_review_leaves_no_node_and_no_listener(visit):
    player = visit(f"board={BOARD}&seed=1&limit=1")
    player.tap((1, 5), (1, 4))
    browser = player.page.context.new_cdp_session(player.page)
    counts = []
    for _ in range(3):
        player.press("Review")
        player["#accuracy"].wait_for()
        player.press("Close")
        player["#play[data-mode=game]"].wait_for()
        for _ in range(3):  # Each side's garbage holds on to some of the other's.
            player.page.evaluate("lineBridge.python.runPython('import gc; gc.collect()')")
            browser.send("HeapProfiler.collectGarbage")
        counts.append(browser.send("Memory.getDOMCounters"))
    assert counts[1:] == counts[:-1]
