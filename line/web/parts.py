"""Code that is fetched and imported only when it is first used."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from line.web import notice
from line.web.browser import attempt_later, bridge

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from line.web.dom import Js

# For each name: its module, and the parts of the build that hold it and what it imports.
MODULES = {
    "play": ("line.web.play.view", ()),
    "sound": ("line.web.play.sound", ()),
    "lab": ("line.web.lab.view", ("dialogs", "graphs", "lab")),
    "lab_dialogs": ("line.web.lab.dialogs", ("dialogs", "graphs", "lab")),
    "practice": ("line.web.practice.view", ("dialogs", "graphs", "practice")),
    "homework": ("line.web.practice.homework", ("dialogs", "graphs", "practice")),
    "coaching": ("line.web.play.coaching", ("coach",)),
    "replay": ("line.web.play.replay", ("dialogs",)),
    "menu": ("line.web.dialogs.menu", ("dialogs",)),
    "new_game": ("line.web.dialogs.new_game", ("dialogs",)),
    "records": ("line.web.dialogs.records", ("dialogs",)),
    "transfer": ("line.web.dialogs.transfer", ("dialogs",)),
    "daily": ("line.web.dialogs.daily", ("dialogs",)),
    "settings": ("line.web.dialogs.settings", ("dialogs",)),
    "share": ("line.web.dialogs.share", ("dialogs",)),
}

_installed: set[str] = set()
_queue: list[tuple[str, Callable[[Any], object]]] = []


def load(name: str, then: Callable[[Any], object]) -> None:
    """Call `then` with the module. Calls that have to wait are made in the order asked."""
    if not _missing(name):
        then(_module(name))
        return
    _queue.append((name, then))
    if len(_queue) == 1:
        _fetch()


def forget_waiting() -> None:
    """The visitor has moved on, so what they asked for earlier must not happen now."""
    _queue[:] = [(name, lambda _: None) for name, _ in _queue]


def _missing(name: str) -> list[str]:
    return [part for part in MODULES[name][1] if part not in _installed]


def _module(name: str) -> object:
    __import__(MODULES[name][0])
    return sys.modules[MODULES[name][0]]


def _fetch() -> None:
    wanted = _missing(_queue[0][0])

    def arrived(outcome: Js) -> None:
        name, then = _queue.pop(0)
        if outcome.ok:
            _installed.update(wanted)
        if _queue:
            _fetch()
        if outcome.ok:
            then(_module(name))
        else:
            notice.tell("error.not_loaded")

    attempt_later(arrived, bridge, "install", *wanted)
