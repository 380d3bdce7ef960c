"""Questions as papers set them: the textbooks' own answers, and networkx on seeded graphs."""

import shutil
import subprocess
from itertools import product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from line import InputError, Network
from line.coursework import assignment_file
from line.coursework.assignment import Assignment, listed
from line.coursework.item import LEVELS, Item
from line.coursework.kinds import network_kinds
from line.exercises.settings import SETTINGS
from line.exercises.sheet import code_of, number_of, ordered
from line.game.generator import Generator
from line.graph.text import exact
from line.lab.setup import read_setup, read_step
from line.lab.stories import stories_of
from line.support.table_text import latex
from line.support.work import finish
from tests import textbooks
from tests.test_network_exercises import SEEDS, as_networkx, made, say, work_through
from tests.test_network_lab import layouts

EVERY_SETTING = [
    {"kind": kind.name, **dict(zip(kind.settings, values))}
    for kind in network_kinds()
    for values in product(*[SETTINGS[name] for name in kind.settings])
]
WITH_A_SETTING = [each for each in EVERY_SETTING if Item(each).settings]
TO_BUCHAREST = {"network": textbooks.ROMANIA, "from": "Arad", "to": "Bucharest"}


def key_of(kind, **fields):
    return [say(answer) for _, _, answer in made(kind, **fields).on_paper()]


def table_of(kind, **fields):
    exercise = made(kind, **fields)
    return exercise.working("en", exercise.questions)


def names_of(item):
    return "-".join(item.values())


@pytest.mark.parametrize(
    ("priority", "taken", "route"),
    [
        (
            "f",
            "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti, Bucharest",
            "Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest, and it costs 418",
        ),
        (
            "h",
            "Arad, Sibiu, Fagaras, Bucharest",
            "Arad, Sibiu, Fagaras, Bucharest, and it costs 450",
        ),
    ],
)
def test_the_map_of_romania(priority, taken, route):
    rows = table_of("astar_table", priority=priority, **TO_BUCHAREST)
    assert ", ".join(row[0] for row in rows[2:]) == taken
    assert key_of("astar_table", priority=priority, **TO_BUCHAREST) == [f"The path is {route}."]


def test_uniform_cost_search_from_sibiu_lowers_the_goal_before_it_takes_it():
    exercise = made("astar_table", priority="g", **(TO_BUCHAREST | {"from": "Sibiu"}))
    changes = " ".join(row[1] for row in exercise.working("en", exercise.questions, 60))
    assert changes.index("Bucharest: (310, Fagaras)") < changes.index("Bucharest: (278, Pitesti)")


def test_a_key_to_dijkstra_ends_with_the_distances_and_routes():
    assert key_of("dijkstra_table", network=textbooks.CLRS_DIJKSTRA) == [
        "The distances and routes are these. t: 8, by s → y → t; x: 9, by s → y → t → x;"
        " y: 5, by s → y; z: 7, by s → y → z."
    ]


def test_bellman_ford_in_place_has_the_textbooks_rounds():
    rows = table_of("bellman_ford_table", network=textbooks.CLRS_BELLMAN_FORD, update="in_place")
    assert [" ".join(row[2:]) for row in rows[2:]] == [
        "(6, s) ∞ (7, s) ∞",
        "(6, s) (4, y) (7, s) (2, t)",
        "(2, x) (4, y) (7, s) (2, t)",
        "(2, x) (4, y) (7, s) (-2, t)",
        "(2, x) (4, y) (7, s) (-2, t)",
    ]


def test_the_textbooks_other_figures():
    distances = key_of("bfs_order", network=textbooks.CLRS_BFS, distances="1", **{"from": "s"})[-1]
    assert distances.endswith("d(t) = 2; d(u) = 3; d(v) = 2; d(w) = 1; d(x) = 2; d(y) = 3.")
    assert key_of("edge_kinds", network=textbooks.CLRS_DFS) == [
        "By kind, tree: u → v, v → y, w → z, y → x; back: x → v, z → z; forward: u → x;"
        " cross: w → y."
    ]
    assert key_of("strong", network=textbooks.CLRS_STRONG) == [
        "The components are {a, b, e}; {c, d}; {f, g}; {h}."
    ]
    assert key_of("spanning_tree", network=textbooks.CLRS_TREE)[0].startswith("The tree weighs 37.")


def test_both_of_the_textbooks_minimum_trees_count_and_a_heavier_one_is_told_its_swap():
    exercise = made("spanning_tree", network=textbooks.CLRS_TREE)

    def codes(edges, weight):
        names = [exercise.network.edge_name(*pair).replace("–", "") for pair in exercise.pairs]
        return [int(name in edges.split()) for name in names] + [code_of(weight)]

    shared = "ab cd cf ci de fg gh "
    assert not exercise.fault_in(codes(shared + "bc", 37))
    assert not exercise.fault_in(codes(shared + "ah", 37))
    assert "in place of b–h" in say(exercise.fault_in(codes(shared + "bh", 40)).message)
    assert exercise.fault_in(codes(shared + "ah bc", 45)).key == "sheet.closes_a_cycle"
    assert exercise.share_of(codes(shared + "ah", 36)) == 75
    assert exercise.share_of([1] * len(exercise.pairs) + [0]) == 0


def test_iterative_deepening_visits_a_vertex_again_by_another_branch():
    rows = table_of("deepening_order", network="A B\nA C\nB C\nC D\nD E", to="E")
    assert [row[1] for row in rows[1:]] == [
        "A",
        "A, B, C",
        "A, B, C, C, B, D",
        "A, B, C, D, C, B, D, E",
    ]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("A -- C\nA -- B\nC -- D\nB -- C", "A, C, D, B"),
        ("A -> C\nA -> B\nC -> D", "A, C, D, B"),
        # No order of the edges gives these three lists.
        ("A: C B\nB: A C\nC: B D A\nD: C", "A, C, B, D"),
        ("A: C B\nB: A C\nC: D B A\nD: C", "A, C, D, B"),
    ],
)
def test_neighbours_are_taken_as_the_text_lists_them_in_a_file_a_link_and_the_lab(text, order):
    first = Assignment(listed([{"kind": "dfs_order", "network": text, "order": "given"}]))
    for assignment in (
        Assignment(first.fields()),
        assignment_file.read(assignment_file.write(first)),
    ):
        exercise = assignment.items[0].exercise(0)
        assert exercise.names(exercise.order) == order
    (story,) = stories_of(read_setup(exercise.in_lab().options))
    finish(story.prepare())
    assert exercise.names(story.search.answer.vertices) == order


def test_the_order_of_the_edges_is_part_of_a_question_only_where_it_matters():
    def keys(**fields):
        return {Item(dict(fields, network=text)).key for text in ("A B\nA C", "A C\nA B")}

    assert len(keys(kind="bfs_order")) == 1
    assert len(keys(kind="bfs_order", order="given")) == 2
    assert len(keys(kind="bellman_ford_table", update="in_place")) == 2


def test_a_setting_that_a_kind_cannot_follow_is_refused_and_a_usual_one_changes_nothing():
    with pytest.raises(InputError, match="cannot have the setting “priority”"):
        Item({"kind": "prim_table", "priority": "h"})
    with pytest.raises(InputError, match="needs a goal"):
        made("bfs_table", network="A B", goal="none", until="goal")
    assert Item({"kind": "bfs_order", "until": "all"}).key == Item({"kind": "bfs_order"}).key


def test_an_h_may_have_three_decimals_and_a_weighted_graph_a_matrix_of_ones():
    exercise = made("astar_table", network="S A 1\nA G 2\nh(S) = 2.236\nh(A) = 1.414\nh(G) = 0")
    codes = exercise.right_codes()
    assert number_of(codes[2]) == 2.414
    assert exercise.fault_in([*codes[:2], code_of(2.41), *codes[3:]])
    assert table_of("to_matrix", network="A B 5", entries="ones")[1] == ["A", "0", "1"]


@pytest.mark.parametrize("item", WITH_A_SETTING, ids=names_of)
@settings(max_examples=5)
@given(SEEDS, st.sampled_from(LEVELS))
def test_every_setting_has_seeded_graphs_and_a_key(item, seed, level):
    work_through(made(seed=seed, level=level, **item), Generator(seed))
    assert all(key_of(seed=seed, level=level, **item))


@pytest.mark.parametrize("item", WITH_A_SETTING, ids=names_of)
@settings(max_examples=10)
@given(layouts(), SEEDS)
def test_every_setting_refuses_a_network_with_a_reason_or_can_be_worked(item, layout, seed):
    try:
        exercise = made(**item, **layout.fields())
    except InputError as error:
        assert error.key.partition(".")[0] in ("sheet", "graph")
    else:
        work_through(exercise, Generator(seed))


@pytest.mark.parametrize("item", [e for e in EVERY_SETTING if "table" in e["kind"]], ids=names_of)
def test_the_lab_takes_the_same_step_as_each_row_of_a_table(item):
    exercise = made(seed=5, **item)
    for _ in range(exercise.questions):
        address = exercise.in_lab().options
        (story,) = stories_of(read_setup(address))
        finish(story.prepare())
        step = story.recording.steps[read_step(address, 0)]
        assert step.taken == exercise.row.taken
        assert step.reached == exercise.row.reached
        exercise.submit(exercise.solution())


@given(SEEDS, st.sampled_from(LEVELS))
def test_routes_trees_and_components_agree_with_networkx(seed, level):
    route = made("route", seed, level=level)
    least = nx.dijkstra_path_length(as_networkx(route.network), route.start, route.goal)
    assert number_of(route.asker.right_codes()[-1]) == least
    for aim, best in (("least", nx.minimum_spanning_tree), ("most", nx.maximum_spanning_tree)):
        tree = made("spanning_tree", seed, level=level, aim=aim)
        weight = best(as_networkx(tree.network)).size("weight")
        assert number_of(tree.right_codes()[-1]) == weight
        (story,) = stories_of(read_setup(tree.in_lab().options))
        finish(story.prepare())
        assert story.search.answer.weight == weight
    strong = made("strong", seed, level=level)
    groups = nx.strongly_connected_components(as_networkx(strong.network))
    assert strong.groups == sorted(map(sorted, groups))


@given(SEEDS, st.sampled_from(LEVELS))
def test_low_links_distances_and_rounds_agree_with_their_definitions(seed, level):
    links = made("low_links", seed, level=level)
    graph = nx.Graph(as_networkx(links.network))
    tree = nx.dfs_tree(graph, 0, sort_neighbors=sorted)
    num = {vertex: place for place, vertex in enumerate(tree, 1)}
    for vertex in graph:
        below = nx.descendants(tree, vertex) | {vertex}
        climbs = [num[end] for v in below for end in graph[v] if not tree.has_edge(end, v)]
        assert links.lows[vertex] == min([num[vertex], *climbs])
    breadth = made("bfs_table", seed, level=level, distances="1")
    truth = nx.shortest_path_length(as_networkx(breadth.network), 0)
    asked = list(map(number_of, breadth.follow_ups[0].right_codes()))
    assert asked == [truth[vertex] for vertex in sorted(truth)[1:]]
    rounds = made("bellman_ford_table", seed, level=level, update="in_place")
    costs = nx.single_source_bellman_ford_path_length(as_networkx(rounds.network), 0)
    assert rounds.search.labels == costs


@given(SEEDS, st.sampled_from(LEVELS))
def test_each_round_of_deepening_is_the_recursive_programs(seed, level):
    exercise = made("deepening_order", seed, level=level)
    graph = as_networkx(exercise.network)

    def dive(path, limit):
        yield path[-1]
        for other in sorted(set(graph[path[-1]]) - set(path)) if limit else []:
            yield from dive([*path, other], limit - 1)

    for limit in range(1, exercise.length + 1):
        visits = list(dive([0], limit))
        if exercise.goal in visits:
            visits = visits[: visits.index(exercise.goal) + 1]
            assert limit == exercise.length
        assert ordered(exercise.right_codes()) == visits
        exercise.submit(exercise.solution())


@given(layouts())
def test_a_loop_is_always_a_back_edge(layout):
    edges = {edge[:2] for edge in layout.network.edges} | {(n, n) for n in layout.network.names}
    exercise = made("edge_kinds", network=exact.write(Network(sorted(edges), directed=True)))
    assert {kind for (a, b), kind in zip(exercise.pairs, exercise.kinds) if a == b} == {"back"}


def test_a_wide_table_lists_only_what_changed():
    exercise = made("dijkstra_table", network=textbooks.CLRS_DIJKSTRA)
    assert exercise.working("en", 2, 30)[-1] == ["y", "t: (8, y); x: (14, y); z: (7, y)"]
    assert (
        len(exercise.working("en", 2, 80)[-1])
        == 1 + Network.from_text(textbooks.CLRS_DIJKSTRA).size
    )


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs LaTeX")
def test_copied_latex_compiles_with_what_its_comment_asks_for(tmp_path):
    roads = '"Hà Nội" -> "Đà Nẵng" 7,5\n"Đà Nẵng" -> "Huế & Vĩnh_Lộc" -1'
    exercise = made("bellman_ford_table", network=roads, **{"from": "Hà Nội"})
    table = latex(exercise.working("vi", exercise.questions))
    package = table[table.index("\\usepackage") : table.index(" in the preamble")]

    def compiles(preamble):
        body = f"\\begin{{document}}\n{table}\\end{{document}}"
        source = f"\\documentclass{{article}}\n{preamble}\n{body}"
        (tmp_path / "table.tex").write_text(source, encoding="utf-8")
        command = ["pdflatex", "-interaction=nonstopmode", "table.tex"]
        return not subprocess.run(
            command, cwd=tmp_path, capture_output=True, check=False
        ).returncode

    assert compiles(package)
    assert not compiles("")
