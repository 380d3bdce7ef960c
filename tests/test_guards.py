"""Small rules that keep a mark honest, or a piece of work safe."""

import pytest

from line import Board, InputError, Network
from line.board.contents import WALL
from line.coursework import drafting
from line.coursework.assignment import Assignment, listed
from line.coursework.coursework import Coursework
from line.coursework.hand_in import HandIn, codes_in, read_hand_in
from line.coursework.item import Item
from line.coursework.progress_store import ProgressStore
from line.coursework.scorm import Connection
from line.exercises.edge_sheets import Joins
from line.exercises.forms import Cells, PathForm
from line.figure.board_scene import BoardScene
from line.links.address import encode, parse
from line.programs.boards import cases_for
from line.programs.tasks import TASKS
from line.storage.best import read_score
from line.storage.boards import board_fields, own_boards
from line.storage.keys import UNMERGED
from line.storage.programs import read_source
from line.storage.puzzles import PuzzleStore
from line.storage.tries import Try
from tests.conformance.readers import exported
from tests.tabs import Tab
from tests.test_course import SET, Site
from tools.students import begin, do, in_memory, work

THREE_ITEMS = encode(listed([{"kind": "degrees"}] * 3))


def test_a_hand_in_for_another_seed_than_its_assignments_is_refused():
    student = work(begin("count=1&kinds=path&seed=5"))
    student.open_item(0).in_hand.seed = 6
    (code,) = codes_in(HandIn("An", student.assignment, student.record).text())
    with pytest.raises(InputError):
        read_hand_in(code)


def test_homework_is_still_homework_after_an_import():
    address = "count=2&kinds=path&seed=5"
    here = Tab()
    there = Tab()
    student = begin(address, ProgressStore(here.store))
    student.record.is_assigned = True
    work(student, until=1)
    work(begin(address, ProgressStore(there.store)))
    here.merge(exported(there.games))
    record = ProgressStore(here.store).load(student.assignment)
    assert student.assignment.marks(record) == [100, 100]
    assert record.is_assigned


def test_an_imported_result_leaves_a_local_game_that_took_other_moves():
    here = Tab().play(2)
    there = Tab()
    there.merge(exported(here.games))
    there = there.another().play(3, seed=1)
    here.play(1, seed=2)
    moves = bytes(here.game.moves)
    there.saved.ended_early = True
    there.games.take_up(there.saved)
    assert there.store.keys("result:") == ["result:" + here.saved.id]
    here.merge(exported(there.games))
    assert bytes(here.another().game.moves) == moves


@pytest.mark.parametrize(
    ("address", "name"),
    [("count=1&kinds=path", "board_path"), (encode(listed([{"kind": "cuts"}])), "cuts")],
)
def test_a_course_is_told_each_exercises_kind(address, name):
    site = Site()
    work(site.launch(address))
    assert site.record["cmi.interactions.0.id"] == "attempt-1-exercise-1-" + name


@pytest.mark.parametrize(
    "launch", [{"cmi.core.credit": "no-credit"}, {"cmi.core.lesson_mode": "browse"}]
)
def test_work_without_credit_is_not_graded(launch):
    site = Site(**launch)
    work(site.launch())
    assert site.grade == ("not attempted", None)


def test_a_change_to_a_draft_keeps_its_other_fields():
    store = in_memory()
    draft = drafting.create(store, {"title": "Week 3"}, 1)
    draft.add({"kind": "bfs_order", "say": "Start at A."})
    draft.change(0, points="4")
    draft.set("pass", "80")
    stored = drafting.load(store, draft.id)
    assert stored.items == [{"kind": "bfs_order", "say": "Start at A.", "points": "4"}]
    assert (stored.settings["title"], stored.settings["pass"]) == ("Week 3", "80")


def test_an_item_keeps_its_kind_for_a_graph_that_suits_it():
    draft = drafting.create(in_memory(), {}, 1)
    draft.add({"kind": "degrees"})
    draft.use_graph(0, {"network": "A -- B\nB -- C"})
    assert draft.items[0]["kind"] == "degrees"


def test_whole_points_are_whole_numbers():
    assert [repr(Item({"kind": "degrees", "points": p}).points) for p in ("2", "2.5")] == [
        "2",
        "2.5",
    ]


@pytest.mark.parametrize("titles", ["ab", "ba"])
def test_of_two_wordings_the_last_opened_is_listed_with_all_the_work(titles):
    coursework = Coursework(ProgressStore(in_memory()))
    for index, title in enumerate(titles):
        student = coursework.open(Assignment(parse(f"title={title}&set=7&{THREE_ITEMS}")))
        do(student.open_item(index))
    ((assignment, record),) = coursework.progress.all_sets()
    assert assignment.title == titles[-1]
    assert assignment.marks(record) == [100, 100, None]


def test_a_try_continues_only_one_that_began_with_the_same_answers():
    def tried(*answers):
        made = Try(1, 5, 1)
        made.log = list(answers)
        return made

    assert tried([1], [2]).continues(tried([1]))
    assert not tried([3], [2]).continues(tried([1]))
    assert not tried([1]).continues(tried([1], [2]))


def test_an_import_brings_the_answer_that_was_being_drawn():
    here = Tab()
    there = Tab()
    for tab, draft in ((here, []), (there, [1, 2])):
        student = work(begin(SET, ProgressStore(tab.store)), until=1)
        student.open_item(1).tries.draft = draft
        student.save()
    here.merge(exported(there.games))
    assert begin(SET, ProgressStore(here.store)).open_item(1).tries.draft == [1, 2]


def test_an_import_that_runs_out_of_room_leaves_the_work_that_it_joined():
    here = Tab()
    there = Tab()
    work(begin(SET, ProgressStore(here.store)), until=1)
    work(begin(SET, ProgressStore(there.store)), until=2)
    there.store.write("solved:3-1", {"solved": "1" * 3000})
    here.storage.room = sum(map(len, here.storage.items.values())) + 1000
    here.merge(exported(there.games))
    assert here.store.keys("solved:") == []
    assert begin(SET, ProgressStore(here.store)).marks() == [100, 100, None, None]


@pytest.mark.parametrize("scores", [(50, 20), (20, 50)])
def test_the_best_score_is_the_best_of_the_imported_results(scores):
    there = Tab()
    for seed, score in enumerate(scores):
        there.finish_with(score, seed)
    for number, result in enumerate(there.results()):  # So that they are exported in this order.
        text = there.store.text("result:" + result.id)
        there.store.remove("result:" + result.id)
        there.store.put(f"result:{number}{result.id[1:]}", text)
    (key,) = there.store.keys("best:")
    there.store.remove(key)
    here = Tab()
    here.merge(exported(there.games))
    assert here.store.read(key, read_score) == 50


def test_a_player_with_no_points_has_no_best_score():
    assert Tab().games.best.raise_to("classic", 0) == 0


def test_a_damaged_stray_entry_is_set_aside_whole():
    tab = Tab()
    tab.store.put(UNMERGED + "1:game:abc", "not a game")
    assert tab.store.strays()
    assert "not a game" in tab.another().storage.items.values()


def test_code_that_lost_its_brackets_is_refused():
    with pytest.raises(InputError, match="source"):
        read_source({"v": "2", "source": "[def bfs"})


def test_the_thousandth_board_and_a_puzzle_tried_today_are_read_back():
    store = in_memory()
    store.write("lab:a", board_fields({"board": ".."}, 1000))
    assert own_boards(store) == [(1000, "a")]
    PuzzleStore(store).note_try({"puzzle": "4", "in": "2"}, "won", 1_800_000_000_000)
    assert PuzzleStore(store).tries() == [(2, 4, True)]


def test_an_undirected_edge_is_the_same_from_either_end():
    sheets = [Joins(Network([("A", "B")])) for _ in range(2)]
    for sheet, ends in zip(sheets, [(0, 1), (1, 0)], strict=True):
        for vertex in ends:
            sheet.tap(vertex)
    assert sheets[0].answer == sheets[1].answer != []


def test_an_answer_for_a_blank_past_the_last_does_not_fit():
    sheet = Joins(Network([("A", "B")], directed=True))
    assert sheet.fits([3, 1])
    assert not sheet.fits([4, 1])


def test_a_tap_takes_a_path_all_the_way_to_its_cell():
    form = PathForm(BoardScene(Board.from_text("...."), 0, 3))
    form.tap(3)
    assert form.answer == [0, 1, 2, 3]


def test_taps_choose_cells_after_one_was_taken_back():
    form = Cells(BoardScene(Board.from_text("....")), range(4))
    for vertex in (1, 1, 2):
        form.tap(vertex)
    assert form.answer == [2]


def test_a_program_is_tried_on_large_boards_with_walls_and_most_have_costs():
    boards = [case.board for case in cases_for("dijkstra")[-12:]]
    assert all(WALL in board.cells for board in boards)
    assert sum(board.has_costs for board in boards) >= 10


def test_only_a_search_for_a_path_runs_on_a_network():
    takes = {task: TASKS[task].signature.takes_networks for task in ("bfs", "wave", "bot")}
    assert takes == {"bfs": True, "wave": False, "bot": False}


@pytest.mark.parametrize(("answer", "is_sent"), [("true", True), ("false", False)])
def test_work_counts_as_sent_only_if_the_course_says_so(answer, is_sent):
    assert Connection(lambda name, *_: answer if name == "LMSCommit" else "0").commit() == is_sent
