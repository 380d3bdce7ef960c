"""A search as frames: its own steps, then the trace back a vertex at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.scene import Scene
from line.figure.svg import is_readable
from line.graph.slots import Slots
from line.lab.story import Frame, Story
from line.search.directed import ranked_directions
from line.search.recording import Recording
from line.search.run import Search
from line.search.wave import wave

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.graph.store import Store
    from line.lab.setup import Layout, Method
    from line.messages import Message

# For each kind of frame, the lines of each search's pseudocode that it carries out.
_BEST_FIRST = {"start": (0,), "step": (2, 3), "found": (2,), "none": (4,), "trace": (5,)}
LINES: dict[str, dict[str, tuple[int, ...]]] = {
    "wave": {"start": (0,), "step": (2,), "found": (2, 3), "none": (4,), "trace": (5,)},
    "directed": {"start": (0,), "step": (2, 3, 4), "found": (2,), "none": (5,), "trace": (6,)},
    "greedy": _BEST_FIRST,
    "astar": _BEST_FIRST,
}


def search_on(store: Store, layout: Layout, method: Method) -> Search:
    ends = layout.start, layout.goal
    return Search(store, ends[0], ends[1], method.algorithm, method.heuristic, method.weight)


def figure(value: float) -> str:
    """To one decimal place, and the same on every interpreter."""
    if value == int(value):
        return str(int(value))
    tenths = int(value * 10 + 0.5)
    return f"{tenths // 10}.{tenths % 10}" if tenths % 10 else str(tenths // 10)


class SearchStory(Story):
    def __init__(self, layout: Layout, method: Method) -> None:
        self.layout = layout
        self.method = method
        self.algorithm = method.algorithm
        self.shortest = 0

    def prepare(self) -> Iterator[None]:
        # Every store gives the same steps, and this one gives them soonest.
        store = Slots(self.layout.board)
        yield None
        self.search = search_on(store, self.layout, self.method)
        self.recording = Recording(self.search)
        yield from self.recording.record()
        path = self.search.path
        self.length = len(path) - 1 if path else None
        self.last = len(self.recording.steps) - 1 + (self.length or 1)
        self.shortest = self.length or 0
        if path and self.algorithm != "wave":
            start = self.layout.start
            fronts = wave({start}, {self.layout.goal}, store.all_but(start), store.spread)
            for self.shortest, _ in enumerate(fronts):
                yield None

    def outcome(self) -> Message:
        details: dict[str, object] = {"n": self.length, "visited": len(self.search.labels)}
        if self.length is None:
            return "lab.result_none", details
        details["extra"] = extra = self.length - self.shortest
        return "lab.result_" + ("longer" if extra else "shortest"), details

    def frame(self, number: int) -> Frame:
        recording, layout = self.recording, self.layout
        index = min(number, len(recording.steps) - 1)
        labels = recording.labels_after(index)
        scene = Scene(layout.board, layout.start, layout.goal)
        scene.shade(labels, recording.highest_label)
        if is_readable(layout.board):
            self._write_labels(scene, labels)
        if number > index:
            frame = self._ending(scene, min(number, self.last) - index)
        else:
            frame = self._step(scene, index)
            scene.ringed = frame.waiting = recording.waiting_after(index, labels)
        frame.labels = labels
        return frame

    def score(self, vertex: int, label: int) -> str:
        """The number that a cell shows: its label, or what the queue is ordered by."""
        return (
            figure(self.search.rank(vertex, label)[0])
            if self.search.algorithm.ranked
            else str(label)
        )

    def _write_labels(self, scene: Scene, labels: dict[int, int]) -> None:
        if self.algorithm != "astar":
            scene.labels = {vertex: self.score(vertex, label) for vertex, label in labels.items()}
            return
        for vertex, g in labels.items():
            f, h, _ = self.search.rank(vertex, g)
            scene.labels[vertex], scene.notes[vertex] = figure(f), f"{g}, {figure(h)}"

    def _step(self, scene: Scene, index: int) -> Frame:
        step, layout = self.recording.steps[index], self.layout
        taken = step.taken
        details: dict[str, object] = {"n": len(step.labelled), "label": step.label}
        details["k"] = step.label - 1
        found = layout.goal in step.labelled if taken is None else taken == layout.goal
        kind = "start" if index == 0 else "found" if found else "step"
        details["cell"] = layout.board.name(layout.start if taken is None else taken)
        if taken is not None:
            scene.current = [taken]
            f, h, _ = self.search.rank(taken, step.label - 1)
            details.update(f=figure(f), h=figure(h))
            if self.algorithm == "directed" and not found:
                (x, y), (goal_x, goal_y) = layout.board.cell(taken), layout.board.cell(layout.goal)
                scene.compass = taken, ranked_directions(goal_x - x, goal_y - y)
        told = "stuck" if kind == "step" and not step.labelled else kind
        return Frame(scene, (f"lab.{self.algorithm}_{told}", details), LINES[self.algorithm][kind])

    def _ending(self, scene: Scene, traced: int) -> Frame:
        path, lines = self.search.path, LINES[self.algorithm]
        if path is None:
            blocked = self.layout.board.cells[self.layout.goal]
            key = "lab.goal_blocked" if blocked else f"lab.{self.algorithm}_none"
            return Frame(scene, (key, {}), lines["none"])
        scene.path = path[max(len(path) - 1 - traced, 0) :]
        if len(scene.path) == len(path):
            return Frame(scene, ("lab.traced", {"n": self.length}), lines["trace"])
        vertex = scene.path[0]
        scene.current = [vertex]
        details = {"cell": scene.board.name(vertex), "label": self.search.labels[vertex]}
        key = "lab.trace_cost" if self.search.algorithm.ranked else "lab.trace"
        return Frame(scene, (key, details), lines["trace"])
