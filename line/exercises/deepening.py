"""The exercise on the vertices that iterative deepening visits, a limit at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises import parts
from line.exercises.exercise import Fault
from line.exercises.networks import UnsuitableError
from line.exercises.on_networks import NetworkExercise
from line.exercises.sheet import LONGEST_WALK, Blank, OrderSheet, Sheet, codes_of_order, ordered
from line.search.run import Search
from line.search.step import COST, PARENT, VERTEX
from line.search.tables import ANY_WIDTH
from line.support.messages import Message, translate

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.exercises.on_networks import PaperPart
    from line.figure.listings import TextTable
    from line.figure.scene import Scene
    from line.graph.network import Network
    from line.links.address import Fields
    from line.search.step import Entry

_MOST_AT_RANDOM = 14  # The most visits in one round, on a random graph.


class DeepeningOrder(NetworkExercise):
    """`rounds` has the entries that are visited under each limit. The limit 0 is not asked."""

    topic = "deepening"
    spare = 0
    has_ends = needs_goal = True

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(False)

    def solve(self) -> None:
        self.require_single_edges()
        self.require_a_route(Search(self.network, self.start, self.goal, "bfs").finish().path)
        search = Search(self.network, self.start, self.goal, "deepening")
        search.problem.revisits = True
        self.rounds: list[list[Entry]] = []
        self._first_steps = []
        for number, step in enumerate(search.steps()):
            if step.name == "start":
                self.rounds.append([])
                self._first_steps.append(number)
            self.rounds[-1] += step.lost
            if len(self.rounds[-1]) > LONGEST_WALK:
                raise UnsuitableError("sheet.too_many_visits", limit=LONGEST_WALK)
        self.questions = len(self.rounds) - 1

    def is_worth_asking(self) -> bool:
        return self.questions > 1 and max(map(len, self.rounds)) <= _MOST_AT_RANDOM

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        return ("sheet.ask_deepening", dict(self._ends(), n=self.step + 1)), self._rules()

    def new_sheet(self) -> Sheet:
        visits = Blank("walk", ("sheet.order", {}), self.network.names)
        sheet = OrderSheet(visits, self.start, "sheet.how_walk")
        sheet.controls = ("check", "undo", "clear")
        return sheet

    def right_codes(self) -> list[int]:
        return codes_of_order(self._visits(self.step + 1), LONGEST_WALK)

    def fault_in(self, codes: list[int]) -> Fault | None:
        given = ordered(codes)
        entries = self.rounds[self.step + 1]
        for place, entry in enumerate(entries):
            if given[place : place + 1] != [entry[VERTEX]]:
                if not place:
                    return self.fault_at("sheet.start_first", self.start)
                about = {"parent": self.network.name(entry[PARENT]), "depth": entry[COST]}
                return self.fault_at("sheet.wrong_visit", entry[VERTEX], n=place + 1, **about)
        if len(given) == len(entries):
            return None
        last = entries[-1][VERTEX]
        return self.fault_at("sheet.past_goal" if last == self.goal else "sheet.past_round", last)

    def share_of(self, codes: list[int]) -> int:
        return parts.for_filling(ordered(codes)[1:], self._visits(self.step + 1)[1:])

    def answer_in_words(self, codes: list[int]) -> Message:
        return "sheet.right_order", {"order": self.names(ordered(codes))}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        scene.fills = {"visited": ordered(codes)}
        scene.current = ordered(codes)[-1:]

    def working(self, language: str, rows: int, letters: int = ANY_WIDTH) -> TextTable:
        table = [[translate(language, key, {}) for key in ("sheet.limit", "sheet.visits")]]
        return table + [[str(n), str(self.names(self._visits(n)))] for n in range(rows + 1)]

    def empty_table(self, language: str, letters: int = ANY_WIDTH) -> TextTable:
        return self.working(language, 0) + [["", ""]] * (self.questions + 2)

    def own_parts_on_paper(self) -> list[PaperPart]:
        return [(("sheet.write_deepening", self._ends()), self._rules(), ("sheet.see_table", {}))]

    def lab_options(self, fault: Fault | None) -> Fields:
        step = self._first_steps[self.step + 1]
        return {"algorithm": "deepening", "revisit": "1", "step": str(step)}

    def _visits(self, limit: int) -> list[int]:
        return [entry[VERTEX] for entry in self.rounds[limit]]

    def _rules(self) -> tuple[str, ...]:
        return self.rule_of_order(), "sheet.rule_deepening"

    def _ends(self) -> dict[str, object]:
        return {"a": self.network.name(self.start), "b": self.network.name(self.goal or 0)}
