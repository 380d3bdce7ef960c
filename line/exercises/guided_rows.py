"""The step tables of the best-first searches that head for a goal, as exercises."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.cost_rows import LabelRows, staying
from line.exercises.sheet import EMPTY, Blank, code_of
from line.search.run import Search
from line.search.step import COST
from line.support.decimals import number_text
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.exercises.exercise import Fault
    from line.exercises.networks import Sketch
    from line.exercises.settings import Settings
    from line.figure.scene import Scene
    from line.game.generator import Generator
    from line.graph.network import Network
    from line.links.network_layout import NetworkLayout
    from line.search.recording import State
    from line.search.step import Entry


class UniformCostRows(LabelRows):
    """Dijkstra's algorithm as books on AI have it: it stops at the goal, and calls its labels g."""

    algorithm = topic = "dijkstra"
    called = "uniform_cost"
    label = least = "g"
    needs_goal = True


class _GuidedRows(LabelRows):
    """A table of a search that uses h. Its random graphs have a consistent h."""

    shows_h = needs_goal = True

    def random_network(self, sketch: Sketch) -> Network:
        weights = sketch.weights()
        truth = Search(sketch.network(False, weights), sketch.size - 1, None, "dijkstra").finish()
        return sketch.network(False, weights, {v: 2 * d // 3 for v, d in truth.labels.items()})

    def solve(self) -> None:
        if not self.network.h:
            raise InputError("sheet.needs_guesses")
        super().solve()

    def is_worth_asking(self) -> bool:
        """Whether it takes at least four vertices, and the heuristic lets it skip at least one."""
        return 4 <= self.questions < self.network.size


class AStarRows(_GuidedRows):
    """A*'s step table, with g and f for each vertex."""

    algorithm = topic = "astar"
    least = "f"

    def open_vertices(self) -> list[int]:
        """Every vertex, since any may be reopened. Stored answers depend on this order."""
        taken = [step.taken for step in self.steps[1:]]
        gained = [(n, v) for n, step in enumerate(self.steps[1:]) for v in step.labelled]
        reopens = any(vertex in taken[:n] for n, vertex in gained)
        first = [] if reopens else super().open_vertices()
        return first + [vertex for vertex in self.network.vertices() if vertex not in first]

    def blanks_for(self, vertex: int) -> list[Blank]:
        f = staying("f")
        f.needed_by = staying("g")
        return [f.needed_by, f]

    def codes_for(self, entry: Entry | None) -> list[int]:
        return [code_of(self.search.amount(entry[n])) if entry else EMPTY for n in (COST, 0)]

    def mark_state(self, scene: Scene, state: State) -> None:
        """Each vertex that has been reached shows f, over its g + h."""
        super().mark_state(scene, state)
        for vertex, entry in state.marks.items():
            scene.notes[vertex] = scene.labels[vertex] + "+" + number_text(self.h(vertex))
            scene.labels[vertex] = number_text(self.search.amount(entry[0]))


class GreedyRows(_GuidedRows):
    """Greedy search's step table, which has only the h of each vertex that waits."""

    algorithm = topic = "greedy"
    least = "h"

    def is_worth_asking(self) -> bool:
        return 3 <= self.questions < self.network.size

    def blanks_for(self, vertex: int) -> list[Blank]:
        h = staying("h")
        h.hint = "–"
        return [h]

    def codes_for(self, entry: Entry | None) -> list[int]:
        return [code_of(self.search.amount(entry[0])) if entry else EMPTY]

    def why(self, vertex: int, right: list[int]) -> Fault:
        if not right[0]:
            return self.fault_at("sheet.not_queued", vertex)
        key = "sheet.waits_already" if vertex in self.before.marks else "sheet.joins_with_h"
        return self.fault_at(key, vertex, h=self.h(vertex))

    def mark_state(self, scene: Scene, state: State) -> None:
        super().mark_state(scene, state)
        scene.labels = {}


def best_first_rows(
    generator: Generator, level: int, given: NetworkLayout | None, show: str, settings: Settings
) -> LabelRows:
    """The table of the search that the setting `priority` names."""
    make = {"f": AStarRows, "g": UniformCostRows, "h": GreedyRows}[settings.get("priority", "f")]
    return make(generator, level, given, show, settings)
