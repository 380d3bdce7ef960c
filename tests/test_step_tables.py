"""The step tables of one small network, worked out on paper."""

import pytest

from line.cli.main import main
from line.support.decimals import rounded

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
