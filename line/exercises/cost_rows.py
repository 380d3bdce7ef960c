"""The step tables of the searches by cost, as exercises: Dijkstra, Prim, A* and Bellman–Ford."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.exercise import Fault
from line.exercises.sheet import EMPTY, Blank, Sheet, code_of, number_of
from line.exercises.step_rows import StepRows
from line.search.answers import Cycle
from line.search.run import Search
from line.search.step import COST, PARENT, VERTEX, Entry
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.graph.network import Network


class LabelRows(StepRows):
    """A step table of labels. Each vertex that may still change has blanks for d and parent."""

    spare = 3

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(False, sketch.weights())

    def is_worth_asking(self) -> bool:
        """Whether the search reaches every vertex, and lowers at least one label on the way."""
        reached = [vertex for step in self.steps for vertex in step.labelled]
        return len(reached) > len(set(reached)) == self.network.size

    def open_vertices(self) -> list[int]:
        state = self.before
        waiting = state.waiting
        return [v for v in self.network.vertices() if v in waiting or v not in state.marks]

    def blanks(self) -> list[Blank]:
        parent = Blank("choice", ("sheet.parent", {}), self.network.names)
        parent.needed_by = Blank("number", "d", hint="∞")
        return [parent.needed_by, parent]

    def codes_for(self, entry: Entry | None) -> list[int]:
        if not entry:
            return [EMPTY, EMPTY]
        parent = EMPTY if entry[PARENT] is None else entry[PARENT] + 1
        return [code_of(self.search.amount(entry[COST])), parent]

    def lines(self) -> tuple[list[tuple[str, list[Blank]]], list[int]]:
        vertices = self.open_vertices()
        marks = self.before.marks
        given = [code for vertex in vertices for code in self.codes_for(marks.get(vertex))]
        return [(self.network.name(vertex), self.blanks()) for vertex in vertices], given

    def new_sheet(self) -> Sheet:
        lines, given = self.lines()
        how = "sheet.how_sums" if self.shows_h else "sheet.how_labels"
        return self.sheet_with_take(lines, how, given)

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
        entry = self.row.lost[-1]
        if codes[0] != taken + 1:
            ties = [each for each in self.before.frontier[1:] if each[0] == entry[0]]
            is_tie = any(
                each[VERTEX] + 1 == codes[0] for each in ties if not self.before.is_stale(each)
            )
            key = (
                "sheet.tie_goes_to"
                if is_tie
                else "sheet.least_f"
                if self.shows_h
                else "sheet.least_d"
            )
            return self.fault_at(key, taken, least=self.search.amount(entry[0]))
        return self.label_fault(codes[1:])

    def label_fault(self, codes: list[int]) -> Fault | None:
        """The first wrong label's fault, or None. The vertex that this row takes is not checked."""
        right = self.right_labels()
        for index, vertex in enumerate(self.open_vertices()):
            given, wanted = [each[2 * index : 2 * index + 2] for each in (codes, right)]
            if vertex != self.row.taken and given != wanted:
                fault = self.why(vertex, wanted)
                if fault.key.endswith("_changes"):
                    fault.mistake = self._mistake_in(vertex, given, wanted)
                return fault
        return None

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
        so_far = self.search.amount(self.before.marks[parent][COST])
        return "added_up" if given[0] == code_of(so_far + weight) else "wrong_sum"

    def why(self, vertex: int, right: list[int]) -> Fault:
        gained = [entry for entry in self.row.gained if entry[VERTEX] == vertex]
        if not gained:
            return self.fault_at("sheet.keeps" if right[0] else "sheet.unreached", vertex)
        parent = gained[-1][PARENT]
        d = number_of(right[0])
        weight = self.network.cost_of([parent, vertex])
        g = self.search.amount(self.before.marks[parent][COST])
        numbers = {"g": g, "weight": weight, "d": d, "h": self.h(vertex), "f": d + self.h(vertex)}
        key = f"sheet.{self.algorithm}_changes"
        return self.fault_at(key, vertex, parent=self.network.name(parent), **numbers)


class DijkstraRows(LabelRows):
    algorithm = topic = "dijkstra"

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(self.level == 2, sketch.weights())


class PrimRows(LabelRows):
    algorithm = topic = "prim"

    def conclusion(self) -> Message:
        return self.search.answer.sentence(self.search.wording())


class AStarRows(LabelRows):
    """A*'s step table, with g and f for each vertex. Its random graphs have a consistent h."""

    algorithm = topic = "astar"
    shows_h = True

    def random_network(self, sketch: Sketch) -> Network:
        weights = sketch.weights()
        truth = Search(sketch.network(False, weights), sketch.size - 1, None, "dijkstra").finish()
        return sketch.network(False, weights, {v: 2 * d // 3 for v, d in truth.labels.items()})

    def solve(self) -> None:
        if self.goal is None or not self.network.h:
            raise InputError("sheet.needs_guesses")
        super().solve()
        if not self.search.path:
            raise InputError("sheet.goal_out_of_reach")

    def conclusion(self) -> Message:
        return "sheet.path_found", {
            "names": self.names(self.search.path or []),
            "cost": self.search.cost,
        }

    def is_worth_asking(self) -> bool:
        """Whether A* takes at least four vertices, and the heuristic lets it skip at least one."""
        return 4 <= self.length < self.network.size

    def open_vertices(self) -> list[int]:
        """The vertices that get a line. If A* ever reopens a vertex, all of them do."""
        taken = [step.taken for step in self.steps[1:]]
        gained = [(n, v) for n, step in enumerate(self.steps[1:]) for v in step.labelled]
        if any(vertex in taken[:n] for n, vertex in gained):
            return list(self.network.vertices())
        return super().open_vertices()

    def blanks(self) -> list[Blank]:
        g = Blank("number", "g", hint="∞")
        f = Blank("number", "f", hint="∞")
        f.needed_by = g
        return [g, f]

    def codes_for(self, entry: Entry | None) -> list[int]:
        return [code_of(self.search.amount(entry[n])) if entry else EMPTY for n in (COST, 0)]


class RoundRows(LabelRows):
    algorithm = topic = "bellman_ford"
    spare = 2

    def random_network(self, sketch: Sketch) -> Network:
        weights = sketch.weights()
        for _ in range(1 + self.level // 2):
            weights[sketch.roll(len(weights))] = -1 - sketch.roll(4)
        return sketch.network(True, weights)

    def open_vertices(self) -> list[int]:
        return list(self.network.vertices())

    def new_sheet(self) -> Sheet:
        lines, given = self.lines()
        sheet = Sheet(lines, "sheet.how_round", given)
        sheet.allow_nothing("sheet.nothing_changes")
        return sheet

    def right_codes(self) -> list[int]:
        return self.right_labels()

    def fault_in(self, codes: list[int]) -> Fault | None:
        return self.label_fault(codes)

    def conclusion(self) -> Message:
        answer = self.search.answer
        if isinstance(answer, Cycle):
            return answer.sentence(self.search.wording())
        return "sheet.no_cycle", {}
