"""Exercises on what BFS and DFS do on a network: their orders, their trees and kinds of edge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises import parts
from line.exercises.exercise import Fault
from line.exercises.on_networks import NetworkExercise
from line.exercises.sheet import Blank, Sheet, codes_of_order, ordered
from line.search.recording import State
from line.search.run import Search
from line.search.step import PARENT
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.figure.network_scene import NetworkScene
    from line.graph.network import Network
    from line.links.address import Fields

EDGE_KINDS = ("tree", "back", "forward", "cross")


class _OrderAndTree(NetworkExercise):
    length = 2
    has_ends = True

    def random_network(self, sketch: Sketch) -> Network:
        sketch.turn_round(5)
        return sketch.network(self.level == 2)

    def solve(self) -> None:
        self.goal = None
        self.order, self.parents = self._searched(self.topic)
        if len(self.order) < 2:
            raise InputError("sheet.start_leads_nowhere")

    def is_worth_asking(self) -> bool:
        other = self._searched("dfs" if self.topic == "bfs" else "bfs")[0]
        return len(self.order) == self.network.size and self.order != other

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        key = f"sheet.ask_{self.topic}_" + ("tree" if self.step else "order")
        return (key, {"name": self.network.name(self.start)}), ("sheet.rule_" + self.topic,)

    def new_sheet(self) -> Sheet:
        names = self.network.names
        if self.step:
            lines = [
                (names[vertex], [Blank("choice", ("sheet.parent", {}), names, is_needed=True)])
                for vertex in self.order[1:]
            ]
            return Sheet(lines, "sheet.how_choices")
        sheet = Sheet([("", [Blank("order", ("sheet.order", {}), names)])], "sheet.how_order")
        sheet.tapped = sheet.blanks[0]
        return sheet

    def right_codes(self) -> list[int]:
        if self.step:
            return [self.parents[vertex] + 1 for vertex in self.order[1:]]
        return codes_of_order(self.order, self.network.size)

    def fault_in(self, codes: list[int]) -> Fault | None:
        name = self.network.name
        for place, (code, right) in enumerate(zip(codes, self.right_codes())):
            if code == right:
                continue
            if not right:
                return self.fault_at("sheet.out_of_reach", code - 1)
            vertex = self.order[place + self.step]
            if vertex == self.start:
                return self.fault_at("sheet.start_first", vertex)
            key = "sheet.wrong_parent" if self.step else f"sheet.wrong_{self.topic}"
            return self.fault_at(key, vertex, n=place + 1, parent=name(self.parents[vertex]))
        return None

    def share_of(self, codes: list[int]) -> int:
        if self.step:
            return parts.for_picking(codes, self.right_codes(), self.network.size)
        return parts.for_ordering(ordered(codes)[1:], self.order[1:])  # The start was given.

    def answer_in_words(self, codes: list[int]) -> Message:
        if self.step:
            edges = [self.edge_name(self.parents[vertex], vertex) for vertex in self.order[1:]]
            return "sheet.right_tree", {"edges": edges}
        return "sheet.right_order", {"order": self.names(self.order)}

    def mark(self, scene: NetworkScene, codes: list[int]) -> None:
        order = self.order if self.step else ordered(codes)
        scene.labels = {vertex: str(place) for place, vertex in enumerate(order, 1)}
        scene.fills = {"visited": order}
        if self.step:
            scene.parents = {vertex: code - 1 for vertex, code in zip(order[1:], codes) if code}

    def _searched(self, algorithm: str) -> tuple[list[int], dict[int, int]]:
        """The order in which a search expands the vertices, and each one's parent.

        With no goal DFS would go on to other components, so it gets a goal that does not exist.
        """
        search = Search(self.network, self.start, self.start, algorithm)
        search.problem.goal = self.network.size
        taken = [step.lost[-1] for step in search.steps() if step.name == "expand"]
        return [entry[0] for entry in taken], {entry[0]: entry[PARENT] for entry in taken[1:]}


class BreadthFirstTree(_OrderAndTree):
    topic = "bfs"


class DepthFirstTree(_OrderAndTree):
    topic = "dfs"

    def lab_options(self) -> Fields:
        return {"algorithm": "depth_first", "step": "last"}


class KindsOfEdge(NetworkExercise):
    topic = "depth_first"
    has_ends = True

    def random_network(self, sketch: Sketch) -> Network:
        sketch.turn_round(3)
        return sketch.network(True)

    def solve(self) -> None:
        if len(self.edge_pairs()) < len(self.network.edges):
            raise InputError("sheet.needs_single_edges")
        state = State("calls")
        self.goal = None
        for step in Search(self.network, self.start, None, "depth_first").steps():
            state.add(step)
        self._times = state.numbers
        found = {(a, b): kind for a, b, kind in state.edges}
        self.pairs = self.edge_pairs()
        self.kinds = [
            found.get((a, b)) or (None if self.network.directed else found.get((b, a))) or "tree"
            for a, b in self.pairs
        ]

    def is_worth_asking(self) -> bool:
        return len(set(self.kinds)) >= (4 if self.level == 2 else 3)

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        rule = "sheet.rule_kinds" if self.network.directed else "sheet.rule_undirected_kinds"
        prompt: Message = "sheet.ask_kinds", {"name": self.network.name(self.start)}
        return prompt, ("sheet.rule_dfs", "sheet.rule_again", rule)

    def new_sheet(self) -> Sheet:
        kinds = EDGE_KINDS if self.network.directed else EDGE_KINDS[:2]
        options: list[Message] = [("sheet." + kind, {}) for kind in kinds]
        lines = [
            (self.edge_name(*pair), [Blank("choice", ("sheet.kind", {}), options, is_needed=True)])
            for pair in self.pairs
        ]
        return Sheet(lines, "sheet.how_choices")

    def right_codes(self) -> list[int]:
        return [EDGE_KINDS.index(kind) + 1 for kind in self.kinds]

    def fault_in(self, codes: list[int]) -> Fault | None:
        for pair, code, kind in zip(self.pairs, codes, self.kinds):
            if code != EDGE_KINDS.index(kind) + 1:
                start, end = pair
                if (
                    not self.network.directed
                ):  # DFS meets a tree edge from above, a back edge from below.
                    is_met_from_start = (self._times[start] < self._times[end]) == (kind == "tree")
                    start, end = pair if is_met_from_start else (end, start)
                names = {"a": self.network.name(start), "b": self.network.name(end)}
                return Fault("sheet.is_" + kind, pair, edge=self.edge_name(*pair), **names)
        return None

    def share_of(self, codes: list[int]) -> int:
        options = len(EDGE_KINDS) if self.network.directed else 2
        return parts.for_picking(codes, self.right_codes(), options)

    def answer_in_words(self, codes: list[int]) -> Message:
        lists: list[Message] = []
        for kind in EDGE_KINDS:
            edges = [self.edge_name(*p) for p, each in zip(self.pairs, self.kinds) if each == kind]
            if edges:
                lists.append(
                    ("sheet.of_kind", {"kind": ("sheet." + kind, {}), "edges": ", ".join(edges)})
                )
        return "sheet.right_kinds", {"lists": lists}

    def mark(self, scene: NetworkScene, codes: list[int]) -> None:
        marked = [pair + (EDGE_KINDS[code - 1],) for pair, code in zip(self.pairs, codes) if code]
        scene.edge_kinds = marked
