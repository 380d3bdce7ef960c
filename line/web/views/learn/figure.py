"""A figure in a lesson: the lab's own stage, which the reader can step and edit."""

from __future__ import annotations

from typing import Callable

from line.board.contents import EMPTY, WALL
from line.figure.export import document
from line.figure.palette import PAPER
from line.lab.editor import Editor
from line.lab.search_story import SearchStory
from line.lab.setup import END, Setup, read_setup, read_step
from line.lab.stories import stories_of
from line.lab.story import Story
from line.lab.tables import TABLES
from line.links.address import Fields
from line.links.layout import Layout
from line.links.route import Route
from line.storage.reading import read_figure
from line.storage.store import SaveStore
from line.support.markup import escape
from line.support.work import finish
from line.web import words
from line.web.components.controls import Controls, Handler
from line.web.components.stage import Stage
from line.web.components.store_panel import StorePanel
from line.web.platform.dom import Js, Output, element_from, find
from line.web.words import button, html, sentence

_SIDE = """<div class="side">{name}<div class="room {side}"><div class="diagram">
<div class="board" role="grid" data-label="learn.board"></div></div></div></div>"""
_WORDS = """<div class="{side}"><p class="sentence {side}" role="status"></p>
<p class="result"></p><p class="verdict"></p></div>"""


class Figure:
    """The reader's edits are saved under `key`. A graph that names a store has it alongside."""

    def __init__(
        self,
        holder: Js,
        address: Fields,
        store: SaveStore,
        key: str,
        leave_for: Callable[[Route], None],
    ) -> None:
        self._store, self._key, self._leave_for = store, key, leave_for
        self._first_step = read_step(address, 0)
        self._shows_store = "store" in address and address.get("mode") == "graph"
        self._original = self._setup = setup = read_setup(address)
        element = holder.appendChild(element_from(self._markup()))
        self._stage = Stage(element, self._tap, self._drag, lambda: None)
        aside = find(".aside", element)
        if self._shows_store:
            aside.className = "aside store"
            self._stage.aside = StorePanel(aside, self._stage.sides[0].diagram.picture.highlight)
        self._editor = Editor(lambda: self._setup, self._edit)
        self._editor.cost = 9
        board = setup.board_layout.board
        has_balls = setup.mode == "graph" or len(set(board.cells) - {EMPTY, WALL}) > 1
        self._editor.use("ball" if has_balls else "cost" if board.costs else "wall")
        self._how, self._reset = [
            Output(find(part, element)) for part in (".how span", ".how button")
        ]
        handlers: dict[str, Handler] = {
            "reset": lambda _: self._edit(self._original.board_layout),
            "store": lambda name: self._choose("store", name),
            "layer": lambda name: self._choose(name, "" if name in self._setup.layers else "1"),
        }
        Controls(element, handlers)
        element.toggleAttribute("data-studies-h", setup.overlay)
        words.fill(element)
        self._setup = setup.with_layout(self._saved_layout()).with_fallbacks()[0]
        if self._setup.board_layout == setup.board_layout:
            self._setup = setup  # It is still the worked example, if it was one.
        self._show(self._first_step)

    def refresh(self) -> None:
        layout = self._saved_layout()
        if layout != self._setup.board_layout:
            self._edit(layout)

    def stop(self) -> None:
        self._stage.player.stop()

    def open_in_lab(self) -> None:
        route = Route("lab", dict(self._setup.address(), step=str(self._stage.step)))
        self._leave_for(route)

    def on_paper(self) -> str:
        """Its last frame, or the one that it opens at, with the result."""
        stories = stories_of(self._setup)
        for story in stories:
            finish(story.prepare())
        scenes = [story.frame(min(self._first_step or END, story.last)).scene for story in stories]
        first = stories[0]
        if self._setup.overlay and isinstance(first, SearchStory):
            from line.lab.heuristic_study import HeuristicStudy  # Few figures need it.

            scenes[0] = finish(HeuristicStudy(first.search).prepare()).over(scenes[0])
        captions = [[_name(each), sentence(each.outcome())] for each in stories]
        picture = document(scenes, captions, palette=PAPER, language=words.language)
        return picture + (_store_on_paper(self._setup) if self._shows_store else "")

    def _saved_layout(self) -> Layout:
        """An edit of another size was made before the lesson changed, and is left out."""
        saved, original = self._store.read(self._key, read_figure), self._original.board_layout
        return saved if saved and saved.board.shape == original.board.shape else original

    def _markup(self) -> str:
        pairs = list(zip(("first", "second"), stories_of(self._setup)))
        sides = [
            _SIDE.format(side=side, name=f"<b>{escape(_name(story))}</b>") for side, story in pairs
        ]
        setup = self._setup
        has_queue = setup.mode == "search" and setup.methods[0].kind.frontier != "front"
        aside = "aside frontier first" if has_queue else "aside"
        reset = button("learn.reset", "reset", style="link")
        told = [_WORDS.format(side=side) for side, _ in pairs]
        return (
            f'<div class="live" data-mode="{self._setup.mode}">'
            + f'<div class="sides">{"".join(sides)}</div>'
            + f'<div class="transport"></div><div class="told">{"".join(told)}</div>'
            + f'<div class="{aside}"></div><div class="legend"></div>'
            + f'<p class="how"><span></span> {reset}</p></div>'
        )

    def _show(self, step: int, edited: int | None = None) -> None:
        self._stage.show(self._setup, step, edited)
        self._show_how()

    def _show_how(self) -> None:
        self._how.show(html("learn.edit_" + self._editor.tool))
        self._reset.reveal(self._setup.board_layout != self._original.board_layout)

    def _step_to_keep(self) -> int:
        return END if self._stage.is_at_end else self._stage.step

    def _edit(self, layout: Layout, is_new_stroke: bool = True, edited: int | None = None) -> None:
        if layout == self._original.board_layout:
            self._store.remove(self._key)
        else:
            self._store.write(self._key, layout.fields())
        self._setup = self._setup.with_layout(layout).with_fallbacks()[0]
        self._show(self._step_to_keep(), edited)

    def _choose(self, name: str, value: str) -> None:
        self._setup = self._setup.with_option(name, value).with_fallbacks()[0]
        self._show(self._step_to_keep())

    def _tap(self, vertex: int) -> None:
        self._editor.tap(vertex)
        self._show_how()

    def _drag(self, left: int, reached: int, first: bool) -> None:
        self._editor.drag(left, reached, first)
        self._show_how()


def _name(story: Story) -> str:
    return ", ".join(map(sentence, story.heading()))


def _store_on_paper(setup: Setup) -> str:
    table = TABLES[setup.store](setup.board_layout.board, setup.diagonal)
    lines = [
        f"{table.heading(row):>8} |" + "".join([f"{value:>3}" for value in table.values(row)])
        for row in range(table.rows())
    ]
    return '<pre translate="no">' + escape("\n".join(lines)) + "</pre>"
