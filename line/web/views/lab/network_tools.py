"""The tools for editing a network. The drawing, the chosen vertex and the text keep in step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.lab.network_editor import NetworkEditor, same_edge
from line.lab.workspace import Workspace
from line.links.network_layout import NetworkLayout
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web import words
from line.web.components.controls import Controls, Handler
from line.web.components.network_diagram import NetworkInput
from line.web.platform import files
from line.web.platform.dom import Js, Output, element_from, find, root, show_pressed
from line.web.platform.typing import finish_typing
from line.web.views.lab.inspector import Inspector
from line.web.views.lab.network_text import NetworkText

if TYPE_CHECKING:
    from line.figure.drawing import Drawing
    from line.figure.network_scene import NetworkScene
    from line.figure.untangling import Point
    from line.web.components.stage import Stage
    from line.web.page import Page


class NetworkTools(NetworkInput):
    """The network's tools. `edit` gets a new layout, and whether it is a new step for Undo."""

    moves_vertices = True

    def __init__(
        self,
        element: Js,
        page: Page,
        workspace: Workspace,
        stage: Stage,
        edit: Callable[[NetworkLayout, bool], None],
        branch: Callable[[NetworkLayout, NetworkLayout], int],
        open_tools: Callable[[], None],
    ) -> None:
        self._page = page
        self._workspace = workspace
        self._stage = stage
        self._edit = edit
        self._open_tools = open_tools
        bar, card = map(
            element_from, read_resource("web/views/lab/network_tools.html").split("\n\n")
        )
        find(".editing", element).prepend(bar)
        find(".figure", element).after(card)
        self._bar = bar
        self._how = Output(find(".how", bar))
        self._directed = Output(find("#directed", bar))
        self._delete = Output(find("[data-action=delete]", card))
        self._editor = NetworkEditor(self._layout, lambda layout: edit(layout, True))
        self._inspector = Inspector(find("#inspector", card), self._editor)
        self.text = NetworkText(card, workspace, self._layout, edit, branch)
        handlers: dict[str, Handler] = {
            "use": lambda tool: self._do(lambda: self._editor.use(tool)),
            "directed": lambda _: self._do(self._turn_round),
            "tidy": lambda _: self._do(self._editor.tidy),
            "add": lambda _: self._add_and_name(),
            "open": lambda _: files.choose(),
        }
        for part in (bar, card):
            words.fill(part)
            Controls(part, handlers)
        for side in stage.sides:
            side.network.input = self

    def show(self) -> None:
        """Call this whenever the network, or its picture, has changed."""
        layout = self._workspace.setup.layout
        editor = self._editor
        if not (self.is_editing and isinstance(layout, NetworkLayout)):
            editor.chosen = None
            self.is_joining = False
            editor.use("select")
            return
        self.is_joining = editor.tool == "join"
        show_pressed(self._bar, "use", editor.tool)
        self._how.show(words.html("network.how_" + editor.tool))
        self._directed.mark("aria-pressed", "true" if layout.network.directed else "false")
        self._delete.reveal(self._workspace.board_id)
        self._inspector.show(layout.network)
        self.text.show()
        for side in self._stage.sides:
            side.network.picture.sketch(self._chosen_in(side.network.scene))

    def _chosen_in(self, scene: NetworkScene | None) -> str:
        """The SVG that marks the chosen vertex and the chosen edge."""
        network = self._layout().network
        editor = self._editor
        if not (scene and scene.drawn.network == network and editor.chosen in network.names):
            return ""
        edge = editor.chosen_edge
        if edge is not None and edge < len(network.edges):
            return scene.highlight_edge(edge)
        return scene.highlight([network.vertex(editor.chosen)])

    def key(self, key: str) -> bool:
        """Act on a shortcut for the focused vertex, and say whether it was one."""
        diagram = next((side.network for side in self._stage.sides if side.network.has_focus), None)
        layout = self._layout()
        if not (diagram and diagram.cursor in layout.network.names):
            return False
        name = diagram.cursor
        vertex = layout.network.vertex(diagram.cursor)
        if key in ("s", "g"):
            ends = (vertex, layout.goal) if key == "s" else (layout.start, vertex)
            self._edit(layout.with_ends(*ends), True)
        elif key in ("delete", "backspace") and self.is_editing:
            self._do(lambda: self._editor.remove(name))
        elif key == "n" and self.is_editing:
            self._do(self._editor.add)
            diagram.focus_on(self._editor.chosen or name)
        else:
            return False
        return True

    def tap_vertex(self, name: str) -> None:
        if not (self.is_editing or root.hasAttribute("data-presenting")):
            self._open_tools()
        if self.is_editing and name in self._layout().network.names:
            self._do(lambda: self._editor.tap_vertex(name))

    def enter_vertex(self, name: str) -> None:
        self.tap_vertex(name)
        if self.is_editing and self._editor.tool == "select":
            self._inspector.begin_naming()

    def tap_edge(self, drawing: Drawing, edge: int) -> None:
        if not self.is_editing:
            return
        # The picture may be a moment behind the network, so the edge is found again by its ends.
        finish_typing()
        now = same_edge(drawing.network, edge, self._layout().network)
        if now is not None:
            self._do(lambda: self._editor.tap_edge(now))
            self._inspector.begin_weighing()

    def tap_space(self, place: Point) -> None:
        scene = self._stage.sides[0].network.scene
        if self.is_editing and scene and not scene.drawn.name_near(place):
            self._do(lambda: self._editor.tap_space(place))

    def drop(self, name: str, place: Point, target: str | None) -> None:
        names = self._layout().network.names
        if name in names and (target is None or target in names):
            self._do(lambda: self._editor.drop(name, place, target))

    def _layout(self) -> NetworkLayout:
        layout = self._workspace.setup.layout
        assert isinstance(layout, NetworkLayout)  # The tools are hidden on a board.
        return layout

    def _add_and_name(self) -> None:
        self._do(self._editor.add)
        self._inspector.begin_naming()

    def _turn_round(self) -> None:
        is_directed = not self._layout().network.directed
        if not self.text.read_as(is_directed):
            self._editor.turn_directed(is_directed)

    def _do(self, action: Callable[[], object]) -> None:
        try:
            finish_typing()
            action()
        except InputError as error:
            self._page.complain(error)
        self.show()
