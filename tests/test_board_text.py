import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Board
from tests.support import boards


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
        ("...\n.x.", "Row 2, column 2: “x” is not a cell"),
        ("1x.\n...", "Row 1, column 2: “x”"),
        ("1.oo.\n.....", "Row 1, column 3: “o”"),
        ("NaN,,#\n1,,", "Row 1, column 1: “NaN”"),
        ("#DIV/0!\t0\t1\n1\t0\t0", "Row 1, column 1: “#DIV/0!”"),
        ("wall . .\n. . .", "Row 1, column 1: “wall”"),
        ("1,2\n1,12", "Row 2, column 2: “12”"),
        ("..8", "Row 1, column 3: “8”"),
        ("...\nThe end", "Row 2, column 1: “T”"),
        ("...\n\n...", "Row 2 is blank"),
        ("", "no board here"),
        ("Only a title", "no board here"),
        ("." * 257, "257×1; the limit is 256×256"),
        ("." * 10**6, "too long"),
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
