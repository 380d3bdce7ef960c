"""An exercise is a short series of questions, each answered with a list of numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.board import Board
from line.support.messages import Message

if TYPE_CHECKING:
    from line.exercises.forms import Answer, BoardForm, Form
    from line.figure.board_scene import BoardScene
    from line.figure.scene import Scene
    from line.links.route import Route


class Question:
    """What is asked, the form of its answer, and the keys of the rules that a student must know.

    A `premise` is a sentence that must be in sight with the graph.
    """

    premise: Message | None = None

    def __init__(self, prompt: Message, form: Form, rules: tuple[str, ...]) -> None:
        self.prompt = prompt
        self.form = form
        self.rules = rules


class Fault:
    """Why an answer is wrong: a sentence, and the vertices that it is about.

    `mistake` names its kind, by which a class's mistakes are counted. Each kind has a teacher's
    words in `locales/*/mistake.json`.
    """

    def __init__(self, key: str, vertices: Sequence[int] = (), **details: object) -> None:
        self.key = key
        self.vertices = list(vertices)
        self.message: Message = key, details
        self.mistake = key.partition(".")[2]


class Exercise:
    """A short series of questions on one graph.

    Each kind is made from a random generator and a level, from 0 (easy) to 2 (hard). It may be
    given a teacher's graph, and must accept or refuse that graph whatever the seed.
    """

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
    def repeats_rules(self) -> bool:
        """Whether the current question has only the rules that the one before it had."""
        return bool(self.answers) and not self.pauses

    def fits(self, answer: Answer) -> bool:
        """Whether a stored answer could have been given to the current question."""
        raise NotImplementedError

    def submit(self, answer: Answer) -> Fault | None:
        """Move on if the answer is right, and otherwise say why it is not."""
        fault = self.fault(answer)
        if not fault:
            self.answers.append(list(answer))
        return fault

    def question(self) -> Question:
        raise NotImplementedError

    def fault(self, answer: Answer) -> Fault | None:
        raise NotImplementedError

    def share(self, answer: Answer) -> int:
        """The percentage that a wrong answer earns, for those of its parts that are right.

        A question that has only one part, such as a row of a table, gives nothing.
        """
        return 0

    def solution(self) -> Answer:
        """One of the right answers to the question."""
        raise NotImplementedError

    def explained(self, answer: Answer) -> tuple[Scene | None, Message]:
        """A right answer to the question, as a picture and a sentence."""
        raise NotImplementedError

    def in_lab(self, fault: Fault | None = None) -> Route | None:
        """A link to this exercise in the lab, at the current question or at its `fault`."""
        return None

    def in_words(self) -> Message:
        """The answer to the question, for a student who asks to be shown it."""
        return self.explained(self.solution())[1]

    def other_answers(self) -> Message | None:
        """A note for the answer key on what else counts as right, or None."""
        return None

    def point_out(self, scene: Scene, fault: Fault) -> None:
        """Add to the picture of a wrong answer whatever its fault is about."""
        scene.current += fault.vertices


class BoardQuestion(Question):
    form: BoardForm

    @property
    def scene(self) -> BoardScene:
        return self.form.scene


class BoardExercise(Exercise):
    board: Board

    def question(self) -> BoardQuestion:
        raise NotImplementedError

    def explained(self, answer: Answer) -> tuple[BoardScene, Message]:
        raise NotImplementedError

    def fits(self, answer: Answer) -> bool:
        return all(vertex < len(self.board.cells) for vertex in answer)

    def fault_at(self, key: str, vertex: int, **details: object) -> Fault:
        """A fault whose sentence names one cell."""
        return Fault(key, [vertex], cell=self.board.name(vertex), **details)

    def picture_of(self, answer: Answer) -> BoardScene:
        return self.question().form.with_answer(answer)

    def on_paper(self) -> tuple[BoardQuestion, tuple[BoardScene, Message]]:
        """The exercise as one question for a worksheet, and its entry in the answer key."""
        return self.question(), self.explained(self.solution())
