"""A student's program as frames: each moment that was watched, and then what it returned."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Callable

from line.figure.scene import Scene
from line.lab.story import Frame, Story
from line.programs.replies import Reply, Slip
from line.support.messages import Message

if TYPE_CHECKING:
    from line.graph.graph import Graph


class Moment:
    """Where the program was, and how much it had expanded and printed by then."""

    def __init__(self, text: str) -> None:
        try:
            line, expanded, printed, variables = json.loads(text)
            self.line, self.expanded, self.printed = int(line), int(expanded), int(printed)
            self.variables = [(str(name), str(value)) for name, value in variables]
        except (ValueError, TypeError, OverflowError, RuntimeError):
            self.line, self.expanded, self.printed, self.variables = 0, 0, 0, []


class ProgramStory(Story):
    """`read` gives the text of a moment, from 1 to `moments`. There may be too many to hold.

    A subclass judges the reply, and draws one kind of graph.
    """

    def __init__(
        self, task: str, graph: Graph, reply: Reply, moments: int, read: Callable[[int], str]
    ) -> None:
        self.reply = reply
        self.last = moments + 1
        self.slip: Slip | None = None
        self._task, self._graph, self._read = task, graph, read
        self._expanded = [v for v in reply.expanded if 0 <= v < graph.size]

    def moment(self, number: int) -> Moment | None:
        return Moment(self._read(number)) if 0 < number < self.last else None

    def heading(self) -> list[Message]:
        return [("code.yours", {})]

    def frame(self, number: int) -> Frame:
        moment = self.moment(number)
        count = moment.expanded if moment else len(self._expanded) if number else 0
        expanded = self._expanded[:count]
        scene = self._scene()
        self._mark_order(scene, expanded)
        if number >= self.last > 0:
            self._draw_result(scene)
            return Frame(scene, ("code.stopped" if self.reply.error else "code.returned", {}), ())
        if not moment:
            return Frame(scene, ("code.ready", {}), ())
        scene.current = expanded[-1:]
        before = self.moment(number - 1)
        details: dict[str, object] = {"line": moment.line}
        if expanded and count > (before.expanded if before else 0):
            return Frame(
                scene, ("code.expands", dict(details, cell=self._graph.name(expanded[-1]))), ()
            )
        return Frame(scene, ("code.at_line", details), ())

    def _scene(self) -> Scene:
        raise NotImplementedError

    def _draw_result(self, scene: Scene) -> None:
        """As much as can be drawn, even if it is wrong."""
        raise NotImplementedError

    def _mark_order(self, scene: Scene, expanded: list[int]) -> None:
        order: dict[int, int] = {}
        for vertex in expanded:
            order.setdefault(vertex, len(order) + 1)
        scene.shade(order, len(self._expanded))
        scene.labels = {vertex: str(place) for vertex, place in order.items()}
        seen = {other for vertex in order for other, _ in self._graph.edges_out(vertex)}
        scene.ringed = [vertex for vertex in seen if vertex not in order]
