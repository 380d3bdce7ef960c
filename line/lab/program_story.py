"""A student's program as frames: each moment that was watched, and then what it returned."""

from __future__ import annotations

import json
from typing import Callable

from line.figure.board_scene import BoardScene
from line.figure.key import board_swatches, swatches
from line.figure.palette import TOO_HIGH
from line.lab.story import Frame, Story
from line.programs.case import Case
from line.programs.causes import is_order_hidden
from line.programs.marker import judge
from line.programs.replies import Reply, Slip
from line.programs.tasks import TASKS
from line.search.distances import costs_to
from line.support.decimals import rounded, rounded_text
from line.support.messages import Message
from line.support.work import Work, finish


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
    """`read` gives the text of a moment, from 1 to `moments`. There may be too many to hold."""

    def __init__(
        self, task: str, case: Case, reply: Reply, moments: int, read: Callable[[int], str]
    ) -> None:
        self.reply = reply
        self.last = moments + 1
        self.slip: Slip | None = None
        self._task, self._case, self._read = task, case, read
        self._function = TASKS[task].function
        self._expanded = [v for v in reply.expanded if 0 <= v < len(case.board.cells)]

    def prepare(self) -> Work[None]:
        try:
            judge(self._task, self._case, self.reply)
        except Slip as slip:
            is_hidden = is_order_hidden([(self._case, self._expanded, slip)])
            has_path = is_hidden and self.reply.path(self._case.board)
            self.slip = Slip("slip.order_hidden") if has_path else slip
        yield None

    def moment(self, number: int) -> Moment | None:
        return Moment(self._read(number)) if 0 < number < self.last else None

    def heading(self) -> list[Message]:
        return [("code.yours", {})]

    def outcome(self) -> Message:
        if self.slip:
            return self.slip.message
        details: dict[str, object] = {"n": len(self._expanded)}
        if self._function != "search":
            return "code.right_here", {}
        path = self.reply.path(self._case.board)
        if path is None:
            return "code.rightly_none", details
        return "code.right_path", dict(details, cost=rounded(self._case.graph.cost_of(path)))

    def key(self) -> list[tuple[str, str]]:
        if self._function == "edges":
            return swatches("vertex", "edge") + board_swatches(self._case.board)
        if self._function == "heuristic":
            return swatches("too_high") + board_swatches(self._case.board) + [("", "key.overlay")]
        return (
            swatches("ends", "ring", "current", "path")
            + board_swatches(self._case.board)
            + [("", "code.key_order")]
        )

    def frame(self, number: int) -> Frame:
        moment = self.moment(number)
        count = moment.expanded if moment else len(self._expanded) if number else 0
        expanded = self._expanded[:count]
        scene = self._scene(expanded)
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
                scene, ("code.expands", dict(details, cell=scene.board.name(expanded[-1]))), ()
            )
        return Frame(scene, ("code.at_line", details), ())

    def _scene(self, expanded: list[int]) -> BoardScene:
        case, function = self._case, self._function
        start = None if function in ("edges", "heuristic") else case.start
        scene = BoardScene(
            case.board, start, None if function in ("edges", "labels") else case.goal
        )
        order: dict[int, int] = {}
        for vertex in expanded:
            order.setdefault(vertex, len(order) + 1)
        scene.shade(order, len(self._expanded))
        scene.labels = {vertex: str(place) for vertex, place in order.items()}
        seen = {other for vertex in order for other in case.graph.neighbours(vertex)}
        scene.ringed = [vertex for vertex in seen if vertex not in order]
        scene.dots = case.board.empty_vertices() if function == "edges" else []
        return scene

    def _draw_result(self, scene: BoardScene) -> None:
        """As much as can be drawn, even if it is wrong."""
        case, reply, function = self._case, self.reply, self._function
        try:
            reply.check(function)
            if function == "search":
                scene.path = reply.path(case.board) or []
            elif function == "edges":
                scene.edges = [(min(pair), max(pair)) for pair in reply.pairs(case.board)]
            elif function == "labels":
                scene.labels = {v: f"{label:g}" for v, label in reply.labels(case.board).items()}
            else:
                self._draw_guesses(
                    scene, dict(zip(case.vertices, reply.numbers(len(case.vertices))))
                )
        except Slip:
            pass

    def _draw_guesses(self, scene: BoardScene, guesses: dict[int, float]) -> None:
        truth = finish(costs_to(self._case.graph, self._case.goal))
        too_high = [v for v in truth if guesses.get(v, 0) > truth[v] + 1e-6]
        scene.fills = {TOO_HIGH: too_high}
        scene.labels = {vertex: f"{guess:.3g}" for vertex, guess in guesses.items()}
        scene.notes = {vertex: rounded_text(cost) for vertex, cost in truth.items()}
