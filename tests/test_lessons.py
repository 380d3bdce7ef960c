"""The lessons build, agree between languages, and say nothing that is not so."""

import re
import shutil
from fractions import Fraction
from html import unescape
from math import sqrt
from types import SimpleNamespace

import networkx as nx
import pytest

from line import Board
from line.board.bits import bit_of
from line.board.neighbours import slot_of
from line.coursework.assignment import Assignment, listed
from line.figure.palette import CHOSEN
from line.game.generator import Generator
from line.game.solver import Solver
from line.graph.scan import most_edges
from line.lab.lesson_figure import FigurePlan
from line.links.address import parse
from line.links.topics import TOPICS, lesson_on
from line.search.directed import ranked_directions
from line.search.run import Search
from line.site import lessons
from line.site.sources import SiteError
from tests.conformance.readers import damaged
from tests.support import ON_BOARDS, ON_NETWORKS, ROOT
from tests.test_marking import marked

CHAPTERS = range(1, 13)
BUILT = lessons.files()


def source(number, language="en"):
    return (ROOT / f"lessons/{language}/{number}.md").read_text(encoding="utf-8")


def html(number, language="en"):
    return BUILT[f"line/lessons/{language}/{number}.html"]


def figures(number):
    found = re.findall(r'data-place="figure-(\w+)" data-address="([^"]*)"', html(number))
    return {name: FigurePlan(parse(unescape(address))) for name, address in found}


def at_rest(number, name):
    plan = figures(number)[name]
    return plan.at_rest(plan.setup, "en")


def stories(number, name):
    return at_rest(number, name)[0]


def scene(number, name):
    return at_rest(number, name)[1][0]


def labels(number, name):
    """A network's, by name."""
    drawn = scene(number, name)
    return {drawn.drawn.network.name(vertex): label for vertex, label in drawn.labels.items()}


def program(name):
    return (ROOT / f"lessons/programs/{name}.py").read_text(encoding="utf-8")


def right_choices(number):
    return re.findall(r"\(x\) (.+?) \|", source(number))


@pytest.mark.parametrize("number", CHAPTERS)
def test_a_chapter_has_its_parts(number):
    text = html(number)
    prose = re.sub(r"<(pre|figure|ol class).*?</(pre|figure|ol)>", "", text, flags=re.S)
    assert 500 <= len(unescape(re.sub(r"<[^>]+>", "", prose)).split()) <= 1400
    assert text.count("<figure") >= 3
    assert text.count('class="predict"') >= 1
    assert text.count('class="exercise-box"') in range(2, 6)


@pytest.mark.parametrize("number", CHAPTERS)
def test_both_languages_have_the_same_figures_places_answers_and_numbers(number):
    def skeleton(language):
        marks = re.findall(
            r'data-(?:place|address)="[^"]*"|"guess"(?: data-right)?', html(number, language)
        )
        quoted = re.findall(r"\{[a-z_.]+\}", source(number, language))
        return marks, sorted(quoted), written_numbers(number, language)

    assert skeleton("vi") == skeleton("en")


def written_numbers(number, language):
    """Those that are typed into the text, and are not worked out from a figure."""
    text = re.sub(r"(?m)^@(figure .*? \||numbers.*|exercise.*)", "", source(number, language))
    text = re.sub(r"\(#view.*?\)", "", text)
    return {found.replace(",", ".") for found in re.findall(r"\d+(?:[.,]\d+)?", text)}


def test_every_typed_number_above_9_is_accounted_for():
    """Smaller ones are coordinates, labels and parts of formulas."""
    side = 10
    expected = {
        1: {side, 2 * (side - 1) ** 2 + 2 * side - 1},
        2: {side, side * side, slot_of(4, 8, 4), slot_of(6, 10, 4)},
        3: {stories(3, "wave")[0].length + 1},
        4: {side},
        6: {int(labels(6, "early")["D"]), 11},  # And a chapter's number.
        7: {round(sqrt(2), 1)},
        9: {2 * len(stories(9, "degrees")[0].network.edges)},
        11: {4 + 5 + 3},
        12: {side},
    }
    for number in CHAPTERS:
        typed = {float(each) for each in written_numbers(number, "en") if len(each) > 1}
        assert typed == expected.get(number, set()), number
    assert most_edges(side, side) == 180


def test_each_prediction_comes_true():
    scan = stories(1, "scan")[0]
    assert stories(1, "move")[0].length is None
    assert right_choices(1) == ["No", "One"]
    assert len(scan.frame(scan.vertices.index(5) + 1).scene.added_edges) == 1
    assert Fraction(2 * most_edges(10, 10), 100**2) < Fraction(1, 20)
    assert right_choices(2)[1] == str(slot_of(6, 10, 4))
    assert right_choices(3)[0] == str(stories(3, "wave")[0].length + 1)
    assert stories(3, "apart")[0].length is None
    assert len(stories(3, "open")[0].search.labels) == 7 * 7
    queue = stories(4, "queue")[0]
    assert [step.taken - queue.layout.start for step in queue.recording.steps[1:4]] == [0, -5, -1]
    depth = stories(4, "near")[0]
    assert depth.least == 2
    assert depth.length > 10
    assert ranked_directions(5, 2) == [(1, 0), (0, 1), (0, -1), (-1, 0)]
    clear, wall, cup = [stories(5, name)[0] for name in ("clear", "wall", "cup")]
    assert clear.search.expanded == clear.length
    assert wall.length == wall.least
    assert cup.length > cup.least
    breadth = stories(6, "swamp")[0]
    assert breadth.length == 6 and breadth.search.cost > breadth.least
    assert labels(6, "falls")["B"] == right_choices(6)[1] == "5"
    blind, guided = [each.search for each in stories(7, "astar")]
    assert guided.cost == blind.cost and guided.expanded < blind.expanded
    for name in ("greedy", "heavy", "slant"):
        assert stories(7, name)[0].search.cost > stories(7, name)[0].least
    one, two = [each.search.expanded for each in stories(8, "two")]
    assert 0.4 < two / one < 0.6
    plain, jumping = [each.search for each in stories(8, "jump")]
    assert plain.cost == jumping.cost
    board = stories(9, "board")[0]
    same = stories(9, "same")[0].network
    assert sorted(board.edges) == sorted((int(a), int(b)) for a, b, _ in same.edges)
    assert str(sum(map(int, labels(9, "degrees").values()))) == right_choices(9)[1]
    assert len(scene(10, "split").fills[CHOSEN]) == 3
    assert stories(11, "prim")[0].outcome()[1]["weight"] < 12
    assert stories(11, "negative")[0].search.cost > stories(11, "negative")[0].least
    solver = Solver(stories(12, "puzzle")[0].layout.board)
    assert solver.solve(1) is None
    assert len(solver.solve(2)) == 2
    rounds = [sum(10**depth for depth in range(limit + 1)) for limit in range(7)]
    assert round(rounds[-1] / sum(rounds[:-1])) == 9


def test_each_figure_shows_what_its_caption_says():
    assert sorted(v for edge in scene(1, "graph").edges if 5 in edge for v in edge if v != 5) == [
        1,
        4,
        9,
    ]
    assert scene(3, "wave").labels[20] == "11"
    cave = scene(4, "cave")
    stack = scene(4, "stack")
    assert 0 in cave.parents
    assert sorted(cave.ringed) == [10, 11, 12]
    assert stack.labels[0] == "2"
    assert stack.current == [11]
    small = scene(6, "small")
    assert small.labels[1] == "5"
    assert 1 in small.ringed
    assert small.current == [8]
    assert sorted(scene(6, "early").ringed) == [1, 3]
    assert labels(6, "early") == {"A": "0", "B": "2", "C": "∞", "D": "10"}
    assert set(scene(7, "sums").labels.values()) == {"3", "5"}
    guided = at_rest(7, "astar")[1][1]
    assert all(guided.board.costs[vertex] == 1 for vertex in guided.path)
    assert labels(7, "proof")["G"] == "9"
    assert labels(7, "proof")["U"] == "5"
    fails = stories(7, "fails")[0]
    assert fails.search.cost == 7
    assert fails.least == 6
    assert len(scene(7, "fails").flagged_edges) == 1
    shift = scene(8, "shift")
    assert shift.fills[CHOSEN] == [cell + 1 for cell in shift.ringed]
    assert shift.marked == [13]
    assert sorted(scene(10, "kinds").edge_kinds) == [
        (0, 4, "forward"),
        (2, 0, "back"),
        (3, 2, "cross"),
    ]
    assert stories(10, "low")[0].outcome()[1]["vertices"] == "C, D"
    spanning = scene(11, "spanning")
    assert set(spanning.parents) == {spanning.start, *spanning.board.empty_vertices()}
    assert scene(11, "paths").parents == {0: None, 1: 0, 2: 0, 3: 2}
    assert stories(11, "spiral")[0].outcome()[0] == "search.bellman_ford_result_cycle"
    assert stories(10, "strong")[0].search.answer.groups == [[0, 1, 2], [3, 4], [5]]
    assert labels(11, "in_place") == {"A": "0", "B": "5", "C": "1", "D": "5"}
    puzzle = scene(12, "puzzle")
    assert puzzle.start is None
    assert puzzle.goal is None
    assert puzzle.marked == [4]
    assert labels(12, "deepening") == {"A": "0", "B": "1", "C": "1"}


def test_the_figure_of_states_is_the_true_state_space():
    network = stories(12, "tour")[0].network
    corridor = {"A": "B", "B": "AC", "C": "B"}
    for name in network.names:
        cell, left = name.split("/")
        following = [f"{other}/{left.replace(other, '')}" for other in corridor[cell] if left]
        assert [network.name(v) for v, _ in network.edges_out(network.vertex(name))] == following


@pytest.mark.parametrize("number", CHAPTERS)
def test_a_figure_waits_only_after_a_prediction_and_no_board_rests_blank(number):
    assert html(number).count(" data-waits>") == len(
        re.findall(r"@predict.*\n\n@figure", source(number))
    )
    for plan in figures(number).values():
        first = plan.at_rest(plan.setup, "en")[1][0]
        assert plan.setup.network or first.fills or first.edges or first.path or first.compass


def test_a_stored_choice_still_belongs_to_its_prediction():
    """Version 1 numbered a chapter's predictions, and the second of chapter 6 has gone."""
    numbered = [re.findall(r'data-name="(\d)"', html(number)) for number in range(1, 9)]
    assert numbered == [["1", "2"]] * 5 + [["1"]] + [["1", "2"]] * 2


@pytest.mark.parametrize(
    ("name", "task"), [("labels", "wave"), *[(n, n) for n in ("bfs", "dfs", "dijkstra", "astar")]]
)
def test_a_lessons_program_gets_full_marks(name, task):
    mark = marked(task, program(name))
    assert mark.score == 100
    assert mark.remarks == []


def cost_by_program(name, layout):
    """What a printed program pays on a network, with that network's h in place of its own."""
    network = layout.network
    graph = SimpleNamespace(
        neighbours=lambda vertex: [other for other, _ in network.edges_out(vertex)],
        cost=network.cost,
    )
    names = {}
    exec(program(name), names)
    names["h"] = lambda vertex, goal: network.guess(vertex)
    return network.cost_of(names["search"](graph, layout.start, layout.goal))


@pytest.mark.parametrize("name", ["bfs", "dfs", "dijkstra", "astar"])
@pytest.mark.parametrize("number", CHAPTERS)
def test_a_printed_program_pays_what_the_figures_search_does_on_every_network(name, number):
    for plan in figures(number).values():
        layout = plan.setup.layout
        if plan.setup.network and layout.goal is not None:
            search = Search(layout.network, layout.start, layout.goal, name, reopens=False).finish()
            assert not search.path or cost_by_program(name, layout) == search.cost


@pytest.mark.parametrize(
    ("name", "number", "figure", "paid", "least"),
    [("dijkstra", 11, "negative", 6, 5), ("astar", 7, "fails", 7, 6)],
)
def test_a_printed_program_fails_on_its_counterexample(name, number, figure, paid, least):
    story = stories(number, figure)[0]
    assert cost_by_program(name, story.layout) == paid
    assert story.least == least


def test_only_the_changed_lines_are_lit():
    lit = [
        unescape(re.sub("<.*?>", "", x)).strip() for x in re.findall("<mark>(.*)</mark>", html(7))
    ]
    assert lit[2:] == ["f = offer + h(neighbour, goal)", "heappush(frontier, (f, neighbour))"]


@pytest.mark.parametrize("seed", range(20))
def test_the_lessons_prim_finds_a_minimum_spanning_tree(seed):
    peer = nx.connected_watts_strogatz_graph(9, 4, 0.5, seed=seed)
    names = {}
    generator = Generator(seed)
    for edge in peer.edges.values():
        edge["weight"] = generator.below(9)
    graph = SimpleNamespace(neighbours=peer.neighbors, cost=lambda a, b: peer[a][b]["weight"])
    exec(program("prim"), names)
    tree = [(a, b) for a, b in names["spanning_tree"](graph, 0).items() if b is not None]
    assert sum(graph.cost(*edge) for edge in tree) == nx.minimum_spanning_tree(peer).size("weight")
    assert nx.is_tree(nx.Graph(tree)) and len(tree) == 8


def test_the_code_in_the_lessons_does_what_it_says():
    names = {"is_goal": lambda n: n == 10, "next_states": lambda n: [n + 1, 2 * n]}
    exec(re.search(r"```python\n(.*?)```", source(12), re.S)[1], names)
    assert names["deepen"](1) == [1, 2, 4, 5, 10]
    board = Board(3, 3)
    front = bit_of(5, 3)
    names = {"width": 3, "front": front, "unlabelled": board.empty_bits - front}
    exec(re.search(r"```python\n(.*?)```", source(8), re.S)[1], names)
    assert names["front"] == sum(bit_of(vertex, 3) for vertex in (2, 4, 8))


@pytest.mark.parametrize("language", ["en", "vi"])
def test_every_link_to_a_section_leads_to_one(language):
    text = "".join(source(number, language) for number in CHAPTERS)
    links = re.findall(r"chapter=(\d+)&section=([\w-]+)", text)
    assert links
    assert [
        link for link in links if f'data-place="{link[1]}"' not in html(link[0], language)
    ] == []


def test_every_topic_and_every_exercise_leads_to_a_section():
    for topic in TOPICS:
        place = lesson_on(topic)
        assert f'data-place="{place["section"]}"' in html(place["chapter"])
    every = Assignment(listed([{"kind": kind} for kind in (*ON_BOARDS, *ON_NETWORKS)]))
    assert {item.exercise(0).topic for item in every.items} <= set(TOPICS)


@pytest.fixture
def fork(tmp_path):
    """Builds a copy of the lessons in which chapter 2 has this text from its fifth line on."""
    shutil.copytree(ROOT / "lessons/programs", tmp_path / "lessons/programs")
    shutil.copytree(
        ROOT / "lessons/en", tmp_path / "lessons/en", ignore=lambda _, names: set(names) - {"1.md"}
    )

    def fork(text, encoding="utf-8"):
        (tmp_path / "lessons/en/2.md").write_bytes(f"# Mine\n\n> Why?\n\n{text}".encode(encoding))
        return lessons.files(tmp_path)["line/lessons/vi/2.html"]

    return fork


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("@figure a board=..-. | Ragged", "Row 2"),
        ("@figure a board=..&algoritm=bfs | A slip", "not “algoritm”"),
        ("@figure a board=..&algorithm=jump | No diagonals", "diagonal"),
        ("@figure a board=..&step=soon | Bad step", "step must be"),
        ("@figure a board=..&parts=stepz | A slip", "not “stepz”"),
        ("@figure a network=A -- B&mark=C | No such vertex", "C"),
        ("@program ../x", "the program must be"),
        ("@exercise kind=program_bfs", "link to it with @task"),
        ("@figure a board=..", "needs a caption"),
        ("@figure board=.. | No name", "write a name"),
        ("@figur a board=.. | A slip", "not “@figur”"),
        ("@predict Well? | Yes | No | Because", "(x) Right choice"),
        ("@exercise kinds=sudoku", "kinds must be"),
        ("It takes {nothing.steps} steps.", "no figure is called nothing"),
        ("{a.steps}\n@numbers a board=.%23.", "a has no steps"),
    ],
)
def test_a_bad_line_fails_the_build_by_file_and_line(fork, line, message):
    with pytest.raises(SiteError, match=r"^lessons/en/2\.md:5: .*" + re.escape(message)):
        fork(line)


def test_a_damaged_line_is_built_or_refused_by_file_and_line(tmp_path):
    path = tmp_path / "lessons/en/1.md"
    generator = Generator(3)
    refusals = []
    path.parent.mkdir(parents=True)
    shutil.copytree(ROOT / "lessons/programs", tmp_path / "lessons/programs")
    lines = [line for n in CHAPTERS for line in source(n).splitlines() if line.startswith("@")]
    for line in lines * 4:
        path.write_text(f"# Mine\n> Why?\n{damaged(line, generator)}", encoding="utf-8")
        try:
            lessons.ChapterSource(path, "en")
        except SiteError as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < 4 * len(lines)
    assert all(re.match(r"lessons/en/1\.md:\d: ", refusal) for refusal in refusals)


def test_a_teachers_chapter_as_it_is_really_typed(fork):
    link = "https://example.org/line/#view=lab&board=1..-.%23.&from=0,0&to=2,1&lang=vi"
    lines = ["<script>x</script> ![a](http://x/y.png)", f"@figure a {link} | {{a.steps}} steps "]
    built = fork("\r\n".join([*lines, "```", "@figure", "```"]), "utf-8-sig")
    assert "<script" not in built
    assert "<img" not in built
    assert built.count("<figure") == 1
    assert "<span>3 steps</span>" in built
