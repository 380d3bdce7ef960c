"""A figure in a lesson: the lab's own stage, with only the parts that the figure asks for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.board.contents import EMPTY, WALL
from line.lab.editor import Editor
from line.lab.lesson_figure import FigurePlan
from line.lab.search_story import SearchStory
from line.lab.setup import END
from line.links.address import Fields
from line.links.layout import Layout
from line.links.route import Route
from line.storage.reading import read_figure
from line.storage.store import SaveStore
from line.support.markup import escape
from line.web import words
from line.web.components.controls import Controls, Handler
from line.web.components.stage import Stage
from line.web.platform.dom import Js, Output, element_from, find
from line.web.words import button, html

if TYPE_CHECKING:
    from line.lab.story import Frame, Key
    from line.web.components.step_table import GrowingTable

_SIDE = """<div class="side"><b>{name}</b><div class="room {side}"><div class="diagram">
<div class="board" role="grid" data-label="learn.board"></div></div></div></div>"""
_WORDS = """<div class="{side}"><p class="sentence {side}" role="status"></p>
<p class="result"></p><p class="verdict"></p></div>"""
_TABLE = """<div class="step-table" tabindex="0" role="group" data-label="lab.table">
<table><thead></thead><tbody></tbody></table></div>"""


class Figure:
    """A live figure. The reader's edits to its board are saved under `key`.

    While its holder has `data-waits`, the reader has yet to make a prediction, so the figure shows
    only its first step, with no controls.
    """

    def __init__(
        self,
        holder: Js,
        address: Fields,
        store: SaveStore,
        key: str,
        leave_for: Callable[[Route], None],
    ) -> None:
        self._holder = holder
        self._store = store
        self._key = key
        self._leave_for = leave_for
        plan = self._plan = FigurePlan(address)
        self._setup = plan.setup
        self._waits = holder.hasAttribute("data-waits")
        element = holder.appendChild(element_from(self._markup()))
        self._stage = Stage(element, self._tap, self._drag, self._stepped)
        self._stage.retouch = self._retouch
        self._stage.trim_key = self._trimmed
        self._how = Output(find(".how", element))
        self._table: GrowingTable | None = None
        self._add_aside(find(".aside", element))
        self._editor = Editor(lambda: self._setup, self._edit)
        if "edit" in plan.parts:
            self._choose_paint()
        handlers: dict[str, Handler] = {
            "reset": lambda _: self._edit(plan.setup.board_layout),
            "rest": lambda _: self._stage.player.stop_at(plan.step),
            "lab": lambda _: self._open_in_lab(),
        }
        Controls(holder, handlers)
        words.fill(element)
        self._take_saved_edit()
        self._show(plan.step)

    def refresh(self) -> None:
        waited = self._waits
        self._waits = self._holder.hasAttribute("data-waits")
        if self._take_saved_edit() or waited != self._waits:
            self._show(self._plan.step)

    def stop(self) -> None:
        self._stage.player.stop()

    def on_paper(self) -> str:
        from line.web.views.learn.paper import figure_on_paper  # Few readers print.

        return figure_on_paper(self._plan, self._setup)

    @property
    def _is_edited(self) -> bool:
        return self._setup.layout != self._plan.setup.layout

    def _markup(self) -> str:
        plan = self._plan
        mode = self._setup.mode
        pairs = list(zip(("first", "second"), plan.stories(self._setup)))
        sides = [
            _SIDE.format(side=side, name=escape(story.title(words.language)))
            for side, story in pairs
        ]
        captions = [_WORDS.format(side=side) for side, _ in pairs]
        has_queue = "queue" in plan.parts and mode == "search"
        return (
            f'<div class="live" data-mode="{mode}" data-parts="{" ".join(plan.parts)}">'
            + f'<div class="sides">{"".join(sides)}</div>'
            + f'<div class="transport"></div><div class="told">{"".join(captions)}</div>'
            + f'<div class="{"aside frontier first" if has_queue else "aside"}"></div>'
            + '<div class="legend"></div><div class="hints"><p class="how" role="status"></p>'
            + f"{button('learn.rest', 'rest', style='link')}</div></div>"
        )

    def _add_aside(self, aside: Js) -> None:
        """Add the store or step table beside the picture. Each is imported only when needed."""
        highlight = self._stage.sides[0].highlight
        setup = self._setup
        if self._plan.shows_store and setup.network:
            from line.web.components.network_sheet import NetworkSheet

            self._stage.aside = NetworkSheet(aside, highlight)
            aside.className = "aside listing"
        elif self._plan.shows_store:
            from line.web.components.store_panel import StorePanel

            self._stage.aside = StorePanel(aside, highlight)
            aside.className = "aside store"
            aside.setAttribute("data-store", setup.store)
        elif "table" in self._plan.parts:
            from line.web.components.step_table import GrowingTable

            self._table = GrowingTable(aside.appendChild(element_from(_TABLE)))

    def _choose_paint(self) -> None:
        board = self._setup.board_layout.board
        has_balls = self._setup.mode == "graph" or len(set(board.cells) - {EMPTY, WALL}) > 1
        self._editor.cost = 9
        self._editor.use("ball" if has_balls else "cost" if board.costs else "wall")

    def _take_saved_edit(self) -> bool:
        """Load the reader's saved edit, and return whether that changed the figure.

        An edit of another size is from an older version of the lesson, and is ignored.
        """
        if "edit" not in self._plan.parts:
            return False
        saved = self._store.read(self._key, read_figure)
        original = self._plan.setup.board_layout
        layout = saved if saved and saved.board.shape == original.board.shape else original
        is_news = layout != self._setup.layout
        self._use(layout)
        return is_news

    def _use(self, layout: Layout) -> None:
        original = self._plan.setup
        is_original = layout == original.layout
        self._setup = original if is_original else original.with_layout(layout).with_fallbacks()[0]

    def _show(self, step: int) -> None:
        setup = self._setup
        if self._waits:
            setup = self._plan.setup.with_option("overlay", "").with_option("best", "")
            step = 0
        self._holder.toggleAttribute("data-edited", self._is_edited and not self._waits)
        self._stage.show_stories(setup, self._plan.stories(setup), step)
        self._show_how()

    def _retouch(self, frame: Frame) -> None:
        if self._waits:  # Only the graph is left, with its ends if it has both.
            scene = frame.scene
            frame.scene = type(frame.scene)(frame.scene.drawn)
            frame.scene.dots = scene.dots
            if scene.goal is not None:
                frame.scene.start = scene.start
                frame.scene.goal = scene.goal
        self._plan.retouch(frame)

    def _trimmed(self, key: Key) -> Key:
        """The legend's entries to show.

        A figure that can be stepped keeps the same entries at every step, so that the page does not
        jump.
        """
        if self._waits:
            return [entry for entry in key if entry[0] in ("wall", "terrain", "vertex")]
        if "steps" in self._plan.parts:
            return self._plan.trimmed(key)
        return self._plan.at_rest(self._setup, words.language)[2]

    def _stepped(self) -> None:
        story = self._stage.stories[0]
        if self._table and isinstance(story, SearchStory) and story.kind.table:
            self._table.show(story, self._stage.step)
        is_elsewhere = self._stage.step != min(self._plan.step, self._stage.player.last)
        self._holder.toggleAttribute("data-stepped", is_elsewhere and not self._waits)

    def _show_how(self) -> None:
        if "edit" in self._plan.parts:
            self._how.show(html("learn.edit_" + self._editor.tool))
            self._how.mark("data-holding", None if self._editor.held is None else "")
            self._stage.show_held(self._editor.held)

    def _open_in_lab(self) -> None:
        self._leave_for(Route("lab", dict(self._setup.address(), step=str(self._stage.step))))

    def _edit(self, layout: Layout, is_new_stroke: bool = True) -> None:
        self._use(layout)
        self._stage.aside.expect_edit(is_new_stroke)
        if self._is_edited:
            self._store.write(self._key, layout.fields())
            self._show(END if self._stage.is_at_end else self._stage.step)
        else:
            self._store.remove(self._key)
            self._show(self._plan.step)

    def _tap(self, vertex: int) -> None:
        if "edit" in self._plan.parts and not self._waits:
            self._editor.tap(vertex)
            self._show_how()

    def _drag(self, left: int, reached: int, first: bool) -> None:
        if "edit" in self._plan.parts and not self._waits:
            self._editor.drag(left, reached, first)
            self._show_how()
