"""The tasks. Their words and their starter files are in `locales/*/task.json`."""

from __future__ import annotations

from collections import OrderedDict

from line.support.messages import any_language, translate

MAX_SOURCE = 30_000


class Task:
    """A programming task.

    `function` is what the student's file must define, and `topic` one of `line.links.topics`.
    """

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
TASKS["tour"] = Task("tour", "tour")
TASKS["bot"] = Task("choose", "game")


def starter(task: str, language: str, is_whole: bool = True) -> str:
    """The file that a student begins with, or only its signature if `is_whole` is false."""
    source = translate(language, f"task.{task}_starter", {})
    signature = source[source.index(f"def {TASKS[task].function}(") :].partition("\n")[0]
    return source if is_whole else signature + "\n    pass\n"


def is_starter(task: str, source: str) -> bool:
    """Whether the source is the task's starter, but for comments, which vary with the language."""

    def code_in(text: str) -> list[str]:
        return [line.partition("#")[0].rstrip() for line in text.rstrip().split("\n")]

    starters = [starter(task, any_language(), whole) for whole in (True, False) if task in TASKS]
    return code_in(source) in map(code_in, starters)
