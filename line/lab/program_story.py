"""A student's program as frames: each moment that was watched, and then what it returned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.scene import Scene
from line.lab.story import Frame, Story
from line.programs.replies import Reply, Slip
from line.support.messages import Message

if TYPE_CHECKING:
    from line.graph.graph import Graph
    from line.lab.moments import Moments


class ProgramStory(Story):
    """A run to step through. A subclass judges the reply, and draws one kind of graph."""

    def __init__(self, task: str, graph: Graph, reply: Reply, moments: Moments) -> None:
        self.reply = reply
        self.moments = moments
        self.last = moments.end
        self.slip: Slip | None = None
        self.copies = False  # Whether it copies the graph before it searches.
        self.expanded = [v for v in reply.expanded if 0 <= v < graph.size]
        self._task = task
        self._graph = graph

    def expansions_at(self, number: int) -> int:
        return len(self.expanded) if number >= self.last else self.moments.at(number).expanded

    def outcome(self) -> Message:
        if not self.slip:
            success = self._success()
            return ("code.right_but_copied", {"success": success}) if self.copies else success
        if self.slip.lines:
            return "code.on_line", {"line": self.slip.lines[-1], "slip": self.slip.message}
        return self.slip.message

    def model_answer(self) -> Story | None:
        """A right answer to show beside a wrong one, for a task that no search in the lab does."""
        return None

    def heading(self) -> list[Message]:
        return [("code.yours", {})]

    def frame(self, number: int) -> Frame:
        count = self.expansions_at(number)
        expanded = self.expanded[:count]
        scene = self._scene()
        self._mark_order(scene, expanded)
        if not number or not self.last:
            return Frame(scene, ("code.ready", {}), ())
        if number >= self.last:
            self._draw_result(scene)
            return Frame(scene, ("code.stopped" if self.reply.error else "code.returned", {}), ())
        scene.current = expanded[-1:]
        details: dict[str, object] = {"line": self.moments.at(number).line}
        if expanded and count > self.expansions_at(number - 1):
            details["cell"] = self._graph.name(expanded[-1])
            key = "code.has_expanded" if self.reply.is_by_line else "code.expands"
            return Frame(scene, (key, details), ())
        return Frame(scene, ("code.at_line", details), ())

    def _success(self) -> Message:
        raise NotImplementedError

    def _scene(self) -> Scene:
        raise NotImplementedError

    def _draw_result(self, scene: Scene) -> None:
        """Draw as much as possible of what the program returned, even if it is wrong."""
        raise NotImplementedError

    def _mark_order(self, scene: Scene, expanded: list[int]) -> None:
        order: dict[int, int] = {}
        for vertex in expanded:
            order.setdefault(vertex, len(order) + 1)
        scene.shade(order, len(self.expanded))
        scene.labels = {vertex: str(place) for vertex, place in order.items()}
        seen = {other for vertex in order for other, _ in self._graph.edges_out(vertex)}
        scene.ringed = [vertex for vertex in seen if vertex not in order]
