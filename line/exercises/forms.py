"""The forms that an answer takes. Each turns taps and typing into a list of numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence, TypeAlias

from line.board.contents import WALL
from line.board.neighbours import manhattan, slot_of
from line.figure.key import board_swatches, swatches
from line.figure.palette import CHOSEN
from line.graph.slots import edge_in

if TYPE_CHECKING:
    from line.figure.board_scene import BoardScene
    from line.figure.scene import Scene
    from line.support.messages import Message

    Words = str | Message


Answer: TypeAlias = "list[int]"
# The rows of a matrix or of lists: each is a vertex, and the vertices it may be joined to.
Rows: TypeAlias = "list[tuple[int, list[int]]]"


class Form:
    """An answer while it is being put together. A form ignores input that means nothing to it.

    `how` is the key of the words that say how to answer, and `controls` are the buttons it needs.
    `swatch` names how an answer looks in the picture, or is "" if it is not drawn there.
    """

    how: str
    controls: tuple[str, ...] = ("check", "clear")
    swatch = ""
    takes_drags = False
    # The message key of the button that gives an empty answer.
    nothing = "practice.no_path"

    def __init__(self) -> None:
        self.answer: Answer = []

    @property
    def is_begun(self) -> bool:
        return bool(self.answer)

    @property
    def missing(self) -> Message | None:
        """What is still to do before the answer can be checked, or None."""
        return None if self.is_begun else (self.how, {})

    @property
    def refusal(self) -> Message:
        """Why the last tap was not a valid choice."""
        return self.missing or (self.how, {})

    def asking(self, prompt: Message) -> tuple[Message, str]:
        """What to ask now, and `how` to answer. A form with several stages replaces the prompt."""
        return prompt, self.how

    def tap(self, vertex: int) -> Answer | None:
        """Handle a tap on a vertex.

        Returns the answer if the tap completes it, [] if the tap is not a valid choice, and None if
        there is nothing to submit.
        """
        return None

    def tap_edge(self, start: int, end: int) -> Answer | None:
        """Handle a tap on an edge of a network, as `tap` does."""
        return None

    def undo(self) -> None:
        """Take back the last tap."""

    def drag(self, left: int, reached: int, first: bool) -> None:
        """Handle a drag from one cell to the next. `first` says that the drag has just begun."""

    def enter(self, number: int | None) -> None:
        """Handle a typed number, or the number of a table's entry or a brush that was pressed."""

    def fill(self, blank: int, value: int) -> None:
        """Handle a value that was put in one of a sheet's blanks."""

    def restore(self, saved: Answer) -> None:
        """Restore a saved answer, ignoring what could not have been entered in this form."""
        raise NotImplementedError

    def written_out(self, answer: Answer) -> list[tuple[Words, list[Words]]]:
        """An answer as lines, each a label and what stands there. Any answer has the same lines."""
        raise NotImplementedError

    def key(self) -> list[tuple[str, str]]:
        """The legend for the question's picture, and for the answer that is drawn on it."""
        return []

    def with_answer(self, answer: Answer) -> Scene | None:
        """The question's picture, if it has one, with an answer drawn on it."""
        raise NotImplementedError


class BoardForm(Form):
    """A form for a question on a board."""

    def __init__(self, scene: BoardScene) -> None:
        super().__init__()
        self.scene = scene

    def restore(self, saved: Answer) -> None:
        for vertex in saved:
            if vertex < len(self.scene.board.cells):
                self.tap(vertex)

    def draw(self, scene: BoardScene, answer: Answer) -> None:
        """Add an answer to a copy of the question's picture."""

    def written_out(self, answer: Answer) -> list[tuple[Words, list[Words]]]:
        return [("", list(self.names_in(answer)) or [(self.nothing, {})])]

    def names_in(self, answer: Answer) -> list[str]:
        return [self.scene.board.name(vertex) for vertex in answer]

    def key(self) -> list[tuple[str, str]]:
        scene = self.scene
        has_ends = scene.start is not None or scene.goal is not None
        marks = (
            ("ends", has_ends),
            ("vertex", scene.dots),
            ("edge", scene.edges),
            ("ramp", scene.fills),
            ("ring", scene.ringed and not scene.dots),
            ("current", scene.current and not scene.dots),
            ("path", scene.path),
        )
        # On a drawn graph, these marks point out what is asked about.
        asked = (
            ("added", scene.added_edges),
            ("current", scene.current and scene.dots),
            ("marked", scene.marked),
        )
        entries = swatches(*[name for name, is_there in marks if is_there])
        entries += [(name, "key.asked") for name, is_there in asked if is_there]
        entries += [(self.swatch, "key.chosen")] if self.swatch else []
        return entries + board_swatches(scene.board)

    def with_answer(self, answer: Answer) -> BoardScene:
        scene = self.scene.copy()
        self.draw(scene, list(answer))
        return scene


class OneCell(BoardForm):
    """One of `choices`. A tap on it is the whole answer."""

    controls = ()

    def __init__(self, scene: BoardScene, choices: list[int], how: str = "practice.how_cell"):
        super().__init__(scene)
        self.choices = choices
        self.how = how

    def tap(self, vertex: int) -> Answer | None:
        if vertex in self.choices:
            return [vertex]
        return None if vertex in self.scene.path else []

    def draw(self, scene: BoardScene, answer: Answer) -> None:
        scene.marked = answer


class Cells(BoardForm):
    """Some of `choices`, in any order. With a `label`, each chosen cell shows it."""

    how = "practice.how_cells"
    takes_drags = True

    def __init__(self, scene: BoardScene, choices: Sequence[int], label: str = "") -> None:
        super().__init__(scene)
        self._choices = choices
        self._label = label
        self.swatch = self.swatch or ("chosen" if label else "marked")
        self._is_adding = True

    def tap(self, vertex: int) -> None:
        self._paint([vertex], True)

    def drag(self, left: int, reached: int, first: bool) -> None:
        self._paint([left, reached], first)

    def draw(self, scene: BoardScene, answer: Answer) -> None:
        if self._label:
            scene.fills[CHOSEN] = scene.ringed = answer
            scene.labels.update(dict.fromkeys(answer, self._label))
        else:
            scene.marked = answer

    def names_in(self, answer: Answer) -> list[str]:
        return super().names_in(sorted(answer))

    def _paint(self, items: list[int], begins_stroke: bool) -> None:
        """Add or remove items. A stroke removes if it began on a chosen item, and else adds."""
        if begins_stroke:
            self._is_adding = items[0] not in self.answer
        for item in items:
            if item in self.answer:
                self.answer.remove(item)
            if self._is_adding and item in self._choices:
                self.answer.append(item)


class Walls(Cells):
    """Empty cells to put walls on."""

    how = "practice.how_walls"

    def __init__(self, scene: BoardScene) -> None:
        ends = scene.start, scene.goal
        super().__init__(scene, [v for v in scene.board.empty_vertices() if v not in ends])

    def draw(self, scene: BoardScene, answer: Answer) -> None:
        scene.drawn = scene.board.with_content(answer, WALL)
        scene.marked = answer


class EdgesForm(Cells):
    """Some edges, each as its slot number. Two taps or a drag choose one."""

    how = "practice.how_edges"
    swatch = "added"

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene, range(2 * len(scene.board.cells)))
        self._first_end: int | None = None

    def tap(self, vertex: int) -> None:
        first_end = self._first_end
        if first_end is not None and manhattan(self.scene.board, first_end, vertex) == 1:
            self.drag(first_end, vertex, True)
        else:
            self._first_end = None if vertex == first_end else vertex

    def drag(self, left: int, reached: int, first: bool) -> None:
        self._first_end = None
        self._paint(
            [slot_of(min(left, reached), max(left, reached), self.scene.board.width)], first
        )

    def restore(self, saved: Answer) -> None:
        self.answer = [slot for slot in saved if slot in self._choices]

    def draw(self, scene: BoardScene, answer: Answer) -> None:
        scene.added_edges = [edge_in(slot, scene.board.width) for slot in answer]
        if self._first_end is not None:
            scene.ringed = [self._first_end]

    def names_in(self, answer: Answer) -> list[str]:
        board = self.scene.board
        return ["–".join(map(board.name, edge_in(slot, board.width))) for slot in sorted(answer)]


class PathForm(BoardForm):
    """Vertices in order from the start. An empty answer says that there is no path."""

    how = "practice.how_path"
    swatch = "path"
    takes_drags = True
    controls = ("check", "no-path", "clear")

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene)
        self.answer = [scene.start or 0]

    @property
    def is_begun(self) -> bool:
        return len(self.answer) > 1

    def tap(self, vertex: int) -> None:
        """Cut the path back to a cell on it, or extend it in a straight line until blocked."""
        path = self.answer
        board = self.scene.board
        if vertex in path:
            self.answer = path[: path.index(vertex) + 1]
            return
        (x, y) = board.cell(path[-1])
        (to_x, to_y) = board.cell(vertex)
        if x == to_x or y == to_y:
            step = (vertex - path[-1]) // manhattan(board, vertex, path[-1])
            for following in range(path[-1] + step, vertex + step, step):
                if board.cells[following] or following in path:
                    break
                path.append(following)

    def drag(self, left: int, reached: int, first: bool) -> None:
        if first:
            self.tap(left)
        self.tap(reached)

    def draw(self, scene: BoardScene, answer: Answer) -> None:
        scene.path = answer


class OrderForm(BoardForm):
    """Vertices in the order that they are tapped."""

    how = "practice.how_order"
    swatch = "chosen"

    def tap(self, vertex: int) -> None:
        """Give a cell the next number. If it has one, remove it and all later cells instead."""
        if vertex in self.answer:
            self.answer = self.answer[: self.answer.index(vertex)]
        elif not self.scene.board.cells[vertex] and vertex != self.scene.start:
            self.answer.append(vertex)

    def draw(self, scene: BoardScene, answer: Answer) -> None:
        scene.fills[CHOSEN] = answer
        scene.labels.update({vertex: str(n) for n, vertex in enumerate(answer, 1)})


class NumberForm(BoardForm):
    """One whole number."""

    how = "practice.how_number"
    controls = ("number", "check")

    def enter(self, number: int | None) -> None:
        self.answer = [] if number is None else [number]

    def restore(self, saved: Answer) -> None:
        self.answer = saved[-1:]

    def names_in(self, answer: Answer) -> list[str]:
        return [str(number) for number in answer]


class Entries(BoardForm):
    """The chosen entries of an adjacency matrix or lists, each by its number from `numbered`."""

    how = "practice.how_entries"

    def __init__(self, scene: BoardScene, rows: Rows, is_matrix: bool) -> None:
        super().__init__(scene)
        self.rows = rows
        self.is_matrix = is_matrix

    def enter(self, number: int | None) -> None:
        if number in self.answer:
            self.answer.remove(number)
        else:
            self.answer += [n for row in numbered(self.rows) for n, _, _ in row if n == number]

    def restore(self, saved: Answer) -> None:
        for entry in saved:
            self.enter(entry)

    def written_out(self, answer: Answer) -> list[tuple[Words, list[Words]]]:
        return [
            (str(vertex), [str(other) for entry, _, other in entries if entry in answer])
            for (vertex, _), entries in zip(self.rows, numbered(self.rows))
        ]


def numbered(rows: Rows) -> list[list[tuple[int, int, int]]]:
    """A table's rows, with each entry as (number, row's vertex, other vertex).

    Entries are numbered from 0 in the first row, from 10 in the second, and so on. If a row has
    more than 10 entries, the stride grows to fit it.
    """
    stride = max([10] + [len(others) for _, others in rows])
    return [
        [(number, vertex, other) for number, other in enumerate(others, stride * row)]
        for row, (vertex, others) in enumerate(rows)
    ]
