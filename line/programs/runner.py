"""Runs a student's file, and reports what it did. It judges nothing.

This is the only part of Line that shares an interpreter with that file: a process of its own for
the command, and Pyodide in a sandbox for the page. It needs CPython, and imports nothing of Line.

A request is one line of JSON. So is the reply, with one more line for each moment that was watched.
"""

from __future__ import annotations

import io
import json
import os
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from errno import ENOMEM
from itertools import islice
from math import inf
from operator import index
from random import seed
from time import monotonic
from types import FrameType, ModuleType
from typing import Any

FILE, MODULE = "program.py", "program"
MAX_MEMORY = 512 << 20
PRINT_KEPT, PRINTS_ALLOWED, CHARACTERS_ALLOWED = 20_000, 100_000, 20_000_000
# A right search may read a cell's neighbours once for each way into it, and a few times more.
EXPANSIONS_A_CELL = 12
MAX_MOMENTS, MAX_ITEMS, ITEMS_SHOWN, VALUE_LENGTH = 5000, 50_000, 8, 200

Cell = tuple[int, int]


class Halt(BaseException):
    """Not an `Exception`, so that a program's own `except` lets it through."""

    def __init__(self, kind: str, text: str = "") -> None:
        self.kind = kind
        self.text = text


class Printed(io.TextIOBase):
    def __init__(self) -> None:
        self.text = ""
        self._writes = self._characters = 0

    def write(self, text: str) -> int:
        self._writes += 1
        self._characters += len(text)
        if self._writes > PRINTS_ALLOWED or self._characters > CHARACTERS_ALLOWED:
            raise Halt("flood")
        if len(self.text) < PRINT_KEPT:
            self.text += text[: PRINT_KEPT - len(self.text)]
        return len(text)


class Graph:
    """What a search is given."""

    def __init__(self, request: dict[str, Any], on_expand: Callable[[int], None]) -> None:
        self.width, self.height = request["width"], request["height"]
        self._on_expand = on_expand
        self._steps = {
            self._cell(vertex): {self._cell(other): cost for other, cost in edges}
            for vertex, edges in request["steps"]
        }

    def neighbours(self, cell: Cell) -> list[Cell]:
        steps = self._steps_from(cell)
        self._on_expand(cell[1] * self.width + cell[0])
        return list(steps)

    def cost(self, cell: Cell, neighbour: Cell) -> float:
        steps = self._steps_from(cell)
        if _as_cell(neighbour) not in steps:
            raise ValueError(f"{neighbour!r} is not a neighbour of {cell!r}")
        cost: float = steps[_as_cell(neighbour)]
        return cost

    def _cell(self, vertex: int) -> Cell:
        return vertex % self.width, vertex // self.width

    def _steps_from(self, cell: Cell) -> dict[Cell, Any]:
        if _as_cell(cell) not in self._steps:
            raise ValueError(f"{cell!r} is not an empty cell (x, y) of this board")
        return self._steps[_as_cell(cell)]


class Game:
    """What a bot is given: just what a player can see."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.board: list[list[int]] = request["rows"]
        self.upcoming = [(colour, cell and tuple(cell)) for colour, cell in request["upcoming"]]
        self.score: int = request["score"]
        self.moves_left: int = request["moves_left"]
        self._regions = request["regions"]

    def moves(self) -> list[tuple[Cell, Cell]]:
        width = len(self.board[0])
        return [
            ((ball % width, ball // width), (goal % width, goal // width))
            for balls, goals in self._regions
            for ball in balls
            for goal in goals
        ]


class Run:
    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.expanded: list[int] = []
        self.printed = Printed()
        self.moments: list[str] = []
        self._lines_run = 0
        self._is_by_line = request.get("watch") == "lines"
        self._deadline = monotonic() + request.get("seconds", inf)

    def result(self) -> object:
        """What the student's function returns, as plain data."""
        request = self.request
        if not request.get("goes_on"):
            _load(request["source"])
        function = getattr(sys.modules[MODULE], request["function"], None)
        if not callable(function):
            raise Halt("missing", request["function"])
        if request.get("watch"):
            sys.settrace(self._trace)
        try:
            return self._call(function)
        finally:
            sys.settrace(None)

    def _call(self, function: Callable[..., Any]) -> object:
        request, name = self.request, self.request["function"]
        if name == "edges":
            return _plain(function(request["rows"]), lambda edges: [_pair(e) for e in _few(edges)])
        if name == "choose":
            return _plain(function(Game(request)), _pair)
        start, goal = _as_cell(request["start"]), _as_cell(request["goal"])
        if name == "heuristic":
            return [_plain(function(tuple(cell), goal), _number) for cell in request["cells"]]
        graph = Graph(request, self._expand)
        if name == "labels":
            return _plain(function(graph, start), _labels)
        path = function(graph, start, goal)
        return None if path is None else _plain(path, lambda cells: [_cell(c) for c in _few(cells)])

    def _expand(self, vertex: int) -> None:
        self.expanded.append(vertex)
        if len(self.expanded) > EXPANSIONS_A_CELL * len(self.request["steps"]) + 20:
            raise Halt("again")
        if self.request.get("watch") == "expansions":
            frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
            self._note(next(filter(_is_students, frames), None))

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self._lines_run += 1
            if self._lines_run % 256 == 0 and monotonic() > self._deadline:
                self._note(frame)
                raise Halt("time")
            if self._is_by_line:
                self._note(frame)
        return self._trace if _is_students(frame) else None

    def _note(self, frame: FrameType | None) -> None:
        if frame and len(self.moments) < MAX_MOMENTS:
            names = {**frame.f_globals, **frame.f_locals}
            shown = [
                [name, _shown(value)] for name, value in names.items() if _is_data(name, value)
            ]
            moment = [frame.f_lineno, len(self.expanded), len(self.printed.text), shown[:20]]
            self.moments.append(json.dumps(moment))


def handle(text: str) -> str:
    run = Run(json.loads(text))
    reply: dict[str, object] = {}
    # A recursive search may go as deep as there are cells.
    sys.setrecursionlimit(1000 + 2 * len(run.request.get("steps", ())))
    sys.stdin = io.StringIO()
    try:
        with redirect_stdout(run.printed), redirect_stderr(run.printed):
            reply["result"] = run.result()
    except BaseException as error:
        reply["error"] = _described(error)
    reply.update(expanded=run.expanded, printed=run.printed.text.encode(errors="replace").decode())
    return "\n".join([json.dumps(reply, ensure_ascii=False), *run.moments])


def serve() -> None:
    """Answer each line of standard input, on copies of the pipes that a program will not use."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        for number in (0, 1, 2):
            os.dup2(os.open(os.devnull, os.O_RDWR), number)
        for line in requests:
            replies.write(handle(line.decode()).encode(errors="replace") + b"\n")
            replies.flush()


def _load(source: str) -> None:
    """Afresh for each board, so that what one search leaves behind cannot upset the next."""
    seed(0)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    exec(compile(source, FILE, "exec", dont_inherit=True), module.__dict__)


def _described(error: BaseException) -> list[object]:
    """Its kind, its words, and the student's own lines that led to it, the innermost last."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if _is_students(frame)]
    if isinstance(error, MemoryError) or getattr(error, "errno", None) == ENOMEM:
        traceback.clear_frames(error.__traceback__)
        sys.modules[MODULE].__dict__.clear()
        return ["memory", "", lines[-1:]]
    if isinstance(error, Halt):
        return [error.kind, error.text, lines[-1:]]
    if isinstance(error, RecursionError):
        return ["recursion", "", lines[-1:]]
    if isinstance(error, EOFError):
        return ["input", "", lines[-1:]]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return ["syntax", f"{type(error).__name__}: {error.msg}", [error.lineno or 1]]
    return ["exception", traceback.format_exception_only(error)[-1].strip()[:300], lines[-5:]]


def _is_students(frame: FrameType) -> bool:
    return frame.f_code.co_filename == FILE


def _is_data(name: str, value: object) -> bool:
    is_code = callable(value) or isinstance(value, (ModuleType, Graph))
    return name.isidentifier() and not (name.startswith("__") or is_code)


def _shown(value: object, depth: int = 2) -> str:
    """Short, and quick however large the value is. A sequence shows both of its ends."""
    inner = getattr(value, "queue", None)  # The classes of the `queue` module keep theirs here.
    value = inner if isinstance(inner, (list, deque)) else value
    if isinstance(value, float):
        return f"{value:.4g}"
    if not isinstance(value, (list, tuple, deque, set, frozenset, dict)):
        try:
            return repr(value)[:VALUE_LENGTH]
        except Exception:
            return type(value).__name__
    brackets = (
        "()" if isinstance(value, tuple) else "[]" if isinstance(value, (list, deque)) else "{}"
    )
    if depth < 0:
        return brackets[0] + "…" + brackets[1]

    def show(item: object) -> str:
        text = _shown(item, depth - 1)
        return f"{text}: {_shown(value[item], depth - 1)}" if isinstance(value, dict) else text

    half = ITEMS_SHOWN // 2
    if len(value) <= ITEMS_SHOWN:
        parts = [show(item) for item in value]
    else:
        last = [] if isinstance(value, (set, frozenset)) else list(islice(reversed(value), half))
        parts = [show(item) for item in islice(value, ITEMS_SHOWN - len(last))]
        parts += [f"… +{len(value) - ITEMS_SHOWN}", *map(show, reversed(last))]
    return (brackets[0] + ", ".join(parts) + brackets[1])[: 2 * VALUE_LENGTH]


def _plain(value: Any, convert: Callable[[Any], object]) -> object:
    try:
        return convert(value)
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        if any(_is_students(frame) for frame, _ in traceback.walk_tb(error.__traceback__)):
            raise  # It came from inside a generator of theirs.
        raise Halt("shape", _shown(value)[:80]) from None


def _few(items: Iterable[Any]) -> Iterable[Any]:
    return islice(items, MAX_ITEMS)


def _as_cell(cell: Any) -> Any:
    return tuple(cell) if isinstance(cell, list) else cell


def _cell(cell: Any) -> list[int]:
    x, y = cell
    return [max(min(index(each), 10**6), -(10**6)) for each in (x, y)]


def _pair(cells: Any) -> list[list[int]]:
    first, second = cells
    return [_cell(first), _cell(second)]


def _number(value: Any) -> float:
    if value != value:
        raise ValueError(value)
    return float(max(min(value + 0, 10**9), -(10**9)))


def _labels(labels: Any) -> list[list[object]]:
    return [[_cell(cell), _number(label)] for cell, label in _few(labels.items())]


if __name__ == "__main__":
    serve()
