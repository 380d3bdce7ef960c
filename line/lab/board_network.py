"""A board's graph as a network, to show that they are the same thing."""

from __future__ import annotations

from line.graph.grid import Grid
from line.graph.network import Network
from line.links.layout import Layout
from line.links.network_layout import MAX_VERTICES, NetworkLayout

_GAP = 140
_PART = 25  # How many vertices are kept, if the board has too many for a network.


def as_network(layout: Layout, diagonal: bool) -> tuple[NetworkLayout, bool]:
    """The network, and whether it has the whole board or only the cells nearest the start.

    A vertex is named by its number, so a search takes the two in the same order.
    """
    board = layout.board
    grid = Grid(layout.board, diagonal)
    every = set(board.empty_vertices() + [layout.start])  # The start may be a ball.
    by_distance = sorted([(max(map(abs, grid.offset(layout.start, v))), v) for v in every])
    kept = sorted(
        [vertex for _, vertex in by_distance[: None if len(every) <= MAX_VERTICES else _PART]]
    )
    # A step costs what the cell that it enters costs, so the two ways along an edge may differ.
    directed = bool(board.costs)
    edges = [
        (vertex, other, round(cost * 100) / 100)
        for vertex in kept
        for other, cost in grid.edges_out(vertex)
        if other in kept and (directed or vertex < other or board.cells[vertex])
    ]
    network = Network(edges, directed, kept)
    places = {str(v): (board.cell(v)[0] * _GAP, board.cell(v)[1] * _GAP) for v in kept}
    goal = network.vertex(layout.goal) if layout.goal in kept else None
    return NetworkLayout(network, network.vertex(layout.start), goal, places), len(kept) == len(
        every
    )
