"""The lab's dialogs: changing the whole board, sharing, and reading the source."""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING

from line.address import write_board
from line.board import Board
from line.board_text import longest_text
from line.figure import svg
from line.game.generator import Generator
from line.lab import editing
from line.lab.setup import MAX_SIDE, Layout
from line.markup import escape
from line.messages import InputError
from line.resources import read_resource
from line.route import Route
from line.search.run import ALGORITHMS
from line.web import words
from line.web.components.controls import value_of
from line.web.components.dialog import dialog_of
from line.web.components.form import Form, Number, field_error, row
from line.web.dialogs import share
from line.web.platform import files
from line.web.platform.timing import Timer
from line.web.views.lab.view import LabView
from line.web.words import button, html

if TYPE_CHECKING:
    from line.web.components.controls import Handler
    from line.web.page import Page
    from line.web.platform.files import TextFile


class BoardDialog:
    def __init__(self, view: LabView) -> None:
        self._view = view
        self._dialog = dialog_of(view.page)
        self._layout = view.setup.layout
        board = self._layout.board
        self._size = Form(
            [
                Number("width", "dialog.width", board.width, (1, MAX_SIDE)),
                Number("height", "dialog.height", board.height, (1, MAX_SIDE)),
            ],
            submit="resize",
        )
        self._walls = Form([Number("percent", "lab.percent", 25, (0, 100))], submit="scatter")

    def show(self) -> None:
        fills = [button("lab." + name, name) for name in ("resize", "scatter", "maze", "clear")]
        body = [
            self._size.html() + self._walls.html() + row(*fills),
            f'<h3><label for="board-text">{html("lab.as_text")}</label></h3>',
            '<textarea id="board-text" name="text" rows="6" wrap="off" spellcheck="false">',
            self._layout.board.to_text() + "</textarea>",
            row(button("lab.use_text", "paste", style="primary"), button("lab.open_file", "open")),
        ]
        handlers: dict[str, Handler] = {
            "resize": lambda _: _use(self._view, self._resized()),
            "scatter": lambda _: self._scatter(),
            "maze": lambda _: _use(self._view, editing.maze(self._to_fill(), _chance())),
            "clear": lambda _: _use(self._view, editing.scattered(self._to_fill(), 0, _chance())),
            "paste": lambda _: self._paste(),
            "open": lambda _: files.choose(),
        }
        self._dialog.show("lab.board", "".join(body), handlers)

    def _resized(self) -> Layout:
        size = self._size.read(self._dialog.element)
        return editing.resized(self._layout, int(size["width"]), int(size["height"]))

    def _to_fill(self) -> Layout:
        """At a new size, the start and the goal go to opposite corners."""
        layout = self._resized()
        if layout.board.shape == self._layout.board.shape:
            return layout
        return Layout(layout.board, 0, len(layout.board.cells) - 1)

    def _scatter(self) -> None:
        percent = int(self._walls.read(self._dialog.element)["percent"])
        _use(self._view, editing.scattered(self._to_fill(), percent, _chance()))

    def _paste(self) -> None:
        text = value_of(self._dialog.find("#board-text"), longest_text(MAX_SIDE))
        try:
            _use(self._view, Layout(Board.from_text(text, MAX_SIDE)))
        except InputError as error:
            raise field_error("text", error) from None


def change_board(view: LabView) -> None:
    BoardDialog(view).show()


def open_board(page: Page, file: TextFile) -> None:
    view = page.router.current
    try:
        board = Board.from_text(file.text(longest_text(MAX_SIDE)), MAX_SIDE)
    except InputError as error:
        if isinstance(view, LabView):
            raise
        raise InputError("file.not_a_board", reason=words.explain(error)) from None
    if isinstance(view, LabView):
        _use(view, Layout(board))
    else:
        page.router.go(Route("lab", {"board": write_board(board), "step": "last"}))


def show_sharing(view: LabView) -> None:
    dialog = dialog_of(view.page)
    items = [button("lab.copy_link", "link"), button("lab.export", "export")]
    if not view.page.embedded:
        items += [button("dialog.embed", "embed"), share.download_link()]
    view.player.stop()
    route = Route("lab", view.options())
    handlers: dict[str, Handler] = {
        "link": lambda _: share.offer(dialog, "dialog.link", share.link_to(route)),
        "embed": lambda _: share.offer(
            dialog, "dialog.embed", share.embed_snippet(route), copy_now=False
        ),
        "export": lambda _: _export(view),
    }
    dialog.show("dialog.share", '<div class="menu">' + "".join(items) + "</div>", handlers)


def show_source(view: LabView) -> None:
    search = ALGORITHMS[view.setup.methods[0].algorithm]
    name = "graph/scan.py" if view.setup.mode == "graph" else f"search/{search.file}.py"
    body = f"<p><code>line/{name}</code></p><pre>{escape(read_resource(name))}</pre>"
    dialog_of(view.page).show("lab.source", body)


def _chance() -> Generator:
    return Generator(getrandbits(32))


def _use(view: LabView, layout: Layout) -> None:
    view.page.close_dialog()
    # In a task of its own, because making a large board has taken long enough for one.
    Timer().set(0, lambda: view.edit(layout))


def _export(view: LabView) -> None:
    captions = [words.sentence(frame.sentence) for frame in view.frames]
    if view.setup.mode != "graph":
        names = [words.text("lab." + method.algorithm) for method in view.setup.methods]
        captions = [f"{name}. {caption}" for name, caption in zip(names, captions)]
    if captions:
        figure = svg.document([frame.scene for frame in view.frames], captions)
        files.save(f"line-step-{view.player.frame}.svg", figure, "image/svg+xml")
    view.page.close_dialog()
