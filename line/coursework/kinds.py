"""The table of the kinds of item. Each has its name in `locales/*/item.json`."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING, Any

from line.exercises.adjacency import FillLists, FillMatrix
from line.exercises.costs import FindOverestimates, Relax
from line.exercises.graph import ChangedEdges, MarkEdges, SlotNumber
from line.exercises.heuristics import NextAStar, NextDirected, SetTrap
from line.exercises.orders import BreadthFirstOrder, DepthFirstOrder
from line.exercises.paths import DrawPath, LabelWave

if TYPE_CHECKING:
    from typing import Callable

    from line.exercises.exercise import Exercise

    Maker = Callable[..., Exercise]

ON_BOARDS: dict[str, Maker] = OrderedDict()
ON_BOARDS["board_edges"] = MarkEdges
ON_BOARDS["board_changes"] = ChangedEdges
ON_BOARDS["board_slot"] = SlotNumber
ON_BOARDS["board_matrix"] = FillMatrix
ON_BOARDS["board_lists"] = FillLists
ON_BOARDS["board_wave"] = LabelWave
ON_BOARDS["board_path"] = DrawPath
ON_BOARDS["board_bfs"] = BreadthFirstOrder
ON_BOARDS["board_dfs"] = DepthFirstOrder
ON_BOARDS["board_directed"] = NextDirected
ON_BOARDS["board_trap"] = SetTrap
ON_BOARDS["board_relax"] = Relax
ON_BOARDS["board_astar"] = NextAStar
ON_BOARDS["board_admissible"] = FindOverestimates

ON_NETWORKS = (
    ("degrees", "to_matrix", "to_lists", "to_drawing", "bfs_order", "dfs_order", "edge_kinds")
    + ("bfs_table", "dfs_table", "dijkstra_table", "astar_table", "prim_table")
    + ("bellman_ford_table", "topological", "cuts", "guesses")
)
WAYS_TO_SHOW = ("drawing", "matrix", "lists")


def ways_to_show(kind: str) -> list[str]:
    """The ways to show a kind's graph: all but the form that the student is asked to write."""
    return [way for way in WAYS_TO_SHOW if kind != "to_" + way]


def network_maker(kind: str) -> Any:
    """The class of a network exercise. The imports wait, so that a set on boards opens sooner."""
    from line.exercises.cost_rows import AStarRows, DijkstraRows, PrimRows, RoundRows
    from line.exercises.guesses import JudgeGuesses
    from line.exercises.representing import Degrees, DrawGraph, WriteLists, WriteMatrix
    from line.exercises.step_rows import CallRows, QueueRows
    from line.exercises.structure import CutsAndBridges, OrderOrCycle
    from line.exercises.traversals import BreadthFirstTree, DepthFirstTree, KindsOfEdge

    return {
        "degrees": Degrees,
        "to_matrix": WriteMatrix,
        "to_lists": WriteLists,
        "to_drawing": DrawGraph,
        "bfs_order": BreadthFirstTree,
        "dfs_order": DepthFirstTree,
        "edge_kinds": KindsOfEdge,
        "bfs_table": QueueRows,
        "dfs_table": CallRows,
        "dijkstra_table": DijkstraRows,
        "astar_table": AStarRows,
        "prim_table": PrimRows,
        "bellman_ford_table": RoundRows,
        "topological": OrderOrCycle,
        "cuts": CutsAndBridges,
        "guesses": JudgeGuesses,
    }[kind]
