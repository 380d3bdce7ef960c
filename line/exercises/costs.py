"""Exercises with costs: relaxing edges, and finding where a heuristic overestimates."""

from __future__ import annotations

from line.exercises import parts
from line.exercises.boards import (
    names,
    random_maze,
    require,
    with_walls,
)
from line.exercises.exercise import BoardExercise, BoardQuestion, Fault
from line.exercises.forms import (
    Answer,
    Cells,
    NumberForm,
    OneCell,
)
from line.figure.board_scene import BoardScene
from line.game.generator import Generator
from line.graph.grid import Grid
from line.links.lab_link import LAST_STEP, lab_link
from line.links.layout import Layout
from line.links.route import Route
from line.search.distances import costs_to
from line.search.recording import Recording
from line.search.run import Search
from line.support.decimals import rounded, rounded_text
from line.support.messages import Message
from line.support.work import finish


def _terrain(generator: Generator, side: int, costs: list[int], given: Layout | None) -> Layout:
    if given:
        board, start, goal = with_walls(given)
        return Layout(board.with_costs(given.board.costs), start, goal)
    board, start, goal = random_maze(generator, side, side - 1, side)
    return Layout(
        board.with_costs(bytes([generator.pick(costs) for _ in board.cells])), start, goal
    )


class Relax(BoardExercise):
    """One step of Dijkstra's search: the vertex taken, the costs that change, and one new cost.

    Only a diagonal step can lower a cell's cost, so the hard level allows diagonals, except on a
    teacher's board.
    """

    topic = "dijkstra"
    length = 3

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        self.diagonal = level == 2 and not given
        moments: list[tuple[int, int]] = []
        while not moments:
            layout = self.layout = _terrain(generator, 4 + min(level, 1), [1, 1, 2, 3, 5, 9], given)
            self.board = layout.board
            self.graph = Grid(layout.board, self.diagonal)
            self.recording = Recording(Search(self.graph, layout.start, layout.goal, "dijkstra"))
            moments = self._moments()
            require(moments or not given)
        self.moment, self.target = moments[generator.below(len(moments))]
        self.step = self.recording.steps[self.moment]
        self.taken = self.step.expanded[0]
        before = self.recording.state_after(self.moment - 1)
        self.labels = before.labels
        self.waiting = before.waiting

    def fits(self, answer: Answer) -> bool:
        return len(self.answers) == 2 or super().fits(answer)

    def question(self) -> BoardQuestion:
        part = ("take", "relax", "cost")[len(self.answers)]
        details: dict[str, object] = {"cell": self.board.name(self.taken)}
        details["other"] = self.board.name(self.target)
        rules: tuple[str, ...] = ("practice.rule_relax",)
        if self.diagonal:
            rules += ("practice.rule_diagonal",)
        prompt = ("practice.ask_" + part, details)
        scene = self._scene()
        if part == "take":
            return BoardQuestion(
                prompt, OneCell(scene, self.waiting, "practice.how_waiting"), rules
            )
        scene.current = [self.taken]
        if part == "relax":
            return BoardQuestion(prompt, Cells(scene, self.graph.neighbours(self.taken)), rules)
        scene.marked = [self.target]
        return BoardQuestion(prompt, NumberForm(scene), rules)

    def solution(self) -> Answer:
        answers = [self.taken], self.step.labelled, [int(self._offer(self.target))]
        return answers[len(self.answers)]

    def fault(self, answer: Answer) -> Fault | None:
        if not self.answers:
            if len(answer) != 1 or answer[0] not in self.waiting:
                return Fault("practice.not_waiting")
            is_least = rounded(self.labels[answer[0]]) == rounded(self.labels[self.taken])
            costs = {"own": rounded(self.labels[answer[0]]), "g": rounded(self.labels[self.taken])}
            return None if is_least else self.fault_at("practice.g_higher", answer[0], **costs)
        if len(self.answers) == 2:
            return None if answer == self.solution() else self._wrong_cost()
        for vertex in self.graph.neighbours(self.taken):
            if (vertex in answer) != (vertex in self.step.labelled):
                return Fault(self._why_changed(vertex), [vertex], **self._terms(vertex))
        return None

    def share(self, answer: Answer) -> int:
        if len(self.answers) != 1:
            return 0
        return parts.for_choosing(answer, self.solution(), self.graph.neighbours(self.taken))

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        scene = self.picture_of(answer)
        if not self.answers:
            return scene, ("practice.right_take", {"cell": self.board.name(answer[0])})
        if len(self.answers) == 1:
            return scene, ("practice.right_relax", {"cells": names(self.board, sorted(answer))})
        scene.labels.update({vertex: rounded_text(g) for vertex, _, g in self.step.reached})
        return scene, ("practice.right_cost", self._terms(self.target))

    def in_lab(self, fault: Fault | None = None) -> Route:
        diagonal = "1" if self.diagonal else ""
        return lab_link(self.layout, self.moment, sums="1", algorithm="dijkstra", diagonal=diagonal)

    def on_paper(self) -> tuple[BoardQuestion, tuple[BoardScene, Message]]:
        self.submit(self.solution())
        question = self.question()
        question.prompt = "practice.ask_whole_relax", question.prompt[1]
        scene = question.form.with_answer(self.solution())
        changes = [
            ("practice.new_g", {"cell": self.board.name(v), "g": rounded(g)})
            for v, _, g in self.step.reached
        ]
        return question, (scene, ("practice.right_relax", {"cells": changes}))

    def _moments(self) -> list[tuple[int, int]]:
        """The (step, cell) pairs to ask about: early steps that give a cell a whole-number cost."""
        found: list[tuple[int, int]] = []
        known: dict[int, float] = {}
        for index, _ in zip(range(10), self.recording.record()):
            step = self.recording.steps[index]
            for vertex, parent, g in step.reached:
                is_whole = parent is not None and g == int(g)
                is_telling = known.get(vertex, 0) > g + 0.5 if self.diagonal else index > 2
                if is_whole and is_telling:
                    found.append((index, vertex))
                known[vertex] = g
        return found

    def _scene(self) -> BoardScene:
        scene = BoardScene(self.board, self.layout.start, self.layout.goal)
        scene.shade(self.labels, self.recording.highest_label)
        scene.labels = {vertex: rounded_text(g) for vertex, g in self.labels.items()}
        scene.ringed = self.waiting
        return scene

    def _why_changed(self, vertex: int) -> str:
        if vertex not in self.step.labelled:
            return "practice.relax_extra"
        return "practice.relax_falls" if vertex in self.labels else "practice.relax_first"

    def _wrong_cost(self) -> Fault:
        terms = self._terms(self.target)
        return Fault("practice.cost_wrong", taken=terms["taken"], g=terms["g"], other=terms["cell"])

    def _offer(self, vertex: int) -> float:
        return self.labels[self.taken] + self.graph.cost(self.taken, vertex)

    def _terms(self, vertex: int) -> dict[str, object]:
        return {
            "cell": self.board.name(vertex),
            "taken": self.board.name(self.taken),
            "own": rounded(self.labels.get(vertex, 0)),
            "g": rounded(self.labels[self.taken]),
            "step": rounded(self.graph.cost(self.taken, vertex)),
            "offer": rounded(self._offer(vertex)),
        }


class FindOverestimates(BoardExercise):
    """Find the cells whose made-up h is too high. Up to three are, and one is exactly right."""

    topic = "admissible"

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        self.truth: dict[int, int] = {}
        count = 5 + level
        while len(self.truth) < (3 if given else count):
            layout = self.layout = _terrain(
                generator, 4 + level // 2, [1, 1, 2, 3][: 2 + level], given
            )
            self.board = layout.board
            self._measure(generator, count)
            require(len(self.truth) >= 3 or not given)
        left = sorted(self.truth)
        cells = [left.pop(generator.below(len(left))) for _ in self.truth]
        self.too_high = sorted(cells[: min(2 + generator.below(2), len(cells) - 1)])
        self.guesses = {cells[-1]: self.truth[cells[-1]]}
        for vertex in cells[:-1]:
            error = 1 + generator.below(2)
            self.guesses[vertex] = max(
                self.truth[vertex] + (error if vertex in self.too_high else -error), 0
            )

    def question(self) -> BoardQuestion:
        scene = BoardScene(self.board, None, self.layout.goal)
        scene.labels = {vertex: str(guess) for vertex, guess in self.guesses.items()}
        form = Cells(scene, list(self.guesses))
        return BoardQuestion(("practice.ask_too_high", {}), form, ("practice.rule_too_high",))

    def solution(self) -> Answer:
        return list(self.too_high)

    def fault(self, answer: Answer) -> Fault | None:
        for vertex in sorted(self.guesses):
            if (vertex in answer) != (vertex in self.too_high):
                key = "practice.guess_fine" if vertex in answer else "practice.guess_too_high"
                return Fault(key, [vertex], **self._terms(vertex))
        return None

    def share(self, answer: Answer) -> int:
        return parts.for_choosing(answer, self.too_high, self.guesses)

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        scene = self.picture_of(answer)
        scene.notes = {vertex: str(cost) for vertex, cost in self.truth.items()}
        return scene, ("practice.right_too_high", {"cells": names(self.board, sorted(answer))})

    def in_lab(self, fault: Fault | None = None) -> Route:
        """A link to the lab, where a cheapest path proves that one of the guesses is too high."""
        layout = Layout(self.board, self.too_high[0], self.layout.goal)
        return lab_link(layout, LAST_STEP, sums="1", algorithm="dijkstra", marked=self.too_high)

    def _terms(self, vertex: int) -> dict[str, object]:
        cell = self.board.name(vertex)
        return {"cell": cell, "h": self.guesses[vertex], "cost": self.truth[vertex]}

    def _measure(self, generator: Generator, count: int) -> None:
        """Fill `truth` with the true cost to the goal from up to `count` random cells."""
        costs = finish(costs_to(Grid(self.board), self.layout.goal))
        free = sorted([vertex for vertex, cost in costs.items() if cost])
        chosen = [free.pop(generator.below(len(free))) for _ in range(min(count, len(free)))]
        self.truth = {vertex: int(costs[vertex]) for vertex in chosen}
