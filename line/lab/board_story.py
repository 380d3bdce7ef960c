"""A search on a board, as frames."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.figure.board_scene import BoardScene, is_readable
from line.figure.key import board_swatches, swatches
from line.graph.grid import Grid
from line.lab.search_story import SearchStory
from line.lab.story import Frame
from line.search.run import Search
from line.search.shortest import MAX_BITS_CELLS, shortest_path
from line.support.decimals import rounded
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.lab.setup import Method
    from line.links.layout import Layout
    from line.search.recording import State
    from line.search.step import Step


class BoardStory(SearchStory):
    def __init__(
        self, layout: Layout, method: Method, diagonal: bool = False, layers: Sequence[str] = ()
    ) -> None:
        # Every store gives the same steps, and `Grid` is the fastest.
        search = method.search(Grid(layout.board, diagonal), layout)
        super().__init__(search, method, layout.board.has_costs or diagonal, layers)
        self.layout = layout
        self._diagonal = diagonal
        # With no path to draw, the tree is what there is to see.
        self._has_arrows = "arrows" in layers or self.goal is None
        self._has_sums = "sums" in layers and self.kind.has_sums

    def heading(self) -> list[Message]:
        parts = super().heading()
        return parts + [("lab.with_diagonals", {})] if self._diagonal else parts

    def key(self) -> list[tuple[str, str]]:
        entries = swatches("ramp", "ring", "current")
        if self.goal is None:
            entries += swatches(*self._marks_made())
        else:
            entries = swatches("ends") + entries + swatches("path")
        if self.shows_best:
            entries += swatches("best")
        if self._has_arrows:
            entries += swatches("parent")
        if any(step.compass for step in self.recording.steps[:2]):
            entries += swatches("eighth")
        entries += board_swatches(self.layout.board) + [("", self.wording.key("key"))]
        return entries + [("", "key.sums")] if self._has_sums else entries

    def frame(self, number: int) -> Frame:
        """One frame. The last one leaves out the working, if the answer stands alone."""
        frame = super().frame(number)
        if number >= self.last and frame.state and self.search.answer.stands_alone:
            scene = frame.scene = BoardScene(self.layout.board)
            self._mark_findings(scene, frame.state)
            scene.edge_kinds = [edge for edge in scene.edge_kinds if edge[2] != "back"]
        return frame

    def _scene(self, state: State, step: Step | None) -> BoardScene:
        scene = BoardScene(self.layout.board, self.layout.start, self.goal)
        if step and step.taken is not None and step.compass:
            scene.compass = step.taken, step.compass
        if is_readable(scene.board):
            scene.keeps_costs = "sums" in self._layers
            scene.labels = self._labels(state)
            scene.parents = self._parents(state) if self._has_arrows else {}
            scene.notes = self._sums(state) if self._has_sums else {}
            for vertex, numbers in state.numbers.items():
                scene.labels[vertex] = str(numbers[0])
                if len(numbers) > 1:
                    scene.notes[vertex] = str(numbers[1])
        return scene

    def _least_cost(self) -> Work[float | None]:
        kind = self.kind
        layout = self.layout
        board = self.layout.board
        promise = "least_cost" if self.has_costs else kind.guarantee
        if kind.guarantee and kind.guarantee == promise and not kind.options:
            return self.search.cost or 0
        if not self.has_costs and len(board.cells) <= MAX_BITS_CELLS:
            path = shortest_path(board, board.cell(layout.start), board.cell(layout.goal))
            return len(path or []) - 1
        quickest = "astar" if self.has_costs else "bidirectional"
        best = Search(self.search.store, layout.start, layout.goal, quickest)
        for _ in best.steps():
            yield None
        return best.cost or 0

    def _shown(self, cost: float) -> float:
        return rounded(cost)

    def _sentence(self, step: Step, index: int) -> Message:
        if step.name == "none" and self.layout.board.cells[self.layout.goal]:
            return "lab.goal_blocked", {}
        return super()._sentence(step, index)
