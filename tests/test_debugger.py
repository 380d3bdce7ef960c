"""What the debugger shows of a run is so, and it finds where a search goes wrong."""

import pytest

from line import InputError
from line.lab.board_program_story import board_program_story
from line.lab.moments import Moments
from line.lab.rival_story import RivalStory
from line.lab.run_board import RunBoard
from line.lab.setup import Setup
from line.lab.stories import stories_of
from line.links.layout import read_layout
from line.links.network_layout import read_network_layout
from line.programs.boards import cases_for, plain_case
from line.programs.case import Case
from line.programs.network_case import NetworkCase
from line.programs.replies import Slip
from line.programs.runner.watcher import MAX_MOMENTS
from line.programs.tasks import starter
from line.support.messages import translate
from line.support.work import finish
from tests import programs
from tests.test_fair_marks import program
from tests.test_marking import ask, marked, watched

HEADING = "import collections, heapq, queue\ndef search(graph, start, goal):\n"


def first_case(task, **address):
    board = RunBoard()
    board.open(task, address, None)
    return board.case()


def at_the_end(body, watch="expansions"):
    source = HEADING + "".join(f"    {line}\n" for line in body.split("; "))
    _, moments = watched(first_case("bfs").request("bfs", source), watch)
    return moments.at(moments.end).line, {v.name: v for v in moments.variables(moments.end)}


def beside(task, source, case, watch="expansions", search=None):
    program = board_program_story(task, case, *watched(case.request(task, source), watch))
    options = {"algorithm": search or task, "diagonal": str(int(case.diagonal))}
    rival = RivalStory(program, stories_of(Setup(case.layout, options))[0], True)
    finish(program.prepare())
    finish(rival.prepare())
    return program, rival


@pytest.mark.parametrize("watch", ["expansions", "lines"])
@pytest.mark.parametrize("ending", ["{}[cost]", "return None", "return 5"])
def test_the_last_step_has_the_values_of_that_moment(watch, ending):
    line, variables = at_the_end(f"cost = 6; graph.neighbours(start); cost = 7; {ending}", watch)
    assert line == 6
    assert variables["cost"].items == ["7"]
    assert watch == "lines" or next(iter(variables)) == "cost"


@pytest.mark.parametrize(
    ("body", "kind", "items"),
    [
        ("f = collections.deque([1, 2, 3]); f.popleft()", "queue", "23"),
        ("f = [1, 2, 3]; f.pop(0)", "queue", "23"),
        ("f = collections.deque([1, 2, 3]); f.appendleft(0); f.pop()", "queue", "210"),
        ("f = collections.deque([1, 2, 3]); f.pop()", "stack", "21"),
        ("f = [1, 5, 2, 7, 6, 3]; heapq.heappop(f)", "heap", "23567"),
        # It is no heap any more, and this is the order in which it will really come out.
        ("f = [4, 5]; heapq.heappop(f); f.append(1)", "heap", "51"),
        ("f = queue.LifoQueue(); f.put(1); f.put(2)", "stack", "21"),
        ("f = queue.PriorityQueue(); f.put(2); f.put(1)", "heap", "12"),
        ("f = [3, 1, 2]; f.pop(0); f.sort()", "list", "12"),
        ("f = {2, 1}", "set", "12"),
    ],
)
def test_a_collection_is_shown_as_it_is_used(body, kind, items):
    variable = at_the_end(body)[1]["f"]
    assert variable.kind == kind
    assert variable.size == len(items)
    assert variable.items == list(items)


def test_a_students_own_queue_is_opened_up():
    body = "class Line:;     def get(self): return self.items.pop(0); f = Line(); f.items = [4]"
    assert at_the_end(body)[1]["f.items"].kind == "queue"


def test_an_entry_that_has_just_changed_is_fresh():
    body = "d = {1: 5, 2: 6}; graph.neighbours(start); d[2] = 3"
    assert at_the_end(body)[1]["d"].fresh == {"2: 3"}


def test_a_recording_says_when_it_stops_and_still_has_its_end():
    source = HEADING + "    for n in range(9000):\n        pass"
    reply, moments = watched(first_case("bfs").request("bfs", source), "lines")
    values = {each.name: each.items for each in moments.variables(moments.end)}
    assert reply.is_cut_short
    assert reply.moments == MAX_MOMENTS
    assert values["n"] == ["8999"]
    assert not watched(first_case("bfs").request("bfs", programs.BFS), "lines")[0].is_cut_short


@pytest.mark.parametrize("text", ["", "null", "[1]", '[1, 2, 3, [["a", 0]]]', '["dict", 1e999, 3]'])
def test_a_forged_recording_shows_nothing(text):
    assert [each.items for each in Moments(1, lambda _: text).variables(1)] in ([], [[]])


def test_line_by_line_the_two_stay_in_step():
    program, rival = beside("bfs", programs.BFS, first_case("bfs"), "lines")
    steps = range(program.moments.first_with(1), program.last)
    assert rival.last == program.last > 3 * len(program.expanded)
    assert all(program.frame(n).scene.current == rival.frame(n).scene.current for n in steps)


@pytest.mark.parametrize(
    ("task", "source"),
    [
        ("bfs", programs.on_pop(programs.QUEUES["list"], programs.ORDERS["shuffled"])),
        ("bfs", programs.on_push(programs.QUEUES["list"], stops_early=True)),
        ("dfs", programs.on_pop(programs.STACKS["list"], programs.ORDERS["shuffled"])),
        ("dfs", programs.RECURSIVE),
        ("dijkstra", programs.best_first(tie="random.random()", skips_old=False)),
        ("astar", programs.best_first("g + dx + dy", tie="random.random()")),
    ],
)
def test_ties_are_no_difference(task, source):
    differences = [beside(task, source, case)[1].difference for case in cases_for(task)]
    assert [each.sentence for each in differences if each] == []


@pytest.mark.parametrize(
    "name", ["bfs-asks_if_goal_is_walled_in", "bfs-bidirectional", "dijkstra-from_goal"]
)
def test_a_look_at_the_goal_or_a_search_from_it_is_no_difference(name):
    task, source = program(f"right/{name}")
    assert beside(task, source, first_case(task))[1].difference is None


def test_a_slip_is_found_behind_a_harmless_look_at_the_goal():
    task, source = program("wrong/dijkstra-stale_priority_with_goal_guard")
    failure = marked(task, source).failures[0]
    story, rival = beside(task, source, first_case(task, **failure.place))
    assert story.outcome() == failure.message
    assert rival.difference.frame > 1


def test_a_program_that_crashes_at_once_is_not_said_to_agree():
    _, rival = beside("bfs", "def search(graph, start, goal): 1 / 0", first_case("bfs"), "lines")
    assert rival.verdict()[0] == "code.nothing_to_compare"


def test_the_first_real_difference_is_named_with_its_costs():
    source = programs.best_first(priority="next(count)")
    program, rival = beside("dijkstra", source, first_case("dijkstra"), "lines")
    assert translate("en", *rival.verdict()).replace("\xa0", " ") == (
        "This is the first difference that is not just a tie. Your program expands (1, 1), where"
        " d is 5. After the same steps, Dijkstra would take (0, 2), where d is 1."
        " Those are Dijkstra's numbers, so compare them with your own queue's."
    )
    frame = rival.difference.frame
    assert program.expansions_at(frame - 1) == 2
    assert program.expansions_at(frame) == 3


def test_stopping_when_the_goal_is_queued_is_a_difference_only_with_costs():
    early = programs.on_push(programs.QUEUES["list"], stops_early=True)
    case = first_case("dijkstra", costs="119", to="2,0", **{"from": "1,0"})
    assert beside("dijkstra", early, case)[1].verdict()[0] == "code.stops_early"
    assert beside("dijkstra", early, case, search="bfs")[1].difference is None


@pytest.mark.parametrize("task", ["bfs", "dfs", "dijkstra", "astar"])
def test_checking_a_starter_leaves_the_student_on_their_own_board(task):
    board = RunBoard()
    board.open(task, {}, None)
    own = board.setup.layout
    (failure,) = marked(task, starter(task, "vi")).failures
    assert failure.message[0] == "slip.unwritten"
    board.follow_check(marked(task, starter(task, "en") + "x = 1").failures[0].place)
    assert board.setup.layout == own
    assert not board.is_borrowed


ROW = """    for way in (1, -1):
        x, y = goal[0] + way * dx, goal[1] + way * dy
        while 0 <= x < 9 and 0 <= y < 9 and board[y][x] == colour and (x, y) != ball:
            count, x, y = count + 1, x + way * dx, y + way * dy
    return count
"""
AS_HINTED = starter("bot", "en").replace("    return count\n", ROW)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "hint"),
    [
        (starter("bot", "en"), "slip.outplayed"),
        (AS_HINTED.replace(" and (x, y) != ball", ""), "slip.shuffles"),
        (AS_HINTED.replace("in AXES)", "in AXES[:1])"), "slip.breaks_rows"),
    ],
    ids=["starter", "counts itself", "only across"],
)
def test_a_bot_gets_the_hint_that_it_needs(source, hint):
    assert [each.message[0] for each in marked("bot", source).failures] == [hint]


@pytest.mark.slow
def test_a_bot_that_follows_the_hints_passes():
    left = " - max(row_length(game.board, move[0], move[0], *axis) for axis in AXES)"
    for source in (AS_HINTED, AS_HINTED.replace("in AXES)", "in AXES)" + left)):
        assert marked("bot", source).score == 100


def test_the_address_keeps_the_students_board_while_a_checks_is_on_show():
    board = RunBoard()
    board.open("bfs", {"board": "..#-..."}, None)
    board.borrow({"board": "....-...."})
    assert board.own_fields()["board"] == "..#-..."
    assert board.case().board.width == 4


def run_to_the_end(body, task="bfs"):
    """The reply, and the last variables by name, of a search with this body."""
    source = "def search(graph, start, goal):\n" + "".join(f"    {line}\n" for line in body)
    reply, moments = watched(plain_case().request(task, source))
    return reply, {each.name: each for each in moments.variables(moments.end)}, moments


@pytest.mark.parametrize(
    ("value", "text"), [("(5,)", "(5,)"), ("0.0004", "0.0004"), ("2 ** 0.5", "1.41421…")]
)
def test_a_value_is_never_shown_as_another(value, text):
    assert run_to_the_end([f"x = {value}"])[1]["x"].items == [text]


def test_a_queued_node_shows_its_own_fields_first_and_can_be_opened():
    body = [
        "class Node:",
        "    def __init__(self, parent, g): self.parent, self.g = parent, g",
        "heap = [(3, Node(Node(None, 1), 3))]",
    ]
    heap = run_to_the_end(body)[1]["heap"]
    assert heap.items == ["(3, Node(g=3, parent=…))"]
    assert heap.insides[heap.items[0]] == "g = 3\nparent = Node(parent=None, g=1)"


def test_what_is_left_out_is_counted_and_the_end_of_the_output_is_kept():
    body = [f"v{n} = {n}" for n in range(70)] + ["print('x' * 30000)", "print('the end')"]
    reply, variables, moments = run_to_the_end(body)
    assert len(variables) + moments.at(moments.end).left_out == 72
    assert reply.printed.endswith("the end\n")
    assert reply.unprinted + len(reply.printed) == 30009


def test_a_bots_late_crash_shows_that_moves_output_and_variables():
    source = (
        "def choose(game):\n    left = game.moves_left\n    print('.' * 5000, left)\n"
        "    assert left > 50\n    return game.moves()[0]"
    )
    mark = marked("bot", source)
    assert mark.printed.endswith(" 50\n")
    assert mark.unprinted > 0
    assert mark.failures[0].variables == ["left = 50"]


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("start[0] - goal[0]", "slip.coordinates"),
        ("x, y = start", "slip.coordinates"),
        ("graph.width", "slip.network_attribute"),
        ("return 3", "slip.network_shape"),
    ],
)
def test_on_a_network_no_message_speaks_of_cells(line, key):
    case = NetworkCase(read_network_layout({"network": "A B"}))
    with pytest.raises(Slip) as raised:
        case.judge("astar", ask(case.request("astar", f"def search(graph, start, goal): {line}")))
    assert raised.value.key == key


def test_a_tour_takes_no_seventh_stop_and_shows_none():
    board = RunBoard()
    board.open("tour", {"board": "11111111.", "from": "8,0"}, None)
    layout = board.setup.board_layout
    assert layout.board.to_text() == "111111..."
    with pytest.raises(InputError, match="at most 6 stops"):
        board.edit(layout.with_board(layout.board.with_content([7], 1)))


def test_a_stack_in_place_of_a_queue_is_not_taken_for_a_copy():
    source = programs.changed(programs.BFS, "popleft()", "pop()")
    (failure, *_) = marked("bfs", source).failures
    case = Case(read_layout(failure.place, 64))
    story = board_program_story("bfs", case, *watched(case.request("bfs", source)))
    finish(story.prepare())
    assert not story.copies
    assert story.slip.key == "slip.not_bfs"
