"""The rows of the table of kinds that are set on networks."""

from line.coursework.kind import Kind
from line.exercises.components import StrongComponents
from line.exercises.cost_rows import DijkstraRows, PrimRows, RoundRows
from line.exercises.deepening import DeepeningOrder
from line.exercises.guesses import JudgeGuesses
from line.exercises.guided_rows import best_first_rows
from line.exercises.low_links import LowLinks
from line.exercises.representing import Degrees, DrawGraph, WriteLists, WriteMatrix
from line.exercises.routes import CheapestRoute
from line.exercises.spanning import SpanningTree
from line.exercises.step_rows import CallRows, QueueRows
from line.exercises.structure import CutsAndBridges, OrderOrCycle
from line.exercises.traversals import BreadthFirstTree, DepthFirstTree, KindsOfEdge

_OF_DFS = "until", "order"
_OF_BFS = "until", "order", "distances"

NETWORK_KINDS = (
    Kind("degrees", "network", Degrees),
    Kind("to_matrix", "network", WriteMatrix, writes="matrix", settings=("entries",)),
    Kind("to_lists", "network", WriteLists, writes="lists"),
    Kind("to_drawing", "network", DrawGraph, writes="drawing"),
    Kind("bfs_order", "network", BreadthFirstTree, has_start=True, settings=_OF_BFS),
    Kind("dfs_order", "network", DepthFirstTree, has_start=True, settings=_OF_DFS),
    Kind("edge_kinds", "network", KindsOfEdge, has_start=True, settings=("order",)),
    Kind("bfs_table", "network", QueueRows, has_start=True, settings=_OF_BFS),
    Kind("dfs_table", "network", CallRows, has_start=True, settings=_OF_DFS),
    Kind("dijkstra_table", "network", DijkstraRows, has_start=True, settings=("until",)),
    Kind(
        "astar_table",
        "network",
        best_first_rows,
        has_start=True,
        has_goal=True,
        settings=("priority", "until"),
    ),
    Kind("prim_table", "network", PrimRows, has_start=True),
    Kind("bellman_ford_table", "network", RoundRows, has_start=True, settings=("update",)),
    Kind("topological", "network", OrderOrCycle),
    Kind("cuts", "network", CutsAndBridges),
    Kind("guesses", "network", JudgeGuesses, has_goal=True),
    Kind("route", "network", CheapestRoute, has_start=True, has_goal=True),
    Kind("spanning_tree", "network", SpanningTree, settings=("aim",)),
    Kind("strong", "network", StrongComponents),
    Kind("low_links", "network", LowLinks, has_start=True, settings=("order",)),
    Kind(
        "deepening_order",
        "network",
        DeepeningOrder,
        has_start=True,
        has_goal=True,
        settings=("order",),
    ),
)
