"""The tasks. Their words and their starter files are in `locales/*/task.json`."""

from __future__ import annotations

from collections import OrderedDict

MAX_SOURCE = 30_000


class Task:
    """`function` is what the student's file must define, and `topic` one of `line.links.topics`."""

    def __init__(self, function: str, topic: str, has_costs: bool = False) -> None:
        self.function = function
        self.topic = topic
        self.has_costs = has_costs


TASKS: dict[str, Task] = OrderedDict()
TASKS["edges"] = Task("edges", "graph")
TASKS["wave"] = Task("labels", "wave")
TASKS["bfs"] = Task("search", "bfs")
TASKS["dfs"] = Task("search", "dfs")
TASKS["dijkstra"] = Task("search", "dijkstra", has_costs=True)
TASKS["astar"] = Task("search", "astar", has_costs=True)
TASKS["heuristic"] = Task("heuristic", "octile", has_costs=True)
TASKS["bot"] = Task("choose", "game")
