"""Questions about a route and its cost: the one that a search found, or any cheapest one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises import parts
from line.exercises.exercise import Fault
from line.exercises.on_networks import FollowUp, NetworkExercise
from line.exercises.sheet import Blank, OrderSheet, Sheet, code_of, codes_of_order, ordered
from line.search.answers import Cycle
from line.search.run import Search
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.forms import Answer
    from line.exercises.networks import Sketch
    from line.figure.scene import Scene
    from line.graph.network import Network
    from line.links.address import Fields

# A guess at a distance is one of about this many numbers.
_LIKELY_DISTANCES = 3


class RouteSheet(OrderSheet):
    """A route that is tapped out from its start, which is given, and its cost."""

    def __init__(self, network: Network, start: int, goal: int) -> None:
        route = Blank("order", ("sheet.route", {}), network.names)
        cost = Blank("number", ("sheet.cost", {}), is_needed=True)
        super().__init__(route, start, "sheet.how_route", [("", [cost])])
        self._network = network
        self._goal = goal

    def unfinished(self) -> Message | None:
        if self._route()[-1:] != [self._goal]:
            return "sheet.end_at_the_goal", {"name": self._network.name(self._goal)}
        return super().unfinished()

    def tap_edge(self, start: int, end: int) -> Answer | None:
        last = self._route()[-1]
        return self.tap(start + end - last) if last in (start, end) else None

    def _route(self) -> list[int]:
        return ordered(self.codes(self.answer)[:-1])


class RouteFound(FollowUp):
    """The question after a search that stopped at its goal: which `path` did it find?"""

    def __init__(self, exercise: NetworkExercise, path: list[int]) -> None:
        self._exercise = exercise
        self._network = exercise.network
        self.path = path
        self.cost = exercise.network.cost_of(path)

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        return ("sheet.ask_route_found", self._ends()), ("sheet.rule_route_found", self._costing())

    def new_sheet(self) -> Sheet:
        return RouteSheet(self._network, self.path[0], self.path[-1])

    def right_codes(self) -> list[int]:
        return codes_of_order(self.path, self._network.size) + [code_of(self.cost)]

    def fault_in(self, codes: list[int]) -> Fault | None:
        route = ordered(codes[:-1])
        fault = self._gap_in(route) or self._fault_of_route(route)
        if fault or codes[-1] == code_of(self.cost):
            return fault
        weights = [self._network.cost_of(list(edge)) for edge in zip(route, route[1:])]
        terms: list[Message] = [("sheet.a_number", {"n": weight}) for weight in weights]
        return Fault("sheet.route_costs", weights=terms, cost=self.cost)

    def share_of(self, codes: list[int]) -> int:
        """Half for the route, and half for the cost."""
        route = ordered(codes[:-1])
        is_right = not (self._gap_in(route) or self._fault_of_route(route))
        return 50 * is_right + 50 * (codes[-1] == code_of(self.cost))

    def answer_in_words(self, codes: list[int]) -> Message:
        names = self._exercise.names(ordered(codes[:-1]))
        return "sheet.path_found", {"names": names, "cost": self.cost}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        scene.path = ordered(codes[:-1])
        scene.fills = {"visited": scene.path}

    def _ends(self) -> dict[str, object]:
        return {"a": self._network.name(self.path[0]), "b": self._network.name(self.path[-1])}

    def _costing(self) -> str:
        return "sheet.rule_cost_weights" if self._network.has_weights else "sheet.rule_cost_edges"

    def _gap_in(self, route: list[int]) -> Fault | None:
        """Why some vertices are no route from the start to the goal at all, if they are not."""
        if route[:1] != self.path[:1] or route[-1:] != self.path[-1:]:
            return Fault("sheet.route_ends", [], **self._ends())
        for start, end in zip(route, route[1:]):
            if end not in [other for other, _ in self._network.edges_out(start)]:
                edge = self._network.edge_name(start, end)
                return Fault("sheet.edge_is_not", [start, end], edge=edge)
        return None

    def _fault_of_route(self, route: list[int]) -> Fault | None:
        for back in range(1, len(self.path)):
            if route[-back - 1] != self.path[-back - 1]:
                parent = self._network.name(self.path[-back - 1])
                return self._exercise.fault_at("sheet.other_route", self.path[-back], parent=parent)
        return None


class AnyCheapestRoute(RouteFound):
    """Any route that costs no more than `path` does."""

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        return ("sheet.ask_route", self._ends()), ("sheet.rule_any_method", self._costing())

    def _fault_of_route(self, route: list[int]) -> Fault | None:
        cost = self._network.cost_of(route)
        return Fault("sheet.route_is_dearer", cost=cost) if cost > self.cost else None


class CheapestRoute(NetworkExercise):
    """Give a cheapest path and its cost, by any method."""

    topic = "dijkstra"
    spare = 3
    questions = 0
    has_ends = needs_goal = True

    def random_network(self, sketch: Sketch) -> Network:
        return sketch.network(self.level == 2, sketch.weights())

    def solve(self) -> None:
        self.topic = "bellman_ford" if self.network.has_negative else "dijkstra"
        search = Search(self.network, self.start, self.goal, self.topic).finish()
        if isinstance(search.answer, Cycle):
            raise InputError("sheet.negative_cycle", names=self.names(search.answer.vertices))
        self.path = self.require_a_route(search.path)
        self.follow_ups = [AnyCheapestRoute(self, self.path)]

    def is_worth_asking(self) -> bool:
        """Whether the path that BFS finds is dearer."""
        fewest = Search(self.network, self.start, self.goal, "bfs").finish()
        return fewest.cost != self.network.cost_of(self.path)

    def other_answers(self) -> Message:
        return "sheet.other_routes", {}

    def lab_options(self, fault: Fault | None) -> Fields:
        return {"algorithm": self.topic}


class Distances(FollowUp):
    """The question after BFS: how many edges from the start is each vertex that it visited?

    `parents` has each of those vertices, in the order of visiting, with its parent.
    """

    def __init__(self, exercise: NetworkExercise, parents: list[tuple[int, int]]) -> None:
        self._exercise = exercise
        self._parents = dict(parents)
        self._vertices = sorted(self._parents)
        self._distances = {exercise.start: 0}
        for vertex, parent in parents:
            self._distances[vertex] = self._distances[parent] + 1

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        start = self._exercise.network.name(self._exercise.start)
        return ("sheet.ask_distances", {"name": start}), ("sheet.rule_distances",)

    def new_sheet(self) -> Sheet:
        names = map(self._exercise.network.name, self._vertices)
        lines = [(name, [Blank("number", "d", is_needed=True)]) for name in names]
        return Sheet(lines, "sheet.how_numbers")

    def right_codes(self) -> list[int]:
        return [code_of(self._distances[vertex]) for vertex in self._vertices]

    def fault_in(self, codes: list[int]) -> Fault | None:
        pairs = zip(self._vertices, codes, self.right_codes())
        wrong = [
            (self._distances[vertex], vertex) for vertex, code, right in pairs if code != right
        ]
        if not wrong:
            return None
        distance, vertex = min(wrong)
        parent = self._exercise.network.name(self._parents[vertex])
        return self._exercise.fault_at(
            "sheet.wrong_distance", vertex, parent=parent, before=distance - 1, n=distance
        )

    def share_of(self, codes: list[int]) -> int:
        return parts.for_picking(codes, self.right_codes(), _LIKELY_DISTANCES)

    def answer_in_words(self, codes: list[int]) -> Message:
        name = self._exercise.network.name
        each = [f"d({name(vertex)}) = {self._distances[vertex]}" for vertex in self._vertices]
        return "sheet.right_distances", {"distances": each}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        scene.parents = dict(self._parents)
        scene.fills = {"visited": sorted(self._distances)}
