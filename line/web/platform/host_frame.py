"""Tells a host page how tall its frame should be, and keeps the visitor's place in sight."""

from __future__ import annotations

from typing import Callable

from pyscript.ffi import create_proxy

from line.web.platform.browser import tell_host
from line.web.platform.dom import Js, listen, window

# Only a lesson makes a frame taller than this many pixels.
LONG_FRAME = 1000


class HostFrame:
    def __init__(self) -> None:
        self._reported = 0
        self._measure: Callable[[], int] = lambda: 0
        self._observer = window.ResizeObserver.new(create_proxy(lambda *_: self._report()))
        self._awaited: Js = None
        listen(window, "resize", lambda _: self._resized())

    def watch(self, elements: list[Js], measure: Callable[[], int]) -> None:
        """Measure again whenever one of `elements` changes size."""
        self._measure = measure
        self._observer.disconnect()
        for element in elements:
            self._observer.observe(element)
        self._report()  # Browsers put off observing a frame that is out of sight.

    def lead_to(self, place: Js) -> None:
        """Scroll the host's page to `place` if the frame is too long to have its own scrollbar.

        If the host has yet to resize the frame, scroll again when it does.
        """
        _scroll_if_long(place)
        self._awaited = place if self._reported != window.innerHeight else None

    def _resized(self) -> None:
        place = self._awaited
        self._awaited = None
        if place:
            _scroll_if_long(place)

    def _report(self) -> None:
        height = self._measure()
        if height != self._reported:
            self._reported = height
            tell_host("lti.frameResize", height=height)


def _scroll_if_long(place: Js) -> None:
    if window.innerHeight > LONG_FRAME:
        place.scrollIntoView()
