"""Browser calls that can throw. Every one goes through the bridge in `assets/bridge.js`."""

from __future__ import annotations

from time import time_ns
from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from line.web.dom import to_js, window

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.web.dom import Js

bridge: Js = window.lineBridge
release: Js = window.lineRelease
framed: bool = bridge.framed

_waiting: dict[int, Callable[[Js], None]] = {}


def attempt(owner: Js, path: str, *args: object) -> Js:
    """Call `owner.path(*args)`. The outcome has `ok` and `value`."""
    return bridge.attempt(owner, path, *args)


def attempt_later(done: Callable[[Js], None], owner: Js, path: str, *args: object) -> None:
    """The same for a call that returns a promise: `done` gets the outcome."""
    ticket = max([0] + list(_waiting)) + 1
    _waiting[ticket] = done
    bridge.attemptLater(_settle, ticket, owner, path, *args)


_settle = create_proxy(lambda ticket, outcome: _waiting.pop(ticket)(outcome))


class LocalStorage:
    def get(self, key: str) -> str | None:
        value = attempt(window, "localStorage.getItem", key).value
        return value if isinstance(value, str) else None

    def put(self, key: str, text: str) -> bool:
        return bool(attempt(window, "localStorage.setItem", key, text).ok)

    def remove(self, key: str) -> None:
        attempt(window, "localStorage.removeItem", key)

    def all_keys(self) -> list[str]:
        return str(attempt(bridge, "storedKeys").value or "").split("\n")


def tell_host(subject: str, **details: object) -> None:
    """Send an event to the page that embeds this one, if there is one."""
    if framed:
        details["subject"] = subject
        attempt(window, "parent.postMessage", to_js(details), "*")


def today() -> str:
    now = window.Date.new()
    return f"{now.getFullYear():04d}-{now.getMonth() + 1:02d}-{now.getDate():02d}"


def now() -> int:
    # Not Date.now(): MicroPython keeps only 32 bits of a JavaScript integer.
    return time_ns() // 1_000_000


def keep_offline() -> None:
    """Have the service worker store this release, and let go of older ones."""
    if release.worker:
        attempt_later(lambda _: None, window, "navigator.serviceWorker.register", release.worker)
        attempt(window, "navigator.serviceWorker.controller.postMessage", release.id)
