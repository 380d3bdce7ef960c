"""Presenting: the figure and its words fill the screen, with no bar and no tools."""

from __future__ import annotations

from line.web.platform.browser import attempt_later
from line.web.platform.dom import document, listen, root


class Presenting:
    """Presenting mode. It asks for the full screen, and does without if the browser refuses."""

    def __init__(self) -> None:
        self.is_on = False
        listen(
            document,
            "fullscreenchange",
            lambda _: None if document.fullscreenElement else self.stop(),
        )

    def toggle(self) -> None:
        if self.is_on:
            self.stop()
        else:
            self.is_on = root.toggleAttribute("data-presenting", True)
            if document.fullscreenEnabled is True:
                attempt_later(lambda _: None, root, "requestFullscreen")

    def stop(self) -> None:
        self.is_on = root.toggleAttribute("data-presenting", False)
        if document.fullscreenEnabled is True and document.fullscreenElement:
            attempt_later(lambda _: None, document, "exitFullscreen")
