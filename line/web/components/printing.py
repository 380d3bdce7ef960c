"""Prints some markup in place of the page. Its root must have the ID `paper`."""

from __future__ import annotations

from line.web.platform.browser import attempt
from line.web.platform.dom import Js, document, element_from, window


class Printer:
    def __init__(self) -> None:
        self._paper: Js = None

    def print(self, markup: str) -> None:
        self.put_away()
        self._paper = element_from(markup)
        document.body.append(self._paper)
        attempt(window, "print")

    def put_away(self) -> None:
        """Take the printed pages out of the document, so that printing shows the view again."""
        if self._paper:
            self._paper.remove()
