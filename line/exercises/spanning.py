"""The exercise on a cheapest or a dearest spanning tree, found by any method."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises import parts
from line.exercises.edge_sheets import SomeEdges
from line.exercises.exercise import Fault
from line.exercises.networks import MAX_VERTICES
from line.exercises.on_networks import NetworkExercise
from line.exercises.sheet import Blank, Sheet, chosen, code_of
from line.graph.network import Network
from line.search.answers import Tree
from line.search.run import Search
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.figure.scene import Scene
    from line.graph.graph import Edge
    from line.links.address import Fields

_FOR_THE_WEIGHT = 25  # The percentage that the total earns. The edges earn the rest.


class SpanningTree(NetworkExercise):
    """Give any best spanning tree, and its weight. Of parallel edges, the best one counts."""

    topic = "prim"
    spare = 3

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(False, sketch.weights())

    def solve(self) -> None:
        if self.network.directed:
            raise InputError("sheet.needs_undirected")
        self._aim = self.settings.get("aim", "least")
        self._sign = 1 if self._aim == "least" else -1
        self.pairs = self.edge_pairs()
        # Whichever the aim, a lower one of these is better.
        self._costs = {
            (a, b): min([self._sign * w for other, w in self.network.edges_out(a) if other == b])
            for a, b in self.pairs
        }
        self.tree = self._best_tree([])
        if len(self.tree) < max(self.network.size - 1, 1):
            raise InputError("sheet.needs_connected")

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        return ("sheet.ask_tree_" + self._aim, {}), ("sheet.rule_spanning", "sheet.rule_any_method")

    def new_sheet(self) -> Sheet:
        weight = Blank("number", ("sheet.total_weight", {}), is_needed=True)
        return SomeEdges(self.network, self.pairs, "sheet.how_spanning", [("", [weight])])

    def right_codes(self) -> list[int]:
        return [int(pair in self.tree) for pair in self.pairs] + [code_of(self._weight(self.tree))]

    def fault_in(self, codes: list[int]) -> Fault | None:
        edges = self._edges_in(codes)
        fault = self._why_no_tree(edges) or self._better_swap(edges)
        if fault or codes[-1] == code_of(self._weight(edges)):
            return fault
        terms: list[Message] = [("sheet.a_number", {"n": self._weight([edge])}) for edge in edges]
        return Fault("sheet.tree_weighs", weights=terms, weight=self._weight(edges))

    def share_of(self, codes: list[int]) -> int:
        """The edges are compared with the best tree that has the most of them."""
        edges = self._edges_in(codes)
        nearest = self._best_tree(edges)
        if len(edges) > len(nearest):
            given = chosen(codes[:-1])
            options = range(len(self.pairs))
            for_edges = parts.for_choosing(given, map(self.pairs.index, nearest), options)
        else:
            right = len(set(edges) & set(nearest))
            for_edges = max(100 * (2 * right - len(edges)) // len(nearest), 0)
        is_total_right = codes[-1] == code_of(self._weight(self.tree))
        return for_edges * (100 - _FOR_THE_WEIGHT) // 100 + _FOR_THE_WEIGHT * is_total_right

    def answer_in_words(self, codes: list[int]) -> Message:
        edges = [self.network.edge_name(*edge) for edge in self._edges_in(codes)]
        return "sheet.right_spanning", {"edges": edges, "weight": self._weight(self.tree)}

    def other_answers(self) -> Message:
        return "sheet.other_trees", {}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        scene.added_edges = self._edges_in(codes)

    def lab_options(self, fault: Fault | None) -> Fields:
        return {"algorithm": "prim" if self._aim == "least" else "prim_heaviest", "step": "last"}

    def _edges_in(self, codes: list[int]) -> list[Edge]:
        return [self.pairs[option] for option in chosen(codes[:-1])]

    def _weight(self, edges: list[Edge]) -> float:
        return self.network.amount(self._sign * sum([self._costs[edge] for edge in edges]))

    def _network_of(self, edges: list[Edge], weights: list[float]) -> Network:
        name = self.network.name
        named = [(name(a), name(b), weight) for (a, b), weight in zip(edges, weights)]
        return Network(named, vertices=self.network.names)

    def _best_tree(self, liked: list[Edge]) -> list[Edge]:
        """A best tree. Ties go to the `liked` edges, whose discounts add up to less than 1."""
        weights = [MAX_VERTICES * self._costs[pair] - (pair in liked) for pair in self.pairs]
        answer = Search(self._network_of(self.pairs, weights), 0, None, "prim").finish().answer
        assert isinstance(answer, Tree)
        return sorted(map(_in_order, answer.branches))

    def _way_along(self, edges: list[Edge], ends: Edge) -> list[int] | None:
        network = self._network_of(edges, [1] * len(edges))
        return Search(network, ends[0], ends[1], "bfs").finish().path

    def _why_no_tree(self, edges: list[Edge]) -> Fault | None:
        reached = Search(self._network_of(edges, [1] * len(edges)), 0, None, "bfs").finish().labels
        for vertex in self.network.vertices():
            if vertex not in reached:
                return self.fault_at("sheet.not_joined", vertex, first=self.network.name(0))
        for count, edge in enumerate(edges if len(edges) >= self.network.size else []):
            cycle = self._way_along(edges[:count], edge)
            if cycle:
                return Fault("sheet.closes_a_cycle", cycle, names=self.names(cycle))
        return None

    def _better_swap(self, edges: list[Edge]) -> Fault | None:
        """An edge that could take the place of a worse one. A tree that has none is a best one."""
        if self._weight(edges) == self._weight(self.tree):
            return None
        for new in [edge for edge in self.tree if edge not in edges]:
            way = self._way_along(edges, new) or []
            _, old = max([(self._costs[e], e) for e in map(_in_order, zip(way, way[1:]))])
            if self._costs[old] > self._costs[new]:
                names = {"new": self.network.edge_name(*new), "old": self.network.edge_name(*old)}
                return Fault("sheet.tree_not_" + self._aim, new, **names)
        raise AssertionError  # Some edge of a best tree improves any tree that is not one.


def _in_order(edge: Edge) -> Edge:
    return min(edge), max(edge)
