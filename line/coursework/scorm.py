"""A course site's SCORM 1.2 API, wrapped so that lost writes can be sent again."""

from __future__ import annotations

from typing import Callable

from line.support.checks import is_digits

_NOT_SUPPORTED = ("201", "401")
# For each word that Line writes, a stand-in that its field accepts and that ends no attempt.
_NEAREST_WORD = {
    "passed": "incomplete",
    "failed": "incomplete",
    "incomplete": "browsed",
    "suspend": "suspend",
    "correct": "neutral",
    "wrong": "neutral",
    "performance": "fill-in",
}


class UnreadableError(Exception):
    """The course could not give a value, so what it holds is unknown."""


class Connection:
    """Reads and writes a course's record. `call(name, *arguments)` calls its API, giving text."""

    def __init__(self, call: Callable[..., str]) -> None:
        self.call = call
        # What has been written but is not known to have arrived, in order.
        self._waiting: list[tuple[str, str]] = []
        self._committed: list[tuple[str, str]] = []
        self._refused: set[str] = set()

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def read(self, name: str, is_optional: bool = False) -> str:
        """Read a value. A failed read gives "" too, so the error code has to be checked."""
        for _ in range(3):
            value = self.call("LMSGetValue", name)
            error = self.call("LMSGetLastError")
            if error == "0":
                return value
            if is_optional and error in _NOT_SUPPORTED:
                return ""
        raise UnreadableError(name)

    def write(self, name: str, value: str, is_optional: bool = False) -> None:
        self._waiting = [pair for pair in self._waiting if pair[0] != name]
        is_taken = self.call("LMSSetValue", name, value) == "true"
        if is_taken or not is_optional:
            self._waiting.append((name, value))
        if not (is_taken or is_optional):
            self._refused.add(name)

    def commit(self) -> bool:
        """Ask the course to store the writes. Follow this with `arrived` or `lost`.

        True is no proof that they were stored: Moodle returns it even when offline.
        """
        refused = self._refused
        self._refused = set()
        for name, value in self._waiting:
            if name in refused:
                self.write(name, value)
        self._committed = self._waiting
        return self.call("LMSCommit", "") == "true" and not self._refused

    def arrived(self) -> None:
        self._waiting = [pair for pair in self._waiting if pair not in self._committed]

    def lost(self) -> None:
        """Have the next commit send everything again.

        Moodle counts a value as sent before it sends it, and then sends only changes. So commit
        values that differ as little as they can, and put the real ones back.
        """
        for name, value in self._waiting:
            self.call("LMSSetValue", name, _nearest(value))
        self.call("LMSCommit", "")
        for name, value in self._waiting:
            self.call("LMSSetValue", name, value)


def before_retry(score: float) -> float:
    """The real score, if this one is the stand-in that `lost` writes: 80 for 79.99."""
    return round(score) if f"{score:.2f}" == _nearest(str(round(score))) else score


def _nearest(value: str) -> str:
    if is_digits(value):
        return f"{int(value) - 1}.99" if int(value) else "0.01"
    return _NEAREST_WORD.get(value, value + ".")
