"""Lets the browser's Back button close a dialog or a panel, and not leave the view."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.web.platform.browser import attempt, framed
from line.web.platform.dom import Js, listen, window

if TYPE_CHECKING:
    from line.web.page import Page


class BackStop:
    """An extra entry in the browser's history, for Back to take away.

    Taking it away by script would race with any move to another view. So if the dialog is closed in
    another way the entry stays, for the next dialog, and Back passes over it.
    """

    def __init__(self, page: Page) -> None:
        self._router = page.router
        # Each closes something if it is open, and says whether it was.
        self.closers: list[Callable[[], bool]] = []
        self._state = ""
        self._entries_added = 0
        listen(window, "popstate", self._moved)

    def place(self) -> None:
        """Add the entry, unless the page is at one. A frame shares its history, so it adds none."""
        if framed:
            return
        if not _state().startswith("stop "):
            name = str(window.performance.now())
            attempt(window, "history.replaceState", "before stop " + name, "")
            attempt(window, "history.pushState", "stop " + name, "")
        self._note_place()

    def _note_place(self) -> None:
        self._state = _state()
        self._entries_added = self._router.entries_added

    def _moved(self, _: Js) -> None:
        was_at_stop = self._entries_added == self._router.entries_added
        left_stop = was_at_stop and _state() == "before " + self._state
        self._note_place()
        if left_stop:
            self._router.rewrite()
            if not any(close() for close in self.closers):
                attempt(window, "history.back")


def _state() -> str:
    state = window.history.state
    return state if isinstance(state, str) else ""
