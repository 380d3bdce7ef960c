"""Loads code while the visitor is idle, so that a first tap need not wait for it."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from line.storage.keys import RESULT
from line.support.messages import catalogue
from line.web.platform.browser import attempt, attempt_later, bridge, release, text_of
from line.web.platform.dom import Js, document, element_from, window
from line.web.platform.timing import Timer
from line.web.views.play.view import PlayView

if TYPE_CHECKING:
    from line.support.work import Work
    from line.web.page import Page

# The downloads, in the order in which a visitor is likely to want them.
_FOR_THE_GAME = ("coach", "dialogs", "review")
_FOR_THE_COURSE = ("lab", "practice", "learn", "code", "teacher")
_FONTS = (
    "1rem var(--serif)",
    "700 1rem var(--serif)",
    "1rem system-ui,sans-serif",
    "700 1rem system-ui,sans-serif",
    '1rem ui-monospace,Consolas,"DejaVu Sans Mono",monospace',
)
_IDLE_MILLISECONDS = 600
_SLICE_MILLISECONDS = 5


class LoadingAhead:
    """The job of fetching and importing the page's code before it is needed.

    It works in short slices, and pauses for a tap, a key or a file job. A failed download ends it.

    Each module that is imported makes MicroPython a little slower. So for someone who has come to
    play, the course's code is only fetched.
    """

    def __init__(self, page: Page) -> None:
        self._page = page
        self._downloads = list(_FOR_THE_GAME + _FOR_THE_COURSE)
        self._work: Work[None] | None = None
        self._next = Timer()

    def go_on(self) -> None:
        idle_for = 0 if self._page.is_busy else bridge.sinceInput()
        wait = _IDLE_MILLISECONDS - idle_for
        if wait > 0:
            self._next.set(wait, self.go_on)
        elif self._work:
            self._do_some(self._work)
        elif self._downloads:
            attempt_later(self._fetched, bridge, "fetchAhead", self._downloads[0])
        elif release.code and not self._is_a_player():
            attempt_later(self._editor_came, bridge, "importModule", release.code.editor)

    def _fetched(self, outcome: Js) -> None:
        if outcome.ok:
            # Pyodide remembers what was in each folder. MicroPython has no such cache.
            getattr(sys, "path_importer_cache", {}).clear()
            download = self._downloads.pop(0)
            if download in _FOR_THE_GAME or not self._is_a_player():
                self._work = self._loading(download, text_of(outcome, "value", 0).split())
            self._next.soon(self.go_on)

    def _editor_came(self, outcome: Js) -> None:
        if outcome.ok and bridge.sinceInput() > _IDLE_MILLISECONDS:
            self._next.set(0, lambda: attempt(outcome.value, "rehearse"))

    def _is_a_player(self) -> bool:
        view = self._page.router.current
        if not isinstance(view, PlayView):
            return False
        return bool(view.session.game.turn or self._page.store.stamps(RESULT))

    def _do_some(self, work: Work[None]) -> None:
        deadline = window.performance.now() + _SLICE_MILLISECONDS
        for _ in work:
            if window.performance.now() > deadline:
                break
        else:
            self._work = None
        self._next.soon(self.go_on)

    def _loading(self, download: str, files: list[str]) -> Work[None]:
        """Import a download's modules. The build lists each after those that it imports."""
        for file in files:
            path, _, kind = file.rpartition(".")
            if kind in ("py", "mpy"):
                __import__(path.replace("/__init__", "").replace("/", "."))
            elif "/locales/" in path:
                catalogue(path.partition("/locales/")[2])
            yield None
        if download == "coach":
            from line.web.views.play.hint import rehearse

            yield from rehearse()
        elif download == "dialogs":
            from line.web.dialogs.records import prepare

            yield from prepare(self._page)
        elif download == "lab":
            yield from _loading_fonts()


def _loading_fonts() -> Work[None]:
    """Lay out some text in each of the course's fonts, which the browser opens on first use."""
    for font in _FONTS:
        sample = element_from(f"<p style='position:fixed;font:{font}'>Aa 1 → ∞ × ▸ ệ</p>")
        document.body.append(sample)
        sample.getBoundingClientRect()
        sample.remove()
        yield None
