"""What every exercise on a network has: its graph, how that is shown, and a sheet to fill in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.exercise import Exercise, Fault, Question
from line.exercises.networks import Sketch, check_own
from line.links.network_layout import NetworkLayout
from line.links.route import Route
from line.support.decimals import number_text
from line.support.messages import InputError, Message, translate
from line.support.work import finish

if TYPE_CHECKING:
    from line.exercises.forms import Answer
    from line.exercises.sheet import Sheet
    from line.figure.drawing import Drawing
    from line.figure.listings import TextTable
    from line.figure.network_scene import NetworkScene
    from line.game.generator import Generator
    from line.graph.network import Network
    from line.links.address import Fields


class NetworkExercise(Exercise):
    """An exercise on a network, which is answered by filling in a `Sheet`.

    A subclass makes a random network, asks the questions, and gives the right answers as the
    sheet's codes. `show` is how the graph is presented: "drawing", "matrix" or "lists". Nothing is
    drawn until a question is shown, so that marking is quick.
    """

    # How many more edges than a tree its random graphs have, at the easiest level.
    spare = 2
    has_ends = shows_h = False

    def __init__(
        self, generator: Generator, level: int, given: NetworkLayout | None, show: str
    ) -> None:
        super().__init__()
        self.level = level
        self.show = show
        self._drawing: Drawing | None = None
        self._sheets: dict[int, Sheet] = {}
        if given:
            check_own(given)
            self.network = given.network
            self.places = given.places
            self.start = given.start
            self.goal = given.goal
            self.solve()
            return
        while True:
            sketch = Sketch(generator, level, self.spare + level)
            self.network = self.random_network(sketch)
            self.places = sketch.places
            self.start = 0
            self.goal = sketch.size - 1 if self.shows_h else None
            if self.network.edges_out(self.start):
                self.solve()
                if self.is_worth_asking():
                    return

    @property
    def step(self) -> int:
        """The index of the current question, or of the last once all are answered."""
        return min(len(self.answers), self.length - 1)

    def random_network(self, sketch: Sketch) -> Network:
        raise NotImplementedError

    def solve(self) -> None:
        """Work out the answers, or raise `InputError` if this network does not suit the kind."""

    def is_worth_asking(self) -> bool:
        return True

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        """The prompt, and the keys of the rules."""
        raise NotImplementedError

    def new_sheet(self) -> Sheet:
        raise NotImplementedError

    def right_codes(self) -> list[int]:
        raise NotImplementedError

    def fault_in(self, codes: list[int]) -> Fault | None:
        raise NotImplementedError

    def share_of(self, codes: list[int]) -> int:
        """The percentage that a wrong answer earns."""
        return 0

    def answer_in_words(self, codes: list[int]) -> Message:
        """A right answer, in a sentence."""
        return "practice.right", {}

    def mark(self, scene: NetworkScene, codes: list[int]) -> None:
        """Draw an answer, and any working so far, on the picture."""

    def working(self, language: str, rows: int) -> TextTable:
        """The table being filled in, as it is after `rows` answers, or [] if there is none."""
        return []

    def empty_table(self, language: str) -> TextTable:
        """The table for a worksheet: its headings, its given rows, and enough blank rows."""
        given = self.working(language, 0)
        return given + [[""] * len(given[0])] * max(self.length + 1, self.network.size)

    def on_paper(self) -> list[tuple[Message, tuple[str, ...], Message]]:
        """Each thing that a worksheet asks: the prompt, the rules, and the answer for the key."""
        parts = []
        while not self.done:
            parts.append(self.asked() + (self.answer_in_words(self.right_codes()),))
            self.submit(self.solution())
        return parts

    def question(self) -> Question:
        (prompt, rules) = self.asked()
        sheet = self.new_sheet()
        sheet.takes_minus = self.network.has_negative
        sheet.draw = self.picture
        return Question(prompt, sheet, rules + self.rules_for_reading())

    def rules_for_reading(self) -> tuple[str, ...]:
        direction = "sheet.is_directed" if self.network.directed else "sheet.is_undirected"
        if self.show == "lists" and not self.network.has_weights:
            return (direction,)
        return () if self.show == "drawing" else (direction, "sheet.shown_" + self.show)

    def fits(self, answer: Answer) -> bool:
        return self._sheet().fits(answer)

    def solution(self) -> Answer:
        return self._sheet().answer_for(self.right_codes())

    def fault(self, answer: Answer) -> Fault | None:
        return self.fault_in(self._sheet().codes(answer))

    def share(self, answer: Answer) -> int:
        return self.share_of(self._sheet().codes(answer))

    def explained(self, answer: Answer) -> tuple[NetworkScene | None, Message]:
        codes = self._sheet().codes(answer)
        return self.picture(codes), self.answer_in_words(codes)

    def in_lab(self) -> Route:
        layout = NetworkLayout(self.network, self.start, self.goal, self.places)
        return Route("lab", dict(layout.fields(), **self.lab_options()))

    def lab_options(self) -> Fields:
        return {"algorithm": self.topic, "step": "last"}

    def picture(self, codes: list[int] | None = None) -> NetworkScene | None:
        """The graph with the answer `codes` marked on it, if given. None if it is not drawn."""
        if self.show != "drawing":
            return None
        scene = self.scene_of(self.drawing())
        if codes is not None:
            self.mark(scene, codes)
        return scene

    def drawing(self) -> Drawing:
        from line.figure.drawing import Drawing  # Marking needs none of this.

        self._drawing = self._drawing or finish(Drawing(self.network, self.places).prepare())
        return self._drawing

    def scene_of(self, drawing: Drawing) -> NetworkScene:
        from line.figure.network_scene import NetworkScene  # As above.

        scene = NetworkScene(drawing, *((self.start, self.goal) if self.has_ends else ()))
        if self.shows_h:
            scene.notes = {v: "h=" + number_text(self.h(v)) for v in self.network.vertices()}
        return scene

    def given(self, language: str) -> list[tuple[str, TextTable]]:
        """The tables that the question gives: the graph if it is not drawn, and any h values."""
        from line.figure.listings import LISTINGS  # As above.

        network = self.network
        tables = []
        if self.show != "drawing":
            tables.append(("sheet.the_" + self.show, LISTINGS[self.show](network, language)))
        if self.shows_h:
            guesses = [number_text(self.h(vertex), language) for vertex in network.vertices()]
            names = [translate(language, "network.vertex", {})] + network.names
            tables.append(("sheet.the_guesses", [names, ["h"] + guesses]))
        return tables

    def tables(self, language: str) -> list[tuple[str, TextTable]]:
        working = self.working(language, len(self.answers))
        return self.given(language) + ([("sheet.so_far", working)] if working[1:] else [])

    def h(self, vertex: int) -> float:
        return self.network.h.get(self.network.name(vertex), 0)

    def names(self, vertices: list[int]) -> str | Message:
        return ", ".join(map(self.network.name, vertices)) or ("search.nothing", {})

    def edge_name(self, start: int, end: int) -> str:
        return (" → " if self.network.directed else "–").join(map(self.network.name, (start, end)))

    def edge_pairs(self) -> list[tuple[int, int]]:
        """The sorted pairs of vertices that an edge joins. Parallel edges count once."""
        network = self.network
        pairs = {(v, other) for v in network.vertices() for other, _ in network.edges_out(v)}
        return sorted([(a, b) for a, b in pairs if network.directed or a <= b])

    def fault_at(self, key: str, vertex: int, **details: object) -> Fault:
        return Fault(key, [vertex], name=self.network.name(vertex), **details)

    def require_simple(self) -> None:
        pairs = self.edge_pairs()
        if len(pairs) < len(self.network.edges) or any(a == b for a, b in pairs):
            raise InputError("sheet.needs_simple")

    def _sheet(self) -> Sheet:
        if self.step not in self._sheets:
            self._sheets = {self.step: self.new_sheet()}
        return self._sheets[self.step]
