"""The lab's dialogs: changing the whole board, sharing, and reading the source."""

from __future__ import annotations

from random import getrandbits

from line.address import whole
from line.board import Board
from line.board_text import longest_text
from line.figure import svg
from line.game.generator import Generator
from line.lab import editing
from line.lab.setup import MAX_SIDE, Layout
from line.markup import escape
from line.search.run import ALGORITHMS
from line.web import actions, shell, words
from line.web.dialogs import dialog, files
from line.web.dialogs.share import download_link
from line.web.dom import find
from line.web.lab.view import view
from line.web.timing import Timer
from line.web.words import button, html


def _board(_: str) -> None:
    board = view.setup.layout.board
    fills = [button("lab." + name, "lab_dialogs." + name) for name in ("scatter", "maze", "clear")]
    body = [
        dialog.number("dialog.width", "width", board.width, (1, MAX_SIDE)),
        dialog.number("dialog.height", "height", board.height, (1, MAX_SIDE)),
        dialog.number("lab.percent", "percent", 25, (0, 100)),
        dialog.row(button("lab.resize", "lab_dialogs.resize"), *fills),
        f'<h3><label for="board-text">{html("lab.as_text")}</label></h3>',
        '<textarea id="board-text" rows="6" wrap="off" spellcheck="false">',
        board.to_text() + "</textarea>",
        dialog.row(
            button("lab.use_text", "lab_dialogs.paste", style="primary"),
            files.chooser("lab.open_file", "lab_dialogs.open"),
        ),
    ]
    dialog.show("lab.board", "".join(body))


def _resized() -> Layout:
    fields = dialog.values()
    width, height = [whole(fields, name, 1, MAX_SIDE) for name in ("width", "height")]
    return editing.resized(view.setup.layout, width, height)


def _to_fill() -> Layout:
    """At a new size, the start and the goal go to opposite corners."""
    layout = _resized()
    board = layout.board
    return (
        layout
        if board.shape == view.setup.layout.board.shape
        else Layout(board, 0, len(board.cells) - 1)
    )


def _use(layout: Layout) -> None:
    dialog.close()
    # In a task of its own, because making a large board has taken long enough for one.
    Timer().set(0, lambda: view.edit(layout))


def _scatter(_: str) -> None:
    percent = whole(dialog.values(), "percent", 0, 100)
    _use(editing.scattered(_to_fill(), percent, Generator(getrandbits(32))))


def _use_text(text: str) -> None:
    _use(Layout(Board.from_text(text, MAX_SIDE)))


def _share(_: str) -> None:
    items = [button("lab.copy_link", "share.link"), button("lab.export", "lab_dialogs.export")]
    if not shell.embedded():
        items += [button("dialog.embed", "share.embed"), download_link()]
    dialog.show("dialog.share", '<div class="menu">' + "".join(items) + "</div>")


def _export(_: str) -> None:
    captions = [words.text(frame.sentence[0], **frame.sentence[1]) for frame in view.frames]
    if view.setup.mode != "graph":
        names = [words.text("lab." + method.algorithm) for method in view.setup.methods]
        captions = [f"{name}. {caption}" for name, caption in zip(names, captions)]
    if captions:
        figure = svg.document([frame.scene for frame in view.frames], captions)
        files.save(f"line-step-{view.transport.frame}.svg", figure, "image/svg+xml")
    dialog.close()


def _source(_: str) -> None:
    setup = view.setup
    search = ALGORITHMS[setup.methods[0].algorithm]
    name = "line/graph/scan.py" if setup.mode == "graph" else f"line/search/{search.file}.py"
    with open(name, encoding="utf-8") as file:
        dialog.show("lab.source", f"<p><code>{name}</code></p><pre>{escape(file.read())}</pre>")


actions.register(
    "lab_dialogs",
    board=_board,
    resize=lambda _: _use(_resized()),
    scatter=_scatter,
    maze=lambda _: _use(editing.maze(_to_fill(), Generator(getrandbits(32)))),
    clear=lambda _: _use(editing.scattered(_to_fill(), 0, Generator(0))),
    paste=lambda _: _use_text(find("#board-text").value),
    open=lambda _: files.read_chosen(longest_text(MAX_SIDE), _use_text),
    share=_share,
    export=_export,
    source=_source,
)
