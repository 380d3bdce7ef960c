from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from e2e.visitor import both_runtimes
from line import Board, Game
from line.address import encode, search_fields
from line.game.generator import Generator
from line.lab.editing import maze
from line.lab.setup import Layout
from tests.support import board_of, cases, true_distance

LAB = "view=lab&board=1....-.....-.....&from=0,1&to=4,1"


def expect_steps(student, steps):
    expect(student["#result"]).to_have_attribute("data-steps", str(steps).lower())


@both_runtimes
def test_known_searches_by_link(visit):
    student = visit("view=lab")
    for case, store in zip(cases("searches"), ["matrix", "edges", "slots", "bits"] * 3):
        board = board_of(case["board"])
        fields = search_fields(board, board.vertex(case["from"]), board.vertex(case["to"]))
        for algorithm, steps in (("wave", case["shortest"]), ("directed", case["directed_steps"])):
            student.follow(encode(fields | {"view": "lab", "algorithm": algorithm, "store": store}))
            expect(student["#status small"]).to_contain_text("0/")
            student["#last-step"].click()
            expect_steps(student, steps)
            assert student.board() == board


def test_stepping_scrubbing_and_playing(visit):
    student = visit(LAB + "&algorithm=directed")
    student.press("Step forward", "Step forward", "Step back")
    expect(student["#status"]).to_contain_text("Pop (0, 1), and push its 2 unlabelled neighbours")
    expect(student["#waiting li"]).to_have_text(["(1, 1) 2", "(0, 2) 2"])
    expect(student["#code [aria-current]"].first).to_contain_text("pop a vertex")
    expect(student[".eighth"]).to_have_count(1)
    student["#lab input[type=range]"].fill("6")
    expect(student["#status"]).to_contain_text("Trace back to (3, 1)")
    student["#pace"].select_option("70")
    student.press("Play")
    expect(student["#status"]).to_contain_text("the path has 4 steps")
    student.press("Python source")
    expect(student["dialog pre"]).to_contain_text("def ranked_directions")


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


def test_painting_by_touch(visit):
    student = visit(LAB, viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    student.press("Wall")
    session = student.page.context.new_cdp_session(student.page)
    for kind, cells in (("Start", [(2, 0)]), ("Move", [(2, 1)]), ("Move", [(2, 2)]), ("End", [])):
        points = [dict(zip("xy", student.centre(cell))) for cell in cells]
        session.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})
    expect_steps(student, None)


@pytest.mark.parametrize(
    ("store", "change", "entry"),
    [
        ("matrix", "2 entries changed: rows[3][4] = 0, rows[4][3] = 0", "rows[0][1] = 0: no edge"),
        ("edges", "2 entries deleted", "lows[1] = 2: an edge joins 2 and 3"),
        ("slots", "1 entry changed: flags[3] = 0", "flags[1] = 1: an edge joins 1 and 2"),
        ("bits", "1 entry changed: bit 4 = 0", "bit 1 = 1: cell 1 is empty"),
    ],
)
def test_a_store_beside_the_board(visit, store, change, entry):
    student = visit(f"view=lab&board=1....&mode=graph&store={store}")
    expect(student["#result"]).to_have_text("V = 4 · E = 3, of at most 2WH − W − H = 4")
    expect(student["#costs td:nth-child(2)"]).to_have_text(["25", "6", "5", "6"])
    student.cell((2, 0)).hover()
    expect(student[".marks .pointed"].first).to_be_visible()
    student.tap((4, 0))
    expect(student["#entry"]).to_contain_text(change)
    student[".sheet"].focus()
    student.keys("ArrowRight")
    expect(student["#entry"]).to_contain_text(entry)
    expect(student["svg .pointed"]).to_have_count(1)


def test_comparing_and_sharing(visit):
    student = visit("view=lab")
    student["#example"].select_option("cup")
    expect(student[".result"]).to_contain_text(["16 steps longer", "shortest"])
    student["#lab input[type=range]"].fill("9")
    sentences = student[".sentence"].all_text_contents()
    figure = ElementTree.parse(student.download("Share", "Save this step as SVG"))
    assert "Round 9" in figure.find("{*}title").text
    student.press("Share", "Copy link")
    other = visit(student["#to-copy"].input_value().partition("#")[2])
    expect(other[".sentence"]).to_have_text(sentences)


def test_pasting_opening_and_refusing_boards(visit):
    student = visit(LAB)
    student.press("Board…")
    for text, message in (("..\n.x", "Row 2, column 2"), ("." * 65, "the limit is 64×64")):
        student["#board-text"].fill(text)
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
    student["[name=width]"].fill("20")
    student.press("Random fill")
    expect(student["#board [role=gridcell]"]).to_have_count(40)


def test_the_largest_board(visit):
    layout = maze(Layout(Board(64, 64), 0, 4095), Generator(1))
    fields = search_fields(layout.board, 0, 4095) | {"view": "lab", "store": "matrix"}
    student = visit(encode(fields))
    student["#last-step"].click()
    expect(student["#notice"]).to_contain_text("up to 1024 cells")
    expect_steps(student, true_distance(layout.board, (0, 0), (63, 63)))
    expect(student["#status"]).to_contain_text("back at the start")
    expect(student["#board [role=gridcell]"]).to_have_count(4096)


def test_the_game_opens_after_a_visit_that_began_in_the_lab(visit):
    student = visit("view=lab")
    student["nav"].get_by_text("Play").click()
    expect(student["#play [data-ball]"]).to_have_count(5)


def test_explaining_a_move_leaves_the_game_untouched(visit):
    player, game = visit("seed=5"), Game(seed=5)
    player.play(game, 3)
    stored = player.stored()
    player.press("More", "Explain this move")
    expect_steps(player, len(game.replay_turn(2)[1][0].path) - 1)
    player.tap((0, 0))
    player.press("Back to the game")
    assert (player.board(), player.stored()) == (game.board, stored)
