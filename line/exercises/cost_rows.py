"""The step tables of Dijkstra, Prim and Bellman–Ford, as exercises."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.exercise import Fault
from line.exercises.row_sheets import LabelSheet, RoundSheet
from line.exercises.sheet import EMPTY, Blank, Sheet, code_of, number_of
from line.exercises.step_rows import StepRows
from line.search.answers import Cycle
from line.search.paths import path_to
from line.search.step import COST, PARENT, VERTEX, Entry
from line.support.decimals import number_text
from line.support.messages import Message

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.exercises.row_sheets import VertexBlanks
    from line.figure.scene import Scene
    from line.graph.network import Network
    from line.search.recording import State


class LabelRows(StepRows):
    """A step table of labels. Each vertex that may still change has a line of blanks.

    `label` is the letter for a vertex's label, and `least` the letter by which one is taken.
    """

    spare = 3
    label = least = "d"

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(False, sketch.weights())

    def is_worth_asking(self) -> bool:
        """Whether the search reaches every vertex, and lowers at least one label on the way."""
        reached = [vertex for step in self.steps for vertex in step.labelled]
        return len(reached) > len(set(reached)) == self.network.size

    def rules(self) -> tuple[str, ...]:
        own = f"sheet.rule_{self.called or self.algorithm}_rows"
        return (own, "sheet.rule_ties") + self.rules_of_stopping()

    def open_vertices(self) -> list[int]:
        state = self.before
        waiting = state.waiting
        return [v for v in self.network.vertices() if v in waiting or v not in state.marks]

    def blanks_for(self, vertex: int) -> list[Blank]:
        parent = Blank("choice", ("sheet.parent", {}), self.network.names, is_tapped=True)
        return [staying(self.label), parent]

    def codes_for(self, entry: Entry | None) -> list[int]:
        if not entry:
            return [EMPTY, EMPTY]
        parent = EMPTY if entry[PARENT] is None else entry[PARENT] + 1
        return [code_of(self.search.amount(entry[COST])), parent]

    def lines(self) -> tuple[VertexBlanks, list[int]]:
        vertices = self.open_vertices()
        marks = self.before.marks
        given = [code for vertex in vertices for code in self.codes_for(marks.get(vertex))]
        return [(vertex, self.blanks_for(vertex)) for vertex in vertices], given

    def new_sheet(self) -> Sheet:
        blanks, given = self.lines()
        return LabelSheet(self.network, self.goal, blanks, given, "new_" + self.least)

    def right_codes(self) -> list[int]:
        return [(self.row.taken or 0) + 1] + self.right_labels()

    def right_labels(self) -> list[int]:
        marks = dict(self.before.marks)
        marks.update({entry[VERTEX]: entry for entry in self.row.gained})
        return [
            code for vertex in self.open_vertices() for code in self.codes_for(marks.get(vertex))
        ]

    def fault_in(self, codes: list[int]) -> Fault | None:
        taken = self.row.taken or 0
        if codes[0] == taken + 1:
            return self.label_fault(codes[1:])
        state = self.before
        least = self.row.lost[-1][0]
        ties = [e[VERTEX] for e in state.frontier if e[0] == least and not state.is_stale(e)]
        key = "sheet.tie_goes_to" if codes[0] - 1 in ties else "sheet.least_" + self.least
        return self.fault_at(key, taken, least=self.search.amount(least))

    def label_fault(self, codes: list[int]) -> Fault | None:
        """The first wrong label's fault, or None. The vertex that this row takes is not checked."""
        right = self.right_labels()
        width = len(self.codes_for(None))
        for index, vertex in enumerate(self.open_vertices()):
            given, wanted = [each[width * index : width * (index + 1)] for each in (codes, right)]
            if vertex != self.row.taken and given != wanted:
                fault = self.why(vertex, wanted)
                if fault.key.endswith("_changes"):
                    fault.mistake = self._mistake_in(vertex, given, wanted)
                return fault
        return None

    def mark(self, scene: Scene, codes: list[int]) -> None:
        super().mark(scene, codes)
        sheet = self.new_sheet()
        if isinstance(sheet, LabelSheet) and codes[0]:
            sheet.tap(codes[0] - 1)
            scene.current = [codes[0] - 1]
            scene.added_edges = [(codes[0] - 1, other) for other in sheet.neighbours()]

    def mark_state(self, scene: Scene, state: State) -> None:
        super().mark_state(scene, state)
        scene.labels = {} if self.shows_h else dict.fromkeys(self.network.vertices(), "∞")
        for vertex, entry in state.marks.items():
            scene.labels[vertex] = number_text(self.search.amount(entry[COST]))

    def all_routes(self) -> Message:
        """Each vertex's least cost and its route, as the last row has them."""
        last = {entry[VERTEX]: entry for step in self.steps for entry in step.gained}
        parents = {vertex: entry[PARENT] for vertex, entry in last.items()}
        routes: list[Message] = []
        for vertex in self.network.vertices():
            about: dict[str, object] = {"name": self.network.name(vertex)}
            if vertex not in last:
                routes.append(("sheet.no_route_to", about))
            elif vertex != self.start:
                about["cost"] = self.search.amount(last[vertex][COST])
                about["route"] = " → ".join(map(self.network.name, path_to(vertex, parents)))
                routes.append(("sheet.route_to", about))
        return "sheet.all_routes", {"routes": routes}

    def _mistake_in(self, vertex: int, given: list[int], right: list[int]) -> str:
        """The way in which a label that should change is wrong."""
        before = self.codes_for(self.before.marks.get(vertex))
        if given == before:
            return "kept_higher" if before[0] else "missed_neighbour"
        if given[0] == right[0]:
            return "wrong_f" if self.shows_h else "label_parent"
        parent = [entry[PARENT] for entry in self.row.gained if entry[VERTEX] == vertex][-1]
        weight = self.network.cost_of([parent, vertex])
        if given[0] == code_of(weight):
            return "weight_alone"
        so_far = self._cost_before(parent, vertex)
        return "added_up" if given[0] == code_of(so_far + weight) else "wrong_sum"

    def why(self, vertex: int, right: list[int]) -> Fault:
        gained = [entry for entry in self.row.gained if entry[VERTEX] == vertex]
        if not gained:
            return self.fault_at("sheet.keeps" if right[0] else "sheet.unreached", vertex)
        parent = gained[-1][PARENT]
        d = number_of(right[0])
        g = self._cost_before(parent, vertex)
        weight = number_of(code_of(d - g))
        f = number_of(code_of(d + self.h(vertex)))
        numbers = {"g": g, "weight": weight, "d": d, "h": self.h(vertex), "f": f}
        key = f"sheet.{self.called or self.algorithm}_changes"
        return self.fault_at(key, vertex, parent=self.network.name(parent), **numbers)

    def _cost_before(self, parent: int, vertex: int) -> float:
        """The cost that a parent had when it gave a vertex its label."""
        so_far = self.row.so_far
        return self.search.amount(so_far[vertex] if so_far else self.before.marks[parent][COST])


class DijkstraRows(LabelRows):
    algorithm = topic = "dijkstra"

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(self.level == 2, sketch.weights())

    def key_ending(self) -> Message:
        return super().key_ending() if self.needs_goal else self.all_routes()


class PrimRows(LabelRows):
    algorithm = topic = "prim"

    def conclusion(self) -> Message:
        return self.search.answer.sentence(self.search.wording())


class RoundRows(LabelRows):
    algorithm = topic = "bellman_ford"
    spare = 2

    def random_network(self, sketch: Sketch) -> Network:
        weights = sketch.weights()
        for _ in range(1 + self.level // 2):
            weights[sketch.roll(len(weights))] = -1 - sketch.roll(4)
        return sketch.network(True, weights)

    def solve(self) -> None:
        if "update" in self.settings:
            self.algorithm = self.topic = "bellman_ford_in_place"
        super().solve()

    def rules(self) -> tuple[str, ...]:
        return f"sheet.rule_{self.algorithm}_rows", "sheet.rule_rounds"

    def premise(self) -> Message | None:
        if "update" not in self.settings:
            return None
        name = self.network.name
        edges = [f"{name(start)}→{name(end)}" for start, end, _ in self.network.arcs()]
        return "sheet.edges_in_order", {"edges": ", ".join(edges)}

    def open_vertices(self) -> list[int]:
        return list(self.network.vertices())

    def blanks_for(self, vertex: int) -> list[Blank]:
        parent = Blank("choice", ("sheet.parent", {}), self.network.names)
        parent.offered = sorted({other for other, _ in self.network.edges_in(vertex)})
        parent.needed_by = staying(self.label)
        return [parent.needed_by, parent]

    def new_sheet(self) -> Sheet:
        blanks, given = self.lines()
        return RoundSheet(self.network, blanks, given)

    def right_codes(self) -> list[int]:
        return self.right_labels()

    def fault_in(self, codes: list[int]) -> Fault | None:
        return self.label_fault(codes)

    def mark_state(self, scene: Scene, state: State) -> None:
        super().mark_state(scene, state)
        scene.ringed = []  # Nothing waits: every edge is tried in every round.

    def conclusion(self) -> Message:
        answer = self.search.answer
        if isinstance(answer, Cycle):
            return answer.sentence(self.search.wording())
        return "sheet.no_cycle", {}

    def key_ending(self) -> Message:
        return self.conclusion() if isinstance(self.search.answer, Cycle) else self.all_routes()


def staying(letter: str) -> Blank:
    """A blank for a number that keeps its value unless another is typed."""
    blank = Blank("number", letter, hint="∞")
    blank.stays = True
    return blank
