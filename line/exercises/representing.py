"""Exercises on what a network is made of: its degrees, its matrix, its lists and its drawing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises import parts
from line.exercises.edge_sheets import Joins
from line.exercises.exercise import Fault
from line.exercises.on_networks import NetworkExercise
from line.exercises.sheet import EMPTY, Blank, Sheet, chosen, code_of
from line.figure.palette import CHOSEN
from line.graph.network import Network
from line.search.tables import ANY_WIDTH
from line.support.messages import Message
from line.support.work import finish

if TYPE_CHECKING:
    from line.exercises.networks import Sketch
    from line.exercises.on_networks import PaperPart
    from line.figure.listings import TextTable
    from line.figure.scene import Scene
    from line.links.address import Fields

# A guess at a degree is one of about this many numbers.
_LIKELY_DEGREES = 5


class _Representing(NetworkExercise):
    """An exercise on representing a network. Only the easy level's graphs are undirected."""

    topic = "listings"

    def random_network(self, sketch: Sketch) -> Network:
        sketch.turn_round(2)
        return sketch.network(self.level > 0)

    def lab_options(self, fault: Fault | None) -> Fields:
        return {"mode": "graph"}

    def neighbours(self, vertex: int) -> list[int]:
        return [other for other, _ in self.network.edges_out(vertex)]

    def edge_fault(self, start: int, end: int) -> Fault:
        key = "sheet.edge_is" if end in self.neighbours(start) else "sheet.edge_is_not"
        return Fault(key, [start, end], edge=self.network.edge_name(start, end))


class Degrees(_Representing):
    topic = "degrees"

    def random_network(self, sketch: Sketch) -> Network:
        if self.level == 2:
            sketch.pairs.append((sketch.size - 1, sketch.size - 1))
        return super().random_network(sketch)

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        if self.network.directed:
            return ("sheet.ask_directed_degrees", {}), ("sheet.rule_directed_degrees",)
        return ("sheet.ask_degrees", {}), ("sheet.rule_degrees",)

    def new_sheet(self) -> Sheet:
        titles = self._titles()
        return Sheet(
            [
                (name, [Blank("number", (title, {}), is_needed=True) for title in titles])
                for name in self.network.names
            ],
            "sheet.how_numbers",
        )

    def right_codes(self) -> list[int]:
        return [code_of(n) for vertex in self.network.vertices() for n in self._degrees(vertex)]

    def fault_in(self, codes: list[int]) -> Fault | None:
        titles = self._titles()
        for place, (code, right) in enumerate(zip(codes, self.right_codes())):
            if code != right:
                vertex, which = divmod(place, len(titles))
                edges = (
                    self.network.edges_in if titles[which] == "sheet.in" else self.network.edges_out
                )
                ends = self.names([other for other, _ in edges(vertex)])
                key = titles[which] + "_wrong"
                return self.fault_at(key, vertex, n=self._degrees(vertex)[which], names=ends)
        return None

    def share_of(self, codes: list[int]) -> int:
        return parts.for_picking(codes, self.right_codes(), _LIKELY_DEGREES)

    def answer_in_words(self, codes: list[int]) -> Message:
        network = self.network
        each = [
            f"{network.name(v)}: " + "/".join(map(str, self._degrees(v)))
            for v in network.vertices()
        ]
        return "sheet.right_degrees", {"degrees": each, "total": 2 * len(network.edges)}

    def _titles(self) -> tuple[str, ...]:
        return ("sheet.in", "sheet.out") if self.network.directed else ("sheet.degree",)

    def _degrees(self, vertex: int) -> list[int]:
        network = self.network
        if network.directed:
            return [len(network.edges_in(vertex)), len(network.edges_out(vertex))]
        return [network.degree(vertex)]


class _RowByRow(_Representing):
    """Write out a graph, one vertex's row in each question. `listing` is "matrix" or "lists"."""

    listing: str
    pauses = False

    def lab_options(self, fault: Fault | None) -> Fields:
        return {"mode": "graph", "store": self.listing}

    def solve(self) -> None:
        self.require_single_edges()
        self.questions = self.network.size

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        prompt: Message = "sheet.ask_" + self.listing, {"name": self.network.name(self.step)}
        return prompt, ("sheet.rule_" + self.listing,)

    def new_sheet(self) -> Sheet:
        blank = Blank("some", ("network.neighbours", {}), self.network.names)
        sheet = Sheet([("", [blank])], "sheet.how_neighbours")
        sheet.tapped = blank
        sheet.allow_nothing("sheet.no_neighbour")
        return sheet

    def right_codes(self) -> list[int]:
        return [int(vertex in self.neighbours(self.step)) for vertex in self.network.vertices()]

    def fault_in(self, codes: list[int]) -> Fault | None:
        wrong = chosen([code != right for code, right in zip(codes, self.right_codes())])
        return self.edge_fault(self.step, wrong[0]) if wrong else None

    def mark(self, scene: Scene, codes: list[int]) -> None:
        scene.current = [self.step]
        scene.fills = {CHOSEN: chosen(codes)}
        scene.marked = [self.step] if self.step in chosen(codes) else []

    def working(self, language: str, rows: int, letters: int = ANY_WIDTH) -> TextTable:
        from line.figure.listings import LISTINGS  # Marking does without it.

        return LISTINGS[self.listing](self.written(), language)[: rows + 1]

    def empty_table(self, language: str, letters: int = ANY_WIDTH) -> TextTable:
        (headings,) = self.working(language, 0)
        return [headings] + [[name] + [""] * (len(headings) - 1) for name in self.network.names]

    @property
    def asks_weights(self) -> bool:
        return (
            self.listing == "matrix" and self.network.has_weights and "entries" not in self.settings
        )

    def written(self) -> Network:
        network = self.network
        edges = [edge if self.asks_weights else edge[:2] for edge in network.edges]
        return Network(edges, network.directed, network.names)

    def own_parts_on_paper(self) -> list[PaperPart]:
        return [(("sheet.write_" + self.listing, {}), self.asked()[1], ("sheet.see_table", {}))]


class WriteLists(_RowByRow):
    listing = "lists"


class WriteMatrix(_RowByRow):
    """Write out the adjacency matrix. The student types any weights, unless ones are asked for."""

    listing = "matrix"

    def random_network(self, sketch: Sketch) -> Network:
        sketch.turn_round(2)
        return sketch.network(self.level > 0, sketch.weights() if self.level == 2 else None)

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        prompt, rules = super().asked()
        return prompt, ("sheet.rule_weight_matrix",) if self.asks_weights else rules

    def new_sheet(self) -> Sheet:
        if not self.asks_weights:
            return super().new_sheet()
        blanks = [
            (name, [Blank("number", ("network.weight", {}), hint="·")])
            for name in self.network.names
        ]
        sheet = Sheet(blanks, "sheet.how_numbers")
        sheet.allow_nothing("sheet.no_neighbour")
        return sheet

    def right_codes(self) -> list[int]:
        if not self.asks_weights:
            return super().right_codes()
        weights = dict(self.network.edges_out(self.step))
        amount = self.network.amount
        return [
            code_of(amount(weights[v])) if v in weights else EMPTY for v in self.network.vertices()
        ]

    def fault_in(self, codes: list[int]) -> Fault | None:
        if not self.asks_weights:
            return super().fault_in(codes)
        for vertex, (code, right) in enumerate(zip(codes, self.right_codes())):
            if right == EMPTY and code not in (EMPTY, code_of(0)):
                return self.edge_fault(self.step, vertex)
            if right not in (EMPTY, code):
                weight = self.network.cost_of([self.step, vertex])
                edge = self.network.edge_name(self.step, vertex)
                return Fault("sheet.edge_weighs", [vertex], edge=edge, weight=weight)
        return None

    def mark(self, scene: Scene, codes: list[int]) -> None:
        super().mark(scene, [] if self.asks_weights else codes)


class DrawGraph(_Representing):
    """Draw a graph from its matrix or lists, by joining vertices that are already placed."""

    spare = 1

    def solve(self) -> None:
        self.require_simple()

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        return ("sheet.ask_drawing", {}), (
            "sheet.rule_drawing",
        ) if self.network.has_weights else ()

    def new_sheet(self) -> Sheet:
        return Joins(self.network)

    def right_codes(self) -> list[int]:
        pairs = self.edge_pairs()
        vertices = self.network.vertices()
        return [int((a, b) in pairs) for a in vertices for b in vertices]

    def fault_in(self, codes: list[int]) -> Fault | None:
        wrong = chosen([code != right for code, right in zip(codes, self.right_codes())])
        return self.edge_fault(*divmod(wrong[0], self.network.size)) if wrong else None

    def share_of(self, codes: list[int]) -> int:
        size = self.network.size
        pairs = [(a, b) for a in range(size) for b in range(size) if a != b]
        options = [a * size + b for a, b in pairs if a < b or self.network.directed]
        return parts.for_choosing(chosen(codes), chosen(self.right_codes()), options)

    def answer_in_words(self, codes: list[int]) -> Message:
        return "sheet.right_drawing", {
            "edges": [self.network.edge_name(*pair) for pair in self.edge_pairs()]
        }

    def picture(self) -> Scene:
        return self.scene_for([])

    def scene_for(self, codes: list[int]) -> Scene:
        from line.figure.drawing import Drawing  # Marking does without these.
        from line.figure.network_scene import NetworkScene

        names = self.network.names
        whole = self.drawing()
        edges = [(names[n // len(names)], names[n % len(names)]) for n in chosen(codes)]
        places = {name: (disc.x, disc.y) for name, disc in zip(names, whole.discs)}
        drawing = finish(Drawing(Network(edges, self.network.directed, names), places).prepare())
        scene = NetworkScene(drawing)
        scene.box = whole.box_of_vertices()  # So that the picture keeps still as edges are added.
        return scene
