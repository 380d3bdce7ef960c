"""A student's program on a board, as frames."""

from __future__ import annotations

from line.figure.board_scene import BoardScene
from line.figure.key import board_swatches, swatches
from line.figure.palette import TOO_HIGH
from line.figure.scene import Scene
from line.lab.moments import Moments
from line.lab.program_story import ProgramStory
from line.programs.case import Case
from line.programs.causes import is_order_hidden
from line.programs.marker import judge
from line.programs.replies import Reply, Slip
from line.programs.tasks import TASKS
from line.search.distances import costs_to
from line.support.decimals import rounded, rounded_text
from line.support.messages import Message
from line.support.work import Work, finish


class BoardProgramStory(ProgramStory):
    def __init__(self, task: str, case: Case, reply: Reply, moments: Moments) -> None:
        super().__init__(task, case.graph, reply, moments)
        self._case, self._function = case, TASKS[task].function

    def prepare(self) -> Work[None]:
        try:
            judge(self._task, self._case, self.reply)
        except Slip as slip:
            # A search may reach every cell by chance, but only a sweep takes them in index order.
            vertices = self._case.vertices
            is_hidden = (
                self.expanded[: len(vertices)] == vertices
                and self._task != "tour"
                and is_order_hidden([(self._case, self.expanded, slip)])
            )
            has_path = is_hidden and self.reply.path(self._case.board)
            self.slip = Slip("slip.order_hidden") if has_path else slip
        yield None

    def _success(self) -> Message:
        details: dict[str, object] = {"n": len(self.expanded)}
        if self._function == "tour":
            walk = self.reply.path(self._case.board)
            return (
                ("code.right_walk", {"n": len(walk) - 1}) if walk else ("code.rightly_no_walk", {})
            )
        if self._function != "search":
            return "code.right_here", {}
        path = self.reply.path(self._case.board)
        if path is None:
            return "code.rightly_none", details
        return "code.right_path", dict(details, cost=rounded(self._case.graph.cost_of(path)))

    def key(self) -> list[tuple[str, str]]:
        if self._function == "edges":
            return swatches("vertex", "edge") + board_swatches(self._case.board)
        if self._function == "tour":
            return swatches("path") + board_swatches(self._case.board) + [("", "code.key_stops")]
        if self._function == "heuristic":
            return swatches("too_high") + board_swatches(self._case.board) + [("", "key.overlay")]
        return (
            swatches("ends", "current", "path")
            + [("ring", "code.key_seen")]
            + board_swatches(self._case.board)
            + [("", "code.key_order")]
        )

    def _scene(self) -> BoardScene:
        case, function = self._case, self._function
        start = None if function in ("edges", "heuristic") else case.start
        goal = None if function in ("edges", "labels", "tour") else case.goal
        scene = BoardScene(case.layout.board, start, goal)
        scene.marked = case.stops
        scene.dots = case.board.empty_vertices() if function == "edges" else []
        return scene

    def _draw_result(self, scene: Scene) -> None:
        case, reply, function = self._case, self.reply, self._function
        try:
            reply.check(function)
            if function in ("search", "tour"):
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

    def _draw_guesses(self, scene: Scene, guesses: dict[int, float]) -> None:
        truth = finish(costs_to(self._case.graph, self._case.goal))
        too_high = [v for v in truth if guesses.get(v, 0) > truth[v] + 1e-6]
        scene.fills = {TOO_HIGH: too_high}
        scene.labels = {vertex: f"{guess:.3g}" for vertex, guess in guesses.items()}
        scene.notes = {vertex: rounded_text(cost) for vertex, cost in truth.items()}
