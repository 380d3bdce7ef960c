"""Notices for the visitor. They take room from the view, and cover it only once it scrolls."""

from __future__ import annotations

from typing import Callable, Sequence

from line.support.messages import Message
from line.web import words
from line.web.components.controls import Controls
from line.web.platform.dom import Js, Output, icon

# The topics that answer what the visitor has just done.
_ANSWERS = ("error", "news", "deleted", "removed")


class Notice:
    """A message, perhaps with `more` after it. `offer` is a button's words and what it does.

    With a `reminder`, closing the notice leaves those few words in its place.
    """

    def __init__(
        self,
        message: Message,
        offer: tuple[str, Callable[[], object]] | None = None,
        reminder: str = "",
        quiet: bool = False,
        more: Sequence[Message] = (),
    ) -> None:
        self.messages = [message] + list(more)
        self.offer = offer
        self.reminder = reminder
        self.quiet = quiet
        self.folded = False


class Notices:
    """The notices on show, at most one for each topic. Whoever shows one must also clear it."""

    def __init__(self, element: Js) -> None:
        self._output = Output(element)
        self._shown: dict[str, Notice] = {}
        Controls(element, {"accept": self._accept, "close": self._close, "unfold": self._unfold})

    def show(self, topic: str, notice: Notice) -> None:
        self._shown[topic] = notice
        self.redraw()

    def clear(self, *topics: str) -> None:
        for topic in topics:
            if self._shown.pop(topic, None):
                self.redraw()

    def redraw(self) -> None:
        answers = [t for t in _ANSWERS if t in self._shown and not self._shown[t].quiet]
        self._output.mark("data-answers", "" if answers else None)
        self._output.reveal(self._shown)
        self._output.show("".join([_html(t, self._shown[t]) for t in sorted(self._shown)]))

    def _accept(self, topic: str) -> None:
        offer = self._shown[topic].offer
        if offer:
            offer[1]()

    def _close(self, topic: str) -> None:
        if self._shown[topic].reminder:
            self._shown[topic].folded = True
            self.redraw()
        else:
            self.clear(topic)

    def _unfold(self, topic: str) -> None:
        self._shown[topic].folded = False
        self.redraw()


def _html(topic: str, notice: Notice) -> str:
    if notice.folded:
        return words.button(notice.reminder, "unfold", topic, "link reminder")
    offer = " " + words.button(notice.offer[0], "accept", topic, "link") if notice.offer else ""
    close = f'data-action="close" data-value="{topic}" aria-label="{words.html("page.dismiss")}"'
    return (
        f'<div class="{"notice hushed" if notice.quiet else "notice"}">'
        f"<p>{words.paragraph(notice.messages)}{offer}</p>"
        f'<button class="quiet" {close}>{icon("close")}</button></div>'
    )
