"""The exercise on strongly connected components."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.exercises import parts
from line.exercises.exercise import Fault
from line.exercises.on_networks import NetworkExercise
from line.exercises.sheet import EMPTY, Blank, Sheet, chosen
from line.search.answers import Groups
from line.search.run import Search
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.exercises.forms import Answer, Words
    from line.exercises.networks import Sketch
    from line.figure.scene import Scene
    from line.graph.network import Network


class GroupSheet(Sheet):
    """The number of a group for every vertex. Each group is a brush, and so is a new one."""

    def __init__(self, names: list[str]) -> None:
        numbers = [str(number) for number in range(1, len(names) + 1)]
        lines = [
            (n, [Blank("choice", ("sheet.group", {}), numbers, is_tapped=True)]) for n in names
        ]
        super().__init__(lines, "sheet.how_groups")
        self._names = names

    def unfinished(self) -> Message | None:
        left = self._members(self.answer, EMPTY)
        return ("sheet.needs_a_group", {"name": left[0]}) if left else None

    def brushes(self) -> list[Words]:
        count = min(max(self.codes(self.answer) + [self.brush - 1]) + 1, len(self._names))
        return [("sheet.group_n", {"n": number}) for number in range(1, count + 1)]

    def tap(self, vertex: int) -> None:
        self.fill(vertex, EMPTY if self.codes(self.answer)[vertex] == self.brush else self.brush)

    def so_far(self) -> list[tuple[Words, list[Words]]]:
        return [(self.brushes()[self.brush - 1], self._members(self.answer, self.brush))]

    def written_out(self, answer: Answer) -> list[tuple[Words, list[Words]]]:
        """Each vertex with all of its group, since the groups' numbers mean nothing."""
        pairs = zip(self._names, self.codes(answer))
        return [(name, self._members(answer, code) if code else []) for name, code in pairs]

    def _members(self, answer: Answer, group: int) -> list[Words]:
        return [name for name, code in zip(self._names, self.codes(answer)) if code == group]


class StrongComponents(NetworkExercise):
    topic = "strong"

    def random_network(self, sketch: Sketch) -> Network:
        sketch.turn_round(2)
        sketch.pairs += [(end, start) for start, end in sketch.pairs[: self.level]]
        return sketch.network(True)

    def solve(self) -> None:
        if not self.network.directed:
            raise InputError("sheet.needs_directed")
        answer = Search(self.network, 0, None, "strong").finish().answer
        assert isinstance(answer, Groups)
        self.groups = sorted(answer.groups)

    def is_worth_asking(self) -> bool:
        return 2 <= len(self.groups) <= 3 + self.level // 2

    def asked(self) -> tuple[Message, tuple[str, ...]]:
        return ("sheet.ask_strong", {}), ("sheet.rule_strong",)

    def new_sheet(self) -> Sheet:
        return GroupSheet(self.network.names)

    def right_codes(self) -> list[int]:
        numbers = {v: number for number, group in enumerate(self.groups, 1) for v in group}
        return [numbers[vertex] for vertex in self.network.vertices()]

    def fault_in(self, codes: list[int]) -> Fault | None:
        if EMPTY in codes:
            return self.fault_at("sheet.needs_a_group", codes.index(EMPTY))
        right = self._together(self.right_codes())
        wrong = self._together(codes) ^ right
        if not wrong:
            return None
        start, end = divmod(min(wrong), self.network.size)
        there = self._path(start, end)
        if min(wrong) in right:
            ways = {"there": self.names(there), "back": self.names(self._path(end, start))}
            return Fault("sheet.belong_together", [start, end], **self._ends(start, end), **ways)
        ends = self._ends(end, start) if there else self._ends(start, end)
        return Fault("sheet.belong_apart", [start, end], **ends)

    def share_of(self, codes: list[int]) -> int:
        """The share of the vertices that are in just the right group.

        It is never more than the pairs earn, so that groups of one earn nothing.
        """
        every = self._together([1] * self.network.size)
        right = self._together(self.right_codes())
        for_pairs = parts.for_choosing(self._together(codes), right, every)
        found = [g for g in self.groups if chosen([code == codes[g[0]] for code in codes]) == g]
        return min(for_pairs, 100 * sum(map(len, found)) // self.network.size)

    def answer_in_words(self, codes: list[int]) -> Message:
        groups = "; ".join(["{" + str(self.names(group)) + "}" for group in self.groups])
        return "sheet.right_strong", {"groups": groups}

    def mark(self, scene: Scene, codes: list[int]) -> None:
        numbers = range(1, max(codes) + 1)
        scene.colour_groups([[v for v, code in enumerate(codes) if code == n] for n in numbers])
        scene.labels = {vertex: f"#{code}" for vertex, code in enumerate(codes) if code}

    def _together(self, codes: list[int]) -> set[int]:
        """A number for each pair of vertices that are in one group."""
        size = len(codes)
        return {
            a * size + b for b in range(size) for a in range(b) if codes[a] == codes[b] != EMPTY
        }

    def _path(self, start: int, end: int) -> list[int]:
        return Search(self.network, start, end, "bfs").finish().path or []

    def _ends(self, start: int, end: int) -> dict[str, str]:
        return {"a": self.network.name(start), "b": self.network.name(end)}
