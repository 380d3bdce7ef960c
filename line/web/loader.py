"""Fetches a feature's code when it is first used."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Callable

from line.web.features import FEATURES
from line.web.platform.browser import attempt_later, bridge
from line.web.platform.dom import Js, Output
from line.web.platform.timing import Timer
from line.web.words import html

if TYPE_CHECKING:
    # A feature, what to call when it comes and if it does not, and whether to keep waiting.
    Request = tuple[str, Callable[[], object], Callable[[], object], bool]

SLOW_MILLISECONDS = 200


class Loader:
    """Loads features on demand. `sign` is shown while something waits for a slow download."""

    def __init__(self, sign: Js) -> None:
        self._sign = Output(sign)
        self._showing_sign = Timer()
        self._arrived = {"start"}
        self._fetching: set[str] = set()
        self._waiting: list[Request] = []
        self._preloading: list[Request] = []

    def load(
        self,
        feature: str,
        then: Callable[[], object],
        failed: Callable[[], object],
        patient: bool = False,
    ) -> None:
        """Call `then` once the feature has come. Only a patient request outlasts `give_up`."""
        download = FEATURES[feature][0]
        if download in self._arrived:
            then()
            return
        self._wait_for(self._waiting + [(feature, then, failed, patient)])
        self._fetch(download)

    def preload(self, feature: str, then: Callable[[], object]) -> None:
        """Load a feature that nobody is waiting for: it shows no sign, and fails silently."""
        download = FEATURES[feature][0]
        if download in self._arrived:
            then()
        else:
            self._preloading.append((feature, then, lambda: None, True))
            self._fetch(download)

    def give_up(self) -> None:
        """Drop the waiting requests, except patient ones, since the visitor has moved on."""
        if self._waiting:
            self._wait_for([request for request in self._waiting if request[3]])

    def _fetch(self, download: str) -> None:
        if download not in self._fetching:
            self._fetching.add(download)
            attempt_later(lambda ended: self._ended(download, ended), bridge, "install", download)

    def _wait_for(self, requests: list[Request]) -> None:
        if not requests:
            self._showing_sign.cancel()
            self._sign.reveal(False)
        elif not self._waiting:
            self._showing_sign.set(SLOW_MILLISECONDS, self._show_sign)
        self._waiting = requests

    def _show_sign(self) -> None:
        self._sign.show(html("page.loading"))  # It may come before the page has its other words.
        self._sign.reveal(True)

    def _note_arrival(self, download: str) -> None:
        self._arrived.add(download)
        # Pyodide remembers what was in each folder. MicroPython has no such cache.
        getattr(sys, "path_importer_cache", {}).clear()

    def _ended(self, download: str, outcome: Js) -> None:
        self._fetching.discard(download)
        if outcome.ok:
            self._note_arrival(download)
        ready = [r for r in self._preloading + self._waiting if FEATURES[r[0]][0] == download]
        self._preloading = [request for request in self._preloading if request not in ready]
        self._wait_for([request for request in self._waiting if request not in ready])
        for _, then, failed, _ in ready:
            if outcome.ok:
                then()
            else:
                failed()
