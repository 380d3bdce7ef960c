"""Exercises on stores, orders and costs, against networkx, and any kind on a teacher's board."""

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from line import InputError
from line.board import Board
from line.coursework.assignment import Assignment, listed
from line.coursework.coursework import for_a_trial
from line.coursework.item import LEVELS
from line.coursework.short_form import KINDS
from line.figure import shapes
from line.figure.board_scene import BoardScene
from line.figure.export import document
from line.links.address import encode
from line.links.layout import Layout
from line.support.decimals import rounded_text
from tests.support import ON_BOARDS, graph_of, terrain_queries, weighted_graph_of
from tools.students import handed_in, marked

every_level = pytest.mark.parametrize("difficulty", LEVELS)


def exercises(kind, difficulty):
    assignment = Assignment({"kinds": kind, "difficulty": difficulty})
    return [assignment.items[0].exercise(seed) for seed in range(16)]


@every_level
def test_tables_hold_the_edges(difficulty):
    for each in exercises("matrix", difficulty):
        graph = graph_of(each.board)
        cell = each.board.cell
        assert each.solution() == [
            10 * row + column
            for row, (a, others) in enumerate(each.rows)
            for column, b in enumerate(others)
            if graph.has_edge(cell(a), cell(b))
        ]
        assert all(set(graph[cell(a)]) <= set(map(cell, others)) for a, others in each.rows)
        assert each.fault(each.solution()[1:]).key == "practice.entry_missing"


@every_level
def test_orders_are_the_textbooks(difficulty):
    for each in exercises("order", difficulty):
        graph = nx.relabel_nodes(graph_of(each.board), each.board.vertex)
        walk = nx.bfs_edges if each.topic == "bfs" else nx.dfs_edges
        order = [vertex for _, vertex in walk(graph, each.start, sort_neighbors=sorted)]
        assert each.solution() == order[: len(each.order)]
        assert each.fault(each.solution()[::-1]).message[1]["k"] == 1


@every_level
def test_relaxing_follows_from_what_the_picture_shows(difficulty):
    for each in exercises("relax", difficulty):
        board = each.board
        start = each.board.cell(each.layout.start)
        graph = weighted_graph_of(board, start, difficulty == "hard")
        shown = each.question().scene.labels
        taken = board.cell(each.taken)
        g = nx.dijkstra_path_length(graph, start, taken)
        assert (
            rounded_text(g) == shown[each.taken] == min([shown[v] for v in each.waiting], key=float)
        )
        offers = {board.vertex(c): g + edge["weight"] for c, edge in graph[taken].items()}
        better = [v for v in sorted(offers) if offers[v] < each.labels.get(v, 999) - 1e-6]
        assert (each.target in shown) == (difficulty == "hard")
        assert each.submit([each.taken]) is each.submit(better) is None
        assert each.submit([round(offers[each.target]) + 1])
        assert each.submit([round(offers[each.target])]) is None


@every_level
def test_overestimates_are_above_the_true_cost(difficulty):
    for each in exercises("admissible", difficulty):
        board = each.board
        goal = each.board.cell(each.layout.goal)
        graph = weighted_graph_of(board, goal, False)
        truth = {v: nx.dijkstra_path_length(graph, board.cell(v), goal) for v in each.guesses}
        assert each.solution() == [v for v in sorted(truth) if each.guesses[v] > truth[v]]
        assert 0 < len(each.solution()) < len(truth)


@settings(max_examples=150)
@given(terrain_queries(), st.sampled_from(KINDS), st.sampled_from(LEVELS), st.integers(0, 99))
def test_a_teachers_board_is_refused_at_once_or_works_to_the_end(query, kind, difficulty, seed):
    board, start, goal = query
    fields = Layout(board, board.vertex(start), board.vertex(goal)).fields()
    fields.update(kinds=kind, difficulty=difficulty, seed=str(seed), count="3")
    try:
        assignment = Assignment(fields)
    except InputError as error:
        assert f"“{kind}”" in str(error)
        return
    assert marked(handed_in("An", encode(fields))).received[0].hand_in.score == 100
    assert assignment.items[0].exercise(seed).on_paper()[0].scene.board.shape == board.shape


@pytest.mark.parametrize("kind", ON_BOARDS)
def test_show_me_shows_one_step_and_costs_it(kind):
    session = for_a_trial().open(Assignment(listed([{"kind": kind}]))).open_item(0)
    exercise = session.exercise
    while not exercise.done:
        assert session.lab_route() is None
        answer = exercise.solution()
        count = len(exercise.answers)
        session.show_answer()
        assert exercise.answers[count:] == [answer]
        assert session.feedback.was_shown
        if not exercise.done:
            session.go_on()
    assert session.mark == 0
    assert session.lab_route().view == "lab"


def test_show_me_numbers_an_order_and_sets_h_against_the_truth():
    order, guesses = [
        for_a_trial().open(Assignment(listed([{"kind": kind}]))).open_item(0)
        for kind in ("board_bfs", "board_admissible")
    ]
    for session in (order, guesses):
        session.show_answer()
    taken = order.exercise.order
    assert order.scene().labels == {vertex: str(n) for n, vertex in enumerate(taken, 1)}
    exercise = guesses.exercise
    scene = guesses.scene()
    assert scene.labels == {vertex: str(h) for vertex, h in exercise.guesses.items()}
    assert scene.notes == {vertex: str(cost) for vertex, cost in exercise.truth.items()}


def test_a_circle_is_drawn_under_the_cost_in_its_cell():
    scene = BoardScene(Board.from_text("15\n11", digits="costs"))
    scene.marked = [1]
    picture = document([scene])
    assert picture.index(shapes.circle(scene.board, 17)(1)) < picture.index(">5</text>")
