"""The tasks. Their words and their starter files are in `locales/*/task.json`."""

from __future__ import annotations

from collections import OrderedDict

from line.support.messages import any_language, translate

MAX_SOURCE = 30_000


class Signature:
    """A function that a student must define: what it is given, and what it gives back.

    function   Its name.
    given      "rows" of text, single "cells", a "graph" to ask, or a "game".
    result     "edges", "labels", a "path", a "walk" through stops, "guesses" or a "move".
    has_start  Whether the start matters to it, and `has_goal` likewise.
    """

    def __init__(
        self,
        function: str,
        given: str,
        result: str,
        has_start: bool = False,
        has_goal: bool = False,
    ) -> None:
        self.function = function
        self.given = given
        self.result = result
        self.has_start = has_start
        self.has_goal = has_goal
        self.has_stops = result == "walk"
        self.has_board = given != "game"
        self.takes_networks = result == "path"
        # Whether its calls of `neighbours` are expansions. A tour may repeat them at will.
        self.expands = given == "graph" and not self.has_stops


class Task:
    """A programming task.

    topic        Its lesson, one of `line.links.topics`.
    costs        What steps may cost: "" for always 1, by "cells", or by cells and "edges" too.
    diagonals    Whether its boards have diagonal steps: "never", "sometimes" or "always".
    paint        The tool with which its board is first edited.
    first_board  The board that it opens with, as an address's fields.
    order        For a search, the vertex that it must expand next: the "nearest", the "deepest",
                 or one that is "guided" by a heuristic.
    if_not_best  For a search, the message for a path that is not the best, or "" if any will do.
    judge        The name of its judge in `marker.py`, if not that of its kind of result.
    in_lab       The name of the lab's search that does the same, if there is one.
    has_samples  Whether `tools/find_samples.py` has made it a table of small boards.
    """

    def __init__(
        self,
        signature: Signature,
        topic: str,
        costs: str = "",
        diagonals: str = "never",
        paint: str = "wall",
        first_board: dict[str, str] | None = None,
        order: str = "",
        if_not_best: str = "",
        judge: str = "",
        in_lab: str = "",
        has_samples: bool = False,
    ) -> None:
        self.signature = signature
        self.function = signature.function
        self.topic = topic
        self.has_costs = bool(costs)
        self.has_edge_costs = costs == "edges"
        self.diagonals = diagonals
        self.paint = paint
        self.first_board = first_board or _USUAL_BOARD
        self.order = order
        self.if_not_best = if_not_best
        # Whether right answers on many boards are proof enough of the method.
        self.answers_show_method = order == "nearest"
        self.judge = judge or signature.result
        self.in_lab = in_lab
        self.has_samples = has_samples


_USUAL_BOARD = {"board": ".......-...#...-...#...-..##...-.......", "from": "1,2", "to": "6,2"}
_LABELS = Signature("labels", "graph", "labels", has_start=True)
_SEARCH = Signature("search", "graph", "path", has_start=True, has_goal=True)

TASKS: dict[str, Task] = OrderedDict()
TASKS["edges"] = Task(
    Signature("edges", "rows", "edges"),
    "graph",
    first_board={"board": "..#.-....-.#.."},
    has_samples=True,
)
TASKS["wave"] = Task(_LABELS, "wave", in_lab="wave", has_samples=True)
TASKS["bfs"] = Task(
    _SEARCH, "bfs", order="nearest", if_not_best="slip.longer", in_lab="bfs", has_samples=True
)
TASKS["dfs"] = Task(_SEARCH, "dfs", order="deepest", in_lab="dfs", has_samples=True)
TASKS["dijkstra"] = Task(
    _SEARCH,
    "dijkstra",
    costs="edges",
    diagonals="sometimes",
    paint="cost",
    first_board={"costs": "11111-15911-11911-11111", "from": "0,1", "to": "4,2"},
    order="nearest",
    if_not_best="slip.dearer",
    in_lab="dijkstra",
    has_samples=True,
)
TASKS["astar"] = Task(
    _SEARCH,
    "astar",
    costs="edges",
    paint="cost",
    first_board={"costs": "1111111-1139311-1139311-1139311-1113111", "from": "0,2", "to": "6,2"},
    order="guided",
    if_not_best="slip.dearer",
    in_lab="astar",
    has_samples=True,
)
TASKS["heuristic"] = Task(
    Signature("heuristic", "cells", "guesses", has_goal=True),
    "octile",
    costs="cells",
    diagonals="always",
    first_board={"board": "......-...#..-...#..-......", "to": "5,1"},
    has_samples=True,
)
TASKS["tour"] = Task(
    Signature("tour", "graph", "walk", has_start=True),
    "tour",
    paint="ball",
    first_board={"board": "1..#..1-...#...-.......-.1.#.1.", "from": "2,2"},
    has_samples=True,
)
TASKS["bot"] = Task(Signature("choose", "game", "move"), "game")
FIRST_TASK = "wave"  # Its starter already runs, and shows something.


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
