"""What every exercise on a network has: its graph, how that is shown, and a sheet to fill in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises.exercise import Exercise, Fault, Question
from line.exercises.networks import Sketch, UnsuitableError, check_own
from line.links.network_layout import NetworkLayout
from line.links.route import Route
from line.search.tables import ANY_WIDTH
from line.support.decimals import number_text
from line.support.messages import InputError, Message, translate
from line.support.work import finish

if TYPE_CHECKING:
    from line.exercises.forms import Answer
    from line.exercises.settings import Settings
    from line.exercises.sheet import Sheet
    from line.figure.drawing import Drawing
    from line.figure.listings import TextTable
    from line.figure.scene import Scene
    from line.figure.untangling import Point
    from line.game.generator import Generator
    from line.graph.network import Network
    from line.links.address import Fields

    PaperPart = tuple[Message, tuple[str, ...], Message]


class FollowUp:
    """A question that comes after an exercise's own. Its methods are as a `NetworkExercise`'s."""

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        raise NotImplementedError

    def new_sheet(self) -> Sheet:
        raise NotImplementedError

    def right_codes(self) -> list[int]:
        raise NotImplementedError

    def fault_in(self, codes: list[int]) -> Fault | None:
        raise NotImplementedError

    def share_of(self, codes: list[int]) -> int:
        raise NotImplementedError

    def answer_in_words(self, codes: list[int]) -> Message:
        raise NotImplementedError

    def mark(self, scene: Scene, codes: list[int]) -> None:
        raise NotImplementedError


class NetworkExercise(Exercise):
    """An exercise on a network, which is answered by filling in a `Sheet`.

    A subclass makes a random network, asks its own `questions`, and gives the right answers as the
    sheet's codes. Any `follow_ups` come after those. `show` is how the graph is presented:
    "drawing", "matrix" or "lists". Nothing is drawn until a question is shown, so that marking is
    quick.
    """

    # How many more edges than a tree its random graphs have, at the easiest level.
    spare = 2
    questions = 1
    has_ends = shows_h = needs_goal = False

    def __init__(
        self,
        generator: Generator,
        level: int,
        given: NetworkLayout | None,
        show: str,
        settings: Settings,
    ) -> None:
        super().__init__()
        self.level = level
        self.show = show
        self.settings = settings
        self.stops_at_goal = "until" in settings
        self.needs_goal = self.needs_goal or self.stops_at_goal
        self.follow_ups: list[FollowUp] = []
        self._drawing: Drawing | None = None
        self._sheets: dict[int, Sheet] = {}
        if given:
            check_own(given)
            self._set(given.network, given.places, given.start, given.goal)
        else:
            self._set_at_random(generator)
        self.length = self.questions + len(self.follow_ups)

    def _set(
        self, network: Network, places: dict[str, Point], start: int, goal: int | None
    ) -> None:
        self.network = network.in_given_order() if "order" in self.settings else network
        self.places = places
        self.start = start
        self.goal = goal if self.needs_goal else None
        if self.needs_goal and goal is None:
            raise InputError("sheet.needs_guesses" if self.shows_h else "sheet.needs_goal")
        self.solve()

    def _set_at_random(self, generator: Generator) -> None:
        while True:
            sketch = Sketch(generator, self.level, self.spare + self.level)
            network = self.random_network(sketch)
            if not network.edges_out(0):
                continue
            try:
                self._set(network, sketch.places, 0, sketch.size - 1)
            except UnsuitableError:
                continue
            if self.is_worth_asking():
                return

    @property
    def step(self) -> int:
        """The index of the current question among its own, or of the last once all are answered."""
        return min(len(self.answers), self.questions - 1)

    @property
    def asker(self) -> NetworkExercise | FollowUp:
        """What asks the current question."""
        index = min(len(self.answers), self.length - 1) - self.questions
        return self if index < 0 else self.follow_ups[index]

    @property
    def repeats_rules(self) -> bool:
        return bool(self.answers) and not self.pauses and self.asker is self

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

    def mark(self, scene: Scene, codes: list[int]) -> None:
        """Draw an answer, and any working so far, on the picture."""

    def working(self, language: str, rows: int, letters: int = ANY_WIDTH) -> TextTable:
        """The table being filled in, as it is after `rows` answers, or [] if there is none.

        A table that would be wider than so many `letters` is given in a brief form, if it has one.
        """
        return []

    def empty_table(self, language: str, letters: int = ANY_WIDTH) -> TextTable:
        """The table for a worksheet: its headings, its given rows, and enough blank rows."""
        given = self.working(language, 0, letters)
        return given + [[""] * len(given[0])] * max(self.questions + 1, self.network.size)

    def on_paper(self) -> list[PaperPart]:
        """Each thing that a worksheet asks: the prompt, the rules, and the answer for the key."""
        parts = self.own_parts_on_paper()
        for each in self.follow_ups:
            parts.append(each.asked() + (each.answer_in_words(each.right_codes()),))
        return parts

    def own_parts_on_paper(self) -> list[PaperPart]:
        parts = []
        while len(self.answers) < self.questions:
            parts.append(self.asked() + (self.answer_in_words(self.right_codes()),))
            self.submit(self.solution())
        return parts

    def question(self) -> Question:
        asker = self.asker
        prompt, rules = asker.asked()
        sheet = asker.new_sheet()
        sheet.takes_minus = self.network.has_negative
        sheet.longest_number = 1 + max([len(number_text(edge[2])) for edge in self.network.edges])
        sheet.draw = self.scene_for
        question = Question(prompt, sheet, rules + self.rules_for_reading())
        question.premise = self.premise()
        return question

    def premise(self) -> Message | None:
        """What the student must be told of the graph that its picture does not show."""
        if "order" not in self.settings or self.show == "lists":
            return None
        network = self.network
        lists = [(v, [other for other, _ in network.edges_out(v)]) for v in network.vertices()]
        listed: list[Message] = [
            ("sheet.list_of", {"name": network.name(vertex), "names": self.names(others)})
            for vertex, others in lists
            if others
        ]
        return "sheet.neighbours_in_order", {"lists": listed}

    def rule_of_order(self) -> str:
        return "sheet.rule_as_given" if "order" in self.settings else "sheet.rule_by_names"

    def rules_for_reading(self) -> tuple[str, ...]:
        direction = "sheet.is_directed" if self.network.directed else "sheet.is_undirected"
        if self.show == "lists" and not self.network.has_weights:
            return (direction,)
        if self.show == "matrix" and self.network.has_weights:
            return direction, "sheet.shown_matrix", "sheet.shown_dots"
        return () if self.show == "drawing" else (direction, "sheet.shown_" + self.show)

    def fits(self, answer: Answer) -> bool:
        return self._sheet().fits(answer)

    def solution(self) -> Answer:
        return self._sheet().answer_for(self.asker.right_codes())

    def fault(self, answer: Answer) -> Fault | None:
        return self.asker.fault_in(self._sheet().codes(answer))

    def share(self, answer: Answer) -> int:
        return self.asker.share_of(self._sheet().codes(answer))

    def explained(self, answer: Answer) -> tuple[Scene | None, Message]:
        codes = self._sheet().codes(answer)
        return self.scene_for(codes), self.asker.answer_in_words(codes)

    def point_out(self, scene: Scene, fault: Fault) -> None:
        scene.marked += fault.vertices

    def in_lab(self, fault: Fault | None = None) -> Route:
        layout = NetworkLayout(self.network, self.start, self.goal, self.places)
        options = self.lab_options(fault)
        if "order" in self.settings:
            options["order"] = "given"
        if self.asker is not self:
            options["step"] = "last"
        return Route("lab", dict(layout.fields(), **options))

    def lab_options(self, fault: Fault | None) -> Fields:
        return {"algorithm": self.topic, "step": "last"}

    def scene_for(self, codes: list[int]) -> Scene:
        """The graph as it is shown, with an answer marked on it."""
        from line.figure.listings import ListingScene  # Marking needs none of this.

        scene = self.picture() or self.with_givens(ListingScene(self.network, self.show))
        self.asker.mark(scene, codes)
        return scene

    def picture(self) -> Scene | None:
        """The graph's drawing, with no answer on it, or None if it is not drawn."""
        if self.show != "drawing":
            return None
        from line.figure.network_scene import NetworkScene  # As above.

        scene = NetworkScene(self.drawing())
        scene.crop()
        return self.with_givens(scene)

    def drawing(self) -> Drawing:
        from line.figure.drawing import Drawing  # Marking needs none of this.

        self._drawing = self._drawing or finish(Drawing(self.network, self.places, True).prepare())
        return self._drawing

    def with_givens(self, scene: Scene) -> Scene:
        """Add to a scene the start, the goal and the values of h, where the question has them."""
        if self.has_ends:
            scene.start = self.start
            scene.goal = self.goal
        if self.shows_h:
            scene.notes = {v: "h=" + number_text(self.h(v)) for v in self.network.vertices()}
        return scene

    def given(self, language: str) -> list[tuple[str, TextTable]]:
        """The graph and any h values as tables, if the graph is not drawn."""
        from line.figure.listings import LISTINGS  # As above.

        network = self.network
        if self.show == "drawing":
            return []
        tables = [("sheet.the_" + self.show, LISTINGS[self.show](network, language))]
        if self.shows_h:
            guesses = [
                [name, number_text(network.h.get(name, 0), language)] for name in network.names
            ]
            headings = [translate(language, "network.vertex", {}), "h"]
            tables.append(("sheet.the_guesses", [headings] + guesses))
        return tables

    def h(self, vertex: int) -> float:
        return self.network.h.get(self.network.name(vertex), 0)

    def names(self, vertices: list[int]) -> str | Message:
        return ", ".join(map(self.network.name, vertices)) or ("search.nothing", {})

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

    def require_single_edges(self) -> None:
        if len(self.edge_pairs()) < len(self.network.edges):
            raise InputError("sheet.needs_single_edges")

    def require_a_route(self, path: list[int] | None) -> list[int]:
        """The path that a search found to the goal, if it is one that can be asked about."""
        if self.start == self.goal:
            raise InputError("sheet.same_ends")
        if not path:
            raise UnsuitableError("sheet.goal_out_of_reach")
        return path

    def _sheet(self) -> Sheet:
        index = min(len(self.answers), self.length - 1)
        if index not in self._sheets:
            self._sheets = {index: self.asker.new_sheet()}
        return self._sheets[index]
