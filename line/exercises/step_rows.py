"""Exercises in which a search's step table is filled in, a row at a time.

Each row begins from the right values, so a slip costs only its own row.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.exercise import Fault
from line.exercises.on_networks import NetworkExercise
from line.exercises.sheet import EMPTY, Blank, Sheet, codes_of_order, ordered
from line.search.recording import State
from line.search.run import Search
from line.search.step import COST, PARENT, Step
from line.search.tables import STEP_TABLES
from line.support.decimals import number_text
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.forms import Answer
    from line.exercises.networks import Sketch
    from line.figure.listings import TextTable
    from line.figure.network_scene import NetworkScene
    from line.graph.network import Network
    from line.links.address import Fields


class StepRows(NetworkExercise):
    """Fill in a search's step table. `steps` has one for each row, and the first is given."""

    algorithm: str
    has_ends = True
    pauses = False

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(False)

    def solve(self) -> None:
        self.goal = self.goal if self.shows_h else None
        self.search = Search(self.network, self.start, self.goal, self.algorithm)
        if self.network.has_negative and self.search.algorithm.needs_no_negative:
            raise InputError("sheet.needs_no_negative")
        if self.start == self.goal:
            raise InputError("sheet.same_ends")
        every = list(self.search.steps())
        self._step_numbers = [number for number, step in enumerate(every) if step.has_row]
        self.steps = [every[number] for number in self._step_numbers]
        self.length = len(self.steps) - 1
        if not self.network.edges_out(self.start):
            raise InputError("sheet.start_leads_nowhere")
        self._state = State(self.search.algorithm.frontier)
        self._added = 0

    @property
    def row(self) -> Step:
        return self.steps[self.step + 1]

    @property
    def before(self) -> State:
        """The search's state before the current row."""
        for step in self.steps[self._added : self.step + 1]:
            self._state.add(step)
        self._added = self.step + 1
        return self._state

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        return ("sheet.ask_row", dict(self._about(), n=self.step + 1)), self.rules()

    def lab_options(self) -> Fields:
        number = self._step_numbers[self.step + 1]
        return {"algorithm": self.algorithm, "table": "1", "step": str(number)}

    def rules(self) -> tuple[str, ...]:
        return ("sheet.rule_" + self.algorithm + "_rows",)

    def on_paper(self) -> list[tuple[Message, tuple[str, ...], Message]]:
        has_labels = self.search.algorithm.table in ("labels", "rounds")
        rules = self.rules() + (("sheet.write_labels",) if has_labels else ())
        return [(("sheet.write_rows", self._about()), rules, self.conclusion())]

    def working(self, language: str, rows: int) -> TextTable:
        table = STEP_TABLES[self.search.algorithm.table](self.search, language)
        table.stars_least = False  # That would give away the next row.
        for step in self.steps[: rows + 1]:
            table.add(step)
        return [table.headings] + [[text for text, _ in row] for row in table.rows]

    def answer_in_words(self, codes: list[int]) -> Message:
        return self.conclusion() if self.step + 1 == self.length else ("sheet.right_row", {})

    def conclusion(self) -> Message:
        return "sheet.right_table", {}

    def explained(self, answer: Answer) -> tuple[NetworkScene | None, Message]:
        scene, message = super().explained(answer)
        if scene:
            after = self.before.copy()
            after.add(self.row)
            self._mark_state(scene, after)
        return scene, message

    def mark(self, scene: NetworkScene, codes: list[int]) -> None:
        self._mark_state(scene, self.before)

    def _mark_state(self, scene: NetworkScene, state: State) -> None:
        scene.fills, scene.ringed = {"visited": list(state.marks)}, state.waiting
        scene.parents = {vertex: entry[PARENT] for vertex, entry in state.marks.items()}
        if self.search.algorithm.weighs:
            amounts = [(v, self.search.amount(entry[COST])) for v, entry in state.marks.items()]
            scene.labels = {vertex: number_text(amount) for vertex, amount in amounts}

    def sheet_with_take(
        self, lines: list[tuple[str, list[Blank]]], how: str, given: list[int]
    ) -> Sheet:
        """A sheet of `lines`, after a first blank for the vertex that the search takes."""
        take = Blank("choice", ("table.take", {}), self.network.names, is_needed=True)
        sheet = Sheet([("", [take])] + lines, how, [EMPTY] + given)
        sheet.tapped = take
        return sheet

    def _about(self) -> dict[str, object]:
        name: object = self.network.name(self.start)
        if self.goal is not None:
            name = "sheet.from_to", {"a": name, "b": self.network.name(self.goal)}
        return {"search": ("sheet.name_" + self.algorithm, {}), "name": name}


class QueueRows(StepRows):
    algorithm = topic = "bfs"

    def new_sheet(self) -> Sheet:
        queue = Blank("order", ("sheet.queue_after", {}), self.network.names)
        return self.sheet_with_take([("", [queue])], "sheet.how_queue", [EMPTY] * queue.size)

    def right_codes(self) -> list[int]:
        taken, *rest = self.before.waiting
        return [taken + 1] + codes_of_order(rest + self.row.labelled, self.network.size)

    def fault_in(self, codes: list[int]) -> Fault | None:
        right = self.right_codes()
        if codes[0] != right[0]:
            return self.fault_at("sheet.front_of_queue", right[0] - 1)
        if codes == right:
            return None
        queue = self.names(ordered(right[1:]))
        new = self.names(self.row.labelled)
        return self.fault_at("sheet.wrong_queue", right[0] - 1, queue=queue, new=new)


class CallRows(StepRows):
    algorithm = topic = "depth_first"

    def rules(self) -> tuple[str, ...]:
        return "sheet.rule_dfs", "sheet.rule_again"

    def new_sheet(self) -> Sheet:
        events: list[Message] = [("sheet.enter", {}), ("sheet.leave", {})]
        event = Blank("choice", ("table.step", {}), events, is_needed=True)
        vertex = Blank("choice", ("network.vertex", {}), self.network.names, is_needed=True)
        sheet = Sheet([("", [event, vertex])], "sheet.how_choices")
        sheet.tapped = vertex
        return sheet

    def right_codes(self) -> list[int]:
        return [1 if self.row.name == "enter" else 2, (self.row.taken or 0) + 1]

    def fault_in(self, codes: list[int]) -> Fault | None:
        vertex = self.row.taken or 0
        stack = self.before.waiting
        if codes == self.right_codes():
            return None
        if self.row.name == "leave":
            return self.fault_at("sheet.must_leave", vertex)
        if not stack:
            return self.fault_at("sheet.must_begin_again", vertex)
        return self.fault_at("sheet.must_enter", vertex, parent=self.network.name(stack[0]))
