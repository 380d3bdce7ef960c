"""Answers one request to run a student's function.

A request is one line of JSON. So is the reply, which is followed by the lines of a `Watcher`.
"""

from __future__ import annotations

import io
import json
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from .answers import at_most, converted, plain_labels, plain_number, plain_pair
from .errors import described
from .given import Game, Graph, NamedGraph, as_cell
from .program import FILE, MODULE, Halt, Printed, load
from .samples import request_for
from .watcher import Watcher, variables_at

# A right search may read a cell's neighbours once for each way into it, and a few times more.
EXPANSIONS_A_CELL = 12
SECONDS_A_BATCH = 1


class ProgramRun:
    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.expanded: list[int] = []
        self.printed = Printed()
        self.has_slept = False
        self._repeats = 0
        self.watcher = None
        if "watch" in request:
            self.watcher = Watcher(request, lambda: (len(self.expanded), self.printed.length))

    def result(self) -> object:
        """What the student's function returns, as plain data."""
        request = self.request
        if "samples" in request:
            return self._results_of_samples()
        if not request.get("goes_on"):
            load(request["source"])
        function = getattr(sys.modules[MODULE], request["function"], None)
        if not callable(function):
            raise Halt("missing", request["function"])
        if self.watcher:
            self.watcher.begin()
        try:
            return self._call(function)
        finally:
            sys.settrace(None)

    def _results_of_samples(self) -> list[object]:
        """The result for each sample, until one fails or it is time to report.

        Each is in a list by itself, and that list is empty for the one that fails.
        """
        batch = dict(self.request)
        samples = batch.pop("samples").split(",")
        results: list[object] = []
        deadline = time.monotonic() + SECONDS_A_BATCH
        for sample in samples:
            self.request = request_for(batch, sample)
            self.printed.forget()
            try:
                results.append([self.result()])
            except BaseException:
                return [*results, []]
            finally:
                self.expanded = []
            if time.monotonic() > deadline:
                break
        return results

    def _call(self, function: Callable[..., Any]) -> object:
        request = self.request
        name = self.request["function"]
        if name == "edges":
            return converted(
                function(request["rows"]), lambda edges: [plain_pair(e) for e in at_most(edges)]
            )
        if name == "choose":
            return converted(function(Game(request)), plain_pair)
        start = as_cell(request["start"])
        goal = as_cell(request["goal"])
        if name == "heuristic":
            return [
                converted(function(tuple(cell), goal), plain_number) for cell in request["cells"]
            ]
        graph = (NamedGraph if "names" in request else Graph)(request, self._expand)
        if name == "labels":
            return converted(function(graph, start), plain_labels)
        stops = [as_cell(cell) for cell in request.get("stops", ())]
        path = function(graph, start, goal if request["expands"] else stops)
        if isinstance(path, dict):
            raise Halt("dict")
        return (
            None
            if path is None
            else converted(path, lambda cells: [graph.plain(c) for c in at_most(cells)])
        )

    def _expand(self, vertex: int) -> None:
        """Note an expansion. To ask about the same vertex again at once is not another."""
        is_repeat = self.expanded[-1:] == [vertex]
        self._repeats = self._repeats + 1 if is_repeat else 0
        if self.request["expands"] and not is_repeat:
            self.expanded.append(vertex)
        most = EXPANSIONS_A_CELL * len(self.request["steps"]) + 20
        if len(self.expanded) > most or self._repeats > most:
            raise Halt("again")
        if self.watcher and not is_repeat:
            self.watcher.note_expansion()


_runs: list[ProgramRun] = []


def _sleep(seconds: float) -> None:
    """Stands in for `time.sleep`. Students use it to animate, which Run does for them."""
    _runs[-1].has_slept = True


def handle(text: str) -> str:
    """Answer one request. Whoever calls this interrupts it, as Ctrl+C does, when time is up."""
    run = ProgramRun(json.loads(text))
    _runs[:] = [run]
    watcher = run.watcher
    reply: dict[str, object] = {}
    # A recursive search may go as deep as there are cells.
    sys.setrecursionlimit(
        1000 + 2 * len(run.request.get("steps", ())) * (1 + len(run.request.get("stops", ())))
    )
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.argv = [FILE]
    output = io.TextIOWrapper(run.printed, "utf-8", "replace", "\n", write_through=True)
    real_sleep = time.sleep
    time.sleep = _sleep  # type: ignore[assignment]
    try:
        with redirect_stdout(output), redirect_stderr(output):
            reply["result"] = run.result()
            if watcher:
                watcher.note_end()
    except BaseException as error:
        if run.request["function"] == "choose":  # A bot's game has no debugger.
            reply["variables"] = variables_at(error)
        reply["error"] = described(error, is_on_network="names" in run.request)
        if watcher:
            watcher.note_end(error)
    finally:
        time.sleep = real_sleep
    reply.update(expanded=run.expanded, printed=run.printed.text, slept=run.has_slept)
    reply["printed_in_all"] = run.printed.length
    if watcher:
        reply.update(moments=len(watcher.moments), cut_short=watcher.is_cut_short)
        reply["by_line"] = watcher.is_by_line
    return "\n".join([json.dumps(reply, ensure_ascii=False), *(watcher.lines() if watcher else [])])
