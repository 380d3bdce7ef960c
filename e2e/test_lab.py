import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from e2e.visitor import PHONE, both_runtimes
from line import Board, Game, find_path
from line.game.generator import Generator
from line.lab.editing import maze
from line.links.address import encode
from line.links.layout import Layout
from line.search.catalogue import path_finders
from tests.support import board_of, cases, true_distance

LAB = "view=lab&board=1....-.....-.....&from=0,1&to=4,1"


def expect_steps(student, steps):
    expect(student["#result"]).to_have_attribute("data-steps", str(steps).lower())


@both_runtimes
def test_known_searches_by_link(visit):
    student = visit("view=lab")
    for case, store in zip(cases("searches"), ["matrix", "edges", "lists", "slots", "bits"] * 3):
        board = board_of(case["board"])
        fields = Layout(board, board.vertex(case["from"]), board.vertex(case["to"])).fields()
        for algorithm, steps in (("wave", case["shortest"]), ("directed", case["directed_steps"])):
            student.follow(encode(fields | {"view": "lab", "algorithm": algorithm, "store": store}))
            expect(student[".transport small"]).to_contain_text("Step 0 of")
            student["#last-step"].click()
            expect_steps(student, steps)
            assert student.board() == board


def test_stepping_scrubbing_and_playing(visit):
    student = visit(LAB + "&algorithm=directed")
    student.press("Step forward", "Step forward", "Step back")
    expect(student["#status"]).to_contain_text("Pop (0, 1), and push its 2 unlabelled neighbours")
    expect(student["#waiting li"]).to_have_text(["(1, 1) 2", "(0, 2) 2"])
    expect(student["#code [aria-current]"].first).to_contain_text("u = pop()")
    expect(student[".eighth"]).to_have_count(1)
    student.slide("#lab input[type=range]", 6)
    expect(student["#status"]).to_contain_text("Trace back to (3, 1)")
    student["#pace"].select_option("70")
    student.press("Play")
    expect(student["#status"]).to_contain_text("the path has 4 steps")
    student.press("Python")
    expect(student["#source li"].first).to_contain_text("def directed(")
    expect(student["#source [aria-current]"]).to_contain_text(["path_by_labels("])
    student.press("First step", "Step forward")
    expect(student["#source [aria-current]"].first).to_contain_text("stack.pop()")


@both_runtimes
def test_editing_by_mouse_and_keyboard_even_during_playback(visit):
    student = visit(LAB)
    student.press("Play")
    student.drag((2, 0), (2, 2))
    expect_steps(student, None)
    student.tap((2, 2))
    expect_steps(student, 6)
    student.drag((4, 1), (4, 2))
    expect_steps(student, 5)
    student.cell((0, 0)).focus()
    student.walk_to((3, 0))
    student.keys("s", "ArrowDown", "Enter")
    expect_steps(student, 3)
    assert student.board().to_text() == "1.#..\n..##.\n....."
    student.keys(*["u"] * 5)
    expect_steps(student, 4)
    assert student.board().to_text() == "1....\n.....\n....."


def test_a_drag_ends_when_its_board_is_replaced(visit):
    student = visit(LAB)
    student.page.mouse.move(*student.centre((4, 2)))
    student.page.mouse.down()
    student.follow("view=lab&board=1.-..")
    student.page.mouse.move(*student.centre((0, 1)))
    student.page.mouse.up()
    assert student.board().to_text() == "1.\n.."


def test_a_board_that_is_put_away_keeps_no_cells_of_an_earlier_size(visit):
    student = visit("view=lab&example=cup")
    expect(student[".second [role=gridcell]"]).to_have_count(100)
    student.follow("view=lab&board=1.")
    expect(student[".second [role=gridcell]"]).to_have_count(1)


def test_a_swipe_draws_only_for_someone_who_has_chosen_to(visit):
    student = visit(LAB, **PHONE)
    student.finger_tap((3, 0), (3, 0))
    for cell, dx, dy in (((1, 1), 120, -20), ((0, 1), 130, 0), ((3, 2), -60, -80)):
        student.swipe(student.centre(cell), dx, dy)
    assert student.board().to_text() == "1....\n.....\n....."
    expect_steps(student, 4)
    student.press("Edit")
    student.cell((2, 0)).scroll_into_view_if_needed()
    student.rest_finger()
    student.touch(*map(student.centre, [(2, 0), (2, 1), (2, 2)]))
    expect_steps(student, None)


@pytest.mark.parametrize(
    ("store", "change", "entry"),
    [
        ("matrix", "2 entries changed: rows[3][4] = 0, rows[4][3] = 0", "rows[0][1] = 0: no edge"),
        ("edges", "2 entries deleted", "lows[1] = 2: an edge joins 2 and 3"),
        ("lists", "2 entries deleted", "lists[1][0] = 2: an edge joins 1 and 2"),
        ("slots", "1 entry changed: flags[3] = 0", "flags[1] = 1: an edge joins 1 and 2"),
        ("bits", "1 entry changed: bit 4 = 0", "bit 1 = 1: cell 1 is empty"),
    ],
)
def test_a_store_beside_the_board(visit, store, change, entry):
    student = visit(f"view=lab&board=1....&mode=graph&store={store}")
    expect(student["#result"]).to_have_text("V = 4 · E = 3, of at most 2WH − W − H = 4")
    student.press("All stores")
    expect(student["#costs td:nth-child(2)"]).to_have_text(["25", "6", "6", "5", "6"])
    student.press("Store")
    student.cell((2, 0)).hover()
    expect(student[".paper .pointed"].first).to_be_visible()
    student.tap((4, 0))
    expect(student[".store .entry"]).to_contain_text(change)
    student[".sheet"].focus()
    student.keys("ArrowDown" if store == "lists" else "ArrowRight")
    expect(student[".store .entry"]).to_contain_text(entry)
    expect(student["svg .pointed"]).to_have_count(1)


def test_comparing_and_sharing(visit):
    student = visit("view=lab")
    student["#example"].select_option("cup")
    expect(student[".result"]).to_contain_text(["at the last step"] * 2)
    student.press("Last step")
    expect(student[".result"]).to_contain_text(["16 steps longer", "shortest"])
    student.slide("#lab input[type=range]", 9)
    sentences = student[".sentence"].all_text_contents()
    figure = ElementTree.parse(student.download("Share", "Save this step as SVG"))
    assert "Round 9" in figure.find("{*}title").text
    student.press("Share", "Copy link")
    other = visit(student["#to-copy"].input_value().partition("#")[2])
    expect(other[".sentence"]).to_have_text(sentences)


def test_pasting_opening_and_refusing_boards(visit):
    student = visit(LAB)
    student.press("Edit", "Board…")
    for text, message in (("..\n.q", "Row 2, column 2"), ("." * 65, "cells; the limit is 64×64")):
        student.paste_in("#board-text", text)
        student.press("Use this text")
        expect(student["#board-text + .field-error"]).to_contain_text(message)
    for content, message in ((b"." * 2 * 10**6, "at most 64×64 cells"), (b".\0.\0", "not UTF-8")):
        student.open_file(content)
        expect(student["#dialog-message"]).to_contain_text(message)
    assert student.board().shape == (5, 3)
    student.open_file(b"1;#\r\n;")
    expect_steps(student, 2)
    student.follow(LAB.replace("4,1", "5,1"))
    expect(student["#notice"]).to_contain_text("row 2, column 6")
    assert student.board().to_text() == "1#\n.."
    student.press("Board…")
    student.type_in("[name=width]", "20")
    student.press("Random fill")
    expect(student["#board [role=gridcell]"]).to_have_count(40)


def test_the_largest_board(visit):
    layout = maze(Layout(Board(64, 64), 0, 4095), Generator(1))
    fields = Layout(layout.board, 0, 4095).fields() | {"view": "lab", "store": "matrix"}
    student = visit(encode(fields))
    student["#last-step"].click()
    expect(student["#notice"]).to_contain_text("up to 1024 cells")
    expect_steps(student, true_distance(layout.board, (0, 0), (63, 63)))
    expect(student["#status"]).to_contain_text("back at the start")
    expect(student["#board [role=gridcell]"]).to_have_count(4096)


def test_the_game_opens_after_a_visit_that_began_in_the_lab(visit):
    student = visit("view=lab")
    student["nav"].get_by_text("Game").click()
    expect(student["#play [data-ball]"]).to_have_count(5)


def test_explaining_a_move_leaves_the_game_untouched(visit):
    player = visit("seed=5")
    game = Game(seed=5)
    player.play(game, 3)
    stored = player.stored()
    player.press("More", "Explain this move")
    expect_steps(player, len(game.replay_turn(2)[1][0].path) - 1)
    player.tap((0, 0))
    player.press("Back to the game")
    assert player.board() == game.board
    assert stored.items() <= player.stored().items()


@both_runtimes
def test_every_search_with_costs_and_diagonals(visit):
    student = visit("view=lab&costs=1991-1991-1111&from=0,0&to=3,0&diagonal=1&step=last")
    board = Board.from_text("1991\n1991\n1111", digits="costs")
    names = [name for name in path_finders() if name != "jump"]
    found = [find_path(board, (0, 0), (3, 0), name, True) for name in names]
    for name, each in zip(names, found):
        student["[name=algorithm]"].select_option(name)
        expect(student["#result"]).to_contain_text(f"Cost {round(each.cost, 1):g},")
        expect(student["#result"]).to_contain_text(f"{each.expanded} expanded")
    student.press("All searches")
    expect(student["#searches td:nth-child(4)"]).to_have_text([str(f.expanded) for f in found])
    student["[name=algorithm]"].select_option("jump")
    expect(student["#notice"]).to_contain_text("needs diagonals and no costs")
    expect(student["[name=algorithm]"]).to_have_value("astar")


def test_the_cost_brush_and_the_study_of_a_heuristic(visit):
    student = visit("view=lab&board=...-...&from=0,0&to=2,0&algorithm=astar&step=last")
    student.press("Edit", "Cost")
    student["#brush"].select_option("9")
    student.tap((1, 0))
    expect(student["#result"]).to_contain_text("Cost 4, the least")
    expect(student["#verdict"]).to_contain_text("h is admissible and consistent")
    student.press("Diagonals")
    student["[name=heuristic]"].select_option("manhattan")
    expect(student["#verdict"]).to_contain_text("neither admissible nor consistent")
    student.press("Show h against the true cost")
    student.page.wait_for_url(re.compile("overlay=1"))
    student.reload()
    expect(student["#legend"]).to_contain_text("overestimate")
    expect(student['.first svg [fill="#b8302a"]']).to_have_count(1)


def test_the_visitors_own_board_is_kept_apart_from_links_and_moves(visit):
    student = visit()
    student["nav"].get_by_text("Lab").click()
    expect(student[".transport small"]).to_contain_text("Step 0 of")
    student.press("Play")
    student.tap((0, 0))
    drawn = student.board()
    student.reload()
    assert student.board() == drawn
    student.follow(LAB)
    student.tap((2, 2))
    for reloads in (False, True):
        student["nav"].get_by_text("Game").click()
        if reloads:
            student.reload()
        student["nav"].get_by_text("Lab").click()
        expect(student["#example"].locator(":checked")).to_have_text("My board 1")
        assert student.board() == drawn
    student["#example"].select_option(label="My board 2")
    assert student.board().to_text() == "1....\n.....\n..#.."
    student.page.wait_for_url(re.compile("board=1"))
    student.page.go_back()
    expect(student["#example"].locator(":checked")).to_have_text("My board 1")


def test_a_projector_and_a_clicker(visit):
    lecturer = visit("view=lab", viewport={"width": 1920, "height": 1080})
    assert (
        lecturer["#code li"].first.evaluate("(e) => parseFloat(getComputedStyle(e).fontSize)") > 20
    )
    assert lecturer["#board"].bounding_box()["height"] > 640
    lecturer["[name=algorithm]"].focus()
    lecturer.keys("PageDown", "PageDown")
    lecturer.cell((0, 0)).focus()
    lecturer.keys("PageDown", "PageUp", "PageDown")
    expect(lecturer["#status"]).to_contain_text("Round 3")
    expect(lecturer["#result"]).not_to_contain_text("12")
    lecturer.keys("?")
    expect(lecturer["dialog"]).to_contain_text("Page Down")


SMALLEST_TYPE = """() => Math.min(...[...lab.querySelectorAll("p, li, b, small, text")]
    .filter((e) => e.checkVisibility() && /\\d|\\w\\w/.test(e.textContent))
    .map((e) => parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().a ?? 1)))"""


@pytest.mark.parametrize("example", ["maze", "guess", "diagonal"])
def test_presenting_hides_the_tools_and_sets_everything_large(visit, example):
    lecturer = visit("view=lab&example=" + example, viewport={"width": 1920, "height": 1080})
    lecturer.press("Present")
    expect(lecturer["nav, .actions"].filter(visible=True)).to_have_count(0)
    lecturer.keys("o")
    expect(lecturer["#legend"]).to_contain_text("the true cost")
    assert lecturer.page.evaluate(SMALLEST_TYPE) >= 28
    lecturer.keys("Escape")
    expect(lecturer["nav"]).to_be_visible()


def test_a_cell_has_one_number_until_more_is_asked_for_and_the_queue_stays_in_view(visit):
    student = visit("view=lab&board=...-...&from=0,0&to=2,0&algorithm=astar&step=1")
    expect(student[".first .diagram"]).not_to_contain_text("1+1")
    expect(student[".arrows"]).to_have_count(0)
    student.press("Arrows to parents", "Costs and g + h", "Python")
    expect(student[".first .diagram"]).to_contain_text("1+1")
    expect(student[".arrows"]).to_have_count(1)
    expect(student["#waiting li"]).to_have_text(["(1, 0) 2", "(0, 1) 4"])
    student.follow("view=lab&example=guess&step=30")
    expect(student[".frontier.second li"]).to_have_count(12)
    student.press("5 more")
    expect(student[".frontier.second li"]).to_have_count(17)


def test_every_entry_that_an_edit_changed_is_in_sight(visit):
    student = visit("view=lab&mode=graph&store=matrix&step=last")
    student.tap((2, 2))
    expect(student[".paper .changed"]).to_have_count(8)
    for mark in student[".paper .changed"].all():
        expect(mark).to_be_in_viewport(ratio=1)
    student["[data-action=unfold]"].click()
    expect(student[".paper .columns"]).to_contain_text("97  98  99")


def test_vietnamese_figures_have_a_decimal_comma(visit):
    student = visit(
        "view=lab&board=..-..&from=0,0&to=1,1&diagonal=1&algorithm=astar&step=1&lang=vi"
    )
    student["[data-value=searches]"].click()
    for part in (".first .diagram", "#waiting", "#status", "#searches"):
        expect(student[part]).to_contain_text("1,4")


def test_both_boards_of_a_comparison_take_edits_and_a_phone_shows_one_at_a_time(visit):
    student = visit("view=lab&example=cup")
    student['.second [data-x="0"][data-y="0"]'].click()
    assert student.board()[0, 0]
    expect(student[".about"]).to_be_in_viewport(ratio=1)
    student.page.set_viewport_size({"width": 360, "height": 640})
    student.press("Wave (Lee)")
    assert student[".second .diagram"].bounding_box()["width"] > 270
    expect(student["#board"]).to_be_hidden()
    student.follow("view=lab&example=weight")
    expect(student[".sides button"]).to_have_text(["A*, w = 3", "A*"])


def test_graph_mode_leaves_nothing_behind_and_follows_the_language(visit):
    student = visit("view=lab&board=1....&mode=graph&store=edges")
    student.tap((4, 0))
    student["#language"].click()
    expect(student[".store .entry"]).to_contain_text("bị xóa")
    student.cell((2, 0)).focus()
    student.keys("ArrowRight")
    expect(student["svg .pointed"]).to_have_count(1)
    student["[data-value=graph]"].dispatch_event("click")
    expect(student["svg .pointed"]).to_have_count(0)


def test_the_board_as_text_keeps_its_ends_and_takes_the_typed_size(visit):
    student = visit(LAB)
    student.press("Edit", "Board…", "Use this text")
    expect_steps(student, 4)
    student.press("Board…")
    student.type_in("[name=width]", "3")
    student.press("Use this text")
    expect_steps(student, 2)
    assert student.board().shape == (3, 3)
    student.open_file(b"#####\n#A  #\n### #\n#B  #\n#####\n")
    expect_steps(student, 6)


def test_an_export_explains_itself_and_other_programs_draw_it(visit):
    figure = visit("view=lab&example=weight").download("Share", "Save this step as SVG")
    words = " ".join(text.text.strip() for text in ElementTree.parse(figure).findall(".//{*}text"))
    for told in ("Manhattan h, w = 3", "steps longer", "expanded", "wall"):
        assert told in words
    if not shutil.which("rsvg-convert"):
        pytest.skip("librsvg is not installed")
    drawn = subprocess.check_output(["rsvg-convert", "--format=svg", figure], text=True)
    # It turns each text into a shape, and keeps the tray's colour.
    assert drawn.count("<path") > len(ElementTree.parse(figure).findall(".//{*}text"))
    assert "rgb(10.98" in drawn


def test_a_drag_and_its_undo_list_the_changes_of_every_cell(visit):
    student = visit("view=lab&mode=graph&store=matrix&board=.....-.....-.....")
    student.drag((1, 1), (2, 1), (3, 1))
    expect(student[".entry"]).to_contain_text("20 entries changed: rows[1][6] = 0")
    student["#undo"].click()
    expect(student[".entry"]).to_contain_text("20 entries changed: rows[1][6] = 1")


def test_on_a_phone_the_step_buttons_stay_put_and_undo_is_never_covered(visit):
    student = visit("view=lab&example=falling", **PHONE)
    student["#first-step"].click()
    places = set()
    for _ in range(6):
        places.add(student.centre(student["#forward-step"]))
        student["#forward-step"].click()
    assert len(places) == 1
    student.follow("view=lab&example=cup")
    before = student.board()
    student.press("Edit")
    student.finger_tap((0, 0), student["[data-action=undo]:visible"])
    expect(student["[data-action=undo]:visible"]).to_be_disabled()
    assert student.board() == before


def test_presenting_shows_the_checkbox_that_an_example_speaks_of(visit):
    lecturer = visit("view=lab&example=reopening")
    lecturer.press("Present")
    expect(lecturer["[name=reopen]"]).to_be_visible()


def test_a_refusal_is_in_sight_wherever_the_page_is_scrolled(visit):
    student = visit("view=lab&example=roads", **PHONE)
    student["#keys"].wait_for(state="attached")
    student[".panels"].scroll_into_view_if_needed()
    student.open_file(b"\x89PNG\0\0")
    expect(student["#notice .notice"]).to_be_in_viewport(ratio=0.9)
