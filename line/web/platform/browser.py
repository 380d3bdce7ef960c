"""Browser calls that can throw. Every one goes through the bridge in `assets/bridge.js`."""

from __future__ import annotations

import json
from time import time_ns
from typing import Callable, Iterator

from pyscript.ffi import create_proxy

from line.web.platform.dom import Js, to_js, window

bridge: Js = window.lineBridge
release: Js = window.lineRelease
framed: bool = bridge.framed

PIECE_LENGTH = 50_000

_waiting: dict[int, Callable[[Js], None]] = {}


def attempt(owner: Js, path: str, *args: object) -> Js:
    """Call `owner.path(*args)`. The outcome has `ok` and `value`."""
    return bridge.attempt(owner, path, *args)


def attempt_later(done: Callable[[Js], None], owner: Js, path: str, *args: object) -> None:
    """Like `attempt`, for a call that returns a promise. `done` gets the outcome."""
    ticket = max([0] + list(_waiting)) + 1
    _waiting[ticket] = done
    bridge.attemptLater(_settle, ticket, owner, path, *args)


_settle = create_proxy(lambda ticket, outcome: _waiting.pop(ticket)(outcome))


def pieces_of(owner: Js, name: str) -> Iterator[str]:
    """The text in `owner[name]`, in pieces, since MicroPython cannot take a long string whole."""
    index = 0
    piece = "+"
    while piece.startswith("+"):
        piece = bridge.piece(owner, name, index, PIECE_LENGTH)
        index += 1
        if piece:
            yield piece[1:]


def text_of(owner: Js, name: str, limit: int) -> str:
    """The text in `owner[name]` as one string. A long one is cut somewhere past `limit`."""
    needed = range(limit // PIECE_LENGTH + 2)
    return "".join([piece for _, piece in zip(needed, pieces_of(owner, name))])


class LocalStorage:
    """The browser's storage, which may refuse any call."""

    def get(self, key: str) -> str | None:
        first: str = bridge.storedPiece(key, PIECE_LENGTH)  # Most are one piece, so ask only once.
        if not first.startswith("+"):
            return first[1:] if first else None
        return _text(attempt(window, "localStorage.getItem", key))

    def has(self, key: str, text: str) -> bool:
        return bool(bridge.isStored(key, text))

    def put(self, key: str, text: str) -> bool:
        return bool(attempt(window, "localStorage.setItem", key, text).ok)

    def remove(self, key: str) -> None:
        attempt(window, "localStorage.removeItem", key)

    def has_room(self, characters: int) -> bool:
        return bool(attempt(bridge, "tryRoom", characters).ok)

    def keys(self, prefix: str) -> list[str]:
        return list(json.loads(_text(attempt(bridge, "storedKeys", prefix)) or "[]"))

    def stamps(self, prefix: str) -> str:
        return _text(attempt(bridge, "storedStamps", prefix)) or ""


class Clock:
    def today(self) -> str:
        now = window.Date.new()
        return f"{now.getFullYear():04d}-{now.getMonth() + 1:02d}-{now.getDate():02d}"

    def minutes_to_midnight(self) -> int:
        now = window.Date.new()
        midnight = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
        clocks_change = midnight.getTimezoneOffset() - now.getTimezoneOffset()
        return int(60 * (24 - now.getHours()) - now.getMinutes() + clocks_change)

    def now(self) -> int:
        # Not Date.now(): MicroPython keeps only 32 bits of a JavaScript integer.
        return time_ns() // 1_000_000


def focus(element: Js) -> None:
    """Focus an element. In a frame, do not scroll to it, as that would scroll the host's page."""
    element.focus(to_js({"preventScroll": framed}))


def reload_if_outdated(otherwise: Callable[[], object], may_reload: Callable[[], object]) -> None:
    """After a file fails to load, reload if there is another release, or else call `otherwise`.

    A server with a newer release no longer has this one's files. `may_reload` can refuse.
    """

    def checked(outcome: Js) -> None:
        if outcome.ok and outcome.value and may_reload():
            attempt(window, "location.reload")
        else:
            otherwise()

    if release.worker:
        attempt_later(checked, bridge, "hasOtherRelease", release.id)
    else:
        otherwise()


def page_url() -> str:
    """The page's address, up to its `#`."""
    return text_of(window.location, "href", 0).partition("#")[0]


def tell_host(subject: str, **details: object) -> None:
    """Send an event to the page that embeds this one, if there is one."""
    if framed:
        details["subject"] = subject
        attempt(window, "parent.postMessage", to_js(details), "*")


def keep_offline() -> None:
    """Have the service worker store this release, and let go of older ones."""
    if release.worker:
        attempt_later(lambda _: None, window, "navigator.serviceWorker.register", release.worker)
        attempt(window, "navigator.serviceWorker.controller.postMessage", release.id)


def _text(outcome: Js) -> str | None:
    pieces = list(pieces_of(outcome, "value"))
    return "".join(pieces) if pieces else None
