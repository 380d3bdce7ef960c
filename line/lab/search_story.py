"""A search as frames: its own steps, then the trace back a vertex at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Sequence

from line.figure.board_scene import BoardScene, is_readable
from line.figure.key import board_swatches, swatches
from line.graph.grid import Grid
from line.lab.story import Frame, Story
from line.search.bit_wave import MAX_BITS_CELLS, shortest_path
from line.search.recording import Recording, State
from line.search.run import Search
from line.search.step import COST, PARENT, Entry, Step
from line.support.decimals import rounded, rounded_text
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.lab.setup import Method, Setup
    from line.links.layout import Layout


class SearchStory(Story):
    """A search on a board.

    Once it is prepared, `length` is the steps in its path, and `least` the cost of a cheapest one.
    """

    def __init__(
        self, layout: Layout, method: Method, diagonal: bool = False, layers: Sequence[str] = ()
    ) -> None:
        self.layout = layout
        self.method = method
        self._layers = layers
        self.kind = method.kind
        # Every store gives the same steps, and the bare graph gives them soonest.
        self.search = method.search(Grid(layout.board, diagonal), layout)
        self.recording = Recording(self.search)
        self.has_costs = layout.board.has_costs or diagonal
        self.least: float = 0
        self.pseudocode = self._words("code")

    def prepare(self) -> Work[None]:
        yield from self.recording.record()
        path = self.search.path
        self.length = len(path) - 1 if path else None
        self.last = len(self.recording.steps) - 1
        if path:
            self.last += self.length or 1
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
        details.update(cost=rounded(search.cost), extra=rounded(extra))
        if self.has_costs:
            return "lab.result_dearer" if extra else "lab.result_cheapest", details
        return "lab.result_longer" if extra else "lab.result_shortest", details

    def key(self) -> list[tuple[str, str]]:
        entries = swatches("ends", "ramp", "ring", "current", "path")
        if "arrows" in self._layers:
            entries += swatches("parent")
        if any("compass" in step.details for step in self.recording.steps[:2]):
            entries += swatches("eighth")
        entries += board_swatches(self.layout.board) + [("", self._words("key"))]
        has_sums = "sums" in self._layers and len(self.recording.steps[0].gained[0]) > 4
        return entries + [("", "key.sums")] if has_sums else entries

    def source(self) -> Callable[..., object]:
        return self.kind.steps

    def frame(self, number: int) -> Frame:
        recording, layout, number = self.recording, self.layout, min(number, self.last)
        index = min(number, len(recording.steps) - 1)
        state = recording.state_after(index)
        scene = BoardScene(layout.board, layout.start, layout.goal)
        scene.shade(state.labels, recording.highest_label)
        if is_readable(layout.board):
            _write_marks(scene, state, self._layers)
        if number == index or number < self.last:
            scene.ringed = state.waiting
        if number > index:
            return Frame(scene, self._trace(scene, number - index), ("trace",), state)
        step = recording.steps[index]
        if step.taken is not None:
            scene.current = [step.taken]
            if "compass" in step.details:
                scene.compass = step.taken, step.details["compass"]
        return Frame(scene, self._sentence(step, index), _lines_of(step), state)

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

    def _sentence(self, step: Step, index: int) -> Message:
        if step.name == "none":
            is_blocked = self.layout.board.cells[self.layout.goal]
            return "lab.goal_blocked" if is_blocked else "lab.none_" + self.kind.frontier, {}
        details = dict(step.details, n=len(step.gained), k=index)
        details["cell"] = self.search.store.name(
            self.layout.start if step.taken is None else step.taken
        )
        details["label"] = rounded(step.gained[0][COST]) if step.gained else ""
        if step.lost:
            details.update(g=rounded(step.lost[-1][COST]), score=score_of(step.lost[-1]))
        is_stuck = step.name == "expand" and not step.gained
        return self._words("stuck" if is_stuck else step.name), details

    def _trace(self, scene: BoardScene, traced: int) -> Message:
        """Draw the last `traced` steps of the path."""
        path = self.search.path or []
        scene.path = path[max(len(path) - 1 - traced, 0) :]
        if len(scene.path) == len(path):
            return "lab.traced", {"n": self.length}
        vertex = scene.path[0]
        scene.current = [vertex]
        label = self.search.labels.get(vertex)
        key = "lab.trace_leap" if label is None else self._words("trace")
        return key, {"cell": self.search.store.name(vertex), "label": label}


def score_of(entry: Entry) -> float:
    """The number that stands for an entry: its priority if it has one, and otherwise its label."""
    return rounded(entry[0] if len(entry) > 3 else entry[COST])


def _write_marks(scene: BoardScene, state: State, layers: Sequence[str]) -> None:
    scene.keeps_costs = "sums" in layers
    scene.labels = {vertex: rounded_text(score_of(entry)) for vertex, entry in state.marks.items()}
    if "arrows" in layers:
        scene.parents = {vertex: entry[PARENT] for vertex, entry in state.marks.items()}
    if "sums" in layers:
        scene.notes = {
            vertex: f"{rounded_text(entry[COST])}+{rounded_text(entry[0] - entry[COST])}"
            for vertex, entry in state.marks.items()
            if len(entry) > 4  # Its priority has two parts, f and h.
        }


def _lines_of(step: Step) -> tuple[str, ...]:
    """The lines of pseudocode that a step carries out: its own, and those of the loop."""
    if not step.lost:
        return (step.name,)
    return (step.name, "take", "reach") if step.gained else (step.name, "take")


def stories_of(setup: Setup) -> list[Story]:
    """One for each board on show."""
    if setup.mode != "graph":
        return [
            SearchStory(setup.layout, each, setup.diagonal, setup.layers)
            for each in setup.methods_on_show
        ]
    from line.lab.graph_story import GraphStory  # The lab can open without it.

    return [GraphStory(setup.layout.board, setup.diagonal)]
