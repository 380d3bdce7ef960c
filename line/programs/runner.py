"""Runs a student's file, and reports what it did. It judges nothing.

This is the only part of Line that shares an interpreter with that file: a process of its own for
the command, and Pyodide in a sandbox for the page. It needs CPython, and imports nothing of Line.

A request is one line of JSON. So is the reply, with one more line for each moment that was watched.
"""

from __future__ import annotations

import _thread
import io
import json
import os
import signal
import site
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import fields, is_dataclass
from errno import ENOMEM
from itertools import islice
from operator import index
from random import seed
from threading import Timer
from time import monotonic
from types import FrameType, ModuleType
from typing import Any

FILE, MODULE = "program.py", "program"
MAX_MEMORY = 512 << 20
PRINT_KEPT, PRINTS_ALLOWED, CHARACTERS_ALLOWED = 20_000, 100_000, 20_000_000
# A right search may read a cell's neighbours once for each way into it, and a few times more.
EXPANSIONS_A_CELL = 12
MAX_MOMENTS, MAX_ITEMS, ITEMS_SHOWN, VALUE_LENGTH = 5000, 50_000, 8, 200
SECONDS_OF_WATCHING = 2.5  # Describing the variables must not use up the program's own time.
_KINDS_OF_ERROR = {
    RecursionError: "recursion",
    EOFError: "input",
    KeyboardInterrupt: "time",
    SystemExit: "exit",
}

Cell = tuple[int, int]


class Halt(BaseException):
    """Not an `Exception`, so that a program's own `except` lets it through."""

    def __init__(self, kind: str, text: str = "") -> None:
        self.kind = kind
        self.text = text


class MisuseError(TypeError):
    """A usual wrong way to use the graph. `kind` names the message that explains it."""

    def __init__(self, kind: str, text: str) -> None:
        super().__init__(text)
        self.kind = kind


class Printed(io.RawIOBase):
    """What lies under the program's `sys.stdout`."""

    name = "<stdout>"

    def __init__(self) -> None:
        self.text = ""
        self._writes = self._bytes = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._writes += 1
        self._bytes += len(data)
        if self._writes > PRINTS_ALLOWED or self._bytes > CHARACTERS_ALLOWED:
            raise Halt("flood")
        if len(self.text) < PRINT_KEPT:
            self.text = (self.text + bytes(data).decode(errors="replace"))[:PRINT_KEPT]
        return len(data)

    def close(self) -> None:
        """A wrapper that the program has thrown away must not close it for the others."""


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
        self._on_expand(self.number_of(cell))
        return list(steps)

    neighbors = neighbours

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._steps)

    def __len__(self) -> int:
        return len(self._steps)

    def __contains__(self, cell: Cell) -> bool:
        return _as_cell(cell) in self._steps

    def __getitem__(self, cell: Cell) -> None:
        raise MisuseError("subscript", "the graph is not a dict")

    def cost(self, cell: Cell, neighbour: Cell) -> float:
        steps = self._steps_from(cell)
        if _as_cell(neighbour) not in steps:
            self._steps_from(neighbour)
            raise ValueError(f"{neighbour!r} is not a neighbour of {cell!r}")
        cost: float = steps[_as_cell(neighbour)]
        return cost

    def plain(self, cell: Any) -> list[int]:
        """A cell of a path, as it is reported."""
        return _cell(cell)

    def number_of(self, cell: Cell) -> int:
        number: int = cell[1] * self.width + cell[0]
        return number

    def _cell(self, vertex: int) -> Cell:
        return vertex % self.width, vertex // self.width

    def _steps_from(self, cell: Cell) -> dict[Cell, Any]:
        if isinstance(cell, int):
            raise MisuseError("number", repr(cell))
        if cell not in self:
            raise ValueError(f"{cell!r} is not an empty cell (x, y) of this board")
        return self._steps[_as_cell(cell)]


class NamedGraph(Graph):
    """The same for a network, where a vertex is its name."""

    def __init__(self, request: dict[str, Any], on_expand: Callable[[int], None]) -> None:
        self._names, self._guesses = request["names"], request["h"]
        super().__init__(dict(request, width=0, height=0), on_expand)
        del self.width, self.height

    def h(self, vertex: str) -> float:
        guess: float = self._guesses.get(vertex, 0)
        return guess

    def plain(self, cell: Any) -> list[int]:
        return [self.number_of(cell), 0]

    def number_of(self, cell: Any) -> int:
        number: int = self._names.index(cell)
        return number

    def _cell(self, vertex: int) -> Any:
        return self._names[vertex]

    def _steps_from(self, cell: Cell) -> dict[Cell, Any]:
        if cell not in self:
            raise ValueError(f"{cell!r} is not a vertex of this network")
        return self._steps[cell]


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
        self.has_slept = False
        self._is_by_line = request.get("watch") == "lines"
        self._seconds_watching = 0.0

    def result(self) -> object:
        """What the student's function returns, as plain data."""
        request = self.request
        if not request.get("goes_on"):
            _load(request["source"])
        function = getattr(sys.modules[MODULE], request["function"], None)
        if not callable(function):
            raise Halt("missing", request["function"])
        if self._is_by_line:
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
        graph = (NamedGraph if "names" in request else Graph)(request, self._expand)
        if name == "labels":
            return _plain(function(graph, start), _labels)
        stops = [_as_cell(cell) for cell in request.get("stops", ())]
        path = function(graph, start, stops if name == "tour" else goal)
        if isinstance(path, dict):
            raise Halt("dict")
        return (
            None
            if path is None
            else _plain(path, lambda cells: [graph.plain(c) for c in _few(cells)])
        )

    def _expand(self, vertex: int) -> None:
        if self.request["function"] == "tour":  # It may look at a cell as often as it likes.
            return
        self.expanded.append(vertex)
        if len(self.expanded) > EXPANSIONS_A_CELL * len(self.request["steps"]) + 20:
            raise Halt("again")
        if self.request.get("watch") == "expansions":
            frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
            self.note(next(filter(_is_students, frames), None))

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.note(frame)
        return self._trace if _is_students(frame) else None

    def note(self, frame: FrameType | None) -> None:
        """Record the moment that a frame of the student's is at."""
        if frame and len(self.moments) < MAX_MOMENTS:
            began = monotonic()
            names = {**frame.f_globals, **frame.f_locals}
            data = [(name, value) for name, value in names.items() if _is_data(name, value)]
            has_time = self._seconds_watching < SECONDS_OF_WATCHING
            shown = [[name, _shown(value) if has_time else "…"] for name, value in data[:20]]
            moment = [frame.f_lineno, len(self.expanded), len(self.printed.text), shown]
            self.moments.append(json.dumps(moment))
            self._seconds_watching += monotonic() - began


_runs: list[Run] = []


def _sleep(seconds: float) -> None:
    """Stands in for `time.sleep`. Students use it to animate, which Run does for them."""
    _runs[-1].has_slept = True


def handle(text: str) -> str:
    """Answer one request. Whoever calls this interrupts it, as Ctrl+C does, when time is up."""
    run = Run(json.loads(text))
    _runs[:] = [run]
    reply: dict[str, object] = {}
    # A recursive search may go as deep as there are cells.
    sys.setrecursionlimit(
        1000 + 2 * len(run.request.get("steps", ())) * (1 + len(run.request.get("stops", ())))
    )
    sys.stdin, sys.argv = io.TextIOWrapper(io.BytesIO(), "utf-8"), [FILE]
    output = io.TextIOWrapper(run.printed, "utf-8", "replace", "\n", write_through=True)
    real_sleep, time.sleep = time.sleep, _sleep  # type: ignore[assignment]
    try:
        with redirect_stdout(output), redirect_stderr(output):
            reply["result"] = run.result()
    except BaseException as error:
        reply["error"] = _described(error)
        if isinstance(error, KeyboardInterrupt) and run.request.get("watch"):
            frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
            run.note(next(filter(_is_students, reversed(frames)), None))
    finally:
        time.sleep = real_sleep
    reply.update(expanded=run.expanded, printed=run.printed.text, slept=run.has_slept)
    return "\n".join([json.dumps(reply, ensure_ascii=False), *run.moments])


def serve() -> None:
    """Answer each line of standard input, on copies of the pipes that a program will not use."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    site.setquit()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        for number in (0, 1, 2):
            os.dup2(os.open(os.devnull, os.O_RDWR), number)
        for line in requests:
            alarm = Timer(json.loads(line)["seconds"], _thread.interrupt_main)
            alarm.start()
            reply = handle(line.decode())
            alarm.cancel()
            replies.write(reply.encode(errors="replace") + b"\n")
            replies.flush()


def _load(source: str) -> None:
    """Afresh for each board, so that what one search leaves behind cannot upset the next."""
    seed(0)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = FILE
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
    if isinstance(error, MisuseError):
        return [error.kind, str(error), lines[-1:]]
    if isinstance(error, ModuleNotFoundError):
        return ["module", error.name, lines[-1:]]
    if isinstance(error, AttributeError) and isinstance(error.obj, Graph):
        return ["attribute", error.name, lines[-1:]]
    if type(error) in _KINDS_OF_ERROR:
        return [_KINDS_OF_ERROR[type(error)], "", lines[-1:]]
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
        if is_dataclass(value):  # Its own `repr` would follow a chain of parents to its end.
            names = [field.name for field in fields(value) if depth >= 0]
            parts = [f"{name}={_shown(getattr(value, name, None), depth - 1)}" for name in names]
            return f"{type(value).__name__}({', '.join(parts) or '…'})"[:VALUE_LENGTH]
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
