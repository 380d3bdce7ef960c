"""Exercises on the heuristic searches: what one takes next, and how to fool one."""

from __future__ import annotations

from typing import TypeAlias

from line.board import Board
from line.board.contents import EMPTY, WALL
from line.board.neighbours import cells_around, manhattan
from line.exercises.boards import (
    names,
    random_maze,
    require,
    with_walls,
)
from line.exercises.exercise import BoardExercise, BoardQuestion, Fault
from line.exercises.forms import (
    Answer,
    OneCell,
    Walls,
)
from line.figure.board_scene import BoardScene
from line.figure.scene import Scene
from line.game.generator import Generator
from line.graph.graph import Problem
from line.graph.grid import Grid
from line.links.lab_link import LAST_STEP, lab_link
from line.links.layout import Layout
from line.links.route import Route
from line.search.bit_wave import fewest_steps
from line.search.directed import Ranked, directed, ranked_directions
from line.search.recording import Recording
from line.search.run import Search
from line.support.caching import cache
from line.support.messages import InputError, Message
from line.support.work import finish

# The directed search's steps toward its goal, best first. Each is what it adds to the vertex's
# number, with the steps that may follow it.
Ways: TypeAlias = "list[tuple[int, Ways]]"


class _NextVertex(BoardExercise):
    """Pick the vertex that a search takes next, at up to two points in its run.

    `moments` holds the index of the step that comes just before each question.
    """

    length = 2

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        side = 5 + level
        self.level = level
        self.moments: list[int] = []
        if given:
            self.board, self.start, self.goal = with_walls(given)
            self._find_moments()
            require(self.moments)
            self.length = len(self.moments)
        while len(self.moments) < self.length:
            self.board, self.start, self.goal = random_maze(generator, side, side * side // 4, side)
            self._find_moments()

    def is_worth_asking(self, index: int) -> bool:
        raise NotImplementedError

    def question(self) -> BoardQuestion:
        labels, waiting = self.state()
        scene = BoardScene(self.board, self.start, self.goal)
        scene.shade(labels, self.recording.highest_label)
        scene.labels = {vertex: str(label) for vertex, label in labels.items()}
        scene.ringed = waiting
        rules = ("practice.rule_" + self.topic,)
        form = OneCell(scene, waiting, "practice.how_waiting")
        return BoardQuestion(("practice.ask_" + self.topic, {}), form, rules)

    def solution(self) -> Answer:
        return self.state()[1][:1]

    def in_lab(self, fault: Fault | None = None) -> Route:
        layout = Layout(self.board, self.start, self.goal)
        return lab_link(layout, self.moment(), algorithm=self.topic, marked=self.solution())

    def moment(self) -> int:
        return self.moments[len(self.answers)]

    def state(self, index: int | None = None) -> tuple[dict[int, float], list[int]]:
        index = self.moment() if index is None else index
        state = self.recording.state_after(index)
        return state.labels, state.waiting

    def _find_moments(self) -> None:
        self.recording = Recording(Search(Grid(self.board), self.start, self.goal, self.topic))
        self.moments = []
        for index, _ in enumerate(self.recording.record()):
            spaced = index > (self.moments[-1] + 1 if self.moments else 1)
            if (
                spaced
                and self.goal not in self.recording.search.labels
                and self.is_worth_asking(index)
            ):
                self.moments.append(index)
                if len(self.moments) == self.length:
                    return


class NextDirected(_NextVertex):
    topic = "directed"

    def is_worth_asking(self, index: int) -> bool:
        """Whether the step pushed two or more cells, so that there is a choice.

        Above the easy level, the second question must also have its best direction closed.
        """
        step = self.recording.steps[index]
        if len(step.labelled) < 2:
            return False
        obvious = self._direction(index, step.labelled[-1]) == self._ranking(index)[0]
        return not (obvious and self.level and self.moments)

    def question(self) -> BoardQuestion:
        question = super().question()
        question.scene.current = [self._popped(self.moment())]
        question.prompt[1]["cell"] = self.board.name(question.scene.current[0])
        return question

    def fault(self, answer: Answer) -> Fault | None:
        if answer == self.solution():
            return None
        if len(answer) != 1 or answer[0] not in self.state()[1]:
            return Fault("practice.not_waiting")
        if answer[0] not in self.recording.steps[self.moment()].labelled:
            return self.fault_at("practice.deep_in_stack", self._popped(self.moment()))
        return Fault("practice.ranked_lower", answer, **self._about_ranking(answer[0]))

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        scene = self.picture_of(answer)
        scene.compass = self._popped(self.moment()), self._ranking(self.moment())
        return scene, ("practice.right_directed", self._about_ranking(answer[0]))

    def _popped(self, index: int) -> int:
        return self.recording.steps[index].taken or 0

    def _direction(self, index: int, vertex: int) -> tuple[int, int]:
        (x, y) = self.board.cell(self._popped(index))
        (to_x, to_y) = self.board.cell(vertex)
        return to_x - x, to_y - y

    def _ranking(self, index: int) -> list[tuple[int, int]]:
        return ranked_directions(*self._direction(index, self.goal))

    def _about_ranking(self, vertex: int) -> dict[str, object]:
        index = self.moment()
        dx, dy = self._direction(index, self.goal)
        rank = self._ranking(index).index(self._direction(index, vertex)) + 1
        return {"cell": self.board.name(vertex), "rank": rank, "dx": abs(dx), "dy": abs(dy)}


class NextAStar(_NextVertex):
    topic = "astar"

    def is_worth_asking(self, index: int) -> bool:
        """Whether three or more cells wait and at most half are right, so guessing does not pay."""
        labels, waiting = self.state(index)
        scores = [labels[vertex] + manhattan(self.board, vertex, self.goal) for vertex in waiting]
        return len(scores) >= 3 and 2 * scores.count(scores[0]) <= len(scores)

    def question(self) -> BoardQuestion:
        question = super().question()
        if not self.level:
            scene = question.scene
            scene.notes = {v: f"h = {self._terms(v)['h']}" for v in scene.ringed}
        return question

    def fault(self, answer: Answer) -> Fault | None:
        waiting = self.state()[1]
        if len(answer) != 1 or answer[0] not in waiting:
            return Fault("practice.not_waiting")
        terms = self._terms(answer[0])
        is_least = terms["f"] == self._terms(waiting[0])["f"]
        return None if is_least else Fault("practice.f_higher", answer, **terms)

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        return self.picture_of(answer), ("practice.right_astar", self._terms(answer[0]))

    def other_answers(self) -> Message | None:
        tied = [vertex for vertex in self.state()[1][1:] if not self.fault([vertex])]
        return ("practice.other_cells", {"cells": names(self.board, tied)}) if tied else None

    def _terms(self, vertex: int) -> dict[str, object]:
        g = self.state()[0][vertex]
        h = manhattan(self.board, vertex, self.goal)
        return {"cell": self.board.name(vertex), "g": g, "h": h, "f": g + h}


class SetTrap(BoardExercise):
    """Add walls that fool the directed search into a longer path.

    The board is made by finding one that fools the search, and taking two of its walls away.
    """

    topic = "trap"

    def __init__(self, generator: Generator, level: int, given: Layout | None) -> None:
        super().__init__()
        if given:
            raise InputError("practice.trap_makes_board")
        side = 6 + level // 2
        self.allowed = 4 - level
        self.walls: list[int] = []
        while not self.walls:
            trap, self.start, self.goal = random_maze(generator, side, side + 2, side - 1)
            self._open_up(trap, generator)

    def question(self) -> BoardQuestion:
        scene = BoardScene(self.board, self.start, self.goal)
        rules = "practice.rule_directed", "practice.rule_trap"
        return BoardQuestion(("practice.ask_trap", {"n": self.allowed}), Walls(scene), rules)

    def solution(self) -> Answer:
        return self.walls

    def fault(self, answer: Answer) -> Fault | None:
        if len(answer) > self.allowed or self.start in answer or self.goal in answer:
            return Fault("practice.trap_rules", n=self.allowed)
        board = self.board.with_content(answer, WALL)
        if self._is_fooled_by(board):
            return None
        shortest = self._fewest_steps(board)
        return (
            Fault("practice.trap_escaped", n=shortest)
            if shortest
            else Fault("practice.trap_closed")
        )

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        scene = self.picture_of(answer)
        scene.path, shortest = self._path_on(scene.board), self._fewest_steps(scene.board)
        details = {"cells": names(self.board, sorted(answer)), "n": len(scene.path) - 1}
        return scene, ("practice.right_trap", dict(details, shortest=shortest))

    def other_answers(self) -> Message | None:
        return "practice.other_trap", {"n": self.allowed}

    def in_lab(self, fault: Fault | None = None) -> Route:
        trap = Layout(self.board.with_content(self.walls, WALL), self.start, self.goal)
        return lab_link(
            trap, LAST_STEP, mode="compare", algorithm="directed", versus="wave", marked=self.walls
        )

    def point_out(self, scene: Scene, fault: Fault) -> None:
        scene.path = self._path_on(self.board.with_content(scene.marked, WALL))

    def _path_on(self, board: Board) -> list[int]:
        return finish(directed(Problem(Grid(board), self.start, self.goal))).path or []

    def _fewest_steps(self, board: Board) -> int:
        return fewest_steps(board, self.start, self.goal)

    def _is_fooled_by(self, board: Board) -> bool:
        """Whether the directed search's path is longer than a shortest one."""
        if self._walks_straight_on(board):
            return False
        for step in directed(Problem(Grid(board), self.start, self.goal)):
            pushed = step.gained if isinstance(step, Ranked) else []
            for vertex, label, _ in pushed:
                if vertex == self.goal:
                    steps: int = label - 1
                    is_direct = steps == manhattan(board, self.start, self.goal)
                    return not is_direct and steps > self._fewest_steps(board)
        return False

    def _walks_straight_on(self, board: Board) -> bool:
        """Whether the search reaches the goal with every step going nearer to it.

        It does on most random boards, and this test is quicker than running the search.
        """
        cells = board.cells
        width = board.width
        vertex = self.start
        ways = _ways_nearer(
            (self.goal % width - vertex % width, self.goal // width - vertex // width, width)
        )
        while ways:
            step, onward = ways[0]
            if cells[vertex + step]:
                step, onward = ways[-1]
                if cells[vertex + step]:
                    return False
            vertex = vertex + step
            ways = onward
        return True

    def _open_up(self, trap: Board, generator: Generator) -> None:
        if not self._is_fooled_by(trap):
            return
        touched = {other for vertex in self._path_on(trap) for other in cells_around(trap, vertex)}
        met = sorted([vertex for vertex in touched if trap.cells[vertex]])
        if len(met) < 2:
            return
        for _ in range(3):
            pair = [met[index] for index in _two_of(generator, len(met))]
            self.board = trap.with_content(pair, EMPTY)
            if not self._is_fooled_by(self.board):
                self.walls = pair
                return


@cache
def _ways_nearer(place: tuple[int, int, int]) -> Ways:
    """The steps that lead nearer to a goal that is (dx, dy) away, on a board of some width."""
    dx, dy, width = place
    nearer = ranked_directions(dx, dy)[: (dx != 0) + (dy != 0)]
    return [(x + y * width, _ways_nearer((dx - x, dy - y, width))) for x, y in nearer]


def _two_of(generator: Generator, count: int) -> tuple[int, int]:
    first = generator.below(count)
    return first, (first + 1 + generator.below(count - 1)) % count
