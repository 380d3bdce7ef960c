"""The exercises on networks, with networkx as the judge of what is right."""

from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from line import InputError
from line.coursework.assignment import Assignment, listed
from line.coursework.coursework import for_a_trial
from line.coursework.item import LEVELS, Item
from line.coursework.kinds import kind_named
from line.exercises.sheet import chosen, code_of, codes_of_order, number_of, ordered, typed_code
from line.game.generator import Generator
from line.support.messages import LANGUAGES, translate
from tests.support import ON_NETWORKS
from tests.test_drawing import captions_in_trouble, crossings, overlaps
from tests.test_network_lab import layouts

SEEDS = st.integers(0, 10**6)


def made(kind, seed=0, **fields):
    return Item(dict(fields, kind=kind)).exercise(seed)


def as_networkx(network):
    graph = nx.MultiDiGraph() if network.directed else nx.MultiGraph()
    graph.add_nodes_from(network.vertices())
    graph.add_weighted_edges_from([(*map(network.vertex, ends), w) for *ends, w in network.edges])
    return graph


def say(message):
    """In English, once it is sure that every language can say it."""
    return {language: translate(language, *message) for language in LANGUAGES}["en"]


def work_through(exercise, generator):
    """Each question is put and answered. Any other answer gets a sentence, and no crash."""
    while not exercise.done:
        question = exercise.question()
        right = exercise.solution()
        assert all(map(say, [question.prompt, *[(rule, {}) for rule in question.rules]]))
        sheet = question.form
        for _ in range(4):
            sheet.restore(right)
            number = generator.below(len(sheet.blanks))
            sheet.fill(number, 1 + generator.below(len(sheet.blanks[number].options) or 900))
            assert exercise.fits(sheet.answer)
            fault = exercise.fault(sheet.answer)
            assert say(fault.message if fault else exercise.explained(sheet.answer)[1])
        assert say(exercise.fault([]).message) if right else not exercise.fault([])
        working = exercise.working("vi", min(len(exercise.answers), exercise.questions), 30)
        assert len({len(row) for row in working}) <= 1
        assert sheet.with_answer(right)
        assert exercise.submit(right) is None


@pytest.mark.parametrize("kind", ON_NETWORKS)
@settings(max_examples=8)
@given(SEEDS, st.sampled_from(LEVELS), st.integers(0, 1))
def test_a_seeded_exercise_is_drawn_cleanly_and_can_be_worked_through(kind, seed, level, way):
    exercise = made(kind, seed, level=level, show=kind_named(kind).ways_to_show[way])
    assert crossings(exercise.drawing()) == 0
    assert overlaps(exercise.drawing()) == []
    assert captions_in_trouble(exercise.drawing()) == []
    work_through(exercise, Generator(seed))


@pytest.mark.parametrize("kind", ON_NETWORKS)
@settings(max_examples=20)
@given(layouts(), SEEDS)
def test_a_teachers_network_is_refused_with_a_reason_or_can_be_worked_through(kind, layout, seed):
    try:
        exercise = made(kind, **layout.fields())
    except InputError as error:
        assert error.key.partition(".")[0] in ("sheet", "graph")
    else:
        work_through(exercise, Generator(seed))


@given(SEEDS, st.sampled_from(LEVELS))
def test_orders_and_trees_are_the_textbooks(seed, level):
    for kind, search in (("bfs_order", nx.bfs_edges), ("dfs_order", nx.dfs_edges)):
        exercise = made(kind, seed, level=level)
        edges = list(search(as_networkx(exercise.network), 0, sort_neighbors=sorted))
        assert ordered(exercise.right_codes()) == [0] + [vertex for _, vertex in edges]
        exercise.submit(exercise.solution())
        assert ordered(exercise.asker.right_codes()) == [parent for parent, _ in edges]


@given(SEEDS, st.sampled_from(LEVELS))
def test_a_table_by_costs_ends_with_the_true_costs_and_has_one_that_falls(seed, level):
    for kind in ("dijkstra_table", "bellman_ford_table"):
        exercise = made(kind, seed, level=level)
        last = {}
        has_fallen = False
        while not exercise.done:
            for vertex, code in zip(exercise.open_vertices(), exercise.right_labels()[::2]):
                has_fallen |= bool(code) and number_of(code) < last.get(vertex, -99)
                last |= {vertex: number_of(code)} if code else {}
            exercise.submit(exercise.solution())
        assert has_fallen
        assert last == nx.single_source_bellman_ford_path_length(as_networkx(exercise.network), 0)


@given(SEEDS)
def test_every_topological_order_and_every_cycle_counts(seed):
    exercise = made("topological", seed, level="easy")
    graph = nx.DiGraph(as_networkx(exercise.network))
    cycles = list(nx.simple_cycles(graph))
    for vertices in cycles or nx.all_topological_sorts(graph):
        assert not exercise.fault_in([2 if cycles else 1, *codes_of_order(vertices, 5)])
        assert exercise.fault_in([2 if cycles else 1, *codes_of_order(vertices[::-1], 5)])


@given(SEEDS, st.sampled_from(LEVELS))
def test_cuts_bridges_degrees_and_guesses_agree_with_networkx(seed, level):
    cuts, degrees, guesses = [
        made(kind, seed, level=level) for kind in ("cuts", "degrees", "guesses")
    ]
    graph = nx.Graph(as_networkx(cuts.network))
    assert chosen(cuts.right_codes()) == sorted(nx.articulation_points(graph))
    assert cuts.edges == sorted(tuple(sorted(edge)) for edge in nx.bridges(graph))
    assert sum(map(number_of, degrees.right_codes())) == 2 * len(degrees.network.edges)
    graph = nx.Graph(as_networkx(guesses.network))
    h = guesses.h
    truth = nx.single_source_dijkstra_path_length(graph, guesses.goal)
    assert guesses.vertices == [v for v in sorted(graph) if h(v) > truth[v]]
    pairs = [pair for pair in combinations(sorted(graph), 2) if pair in graph.edges]
    assert guesses.edges == [(a, b) for a, b in pairs if abs(h(a) - h(b)) > graph[a][b]["weight"]]


def test_a_slip_costs_its_own_row_and_an_unfinished_row_costs_nothing():
    item = {"kind": "dijkstra_table", "network": "A B 7\nA C 2\nC B 3\nB D 4"}
    session = for_a_trial().open(Assignment(listed([item]))).open_item(0)
    session.check()
    assert say(session.feedback.message) == "Tap the vertex that is taken."
    assert not session.has_missed
    session.tap(0)
    session.fill(3, typed_code("8"))
    session.check()
    assert say(session.feedback.message) == (
        "By way of A, vertex B costs 0 + 7 = 7, its best so far."
        " So it gets d = 7, with the parent A."
    )
    session.show_answer()
    session.check()
    assert session.exercise.working("en", 1)[-1] == ["A", "–", "(7, A)", "(2, A)", "∞"]
    while session.is_asking:
        session.question.form.restore(session.exercise.solution())
        session.check()
    assert session.mark == 75


@pytest.mark.parametrize(
    ("typed", "number"),
    [("4", 4), ("2,5", 2.5), ("−1.25", -1.25), ("7.125", 7.125), ("-0,001", -0.001), (" 0 ", 0)],
)
def test_a_number_is_read_as_people_type_it(typed, number):
    assert typed_code(typed) == code_of(number)
    assert number_of(code_of(number)) == number


def test_a_finished_table_has_nothing_waiting():
    item = {"kind": "dijkstra_table", "network": "A B 7"}
    session = for_a_trial().open(Assignment(listed([item]))).open_item(0)
    session.tap(0)
    session.fill(3, typed_code("7"))
    session.check()
    session.tap(1)
    session.check()
    assert session.mark == 100
    assert session.scene().ringed == []
