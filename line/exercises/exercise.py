"""An exercise is a short series of questions, each answered with a list of numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.board.contents import EMPTY, WALL
from line.graph.scan import scan
from line.graph.slots import edge_in
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.figure.board_scene import BoardScene
    from line.game.generator import Generator
    from line.links.lab_link import LabLink
    from line.links.layout import Layout
    from line.support.messages import Message

    Answer = list[int]

CHOSEN = "#ffd98a"
ROW_LENGTH = 10  # The most entries in a row of a table.


class Question:
    """`form` says what the answer's numbers are.

    cell: one vertex. cells, walls: some vertices. edges: some slot numbers. number: one number.
    path: vertices in order from the start, or none to say that there is no path.
    order: vertices in some order. entries: places in `rows`, each as ROW_LENGTH × row + column.

    `rules` are the keys of all that a student must know to answer.
    """

    def __init__(
        self, prompt: Message, form: str, scene: BoardScene, rules: tuple[str, ...]
    ) -> None:
        self.prompt = prompt
        self.form = form
        self.scene = scene
        self.rules = rules
        self.how: Message = "practice.how_" + form, {}
        # What the chosen `cells` are labelled with, and the only vertices that may be chosen.
        self.label = ""
        self.choices: list[int] = []
        # A table to fill in: each row's vertex, with the vertices that it may be joined to.
        self.rows: list[tuple[int, list[int]]] = []
        self.is_matrix = False

    def with_answer(self, answer: Answer) -> BoardScene:
        """The question's picture, with an answer drawn on it."""
        scene = self.scene.copy()
        if self.form == "edges":
            scene.added_edges = [edge_in(slot, scene.board.width) for slot in answer]
        elif self.form == "path":
            scene.path = list(answer)
        elif self.form == "walls":
            scene.drawn = scene.board.with_content(answer, WALL)
            scene.marked = list(answer)
        elif self.form == "cell":
            scene.marked = list(answer)
        elif self.form == "order":
            scene.fills[CHOSEN] = list(answer)
            scene.labels.update({vertex: str(n) for n, vertex in enumerate(answer, 1)})
        elif self.form == "cells" and self.label:
            scene.fills[CHOSEN] = scene.ringed = list(answer)
            scene.labels.update(dict.fromkeys(answer, self.label))
        elif self.form == "cells":
            scene.marked = list(answer)
        return scene


class Exercise:
    """Each kind is made from a generator and a level, from 0 (easy) to 2 (hard).

    It may be given a teacher's board. Whether it can use that must not depend on the generator.
    """

    board: Board
    topic: str  # One of those in `line.links.topics`.
    length = 1
    # Whether each right answer stays on show until the student goes on. The last always does.
    pauses = True

    def __init__(self) -> None:
        self.answers: list[Answer] = []

    @property
    def done(self) -> bool:
        return len(self.answers) == self.length

    @property
    def limit(self) -> int:
        """Every number in an answer is below this."""
        return len(self.board.cells)

    def submit(self, answer: Answer) -> Message | None:
        """Move on if the answer is right, and otherwise say why it is not."""
        fault = self.fault(answer)
        if not fault:
            self.answers.append(list(answer))
        return fault

    def question(self) -> Question:
        raise NotImplementedError

    def fault(self, answer: Answer) -> Message | None:
        raise NotImplementedError

    def solution(self) -> Answer:
        """One of the right answers to the question."""
        raise NotImplementedError

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        """A right answer to the question, as a picture and a sentence."""
        raise NotImplementedError

    def in_lab(self) -> LabLink:
        """Where the lab shows the answer to the question."""
        raise NotImplementedError

    def in_words(self) -> Message:
        """The answer to the question, for a student who asks to be shown it."""
        return self.explained(self.solution())[1]

    def other_answers(self) -> Message | None:
        """For an answer key: what else counts as right."""
        return None

    def point_out(self, scene: BoardScene, details: dict[str, object]) -> None:
        """Add to the picture of a wrong answer whatever its fault is about."""
        cells = range(len(scene.board.cells))
        scene.current += [v for v in cells if scene.board.name(v) == details.get("cell")]

    def on_paper(self) -> tuple[Question, tuple[BoardScene, Message]]:
        """The exercise as one question for a worksheet, and its entry in the answer key."""
        return self.question(), self.explained(self.solution())


def random_board(generator: Generator, width: int, height: int, filled: int, balls: bool) -> Board:
    """A board with `filled` balls, or walls."""
    cells, free = bytearray(width * height), list(range(width * height))
    for _ in range(filled):
        vertex = free.pop(generator.below(len(free)))
        cells[vertex] = 1 + vertex % 7 if balls else WALL
    return Board(width, height, bytes(cells))


def with_walls(given: Layout) -> tuple[Board, int, int]:
    """A teacher's board and its ends, with walls for balls and no costs."""
    require(given.start != given.goal)
    cells = bytes([WALL if content else EMPTY for content in given.board.cells])
    board = Board(given.board.width, given.board.height, cells)
    return board.with_content([given.start, given.goal], EMPTY), given.start, given.goal


def with_balls(given: Layout) -> Board:
    """The same with balls for walls, if it has an edge."""
    cells = [1 + v % 7 if each == WALL else each for v, each in enumerate(given.board.cells)]
    board = Board(given.board.width, given.board.height, bytes(cells))
    require(list(scan(board)))
    return board


def require(is_met: object) -> None:
    if not is_met:
        raise InputError("practice.nothing_to_ask", kind="")


def far_apart(generator: Generator, board: Board, least: int) -> tuple[int, int] | None:
    """Two empty cells at least this far apart, if a few draws find them."""
    empty = board.empty_vertices()
    for _ in range(4):
        start, goal = generator.pick(empty), generator.pick(empty)
        if manhattan(board, start, goal) >= least:
            return start, goal
    return None


def names(board: Board, vertices: list[int]) -> str:
    return ", ".join([board.name(vertex) for vertex in vertices])


def manhattan(board: Board, a: int, b: int) -> int:
    (x, y), (other_x, other_y) = board.cell(a), board.cell(b)
    return abs(x - other_x) + abs(y - other_y)
