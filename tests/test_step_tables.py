"""The step tables of one small network, worked out on paper."""

import pytest

from line import Network
from line.cli.main import main
from line.lab.setup import read_setup
from line.lab.stories import stories_of
from line.search.run import Search
from line.search.tables import STEP_TABLES
from line.support.decimals import rounded
from line.support.work import finish

NETWORK = "A -> B 5\nA -> C 1\nC -> B 2\nB -> G 1\nC -> G 9\nh(A) = 3\nh(B) = 1\nh(C) = 2\n"


@pytest.mark.parametrize(
    ("algorithm", "rows"),
    [
        ("bfs", ['"A","B, C","B, C"', '"B","G","C, G"']),
        ("dijkstra", ['"A","–","(5, A)","(1, A)*","∞"', '"C","–","(3, C)*","–","(10, C)"']),
        ("greedy", ['"A","B: 1; C: 2"', '"B","G: 0; C: 2"']),
        ("astar", ['"A","C: 1 + 2 = 3; B: 5 + 1 = 6"', '"C","B: 3 + 1 = 4; G: 10 + 0 = 10"']),
        (
            "bellman_ford",
            ['"1","(0, –)","(5, A)","(1, A)","∞"', '"2","(0, –)","(3, C)","(1, A)","(6, B)"'],
        ),
    ],
)
def test_the_two_rows_after_the_start(algorithm, rows, tmp_path, capsys):
    (tmp_path / "graph.txt").write_text(NETWORK)
    main(["explore", str(tmp_path / "graph.txt"), "--algorithm", algorithm, "--table", "csv"])
    assert capsys.readouterr().out.splitlines()[2:4] == rows


def test_a_number_is_shown_to_the_nearest_tenth():
    assert [rounded(n) for n in (1.26, -1.26, -0.5, -3.0)] == [1.3, -1.3, -0.5, -3]


def table_of(text, algorithm, goal=None):
    search = Search(Network.from_text(text), 0, goal, algorithm)
    table = STEP_TABLES[search.algorithm.table](search, "en")
    for step in search.steps():
        table.add(step)
    return [[text for text, _ in row] for row in table.rows]


def test_dfs_lists_its_pushes_in_order_and_marks_a_stale_entry():
    rows = table_of("A B\nA C\nB C\nC D", "dfs", goal=3)
    assert rows[1] == ["A", "B, C", "B, C"]
    assert rows[2] == ["B", "C", "C, [C]"]


def test_a_topological_order_shows_its_list_as_it_grows():
    rows = table_of("A -> B\nA -> C", "topological")
    assert [row[-1] for row in rows] == ["–", "–", "B", "B", "C, B", "A, C, B"]


def test_the_stack_of_cuts_shows_the_numbers_that_the_figure_does():
    (story,) = stories_of(read_setup({"network": "A B\nA C\nC D", "algorithm": "cuts"}))
    finish(story.prepare())
    frame = story.frame(4)
    assert [story.score_of(entry) for entry in frame.state.frontier] == [4, 3, 1]
    assert frame.scene.labels[3] == "4/4"
