"""Exercises on shortest paths: running the wave by hand, and drawing a path by eye."""

from __future__ import annotations

from line.board import Board
from line.board.neighbours import cells_around, manhattan
from line.exercises.boards import (
    far_apart,
    names,
    random_board,
    require,
    with_walls,
)
from line.exercises.exercise import BoardExercise, BoardQuestion, Fault
from line.exercises.forms import (
    Answer,
    Cells,
    OneCell,
    PathForm,
)
from line.figure.board_scene import BoardScene
from line.game.generator import Generator
from line.graph.grid import Grid
from line.links.lab_link import LAST_STEP, lab_link
from line.links.layout import Layout
from line.links.route import Route
from line.search.bit_wave import fewest_steps, out_of_reach
from line.search.run import Search
from line.support.messages import Message


def _with_detour(
    generator: Generator, width: int, height: int, shortest: int, longest: int
) -> tuple[Board, int, int]:
    """A board, a start and a goal whose shortest path is longer than their Manhattan distance."""
    while True:
        board, empty = random_board(generator, (width, height), width * height * 3 // 10, False)
        for _ in range(6):
            ends = far_apart(generator, board, empty, 2)
            steps = fewest_steps(board, *ends) if ends else 0
            if ends and shortest <= steps <= longest and steps > manhattan(board, *ends):
                return board, ends[0], ends[1]


def _cut_in_two(generator: Generator, side: int) -> tuple[Board, int, int]:
    """A board, a start and a goal with no path. Both have room round them, so it is not obvious."""
    while True:
        board, empty = random_board(generator, (side, side), side * side * 7 // 20, False)
        start = generator.pick(empty)
        beyond = out_of_reach(board, start)
        if len(empty) - len(beyond) >= side <= len(beyond):
            goal = generator.pick(beyond)
            if len(empty) - len(out_of_reach(board, goal)) >= side:
                return board, start, goal


class LabelWave(BoardExercise):
    """Run the wave by hand: a question for each round, then one for each step of the trace back."""

    topic = "wave"
    pauses = False

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        size = ((5, 4, 4, 5), (5, 5, 6, 7), (7, 6, 8, 9))[level]
        self.board, self.start, self.goal = (
            with_walls(given) if given else _with_detour(generator, *size)
        )
        labels = Search(Grid(self.board), self.start, self.goal).finish().labels
        self.labels = {vertex: int(label) for vertex, label in labels.items()}
        require(self.labels.get(self.goal, 0) > 2)
        self.rounds = self.labels[self.goal] - 1
        self.length = 2 * self.rounds - 1  # The last step back, to the start, is no choice.

    def question(self) -> BoardQuestion:
        k = len(self.answers) + 1
        if k <= self.rounds:
            prompt: Message = "practice.ask_round", {"k": k, "label": k + 1}
            scene = self._scene(k, [])
            unlabelled = [v for v in self.board.empty_vertices() if v not in scene.labels]
            return BoardQuestion(
                prompt, Cells(scene, unlabelled, str(k + 1)), ("practice.rule_wave",)
            )
        traced = self._traced()
        scene = self._scene(self.rounds + 1, traced)
        scene.current = traced[-1:]
        prompt = "practice.ask_trace", {"cell": self.board.name(traced[-1])}
        choices = [vertex for vertex in scene.labels if vertex not in traced]
        return BoardQuestion(prompt, OneCell(scene, choices), ("practice.rule_trace",))

    def solution(self) -> Answer:
        k = len(self.answers) + 1
        if k <= self.rounds:
            return sorted([vertex for vertex, label in self.labels.items() if label == k + 1])
        return self._ways_back()[:1]

    def fault(self, answer: Answer) -> Fault | None:
        k = len(self.answers) + 1
        if k > self.rounds:
            return self._trace_fault(answer)
        right = self.solution()
        for vertex in sorted(set(answer) - set(right)) + sorted(set(right) - set(answer)):
            if vertex in right:
                key = "round_missing"
            elif self.board.cells[vertex]:
                key = "not_a_vertex"
            else:
                key = "round_again" if self.labels.get(vertex, k + 1) <= k else "round_extra"
            return self.fault_at("practice." + key, vertex, k=k, label=k + 1)
        return None

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        if len(self.answers) + 1 < self.length:
            return self.picture_of(answer), ("practice.right", {})
        scene = self._scene(self.rounds + 1, self._traced() + answer + [self.start])
        return scene, ("practice.right_wave", {"n": self.rounds, "label": self.rounds + 1})

    def in_lab(self, fault: Fault | None = None) -> Route:
        return lab_link(Layout(self.board, self.start, self.goal), LAST_STEP)

    def in_words(self) -> Message:
        key = "practice.shown_round" if len(self.answers) < self.rounds else "practice.shown_trace"
        return key, {"cells": names(self.board, self._right_cells())}

    def other_answers(self) -> Message | None:
        return "practice.other_trace", {}

    def on_paper(self) -> tuple[BoardQuestion, tuple[BoardScene, Message]]:
        rules = "practice.rule_wave", "practice.rule_trace"
        question = BoardQuestion(
            ("practice.ask_whole_wave", {}), Cells(self._scene(1, []), []), rules
        )
        while len(self.answers) + 1 < self.length:
            self.submit(self.solution())
        return question, self.explained(self.solution())

    def _right_cells(self) -> list[int]:
        return self.solution() if len(self.answers) < self.rounds else self._ways_back()

    def _traced(self) -> list[int]:
        return [self.goal] + [answer[0] for answer in self.answers[self.rounds :]]

    def _ways_back(self) -> list[int]:
        last = self._traced()[-1]
        return [
            v for v in cells_around(self.board, last) if self.labels.get(v) == self.labels[last] - 1
        ]

    def _trace_fault(self, answer: Answer) -> Fault | None:
        if len(answer) == 1 and answer[0] in self._ways_back():
            return None
        last = self._traced()[-1]
        beside = len(answer) == 1 and manhattan(self.board, answer[0], last) == 1
        key = "practice.trace_label" if beside else "practice.trace_far"
        return self.fault_at(key, last, label=self.labels[last] - 1)

    def _scene(self, highest: int, path: list[int]) -> BoardScene:
        shown = {vertex: label for vertex, label in self.labels.items() if label <= highest}
        scene = BoardScene(self.board, self.start, self.goal)
        scene.shade(shown, self.rounds + 1)
        scene.labels = {vertex: str(label) for vertex, label in shown.items()}
        scene.path = path
        return scene


class DrawPath(BoardExercise):
    topic = "wave"

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        side = 6 + level
        if given:
            made = with_walls(given)
        elif generator.below(4):
            made = _with_detour(generator, side, side, 6 + 2 * level, 20)
        else:
            made = _cut_in_two(generator, side)
        self.board, self.start, self.goal = made
        # A wave from the goal labels each cell by its distance from the goal.
        self.from_goal = Search(Grid(self.board), self.goal, self.start).finish()

    def question(self) -> BoardQuestion:
        scene = BoardScene(self.board, self.start, self.goal)
        return BoardQuestion(("practice.ask_path", {}), PathForm(scene), ("practice.rule_path",))

    def solution(self) -> Answer:
        return list(reversed(self.from_goal.path or []))

    def fault(self, answer: Answer) -> Fault | None:
        board = self.board
        labels = self.from_goal.labels
        if not answer:
            return Fault("practice.path_exists") if self.from_goal.path else None
        steps = list(zip(answer, answer[1:]))
        for before, vertex in steps:
            if board.cells[vertex] or manhattan(board, before, vertex) != 1:
                key = "practice.not_a_vertex" if board.cells[vertex] else "practice.path_jumps"
                return self.fault_at(key, vertex)
        if (answer[0], answer[-1]) != (self.start, self.goal):
            return Fault("practice.path_unfinished")
        for before, vertex in steps:
            if labels.get(vertex) != labels[before] - 1:
                return self.fault_at("practice.path_longer", vertex, n=len(steps))
        return None

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        scene = self.picture_of(answer)
        if answer:
            return scene, ("practice.right_path", {"n": len(answer) - 1})
        scene.shade(self.from_goal.labels, max(self.from_goal.labels.values()))
        return scene, ("practice.right_no_path", {})

    def in_lab(self, fault: Fault | None = None) -> Route:
        return lab_link(Layout(self.board, self.start, self.goal), LAST_STEP)

    def other_answers(self) -> Message | None:
        return ("practice.other_path", {}) if self.from_goal.path else None
