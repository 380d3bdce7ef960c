"""A search as frames: its own steps, then the trace back a vertex at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Sequence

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
        self.wording = search.wording(self.most_names)
        self.pseudocode = self.wording.key("code")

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
        parts: list[Message] = [(self.wording.key("name"), {})]
        return parts + self.method.settings()

    def outcome(self) -> Message:
        search = self.search
        if not self.recording.is_whole:
            return "lab.result_cut_short", {"n": MAX_STEPS}
        key, facts = search.answer.sentence(self.wording)
        facts.update(visited=len(search.labels), expanded=search.expanded)
        if search.cost is None:
            is_covered = self.goal is None and not search.answer.ending
            return "lab.result_covered" if is_covered else key, facts
        facts["cost"] = self._shown(search.cost)
        if self.least is None:
            return "lab.result_unjudged", facts
        facts["extra"] = self._shown(search.cost - self.least)
        if self.has_costs:
            is_cheapest = search.cost == self.least
            return "lab.result_cheapest" if is_cheapest else "lab.result_dearer", facts
        facts["longer"] = "lab.steps_longer", {"n": facts["extra"]}
        return "lab.result_longer" if facts["extra"] else "lab.result_shortest", facts

    def warning(self) -> Message | None:
        return self.kind.caveat(self.search.store)

    def source(self) -> Callable[..., object]:
        return self.kind.steps

    def score_of(self, entry: Entry) -> float:
        """The number that stands for an entry: its priority if it has one, or else its label."""
        has_priority = len(entry) > 3 and self.kind.labels != "heaviest"
        return self.search.amount(entry[0] if has_priority else entry[COST])

    def frame(self, number: int) -> Frame:
        recording = self.recording
        number = min(number, self.last)
        index = min(number, len(recording.steps) - 1)
        step = recording.steps[index]
        # First, since the sentence may need the state before this step.
        sentence = self._sentence(step, index)
        state = recording.state_after(index)
        scene = self._scene(state, step if number == index else None)
        labels = state.labels
        scene.best_path = self._best_path
        for vertex in state.flagged + list(state.groups):
            labels.pop(vertex, None)
        scene.shade(labels, recording.highest_label)
        self._mark_findings(scene, state)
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

    def _mark_findings(self, scene: Scene, state: State) -> None:
        scene.fills[CHOSEN] = state.flagged
        scene.edge_kinds = state.edges
        scene.colour_groups(state.grouped())
        if scene.labels:  # There are only a few colours, and not everyone can tell them apart.
            scene.notes.update({vertex: f"#{group + 1}" for vertex, group in state.groups.items()})

    def _marks_made(self) -> list[str]:
        """The names of the swatches for the search's own marks, such as its kinds of edge."""
        steps = self.recording.steps
        names = sorted({kind for step in steps for _, _, kind in step.edges})
        if any(step.flagged for step in steps):
            names.append("flagged")
        if any(step.group is not None for step in steps):
            names.append("component")
        return names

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
        wording = self.wording
        is_stuck = step.name == "expand" and not step.gained
        sentence = wording.key("stuck" if is_stuck else step.name), dict(self._facts(step), k=index)
        findings = [
            ("search.is_" + kind, {"name": wording.edge(start, end)})
            for start, end, kind in step.edges
        ]
        findings += [("search.is_flagged", {"name": wording.name(v)}) for v in step.flagged]
        if findings and not step.is_final:
            return "lab.with_findings", {"told": sentence, "findings": findings}
        return sentence

    def _facts(self, step: Step) -> dict[str, object]:
        """All that a sentence on the step may need."""
        search = self.search
        facts: dict[str, object] = {"n": len(step.gained)}
        facts["cell"] = self.wording.name(search.start if step.taken is None else step.taken)
        facts["label"] = search.amount(step.gained[0][COST]) if step.gained else ""
        if step.lost:
            facts.update(g=search.amount(step.lost[-1][COST]), score=self.score_of(step.lost[-1]))
        facts.update(step.facts(self.wording))
        return facts

    def _lines_of(self, step: Step) -> tuple[str, ...]:
        """The lines of pseudocode that a step carries out. With no goal, the loop simply ends."""
        return ("loop",) if step.name == "none" and self.goal is None else tuple(step.lines)

    def _trace(self, scene: Scene, traced: int) -> Message:
        """Draw the last `traced` steps of the path."""
        path = self.search.path or []
        scene.path = path[max(len(path) - 1 - traced, 0) :]
        if len(scene.path) == len(path):
            return "lab.traced", {"n": self.length}
        vertex = scene.path[0]
        scene.current = [vertex]
        label = self.search.labels.get(vertex)
        key = "lab.trace_leap" if label is None else self.wording.key("trace")
        return key, {"cell": self.wording.name(vertex), "label": label}
