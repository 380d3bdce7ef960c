"""The topics that a student can practise, grouped as the chapters are."""

from __future__ import annotations

from collections import OrderedDict

from line.storage.drills import LEVELS, DrillRecord
from line.storage.keys import DRILL
from line.storage.store import SaveStore
from line.support.messages import Message

# For each topic, the kinds of item that take turns in it. Its name is in `locales/*/topic.json`.
TOPICS: dict[str, tuple[str, ...]] = OrderedDict()
TOPICS["board"] = "board_edges", "board_changes"
TOPICS["stores"] = "board_matrix", "board_lists", "board_slot"
TOPICS["degrees"] = ("degrees",)
TOPICS["listings"] = "to_lists", "to_matrix", "to_drawing"
TOPICS["wave"] = "board_wave", "board_path"
TOPICS["bfs"] = "bfs_order", "board_bfs", "bfs_table"
TOPICS["dfs"] = "dfs_order", "board_dfs", "dfs_table"
TOPICS["deepening"] = ("deepening_order",)
TOPICS["directed"] = "board_directed", "board_trap"
TOPICS["astar"] = "astar_table", "board_astar"
TOPICS["admissible"] = "board_admissible", "guesses"
TOPICS["dijkstra"] = "dijkstra_table", "board_relax", "route"
TOPICS["bellman_ford"] = ("bellman_ford_table",)
TOPICS["edge_kinds"] = ("edge_kinds",)
TOPICS["topological"] = ("topological",)
TOPICS["cuts"] = "cuts", "low_links"
TOPICS["strong"] = ("strong",)
TOPICS["prim"] = "prim_table", "spanning_tree"

# Each group's name, its chapters and its topics.
GROUPS = (
    ("graphs", (1, 2, 9), ("board", "stores", "degrees", "listings")),
    ("traversals", (3, 4, 12), ("wave", "bfs", "dfs", "deepening")),
    ("guided", (5, 7), ("directed", "astar", "admissible")),
    ("cheapest", (6, 11), ("dijkstra", "bellman_ford")),
    ("structure", (10,), ("edge_kinds", "topological", "cuts", "strong")),
    ("trees", (11,), ("prim",)),
)


def record_of(store: SaveStore, topic: str) -> DrillRecord:
    return store.read(DRILL + topic, DrillRecord) or DrillRecord()


def suggestion(records: dict[str, DrillRecord]) -> tuple[str, Message]:
    """The topic to practise next, and why.

    That is the one whose last mark was lowest. If all were right, it is the one that has waited
    longest, among those that have a level left.
    """
    names = list(TOPICS)
    marks = [(records[name].last_mark, place) for place, name in enumerate(names)]
    weak = [(mark, place) for mark, place in marks if mark is not None and mark < 100]
    if weak:
        mark, place = min(weak)
        return names[place], ("topic.why_weakest", {"mark": mark})
    waits = [(records[n].levels == LEVELS, records[n].time, place) for place, n in enumerate(names)]
    _, time, place = min(waits)
    return names[place], ("topic.why_longest" if time else "topic.why_new", {})
