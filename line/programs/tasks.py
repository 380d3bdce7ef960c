"""The tasks. Their words and their starter files are in `locales/*/task.json`."""

from __future__ import annotations

from collections import OrderedDict

from line.support.messages import translate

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


def starter(task: str, language: str) -> str:
    return translate(language, f"task.{task}_starter", {})


def is_starter(task: str, source: str, language: str) -> bool:
    """Whether the source is the task's starter, but for comments, which vary with the language."""

    def code_in(text: str) -> list[str]:
        return [line.partition("#")[0].rstrip() for line in text.rstrip().split("\n")]

    return task in TASKS and code_in(source) == code_in(starter(task, language))
