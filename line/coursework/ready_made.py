"""The ready-made assignments: one for the whole course, and then one for each chapter."""

from __future__ import annotations

from collections import OrderedDict

from line.coursework.assignment import listed
from line.links.address import Fields

# Each item is its kind, and perhaps its level after a colon.
READY_MADE: dict[str, str] = OrderedDict()
READY_MADE["course"] = (
    "board_edges to_matrix:easy board_wave bfs_order dfs_order dijkstra_table astar_table"
)
READY_MADE["1"] = "board_edges:easy board_edges board_changes degrees:easy"
READY_MADE["2"] = "board_matrix board_lists board_slot to_matrix:easy to_drawing:easy"
READY_MADE["3"] = "board_wave:easy board_wave board_path board_path:hard"
READY_MADE["4"] = "board_bfs board_dfs bfs_order dfs_order bfs_table:easy program_bfs"
READY_MADE["5"] = "board_directed:easy board_directed board_trap:easy board_trap"
READY_MADE["6"] = "board_relax dijkstra_table:easy dijkstra_table program_dijkstra"
READY_MADE["7"] = "board_astar board_admissible astar_table guesses program_astar"
READY_MADE["8"] = "board_path:hard board_astar:hard astar_table:hard"
READY_MADE["9"] = "degrees to_matrix to_lists to_drawing"
READY_MADE["10"] = "dfs_table:easy edge_kinds topological strong low_links:easy cuts"
READY_MADE["11"] = "prim_table:easy prim_table bellman_ford_table:easy bellman_ford_table"
READY_MADE["12"] = "bfs_table deepening_order program_tour"


def ready_made(name: str, with_programs: bool = True) -> Fields:
    written = READY_MADE[name].split()
    items = [each.partition(":") for each in written if with_programs or "program_" not in each]
    return listed([{"kind": kind, "level": level or "medium"} for kind, _, level in items])
