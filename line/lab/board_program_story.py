"""A student's program on a board, as frames."""

from __future__ import annotations

from line.figure.board_scene import BoardScene
from line.figure.key import board_swatches, swatches
from line.figure.palette import TOO_HIGH
from line.figure.scene import Scene
from line.lab.moments import Moments
from line.lab.program_story import ProgramStory
from line.lab.story import Story
from line.lab.walk_story import ShortestWalkStory, draw_walk, scene_of_tour
from line.programs.case import Case
from line.programs.causes import Trial
from line.programs.copying import excuse_copying
from line.programs.marker import judge
from line.programs.replies import Reply, Slip
from line.programs.sweeps import begins_with_listing, lists_every_vertex
from line.programs.tasks import TASKS
from line.programs.tours import shortest_walk
from line.search.distances import costs_to
from line.support.decimals import rounded, rounded_text
from line.support.messages import Message
from line.support.work import Work, finish


class BoardProgramStory(ProgramStory):
    """A program's run on a board. A subclass draws one kind of result."""

    def __init__(self, task: str, case: Case, reply: Reply, moments: Moments) -> None:
        super().__init__(task, case.graph, reply, moments)
        self._case = case
        self._signature = TASKS[task].signature

    def prepare(self) -> Work[None]:
        try:
            judge(self._task, self._case, self.reply)
        except Slip as slip:
            self.slip = slip
            self._look_for_a_copy(slip)
        yield None

    def _look_for_a_copy(self, slip: Slip) -> None:
        """A flood that never takes the goal may be the search itself, unless Check knows more."""
        case = self._case
        calls = self.expanded
        is_listed = lists_every_vertex(case.vertices, case.start, calls)
        if self.copies or case.goal in calls or begins_with_listing(case, calls):
            trial = Trial(case, self.reply, slip)
            self.copies = bool(excuse_copying(self._task, [trial])) or self.copies or is_listed
            self.slip = trial.slip

    def key(self) -> list[tuple[str, str]]:
        return (
            swatches("ends", "current", "path")
            + [("ring", "code.key_seen")]
            + board_swatches(self._case.board)
            + [("", "code.key_order")]
        )

    def _success(self) -> Message:
        return "code.right_here", {}

    def _scene(self) -> BoardScene:
        case = self._case
        start = case.start if self._signature.has_start else None
        goal = case.goal if self._signature.has_goal else None
        return BoardScene(case.layout.board, start, goal)

    def _draw_result(self, scene: Scene) -> None:
        try:
            self.reply.check(self._signature.function)
            self._draw(scene)
        except Slip:
            pass

    def _draw(self, scene: Scene) -> None:
        raise NotImplementedError


class _EdgesStory(BoardProgramStory):
    def key(self) -> list[tuple[str, str]]:
        return swatches("vertex", "edge") + board_swatches(self._case.board)

    def _scene(self) -> BoardScene:
        scene = super()._scene()
        scene.dots = self._case.board.empty_vertices()
        return scene

    def _draw(self, scene: Scene) -> None:
        scene.edges = [(min(pair), max(pair)) for pair in self.reply.pairs(self._case.board)]


class _LabelsStory(BoardProgramStory):
    def key(self) -> list[tuple[str, str]]:
        seen = [("ring", "code.key_seen")]
        numbers = [("", "code.key_labels")]
        return swatches("current") + seen + board_swatches(self._case.board) + numbers

    def _draw(self, scene: Scene) -> None:
        labels = self.reply.labels(self._case.board)
        scene.labels = {vertex: f"{label:g}" for vertex, label in labels.items()}


class _PathStory(BoardProgramStory):
    def _success(self) -> Message:
        details: dict[str, object] = {"n": len(self.expanded)}
        path = self.reply.path(self._case.board)
        if path is None:
            return "code.rightly_none", details
        return "code.right_path", dict(details, cost=rounded(self._case.graph.cost_of(path)))

    def _draw(self, scene: Scene) -> None:
        scene.path = self.reply.path(self._case.board) or []


class _WalkStory(_PathStory):
    def key(self) -> list[tuple[str, str]]:
        return board_swatches(self._case.board) + [("", "code.key_stops"), ("", "code.key_walk")]

    def _success(self) -> Message:
        walk = self.reply.path(self._case.board)
        return ("code.right_walk", {"n": len(walk) - 1}) if walk else ("code.rightly_no_walk", {})

    def _scene(self) -> BoardScene:
        return scene_of_tour(self._case)

    def _draw(self, scene: Scene) -> None:
        assert isinstance(scene, BoardScene)
        draw_walk(scene, self._case, self.reply.path(self._case.board) or [])

    def model_answer(self) -> Story | None:
        """A shortest walk, if the program returned another."""
        case = self._case
        try:
            judge(self._task, case, self.reply)
        except Slip:
            walk = shortest_walk(case.graph, case.start, case.stops)
            return (
                ShortestWalkStory(case, walk, self.last) if walk and not self.reply.error else None
            )
        return None


class _GuessesStory(BoardProgramStory):
    def key(self) -> list[tuple[str, str]]:
        return swatches("too_high") + board_swatches(self._case.board) + [("", "key.overlay")]

    def _draw(self, scene: Scene) -> None:
        case = self._case
        guesses = dict(zip(case.vertices, self.reply.numbers(len(case.vertices))))
        truth = finish(costs_to(case.graph, case.goal))
        scene.fills = {TOO_HIGH: [v for v in truth if guesses.get(v, 0) > truth[v] + 1e-6]}
        scene.labels = {vertex: f"{guess:.3g}" for vertex, guess in guesses.items()}
        scene.notes = {vertex: rounded_text(cost) for vertex, cost in truth.items()}


_STORIES: dict[str, type[BoardProgramStory]] = {
    "edges": _EdgesStory,
    "labels": _LabelsStory,
    "path": _PathStory,
    "walk": _WalkStory,
    "guesses": _GuessesStory,
}


def board_program_story(task: str, case: Case, reply: Reply, moments: Moments) -> BoardProgramStory:
    """The story that suits the kind of result that the task asks for. A bot's is never shown."""
    story = _STORIES.get(TASKS[task].signature.result, BoardProgramStory)
    return story(task, case, reply, moments)
