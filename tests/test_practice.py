from itertools import islice

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from line import find_path
from line.exercises.adjacency import FillLists, FillMatrix
from line.exercises.boards import random_maze
from line.exercises.costs import FindOverestimates, Relax
from line.exercises.graph import ChangedEdges, MarkEdges, SlotNumber
from line.exercises.heuristics import NextAStar, NextDirected, SetTrap
from line.exercises.orders import BreadthFirstOrder, DepthFirstOrder
from line.exercises.paths import DrawPath, LabelWave
from line.game.generator import Generator
from line.graph.slots import Slots
from line.lab.setup import read_marks, read_setup
from line.search.run import Search
from line.storage.entry import checksum
from line.support.messages import LANGUAGES, translate
from tests.conformance.lessons import exercises
from tests.support import graph_of, true_distance

EVERY = [MarkEdges, ChangedEdges, SlotNumber, LabelWave, DrawPath, NextDirected, NextAStar, SetTrap]
EVERY += [FillMatrix, FillLists, BreadthFirstOrder, DepthFirstOrder, Relax, FindOverestimates]


def made(kind):
    return st.builds(kind, st.integers(0, 2**32 - 1).map(Generator), st.integers(0, 2), st.none())


def slots_of(board):
    """The slot numbers of a board's edges, by networkx and the formula."""
    ends = [sorted(edge) for edge in graph_of(board).edges]
    return {2 * board.width * y + x + board.width * (x == x2) for (x, y), (x2, _) in ends}


def ends_of(exercise):
    return exercise.board.cell(exercise.start), exercise.board.cell(exercise.goal)


def accepts_exactly(exercise, right, universe):
    assert exercise.fault(sorted(right, reverse=True)) is None
    for item in universe:
        assert exercise.fault(list(right ^ {item}))


def accepted_cells(exercise):
    return {v for v in range(len(exercise.board.cells)) if exercise.fault([v]) is None}


def test_a_seed_keeps_its_exercises():
    """Links, worksheets and stored progress depend on it."""
    assert checksum(repr(exercises())) == "2dfb229a"


@pytest.mark.parametrize("kind", EVERY)
@settings(max_examples=40)
@given(st.data())
def test_every_exercise_can_be_solved_and_put_into_words(kind, data):
    exercise = data.draw(made(kind))
    options = exercise.in_lab().options
    while not exercise.done:
        guess = data.draw(st.lists(st.integers(0, 8), min_size=1, max_size=3))
        messages = exercise.question().prompt, exercise.explained(exercise.solution())[1]
        messages += (
            exercise.in_words(),
            exercise.other_answers(),
            (exercise.question().form.how, {}),
        )
        messages += tuple((rule, {}) for rule in exercise.question().rules)
        assert exercise.question().rules
        fault = exercise.fault(guess)
        if fault and "cell" in fault.message[1]:
            assert [exercise.board.name(v) for v in fault.vertices] == [fault.message[1]["cell"]]
        for key, details in filter(None, [*messages, fault and fault.message]):
            assert all(translate(language, key, details) for language in LANGUAGES)
        setup = read_setup(options)
        assert setup.layout.fields().items() <= options.items()
        assert setup.layout.board.shape == exercise.board.shape
        assert setup.with_fallbacks()[1] is None
        assert read_marks(options, exercise.board) == [
            exercise.board.vertex(eval(cell)) for cell in options.get("mark", "").split(";") if cell
        ]
        assert exercise.submit(exercise.solution()) is None


@given(made(MarkEdges))
def test_marking_edges(exercise):
    accepts_exactly(exercise, slots_of(exercise.board), range(15))


@given(made(ChangedEdges))
def test_changed_edges(exercise):
    board = exercise.board
    vertex = exercise.vertex
    changed = slots_of(board) ^ slots_of(board.with_content([vertex], not board.cells[vertex]))
    assert len(changed) in (2, 3)
    accepts_exactly(exercise, changed, range(28))


@given(made(SlotNumber))
def test_slot_numbers(exercise):
    board = exercise.board
    without = [slots_of(board.with_content([end], 1)) for end in exercise.edge]
    (slot,) = slots_of(board) - without[0] - without[1]
    assert [n for n in range(120) if exercise.fault([n]) is None] == [slot]


@given(made(LabelWave), st.randoms())
def test_the_wave_takes_each_round_exactly_and_any_way_back(exercise, random):
    board = exercise.board
    (start, goal) = ends_of(exercise)
    graph = graph_of(board)
    distance = nx.single_source_shortest_path_length(graph, start)
    for k in range(1, distance[goal] + 1):
        front = {board.vertex(cell) for cell in distance if distance[cell] == k}
        accepts_exactly(exercise, front, range(len(board.cells)))
        exercise.submit(list(front))
    while not exercise.done:
        ways = [cell for cell in graph[goal] if distance[cell] < distance[goal]]
        assert accepted_cells(exercise) == set(map(board.vertex, ways))
        goal = random.choice(ways)
        exercise.submit([board.vertex(goal)])
    assert distance[goal] == 1


@given(made(DrawPath))
def test_any_shortest_path_and_no_other(exercise):
    board = exercise.board
    (start, goal) = ends_of(exercise)
    distance = true_distance(board, start, goal)
    assert (exercise.fault([]) is None) == (distance is None)
    assert exercise.fault([exercise.start, exercise.goal])
    if distance:
        assert distance > abs(start[0] - goal[0]) + abs(start[1] - goal[1])
        for cells in islice(nx.shortest_simple_paths(graph_of(board), start, goal), 12):
            path = list(map(board.vertex, cells))
            assert (exercise.fault(path) is None) == (len(path) - 1 == distance)
            assert exercise.fault(path[:-1])


@given(made(NextDirected))
def test_the_next_pop(exercise):
    search = Search(Slots(exercise.board), exercise.start, exercise.goal, "directed")
    steps = list(search.steps())
    for moment in exercise.moments:
        assert accepted_cells(exercise) == {steps[moment + 1].taken}
        exercise.submit(exercise.solution())


@given(made(NextAStar))
def test_any_vertex_tied_on_f(exercise):
    goal_x, goal_y = ends_of(exercise)[1]
    while not exercise.done:
        scene = exercise.question().scene
        cells = {vertex: exercise.board.cell(vertex) for vertex in scene.ringed}
        f = {
            v: int(scene.labels[v]) + abs(x - goal_x) + abs(y - goal_y)
            for v, (x, y) in cells.items()
        }
        assert accepted_cells(exercise) == {v for v in f if f[v] == min(f.values())} != set(f)
        exercise.submit(exercise.solution())


@given(made(SetTrap), st.randoms())
def test_a_trap_passes_just_when_it_works(exercise, random):
    free = [v for v in exercise.board.empty_vertices() if v not in (exercise.start, exercise.goal)]
    tries = [[], exercise.solution(), exercise.solution()[:1], random.sample(free, 2)]
    verdicts = []
    for walls in tries:
        board = exercise.board.with_content(walls, 8)
        path = Search(Slots(board), exercise.start, exercise.goal, "directed").finish().path
        verdicts.append(bool(path) and len(path) - 1 > true_distance(board, *ends_of(exercise)))
    assert [exercise.fault(walls) is None for walls in tries] == verdicts
    assert verdicts[:2] == [False, True]
    assert exercise.fault(exercise.solution() + free[: exercise.allowed])


@given(st.integers(0, 2**32 - 1))
def test_a_trap_is_sprung_just_when_the_directed_search_goes_the_long_way(seed):
    generator = Generator(seed)
    trap = SetTrap(generator, 1, None)
    for _ in range(20):
        trap.board, trap.start, trap.goal = random_maze(generator, 6, 8, 3)
        ends = trap.board.cell(trap.start), trap.board.cell(trap.goal)
        found, shortest = [find_path(trap.board, *ends, name).path for name in ("directed", "bfs")]
        assert (not trap.fault([])) == (len(found or []) > len(shortest or []))
