"""For every kind of exercise, each change to one blank of a right answer is refused.

A few questions have more than one right answer. For those, an oracle of the test's own says which.
"""

import re
from itertools import pairwise

import networkx as nx
import pytest

from line import find_path
from line.board.contents import WALL
from line.board.neighbours import manhattan
from line.coursework.item import LEVELS, Item
from line.exercises import forms
from line.exercises.sheet import EMPTY, code_of, codes_of_order, number_of, ordered
from line.support.messages import LANGUAGES, translate
from tests.support import ON_BOARDS, ON_NETWORKS, graph_of, true_distance
from tests.test_network_exercises import as_networkx

WEIGHTED = "A -> B 4\nA -> C 2\nC -> B 1\nB -> D 5\nD -> A 3"


def exercises(kind):
    items = [Item({"kind": kind, "level": level}) for level in LEVELS]
    if kind in ("to_matrix", "to_lists", "to_drawing", "degrees"):
        items.append(Item({"kind": kind, "network": WEIGHTED}))
    return [item.exercise(seed) for item in items for seed in range(3)]


def changes_to(blank, codes):
    """Other contents for a blank that holds these codes."""
    if blank.kind == "number":
        if codes == [EMPTY]:
            return [[code_of(1)], [code_of(77)]]
        return [[EMPTY]] + [[code_of(number_of(codes[0]) + by)] for by in (-1, 1)]
    if blank.kind == "choice":
        return [[code] for code in range(len(blank.options) + 1) if [code] != codes]
    if blank.kind == "some":
        return [[code ^ (n == at) for n, code in enumerate(codes)] for at in range(blank.size)]
    orders = changed_orders(ordered(codes), range(len(blank.options)))
    return [codes_of_order(order, blank.size) for order in orders]


def changed_orders(order, options):
    swapped = [order[:n] + order[n : n + 2][::-1] + order[n + 2 :] for n in range(len(order) - 1)]
    shorter = [order[:n] + order[n + 1 :] for n in range(len(order))]
    longer = [[*order, option] for option in options if option not in order]
    return swapped + shorter + longer


def is_also_right_on_a_network(kind, exercise, line, codes):
    if kind == "topological":
        graph = nx.DiGraph(exercise.edge_pairs())
        vertices = ordered(codes[1:])
        graph.add_nodes_from(exercise.network.vertices())
        if codes[0] == 2:
            return all(graph.has_edge(*step) for step in pairwise(vertices + vertices[:1]))
        return sorted(vertices) == sorted(graph) and all(
            vertices.index(a) < vertices.index(b) for a, b in graph.edges
        )
    if kind == "strong":
        groups = {frozenset(v for v, code in enumerate(codes) if code == each) for each in codes}
        truth = nx.strongly_connected_components(nx.DiGraph(exercise.edge_pairs()))
        return EMPTY not in codes and groups == set(map(frozenset, truth))
    if kind == "route":
        route = ordered(codes[:-1])
        graph = as_networkx(exercise.network)
        cheapest = nx.all_shortest_paths(graph, exercise.start, exercise.goal, "weight")
        return route in cheapest and codes[-1] == code_of(nx.path_weight(graph, route, "weight"))
    if kind in ("dijkstra_table", "prim_table", "astar_table"):
        # A table has a dash for the vertex that is taken, so its own line is not asked about.
        return line == exercise.network.name(exercise.row.taken)
    return False


@pytest.mark.parametrize("kind", ON_NETWORKS)
def test_on_a_network(kind):
    refused = 0
    for exercise in exercises(kind):
        while not exercise.done:
            sheet = exercise.question().form
            right = sheet.codes(exercise.solution())
            for line, blank in [(line, blank) for line, blanks in sheet.lines for blank in blanks]:
                end = blank.first + blank.size
                for change in changes_to(blank, right[blank.first : end]):
                    codes = right[: blank.first] + change + right[end:]
                    fault = exercise.fault(sheet.answer_for(codes))
                    assert bool(fault) != is_also_right_on_a_network(kind, exercise, line, codes)
                    if fault:
                        assert_is_whole(fault.message)
                        refused += 1
            assert exercise.submit(exercise.solution()) is None
    assert refused > 50


def changed_answers(form, right, board):
    cells = range(len(board.cells))
    if isinstance(form, forms.NumberForm):
        return [[right[0] + by] for by in (-1, 1, board.width)]
    if isinstance(form, forms.OneCell):
        return [[cell] for cell in cells if [cell] != right]
    if isinstance(form, forms.OrderForm):
        return changed_orders(right, cells)
    if isinstance(form, forms.PathForm):
        moved = [[*right[:n], c, *right[n + 1 :]] for n in range(1, len(right)) for c in cells]
        return [path for path in [*moved, right[:-1], [], [form.answer[0]]] if path != right]
    if isinstance(form, forms.Entries):
        choices = [entry for row in forms.numbered(form.rows) for entry, _, _ in row]
    else:
        choices = form._choices
    return [sorted(set(right) ^ {choice}) for choice in choices]


def is_also_right_on_a_board(kind, exercise, question, answer):
    board = exercise.board
    right = exercise.solution()
    if kind == "board_path":
        ends = board.cell(exercise.start), board.cell(exercise.goal)
        cells = list(map(board.cell, answer))
        is_path = bool(cells) and nx.is_simple_path(graph_of(board, ends[0]), cells)
        return is_path and (cells[0], cells[-1]) == ends and len(answer) == len(right)
    if kind == "board_trap":
        walled = board.with_content(answer, WALL)
        ends = board.cell(exercise.start), board.cell(exercise.goal)
        found = find_path(walled, *ends, "directed").cost
        is_fooled = found is not None and found > true_distance(walled, *ends)
        return is_fooled and len(answer) <= exercise.allowed
    if not isinstance(question.form, forms.OneCell):
        return False
    labels = question.scene.labels
    (cell,) = answer
    (other,) = right
    if kind == "board_wave":
        reached = (
            exercise.answers[-1][0] if len(exercise.answers) > exercise.rounds else exercise.goal
        )
        return labels.get(cell) == labels[other] and manhattan(board, cell, reached) == 1
    if cell not in question.scene.ringed:
        return False
    if kind == "board_astar":
        f = [int(labels[each]) + manhattan(board, each, exercise.goal) for each in (cell, other)]
        return f[0] == f[1]
    return kind == "board_relax" and labels[cell] == labels[other]


@pytest.mark.parametrize("kind", ON_BOARDS)
def test_on_a_board(kind):
    refused = 0
    for exercise in exercises(kind):
        while not exercise.done:
            question = exercise.question()
            right = exercise.solution()
            for answer in changed_answers(question.form, right, exercise.board):
                fault = exercise.fault(answer)
                assert bool(fault) != is_also_right_on_a_board(kind, exercise, question, answer)
                if fault:
                    assert_is_whole(fault.message)
                    refused += 1
            assert exercise.submit(right) is None
    assert refused > 20


@pytest.mark.parametrize("kind", ON_NETWORKS)
def test_a_worksheet_and_its_key_are_whole_sentences(kind):
    for exercise in exercises(kind):
        for row in exercise.working("en", 1)[len(exercise.working("en", 0)) :]:
            assert row not in exercise.empty_table("en") or not any(row[1:])
        for prompt, rules, answer in exercise.on_paper():
            for message in [prompt, answer] + [(rule, {}) for rule in rules]:
                assert_is_whole(message)


def test_the_key_says_whether_there_is_an_order_or_a_cycle():
    keys = {}
    for network in ("A -> B\nB -> C\nC -> A", "A -> B\nB -> C\nA -> C"):
        exercise = Item({"kind": "topological", "network": network}).exercise(0)
        keys[network[-1]] = exercise.on_paper()[-1][2][0]
    assert keys == {"A": "sheet.right_cycle", "C": "sheet.right_topological"}


def assert_is_whole(message):
    for language in LANGUAGES:
        assert not re.search(r"None|\{[a-z_]+\}", translate(language, *message))
