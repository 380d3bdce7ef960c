"""The exercise on num and low: the order of DFS, and how high each subtree can climb."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises import parts
from line.exercises.exercise import Fault
from line.exercises.on_networks import FollowUp
from line.exercises.sheet import Blank, Sheet, code_of
from line.exercises.traversals import VisitingOrder, mark_order
from line.search.paths import path_to
from line.search.recording import State
from line.search.run import Search
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.figure.scene import Scene
    from line.graph.network import Network
    from line.links.address import Fields
    from line.search.paths import Parents

# A guess at a low-link is one of about this many numbers.
_LIKELY_LOWS = 4


class LowLinks(VisitingOrder):
    """The student numbers the vertices by tapping them, and then gives each one's `lows`."""

    algorithm = "dfs"
    topic = "cuts"
    spare = 1

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(False)

    def solve(self) -> None:
        if self.network.directed:
            raise InputError("sheet.needs_undirected")
        super().solve()
        if len(self.order) < self.network.size:
            raise InputError("sheet.needs_connected")
        state = State("calls")
        for step in Search(self.network, self.start, None, "cuts").steps():
            state.add(step)
        self.lows = [state.numbers[vertex][1] for vertex in self.network.vertices()]
        self.back_edges = [(start, end) for start, end, kind in state.edges if kind == "back"]
        self.follow_ups = [Lows(self)]

    def is_worth_asking(self) -> bool:
        return len(set(self.lows)) > 1 + self.level // 2

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        (_, about), rules = super().asked()
        return ("sheet.ask_num", about), rules + ("sheet.rule_num",)

    def answer_in_words(self, codes: list[int]) -> Message:
        nums = [f"num({self.network.name(v)}) = {num}" for num, v in enumerate(self.order, 1)]
        return "sheet.right_num", {"nums": nums}

    def lab_options(self, fault: Fault | None) -> Fields:
        return {"algorithm": "cuts", "step": "last"}


class Lows(FollowUp):
    def __init__(self, exercise: LowLinks) -> None:
        self._exercise = exercise
        self._network = exercise.network

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        return ("sheet.ask_low", {}), ("sheet.rule_low",)

    def new_sheet(self) -> Sheet:
        lines = [(name, [Blank("number", "low", is_needed=True)]) for name in self._network.names]
        return Sheet(lines, "sheet.how_numbers")

    def right_codes(self) -> list[int]:
        return list(map(code_of, self._exercise.lows))

    def fault_in(self, codes: list[int]) -> Fault | None:
        """The fault of the vertex that was entered last, since its low-link is handed upward."""
        right = self.right_codes()
        for vertex in reversed(self._exercise.order):
            if codes[vertex] != right[vertex]:
                return self._why(vertex)
        return None

    def share_of(self, codes: list[int]) -> int:
        """To copy each num earns no more than a guess would."""
        nums = [code_of(self._exercise.order.index(v) + 1) for v in self._network.vertices()]
        share = parts.for_picking(codes, self.right_codes(), _LIKELY_LOWS)
        return min(share, 100 // _LIKELY_LOWS) if codes == nums else share

    def answer_in_words(self, codes: list[int]) -> Message:
        each = [
            f"low({name}) = {low}" for name, low in zip(self._network.names, self._exercise.lows)
        ]
        return "sheet.right_low", {"lows": each}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        mark_order(scene, self._exercise.order)
        scene.parents = dict(self._exercise.parents)

    def _why(self, vertex: int) -> Fault:
        exercise = self._exercise
        low = exercise.lows[vertex]
        highest = exercise.order[low - 1]
        if highest == vertex:
            return exercise.fault_at("sheet.low_is_own", vertex, n=low)
        parents: Parents = dict(exercise.parents)
        parents[exercise.start] = None
        climbers = [start for start, end in exercise.back_edges if end == highest]
        below = next(start for start in climbers if vertex in path_to(start, parents))
        ends = {"a": self._network.name(below), "b": self._network.name(highest)}
        return exercise.fault_at("sheet.low_climbs", vertex, n=low, **ends)
