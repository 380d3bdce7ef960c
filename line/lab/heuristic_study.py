"""A heuristic beside the truth: what the rest of the way really costs from each vertex."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.key import board_swatches, swatches
from line.figure.network_key import network_entries
from line.figure.palette import TOO_HIGH
from line.figure.scene import Scene
from line.graph.graph import Edge
from line.graph.grid import Grid
from line.search.distances import costs_to
from line.support.decimals import number_text
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.search.run import Search

_ROUNDING = 1e-9  # A square root may be out by this much, and a real excess is far more.


class HeuristicStudy:
    """A search's guesses beside the true costs. A guess is the weight times the heuristic."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self.guesses: dict[int, float] = {}
        self.truth: dict[int, float] = {}
        self.has_no_truth = False  # A negative cycle leads to the goal.
        self.too_high: list[int] = []
        self.inconsistent: list[Edge] = []

    def prepare(self) -> Work[HeuristicStudy]:
        search = self._search
        graph = self._search.store
        vertices = list(graph.vertices())
        if search.goal in vertices:
            has_negative = not isinstance(graph, Grid) and graph.has_negative
            self.truth = yield from costs_to(graph, search.goal, has_negative)
            self.has_no_truth = not self.truth
        ball = None if search.start in vertices else search.start  # A search may start on one.
        vertices += [] if ball is None else [ball]
        guesses = self.guesses = {v: search.problem.weight * search.problem.h(v) for v in vertices}
        flagged = set()
        for vertex in vertices:
            yield None
            for neighbour, step in graph.edges_out(vertex):
                if guesses[vertex] > step + guesses[neighbour] + _ROUNDING:
                    ends = vertex, neighbour
                    flagged.add(ends if graph.directed else (min(ends), max(ends)))
                if vertex == ball and neighbour in self.truth:
                    by_it = step + self.truth[neighbour]
                    self.truth[vertex] = min(by_it, self.truth.get(vertex, by_it))
        self.too_high = [
            v for v in vertices if v in self.truth and guesses[v] > self.truth[v] + _ROUNDING
        ]
        self.inconsistent = sorted(flagged)
        return self

    def verdict(self) -> Message:
        if self.has_no_truth:
            return "lab.no_true_cost", {}
        weight = self._search.problem.weight
        guess = "h" if weight == 1 else ("lab.weighted_h", {"weight": weight})
        details: dict[str, object] = {"h": guess}
        details.update(cells=len(self.too_high), edges=len(self.inconsistent))
        if self.too_high:
            return "lab.overestimates", dict(details, n=len(self.too_high))
        key = "lab.only_admissible" if self.inconsistent else "lab.consistent"
        return key, dict(details, n=len(self.inconsistent))

    def key(self) -> list[tuple[str, str]]:
        graph = self._search.store
        names = ("ends", "too_high", "inconsistent", "ring", "current", "path")
        if isinstance(graph, Grid):
            return swatches(*names) + board_swatches(graph.board) + [("", "key.overlay")]
        return network_entries(*names) + [("", "key.overlay")]

    def over(self, searching: Scene) -> Scene:
        """A search's scene, with guesses and true costs in place of its labels."""
        scene = searching.copy()
        scene.parents = {}
        scene.added_edges = []
        scene.fills = {TOO_HIGH: self.too_high}
        amount = self._search.store.amount
        unknown = "?" if self.has_no_truth else "∞"
        scene.labels = {vertex: number_text(amount(h)) for vertex, h in self.guesses.items()}
        scene.notes = {
            v: number_text(amount(self.truth[v])) if v in self.truth else unknown
            for v in scene.labels
        }
        scene.flagged_edges = self.inconsistent
        return scene
