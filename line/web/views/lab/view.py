"""The lab's controls. A change of set-up prepares new stories, and the scrubber picks a frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.lab.editing import blank
from line.lab.editor import Editor
from line.lab.examples import EXAMPLES
from line.lab.setup import END, LAYERS, METHOD_FIELDS, Setup, has_graph, read_marks, read_step
from line.lab.workspace import Workspace
from line.links.address import Fields, pair, write_cells
from line.links.any_layout import read_any_layout
from line.links.layout import Layout
from line.links.route import Route
from line.support.messages import InputError, Message
from line.support.resources import read_resource
from line.web.components.controls import Controls, Handler
from line.web.components.form import FieldError, clear_errors, show_error
from line.web.components.notices import Notice
from line.web.components.stage import Stage
from line.web.page import Page
from line.web.platform.browser import attempt
from line.web.platform.dom import element_from, find, listen, window
from line.web.platform.menus import CommandMenus
from line.web.platform.timing import Timer
from line.web.platform.typing import Typing, finish_typing
from line.web.views.lab.panels import Panels
from line.web.views.lab.presenting import Presenting
from line.web.views.lab.settings import NEW_BOARD, NEW_NETWORK, Settings, weight_field
from line.web.views.lab.table_card import TableCard
from line.web.views.view import View

if TYPE_CHECKING:
    from line.links.any_layout import AnyLayout
    from line.web.views.lab.network_tools import NetworkTools

SHORTCUTS = {"u": "undo", "ctrl+z": "undo", "?": "keys", "f": "present", "t": "table"}
LAYER_KEYS = {"o": "overlay", "a": "arrows"}
PLAYER_KEYS = {",": "arrowleft", ".": "arrowright"}


class LabView(View):
    name = "lab"

    def __init__(self, page: Page) -> None:
        self.page = page
        element = self.element = element_from(read_resource("web/views/lab/view.html"))
        self.workspace = Workspace()
        self.editor = Editor(lambda: self.setup, self.edit)
        self.stage = Stage(element, self._tap, self._drag, self._stepped, is_main=True)
        highlight = self.stage.sides[0].highlight
        self.stage.aside = self._panels = Panels(find(".panels", element), highlight, page)
        self._settings = Settings(element)
        self.table_card = TableCard(element)
        self._network_tools: NetworkTools | None = None
        self._has_opened = False
        self._saving = Timer()
        page.once(Typing)
        page.once(CommandMenus)
        listen(window, "pagehide", lambda _: self._save_all())
        self.controls = Controls(element, self._handlers(), page.complain)
        self._presenting = Presenting()

    @property
    def setup(self) -> Setup:
        return self.workspace.setup

    def open(self, options: Fields) -> None:
        workspace = self.workspace
        is_first = not self._has_opened
        self._has_opened = True
        workspace.store = None if self.page.embedded else self.page.store
        self.stage.marked = []
        self._settings.answer = None
        self._settings.offer_way_back(self.back.view if self.back else None)
        try:
            self._follow(options, is_first)
        except InputError as error:
            if is_first:
                workspace.open_own()
            self._draw(0)
            self.page.complain(error)

    def options(self) -> Fields:
        options = self.workspace.address()
        if self.stage.step:
            options["step"] = str(self.stage.step)
        if self.stage.marked:
            options["mark"] = write_cells(self.setup.board_layout.board, self.stage.marked)
        return options

    def route_for(self, tab: str) -> Route:
        """Where the Lab tab leads: to the visitor's own board, and not a link that they opened."""
        is_own = self.workspace.is_own or self.page.embedded
        return Route("lab", self.options() if is_own else {})

    def point_out(self, answer: Message) -> None:
        self._settings.answer = answer
        self.redraw()

    def redraw(self) -> None:
        self._settings.offer_way_back(self.back.view if self.back else None)
        self._draw(self.stage.step)

    def leave(self) -> None:
        self.stage.stop()
        self._presenting.stop()
        self._save_all()
        self.page.notices.clear("removed")

    def catch_up(self) -> None:
        self._settings.show_boards(self.workspace)

    def wanted_height(self) -> int:
        return 720

    def key(self, key: str) -> bool:
        if key in SHORTCUTS:
            self.controls.perform(SHORTCUTS[key])
        elif key in LAYER_KEYS:
            self.controls.perform("layer", LAYER_KEYS[key])
        elif self.setup.network and self._tools().key(key):
            pass
        elif key in ("s", "g") and not self.setup.network:
            self.editor.place("start" if key == "s" else "goal", self.stage.cursor)
        elif key == "escape" and self.stage.player.playing:
            self.stage.player.stop()
        elif key == "escape":
            self._presenting.stop()
        else:
            return self.stage.player.key(PLAYER_KEYS.get(key, key))
        return True

    def edit(self, layout: AnyLayout, new_stroke: bool = True) -> None:
        self.workspace.edit(layout, new_stroke)
        self._panels.expect_edit(new_stroke)
        self._changed(keeps_step=True)

    def bring_in(self, layout: AnyLayout) -> None:
        finish_typing()
        self.stage.player.stop_at(0)
        self.workspace.bring_in(layout)
        self._changed()

    def delete_board(self) -> None:
        self.workspace.delete()
        self._changed(keeps_step=True)
        self.page.notices.show("removed", Notice(("lab.removed", {}), ("play.undo", self.put_back)))

    def put_back(self) -> None:
        self.page.close_dialog()
        self.workspace.put_back()
        self._changed()
        self.page.notices.clear("removed")

    def _follow(self, options: Fields, is_reload: bool) -> None:
        is_example = bool(options) and not has_graph(options)
        step = read_step(options, END if is_example else 0)
        if options:
            self.workspace.open_link(options, is_reload)
        else:
            self.workspace.open_own()
        layout = self.setup.layout
        if isinstance(layout, Layout):
            self.stage.marked = read_marks(options, layout.board)
        else:
            self._put_tools_away()
        self._draw(step)
        if not is_reload:  # The first drawing has just listed the visitor's boards.
            self.catch_up()
        if "toggle" in options and isinstance(layout, Layout):
            self.editor.toggle(layout.board.vertex(pair("toggle", options["toggle"], ",")), "ball")
            self.workspace.skip_saving_edit()

    def _changed(self, keeps_step: bool = False) -> None:
        """Redraw and save. Jump to the last step if the reader was there, or in Graph mode."""
        stage = self.stage
        at_end = stage.is_at_end or (self.setup.mode == "graph" and not (keeps_step and stage.step))
        self.page.clear_notices()
        stage.marked = []
        self._settings.answer = None
        if self._network_tools and not keeps_step:
            stage.sides[0].network.refit()
        self._draw(END if at_end else stage.step if keeps_step else 0)
        self._saving.after_frame(self._save)  # So that drawing never waits.

    def _branch(self, kept: AnyLayout, layout: AnyLayout) -> int:
        number = self.workspace.branch(kept, layout)
        self.stage.player.stop_at(0)
        self._changed()
        return number

    def _save(self) -> None:
        self._saving.cancel()
        if self.workspace.save():
            self.page.notices.show("news", Notice(("lab.forked", {})))
        self._draw_controls()
        self.page.router.remember(self)
        if self.workspace.board_id:
            self.page.storage_watch.note_work()

    def _save_all(self) -> None:
        finish_typing()
        self.workspace.save()

    def _tools(self) -> NetworkTools:
        if not self._network_tools:
            from line.web.views.lab.network_tools import NetworkTools  # Only for networks.

            parts = self.element, self.page, self.workspace, self.stage
            self._network_tools = NetworkTools(
                *parts, self.edit, self._branch, lambda: self._let_edit(True)
            )
        return self._network_tools

    def _draw_controls(self) -> None:
        """Draw all but the figures. Each part is written only if it has changed."""
        self._settings.show(self.workspace, self.editor.tool)
        if self.setup.network:
            self._tools().is_editing = self._settings.is_editing
            self._tools().show()

    def _put_tools_away(self) -> None:
        """Close the tools, which would hide what a link or an example is there to show."""
        self._settings.show_editing(False)
        self.stage.let_finger_draw(False)

    def _let_edit(self, is_open: bool) -> None:
        self._settings.show_editing(is_open)
        self.stage.let_finger_draw(is_open)
        if self.setup.network:
            finish_typing()
            self._draw_controls()
            self.stage.player.stop_at(self.stage.step)

    def _draw(self, step: int) -> None:
        """Draw the set-up at a step. Every change to the set-up ends here."""
        workspace = self.workspace
        self._draw_controls()
        self.stage.show(self.setup, step)
        if workspace.objection:
            self.page.complain(workspace.objection)
            workspace.objection = None

    def _stepped(self) -> None:
        self.table_card.follow(self.stage)
        if self._settings.is_editing:
            self._draw_controls()
        self.page.router.remember(self, delay=250)

    def _handlers(self) -> dict[str, Handler]:
        def option(name: str) -> Handler:
            return lambda value: self._choose(name, value)

        handlers: dict[str, Handler] = {
            "example": lambda name: self.page.router.branch(lambda: self._show_board(name)),
            "tool": self._choose_tool,
            "brush": self._choose_cost,
            "edit": lambda _: self._let_edit(not self._settings.is_editing),
            "from": lambda vertex: self._choose_ends(int(vertex), self.setup.layout.goal),
            "to": lambda vertex: self._choose_ends(
                self.setup.layout.start, int(vertex) if vertex else None
            ),
            "reopen": lambda is_ticked: self._choose("reopen", "" if is_ticked else "0"),
            "order": lambda is_ticked: self._choose("order", "given" if is_ticked else ""),
            "revisit": lambda is_ticked: self._choose("revisit", "1" if is_ticked else ""),
            "table": lambda _: self._choose("table", "0" if self.table_card.is_shown else "1"),
            "print": lambda _: attempt(window, "print"),
            "cuts": lambda _: self._show_cuts(),
            "delete": lambda _: self.delete_board(),
            "mode": lambda mode: self._choose(
                "mode", "search" if mode == self.setup.mode else mode
            ),
            "diagonal": lambda _: self._choose("diagonal", "" if self.setup.diagonal else "1"),
            "layer": lambda name: self._choose(name, "0" if name in self.setup.layers else "1"),
            "undo": lambda _: self._undo(),
            "pace": self.stage.set_pace,
            "panel": self._panels.choose,
            "lesson": lambda _: self.page.router.go(
                Route("learn", self._panels.lesson(), self.route())
            ),
            "side": self._settings.show_side,
            "details": lambda _: self._settings.toggle_details(),
            "present": lambda _: self._present(),
            "back": lambda _: self.page.router.go(self.back or Route()),
        }
        for name in ("store",) + METHOD_FIELDS[0] + METHOD_FIELDS[1]:
            handlers[name] = option(name)
        return handlers

    def _choose(self, name: str, value: str) -> None:
        clear_errors(self.element)
        if name in [names[2] for names in METHOD_FIELDS]:
            try:
                value = weight_field(name).read(self.element)
            except FieldError as error:
                show_error(self.element, error)
                return
        if (name, value) == ("mode", "compare") and self.setup.network:
            self._let_edit(False)
        if name == "mode" and self.setup.mode == "graph" and value != "graph":
            self.stage.player.stop_at(0)
        self.workspace.choose(name, value)
        self._changed(keeps_step=name in ("store", "table") + LAYERS)

    def _choose_ends(self, start: int, goal: int | None) -> None:
        layout = self.setup.layout
        if not isinstance(layout, Layout):
            self.edit(layout.with_ends(start, goal))

    def _present(self) -> None:
        self._let_edit(False)
        self._presenting.toggle()

    def _show_cuts(self) -> None:
        self.workspace.choose("algorithm", "cuts")
        self._changed()
        self._draw(END)

    def _show_board(self, name: str) -> None:
        """Open an example, a new graph, or one of the visitor's own."""
        finish_typing()
        self.stage.player.stop_at(0)
        if name in EXAMPLES:
            self.workspace.open_example(name)
            if self.setup.network:
                self._put_tools_away()
        elif name == NEW_BOARD:
            shape = (10, 10) if self.setup.network else self.setup.board_layout.board.shape
            self.workspace.bring_in(blank(*shape))
        elif name == NEW_NETWORK:
            self.workspace.bring_in(read_any_layout({"network": "A:"}, 0))
        elif name:
            self.workspace.open_own(name)
        self._changed()
        if name == NEW_NETWORK:
            self._let_edit(True)
            if window.matchMedia("(pointer: fine)").matches:  # A phone's keyboard would hide it.
                self._tools().text.begin()

    def _undo(self) -> None:
        finish_typing()
        if self.workspace.can_undo:
            self.workspace.undo()
            self._panels.expect_edit(is_new_stroke=True)
            self.page.notices.clear("removed")
            self._changed(keeps_step=True)

    def _choose_tool(self, tool: str) -> None:
        self.editor.use(tool)
        self.stage.show_held(self.editor.held)
        self._draw_controls()

    def _choose_cost(self, cost: str) -> None:
        self.editor.cost = int(cost)

    def _tap(self, vertex: int) -> None:
        self.editor.tap(vertex)
        self.stage.show_held(self.editor.held)
        self._draw_controls()

    def _drag(self, left: int, reached: int, first: bool) -> None:
        self.editor.drag(left, reached, first)
        self._draw_controls()
