import json
import os
import shutil
import socket
import subprocess
import sys

import networkx as nx
import pydot
import pytest

from line.cli import progress
from line.cli.main import main
from tests.support import ROOT, board_of, graph_of

ROWS = ["1.#..", "..#..", ".2..#", "..#3."]
TEXT = "\n".join(ROWS)


def line_game(*arguments, text=TEXT):
    command = [sys.executable, "-m", "line", *map(str, arguments)]
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", cwd=ROOT, timeout=60
    )


def test_path_as_json():
    done = line_game("path", "-", "--from", "0,0", "--to", "1,1", "--json")
    assert json.loads(done.stdout) == {
        "steps": 2,
        "path": [[0, 0], [1, 0], [1, 1]],
        "visited": 5,
        "cost": 2,
        "expanded": 3,
    }


def test_no_path_is_an_answer(tmp_path):
    (tmp_path / "board.csv").write_text("\ufeffBàn 1\n" + "\n".join(map(";".join, ROWS)), "utf-8")
    done = line_game(
        "path", tmp_path / "board.csv", "--from=0,0", "--to=4,0", "--json", "--store=bits"
    )
    assert done.returncode == 0
    assert json.loads(done.stdout) == {
        "steps": None,
        "path": None,
        "visited": 7,
        "cost": None,
        "expanded": 7,
    }


def test_costs_diagonals_and_the_ends_that_the_file_marks():
    done = line_game("path", "-", "--digits", "costs", "--diagonal", text="S99G\n1991\n1111")
    assert done.stdout.splitlines()[-4:-1] == [
        "Steps: 5",
        "Path: 0,0 0,1 1,2 2,2 3,1 3,0",
        "Cost: 5.828427",
    ]


def test_a_path_on_a_graph_says_how_the_file_was_read():
    done = line_game("path", "-", text="3 3 1 3\n1 2 0.1\n2 3 0.2\n1 3 0.5")
    assert done.stdout.startswith("Read as an edge list: an undirected graph with 3 vertices")
    assert "Path: 1 -> 2 -> 3\nCost: 0.3\n" in done.stdout


@pytest.mark.parametrize(
    ("algorithm", "answer"),
    [
        ("bfs", {"order": list("ABCD"), "parent": {"A": None, "B": "A", "C": "A", "D": "C"}}),
        (
            "dfs",
            {
                "order": list("ABCDE"),
                "parent": {"A": None, "B": "A", "C": "B", "D": "C", "E": None},
            },
        ),
        (
            "bellman_ford",
            {
                "cost": {"A": 0, "B": 1, "C": 3, "D": 7.5},
                "parent": {"A": None, "B": "A", "C": "B", "D": "C"},
                "cycle": None,
            },
        ),
        ("cuts", {"vertices": ["C"], "bridges": [["C", "D"]]}),
        ("prim", {"edges": [["A", "B"], ["B", "C"], ["C", "D"]], "weight": 7.5}),
    ],
)
def test_explore(algorithm, answer):
    text = "A -- B 1\nB -- C 2\nA -- C 5\nC -- D 4.5\nE:"
    done = line_game("explore", "-", "--algorithm", algorithm, "--json", text=text)
    assert json.loads(done.stdout) == answer


def test_long_work_shows_its_progress_on_a_terminal(monkeypatch, capsys):
    seconds = iter(range(100))
    monkeypatch.setattr(progress, "monotonic", lambda: next(seconds))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["path", str(ROOT / "docs/board.txt"), "--from", "0,0", "--to", "4,0"])
    shown = capsys.readouterr().err.split("\r")
    assert shown[1].startswith("Searching:")
    assert shown[-2].isspace()


def test_path_as_a_picture():
    lines = line_game("path", "-", "--from", "0,0", "--to", "1,1").stdout.splitlines()
    assert lines[:3] == ["[1][2] #  .  .", " 2 [3] #  .  .", " 3  o  .  .  #"]
    assert lines[-3:] == ["Steps: 2", "Path: 0,0 1,0 1,1", "Visited: 5"]


def test_networkx_and_graphviz_read_the_graph():
    board = board_of(ROWS)
    expected = nx.relabel_nodes(graph_of(board), board.vertex)
    edges = nx.parse_edgelist(
        line_game("graph", "-", "--format", "edges").stdout.splitlines(), nodetype=int
    )
    assert nx.utils.edges_equal(edges.edges, expected.edges)
    dot = line_game("graph", "-", "--format", "dot").stdout
    read = nx.relabel_nodes(
        nx.Graph(nx.nx_pydot.from_pydot(pydot.graph_from_dot_data(dot)[0])), int
    )
    assert nx.utils.edges_equal(read.edges, expected.edges)
    assert set(read) == set(expected)
    if not shutil.which("dot"):
        pytest.skip("Graphviz is not installed")
    drawn = subprocess.check_output(["dot", "-Tplain"], input=dot, text=True)
    assert drawn.count("\nnode") == len(expected)
    assert drawn.count("\nedge") == expected.size()


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        ("path - --from 0,0 --to 9,1", TEXT, "row 2, column 10"),
        ("path - --from 0,0 --to one", TEXT, "--to must be two whole numbers"),
        ("path - --from 0,0 --to 1,1 --weight nan", TEXT, "weight must be"),
        ("path - --from 0,0 --to 1,1 --store heap", TEXT, "invalid choice: 'heap'"),
        ("path - --from 0,0 --to 1,1 --store matrix", ("." * 40 + "\n") * 40, "up to 1024 cells"),
        ("path - --to 1,1", TEXT, "marks no start (S), so give --from"),
        ("path - --diagonal --store bits", "SG", "(lists)"),
        ("path - --algorithm jump", "SG", "(astar)"),
        ("path - --from A --to Z", "A B", "no vertex called “Z”"),
        ("path - --from A --to B", "A -> B -1", "bellman_ford"),
        ("path - --from A --to B --algorithm bellman_ford", "A B -1", "negative cycle: A, B"),
        ("path - --from A --to B --algorithm prim", "A B", "line-game explore"),
        ("path - --from A --to B", "A B\nB A", "--directed or --undirected"),
        ("path -", "A -> B", "give --from NAME"),
        ("explore - --algorithm cuts", "A -> B", "undirected"),
        ("explore - --algorithm deepening", "A B", "needs a goal"),
        ("explore - --algorithm bfs", "A B 1\nB C x", "Line 2"),
        ("graph -", "..\n.?", "Row 2, column 2"),
        ("graph -", "." * 2_000_000, "at most 256×256"),
        ("graph nowhere.txt", "", "cannot read nowhere.txt"),
        ("build --count 0", "", "count must be a whole number from 1 to 50"),
        ("build --out README.md/x", "", "cannot write README.md"),
        ("play --port 70000", "", "--port must be"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_exits_2_with_one_line(arguments, text, cause):
    done = line_game(*arguments.split(), text=text)
    assert done.returncode == 2
    assert done.stdout == ""
    assert done.stderr.count("\n") == 1
    assert cause in done.stderr


@pytest.mark.slow
def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = line_game("play", "--no-browser", "--port", taken.getsockname()[1])
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    assert "it is in use" in done.stderr


@pytest.mark.slow
def test_a_name_that_the_terminal_cannot_show(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = line_game("build", "--out", tmp_path / "thư mục")
    assert done.returncode == 0
    assert done.stderr == ""
    assert done.stdout.endswith("th\\u01b0 m\\u1ee5c\n")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["graph", "docs/board.txt"], ["--help"]])
def test_output_to_a_full_disk(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "line", *arguments]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    message = "line-game: cannot write the output: No space left on device\n"
    assert done.returncode == 2
    assert done.stderr == message
