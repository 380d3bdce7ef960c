"""The lab's controls. A change of set-up prepares new stories, and the scrubber picks a frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import pair, read_int
from line.figure.scene import Scene
from line.lab.editor import Editor
from line.lab.examples import EXAMPLES
from line.lab.graph_story import GraphStory
from line.lab.search_story import SearchStory
from line.lab.setup import METHOD_FIELDS, read_setup
from line.messages import InputError
from line.resources import read_resource
from line.web.components.controls import Controls
from line.web.components.diagram import Diagram
from line.web.components.form import FieldError, clear_errors, show_error
from line.web.components.picture import Picture
from line.web.components.player import Player
from line.web.platform.dom import element_from, find, show_pressed
from line.web.platform.timing import Job
from line.web.views.lab import panels
from line.web.views.lab.costs import CostTable
from line.web.views.lab.store_panel import StorePanel
from line.web.views.view import View

if TYPE_CHECKING:
    from line.address import Fields
    from line.lab.setup import Layout, Setup
    from line.lab.story import Frame, Story
    from line.messages import Message
    from line.web.components.controls import Handler
    from line.web.page import Page
    from line.work import Work

END = 10**6  # A step past the end of any story.
UNDO_DEPTH = 200


class LabView(View):
    name = "lab"

    def __init__(self, page: Page) -> None:
        self.page = page
        element = self.element = element_from(read_resource("web/views/lab/view.html"))
        self.editor = Editor(lambda: self.setup, self.edit)
        self.diagram = Diagram(find(".diagram", element), self._tap, self._drag, self._point)
        self.pictures = [self.diagram, Picture(find(".diagram.second", element))]
        self.panels = panels.Panels(element)
        self.store_panel = StorePanel(find("#contents", element), self.diagram.highlight)
        self.costs = CostTable(find("#costs", element))
        self.pace = 700
        self.player = Player(
            find(".transport", element), self._show, lambda: self.pace, is_main=True
        )
        self.stories: list[Story] = []
        self.frames: list[Frame] = []
        # The last is on show, and undo goes back through those before it.
        self._setups: list[Setup] = []
        self._wanted_step = 0
        self._preparing = Job()
        self._tool_shown = ""
        Controls(element, self._handlers(), page.complain)

    @property
    def setup(self) -> Setup:
        return self._setups[-1]

    def open(self, options: Fields) -> None:
        try:
            at_end = options.get("step", "0" if "board" in options else "last").lower() == "last"
            step = END if at_end else read_int(options, "step", 0, END, 0)
            self.change(read_setup(options), step)
            if "toggle" in options:
                board = self.setup.layout.board
                self.editor.toggle(board.vertex(pair("toggle", options["toggle"], ",")), "ball")
        except InputError as error:
            self.change(self.setup if self._setups else read_setup({}), END)
            self.page.complain(error)
        self.panels.offer_way_back(self.back.view if self.back else None)

    def options(self) -> Fields:
        options = self.setup.address()
        step = self.player.frame if self.stories else self._wanted_step
        if step:
            options["step"] = str(step)
        return options

    def point_out(self, answer: Message) -> None:
        pass

    def redraw(self) -> None:
        self.change(self.setup, self.player.frame)
        self.panels.offer_way_back(self.back.view if self.back else None)

    def leave(self) -> None:
        self.player.stop()
        self.costs.stop()

    def key(self, key: str) -> bool:
        if key in ("u", "ctrl+z"):
            self.undo()
        elif key in ("s", "g"):
            self.editor.place("start" if key == "s" else "goal", self.diagram.grid.cursor)
        elif key == "escape" and self.player.playing:
            self.player.stop()
        else:
            return self.player.key({",": "arrowleft", ".": "arrowright"}.get(key, key))
        return True

    def change(
        self, setup: Setup, step: int, undoable: bool = True, edited: int | None = None
    ) -> None:
        """Show `setup` at `step`. `edited` is the cell that changed, if only one did."""
        try:
            self.store_panel.follow(setup, edited)
        except InputError as error:
            self.page.complain(error)
            setup = setup.with_option("store", "slots")
            self.store_panel.follow(setup, None)
        if self._setups and (not undoable or _same(setup.layout, self.setup.layout)):
            self._setups.pop()
        self._setups = self._setups[-UNDO_DEPTH:] + [setup]
        self.panels.show_setup(setup, len(self._setups) > 1)
        self._show_tool()
        self.costs.follow(setup)
        layout = setup.layout
        methods = setup.methods[: 2 if setup.mode == "compare" else 1]
        stories: list[Story] = [SearchStory(layout, method) for method in methods]
        if setup.mode == "graph":
            stories = [GraphStory(layout.board)]
        self.stories, self._wanted_step = [], step
        self._preparing.run(_prepared(stories), self._ready)
        if not self.stories:
            self._show_while_preparing()

    def edit(self, layout: Layout, new_stroke: bool = True, edited: int | None = None) -> None:
        """Stay on the same step part way through a story, and otherwise show how it now ends."""
        player = self.player
        midway = self.stories and (player.playing or 0 < player.frame < player.last)
        self.page.drop_old_news()
        self.change(
            self.setup.with_layout(layout), player.frame if midway else END, new_stroke, edited
        )

    def undo(self) -> None:
        if len(self._setups) > 1:
            self._setups.pop()
            self.change(self.setup, END)

    def _handlers(self) -> dict[str, Handler]:
        def dialog(name: str) -> Handler:
            return lambda _: self.page.use("lab_dialogs", lambda lab: getattr(lab, name)(self))

        def option(name: str) -> Handler:
            return lambda value: self._choose(name, value)

        handlers: dict[str, Handler] = {
            "example": self._show_example,
            "tool": self._choose_tool,
            "undo": lambda _: self.undo(),
            "pace": self._set_pace,
            "back": lambda _: self.page.router.switch_to(self.back.view if self.back else "play"),
            "board": dialog("change_board"),
            "share": dialog("show_sharing"),
            "source": dialog("show_source"),
        }
        handlers.update({name: option(name) for name in panels.OPTIONS})
        return handlers

    def _choose(self, name: str, value: str) -> None:
        clear_errors(self.element)
        self.page.drop_old_news()
        if name in [names[2] for names in METHOD_FIELDS]:
            try:
                value = panels.weight_field(name).read(self.element)
            except FieldError as error:
                show_error(self.element, error)
                return
        keeps_story = name == "store"
        self.change(self.setup.with_option(name, value), self.player.frame if keeps_story else END)

    def _show_example(self, name: str) -> None:
        if name in EXAMPLES:
            self.player.stop()
            self.page.drop_old_news()
            self.change(read_setup({"example": name, "store": self.setup.store}), END)

    def _set_pace(self, milliseconds: str) -> None:
        self.pace = int(milliseconds)

    def _choose_tool(self, tool: str) -> None:
        self._begin_drawing()
        self.editor.use(tool)
        self._show_tool()

    def _tap(self, vertex: int) -> None:
        self._begin_drawing()
        self.editor.tap(vertex)
        self._show_tool()

    def _drag(self, left: int, reached: int, first: bool) -> None:
        self.editor.drag(left, reached, first)
        self._show_tool()

    def _begin_drawing(self) -> None:
        """From now on a swipe over the board draws, where it used to scroll the page."""
        self.diagram.let_finger_draw(True)

    def _show_tool(self) -> None:
        if self._tool_shown != self.editor.tool:
            self._tool_shown = self.editor.tool
            show_pressed(self.element, "tool", self._tool_shown)

    def _ready(self, stories: list[Story]) -> None:
        self.stories = stories
        self.panels.show_outcomes(stories)
        self.player.reset(max([story.last for story in stories]), self._wanted_step)

    def _show_while_preparing(self) -> None:
        layout, step = self.setup.layout, self._wanted_step
        self.panels.show_outcomes([])
        if layout.board.shape != self.diagram.scene.board.shape:
            for picture in self.pictures:
                picture.draw(Scene(layout.board, layout.start, layout.goal))
        self.player.reset(END, step)

    def _show(self, step: int) -> None:
        self._wanted_step = step
        if not self.stories:
            return
        self.frames = [story.frame(step) for story in self.stories]
        self.store_panel.mark_changed_edges(self.frames[0].scene)
        for picture, frame in zip(self.pictures, self.frames):
            picture.draw(frame.scene)
        self.panels.show_frames(self.stories, self.frames, self.player)
        self.page.router.remember(self, delay=250)

    def _point(self, vertex: int | None) -> None:
        if self.setup.mode == "graph":
            self.store_panel.point_at_cell(vertex)


def _same(a: Layout, b: Layout) -> bool:
    return (a.board, a.start, a.goal) == (b.board, b.start, b.goal)


def _prepared(stories: list[Story]) -> Work[list[Story]]:
    for story in stories:
        yield from story.prepare()
    return stories


def make_view(page: Page) -> View:
    return LabView(page)
