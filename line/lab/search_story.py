"""A search as frames: its own steps, then the trace back a vertex at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable, Sequence

from line.figure.palette import CHOSEN
from line.graph.graph import NO_GOAL
from line.lab.story import Frame, Story
from line.search.recording import MAX_STEPS, Recording, State
from line.search.run import Search
from line.search.step import COST, PARENT, Entry, Step
from line.support.decimals import number_text
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.figure.scene import Scene
    from line.lab.setup import Method

# The last steps that hold an answer to some other question than the way to a goal.
_ANSWERS = ("done", "partial", "cycle")


class SearchStory(Story):
    """A search on any graph. A subclass says how one kind of graph is drawn.

    Once it is prepared, `length` is the steps in its path, and `least` the cost of a cheapest one.
    """

    # How many vertices or edges a sentence names, before it counts the rest.
    most_names = 8

    def __init__(
        self, search: Search, method: Method, has_costs: bool, layers: Sequence[str]
    ) -> None:
        self.search = search
        self.method = method
        self.has_costs = has_costs
        self._layers = layers
        self.kind = search.algorithm
        self.goal = None if search.goal == NO_GOAL else search.goal
        self.is_guided = self.goal is not None and "heuristic" in self.kind.options
        self.vertex_count = len(search.store.vertices())
        self.recording = Recording(search)
        self.least: float | None = 0
        self.shows_best = "best" in layers and self.goal is not None
        self._best_path: list[int] = []
        self.pseudocode = self._words("code")

    def prepare(self) -> Work[None]:
        yield from self.recording.record()
        path = self.search.path
        self.length = len(path) - 1 if path else None
        self.last = len(self.recording.steps) - 1
        if path:
            self.last += self.length or 1
            self.least = yield from self._least_cost()
        if self.shows_best:
            best = Search(self.search.store, self.search.start, self.goal, "bellman_ford")
            for _ in best.steps():
                yield None
            self._best_path = best.path or []

    def heading(self) -> list[Message]:
        parts: list[Message] = [(self._words("name"), {})]
        return parts + self.method.settings()

    def outcome(self) -> Message:
        search, last = self.search, self.recording.steps[-1]
        if not self.recording.is_whole:
            return "lab.result_cut_short", {"n": MAX_STEPS}
        if last.name in _ANSWERS:
            return self._words("result_" + last.name), self._details(last)
        details: dict[str, object] = {"n": self.length, "visited": len(search.labels)}
        details["expanded"] = search.expanded
        if search.cost is None:
            return "lab.result_covered" if self.goal is None else "lab.result_none", details
        details["cost"] = self._shown(search.cost)
        if self.least is None:
            return "lab.result_unjudged", details
        extra = details["extra"] = self._shown(search.cost - self.least)
        if self.has_costs:
            return (
                "lab.result_dearer" if search.cost != self.least else "lab.result_cheapest",
                details,
            )
        return "lab.result_longer" if extra else "lab.result_shortest", details

    def warning(self) -> Message | None:
        is_hopeless = self.kind.name == "topological" and not self.search.store.directed
        return ("lab.undirected_order", {}) if is_hopeless else None

    def source(self) -> Callable[..., object]:
        return self.kind.steps

    def score_of(self, entry: Entry) -> float:
        """The number that stands for an entry: its priority if it has one, or else its label."""
        return self.search.amount(entry[0] if len(entry) > 3 else entry[COST])

    def frame(self, number: int) -> Frame:
        recording, number = self.recording, min(number, self.last)
        index = min(number, len(recording.steps) - 1)
        step = recording.steps[index]
        # First, since the sentence may need the state before this step.
        sentence = self._sentence(step, index)
        state = recording.state_after(index)
        scene = self._scene(state, step if number == index else None)
        scene.best_path, labels = self._best_path, state.labels
        for vertex in state.flagged:
            labels.pop(vertex, None)
        scene.shade(labels, recording.highest_label)
        scene.fills[CHOSEN], scene.edge_kinds = state.flagged, state.edges
        if number == index or number < self.last:
            scene.ringed = state.waiting
        if number > index:
            return Frame(scene, self._trace(scene, number - index), ("trace",), state)
        if step.taken is not None:
            scene.current = [step.taken]
        return Frame(scene, sentence, self._lines_of(step), state)

    def _scene(self, state: State, step: Step | None) -> Scene:
        """The graph with the search's numbers on it. There is no step during the trace back."""
        raise NotImplementedError

    def _least_cost(self) -> Work[float | None]:
        """The cost of a cheapest path to the goal, or None if it cannot be found."""
        raise NotImplementedError

    def _shown(self, cost: float) -> float:
        """A path's cost, as the number to show."""
        return cost

    def _words(self, part: str) -> str:
        return f"search.{self.kind.name}_{part}"

    def _marks_made(self) -> list[str]:
        """The kinds of edge that the search marks, and "flagged" if it flags any vertex."""
        details = [step.details for step in self.recording.steps if step.details]
        kinds = sorted({kind for each in details for _, _, kind in each.get("edges", ())})
        return kinds + ["flagged"] if any(each.get("flagged") for each in details) else kinds

    def _labels(self, state: State) -> dict[int, str]:
        return {v: number_text(self.score_of(entry)) for v, entry in state.marks.items()}

    def _parents(self, state: State) -> dict[int, int | None]:
        return {vertex: entry[PARENT] for vertex, entry in state.marks.items()}

    def _sums(self, state: State) -> dict[int, str]:
        """For each vertex, the g and the guess that make up its priority."""
        amount = self.search.amount
        return {
            vertex: number_text(amount(entry[COST]))
            + "+"
            + number_text(amount(entry[0] - entry[COST]))
            for vertex, entry in state.marks.items()
        }

    def _sentence(self, step: Step, index: int) -> Message:
        if step.name == "none" and self.goal is None:
            return "lab.covered", {}
        is_stuck = step.name == "expand" and not step.gained
        told = self._words("stuck" if is_stuck else step.name), dict(self._details(step), k=index)
        findings = [
            ("search.is_" + kind, {"name": self._name((start, end))})
            for start, end, kind in step.details.get("edges", ())
            if step.name not in _ANSWERS
        ]
        findings += [
            ("search.is_flagged", {"name": self._name(v)}) for v in step.details.get("flagged", ())
        ]
        return ("lab.with_findings", {"told": told, "findings": findings}) if findings else told

    def _details(self, step: Step) -> dict[str, object]:
        """All that a sentence on the step may need."""
        search = self.search
        details: dict[str, object] = {"n": len(step.gained)}
        details.update(step.details)
        details["cell"] = self._name(search.start if step.taken is None else step.taken)
        details["label"] = search.amount(step.gained[0][COST]) if step.gained else ""
        if step.lost:
            details.update(g=search.amount(step.lost[-1][COST]), score=self.score_of(step.lost[-1]))
        for name, found in step.details.get("vertices", {}).items():
            details[name] = self._names(found) if isinstance(found, list) else self._name(found)
        for name, cost in step.details.get("amounts", {}).items():
            details[name] = search.amount(cost)
        return details

    def _name(self, found: int | tuple[int, int]) -> str:
        """The name of a vertex or an edge."""
        graph = self.search.store
        if isinstance(found, int):
            return graph.name(found)
        return (" → " if graph.directed else "–").join(map(graph.name, found))

    def _names(self, found: list[Any]) -> str | Message:
        names = ", ".join(map(self._name, found[: self.most_names]))
        if len(found) > self.most_names:
            return "search.and_more", {"names": names, "n": len(found) - self.most_names}
        return names or ("search.nothing", {})

    def _lines_of(self, step: Step) -> tuple[str, ...]:
        """The lines of pseudocode that a step carries out: its own, and those of the loop."""
        if step.name == "none" and self.goal is None:
            return ("loop",)
        lines = ["done" if step.name == "partial" else step.name]
        lines += [kind for _, _, kind in step.details.get("edges", ())]
        lines += ["flagged"] if step.details.get("flagged") else []
        if step.lost:
            lines += ["take", "reach"] if step.gained else ["take"]
        return tuple(lines)

    def _trace(self, scene: Scene, traced: int) -> Message:
        """Draw the last `traced` steps of the path."""
        path = self.search.path or []
        scene.path = path[max(len(path) - 1 - traced, 0) :]
        if len(scene.path) == len(path):
            return "lab.traced", {"n": self.length}
        vertex = scene.path[0]
        scene.current = [vertex]
        label = self.search.labels.get(vertex)
        key = "lab.trace_leap" if label is None else self._words("trace")
        return key, {"cell": self._name(vertex), "label": label}
