import html
import re
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Board
from line.figure.export import document
from line.game.generator import Generator
from line.lab import comparison, editing
from line.lab.board_story import BoardStory
from line.lab.editor import Editor
from line.lab.examples import EXAMPLES
from line.lab.graph_story import GraphStory
from line.lab.heuristic_study import HeuristicStudy
from line.lab.setup import LAYERS, Setup, read_setup
from line.lab.source import Listing, coloured
from line.lab.tables import TABLES
from line.links.address import encode, parse
from line.links.layout import Layout
from line.search.catalogue import ALGORITHMS, path_finders
from line.search.heuristics import HEURISTICS
from line.support.messages import LANGUAGES, translate
from line.support.work import finish
from tests.support import boards, graph_of, queries, terrain_queries, weighted_graph_of


def prepared(story):
    list(story.prepare())
    return story


def example(name):
    setup = read_setup({"example": name})
    return [prepared(BoardStory(setup.layout, method, setup.diagonal)) for method in setup.methods]


def assert_every_frame_can_be_told(story):
    frames = [story.frame(number) for number in range(story.last + 1)]
    messages = [story.outcome(), *story.heading(), *[(key, {}) for _, key in story.key()]]
    for key, details in messages + [frame.sentence for frame in frames]:
        assert all(translate(language, key, details) for language in LANGUAGES)
    for language in LANGUAGES:
        lines = translate(language, story.pseudocode, {}).split("\n")
        assert all({line.partition(":")[0] for line in lines} & set(each.lines) for each in frames)
    return frames


def test_each_worked_example_makes_its_point():
    wave, directed = example("open")
    assert directed.length == wave.length
    assert len(directed.search.labels) < 50 < len(wave.search.labels)
    assert example("obstacle")[0].length == 12
    assert example("apart")[0].length is None
    for name in ("cup", "weight"):
        fooled, exact = example(name)
        assert fooled.length > fooled.least == exact.length
    maze = example("maze")[0]
    assert maze.length
    assert len(maze.search.labels) > 0.8 * len(maze.layout.board.empty_vertices())
    bfs, dfs = example("stack")
    assert dfs.length > 3 * bfs.length
    one, two = example("both_ends")
    assert one.length == two.length
    assert len(two.search.labels) < 0.7 * len(one.search.labels)
    bfs, dijkstra = example("swamp")
    assert bfs.length < dijkstra.length
    assert bfs.search.cost > dijkstra.search.cost
    for name, share in (("guess", 0.8), ("jump", 0.25)):
        plain, clever = [story.search for story in example(name)]
        assert clever.cost == plain.cost
        assert clever.expanded < share * plain.expanded
    manhattan, octile = example("diagonal")
    assert manhattan.search.cost > octile.search.cost == octile.least
    study = finish(HeuristicStudy(example("inconsistent")[0].search).prepare())
    assert study.verdict()[0] == "lab.only_admissible"


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_examples_caption_goes_when_it_may_no_longer_hold(name):
    setup = read_setup({"example": name, "step": "3"})
    assert (
        read_setup(setup.address()).example == setup.with_option("store", "lists").example == name
    )
    assert setup.with_option("algorithm", "greedy").example == ""
    assert read_setup({"example": name, "algorithm": "greedy"}).example == ""


def story_for(query, **options):
    board, *ends = query
    setup = Setup(Layout(board, *map(board.vertex, ends)), options).with_fallbacks()[0]
    setup = read_setup(parse(encode(setup.address())))
    assert setup.layout.board == board
    return prepared(BoardStory(setup.layout, setup.methods[0], setup.diagonal, LAYERS))


@pytest.mark.parametrize("algorithm", path_finders())
@given(terrain_queries(), st.sampled_from("01"), st.sampled_from(["1", "2.5"]))
def test_a_search_story_follows_its_search(algorithm, query, diagonal, weight):
    board, start, goal = query
    story = story_for(query, algorithm=algorithm, weight=weight, diagonal=diagonal)
    frames = assert_every_frame_can_be_told(story)
    costs = nx.single_source_dijkstra_path_length(
        weighted_graph_of(board, start, diagonal == "1"), start
    )
    assert story.least == pytest.approx(costs.get(goal, 0))
    assert frames[-1].scene.path == (story.search.path or [])
    shown = frames[-1].scene.labels.keys()
    visited = story.search.labels.keys()
    assert shown <= visited if algorithm == "deepening" else shown == visited
    for frame, step in zip(frames, story.recording.steps[1:]):
        assert step.taken is None or step.taken == frame.state.waiting[0]
        is_in_place = algorithm == "bellman_ford_in_place"  # It uses the round's own costs too.
        assert is_in_place or set(step.expanded) <= set(frame.state.waiting)
    if story.search.path and story.method.algorithm not in ("directed", "bidirectional", "jump"):
        path = story.search.path
        assert [frames[-1].scene.parents[vertex] for vertex in path] == [None, *path[:-1]]


@pytest.mark.parametrize("algorithm", sorted(set(ALGORITHMS) - set(path_finders())))
@given(queries(), st.sampled_from("01"))
def test_a_story_with_no_goal_labels_what_it_visits(algorithm, query, diagonal):
    story = story_for(query, algorithm=algorithm, diagonal=diagonal)
    scene = assert_every_frame_can_be_told(story)[
        -2 if story.last and algorithm == "cuts" else -1
    ].scene
    assert scene.goal is None
    assert scene.labels.keys() == story.search.labels.keys()
    assert ElementTree.fromstring(document([scene], key=story.key())).tag.endswith("svg")


def test_a_search_with_too_many_steps_is_cut_short_and_says_so():
    story = story_for((Board(40, 40), (0, 0), (39, 39)), algorithm="deepening")
    assert story.outcome()[0] == "lab.result_cut_short"
    assert story.last == 19_999


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_source_on_show_is_one_screen_with_a_line_for_each_step(algorithm):
    story = story_for((Board(2, 2), (0, 0), (1, 1)), algorithm=algorithm, diagonal="1")
    listing = Listing(story.source())
    assert listing.lines[0].startswith("def ")
    assert len(listing.lines) <= (38 if algorithm in path_finders() else 50)
    names = {line.partition(":")[0] for line in translate("en", story.pseudocode, {}).split("\n")}
    assert [name for name in names - {"loop", "done"} if not listing.lit_by((name,))] == []
    assert "# [" not in "".join(listing.lines)
    assert [
        html.unescape(re.sub("<.*?>", "", coloured(line))) for line in listing.lines
    ] == listing.lines


@given(
    terrain_queries(),
    st.sampled_from("01"),
    st.sampled_from(list(HEURISTICS)),
    st.sampled_from("12"),
)
def test_a_heuristic_is_judged_against_the_true_costs(query, diagonal, heuristic, weight):
    board, start, goal = query
    story = story_for(
        query, algorithm="astar", diagonal=diagonal, heuristic=heuristic, weight=weight
    )
    study = finish(HeuristicStudy(story.search).prepare())
    graph = weighted_graph_of(board, start, diagonal == "1")
    truth = {} if board[goal] else nx.single_source_dijkstra_path_length(graph.reverse(), goal)
    assert study.truth == pytest.approx({board.vertex(cell): cost for cell, cost in truth.items()})
    h = {board.cell(vertex): guess for vertex, guess in study.guesses.items()}
    assert sorted(study.too_high) == sorted(
        board.vertex(c) for c in truth if h[c] > truth[c] + 1e-6
    )
    broken = [(a, b) for a, b, cost in graph.edges(data="weight") if h[a] > cost + h[b] + 1e-6]
    assert set(study.inconsistent) == {tuple(sorted(map(board.vertex, edge))) for edge in broken}
    assert not (broken and weight == "1" and (heuristic, diagonal) != ("manhattan", "1"))


def test_the_table_of_all_searches():
    table = finish(
        comparison.of_searches(read_setup({"costs": "191-111", "from": "0,0", "to": "2,0"}))
    )
    assert table["bfs"] == ["10", "2", "3", "3"]
    assert table["dijkstra"] == ["4", "4", "4", "2"]
    assert table["jump"] is None


@given(boards(), st.booleans())
def test_a_graph_story_ends_with_the_true_components(board, diagonal):
    story = prepared(GraphStory(board, diagonal))
    frames = assert_every_frame_can_be_told(story)
    graph = weighted_graph_of(board, None, diagonal).to_undirected()
    expected = [sorted(map(board.vertex, cells)) for cells in nx.connected_components(graph)]
    assert sorted(map(sorted, story.components)) == sorted(expected)
    assert [edge for frame in frames for edge in frame.scene.added_edges] == story.edges
    assert len(story.edges) == graph.number_of_edges()


@pytest.mark.parametrize("name", TABLES)
@given(boards(5), st.integers(0, 24), st.booleans())
def test_a_sheet_links_both_ways_and_names_exactly_what_changed(name, board, vertex, diagonal):
    table = TABLES[name](board, diagonal and name not in ("slots", "bits"))
    vertex = vertex % len(board.cells)

    def contents():
        return {(r, c): v for r in range(table.rows()) for c, v in enumerate(table.values(r))}

    before = contents()
    assert len(before) == table.store.memory()
    assert all(vertex in table.vertices_at(*place) for place in table.places_of(vertex))
    changes = table.set_cell(vertex, not board.cells[vertex])
    after = contents()
    if table.flags:
        changed = [(at, after[at]) for at in before if before[at] != after[at]]
        assert [(change.place, change.value) for change in changes] == changed
    else:
        assert len(changes) == abs(len(after) - len(before))
        assert all(after[each.place] == each.value for each in changes if not each.is_deleted)


def test_a_deleted_entrys_mark_is_at_its_gap():
    table = TABLES["edges"](Board(6, 1))
    assert [change.place for change in table.set_cell(2, True)] == [(0, 1)] * 2 + [(1, 1)] * 2
    assert table.values(0) == [0, 3, 4]


@given(st.integers(1, 14), st.integers(1, 14), st.integers(0, 999))
def test_a_maze_joins_its_start_and_goal(width, height, seed):
    size = width * height
    layout = editing.maze(Layout(Board(width, height), seed % size, size - 1), Generator(seed))
    assert nx.is_connected(graph_of(layout.board))


def test_resizing_keeps_what_fits():
    layout = editing.resized(Layout(Board.from_text("1.#\n.#."), 0, 5), 2, 3)
    assert layout.board.to_text() == "1.\n.#\n.."
    assert layout.start == 0
    assert layout.goal == 1


def test_retyping_a_board_keeps_its_ends():
    layout = Layout(Board.from_text("1..\n...").with_costs(b"\1\5\1\1\1\1"), 0, 4)
    for digits in ("balls", "costs"):
        assert editing.retyped(layout, layout.board.to_text(digits), digits) == layout
    assert editing.retyped(layout, "1..\n.#.", "balls").goal == 1
    assert editing.retyped(layout, "1.G\n...", "balls").goal == 2


def test_an_exported_figure_is_svg_whose_text_stays_text():
    scene = example("obstacle")[0].frame(3).scene
    root = ElementTree.fromstring(document([scene, scene], [["<script> & co"], ["b"]]))
    texts = [text.text.strip() for text in root.iter("{http://www.w3.org/2000/svg}text")]
    assert "<script> & co" in texts
    assert texts.count("4") == 2 * (2 + list(scene.labels.values()).count("4"))


class Drawing(Editor):
    """An editor on a set-up of its own. `strokes` counts what undo would take back."""

    def __init__(self, mode="search"):
        self.setup = read_setup({"board": "....-....", "from": "0,0", "to": "3,1", "mode": mode})
        self.strokes = 0
        super().__init__(lambda: self.setup, self.apply)

    def apply(self, layout, is_new):
        self.setup = self.setup.with_layout(layout)
        self.strokes += is_new

    def seen(self):
        layout = self.setup.layout
        return layout.board.to_text(), layout.start, layout.goal, self.strokes


def test_a_drag_is_one_stroke_and_spares_the_ends():
    editor = Drawing()
    for number, (left, reached) in enumerate([(2, 1), (1, 0), (0, 4)]):
        editor.drag(left, reached, number == 0)
    assert editor.seen() == (".##.\n#...", 0, 7, 1)


def test_a_tap_picks_an_end_up_and_the_next_puts_it_down():
    editor = Drawing()
    for vertex in (7, 5, 2):
        editor.tap(vertex)
    assert editor.seen() == ("..#.\n....", 0, 5, 2)


def test_the_ends_are_out_of_reach_where_they_are_not_drawn():
    editor = Drawing("graph")
    editor.use("start")
    editor.tap(0)
    editor.place("goal", 1)
    assert editor.seen() == ("#...\n....", 0, 7, 1)


def test_the_cost_brush_paints_and_a_second_stroke_wipes():
    editor = Drawing()
    editor.use("cost")
    for number, (left, reached) in enumerate([(1, 2), (2, 6), (6, 7)]):
        editor.drag(left, reached, number == 0)
    editor.tap(2)
    assert editor.setup.layout.board.to_text("costs") == "1511\n1155"
