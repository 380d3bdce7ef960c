"""A search on a network, as frames."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.figure.network_key import network_entries
from line.figure.network_scene import NetworkScene
from line.lab.drawings import drawing_of
from line.lab.offers import offers_in
from line.lab.search_story import SearchStory
from line.links.network_layout import MAX_VERTICES, NetworkLayout
from line.search.run import Search
from line.support.decimals import number_text
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.lab.setup import Method
    from line.search.recording import State
    from line.search.step import Step


class NetworkStory(SearchStory):
    most_names = MAX_VERTICES

    def __init__(self, layout: NetworkLayout, method: Method, layers: Sequence[str] = ()) -> None:
        network = self.network = layout.network
        super().__init__(method.search(network, layout), method, network.has_weights, layers)
        self.layout = layout
        self.is_guided = self.is_guided and bool(network.h)
        has_h = "heuristic" in self.kind.options and method.heuristic == "given"
        self._guesses = {
            network.vertex(name): "h=" + number_text(h) for name, h in network.h.items() if has_h
        }
        self._has_sums = bool(self._guesses) and self.kind.has_sums
        if method.revisits:
            self.pseudocode = "search.deepening_revisits_code"

    def prepare(self) -> Work[None]:
        self._drawing = yield from drawing_of(self.layout)
        yield from super().prepare()

    def warning(self) -> Message | None:
        if self.kind.needs_no_negative and self.network.has_negative:
            return "network.negative", {}
        if "heuristic" in self.kind.options and not self.network.h:
            return "network.no_guesses", {}
        return super().warning()

    def key(self) -> list[tuple[str, str]]:
        entries = network_entries(
            "visited", "ring", "current", "tree", "fresh", *self._marks_made()
        )
        if self.goal is not None:
            entries = network_entries("ends") + entries + network_entries("path")
        if self.shows_best:
            entries += network_entries("best")
        entries.append(("", self.wording.key("key")))
        if self._guesses:
            entries.append(("", "network.key_sums" if self._has_sums else "network.key_guesses"))
        return entries

    def _scene(self, state: State, step: Step | None) -> NetworkScene:
        scene = NetworkScene(self._drawing, self.layout.start, self.goal)
        if self.kind.weighs and "heuristic" not in self.kind.options:
            scene.labels = dict.fromkeys(self.network.vertices(), self.kind.unreached)
        scene.labels.update(self._labels(state))
        scene.labels.update(
            {vertex: "/".join(map(str, numbers)) for vertex, numbers in state.numbers.items()}
        )
        scene.notes = {v: h for v, h in self._guesses.items() if v not in state.marks}
        if self._has_sums:
            scene.notes.update(self._sums(state))
        scene.parents = self._parents(state)
        reached = step.reached if step else []
        scene.added_edges = [(parent, v) for v, parent, _ in reached if parent is not None]
        return scene

    def _least_cost(self) -> Work[float | None]:
        best = Search(self.network, self.layout.start, self.goal, "bellman_ford")
        for _ in best.steps():
            yield None
        return best.cost

    def _sentence(self, step: Step, index: int) -> Message:
        sentence = super()._sentence(step, index)
        if step.name != "expand":
            return sentence
        if self.kind.weighs:
            offers = offers_in(step, self.recording.state_after(index - 1), self.search)
            details = dict(self._facts(step), k=index, offers=offers)
            return ("network.take_" + self.kind.name, details) if offers else sentence
        is_stack = self.kind.frontier == "stack"
        names = {
            "told": sentence,
            "n": len(step.gained),
            "names": self.wording.vertices(step.labelled[::-1] if is_stack else step.labelled),
        }
        return ("network.with_names", names) if step.gained else sentence
