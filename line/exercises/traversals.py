"""Exercises on what BFS and DFS do on a network: their orders, their trees and kinds of edge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises import parts
from line.exercises.edge_sheets import KindForEachEdge, TreeEdges
from line.exercises.exercise import Fault
from line.exercises.on_networks import FollowUp, NetworkExercise
from line.exercises.routes import Distances, RouteFound
from line.exercises.sheet import Blank, OrderSheet, Sheet, codes_of_order, ordered
from line.search.recording import State
from line.search.run import Search
from line.search.step import PARENT
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.figure.scene import Scene
    from line.graph.network import Network
    from line.links.address import Fields

EDGE_KINDS = ("tree", "back", "forward", "cross")


class VisitingOrder(NetworkExercise):
    """An exercise whose first question is the `order` in which a search visits the vertices."""

    algorithm: str  # "bfs" or "dfs"
    has_ends = True

    def solve(self) -> None:
        self.order, self.parents = self._searched(self.algorithm)
        if len(self.order) < 2 and self.start != self.goal:
            raise InputError("sheet.start_leads_nowhere")

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        about: dict[str, object] = {"name": self.network.name(self.start)}
        rules = self.rule_of_order(), "sheet.rule_" + self.algorithm
        if self.goal is None:
            return (f"sheet.ask_{self.algorithm}_order", about), rules
        about["goal"] = self.network.name(self.goal)
        return (f"sheet.ask_{self.algorithm}_until", about), rules + ("sheet.rule_until",)

    def new_sheet(self) -> Sheet:
        order = Blank("order", ("sheet.order", {}), self.network.names)
        return OrderSheet(order, self.start, "sheet.how_order")

    def right_codes(self) -> list[int]:
        return codes_of_order(self.order, self.network.size)

    def fault_in(self, codes: list[int]) -> Fault | None:
        given = ordered(codes)
        for place, vertex in enumerate(self.order):
            if given[place : place + 1] != [vertex]:
                if not place:
                    return self.fault_at("sheet.start_first", vertex)
                parent = self.network.name(self.parents[vertex])
                key = "sheet.wrong_" + self.algorithm
                return self.fault_at(key, vertex, n=place + 1, parent=parent)
        if len(given) == len(self.order):
            return None
        if self.goal is not None:
            return self.fault_at("sheet.past_goal", self.goal)
        return self.fault_at("sheet.out_of_reach", given[len(self.order)])

    def share_of(self, codes: list[int]) -> int:
        return parts.for_ordering(ordered(codes)[1:], self.order[1:])  # The start was given.

    def answer_in_words(self, codes: list[int]) -> Message:
        return "sheet.right_order", {"order": self.names(self.order)}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        mark_order(scene, ordered(codes))

    def lab_options(self, fault: Fault | None) -> Fields:
        """The step at which a fault's vertex is visited."""
        vertex = fault.vertices[0] if fault and fault.vertices else None
        step = str(self.order.index(vertex) + 1) if vertex in self.order else "last"
        return {"algorithm": self.algorithm, "step": step, "table": "1"}

    def _searched(self, algorithm: str) -> tuple[list[int], dict[int, int]]:
        """The order in which a search takes the vertices, and each one's parent.

        With no goal DFS would go on to other components, so it gets a goal that does not exist.
        """
        search = Search(self.network, self.start, self.start, algorithm)
        search.problem.goal = self.network.size if self.goal is None else self.goal
        taken = [step.lost[-1] for step in search.steps() if step.name in ("expand", "found")]
        return [entry[0] for entry in taken], {entry[0]: entry[PARENT] for entry in taken[1:]}


class SearchTree(FollowUp):
    """The question after an order: which edges make the search's tree?"""

    def __init__(self, exercise: VisitingOrder) -> None:
        self._exercise = exercise
        self._children = exercise.order[1:]

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        (_, about), rules = self._exercise.asked()
        return (f"sheet.ask_{self._exercise.algorithm}_tree", about), rules

    def new_sheet(self) -> Sheet:
        exercise = self._exercise
        return TreeEdges(exercise.network, exercise.edge_pairs(), exercise.order)

    def right_codes(self) -> list[int]:
        return [self._exercise.parents[vertex] + 1 for vertex in self._children]

    def fault_in(self, codes: list[int]) -> Fault | None:
        for vertex, code, right in zip(self._children, codes, self.right_codes()):
            if code != right:
                parent = self._exercise.network.name(right - 1)
                return self._exercise.fault_at("sheet.wrong_parent", vertex, parent=parent)
        return None

    def share_of(self, codes: list[int]) -> int:
        return parts.for_picking(codes, self.right_codes(), self._exercise.network.size)

    def answer_in_words(self, codes: list[int]) -> Message:
        name = self._exercise.network.edge_name
        edges = [name(code - 1, vertex) for vertex, code in zip(self._children, codes)]
        return "sheet.right_tree", {"edges": edges}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        mark_order(scene, self._exercise.order)
        scene.parents = {vertex: code - 1 for vertex, code in zip(self._children, codes) if code}


class _OrderAndTree(VisitingOrder):
    """The order, and then the tree, or the route if the search stops at a goal."""

    def random_network(self, sketch: Sketch) -> Network:
        sketch.turn_round(5)
        return sketch.network(self.level == 2)

    def solve(self) -> None:
        super().solve()
        if self.goal is None:
            self.follow_ups = [SearchTree(self)]
        else:
            path = Search(self.network, self.start, self.goal, self.algorithm).finish().path
            self.follow_ups = [RouteFound(self, self.require_a_route(path))]
        if "distances" in self.settings:
            self.follow_ups.append(Distances(self, [(v, self.parents[v]) for v in self.order[1:]]))

    def is_worth_asking(self) -> bool:
        other = self._searched("dfs" if self.algorithm == "bfs" else "bfs")[0]
        fewest = self.network.size if self.goal is None else 4
        return len(self.order) >= fewest and self.order != other


class BreadthFirstTree(_OrderAndTree):
    algorithm = topic = "bfs"


class DepthFirstTree(_OrderAndTree):
    algorithm = topic = "dfs"

    def lab_options(self, fault: Fault | None) -> Fields:
        if self.goal is not None:
            return super().lab_options(fault)
        steps = Search(self.network, self.start, None, "depth_first").steps()
        entering = [n for n, step in enumerate(steps) if fault and step.expanded == fault.vertices]
        return {"algorithm": "depth_first", "step": str(entering[0]) if entering else "last"}


def mark_order(scene: Scene, order: list[int]) -> None:
    scene.labels = {vertex: str(place) for place, vertex in enumerate(order, 1)}
    scene.fills = {"visited": order}


class KindsOfEdge(NetworkExercise):
    topic = "depth_first"
    has_ends = True

    def random_network(self, sketch: Sketch) -> Network:
        sketch.turn_round(3)
        return sketch.network(True)

    def solve(self) -> None:
        self.require_single_edges()
        state = State("calls")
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
        return prompt, (self.rule_of_order(), "sheet.rule_dfs", "sheet.rule_again", rule)

    def new_sheet(self) -> Sheet:
        kinds = EDGE_KINDS if self.network.directed else EDGE_KINDS[:2]
        return KindForEachEdge(self.network, self.pairs, [("sheet." + kind, {}) for kind in kinds])

    def right_codes(self) -> list[int]:
        return [EDGE_KINDS.index(kind) + 1 for kind in self.kinds]

    def fault_in(self, codes: list[int]) -> Fault | None:
        for pair, code, kind in zip(self.pairs, codes, self.kinds):
            if code != EDGE_KINDS.index(kind) + 1:
                start, end = pair
                if not self.network.directed:
                    # DFS meets a tree edge from above, and a back edge from below.
                    is_met_from_start = (self._times[start] < self._times[end]) == (kind == "tree")
                    start, end = pair if is_met_from_start else (end, start)
                names = {"a": self.network.name(start), "b": self.network.name(end)}
                key = "sheet.is_loop" if start == end else "sheet.is_" + kind
                return Fault(key, pair, edge=self.network.edge_name(*pair), **names)
        return None

    def share_of(self, codes: list[int]) -> int:
        options = len(EDGE_KINDS) if self.network.directed else 2
        return parts.for_picking(codes, self.right_codes(), options)

    def answer_in_words(self, codes: list[int]) -> Message:
        lists: list[Message] = []
        for kind in EDGE_KINDS:
            edges = [
                self.network.edge_name(*p)
                for p, each in zip(self.pairs, self.kinds)
                if each == kind
            ]
            if edges:
                lists.append(
                    ("sheet.of_kind", {"kind": ("sheet." + kind, {}), "edges": ", ".join(edges)})
                )
        return "sheet.right_kinds", {"lists": lists}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        marked = [pair + (EDGE_KINDS[code - 1],) for pair, code in zip(self.pairs, codes) if code]
        scene.edge_kinds = marked
