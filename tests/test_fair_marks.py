"""Programs in the habits of real students get the mark, and the reason, that they should.

Those in `cases/programs/` are model-labelled, and each is named for its task.
"""

import json
import re

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Board, find_path
from line.cli.main import main
from line.links.layout import Layout, read_layout
from line.programs import replies
from line.programs.boards import cases_for
from line.programs.case import Case
from line.programs.marker import MOST_WITH_A_SLIP
from line.programs.replies import Reply, TimeLimit, no_reply
from line.support.messages import LANGUAGES, translate
from tests import programs
from tests.support import ROOT, boards, graph_of
from tests.test_marking import marked, run, watched
from tools import find_traps

FOLDER = ROOT / "tests/cases/programs"
GUARD = "    if start != goal and not graph.neighbours(goal):\n        return None\n"
HEADING = "def search(graph, start, goal):\n"
TWO_WAY_DIJKSTRA = f"""{programs.HEAD}
def search(graph, start, goal):
    queues, parents = [[(0, start)], [(0, goal)]], [{{start: None}}, {{goal: None}}]
    best, side = [{{start: 0}}, {{goal: 0}}], 1
    shortest = (0, start) if start == goal else (math.inf, None)
    while all(queues) and queues[0][0][0] + queues[1][0][0] < shortest[0]:
        side = 1 - side
        g, current = heapq.heappop(queues[side])
        for other in graph.neighbours(current):
            cost = g + (graph.cost(other, current) if side else graph.cost(current, other))
            if cost < best[side].get(other, math.inf):
                best[side][other], parents[side][other] = cost, current
                heapq.heappush(queues[side], (cost, other))
                if other in best[1 - side]:
                    shortest = min(shortest, (cost + best[1 - side][other], other))
    meeting = shortest[1]
    return meeting and trace(parents[0], meeting) + trace(parents[1], meeting)[-2::-1]
"""


def program(name):
    return name.split("/")[1].split("-")[0], (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


def each_in(folder):
    names = [f"{folder}/{path.stem}" for path in sorted((FOLDER / folder).glob("*.txt"))]
    return pytest.mark.parametrize("name", names)


def slips(mark):
    return [failure.message[0].removeprefix("slip.") for failure in mark.failures]


def backwards(source):
    source = source.replace("def search(", "def forward(").replace(
        "(current, other)", "(other, current)"
    )
    return (
        source + HEADING + "    path = forward(graph, goal, start)\n    return path and path[::-1]"
    )


@each_in("right")
def test_a_right_program_gets_100(name):
    mark = marked(*program(name))
    assert mark.score == 100
    assert slips(mark) == []
    assert mark.remarks == []


@each_in("wrong")
def test_a_wrong_program_does_not(name):
    assert marked(*program(name)).score <= MOST_WITH_A_SLIP


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("astar-h_no_abs", "h_signed"),
        ("astar-starter_h_zero", "h_zero"),
        ("astar-half_manhattan", "h_too_low"),
        ("astar-no_early_exit", "not_astar"),
        ("bfs-list_reverse_none", "found_but_none"),
        ("bfs-returns_parent_dict", "dict"),
        ("bfs-sys_exit_on_no_path", "exit"),
        ("dijkstra-graph_subscript", "subscript"),
        ("dijkstra-pairs_from_neighbours", "number"),
    ],
)
def test_the_real_cause_is_named(name, cause):
    mark = marked(*program("explain/" + name))
    assert next(slip for slip in slips(mark) if slip != "same_cell") == cause
    assert all(translate(code, *each.message) for code in LANGUAGES for each in mark.failures)


@pytest.mark.parametrize(
    ("priority", "cause"),
    [("g + dx", "h_one_axis"), ("dx + dy", "h_alone"), ("g + dx * dx + dy * dy", "h_too_high")],
)
def test_a_wrong_heuristic_is_named(priority, cause):
    assert slips(marked("astar", programs.best_first(priority)))[0] == cause


@pytest.mark.parametrize(("task", "slip"), [("dfs", "not_dfs"), ("astar", "h_zero")])
def test_another_search_that_never_stops_is_not_taken_for_a_sweep(task, slip):
    assert slips(marked(task, programs.WITH_NO_HEAP))[0] == slip


@pytest.mark.parametrize(
    ("name", "remark"), [("bfs-sleeps_to_animate", "sleeps"), ("dfs-global_visited", "left_over")]
)
def test_a_habit_that_does_no_harm_gets_a_remark_and_100(name, remark):
    mark = marked(*program("explain/" + name))
    assert mark.score == 100
    assert mark.remarks == [("slip." + remark, {})]


def test_the_command_has_only_the_standard_library_as_the_page_has(capsys):
    main(["check", "dijkstra", str(FOLDER / "explain/dijkstra-numpy.txt"), "--json"])
    (failure,) = json.loads(capsys.readouterr().out)["failures"]
    assert failure["message"].startswith("Line 1: There is no module called numpy here.")


SEARCHES = {
    "bfs": programs.BFS,
    "dfs": programs.DFS,
    "dijkstra": programs.DIJKSTRA,
    "astar": programs.ASTAR,
}


@pytest.mark.parametrize("task", SEARCHES)
@pytest.mark.parametrize("written", SEARCHES)
def test_a_look_at_the_goal_and_searching_backwards_change_no_verdict(task, written):
    source = SEARCHES[written]
    passes = marked(task, source).score == 100
    assert passes == (task == written or (task, written) == ("bfs", "dijkstra"))
    for changed in (programs.changed(source, HEADING, HEADING + GUARD), backwards(source)):
        assert (marked(task, changed).score == 100) == passes


@pytest.mark.parametrize("task", ["bfs", "dijkstra"])
def test_a_two_way_dijkstra_passes(task):
    assert slips(marked(task, TWO_WAY_DIJKSTRA)) == []


@pytest.mark.parametrize("task", find_traps.GUESSES)
def test_every_planted_slip_returns_a_dearer_path_on_one_of_the_fixed_graphs(task):
    layouts = [case.layout for case in cases_for(task) if case.board.edge_costs]
    layouts = [each for each in layouts if not any(each.board.cells)]
    for name, source in find_traps.planted(task):
        names = {}
        exec(source, names)
        assert any(find_traps.is_caught(names["search"], each) for each in layouts), name


@given(boards(4), st.data())
def test_costs_on_edges_go_through_an_address_and_give_the_cheapest_path(board, data):
    slots = board.width * (2 * board.height - 1)
    costs = data.draw(st.lists(st.integers(2, 9), min_size=slots, max_size=slots))
    layout = Layout(board.with_edge_costs(bytes(costs)))
    assert read_layout(layout.fields(), 4) == layout
    ends = board.cell(layout.start), board.cell(layout.goal)
    graph = graph_of(board, ends[0])
    for (x, y), (right, below) in map(sorted, graph.edges):
        graph[x, y][right, below]["weight"] = costs[board.width * (y + below) + x]
    least = nx.single_source_dijkstra_path_length(graph, ends[0]).get(ends[1])
    assert find_path(layout.board, *ends).cost == least


def test_the_command_draws_the_costs_of_a_failing_graphs_edges(capsys):
    main(["check", "astar", str(FOLDER / "wrong/astar-goal_on_generation.txt")])
    assert re.search(r"0,0 --\d-- 1,0\n +\|\d +\|\d\n +0,1 --\d-- 1,1", capsys.readouterr().out)


def test_what_the_graph_offers():
    source = (
        HEADING + "    print(list(graph), len(graph), (1, 0) in graph, graph.width, graph.height)"
    )
    request = Case(Layout(Board.from_text(".#\n.."), 0, 3)).request("bfs", source)
    reply = Reply(run(request))
    assert reply.printed == "[(0, 0), (0, 1), (1, 1)] 3 False 2 2\n"
    assert reply.expanded == []
    assert slips(marked("bfs", HEADING + "    graph.items()")) == ["attribute"]


def test_a_chain_of_parents_is_shown_only_a_little_way():
    task, source = program("right/dfs-dataclass_parent_chain")
    request = Case(Layout(Board(30, 30), 0, 899)).request(task, source)
    reply, moments = watched(request)
    (node,) = next(each.items for each in moments.variables(21) if each.name == "node")
    assert reply.error == ""
    assert node == "Node(cell=(0, 20), parent=…)"


def test_the_limit_on_the_whole_is_named_when_it_is_the_one_that_was_met():
    clock = [0]
    limit = TimeLimit(lambda: clock[0])
    clock[0] = 10
    assert limit.seconds_for_a_request() == 5
    assert limit.checked(no_reply("time")).error == "time"
    clock[0] = 88
    assert limit.seconds_for_a_request() == 2
    clock[0] = 90
    with pytest.raises(replies.Slip, match="used up the 90 seconds"):
        limit.checked(no_reply("time")).check("choose")
    assert "90 seconds" in translate("en", "task.bot_statement", {})
