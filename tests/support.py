"""Oracles and strategies that several test files share."""

import json
from itertools import product
from math import hypot
from pathlib import Path

import networkx as nx
from hypothesis import strategies as st

from line import Board
from line.coursework.kinds import BOARD_KINDS, network_kinds

ON_BOARDS = [kind.name for kind in BOARD_KINDS]
ON_NETWORKS = [kind.name for kind in network_kinds()]
ROOT = Path(__file__).parent.parent


def cases(name):
    return json.loads((ROOT / "tests/cases" / f"{name}.json").read_text(encoding="utf-8"))


def version_1(name):
    """A file as the first release wrote it."""
    return (ROOT / "tests/cases/version-1" / name).read_text(encoding="utf-8")


def version_3(name):
    """A file as the release with networks and assignments wrote it, in versions 2 and 3."""
    return (ROOT / "tests/cases/version-3" / name).read_text(encoding="utf-8")


def version_4(name):
    """A file as the last release that kept attempts at a whole assignment wrote it."""
    return (ROOT / "tests/cases/version-4" / name).read_text(encoding="utf-8")


def board_of(rows):
    return Board.from_text("\n".join(rows))


def edges_of(store):
    """Every edge that a store holds, as (lower, higher)."""
    return [(a, b) for a in store.board.empty_vertices() for b in store.read_neighbours(a) if a < b]


def graph_of(board, start=None):
    """The board's graph by networkx, on cells, with `start` joined in even if it holds a ball."""
    graph = nx.grid_2d_graph(board.width, board.height)
    graph.remove_nodes_from([cell for cell in list(graph) if board[cell] and cell != start])
    return graph


def weighted_graph_of(board, start, diagonal):
    """Directed, since a step costs what the cell that it enters costs."""
    plain = graph_of(board, start)
    graph = nx.DiGraph()
    graph.add_nodes_from(plain)
    for (x, y), dx, dy in product(plain, (-1, 0, 1), (-1, 0, 1)):
        needed = {(x + dx, y), (x, y + dy), (x + dx, y + dy)} - {(x, y)}
        if (
            needed
            and (diagonal or len(needed) == 1)
            and all(c in plain and not board[c] for c in needed)
        ):
            cost = board.costs[board.vertex((x + dx, y + dy))] if board.costs else 1
            graph.add_edge((x, y), (x + dx, y + dy), weight=cost * hypot(dx, dy))
    return graph


def true_distance(board, start, goal):
    return nx.single_source_shortest_path_length(graph_of(board, start), start).get(goal)


def assert_walkable(board, path, start, goal):
    assert path[0] == start
    assert path[-1] == goal
    assert nx.is_simple_path(graph_of(board, start), path)


@st.composite
def boards(draw, max_side=9):
    width = draw(st.integers(1, max_side))
    height = draw(st.integers(1, max_side))
    contents = st.sampled_from([0] * draw(st.integers(2, 12)) + [1, 7, 8])
    size = width * height
    return Board(width, height, bytes(draw(st.lists(contents, min_size=size, max_size=size))))


@st.composite
def queries(draw):
    board = draw(boards())
    cells = st.integers(0, len(board.cells) - 1).map(board.cell)
    return board, draw(cells), draw(cells)


@st.composite
def terrain_queries(draw):
    board, start, goal = draw(queries())
    size = len(board.cells)
    costs = st.lists(st.sampled_from([1, 1, 2, 5, 9]), min_size=size, max_size=size).map(bytes)
    return board.with_costs(draw(st.none() | costs)), start, goal
