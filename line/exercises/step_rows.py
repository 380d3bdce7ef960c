"""Exercises in which a search's step table is filled in, a row at a time.

Each row begins from the right values, so a slip costs only its own row.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.exercise import Fault
from line.exercises.on_networks import NetworkExercise
from line.exercises.routes import Distances, RouteFound
from line.exercises.row_sheets import ENTER, LEAVE, CallSheet, QueueSheet
from line.exercises.sheet import Sheet, codes_of_order, ordered
from line.search.recording import State
from line.search.run import Search
from line.search.step import PARENT, VERTEX, Step
from line.search.tables import ANY_WIDTH, STEP_TABLES
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.forms import Answer
    from line.exercises.networks import Sketch
    from line.exercises.on_networks import PaperPart
    from line.figure.listings import TextTable
    from line.figure.scene import Scene
    from line.graph.network import Network
    from line.links.address import Fields


class StepRows(NetworkExercise):
    """Fill in a search's step table. `steps` has one for each row, and the first is given."""

    algorithm: str
    called = ""  # The key of its name, if that is not the algorithm's.
    has_ends = True
    pauses = False

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(False)

    def solve(self) -> None:
        self.search = Search(self.network, self.start, self.goal, self.algorithm)
        if self.network.has_negative and self.search.algorithm.needs_no_negative:
            raise InputError("sheet.needs_no_negative")
        if self.start == self.goal:
            raise InputError("sheet.same_ends")
        every = self.all_steps()
        self._step_numbers = [number for number, step in enumerate(every) if step.has_row]
        self.steps = [every[number] for number in self._step_numbers]
        self.questions = len(self.steps) - 1
        if not self.network.edges_out(self.start):
            raise InputError("sheet.start_leads_nowhere")
        self._state = State(self.search.algorithm.frontier)
        self._added = 0
        self.follow_ups = []
        if self.needs_goal:
            self.path = self.require_a_route(self.path_found())
        if self.stops_at_goal:
            self.follow_ups.append(RouteFound(self, self.path))

    def all_steps(self) -> list[Step]:
        return list(self.search.steps())

    def path_found(self) -> list[int] | None:
        return self.search.path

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
        key = "sheet.ask_round" if self.search.algorithm.table == "rounds" else "sheet.ask_row"
        return (key, dict(self._about(), n=self.step + 1)), self.rules()

    def lab_options(self, fault: Fault | None) -> Fields:
        number = self._step_numbers[self.step + 1]
        return {"algorithm": self.algorithm, "table": "1", "step": str(number)}

    def rules(self) -> tuple[str, ...]:
        raise NotImplementedError

    def rules_of_stopping(self) -> tuple[str, ...]:
        return ("sheet.rule_stop",) if self.needs_goal else ()

    def own_parts_on_paper(self) -> list[PaperPart]:
        rules = self.rules() + ("sheet.write_" + self.search.algorithm.table,)
        return [(("sheet.write_rows", self._about()), rules, self.key_ending())]

    def working(self, language: str, rows: int, letters: int = ANY_WIDTH) -> TextTable:
        table = STEP_TABLES[self.search.algorithm.table](self.search, language, letters)
        table.stars_least = False  # That would give away the next row.
        for step in self.steps[: rows + 1]:
            table.add(step)
        return table.texts()

    def answer_in_words(self, codes: list[int]) -> Message:
        is_last = self.step + 1 == self.length
        return self.conclusion() if is_last else ("sheet.right_row", {})

    def conclusion(self) -> Message:
        if not self.needs_goal:
            return "sheet.right_table", {}
        cost = self.network.cost_of(self.path)
        return "sheet.path_found", {"names": self.names(self.path), "cost": cost}

    def key_ending(self) -> Message:
        """What the answer key says beside the table."""
        return ("sheet.see_table", {}) if self.stops_at_goal else self.conclusion()

    def explained(self, answer: Answer) -> tuple[Scene | None, Message]:
        scene, message = super().explained(answer)
        if scene and self.asker is self:
            after = self.before.copy()
            after.add(self.row)
            self.mark_state(scene, after)
        return scene, message

    def mark(self, scene: Scene, codes: list[int]) -> None:
        self.mark_state(scene, self.before)

    def mark_state(self, scene: Scene, state: State) -> None:
        scene.fills = {"visited": list(state.marks)}
        scene.ringed = state.waiting
        scene.parents = {vertex: entry[PARENT] for vertex, entry in state.marks.items()}
        scene.current = []
        scene.added_edges = []

    def _about(self) -> dict[str, object]:
        name: object = self.network.name(self.start)
        if self.goal is not None:
            name = "sheet.from_to", {"a": name, "b": self.network.name(self.goal)}
        return {"search": ("sheet.name_" + (self.called or self.algorithm), {}), "name": name}


class QueueRows(StepRows):
    algorithm = topic = "bfs"

    def solve(self) -> None:
        super().solve()
        if "distances" in self.settings:
            taken = [step.lost[-1] for step in self.steps[2:]]
            if not taken:
                raise InputError("sheet.start_leads_nowhere")
            self.follow_ups.append(Distances(self, [(e[VERTEX], e[PARENT]) for e in taken]))

    def rules(self) -> tuple[str, ...]:
        return (self.rule_of_order(), "sheet.rule_bfs_rows") + self.rules_of_stopping()

    def new_sheet(self) -> Sheet:
        return QueueSheet(self.network, self.goal, self.before.waiting)

    def right_codes(self) -> list[int]:
        taken, *rest = self.before.waiting
        return [taken + 1] + codes_of_order(rest + self.row.labelled, self.network.size)

    def fault_in(self, codes: list[int]) -> Fault | None:
        right = self.right_codes()
        if codes[0] != right[0]:
            return self.fault_at("sheet.front_of_queue", right[0] - 1)
        if codes == right:
            return None
        if self.row.is_final:
            return self.fault_at("sheet.past_goal", right[0] - 1)
        queue = self.names(ordered(right[1:]))
        new = self.names(self.row.labelled)
        return self.fault_at("sheet.wrong_queue", right[0] - 1, queue=queue, new=new)

    def mark(self, scene: Scene, codes: list[int]) -> None:
        super().mark(scene, codes)
        if codes[0]:
            queue = ordered(codes[1:])
            scene.current = [codes[0] - 1]
            scene.added_edges = [(codes[0] - 1, v) for v in queue if v not in scene.ringed]
            scene.ringed = queue


class CallRows(StepRows):
    algorithm = topic = "depth_first"

    def all_steps(self) -> list[Step]:
        steps = super().all_steps()
        entered = [step.expanded for step in steps]
        return steps if self.goal is None else steps[: entered.index([self.goal]) + 1]

    def path_found(self) -> list[int] | None:
        return Search(self.network, self.start, self.goal, "dfs").finish().path

    def rules(self) -> tuple[str, ...]:
        ending = "sheet.rule_until" if self.stops_at_goal else "sheet.rule_again"
        return self.rule_of_order(), "sheet.rule_dfs", ending

    def new_sheet(self) -> Sheet:
        entered = set(self.before.marks)
        return CallSheet(self.network, lambda vertex: vertex in entered)

    def right_codes(self) -> list[int]:
        return [ENTER if self.row.name == "enter" else LEAVE, (self.row.taken or 0) + 1]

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

    def mark(self, scene: Scene, codes: list[int]) -> None:
        super().mark(scene, codes)
        scene.current = ordered(codes[1:])
