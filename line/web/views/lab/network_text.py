"""The network as text. What is typed is read at once, and is left just as it was typed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.graph.text.reading import UnknownDirection
from line.lab.retyping import LONGEST_TEXT, Retyping
from line.links.network_layout import NetworkLayout
from line.support.markup import escape
from line.support.messages import Message
from line.web import words
from line.web.components.controls import Controls, Handler, value_of
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, find
from line.web.platform.timing import Timer
from line.web.words import button, html

if TYPE_CHECKING:
    from line.lab.workspace import Workspace


class NetworkText:
    """The network's text box. A spell of typing is one step for Undo. Bad text changes no edge.

    `edit` gets each new layout, and whether it is a new step for Undo.
    """

    def __init__(
        self,
        card: Js,
        workspace: Workspace,
        layout: Callable[[], NetworkLayout],
        edit: Callable[[NetworkLayout, bool], None],
        branch: Callable[[NetworkLayout, NetworkLayout], int],
    ) -> None:
        self._workspace = workspace
        self._layout = layout
        self._edit = edit
        self._branch = branch
        self._box = find("textarea", card)
        self._said = Output(find("#reading", card))
        self._retyping: Retyping | None = None
        self._kept: list[Message] = []  # Says where a network that was typed over has gone.
        self._waiting = Timer()
        handlers: dict[str, Handler] = {
            "text": lambda _: self._read(),
            "told": lambda way: self._read(way == "directed"),
        }
        Controls(card, handlers)

    def show(self) -> None:
        is_first = self._retyping is None
        retyping = self._retyping = self._retyping or Retyping(self._layout())
        if retyping.follow(self._layout()) or is_first:
            self._box.value = retyping.text
            self._kept = []
            if retyping.layout.unread is not None and not retyping.error:
                self._waiting.set(0, self._read)  # An earlier release could not read it.
        error = retyping.error
        said = words.paragraph(retyping.statement + self._kept)
        if error:
            is_kept = error.key != "graph.too_long"
            said = escape(words.explain(error)) + " " + html("network.unchanged")
            said += "" if is_kept else " " + html("network.text_not_kept")
        if isinstance(error, UnknownDirection):
            ways = [button("network." + way, "told", way) for way in ("directed", "undirected")]
            said += " " + " ".join(ways)
        self._said.show(said)
        self._said.mark("class", "bad" if error else "")

    def begin(self) -> None:
        """Put the keyboard in the box, ready to type over all of it."""
        focus(self._box)
        self._box.select()

    def read_as(self, is_directed: bool) -> bool:
        """Read the text again, unless it states its own direction or cannot be read at all."""
        if not (self._retyping and self._retyping.can_be_read_as(is_directed)):
            return False
        self._read(is_directed)
        return True

    def _read(self, direction: bool | None = None) -> None:
        retyping = self._retyping
        if not (retyping and self._workspace.setup.network):
            return
        is_new_step = direction is not None or not retyping.has_begun
        is_saved = self._workspace.is_stored
        layout = retyping.take(value_of(self._box, LONGEST_TEXT), is_saved, direction)
        if retyping.displaced:
            number = self._branch(retyping.displaced, layout)
            self._kept = [("network.kept_as", {"name": ("lab.own_network", {"number": number})})]
        elif layout != self._layout():
            self._edit(layout, is_new_step)
        self.show()
