"""Exercises on what depth-first search reveals: an order or a cycle, cut vertices and bridges."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises import parts
from line.exercises.edge_sheets import SomeEdges
from line.exercises.exercise import Fault
from line.exercises.on_networks import NetworkExercise
from line.exercises.sheet import Blank, Sheet, chosen, codes_of_order, ordered
from line.exercises.traversals import mark_order
from line.figure.palette import CHOSEN
from line.search.answers import Cuts, Cycle, Order
from line.search.run import Search
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.figure.scene import Scene
    from line.graph.network import Network

_ORDER = 1
_CYCLE = 2


class OrderOrCycle(NetworkExercise):
    """Give a topological order, or a cycle if there is one. Any valid answer counts."""

    topic = "topological"

    def random_network(self, sketch: Sketch) -> Network:
        sketch.turn_round(4)
        return sketch.network(True)

    def solve(self) -> None:
        if not self.network.directed:
            raise InputError("sheet.needs_directed")
        answer = Search(self.network, 0, None, "topological").finish().answer
        assert isinstance(answer, (Order, Cycle))
        self.has_cycle = isinstance(answer, Cycle)
        self.vertices = answer.vertices

    def is_worth_asking(self) -> bool:
        """Whether alphabetical order is a wrong answer."""
        return any(start > end for start, end in self.edge_pairs())

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        return ("sheet.ask_topological", {}), ("sheet.rule_topological",)

    def new_sheet(self) -> Sheet:
        options: list[Message] = [("sheet.an_order", {}), ("sheet.a_cycle", {})]
        what = Blank("choice", ("sheet.this_is", {}), options, is_needed=True)
        order = Blank("order", ("sheet.vertices", {}), self.network.names, is_needed=True)
        sheet = Sheet([("", [what]), ("", [order])], "sheet.how_topological")
        sheet.tapped = order
        return sheet

    def right_codes(self) -> list[int]:
        return [_CYCLE if self.has_cycle else _ORDER] + codes_of_order(
            self.vertices, self.network.size
        )

    def fault_in(self, codes: list[int]) -> Fault | None:
        order = ordered(codes[1:])
        pairs = self.edge_pairs()
        if codes[0] == _CYCLE and order:
            gaps = [pair for pair in zip(order, order[1:] + order[:1]) if pair not in pairs]
            return (
                Fault("sheet.edge_is_not", gaps[0], edge=self.network.edge_name(*gaps[0]))
                if gaps
                else None
            )
        for vertex in self.network.vertices():
            if vertex not in order:
                return self.fault_at("sheet.left_out", vertex)
        for start, end in pairs:
            if order.index(start) >= order.index(end):
                names = {"a": self.network.name(start), "b": self.network.name(end)}
                return Fault("sheet.points_back", [start, end], **names)
        return None

    def share_of(self, codes: list[int]) -> int:
        """The share of the vertices that follow all that they must, beyond what chance gives."""
        order = ordered(codes[1:])
        if self.has_cycle or codes[0] != _ORDER or order == sorted(order):
            return 0
        placed = 0
        by_chance = 0.0
        for vertex in self.network.vertices():
            before = {other for other, _ in self.network.edges_in(vertex)}
            placed += vertex in order and before <= set(order[: order.index(vertex)])
            by_chance += 1 / (len(before) + 1)
        return parts.beyond_chance(placed, by_chance, self.network.size)

    def answer_in_words(self, codes: list[int]) -> Message:
        key = "sheet.right_cycle" if self.has_cycle else "sheet.right_topological"
        return key, {"names": self.names(ordered(codes[1:]))}

    def other_answers(self) -> Message:
        return "sheet.other_cycles" if self.has_cycle else "sheet.other_orders", {}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        mark_order(scene, ordered(codes[1:]))


class VerticesThenEdges(NetworkExercise):
    """Two questions: which vertices have a property, and then which edges have another.

    `words` names the two properties in message keys: "cuts" gives `sheet.ask_cuts`.
    """

    questions = 2
    words: tuple[str, str]
    vertices: list[int]
    edges: list[tuple[int, int]]

    def why(self, option: int, is_so: bool) -> Fault:
        raise NotImplementedError

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        goal = {"name": self.network.name(self.goal or 0)}
        return (f"sheet.ask_{self.words[self.step]}", dict(goal)), (
            "sheet.rule_" + self.words[self.step],
        )

    def new_sheet(self) -> Sheet:
        if self.step:
            sheet: Sheet = SomeEdges(self.network, self.edge_pairs(), "sheet.how_edges")
        else:
            vertices = Blank("some", ("sheet.vertices", {}), self.network.names)
            sheet = Sheet([("", [vertices])], "sheet.how_some")
            sheet.tapped = vertices
        sheet.allow_nothing("sheet.none_" + self.words[self.step])
        return sheet

    def right_codes(self) -> list[int]:
        if self.step:
            return [int(pair in self.edges) for pair in self.edge_pairs()]
        return [int(vertex in self.vertices) for vertex in self.network.vertices()]

    def fault_in(self, codes: list[int]) -> Fault | None:
        right = self.right_codes()
        wrong = chosen([code != each for code, each in zip(codes, right)])
        return self.why(wrong[0], bool(right[wrong[0]])) if wrong else None

    def share_of(self, codes: list[int]) -> int:
        return parts.for_choosing(chosen(codes), chosen(self.right_codes()), range(len(codes)))

    def answer_in_words(self, codes: list[int]) -> Message:
        edges = ", ".join([self.network.edge_name(*pair) for pair in self.edges])
        names = edges if self.step else ", ".join(map(self.network.name, self.vertices))
        return f"sheet.{'right' if names else 'rightly_no'}_{self.words[self.step]}", {
            "names": names
        }

    def mark(self, scene: Scene, codes: list[int]) -> None:
        if self.step:
            scene.added_edges = [self.edge_pairs()[option] for option in chosen(codes)]
        else:
            scene.fills = {CHOSEN: chosen(codes)}


class CutsAndBridges(VerticesThenEdges):
    topic = "cuts"
    spare = 1
    words = ("cuts", "bridges")

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(False)

    def solve(self) -> None:
        answer = Search(self.network, 0, None, "cuts").finish().answer
        assert isinstance(answer, Cuts)
        self.vertices = answer.vertices
        self.edges = answer.bridges

    def is_worth_asking(self) -> bool:
        return bool(self.edges)

    def why(self, option: int, is_so: bool) -> Fault:
        if self.step:
            pair = self.edge_pairs()[option]
            names = {"a": self.network.name(pair[0]), "b": self.network.name(pair[1])}
            return Fault("sheet.is_bridge" if is_so else "sheet.is_no_bridge", pair, **names)
        if not is_so:
            return self.fault_at("sheet.is_no_cut", option)
        first, *others = self.network.beside(option)
        reached = [option, first]
        for vertex in reached:
            reached += (
                []
                if vertex == option
                else [v for v in self.network.beside(vertex) if v not in reached]
            )
        parted = next(vertex for vertex in others if vertex not in reached)
        return self.fault_at(
            "sheet.is_cut", option, a=self.network.name(first), b=self.network.name(parted)
        )
