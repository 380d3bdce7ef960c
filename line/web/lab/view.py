"""The lab's controls. A change of set-up prepares new stories, and the scrubber picks a frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import pair, whole
from line.figure.scene import Scene
from line.lab.examples import EXAMPLES
from line.lab.graph_story import GraphStory
from line.lab.search_story import SearchStory
from line.lab.setup import read_setup
from line.messages import InputError
from line.web import actions, notice, shell
from line.web.diagram import Diagram
from line.web.dom import find, from_template
from line.web.lab import panels
from line.web.lab.costs import CostTable
from line.web.lab.editor import Editor
from line.web.lab.store_panel import StorePanel
from line.web.picture import Picture
from line.web.timing import Job, Timer
from line.web.transport import Transport
from line.web.view import View

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.address import Fields
    from line.lab.setup import Layout, Setup
    from line.lab.story import Frame, Story
    from line.web.dom import Js

END = 10**6  # A step past the end of any story.
UNDO_DEPTH = 200


class LabView(View):
    name = "lab"
    setup: Setup

    def __init__(self) -> None:
        element = self.element = from_template(__file__)
        self.editor = Editor(element, lambda: self.setup.layout, self.edit)
        self.diagram = Diagram(
            find(".diagram", element), self.editor.tap, self.editor.drag, self._point
        )
        self.pictures = [self.diagram, Picture(find(".diagram.second", element))]
        self.panels = panels.Panels(element)
        self.store_panel = StorePanel(find("#contents", element), self.diagram.highlight)
        self.costs = CostTable(find("#costs", element))
        self.pace = 700
        self.transport = Transport(
            find(".transport", element), "lab", self._show, lambda: self.pace
        )
        self.stories: list[Story] = []
        self.frames: list[Frame] = []
        self._earlier: list[Setup] = []
        self._wanted_step = 0
        self._preparing = Job()
        self._remembering = Timer()

    def open(self, address: Fields) -> None:
        first_time = not hasattr(self, "setup")
        try:
            at_end = address.get("step", "0" if "board" in address else "last").lower() == "last"
            step = END if at_end else whole(address, "step", 0, END, 0)
            self.change(read_setup(address), step)
            if "toggle" in address:
                board = self.setup.layout.board
                self.editor.toggle(board.vertex(pair("toggle", address["toggle"], ",")), "ball")
        except InputError as error:
            notice.complain(error)
            self.change(read_setup({}) if first_time else self.setup, END)
        self.panels.offer_way_back(shell.way_back.get("view"))

    def address(self) -> Fields:
        address = self.setup.address()
        step = self.transport.frame if self.stories else self._wanted_step
        if step:
            address["step"] = str(step)
        return address

    def redraw(self) -> None:
        self.change(self.setup, self.transport.frame)
        self.panels.offer_way_back(shell.way_back.get("view"))

    def leave(self) -> None:
        self.transport.stop()
        self._remembering.cancel()
        self.costs.stop()

    def key(self, key: str, event: Js) -> bool:
        if key in ("u", "ctrl+z"):
            self.undo()
        elif key in ("s", "g"):
            self.editor.place("start" if key == "s" else "goal", self.diagram.grid.cursor)
        else:
            return self.transport.key({",": "arrowleft", ".": "arrowright"}.get(key, key))
        return True

    def change(
        self, setup: Setup, step: int, undoable: bool = True, edited: int | None = None
    ) -> None:
        """Show `setup` at `step`. `edited` is the cell that changed, if only one did."""
        try:
            self.store_panel.follow(setup, edited)
        except InputError as error:
            notice.complain(error)
            setup = setup.with_option("store", "slots")
            self.store_panel.follow(setup, None)
        if undoable and hasattr(self, "setup") and not _same(setup.layout, self.setup.layout):
            self._earlier[:] = self._earlier[-UNDO_DEPTH:] + [self.setup]
        self.setup = setup
        self.panels.show_setup(setup, bool(self._earlier))
        self.costs.follow(setup)
        layout = setup.layout
        methods = setup.methods[: 2 if setup.mode == "compare" else 1]
        stories: list[Story] = [SearchStory(layout, method) for method in methods]
        if setup.mode == "graph":
            stories = [GraphStory(layout.board)]
        self.stories, self._wanted_step = [], step
        self._preparing.run(_prepared(stories), lambda: self._ready(stories))
        if not self.stories:
            self._show_while_preparing()

    def edit(self, layout: Layout, new_stroke: bool = True, edited: int | None = None) -> None:
        """Stay on the same step part way through a story, and otherwise show how it now ends."""
        transport = self.transport
        midway = self.stories and (transport.playing or 0 < transport.frame < transport.last)
        step = transport.frame if midway else END
        self.change(self.setup.with_layout(layout), step, new_stroke, edited)

    def undo(self) -> None:
        if self._earlier:
            self.change(self._earlier.pop(), END, undoable=False)

    def choose(self, name: str, value: str) -> None:
        keeps_story = name == "store"
        self.change(
            self.setup.with_option(name, value), self.transport.frame if keeps_story else END
        )

    def _ready(self, stories: list[Story]) -> None:
        self.stories = stories
        self.panels.show_outcomes(stories)
        self.transport.reset(max([story.last for story in stories]), self._wanted_step)

    def _show_while_preparing(self) -> None:
        layout, step = self.setup.layout, self._wanted_step
        self.panels.show_outcomes([])
        if layout.board.shape != self.diagram.scene.board.shape:
            for picture in self.pictures:
                picture.draw(Scene(layout.board, layout.start, layout.goal))
        self.transport.reset(END, step)

    def _show(self, step: int) -> None:
        self._wanted_step = step
        if not self.stories:
            return
        self.frames = [story.frame(step) for story in self.stories]
        self.store_panel.mark_changed_edges(self.frames[0].scene)
        for picture, frame in zip(self.pictures, self.frames):
            picture.draw(frame.scene)
        self.panels.show_frames(self.stories, self.frames, self.transport)
        self._remembering.set(250, lambda: shell.remember(self))

    def _point(self, vertex: int | None) -> None:
        if self.setup.mode == "graph":
            self.store_panel.point_at_cell(vertex)


def _same(a: Layout, b: Layout) -> bool:
    return (a.board, a.start, a.goal) == (b.board, b.start, b.goal)


def _prepared(stories: list[Story]) -> Iterator[None]:
    for story in stories:
        yield from story.prepare()


def _example(name: str) -> None:
    if name in EXAMPLES:
        view.transport.stop()
        view.change(read_setup({"example": name, "store": view.setup.store}), END)


def _option(name: str) -> actions.Handler:
    return lambda value: view.choose(name, value)


view = LabView()
actions.register(
    "lab",
    example=_example,
    undo=lambda _: view.undo(),
    pace=lambda value: setattr(view, "pace", int(value)),
    back=lambda _: shell.switch_to(shell.way_back.get("view", "play")),
)
actions.register("lab", **{name: _option(name) for name in panels.OPTIONS})
