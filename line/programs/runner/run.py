"""Answers one request to run a student's function.

A request is one line of JSON. So is the reply, with one more line for each moment that was watched.
"""

from __future__ import annotations

import io
import json
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from time import monotonic
from types import FrameType, ModuleType
from typing import Any

from .answers import at_most, converted, plain_labels, plain_number, plain_pair
from .errors import described
from .given import Game, Graph, NamedGraph, as_cell
from .program import FILE, MODULE, Halt, Printed, is_students, load
from .values import shown

# A right search may read a cell's neighbours once for each way into it, and a few times more.
EXPANSIONS_A_CELL = 12
MAX_MOMENTS = 5000
SECONDS_OF_WATCHING = 2.5  # Describing the variables must not use up the program's own time.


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
            load(request["source"])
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
            return converted(
                function(request["rows"]), lambda edges: [plain_pair(e) for e in at_most(edges)]
            )
        if name == "choose":
            return converted(function(Game(request)), plain_pair)
        start, goal = as_cell(request["start"]), as_cell(request["goal"])
        if name == "heuristic":
            return [
                converted(function(tuple(cell), goal), plain_number) for cell in request["cells"]
            ]
        graph = (NamedGraph if "names" in request else Graph)(request, self._expand)
        if name == "labels":
            return converted(function(graph, start), plain_labels)
        stops = [as_cell(cell) for cell in request.get("stops", ())]
        path = function(graph, start, stops if name == "tour" else goal)
        if isinstance(path, dict):
            raise Halt("dict")
        return (
            None
            if path is None
            else converted(path, lambda cells: [graph.plain(c) for c in at_most(cells)])
        )

    def _expand(self, vertex: int) -> None:
        if self.request["function"] == "tour":  # It may look at a cell as often as it likes.
            return
        self.expanded.append(vertex)
        if len(self.expanded) > EXPANSIONS_A_CELL * len(self.request["steps"]) + 20:
            raise Halt("again")
        if self.request.get("watch") == "expansions":
            frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
            self.note(next(filter(is_students, frames), None))

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.note(frame)
        return self._trace if is_students(frame) else None

    def note(self, frame: FrameType | None) -> None:
        """Record the moment that a frame of the student's is at."""
        if frame and len(self.moments) < MAX_MOMENTS:
            began = monotonic()
            names = {**frame.f_globals, **frame.f_locals}
            data = [(name, value) for name, value in names.items() if _is_data(name, value)]
            has_time = self._seconds_watching < SECONDS_OF_WATCHING
            listed = [[name, shown(value) if has_time else "…"] for name, value in data[:20]]
            moment = [frame.f_lineno, len(self.expanded), len(self.printed.text), listed]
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
        reply["error"] = described(error)
        if isinstance(error, KeyboardInterrupt) and run.request.get("watch"):
            frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
            run.note(next(filter(is_students, reversed(frames)), None))
    finally:
        time.sleep = real_sleep
    reply.update(expanded=run.expanded, printed=run.printed.text, slept=run.has_slept)
    return "\n".join([json.dumps(reply, ensure_ascii=False), *run.moments])


def _is_data(name: str, value: object) -> bool:
    is_code = callable(value) or isinstance(value, (ModuleType, Graph))
    return name.isidentifier() and not (name.startswith("__") or is_code)
