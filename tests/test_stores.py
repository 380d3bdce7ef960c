import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import Board
from line.board.neighbours import slot_of
from line.graph.scan import most_edges, scan
from line.graph.slots import edge_in
from line.graph.stores import STORES
from tests.support import boards, edges_of, weighted_graph_of


def true_edges(board, diagonal=False):
    edges = weighted_graph_of(board, None, diagonal).edges
    return sorted({tuple(sorted(map(board.vertex, edge))) for edge in edges})


@pytest.mark.parametrize("name", STORES)
@given(boards(), st.lists(st.integers(0, 80), max_size=25), st.booleans())
def test_a_store_updated_in_place_equals_a_fresh_one(name, board, edits, diagonal):
    diagonal = diagonal and STORES[name].takes_diagonals
    store = STORES[name](board, diagonal)
    for edit in edits:
        vertex = edit % len(board.cells)
        (store.free if board.cells[vertex] else store.block)(vertex)
        board = board.with_content([vertex], 0 if board.cells[vertex] else 3)
    assert edges_of(store) == edges_of(STORES[name](board, diagonal)) == true_edges(board, diagonal)
    assert store.memory() == STORES[name](board, diagonal).memory()
    for vertex in {edit % len(board.cells) for edit in [0, *edits[:4]]}:
        around = weighted_graph_of(board, board.cell(vertex), diagonal)[board.cell(vertex)]
        assert store.neighbours(vertex) == sorted(map(board.vertex, around))


@given(boards())
def test_the_scan_meets_each_edge_once(board):
    assert list(scan(board)) == true_edges(board)
    for edge in scan(board):
        assert edge_in(slot_of(*edge, board.width), board.width) == edge


@pytest.mark.parametrize(
    ("name", "memory", "reads"),
    [
        ("matrix", 10_000, 100),
        ("edges", 360, 360),
        ("lists", 360, 4),
        ("slots", 190, 4),
        ("bits", 110, 4),
    ],
)
def test_costs_on_an_empty_board(name, memory, reads):
    store = STORES[name](Board(10, 10))
    assert store.neighbours(55) == [45, 54, 56, 65]
    assert store.memory() == memory
    assert store.reads == reads
    assert len(edges_of(store)) == most_edges(10, 10) == 180


def test_slot_numbers():
    assert slot_of(23, 24, 10) == 43
    assert slot_of(23, 33, 10) == 53


def test_the_matrix_has_a_limit():
    assert STORES["matrix"](Board(32, 32)).memory() == 1024**2
    with pytest.raises(ValueError, match="up to 1024 cells, and this one has 1056"):
        STORES["matrix"](Board(33, 32))
