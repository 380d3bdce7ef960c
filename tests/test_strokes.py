"""What a stroke on the board is said to change in a store."""

import pytest

from line import Board
from line.board.contents import WALL
from line.lab.stroke import Stroke
from line.lab.tables import TABLES

OPEN = Board(5, 3)
CELLS = [8, 7, 6]


def dragged(store):
    table = TABLES[store](OPEN)
    stroke = Stroke(table)
    for count in (1, 2, 3):
        assert stroke.go_on_to(OPEN.with_content(CELLS[:count], WALL))
    return table, stroke


@pytest.mark.parametrize(
    ("store", "entries"), [("matrix", 20), ("edges", 20), ("lists", 20), ("slots", 10), ("bits", 3)]
)
def test_a_drag_and_its_undo_count_the_entries_of_every_cell(store, entries):
    table, stroke = dragged(store)
    assert len(set(stroke.edges)) == 10
    assert stroke.news()[1]["n"] == entries
    undo = Stroke(table)
    assert undo.go_on_to(OPEN)
    assert undo.news()[1]["n"] == entries
    assert sorted(undo.edges) == sorted(stroke.edges)


def test_a_gap_moves_up_when_an_entry_before_it_is_deleted():
    _, stroke = dragged("lists")
    assert {each.place for each in stroke.changes if each.place[0] == 7} == {(7, 0)}


def test_an_edit_that_both_fills_and_empties_is_no_stroke():
    table, _ = dragged("matrix")
    assert not Stroke(table).go_on_to(OPEN.with_content([0], WALL))
