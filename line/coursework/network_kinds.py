"""The rows of the table of kinds that are set on networks."""

from line.coursework.kind import Kind
from line.exercises.cost_rows import AStarRows, DijkstraRows, PrimRows, RoundRows
from line.exercises.guesses import JudgeGuesses
from line.exercises.representing import Degrees, DrawGraph, WriteLists, WriteMatrix
from line.exercises.step_rows import CallRows, QueueRows
from line.exercises.structure import CutsAndBridges, OrderOrCycle
from line.exercises.traversals import BreadthFirstTree, DepthFirstTree, KindsOfEdge

NETWORK_KINDS = (
    Kind("degrees", "network", Degrees),
    Kind("to_matrix", "network", WriteMatrix, writes="matrix"),
    Kind("to_lists", "network", WriteLists, writes="lists"),
    Kind("to_drawing", "network", DrawGraph, writes="drawing"),
    Kind("bfs_order", "network", BreadthFirstTree, has_start=True),
    Kind("dfs_order", "network", DepthFirstTree, has_start=True),
    Kind("edge_kinds", "network", KindsOfEdge, has_start=True),
    Kind("bfs_table", "network", QueueRows, has_start=True),
    Kind("dfs_table", "network", CallRows, has_start=True),
    Kind("dijkstra_table", "network", DijkstraRows, has_start=True),
    Kind("astar_table", "network", AStarRows, has_start=True, has_goal=True),
    Kind("prim_table", "network", PrimRows, has_start=True),
    Kind("bellman_ford_table", "network", RoundRows, has_start=True),
    Kind("topological", "network", OrderOrCycle),
    Kind("cuts", "network", CutsAndBridges),
    Kind("guesses", "network", JudgeGuesses, has_goal=True),
)
