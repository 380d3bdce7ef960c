import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Board
from tests.support import boards, cases


@pytest.mark.parametrize(
    "text",
    [
        "1..\n...\n.#2",
        "100\r\n000\r\n0#2\r\n",
        "1..\r...\r.#2",
        "\ufeff\n\n  1..  \n  ...\n  .#2\n\n",
        "\t1..\n\t...\n\t.#2",
        "1,,\n,,\n,#,2\n",
        "1; ;\n;;\n ;#; 2",
        "1\t\t\n\t\t\n\t#\t2\n",
        '"1","",""\n"","",""\n"","#","2"',
        "1 . .\n. . .\n. # 2",
        " 1   0   0 \n 0   0   0\n 0   #   2",
        "1  \n  \n # 2",
        "1\xa0.\xa0.\n. . .\n. # 2",
        "My board\n\nWeek 3, group 2\n1..\n...\n.#2",
        "Bàn cờ\n1..\n...\n.#2",
        "# maze 1\n1..\n...\n.#2",
        "Level 1,,\n1,,\n,,\n,#,2",
        "Ex 1.2.3\n1..\n...\n.#2",
        "sep=;\n1;;\n;;\n;#;2",
        "1,0,0,\n0,0,0\n0,x,2,,\n,,,\n",
        ",,,\n,1,0,0\n,0,0,0\n,0,#,2",
        "left,middle,right\n1,0,0\n0,0,0\n0,#,2",
        '"","V1","V2","V3"\n"1",1,0,0\n"2",0,0,0\n"3",0,#,2',
        ",A,B,C\n1,1,0,0\n2,0,0,0\n3,0,#,2",
        "   0  1  2\n0  1  0  0\n1  0  0  0\n2  0  #  2",
        "1,0;0,0;0,0\n0,0;0,0;0,0\n0,0;#;2,0",
        "1.000e+00 0.000e+00 0.000e+00\n0 0 0\n0 # 2",
        "3\n1 0 0\n0 0 0\n0 # 2",
        "3 3\n100\n000\n0#2",
        "3,3,\n1,0,0\n0,0,0\n0,#,2",
        "Week 2\ngrid = [[1, 0, 0], [0, 0, 0], [0, '#', 2]]\n",
        "int grid[][] = {\n {1, 0, 0},\n {0, 0, 0},\n {0, '#', 2},\n};",
        "[[1. 0. 0.]\n [0. 0. 0.]\n [0. # 2.]]",
        'rows = [\n    "1..",\n    "...",\n    ".#2",\n]',
        '"1,0,0"\n"0,0,0"\n"0,#,2"',
        "```csv\n1E+00,0E+00,0\n0,0,0\n0,#,2\n```",
        "grid = [\n  [1, 0, 0],  # top\n  [0, 0, 0],\n  [0, '#', 2],\n]\nstart = [0, 0]",
        "array([[1, 0, 0],\n       [0, 0, 0],\n       [0, #, 2]], dtype=int8)",
        "int g[3][3] = {{1,0,0},{0,0,0},{0,#,2}};",
        "[1, 0, 0]\n[0, 0, 0]\n[0, '#', 2]",
        "1    \n.    \n  # 2",
        "PAGE 1\n1..\n...\n.@2",
    ],
)
def test_the_same_board_however_it_was_saved(text):
    assert Board.from_text(text).to_text() == "1..\n...\n.#2"


def test_rows_of_separators_are_rows_at_the_edges_too():
    assert Board.from_text("Title,,\n,,\n,1,\n,,\n").to_text() == "...\n.1.\n..."
    assert Board.from_text("\t\t\n\t1\t\n\t\t\n").to_text() == "...\n.1.\n..."


@pytest.mark.parametrize("title", ["", "A small map\n\n"])
def test_moving_ai_map(title):
    text = title + "Type octile\nheight 2\nwidth 4\nmap\n.GS@\nOtW.\n"
    assert Board.from_text(text).to_text() == "...#\n###."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("...\n..\n...", "Row 2, column 3: this row has 2 cells, but the first row has 3"),
        ("Title\n..\n...", "Row 2, column 3: this row has 3 cells"),
        ("...\n.q.", "Row 2, column 2: “q” is not a cell"),
        ("1q.\n...", "Row 1, column 2: “q”"),
        ("1.oo.\n.....", "row 1, column 3 may be mistyped as “o”"),
        ("NaN,,#\n1,,", "Row 1, column 1: “NaN”"),
        ("#DIV/0!\t0\t1\n1\t0\t0", "Row 1, column 1: “#DIV/0!”"),
        ("wall . .\n. . .", "Row 1, column 1: “wall”"),
        ("2,2\n1,12", "Row 2, column 2: “12”"),
        ("wall,wall\n0,0", "Row 1, column 1: “wall”"),
        ("# 3 3\n0 0 0\n0 0 0\n0 0 0", "line 1 may be a size line"),
        ("1,2,3,4\n0,0,0,0\n0,1,1,0", "line 1 may be a header"),
        ("0,0,0,0\n1,0,1,0\n2,0,0,0", "first column may number the rows"),
        ("01234\nS....\n.##.G", "line 1 may be a header"),
        ("S.\n.G\nS = start", "If that line is a note"),
        ("S.XXX\n....", "Row 2, column 5"),
        ("0,1,2\n0,0,1\n1,0,0", "line 1 may be a header"),
        (",1,2\n1,,\n2,,1", "line 1 may be a header"),
        ("Maze\n4 3\n0 0 0\n0 0 0", "Line 2 may be a short row, or a size of 4 rows"),
        ("0,0\n,\n0,1", "Row 2 is blank"),
        ("#####\n#. G#\n#####", "two goals"),
        ("#####\n# #\n#####", "Row 2, column 4"),
        ("[[0, 1], 1, [0, 0]]", "is not a cell"),
        ("type octile\nheight 900\nwidth 900\nmap\n" + "." * 2 * 10**6, "900×900 cells"),
        ("..8", "Row 1, column 3: “8”"),
        ("...\nThe end", "Row 2, column 1: “T”"),
        ("...\n\n...", "Row 2 is blank"),
        ("", "no board here"),
        ("Only a title", "no board here"),
        ("." * 257, "257×1 cells; the limit is 256×256"),
        ("." * 10**7, "too long"),
        ("1\0.\0", "not UTF-8"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "says 2×3, but its rows make 2×2"),
        ("type octile\nmap\n..", "begins with the lines"),
        ("type octile\nheight 1\nwidth 2\nmap\n.1", "Row 1, column 2: “1”"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        Board.from_text(text)


@given(boards(), st.sampled_from(["", ",", ";", "\t", " "]))
def test_round_trip(board, separator):
    text = "\n".join(separator.join(row) for row in board.to_text().split())
    assert Board.from_text(text) == board


@pytest.mark.parametrize("case", cases("boards"), ids=lambda case: case["name"])
@pytest.mark.parametrize("saved", [str, str.lower, lambda text: text.replace("\n", "\r\n")])
def test_known_files(case, saved):
    if "refused" in case:
        with pytest.raises(ValueError, match=case["refused"]):
            Board.from_text(saved(case["text"]))
        return
    board, *ends = Board.with_ends_from_text(saved(case["text"]))
    assert board.to_text().split() == case["board"]
    assert ends == [board.vertex(case[name]) if name in case else None for name in ("from", "to")]


def test_floor_at_the_edges_of_a_maze():
    assert Board.from_text("  S #\n# ## \n  G  ").to_text() == "....#\n#.##.\n....."
    assert Board.from_text("S    \n ### \n    G").to_text() == ".....\n.###.\n....."


def test_digits_as_costs():
    for text in ("S9#\n.2G", "S,9,#,\n1,2.0,G,"):
        board, start, goal = Board.with_ends_from_text(text, digits="costs")
        assert board.to_text("costs") == "19#\n121"
        assert start == 0
        assert goal == 5
    with pytest.raises(ValueError, match="may be a wall or a plain cell"):
        Board.from_text("10\n11", digits="costs")
    with pytest.raises(ValueError, match="read as costs"):
        Board.from_text("19\n11")


@pytest.mark.parametrize("board", ["1.\n..", "1,0\n0,0", "1 0\n0 0"])
def test_many_title_lines(board):
    assert Board.from_text("A title, again\n" * 100_000 + "Last\n" + board).to_text() == "1.\n.."
