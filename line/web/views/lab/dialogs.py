"""The lab's dialogs: changing the whole board, sharing, and the keys."""

from __future__ import annotations

from random import getrandbits

from line.board import Board
from line.board.text.files import longest_text
from line.figure.export import document
from line.figure.palette import TRAY
from line.game.generator import Generator
from line.lab import editing
from line.lab.setup import MAX_SIDE
from line.links.layout import Layout
from line.links.route import Route
from line.support.messages import InputError
from line.web import words
from line.web.components.controls import Handler, value_of
from line.web.components.form import Form, Number, Select, field_error, row
from line.web.dialogs import dialog_of, share
from line.web.page import Page
from line.web.platform import files
from line.web.platform.files import TextFile
from line.web.platform.timing import Timer
from line.web.views.lab.view import LabView
from line.web.words import button, html, sentence, text

KEYS = ("step", "ends", "play", "cell", "place", "undo", "layers", "present")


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
        self._digits = "costs" if board.costs else "balls"

    def show(self) -> None:
        fills = [
            button("lab." + name, name) for name in ("new", "resize", "scatter", "maze", "clear")
        ]
        meanings = [(name, text("lab.digits_" + name)) for name in ("balls", "costs")]
        delete = button("lab.delete", "delete") if self._view.workspace.board_id else ""
        body = [
            f"<p>{html('lab.board_is_kept')}</p>" if delete else "",
            self._size.html() + self._walls.html() + row(*fills),
            f'<h3><label for="board-text">{html("lab.as_text")}</label></h3>',
            '<textarea id="board-text" name="text" rows="6" wrap="off" spellcheck="false">',
            self._layout.board.to_text(self._digits) + "</textarea>",
            Select("digits", "lab.digits", meanings, self._digits).html(),
            row(
                button("lab.use_text", "paste", style="primary"),
                button("lab.open_file", "open"),
                delete,
                button("lab.put_back", "put_back") if self._view.workspace.removed else "",
            ),
        ]
        handlers: dict[str, Handler] = {
            "new": lambda _: self._use(editing.blank(*self._typed_size())),
            "resize": lambda _: self._use(self._resized(self._layout)),
            "scatter": lambda _: self._scatter(),
            "maze": lambda _: self._use(editing.maze(self._to_fill(), _chance())),
            "clear": lambda _: self._use(editing.scattered(self._to_fill(), 0, _chance())),
            "paste": lambda _: self._paste(),
            "open": lambda _: files.choose(),
            "put_back": lambda _: self._view.put_back(),
            "delete": lambda _: self._delete(),
        }
        self._dialog.show("lab.board", "".join(body), handlers)

    def _typed_size(self) -> tuple[int, int]:
        size = self._size.read(self._dialog.element)
        return int(size["width"]), int(size["height"])

    def _resized(self, layout: Layout) -> Layout:
        return editing.resized(layout, *self._typed_size())

    def _to_fill(self) -> Layout:
        """At a new size, the start and the goal go to opposite corners."""
        if self._typed_size() == self._layout.board.shape:
            return self._layout
        return editing.blank(*self._typed_size())

    def _scatter(self) -> None:
        percent = int(self._walls.read(self._dialog.element)["percent"])
        self._use(editing.scattered(self._to_fill(), percent, _chance()))

    def _paste(self) -> None:
        typed = value_of(self._dialog.find("#board-text"), longest_text(MAX_SIDE))
        digits = value_of(self._dialog.find("[name=digits]"))
        try:
            layout = editing.retyped(self._layout, typed, digits)
        except InputError as error:
            raise field_error("text", error) from None
        if self._typed_size() != self._layout.board.shape:
            layout = self._resized(layout)
        self._use(layout)

    def _use(self, layout: Layout) -> None:
        self._dialog.close()
        # In a task of its own, because making a large board has taken long enough for one.
        Timer().set(0, lambda: self._view.bring_in(layout))

    def _delete(self) -> None:
        self._dialog.close()
        self._view.delete_board()


def change_board(view: LabView) -> None:
    BoardDialog(view).show()


def open_board(page: Page, file: TextFile) -> None:
    """Its digits are balls, unless the board's dialog is open and says that they are costs."""
    view, dialog = page.router.current, page.open_dialog
    choice = dialog.find("[name=digits]") if dialog else None
    try:
        typed = file.text(longest_text(MAX_SIDE))
        layout = Layout(
            *Board.with_ends_from_text(typed, MAX_SIDE, choice.value if choice else "balls")
        )
    except InputError as error:
        if isinstance(view, LabView):
            raise
        raise InputError("file.not_a_board", reason=words.explain(error)) from None
    if isinstance(view, LabView):
        page.close_dialog()
        view.bring_in(layout)
    else:
        page.router.go(Route("lab"), lambda lab: lab.bring_in(layout))


def show_sharing(view: LabView) -> None:
    dialog = dialog_of(view.page)
    items = [button("lab.copy_link", "link"), button("lab.export", "export")]
    if not view.page.embedded:
        items += [button("dialog.embed", "embed"), share.download_link()]
        items += [button("lab.set_exercises", "exercises"), button("lab.run_code", "code")]
    view.stage.player.stop()
    route = Route("lab", {name: value for name, value in view.options().items() if name != "mine"})
    handlers: dict[str, Handler] = {
        "link": lambda _: share.offer(dialog, "dialog.link", share.link_to(route)),
        "embed": lambda _: share.offer(
            dialog, "dialog.embed", share.embed_snippet(route), copy_now=False
        ),
        "code": lambda _: view.page.router.go(Route("code", view.setup.address(), view.route())),
        "export": lambda _: _export(view),
        "exercises": lambda _: view.page.use(
            "homework",
            lambda homework: homework.set_board(view.page, view.setup.layout, view.setup.diagonal),
        ),
    }
    dialog.show("dialog.share", '<div class="menu">' + "".join(items) + "</div>", handlers)


def show_keys(view: LabView) -> None:
    pairs = [html("lab.keys_" + name).split(": ") for name in KEYS]
    items = "".join([f"<dt><kbd>{keys}</kbd></dt><dd>{effect}</dd>" for keys, effect in pairs])
    dialog_of(view.page).show("lab.keys", f'<dl class="key-list">{items}</dl>')


def _chance() -> Generator:
    return Generator(getrandbits(32))


def _export(view: LabView) -> None:
    stage = view.stage
    if not stage.frames:
        raise InputError("lab.working")
    captions = []
    for side, story, frame in zip(stage.sides, stage.stories, stage.frames):
        count = text("lab.step_of", step=min(stage.step, story.last), last=story.last)
        caption = [
            ", ".join(map(sentence, story.heading())),
            count + " " + sentence(frame.sentence),
        ]
        if stage.step >= story.last:
            caption.append(sentence(story.outcome()))
        elif frame.state:
            state = frame.state
            caption.append(text("lab.so_far", n=len(state.labels), waiting=len(state.waiting)))
        if side.study:
            caption.append(sentence(side.study.verdict()))
        captions.append(caption)
    figure = document(
        [frame.scene for frame in stage.frames], captions, stage.key_entries(), TRAY, words.language
    )
    files.save(f"line-step-{stage.step}.svg", figure, "image/svg+xml")
    view.page.close_dialog()
