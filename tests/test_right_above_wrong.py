"""A right program never scores below a wrong one, however either is written."""

from itertools import product

import networkx as nx
import pytest

from line.links.layout import read_layout
from line.programs.case import Case
from line.programs.replies import Slip
from line.programs.samples import Sample, table_of
from line.programs.tasks import TASKS
from line.programs.tours import (
    fewest_steps,
    judge_tour,
    nearest_misleads,
    shortest_walk,
    tour_cases,
)
from tests import programs
from tests.test_fair_marks import program, slips
from tests.test_marking import ask, marked
from tools import find_samples
from tools.wrong_methods import wrong_programs

ON_BOARDS = [task for task, row in TASKS.items() if row.has_samples]
SEARCHES = {
    "bfs": programs.BFS,
    "dfs": programs.DFS,
    "dijkstra": programs.DIJKSTRA,
    "astar": programs.ASTAR,
}
FLOOD = """
    copy, todo = {}, [start]
    while todo:
        cell = todo.pop(END)
        if cell not in copy:
            copy[cell] = graph.neighbours(cell)
            todo += copy[cell]
"""
COPIES = {
    "by rows": "\n    copy = {cell: graph.neighbours(cell) for cell in graph}\n",
    "by columns": "\n    copy = {cell: graph.neighbours(cell) for cell in sorted(graph)}\n",
    "from a set": "\n    copy = {cell: graph.neighbours(cell) for cell in set(graph)}\n",
    "matrix": "\n    copy = {a: [b for b in graph if b in graph.neighbors(a)] for a in graph}\n",
    "twice": "\n    copy = {cell: graph.neighbours(cell) for cell in graph}" * 2 + "\n",
    "by a stack": FLOOD.replace("END", "-1"),
    "by a queue": FLOOD.replace("END", "0"),
}
HEADING = "def search(graph, start, goal):"
BELLMAN_FORD = """
def search(graph, start, goal):
    cost, way = {start: 0}, {start: [start]}
    for _ in range(min(len(graph), 10)):
        for cell in graph:
            for other in graph.neighbours(cell):
                if cell in cost and cost[cell] + graph.cost(cell, other) < cost.get(other, 1e9):
                    cost[other] = cost[cell] + graph.cost(cell, other)
                    way[other] = way[cell] + [other]
    return way.get(goal)
"""
TESTS_MEMBERSHIP = """
def search(graph, start, goal):
    cost, way, left = {start: 0}, {start: [start]}, set(graph)
    while left & set(cost):
        near = min(left & set(cost), key=cost.get)
        left.remove(near)
        for cell in left:
            if cell in graph.neighbours(near):
                offer = cost[near] + graph.cost(near, cell)
                if offer < cost.get(cell, 1e9):
                    cost[cell], way[cell] = offer, way[near] + [cell]
    return way.get(goal)
"""


def copying(source, how):
    reading = programs.changed(source, "graph.neighbours(current)", "list(copy[current])")
    return programs.changed(reading, HEADING + "\n", HEADING + COPIES[how])


@pytest.mark.parametrize(("task", "how"), list(product(SEARCHES, COPIES)))
def test_a_program_that_copies_the_graph_is_marked_by_what_can_be_known(task, how):
    mark = marked(task, copying(SEARCHES[task], how))
    is_flooded_alike = (task, how) in [("bfs", "by a queue"), ("dfs", "by a stack")]
    if task in ("bfs", "dijkstra") or is_flooded_alike:
        assert mark.score == 100
        assert is_flooded_alike or mark.remarks == [("slip.by_answers", {})]
    else:
        assert mark.score == 60
        assert slips(mark) == ["order_hidden"]


@pytest.mark.parametrize(("task", "how"), list(product(("dfs", "astar"), COPIES)))
def test_the_one_change_that_a_copying_program_is_told_earns_the_rest(task, how):
    changed = programs.changed(SEARCHES[task], HEADING + "\n", HEADING + COPIES[how])
    assert marked(task, changed).score == 100


@pytest.mark.parametrize("how", COPIES)
def test_the_copying_loop_is_never_blamed_for_another_slip(how):
    wrong = programs.changed(programs.DIJKSTRA, *programs.NEVER_IMPROVES)
    mark = marked("dijkstra", copying(wrong, how))
    assert slips(mark) == ["dearer"]
    assert mark.score < 60


@pytest.mark.parametrize("name", ["bfs-two_passes", "dijkstra-adjacency_first"])
def test_tutorials_that_flood_the_graph_first_get_100(name):
    assert marked(*program("copies/" + name)).score == 100


def test_asking_about_one_vertex_again_and_again_is_one_expansion():
    assert marked("dijkstra", TESTS_MEMBERSHIP).score == 100


def test_bellman_ford_is_not_taken_for_a_copy():
    assert "not_dijkstra" in slips(marked("dijkstra", BELLMAN_FORD))


@pytest.mark.slow
@pytest.mark.parametrize("task", ON_BOARDS)
def test_every_wrong_method_stays_below_60_and_is_not_said_to_copy(task):
    for name, source in wrong_programs(task):
        mark = marked(task, source)
        assert mark.score < 60, name
        assert "order_hidden" not in slips(mark), name


def test_a_tour_that_goes_to_the_nearest_stop_is_shown_a_board_where_that_is_wrong():
    (failure,) = marked("tour", dict(wrong_programs("tour"))["goes to the nearest stop"]).failures
    assert nearest_misleads(Case(read_layout(failure.place, 64), is_tour=True))


@pytest.mark.parametrize("case", tour_cases()[4:], ids=lambda case: case.layout.board.to_text())
def test_the_walk_that_is_drawn_as_the_shortest_passes_the_judge(case):
    walk = shortest_walk(case.graph, case.start, case.stops)
    least = fewest_steps(case.graph, case.start, case.stops)
    assert (walk and len(walk) - 1) == least
    assert not walk or set(case.stops) <= set(walk)


@pytest.mark.parametrize("task", ON_BOARDS)
def test_the_samples_answers_are_right(task):
    texts, answers = table_of(task)
    assert len(set(texts)) == find_samples.SAMPLES
    assert answers == [find_samples.answer_for(task, text) for text in texts]


def test_the_samples_costs_agree_with_networkx():
    for text, answer in zip(*table_of("dijkstra")):
        case = Sample(text, answer).case("dijkstra")
        graph = nx.DiGraph()
        graph.add_node(case.start)
        for vertex in case.vertices:
            graph.add_weighted_edges_from((vertex, *edge) for edge in case.graph.edges_out(vertex))
        assert nx.single_source_dijkstra_path_length(graph, case.start).get(case.goal) == answer


def test_a_slow_or_talkative_program_is_not_failed_by_the_samples(monkeypatch):
    monkeypatch.setattr("line.programs.runner.run.SECONDS_A_BATCH", 0)
    assert marked("bfs", programs.BFS).score == 100
    monkeypatch.undo()
    assert marked("bfs", programs.BFS + "for _ in range(2000): print('here')").score == 100


def test_one_astar_runs_on_boards_and_on_networks():
    assert marked("astar", programs.best_first("g + graph.h(other)")).score == 100


def test_a_small_number_for_infinity_is_found():
    assert marked("dijkstra", programs.DIJKSTRA.replace("math.inf", "100")).score < 60


@pytest.mark.parametrize(
    ("walk", "key"),
    [
        ([2, 1, 0, 1, 2, 3, 4, 5, 4], "slip.tour_goes_on"),
        ([2, 3, 2, 1, 0, 1, 2, 3, 4, 5], "slip.tour_detour"),
        ([2, 3, 4, 5, 4, 3, 2, 1, 0], "slip.tour_longer"),
    ],
)
def test_a_long_walk_is_told_where_its_steps_are_wasted(walk, key):
    case = Case(read_layout({"board": "1....1", "from": "2,0"}, 64), is_tour=True)
    source = f"def tour(graph, start, stops): return {[(x, 0) for x in walk]}"
    with pytest.raises(Slip) as raised:
        judge_tour(case, ask(case.request("tour", source)))
    assert raised.value.key == key
