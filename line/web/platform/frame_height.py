"""Tells a host page how tall its frame should be."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from line.web.platform.browser import tell_host
from line.web.platform.dom import window

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.web.platform.dom import Js


class HeightReporter:
    def __init__(self) -> None:
        self._reported = 0
        self._measure: Callable[[], int] = lambda: 0
        self._observer = window.ResizeObserver.new(create_proxy(lambda *_: self._report()))

    def watch(self, elements: list[Js], measure: Callable[[], int]) -> None:
        """Measure again whenever one of `elements` changes size."""
        self._measure = measure
        self._observer.disconnect()
        for element in elements:
            self._observer.observe(element)
        self._report()  # Browsers put off observing a frame that is out of sight.

    def _report(self) -> None:
        height = self._measure()
        if height != self._reported:
            self._reported = height
            tell_host("lti.frameResize", height=height)
