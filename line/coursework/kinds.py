"""The table of the kinds of item. Each exercise has its name in `locales/*/item.json`."""

from __future__ import annotations

from line.coursework.kind import Kind
from line.exercises.adjacency import FillLists, FillMatrix
from line.exercises.costs import FindOverestimates, Relax
from line.exercises.graph import ChangedEdges, MarkEdges, SlotNumber
from line.exercises.heuristics import NextAStar, NextDirected, SetTrap
from line.exercises.orders import BreadthFirstOrder, DepthFirstOrder
from line.exercises.paths import DrawPath, LabelWave
from line.programs.tasks import TASKS

PROGRAM = "program_"

BOARD_KINDS = (
    Kind("board_edges", "board", MarkEdges),
    Kind("board_changes", "board", ChangedEdges, picks=True),
    Kind("board_slot", "board", SlotNumber, picks=True),
    Kind("board_matrix", "board", FillMatrix, picks=True),
    Kind("board_lists", "board", FillLists, picks=True),
    Kind("board_wave", "board", LabelWave),
    Kind("board_path", "board", DrawPath),
    Kind("board_bfs", "board", BreadthFirstOrder),
    Kind("board_dfs", "board", DepthFirstOrder),
    Kind("board_directed", "board", NextDirected),
    Kind("board_trap", "board", SetTrap),
    Kind("board_relax", "board", Relax, digits="costs", picks=True),
    Kind("board_astar", "board", NextAStar),
    Kind("board_admissible", "board", FindOverestimates, digits="costs", picks=True),
)
PROGRAM_KINDS = tuple([Kind(PROGRAM + task, task=task) for task in TASKS])
_BY_NAME = {kind.name: kind for kind in BOARD_KINDS + PROGRAM_KINDS}


def _mixed(name: str, *variants: str) -> Kind:
    return Kind(name, "board", variants=tuple([_BY_NAME["board_" + each] for each in variants]))


# The student's seed picks the variant. Links depend on this order.
MIXED_KINDS = (
    _mixed("mixed_graph", "edges", "changes", "slot"),
    _mixed("mixed_matrix", "matrix", "lists"),
    _mixed("mixed_order", "bfs", "dfs"),
    _mixed("mixed_heuristic", "directed", "astar"),
)
_BY_NAME.update({kind.name: kind for kind in MIXED_KINDS})


def network_kinds() -> tuple[Kind, ...]:
    """The kinds on networks. Their import waits, so that a set on boards opens sooner."""
    from line.coursework.network_kinds import NETWORK_KINDS

    return NETWORK_KINDS


def kind_named(name: str) -> Kind:
    """The row with this name, or else one that is not `is_known`."""
    if name not in _BY_NAME:
        _BY_NAME.update({kind.name: kind for kind in network_kinds()})
    return _BY_NAME.get(name) or Kind(name)
