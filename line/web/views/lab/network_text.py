"""The network as text. What is typed is read at once, and is left just as it was typed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.graph.text.files import longest_text, read
from line.graph.text.reading import Reading, UnknownDirection, summary
from line.lab.network_editing import retyped
from line.links.network_layout import MAX_VERTICES, NetworkLayout
from line.support.markup import escape
from line.support.messages import InputError, Message
from line.web import words
from line.web.components.controls import Controls, value_of
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, find, listen
from line.web.platform.timing import Timer
from line.web.words import button, html

if TYPE_CHECKING:
    from line.graph.network import Network
    from line.lab.workspace import Workspace

_PAUSE_MILLISECONDS = 200


class NetworkText:
    """The network's text box. A spell of typing is one step for Undo. Bad text changes nothing."""

    def __init__(
        self,
        card: Js,
        workspace: Workspace,
        layout: Callable[[], NetworkLayout],
        edit: Callable[[NetworkLayout, bool], None],
    ) -> None:
        self._workspace, self._layout, self._edit = workspace, layout, edit
        self._box, self._said = find("textarea", card), Output(find("#reading", card))
        self._pause = Timer()
        # The network that the box stands for, and what there is to say about its text.
        self._network: Network | None = None
        self._statement: list[Message] = []
        self._error: InputError | None = None
        # The direction that the user has chosen for this text, if any.
        self._told: bool | None = None
        # The layouts from before this spell of typing, and from its latest reading.
        self._spell: tuple[NetworkLayout, NetworkLayout] | None = None
        listen(self._box, "input", lambda _: self._pause.set(_PAUSE_MILLISECONDS, self._read))
        listen(self._box, "blur", lambda _: self.catch_up())
        Controls(self._said.element, {"told": lambda way: self._answer(way == "directed")})

    def show(self) -> None:
        layout = self._layout()
        if layout.network != self._network:
            self._pause.cancel()
            self._network, self._error, self._told = layout.network, None, None
            self._box.value = layout.text
            self._statement = [summary(layout.network, "edges")]
            unread = self._workspace.unread_text()
            if unread:
                self._box.value = unread
                self._pause.set(0, self._read)
        error, said = self._error, words.paragraph(self._statement)
        if error:
            said = escape(words.explain(error)) + " " + html("network.unchanged")
        if isinstance(error, UnknownDirection):
            ways = [button("network." + way, "told", way) for way in ("directed", "undirected")]
            said += " " + " ".join(ways)
        self._said.show(said)
        self._said.mark("class", "bad" if error else "")

    def begin(self) -> None:
        """Put the keyboard in the box, ready to type over all of it."""
        focus(self._box)
        self._box.select()

    def catch_up(self) -> None:
        if self._pause.pending:
            self._read()

    def read_as(self, is_directed: bool) -> bool:
        """Read the text again, unless it states its own direction or cannot be read at all."""
        try:
            read(self._typed(), None, is_directed, MAX_VERTICES)
        except InputError:
            return False
        self._answer(is_directed)
        return True

    def _answer(self, is_directed: bool) -> None:
        self._told, self._spell = is_directed, None
        self._read()

    def _typed(self) -> str:
        return value_of(self._box, longest_text(MAX_VERTICES))

    def _reading(self) -> Reading:
        try:
            return read(self._typed(), None, self._told, MAX_VERTICES)
        except InputError as error:
            if error.key not in ("graph.says_directed", "graph.says_undirected"):
                raise
        self._told = None  # The text has since come to say which it is.
        return self._reading()

    def _read(self) -> None:
        self._pause.cancel()
        if not self._workspace.setup.network:
            return
        current = self._layout()
        before = self._spell[0] if self._spell and self._spell[1] == current else None
        try:
            reading = self._reading()
            # From before the spell, so that a vertex that is retyped gets its place back.
            layout = retyped(before or current, reading)
        except InputError as error:
            self._error = error
            self._workspace.keep_unread_text(self._typed())
        else:
            self._workspace.keep_unread_text("")
            self._network, self._statement, self._error = layout.network, reading.statement(), None
            if layout != current:
                self._edit(layout, before is None)
                self._spell = before or current, self._layout()
        self.show()
