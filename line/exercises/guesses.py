"""The exercise on whether a table of h is admissible, and whether it is consistent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.exercise import Fault
from line.exercises.structure import VerticesThenEdges
from line.search.distances import costs_to
from line.support.messages import InputError
from line.support.work import finish

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.figure.scene import Scene
    from line.graph.network import Network
    from line.links.address import Fields


class JudgeGuesses(VerticesThenEdges):
    topic = "admissible"
    words = ("too_high", "inconsistent")
    has_ends = shows_h = needs_goal = True

    def random_network(self, sketch: Sketch) -> Network:
        """A network whose consistent h is raised at a vertex or two, perhaps too high."""
        weights = sketch.weights()
        truth = finish(costs_to(sketch.network(False, weights), sketch.size - 1))
        h = {vertex: 2 * cost // 3 for vertex, cost in truth.items()}
        for _ in range(1 + self.level // 2):
            vertex = sketch.roll(sketch.size - 1)
            h[vertex] = truth[vertex] + (0, 0, 1, 2)[sketch.roll(4)]
        return sketch.network(False, weights, h)

    def solve(self) -> None:
        network = self.network
        if self.goal is None or not network.h:
            raise InputError("sheet.needs_guesses")
        if network.has_negative:
            raise InputError("sheet.needs_no_negative")
        truth = self._truth = finish(costs_to(network, self.goal))
        if len(truth) < 2:
            raise InputError("sheet.goal_out_of_reach")
        self.vertices = [
            v for v in network.vertices() if v in truth and network.guess(v) > truth[v]
        ]
        self.edges = [pair for pair in self.edge_pairs() if self._fall(*self._downhill(pair)) > 0]

    def with_givens(self, scene: Scene) -> Scene:
        super().with_givens(scene)
        scene.start = None
        return scene

    def lab_options(self, fault: Fault | None) -> Fields:
        return {"algorithm": "astar", "overlay": "1"}

    def is_worth_asking(self) -> bool:
        return bool(self.edges)

    def why(self, option: int, is_so: bool) -> Fault:
        network = self.network
        if not self.step:
            cost = network.amount(self._truth[option]) if option in self._truth else "∞"
            key = "sheet.is_too_high" if is_so else "sheet.is_not_too_high"
            return self.fault_at(key, option, h=self.h(option), cost=cost)
        start, end = self._downhill(self.edge_pairs()[option])
        numbers = {
            "h": self.h(start),
            "weight": network.cost_of([start, end]),
            "other": self.h(end),
        }
        key = "sheet.is_inconsistent" if is_so else "sheet.is_consistent"
        return Fault(key, [start, end], a=network.name(start), b=network.name(end), **numbers)

    def _downhill(self, pair: tuple[int, int]) -> tuple[int, int]:
        """The edge in the direction that could be inconsistent: if undirected, from higher h."""
        start, end = pair
        return pair if self.network.directed or self.h(start) >= self.h(end) else (end, start)

    def _fall(self, start: int, end: int) -> float:
        """How far the drop in h along an edge exceeds its weight. Above 0 is inconsistent."""
        network = self.network
        return network.guess(start) - network.guess(end) - network.cost(start, end)
