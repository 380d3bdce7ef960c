"""The lab's dialogs: changing the whole board, sharing, and the keys."""

from __future__ import annotations

from random import getrandbits

from line.board.text.files import longest_text
from line.figure.export import document
from line.figure.palette import TRAY
from line.game.generator import Generator
from line.lab import editing
from line.lab.search_story import SearchStory
from line.lab.setup import MAX_SIDE
from line.links.address import Fields
from line.links.layout import Layout
from line.links.route import Route
from line.programs.tasks import TASKS
from line.support.messages import InputError, Message
from line.support.table_text import TABLE_FORMATS
from line.web import words
from line.web.components.controls import Handler, value_of
from line.web.components.form import FieldGroup, Number, Select, field_error, row
from line.web.dialogs import dialog_of, share
from line.web.platform import files
from line.web.platform.dom import window
from line.web.platform.timing import Timer
from line.web.views.lab.view import LabView
from line.web.words import button, html, sentence, text

KEYS = ("step", "ends", "play", "cell", "network", "vertex", "place", "undo", "layers", "present")


class BoardDialog:
    def __init__(self, view: LabView) -> None:
        self._view = view
        self._dialog = dialog_of(view.page)
        self._layout = view.setup.board_layout
        board = self._layout.board
        self._size = FieldGroup(
            [
                Number("width", "dialog.width", board.width, (1, MAX_SIDE)),
                Number("height", "dialog.height", board.height, (1, MAX_SIDE)),
            ],
            submit="resize",
        )
        self._walls = FieldGroup([Number("percent", "lab.percent", 25, (0, 100))], submit="scatter")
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
        """The layout to fill: the current one, or a blank one if another size has been typed."""
        if self._typed_size() == self._layout.board.shape:
            return self._layout
        return editing.blank(*self._typed_size())

    def _scatter(self) -> None:
        percent = int(self._walls.read(self._dialog.element)["percent"])
        self._use(editing.scattered(self._to_fill(), percent, _chance()))

    def _paste(self) -> None:
        typed = value_of(self._dialog.find("#board-text"), max(longest_text(MAX_SIDE), 100_000))
        digits = value_of(self._dialog.find("[name=digits]"))
        try:
            if self._is_another_kind(typed, digits):
                return
            layout = editing.retyped(self._layout, typed, digits)
        except InputError as error:
            raise field_error("text", error) from None
        if self._typed_size() != self._layout.board.shape:
            layout = self._resized(layout)
        self._use(layout)

    def _is_another_kind(self, typed: str, digits: str) -> bool:
        """If the text could be a network, open it as a file would be opened, and return True."""
        from line.lab.opening import meanings_of  # Late, as they import all the network code.
        from line.web.views.lab.opening import choose_among

        if typed.strip() == self._layout.board.to_text(digits):
            return False
        meanings = meanings_of(typed, digits)
        if isinstance(meanings[-1].layout, Layout):
            return False
        choose_among(self._view.page, meanings)
        return True

    def _use(self, layout: Layout) -> None:
        self._dialog.close()
        # In a task of its own, because making a large board has taken long enough for one.
        Timer().set(0, lambda: self._view.bring_in(layout))

    def _delete(self) -> None:
        self._dialog.close()
        self._view.delete_board()


def change_board(view: LabView) -> None:
    BoardDialog(view).show()


def see_as_network(view: LabView) -> None:
    from line.lab.board_network import as_network  # Late, as it imports all the network code.

    setup = view.setup
    layout, is_whole = as_network(setup.board_layout, setup.diagonal)
    options = (
        setup.with_layout(layout).with_option("mode", setup.mode).with_fallbacks()[0].address()
    )
    message: Message = (
        "network.from_board" if is_whole else "network.from_part_of_board",
        {"n": layout.network.size},
    )
    view.page.router.go(
        Route("lab", dict(options, step="last"), view.route()), lambda _: view.point_out(message)
    )
    window.scrollTo(0, 0)


def copy_table(view: LabView, form: str = "markdown") -> None:
    table = view.table_card.table
    stage = view.stage
    stage.player.stop()
    if not (table and stage.stories):
        return
    story = stage.stories[0]
    is_whole = isinstance(story, SearchStory) and stage.step + 1 >= len(story.recording.steps)
    forms = [
        f'<button class="quiet" data-action="form" data-value="{name}"'
        + f' aria-pressed="{str(name == form).lower()}">{title}</button>'
        for name, title in (("markdown", "Markdown"), ("csv", "CSV"), ("latex", "LaTeX"))
    ]
    share.offer(
        dialog_of(view.page),
        "lab.table",
        TABLE_FORMATS[form](table.texts()),
        "" if is_whole else f"<p>{html('lab.rows_so_far')}</p>",
        "".join(forms),
        {"form": lambda name: copy_table(view, name)},
    )


def show_sharing(view: LabView) -> None:
    dialog = dialog_of(view.page)
    items = [button("lab.copy_link", "link"), button("lab.export", "export")]
    if not view.page.embedded:
        items += [button("dialog.embed", "embed"), share.download_button()]
        items += [button("lab.set_exercises", "exercises"), button("lab.run_code", "code")]
    view.stage.player.stop()
    route = Route("lab", {name: value for name, value in view.options().items() if name != "mine"})
    handlers: dict[str, Handler] = {
        "link": lambda _: share.offer(dialog, "dialog.link", share.link_to(route)),
        "embed": lambda _: share.offer(
            dialog, "dialog.embed", share.embed_snippet(route), copy_now=False
        ),
        "code": lambda _: view.page.router.go(Route("code", _for_code(view), view.route())),
        "export": lambda _: _export(view),
        "download": lambda _: share.download_page(dialog),
        "exercises": lambda _: view.page.use("new_assignment", lambda: _set_exercises(view)),
    }
    dialog.show("dialog.share", '<div class="menu">' + "".join(items) + "</div>", handlers)


def show_keys(view: LabView) -> None:
    pairs = [html("lab.keys_" + name).split(": ") for name in KEYS]
    items = "".join([f"<dt><kbd>{keys}</kbd></dt><dd>{effect}</dd>" for keys, effect in pairs])
    dialog_of(view.page).show("lab.keys", f'<dl class="key-list">{items}</dl>')


def _set_exercises(view: LabView) -> None:
    from line.web import new_assignment

    new_assignment.begin_with_graph(view.page, view.setup.layout, view.setup.diagonal)


def _for_code(view: LabView) -> Fields:
    """The code view's address for this graph. On a network, the task must be a search."""
    fields = view.setup.address()
    algorithm = view.setup.methods[0].algorithm
    if not view.setup.network:
        return fields
    searches = [name for name in TASKS if TASKS[name].signature.takes_networks]
    same = [name for name in searches if TASKS[name].in_lab == algorithm]
    return dict(fields, task=(same or searches)[0])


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
