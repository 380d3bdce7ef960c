"""The sheets for one row of a step table. Each begins with a tap on a vertex."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.exercises.sheet import EMPTY, Blank, Sheet, codes_of_order

if TYPE_CHECKING:
    from line.exercises.forms import Answer, Words
    from line.exercises.sheet import SheetLine
    from line.figure.scene import Scene
    from line.graph.network import Network
    from line.support.messages import Message

    # The blanks of each vertex that has a line, in the order of the lines.
    VertexBlanks = list[tuple[int, list[Blank]]]

ENTER = 1
LEAVE = 2


class TakeSheet(Sheet):
    """A row in which a vertex is taken, and then its neighbours are asked about.

    `words` names the prompt and the instruction of that second stage: "queue" gives
    `sheet.then_queue` and `sheet.how_queue`. Nothing is asked after taking the `goal`.
    """

    def __init__(
        self,
        network: Network,
        goal: int | None,
        lines: list[SheetLine],
        given: list[int],
        words: str,
    ) -> None:
        take = Blank("choice", ("table.take", {}), network.names, is_tapped=True)
        super().__init__([("", [take])] + lines, "sheet.how_take", [EMPTY] + given)
        self.network = network
        self._goal = goal
        self._words = words

    @property
    def taken(self) -> int | None:
        code = self.codes(self.answer)[0]
        return code - 1 if code else None

    def unfinished(self) -> Message | None:
        return (self.how, {}) if self.taken is None else super().unfinished()

    def neighbours(self) -> list[int]:
        """The vertices to ask about, which are the same whether or not they change."""
        taken = self.taken
        if taken is None or taken == self._goal:
            return []
        return [other for other, _ in self.network.edges_out(taken) if other != taken]

    def asking(self, prompt: Message) -> tuple[Message, str]:
        if self.taken is None:
            return prompt, self.how
        about: dict[str, object] = {"name": self.network.name(self.taken)}
        if not self.neighbours():
            return ("sheet.then_nothing", about), "sheet.how_nothing"
        return ("sheet.then_" + self._words, about), "sheet.how_" + self._words


class QueueSheet(TakeSheet):
    """A row of BFS. The vertices that are `waiting` stay in the queue, and taps add to its back."""

    def __init__(self, network: Network, goal: int | None, waiting: list[int]) -> None:
        queue = Blank("order", ("sheet.queue", {}), network.names)
        super().__init__(network, goal, [("", [queue])], [EMPTY] * queue.size, "queue")
        self._waiting = waiting

    def tap(self, vertex: int) -> Answer | None:
        if self.taken is None:
            rest = [each for each in self._waiting if each != vertex]
            self.answer = self.answer_for([vertex + 1] + codes_of_order(rest, self.network.size))
        elif vertex == self.taken:
            self.answer = []
        elif vertex in self._waiting:
            return self.refuse("sheet.in_the_queue", name=self.network.name(vertex))
        else:
            self.fill(1, vertex + 1)
        return None

    def so_far(self) -> list[tuple[Words, list[Words]]]:
        if self.taken is None:
            return [(self.blanks[1].title, list(map(self.network.name, self._waiting)))]
        return super().so_far()[1:]


class LabelSheet(TakeSheet):
    """A row of a search by costs. A line's parent is not asked for: it is the vertex taken."""

    def __init__(
        self, network: Network, goal: int | None, blanks: VertexBlanks, given: list[int], words: str
    ) -> None:
        super().__init__(network, goal, [(network.name(v), own) for v, own in blanks], given, words)
        self._vertices = [vertex for vertex, _ in blanks]

    def neighbours(self) -> list[int]:
        return [vertex for vertex in super().neighbours() if vertex in self._vertices]

    def lines_on_show(self) -> list[SheetLine]:
        names = list(map(self.network.name, self.neighbours()))
        return [line for line in super().lines_on_show() if line[0] in names]

    def so_far(self) -> list[tuple[Words, list[Words]]]:
        return []

    def tap(self, vertex: int) -> Answer | None:
        if self.taken is not None and len(self.answer) > 2:
            return self.refuse("sheet.clear_first", name=self.network.name(self.taken))
        self.answer = [] if vertex == self.taken else [0, vertex + 1]
        return None

    def fill(self, blank: int, value: int) -> None:
        super().fill(blank, value)
        self._settle()

    def restore(self, saved: Answer) -> None:
        super().restore(saved)
        self._settle()

    def _settle(self) -> None:
        """Make all that is not on show agree with what is."""
        codes = self.codes(self.answer)
        neighbours = self.neighbours()
        for vertex, (_, blanks) in zip(self._vertices, self.lines[1:]):
            has_changed = codes[blanks[0].first] != self.given[blanks[0].first]
            for blank in blanks:
                if vertex not in neighbours or (blank.is_tapped and not has_changed):
                    codes[blank.first] = self.given[blank.first]
                elif blank.is_tapped:
                    codes[blank.first] = codes[0]
        self.answer = self.answer_for(codes)


class RoundSheet(Sheet):
    """A round of Bellman–Ford. A tap opens a vertex's line, and another puts it back as it was."""

    def __init__(self, network: Network, blanks: VertexBlanks, given: list[int]) -> None:
        super().__init__([(network.name(v), own) for v, own in blanks], "sheet.how_round", given)
        self.allow_nothing("sheet.nothing_changes")
        self._opened: set[int] = set()

    def unfinished(self) -> Message | None:
        codes = self.codes(self.answer)
        for label, blanks in self.lines_on_show():
            if codes[blanks[0].first] == self.given[blanks[0].first]:
                return "sheet.needs_a_new_d", {"name": label}
        return super().unfinished()

    def lines_on_show(self) -> list[SheetLine]:
        return [self.lines[vertex] for vertex in sorted(self._opened)]

    def tap(self, vertex: int) -> None:
        self._opened ^= {vertex}
        for blank in self.lines[vertex][1]:
            self.fill(self.blanks.index(blank), self.given[blank.first])

    def restore(self, saved: Answer) -> None:
        super().restore(saved)
        self._opened = {index // 2 for index in self.answer[::2]}

    def with_answer(self, answer: Answer) -> Scene | None:
        scene = super().with_answer(answer)
        if scene:
            scene.current = sorted(self._opened)
        return scene


class CallSheet(Sheet):
    """A row of recursive DFS. A tap enters a vertex, or leaves it if it `is_entered` already."""

    def __init__(self, network: Network, is_entered: Callable[[int], bool]) -> None:
        events: list[Message] = [("sheet.enter", {}), ("sheet.leave", {})]
        event = Blank("choice", ("table.step", {}), events, is_tapped=True)
        vertex = Blank("choice", ("network.vertex", {}), network.names, is_tapped=True)
        super().__init__([("", [event, vertex])], "sheet.how_calls")
        self._is_entered = is_entered

    def tap(self, vertex: int) -> None:
        answer = self.answer_for([LEAVE if self._is_entered(vertex) else ENTER, vertex + 1])
        self.answer = [] if answer == self.answer else answer

    def so_far(self) -> list[tuple[Words, list[Words]]]:
        (title, events), (_, names) = super().so_far()
        return [(events[0], names) if events else (title, [])]
