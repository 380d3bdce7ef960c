import csv
import os
import pickle
import random
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Board, InputError, find_path, shortest_path
from line.graph.grid import Grid
from line.graph.stores import STORES
from line.search.bit_wave import out_of_reach
from line.search.catalogue import ALGORITHMS, path_finders
from line.search.heuristics import HEURISTICS
from line.search.run import Search
from tests.support import (
    assert_walkable,
    board_of,
    cases,
    edges_of,
    graph_of,
    queries,
    terrain_queries,
    true_distance,
    weighted_graph_of,
)


def search(board, start, goal, store="slots", *settings):
    return Search(STORES[store](board), board.vertex(start), board.vertex(goal), *settings)


def meeting_path(*query):
    return find_path(*query, "bidirectional").path


def steps_in(path):
    return path and len(path) - 1


@pytest.mark.parametrize("store", STORES)
@pytest.mark.parametrize("case", cases("searches"), ids=lambda case: case["name"])
def test_known_search(case, store):
    board = board_of(case["board"])
    query = board, tuple(case["from"]), tuple(case["to"])
    assert len(board.empty_vertices()) == case["vertices"]
    assert len(edges_of(STORES[store](board))) == case["edges"]
    assert steps_in(shortest_path(*query)) == case["shortest"]
    for algorithm in ("wave", "astar"):
        assert steps_in(search(*query, store, algorithm).finish().path) == case["shortest"]
    directed = search(*query, store, "directed")
    pops = [list(board.cell(step.taken)) for step in directed.steps() if step.taken is not None]
    assert pops == case["directed_pops"]
    assert steps_in(directed.path) == case["directed_steps"]


@pytest.mark.skipif("LINE_MAPS" not in os.environ, reason="LINE_MAPS names no folder of maps")
def test_moving_ai_benchmarks():
    folder = Path(os.environ["LINE_MAPS"])
    rows = list(csv.DictReader((folder / "steps.tsv").read_text().splitlines(), delimiter="\t"))
    boards = {path.name: Board.from_text(path.read_text()) for path in folder.glob("*.map")}
    assert len(rows) == 460
    for number, row in enumerate(rows):
        ends = [(int(row[end + "x"]), int(row[end + "y"])) for end in "sg"]
        query = (boards[row["map"]], *ends)
        store = list(STORES)[number % 5]
        paths = [search(*query, store, name).finish().path for name in ("wave", "astar")]
        paths += [shortest_path(*query), meeting_path(*query)]
        assert [steps_in(path) for path in paths] == [int(row["steps"])] * 4, row


@given(queries(), st.sampled_from([shortest_path, meeting_path]))
def test_paths_are_shortest(query, find):
    path = find(*query)
    assert steps_in(path) == true_distance(*query)
    if path:
        assert_walkable(query[0], path, *query[1:])


@given(queries())
def test_the_lab_shows_the_path_that_the_ball_takes(query):
    path = search(*query).finish().path
    assert shortest_path(*query) == (path and [query[0].cell(vertex) for vertex in path])


@given(queries())
def test_out_of_reach(query):
    board, start, _ = query
    empty = board.empty_vertices()
    expected = [v for v in empty if true_distance(board, start, board.cell(v)) is None]
    assert out_of_reach(board, board.vertex(start)) == expected


@pytest.mark.parametrize("case", cases("costs"), ids=lambda case: case["name"])
def test_known_costs(case):
    board = Board.from_text("\n".join(case["board"]), digits="costs")
    for diagonal, cost in ((False, case["cost"]), (True, case["diagonal_cost"])):
        for algorithm in ["dijkstra", "astar"] + ["jump"] * (diagonal and not board.costs):
            found = find_path(board, case["from"], case["to"], algorithm, diagonal)
            assert found.cost == (cost and pytest.approx(cost, abs=1e-6))


@pytest.mark.skipif("LINE_MAPS" not in os.environ, reason="LINE_MAPS names no folder of maps")
def test_moving_ai_benchmarks_with_diagonals():
    folder = Path(os.environ["LINE_MAPS"])
    rows = list(csv.DictReader((folder / "diagonal.tsv").read_text().splitlines(), delimiter="\t"))
    boards = {path.name: Board.from_text(path.read_text()) for path in folder.glob("*.map")}
    assert len(rows) == 460
    for row in rows:
        ends = [(int(row[end + "x"]), int(row[end + "y"])) for end in "sg"]
        for algorithm in ("dijkstra", "astar", "jump"):
            found = find_path(boards[row["map"]], *ends, algorithm, diagonal=True)
            assert found.cost == pytest.approx(float(row["cost"]), abs=1e-6), (row, algorithm)


@pytest.mark.parametrize("algorithm", path_finders())
@given(terrain_queries(), st.booleans(), st.sampled_from([0, 0.5, 1, 1]))
def test_each_search_keeps_its_guarantee(algorithm, query, diagonal, weight):
    (board, start, goal) = query
    kind = ALGORITHMS[algorithm]
    if algorithm == "jump":
        board = board.with_costs(None)
        diagonal = True
    graph = weighted_graph_of(board, start, diagonal)
    found = find_path(board, start, goal, algorithm, diagonal, weight=weight)
    least = nx.single_source_dijkstra_path_length(graph, start).get(goal)
    assert (found.path is None, found.cost is None) == (least is None,) * 2
    if found.path:
        assert found.path[0] == start
        assert found.path[-1] == goal
        assert nx.is_simple_path(graph, found.path)
        assert found.cost == pytest.approx(nx.path_weight(graph, found.path, "weight"), abs=1e-12)
        if kind.guarantee == "least_cost":
            assert found.cost == pytest.approx(least, abs=1e-12)
        if kind.guarantee == "fewest_steps":
            assert steps_in(found.path) == nx.shortest_path_length(graph, start, goal)


@pytest.mark.parametrize("algorithm", [name for name in path_finders() if name != "jump"])
@given(terrain_queries(), st.booleans(), st.sampled_from(list(HEURISTICS)), st.sampled_from([1, 3]))
def test_every_store_gives_the_same_steps_and_is_left_alone(
    algorithm, query, diagonal, name, weight
):
    board, *ends = query
    settings = *map(board.vertex, ends), algorithm, name, weight
    runs = []
    for kind in [Grid] + [each for each in STORES.values() if each.takes_diagonals or not diagonal]:
        run = Search(kind(board, diagonal), *settings)
        before = {key: repr(value) for key, value in vars(run.store).items() if key != "reads"}
        runs.append(([(s.taken, s.expanded, s.reached) for s in run.steps()], run.path))
        assert before == {key: repr(vars(run.store)[key]) for key in before}
    assert all(other == runs[0] for other in runs)
    for _, expanded, reached in runs[0][0]:
        children = [(v, p) for v, p, _ in reached if p is not None]
        assert all(p in expanded and v in run.store.neighbours(p) for v, p in children)


@pytest.mark.parametrize(
    "algorithm", sorted(set(path_finders()) - {"jump", "bellman_ford_in_place"})
)
@given(terrain_queries())
def test_expanded_counts_the_vertices_whose_neighbours_were_read(algorithm, query):
    board, *ends = query
    graph = Grid(board)
    read = []
    graph.neighbours = lambda vertex: read.append(vertex) or Grid.neighbours(graph, vertex)
    graph.edges_in = lambda vertex: read.append(vertex) or Grid(board).edges_in(vertex)
    run = Search(graph, *map(board.vertex, ends), algorithm).finish()
    assert run.expanded == len(read) == find_path(*query, algorithm).expanded
    assert len(read) == len(set(read)) or algorithm in ("deepening", "bellman_ford")


@given(queries())
def test_bfs_and_dfs_go_in_the_textbook_order(query):
    board, start, goal = query
    graph = nx.relabel_nodes(graph_of(board, start), board.vertex)
    for algorithm, edges in (("bfs", nx.bfs_edges), ("dfs", nx.dfs_edges)):
        found = edges(graph, board.vertex(start), sort_neighbors=sorted)
        order = [board.vertex(start)] + [vertex for _, vertex in found]
        taken = [step.taken for step in search(*query, "lists", algorithm).steps()]
        taken = [vertex for vertex in taken if vertex is not None]
        stop = order.index(board.vertex(goal)) + 1 if board.vertex(goal) in order else None
        assert taken == order[:stop]


def test_jump_point_search_queues_far_less_for_the_same_cost():
    generator = random.Random(2)
    for _ in range(60):
        share = generator.choice([0.03, 0.15, 0.35])
        board = Board(24, 24, bytes(8 * (generator.random() < share) for _ in range(576)))
        ends = generator.sample(range(576), 2)
        jump, astar = [Search(Grid(board, True), *ends, n).finish() for n in ("jump", "astar")]
        assert jump.cost == pytest.approx(astar.cost)
    jump, astar = [Search(Grid(Board(24, 24), True), 0, 400, n).finish() for n in ("jump", "astar")]
    assert 10 * len(jump.labels) < len(astar.labels)


def test_what_cannot_take_a_board_names_what_can():
    for board, diagonal in ((Board(2, 1), False), (Board(2, 1).with_costs(b"\1\2"), True)):
        with pytest.raises(InputError, match="astar"):
            find_path(board, (0, 0), (1, 0), "jump", diagonal)
    for name in ("slots", "bits"):
        with pytest.raises(InputError, match="lists"):
            STORES[name](Board(2, 2), True)


def test_a_board_that_has_been_searched_can_be_pickled():
    board = Board.from_text("19\n11", digits="costs")
    find_path(board, (0, 0), (1, 0))
    assert pickle.loads(pickle.dumps(board)) == board != Board(2, 2)


def test_boards_of_many_sizes_in_turn():
    generator = random.Random(4)
    for _ in range(40):
        width = generator.randint(2, 70)
        height = generator.randint(2, 70)
        board = Board(width, height, bytes(generator.random() < 0.3 for _ in range(width * height)))
        query = board, *map(board.cell, generator.sample(range(width * height), 2))
        assert steps_in(shortest_path(*query)) == true_distance(*query)


@pytest.mark.parametrize("side", [3, 60])
def test_cells_may_be_lists_but_not_off_the_board(side):
    assert shortest_path(Board(side, side), [0, 0], [1, 0]) == [(0, 0), (1, 0)]
    with pytest.raises(ValueError, match=r"Cell -1,2 \(row 3, column 0\) is off"):
        shortest_path(Board(side, side), (0, 0), (-1, 2))
