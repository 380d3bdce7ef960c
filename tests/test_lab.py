from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Board
from line.address import encode, parse, search_fields
from line.figure import svg
from line.game.generator import Generator
from line.lab import editing
from line.lab.editor import Editor
from line.lab.graph_story import GraphStory
from line.lab.search_story import SearchStory
from line.lab.setup import Layout, read_setup
from line.lab.tables import TABLES
from line.messages import LANGUAGES, translate
from line.search.run import ALGORITHMS
from tests.support import boards, graph_of, queries, true_distance


def prepared(story):
    list(story.prepare())
    return story


def example(name):
    setup = read_setup({"example": name})
    return [prepared(SearchStory(setup.layout, method)) for method in setup.methods]


def assert_every_frame_can_be_told(story):
    frames = [story.frame(number) for number in range(story.last + 1)]
    for key, details in [story.outcome()] + [frame.sentence for frame in frames]:
        assert all(translate(language, key, details) for language in LANGUAGES)
    return frames


def test_each_worked_example_makes_its_point():
    wave, directed = example("open")
    assert directed.length == wave.length
    assert len(directed.search.labels) < 50 < len(wave.search.labels)
    assert example("obstacle")[0].length == 12
    assert example("apart")[0].length is None
    for name in ("cup", "weight"):
        fooled, exact = example(name)
        assert fooled.length > fooled.shortest == exact.length
    maze = example("maze")[0]
    assert maze.length
    assert len(maze.search.labels) > 0.8 * len(maze.layout.board.empty_vertices())


@given(queries(), st.sampled_from(list(ALGORITHMS)), st.sampled_from(["1", "2.5"]))
def test_a_search_story_follows_its_search(query, algorithm, weight):
    board, start, goal = query
    address = search_fields(board, board.vertex(start), board.vertex(goal))
    setup = read_setup(parse(encode(address | {"algorithm": algorithm, "weight": weight})))
    story = prepared(SearchStory(setup.layout, setup.methods[0]))
    frames = assert_every_frame_can_be_told(story)
    assert story.shortest == (true_distance(*query) or 0)
    assert list(frames[0].scene.labels) == [board.vertex(start)]
    assert frames[-1].scene.path == (story.search.path or [])
    assert frames[-1].scene.labels.keys() == story.search.labels.keys()
    for frame, step in zip(frames, story.recording.steps[1:]):
        assert step.taken in (None, frame.waiting[0])


@given(boards())
def test_a_graph_story_ends_with_the_true_components(board):
    story = prepared(GraphStory(board))
    frames, graph = assert_every_frame_can_be_told(story), graph_of(board)
    expected = [sorted(map(board.vertex, cells)) for cells in nx.connected_components(graph)]
    assert sorted(map(sorted, story.components)) == sorted(expected)
    assert [edge for frame in frames for edge in frame.scene.added_edges] == story.edges
    assert len(story.edges) == graph.number_of_edges()


@pytest.mark.parametrize("name", TABLES)
@given(boards(5), st.integers(0, 24))
def test_a_sheet_links_both_ways_and_names_exactly_what_changed(name, board, vertex):
    table, vertex = TABLES[name](board), vertex % len(board.cells)

    def contents():
        return {(r, c): v for r in range(table.rows()) for c, v in enumerate(table.values(r))}

    before = contents()
    assert len(before) == table.store.memory()
    assert all(vertex in table.vertices_at(*place) for place in table.places_of(vertex))
    changes = table.set_cell(vertex, not board.cells[vertex])
    after = contents()
    if name == "edges":
        assert len(changes) == abs(len(after) - len(before))
    else:
        assert changes == [(at, before[at], after[at]) for at in before if before[at] != after[at]]


@given(st.integers(1, 14), st.integers(1, 14), st.integers(0, 999))
def test_a_maze_joins_its_start_and_goal(width, height, seed):
    size = width * height
    layout = editing.maze(Layout(Board(width, height), seed % size, size - 1), Generator(seed))
    assert nx.is_connected(graph_of(layout.board))


def test_resizing_keeps_what_fits():
    layout = editing.resized(Layout(Board.from_text("1.#\n.#."), 0, 5), 2, 3)
    assert (layout.board.to_text(), layout.start, layout.goal) == ("1.\n.#\n..", 0, 3)


def test_an_exported_figure_is_svg_whose_text_stays_text():
    scene = example("obstacle")[0].frame(3).scene
    root = ElementTree.fromstring(svg.document([scene, scene], ["<script> & co", "b"]))
    texts = [text.text.strip() for text in root.iter("{http://www.w3.org/2000/svg}text")]
    assert "<script> & co" in texts
    assert texts.count("4") == 2 * (2 + list(scene.labels.values()).count("4"))


class Drawing(Editor):
    """An editor on a set-up of its own. `strokes` counts what undo would take back."""

    def __init__(self, mode="search"):
        self.setup = read_setup({"board": "....-....", "from": "0,0", "to": "3,1", "mode": mode})
        self.strokes = 0
        super().__init__(lambda: self.setup, self.apply)

    def apply(self, layout, is_new, _):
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
