"""Exercises on the order in which breadth-first and depth-first search take vertices."""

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
    OrderForm,
)
from line.figure.board_scene import BoardScene
from line.game.generator import Generator
from line.graph.grid import Grid
from line.links.lab_link import lab_link
from line.links.layout import Layout
from line.links.route import Route
from line.search.run import Search
from line.support.messages import Message


class _Order(BoardExercise):
    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        side = 4 + level
        count = 6 + 2 * level
        self.order: list[int] = []
        if given:
            self.board, self.start, self.goal = with_walls(given)
            self._search(count)
            require(len(self.order) > 1)
        while not given and len(self.order) < count:
            self.board, self.start, self.goal = random_maze(generator, side, side * side // 4, side)
            self._search(count)

    def question(self) -> BoardQuestion:
        prompt: Message = "practice.ask_" + self.topic, {"n": len(self.order)}
        scene = BoardScene(self.board, self.start, self.goal)
        return BoardQuestion(prompt, OrderForm(scene), ("practice.rule_" + self.topic,))

    def solution(self) -> Answer:
        return list(self.order)

    def fault(self, answer: Answer) -> Fault | None:
        for place, (chosen, right) in enumerate(zip(answer, self.order), 1):
            if chosen != right:
                return self.fault_at("practice.wrong_" + self.topic, chosen, k=place)
        is_whole = len(answer) == len(self.order)
        return None if is_whole else Fault("practice.order_length", n=len(self.order))

    def share(self, answer: Answer) -> int:
        return parts.for_ordering(answer, self.order)

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        message: Message = "practice.right_order", {"cells": names(self.board, answer)}
        return self.picture_of(answer), message

    def in_lab(self, fault: Fault | None = None) -> Route:
        layout = Layout(self.board, self.start, self.goal)
        return lab_link(layout, len(self.order) + 1, algorithm=self.topic)

    def _search(self, count: int) -> None:
        steps = Search(Grid(self.board), self.start, self.goal, self.topic).steps()
        self.order = [step.taken for step in steps if step.taken is not None][1 : count + 1]


class BreadthFirstOrder(_Order):
    topic = "bfs"


class DepthFirstOrder(_Order):
    topic = "dfs"
