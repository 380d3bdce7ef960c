"""A student looks for the slip in a program."""

from playwright.sync_api import expect

from e2e.editing import check, choose_task, put
from e2e.test_looks import AXE, VIOLATIONS
from e2e.visitor import PHONE, both_runtimes
from tests import programs
from tools.wrong_methods import wrong_programs

LAPTOP = {"viewport": {"width": 1366, "height": 650}}
# Its heap is only a list that is appended to.
WRONG = programs.DIJKSTRA.replace("heapq.heappush(frontier, ", "print(g); frontier.append(")


@both_runtimes
def test_a_wrong_dijkstra_is_found_on_a_laptop(visit):
    student = visit("view=code&task=dijkstra&versus=dijkstra", **LAPTOP)
    put(student, WRONG)
    student.press("Run")
    expect(student["#difference"]).to_contain_text("the first difference", timeout=60_000)
    cell = student["#status"].text_content().partition(": ")[2].removesuffix(" is expanded.")
    for part in (".cm-line.lit", "#board", "#variables [data-kind=heap] li", "#printed pre"):
        expect(student[part].first).to_be_in_viewport(ratio=0.7)
    student["#variables [data-at]"].first.hover()
    expect(student["#watch .first .pointed"]).to_have_count(1)
    student["#variables > div:has-text('came_from') button"].click()
    assert student["#variables > div:has-text('came_from') li"].count() > 5
    student.page.evaluate(AXE)
    assert student.page.evaluate(VIOLATIONS) == []
    student["#by-line"].check()
    student.frame.wait_for_function("document.querySelector('#watch [type=range]').max > 100")
    expect(student["#status"]).to_contain_text(cell + " has just been expanded")
    beside = student[".sentence.second"].text_content()
    student.press("Step forward")
    expect(student[".sentence.second"]).to_have_text(beside)


def test_an_error_has_its_line_in_sight_and_goes_when_it_is_mended(visit):
    student = visit("view=code&task=bfs", **PHONE)
    put(student, "def search(graph, start, goal):\n    cost = 7\n    return {}[cost]")
    check(student, 0)
    expect(student["#task-list [aria-current]"]).to_have_text("BFS 0")
    student.press("Run")
    expect(student["#result"]).to_have_text("Line 3: KeyError: 7", timeout=60_000)
    expect(student["#result"]).to_be_in_viewport()
    expect(student["#variables"]).to_contain_text("cost7")
    put(student, "def search(graph, start, goal):\n    return None")
    expect(student["#code-view"]).not_to_contain_text("KeyError", use_inner_text=True)


def test_undo_outlasts_a_change_of_task_and_esc_is_not_forgotten(visit):
    student = visit("view=code&task=bfs")
    put(student, "# Mine.")
    choose_task(student, "dfs")
    expect(student[".cm-content"]).to_contain_text("visit")
    choose_task(student, "bfs")
    student.press("Undo")
    expect(student[".cm-content"]).to_contain_text("popleft")
    student.keys("Escape")
    student.page.evaluate("() => { const later = Date.now() + 9000; Date.now = () => later; }")
    student.keys("Tab")
    expect(student[".cm-content"]).not_to_be_focused()


def test_a_wrong_tour_is_drawn_beside_a_shortest_one_and_a_tap_keeps_the_run(visit):
    student = visit("view=code&task=tour")
    put(student, dict(wrong_programs("tour"))["goes to the nearest stop"])
    student["#check-code"].click()
    student["#mark li button"].first.click(timeout=60_000)
    expect(student["#watch"]).to_be_focused()
    expect(student["#watch .walk"]).to_have_count(2, timeout=60_000)
    expect(student["#rival-name"]).to_have_text("A shortest walk")
    student.tap((1, 0))
    expect(student["#board-note"]).to_contain_text("This board shows your run")
    expect(student["#watch .walk"]).to_have_count(2)


def test_a_tap_on_the_board_cancels_no_check_and_a_binary_file_replaces_no_code(visit):
    student = visit("view=code&task=bfs")
    put(student, programs.BFS)
    student["#check-code"].click()
    student.tap((0, 0))
    expect(student["#mark"]).to_have_attribute("data-score", "100", timeout=60_000)
    binary = {"name": "bfs.py", "mimeType": "text/plain", "buffer": b"\0\xff\x89PNG"}
    student["#open-file"].set_input_files(binary)
    expect(student["#notice"]).not_to_be_empty()
    expect(student[".cm-content"]).to_contain_text("def trace")
