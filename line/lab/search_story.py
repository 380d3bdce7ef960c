"""A search as frames: its own steps, then the trace back a vertex at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.scene import Scene
from line.figure.svg import is_readable
from line.graph.graph import Graph
from line.lab.story import Frame, Story, swatches
from line.search.ball_paths import MAX_BITS_CELLS, shortest_path
from line.search.recording import Recording
from line.search.run import Search
from line.support.decimals import rounded_text

if TYPE_CHECKING:
    from line.lab.setup import Method, Setup
    from line.lab.story import Source
    from line.links.layout import Layout
    from line.support.messages import Message
    from line.support.work import Work

# For each kind of step, the lines of pseudocode that it carries out, if the search has them.
_LINES = {
    "start": ("start",),
    "step": ("take", "rank", "reach"),
    "stuck": ("take",),
    "found": ("found",),
}


class SearchStory(Story):
    """`least` is the cost of a cheapest path, and `length` the steps in this search's."""

    def __init__(self, layout: Layout, method: Method, diagonal: bool = False) -> None:
        self.layout = layout
        self.method = method
        self.kind = method.kind
        # Every store gives the same steps, and the bare graph gives them soonest.
        self.search = method.search(Graph(layout.board, diagonal), layout)
        self.recording = Recording(self.search)
        self.has_costs = bool(layout.board.costs) or diagonal
        self.least: float = 0
        self.pseudocode = self._words("code")

    def prepare(self) -> Work[None]:
        yield from self.recording.record()
        path = self.search.path
        self.length = len(path) - 1 if path else None
        self.last = len(self.recording.steps) - 1 + (self.length or 1)
        if path:
            self.least = yield from self._least_cost()

    def heading(self) -> list[Message]:
        parts: list[Message] = [(self._words("name"), {})]
        parts += self.method.settings()
        if self.search.store.diagonal:
            parts.append(("lab.with_diagonals", {}))
        return parts

    def outcome(self) -> Message:
        search = self.search
        details: dict[str, object] = {"n": self.length, "visited": len(search.labels)}
        details["expanded"] = search.expanded
        if search.cost is None:
            return "lab.result_none", details
        extra = search.cost - self.least
        details.update(cost=rounded_text(search.cost), extra=rounded_text(extra))
        if self.has_costs:
            return "lab.result_dearer" if extra else "lab.result_cheapest", details
        return "lab.result_longer" if extra else "lab.result_shortest", details

    def key(self) -> list[tuple[str, str]]:
        entries = swatches("ramp", "ring", "parent", "path")
        if self.kind.frontier != "front":
            entries += swatches("current")
        if self.kind.compass:
            entries += swatches("eighth")
        if self.layout.board.costs:
            entries += swatches("terrain")
        return entries + [("", self._words("key"))]

    def source(self) -> Source:
        return (f"search/{self.kind.file}.py", self.kind.source, self.kind.lines)

    def frame(self, number: int) -> Frame:
        recording, layout = self.recording, self.layout
        index = min(number, len(recording.steps) - 1)
        labels = recording.labels_after(index)
        scene = Scene(layout.board, layout.start, layout.goal)
        scene.shade(labels, recording.highest_label)
        if is_readable(layout.board):
            self._write_labels(scene, labels)
            scene.parents = recording.parents_after(index, labels)
            scene.has_leaps = self.kind.needs_open_ground
        if number > index:
            frame = self._ending(scene, min(number, self.last) - index)
        else:
            frame = self._step(scene, index)
            scene.ringed = frame.waiting = recording.waiting_after(index, labels)
        frame.labels = labels
        return frame

    def score(self, vertex: int, label: float) -> str:
        """The number that a cell shows: its label, or what the queue is ordered by."""
        priority = self.search.priority
        return rounded_text(priority(vertex, label)[0] if priority else label)

    def _words(self, part: str) -> str:
        return f"search.{self.method.algorithm}_{part}"

    def _least_cost(self) -> Work[float]:
        kind, layout, board = self.kind, self.layout, self.layout.board
        promise = "least_cost" if self.has_costs else kind.guarantee
        if kind.guarantee and kind.guarantee == promise and not kind.options:
            return self.search.cost or 0
        if not self.has_costs and len(board.cells) <= MAX_BITS_CELLS:
            return (
                len(shortest_path(board, board.cell(layout.start), board.cell(layout.goal)) or [])
                - 1
            )
        quickest = "astar" if self.has_costs else "bidirectional"
        best = Search(self.search.store, layout.start, layout.goal, quickest)
        for _ in best.steps():
            yield None
        return best.cost or 0

    def _write_labels(self, scene: Scene, labels: dict[int, float]) -> None:
        priority = self.search.priority
        if not priority:
            scene.labels = {vertex: str(label) for vertex, label in labels.items()}
            return
        for vertex, g in labels.items():
            f, h = priority(vertex, g)[:2]
            scene.labels[vertex] = rounded_text(f)
            if self.kind.shows_g_and_h:
                scene.notes[vertex] = f"{rounded_text(g)}, {rounded_text(h)}"

    def _step(self, scene: Scene, index: int) -> Frame:
        step, layout, recording = self.recording.steps[index], self.layout, self.recording
        taken, is_last = step.taken, index == len(recording.steps) - 1
        kind = "found" if is_last and self.search.path else "step" if step.reached else "stuck"
        kind = kind if index else "start"
        details: dict[str, object] = {"n": len(step.reached), "k": index}
        details["cell"] = layout.board.name(layout.start if taken is None else taken)
        details["label"] = rounded_text(step.reached[0][2]) if step.reached else ""
        if taken is not None:
            scene.current = [taken]
            g = self.search.labels[taken]
            details.update(g=rounded_text(g), score=self.score(taken, g))
            if self.kind.compass and kind != "found":
                scene.compass = (
                    taken,
                    self.kind.compass(*self.search.store.offset(taken, layout.goal)),
                )
        lines = ("reach", "found") if kind == "found" and taken is None else _LINES[kind]
        return Frame(scene, (self._words(kind), details), lines)

    def _ending(self, scene: Scene, traced: int) -> Frame:
        path = self.search.path
        if path is None:
            is_blocked = self.layout.board.cells[self.layout.goal]
            key = "lab.goal_blocked" if is_blocked else "lab.none_" + self.kind.frontier
            return Frame(scene, (key, {}), ("none",))
        scene.path = path[max(len(path) - 1 - traced, 0) :]
        if len(scene.path) == len(path):
            return Frame(scene, ("lab.traced", {"n": self.length}), ("trace",))
        vertex = scene.path[0]
        scene.current = [vertex]
        label = self.search.labels.get(vertex)
        key = "lab.trace_" + ("leap" if label is None else self.kind.trace)
        return Frame(scene, (key, {"cell": scene.board.name(vertex), "label": label}), ("trace",))


def stories_of(setup: Setup) -> list[Story]:
    """One for each board on show."""
    if setup.mode != "graph":
        return [SearchStory(setup.layout, each, setup.diagonal) for each in setup.methods_on_show]
    from line.lab.graph_story import GraphStory  # The lab can open without it.

    return [GraphStory(setup.layout.board, setup.diagonal)]
