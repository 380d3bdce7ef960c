"""One of the lab's searches beside a student's program, kept in step with it by expansions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.network import Network
from line.lab.choices import Choices, choices_of
from line.lab.story import Frame, Story
from line.support.decimals import rounded

if TYPE_CHECKING:
    from line.lab.program_story import ProgramStory
    from line.lab.search_story import SearchStory
    from line.support.messages import Message
    from line.support.work import Work


class Difference:
    """Where a program first departs from a search: its frame, the search's choice, a sentence."""

    def __init__(self, frame: int, choice: int | None, sentence: Message) -> None:
        self.frame = frame
        self.choice = choice
        self.sentence = sentence


class RivalStory(Story):
    """A search with one frame for each of the program's. Only a vertex's first expansion counts.

    Once it is prepared, `difference` is None if the two differ in nothing but ties.
    """

    def __init__(self, program: ProgramStory, search: SearchStory, has_goal: bool) -> None:
        self._program = program
        self._search = search
        self._goal = search.goal if has_goal else None
        self.last = program.last
        self.difference: Difference | None = None
        self._is_from_goal = False
        # After each of the program's expansions, how many vertices it has expanded.
        self._counts = [0]
        # For each such count, the search's step that reaches it, and the vertex that it expands.
        self._steps: list[tuple[int, int | None]] = [(0, None)]

    def prepare(self) -> Work[None]:
        yield from self._search.prepare()
        own: set[int] = set()
        for place, vertex in enumerate(self._program.expanded):
            # A first look at the goal's neighbours is no part of the search, and Check allows it.
            if place or vertex != self._goal:
                own.add(vertex)
            self._counts.append(len(own))
        theirs = set()
        for index, step in enumerate(self._search.recording.steps):
            self._steps += [(index, vertex) for vertex in step.expanded if vertex not in theirs]
            theirs.update(step.expanded)
        if not self._program.copies:  # The loop that copies is no part of a search.
            self.difference = yield from self._first_difference()

    def frame(self, number: int) -> Frame:
        search = self._search
        if number >= self.last:
            return search.frame(search.last)
        count = self._counts[min(self._program.expansions_at(number), len(self._counts) - 1)]
        has_ended = count >= len(self._steps)
        return search.frame(len(search.recording.steps) - 1 if has_ended else self._steps[count][0])

    def heading(self) -> list[Message]:
        return self._search.heading()

    def outcome(self) -> Message:
        return self._search.outcome()

    def key(self) -> list[tuple[str, str]]:
        is_circled = self.difference and self.difference.choice is not None
        swatch = "network_marked" if isinstance(self._search.search.store, Network) else "marked"
        return self._search.key() + ([(swatch, "code.key_choice")] if is_circled else [])

    def verdict(self) -> Message:
        if self.difference:
            return self.difference.sentence
        program = self._program
        key = "code.same_order"
        if program.copies:
            key = "code.copied"
        elif self._is_from_goal:
            key = "code.from_goal"
        elif program.reply.error:
            key = "code.same_until_error" if program.expanded else "code.nothing_to_compare"
        elif program.slip:
            key = "code.same_but_wrong"
        return key, {"name": self.heading()[0]}

    def _first_difference(self) -> Work[Difference | None]:
        program = self._program
        goal = self._goal
        choices = choices_of(self._search.recording)
        beside_goal: list[int] = []
        for place, vertex in enumerate(program.expanded, 1):
            if vertex == goal and self._may_stop(choices):
                return None
            if vertex == goal and place <= 2 and goal not in choices.seen:
                beside_goal = [other for other, _ in self._search.search.store.edges_in(vertex)]
                continue
            if vertex in beside_goal and vertex not in choices.seen:
                self._is_from_goal = True
                return None
            if vertex not in choices.done and not choices.allows(vertex):
                return self._parting(program.moments.first_with(place), vertex, choices)
            choices.expand(vertex)
            yield None
        has_no_path = not self._search.search.path and not program.slip
        if program.reply.error or has_no_path or not choices.best() or self._may_stop(choices):
            return None
        return self._parting(self.last, None, choices)

    def _may_stop(self, choices: Choices) -> bool:
        """Whether the goal may be taken now. Only Dijkstra and A* wait until it is the best."""
        goal = self._goal
        if goal is None or goal not in choices.seen:
            return False
        kind = self._search.kind
        return kind.takes not in ("d", "f") or choices.allows(goal)

    def _parting(self, frame: int, vertex: int | None, choices: Choices) -> Difference:
        """The difference at a frame. `vertex` is what the program expands: None if it returns."""
        count = len(choices.done) + 1
        on_show = self._steps[count][1] if count < len(self._steps) else None
        others = [on_show] if on_show is not None and choices.allows(on_show) else choices.best()
        details: dict[str, object] = {"name": self.heading()[0]}
        if vertex is not None:
            details["cell"] = self._described(vertex, choices)
        if not others:
            return Difference(frame, None, ("code.goes_on_alone", details))
        details["other"] = self._described(others[0], choices)
        key = "code.stops_early" if vertex is None else "code.differs"
        if vertex is not None and self._search.kind.frontier == "heap" and choices.score(vertex):
            key = "code.differs_in_queue"
        return Difference(frame, others[0], (key, details))

    def _described(self, vertex: int, choices: Choices) -> str | Message:
        search = self._search.search
        score = choices.score(vertex)
        name = search.store.name(vertex)
        if score is None:
            return name
        kind = self._search.kind.takes
        if kind == "steps":
            return "code.at_distance", {"cell": name, "n": score}
        return "code.with_" + kind, {"cell": name, "score": rounded(search.amount(score))}
