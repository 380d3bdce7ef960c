"""Prepares the stories for a set-up, and draws the frame that the player is at."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.figure.board_scene import BoardScene
from line.figure.scene import Scene
from line.figure.shapes import held
from line.lab.search_story import SearchStory
from line.lab.setup import END, Setup
from line.lab.stories import stories_of
from line.lab.story import Frame, Story, joint_key
from line.links.layout import Layout
from line.support.decimals import number_text
from line.support.markup import escape
from line.support.work import Work
from line.web import words
from line.web.components.diagram import Diagram
from line.web.components.frontier import Frontier
from line.web.components.key import key_html
from line.web.components.player import Player
from line.web.platform.dom import Js, Output, document, find
from line.web.platform.timing import Job
from line.web.words import button, html, sentence

if TYPE_CHECKING:
    from line.lab.heuristic_study import HeuristicStudy
    from line.lab.story import Key
    from line.web.components.network_diagram import NetworkDiagram


class Aside:
    """A panel that stands beside a stage and follows it. This base class shows nothing."""

    def expect_edit(self, is_new_stroke: bool) -> None:
        """Take the next set-up as an edit of this one."""

    def follow(self, setup: Setup) -> None:
        pass

    def show_frame(self, story: Story, frame: Frame) -> None:
        pass

    def point_at_cell(self, vertex: int | None) -> None:
        pass

    def stop(self) -> None:
        pass


class Side:
    """One figure, with its words. It has a diagram for a board, and may get one for a network."""

    def __init__(
        self, element: Js, name: str, diagram: Callable[[Js], Diagram], is_main: bool
    ) -> None:
        self._room = find(".room." + name, element)
        self._is_main = is_main
        self.diagram = diagram(find(".diagram", self._room))
        self._board_holder = Output(self.diagram.holder)
        self._network: NetworkDiagram | None = None
        self.sentence = Output(find(".sentence." + name, element))
        self.result = Output(find(f".{name} .result", element))
        self.verdict = Output(find(f".{name} .verdict", element))
        waiting = find(".frontier." + name, element)
        self.frontier = Frontier(waiting) if waiting else None
        self.study: HeuristicStudy | None = None

    @property
    def network(self) -> NetworkDiagram:
        if not self._network:
            from line.web.components.network_diagram import NetworkDiagram  # Only for networks.

            self._network = NetworkDiagram(self._room, self._is_main)
        return self._network

    def draw(self, scene: Scene) -> None:
        self.keep_only(isinstance(scene, BoardScene))
        if isinstance(scene, BoardScene):
            self.diagram.draw(scene)
        else:
            self.network.draw(scene)

    def highlight(self, vertices: list[int]) -> None:
        is_network = self._network and self._network.scene
        (self.network if is_network else self.diagram).picture.highlight(vertices)

    def keep_only(self, board: bool) -> None:
        """Put away the diagram for the other kind of graph."""
        self._board_holder.reveal(board)
        if not board:
            self.diagram.clear()
        elif self._network:
            self._network.clear()

    def clear(self) -> None:
        self.keep_only(True)
        self.diagram.clear()


class Stage:
    """Figures and their player. `marked` are cells to circle. `on_step` runs after each frame."""

    setup: Setup

    def __init__(
        self,
        element: Js,
        on_tap: Callable[[int], None],
        on_drag: Callable[[int, int, bool], None],
        on_step: Callable[[], None],
        is_main: bool = False,
    ) -> None:
        def diagram(holder: Js) -> Diagram:
            return Diagram(holder, on_tap, on_drag, self._point)

        self.sides = [
            Side(element, name, diagram, is_main and name == "first")
            for name in ("first", "second")
            if find(".room." + name, element)
        ]
        self.aside = Aside()
        self.player = Player(find(".transport", element), self._draw, lambda: self._pace, is_main)
        self.stories: list[Story] = []
        self.frames: list[Frame] = []
        self.marked: list[int] = []
        self.step = 0
        # A lesson's figure leaves out of its scenes, and of their key, what is beside its point.
        self.retouch: Callable[[Frame], None] = lambda frame: None
        self.trim_key: Callable[[Key], Key] = lambda key: key
        self._legend = Output(find(".legend", element))
        self._on_step = on_step
        self._pace = 700
        self._preparing = Job()
        self._studying = Job()

    @property
    def is_at_end(self) -> bool:
        return self.step == self.player.last

    @property
    def cursor(self) -> int:
        """The keyboard's cell, on whichever board has the focus."""
        first, second = [side.diagram for side in self.sides]
        return (second if second.holder.contains(document.activeElement) else first).grid.cursor

    def let_finger_draw(self, draws: bool) -> None:
        for side in self.sides:
            side.diagram.let_finger_draw(draws)

    def show_held(self, vertex: int | None) -> None:
        """Ring the start or the goal that a tap has picked up, or with None neither."""
        for side in self.sides:
            board = side.diagram.scene.board
            is_there = vertex is not None and vertex < len(board.cells)
            side.diagram.picture.sketch(held(board, vertex or 0) if is_there else "")

    def set_pace(self, milliseconds: str) -> None:
        self._pace = int(milliseconds)

    def stop(self) -> None:
        self.player.stop()
        self.aside.stop()
        self._studying.cancel()

    def key_entries(self) -> Key:
        keys = [
            (self._overlay_on(side) or story).key() for side, story in zip(self.sides, self.stories)
        ]
        return joint_key(self.stories, keys, words.language)

    def show(self, setup: Setup, step: int) -> None:
        self.show_stories(setup, stories_of(setup), step)

    def show_stories(self, setup: Setup, stories: list[Story], step: int) -> None:
        self.setup = setup
        self._studying.cancel()
        self.show_held(None)
        for side in self.sides:
            side.study = None
        self.stories = []
        self.frames = []
        self.step = step
        self.aside.follow(setup)
        for side in self.sides[len(stories) :]:
            side.clear()
        self._preparing.run(self._prepared(stories), self._ready)
        if not self.stories:
            self._show_while_preparing(len(stories))

    def _prepared(self, stories: list[Story]) -> Work[list[Story]]:
        for story in stories:
            yield from story.prepare()
        if self.setup.overlay:
            yield from self._studied(stories)
        return stories

    def _studied(self, stories: list[Story]) -> Work[None]:
        for side, story in zip(self.sides, stories):
            if isinstance(story, SearchStory) and story.is_guided:
                from line.lab.heuristic_study import HeuristicStudy  # Most searches have no h.

                side.study = yield from HeuristicStudy(story.search).prepare()

    def _ready(self, stories: list[Story]) -> None:
        self.stories = stories
        for side, story in zip(self.sides, stories):
            _mark_result(side.result, story)
            if not (isinstance(story, SearchStory) and story.is_guided):
                side.verdict.show(_warning(story))
        self._legend.show(key_html(self.trim_key(self.key_entries())))
        self.player.reset(max([story.last for story in stories]), self.step)
        if self.setup.overlay:
            self._show_verdicts()
        else:  # The figure must not wait for it.
            self._studying.run(self._studied(stories), lambda _: self._show_verdicts(), delay=30)

    def _show_verdicts(self) -> None:
        key = "lab.hide_overlay" if self.setup.overlay else "lab.show_overlay"
        for side, story in zip(self.sides, self.stories):
            if side.study:
                verdict_html = _warning(story) + escape(sentence(side.study.verdict()))
                side.verdict.show(verdict_html + " " + button(key, "layer", "overlay", "link"))

    def _show_while_preparing(self, count: int) -> None:
        layout = self.setup.layout
        for side in self.sides[:count]:
            _mark_result(side.result, None)
            side.result.show(html("lab.working"))
            side.keep_only(isinstance(layout, Layout))
            if isinstance(layout, Layout) and layout.board.shape != side.diagram.scene.board.shape:
                side.draw(BoardScene(layout.board, layout.start, layout.goal))
        self.player.reset(END, self.step)

    def _overlay_on(self, side: Side) -> HeuristicStudy | None:
        return side.study if self.setup.overlay else None

    def _draw(self, step: int) -> None:
        self.step = step
        if not self.stories:
            return
        self.frames = [story.frame(step) for story in self.stories]
        self.aside.show_frame(self.stories[0], self.frames[0])
        for side, story, frame in zip(self.sides, self.stories, self.frames):
            study = self._overlay_on(side)
            if study:
                frame.scene = study.over(frame.scene)
            frame.scene.marked = frame.scene.marked + self.marked
            self.retouch(frame)
            side.draw(frame.scene)
            self._tell(side, story, frame)
            if side.frontier:
                side.frontier.show(story, frame)
        self.player.show_count(html("lab.step_count", step=step, last=self.player.last))
        self._on_step()

    def _tell(self, side: Side, story: Story, frame: Frame) -> None:
        # A screen reader could not keep up with playback, and would read on long after it.
        side.sentence.mark("aria-live", "off" if self.player.playing else None)
        side.sentence.show(escape(sentence(frame.sentence)))
        is_known = self.step >= story.last or self.setup.mode == "graph"
        side.result.show(
            escape(sentence(story.outcome())) if is_known else html("lab.result_later")
        )
        side.result.mark("class", "result" if is_known else "result unknown")

    def _point(self, vertex: int | None) -> None:
        self.aside.point_at_cell(vertex)


def _mark_result(result: Output, story: Story | None) -> None:
    """Write the path's length and cost as attributes, for tests and host pages to read."""
    steps = cost = None
    if isinstance(story, SearchStory) and story.recording.is_whole:
        found = story.search.cost
        steps, cost = ("none", "none") if found is None else (str(story.length), number_text(found))
    result.mark("data-steps", steps)
    result.mark("data-cost", cost)


def _warning(story: Story) -> str:
    warning = story.warning()
    return escape(sentence(warning)) + " " if warning else ""
