import csv
import os
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Board, shortest_path
from line.graph.stores import STORES
from line.search.best_first import HEURISTICS
from line.search.route import out_of_reach
from line.search.run import ALGORITHMS, Search
from line.search.two_waves import meeting_path
from tests.support import assert_walkable, board_of, cases, queries, true_distance


def search(board, start, goal, store="slots", *settings):
    return Search(STORES[store](board), board.vertex(start), board.vertex(goal), *settings)


def steps_in(path):
    return path and len(path) - 1


@pytest.mark.parametrize("store", STORES)
@pytest.mark.parametrize("case", cases("searches"), ids=lambda case: case["name"])
def test_known_search(case, store):
    board = board_of(case["board"])
    query = board, tuple(case["from"]), tuple(case["to"])
    assert len(board.empty_vertices()) == case["vertices"]
    assert len(STORES[store](board).edges()) == case["edges"]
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
        query, store = (boards[row["map"]], *ends), list(STORES)[number % 4]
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


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(queries(), st.sampled_from(list(HEURISTICS)), st.sampled_from([0, 0.5, 1, 1, 1.5, 5]))
def test_every_store_gives_the_same_right_answer_and_is_left_alone(
    algorithm, query, heuristic, weight
):
    board, runs = query[0], []
    for store in STORES:
        run = search(*query, store, algorithm, heuristic, weight)
        before = {key: repr(value) for key, value in vars(run.store).items() if key != "reads"}
        runs.append(([(s.taken, s.labelled, s.label) for s in run.steps()], run.path))
        assert before == {key: repr(vars(run.store)[key]) for key in before}
    assert all(other == runs[0] for other in runs)
    path, distance = runs[0][1], true_distance(*query)
    assert (path is None) == (distance is None)
    if path:
        assert_walkable(board, [board.cell(vertex) for vertex in path], *query[1:])
    if algorithm == "wave" or (algorithm == "astar" and weight <= 1):
        assert steps_in(path) == distance


def test_boards_of_many_sizes_in_turn():
    generator = random.Random(4)
    for _ in range(40):
        width, height = generator.randint(2, 70), generator.randint(2, 70)
        board = Board(width, height, bytes(generator.random() < 0.3 for _ in range(width * height)))
        query = board, *map(board.cell, generator.sample(range(width * height), 2))
        assert steps_in(shortest_path(*query)) == true_distance(*query)


@pytest.mark.parametrize("side", [3, 60])
def test_cells_may_be_lists_but_not_off_the_board(side):
    assert shortest_path(Board(side, side), [0, 0], [1, 0]) == [(0, 0), (1, 0)]
    with pytest.raises(ValueError, match=r"Cell -1,2 \(row 3, column 0\) is off"):
        shortest_path(Board(side, side), (0, 0), (-1, 2))
