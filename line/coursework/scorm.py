"""A course site's SCORM 1.2 API, wrapped so that lost writes can be sent again."""

from __future__ import annotations

from typing import Callable

from line.support.checks import is_digits

_NOT_SUPPORTED = ("201", "401")
# A repeated value goes with this many later commits, since each repeat is one more request.
_REPEATS = 3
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
        self._repeated: dict[str, str] = {}
        self._urgent = ""
        self._repeats_left = 0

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

    def write_repeatedly(self, name: str, value: str, is_urgent: bool = False) -> None:
        """Write a value that is sent again on leaving, since a commit may be lost with no sign.

        One that `is_urgent` also goes with the next few commits.
        """
        self.write(name, value)
        self._repeated[name] = value
        if is_urgent:
            self._urgent = name
            self._repeats_left = _REPEATS

    def repeat(self, is_last_chance: bool = False) -> None:
        """Have the next commit send those values again, unless they have yet to go at all."""
        sent = [pair for pair in self._repeated.items() if pair not in self._waiting]
        is_due = self._repeats_left > 0 and self._urgent in [name for name, _ in sent]
        if is_due or (sent and is_last_chance):
            self._repeats_left -= 1
            self._unsend(sent)
            self._waiting = self._waiting + sent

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
        """Have the next commit send everything again."""
        self._unsend(self._waiting)

    def _unsend(self, writes: list[tuple[str, str]]) -> None:
        """Moodle counts a value as sent before it sends it, and then sends only changes.

        So commit values that differ as little as they can, and put the real ones back.
        """
        for name, value in writes:
            for near in _near(value):
                if self.call("LMSSetValue", name, near) == "true":
                    break
        self.call("LMSCommit", "")
        for name, value in writes:
            self.call("LMSSetValue", name, value)


def before_retry(score: float) -> float:
    """The real score, if this one is a stand-in that a retry wrote: 80 for 79.99."""
    whole = round(score)
    return whole if score in map(float, _near(str(whole))) else score


def _near(value: str) -> list[str]:
    """Stand-ins for a value, the nearest first. Moodle's gradebook keeps only five decimals."""
    if not is_digits(value):
        return [_NEAREST_WORD.get(value, value + ".")]
    closest = "99.999999" if value == "100" else value + ".000001"
    return [closest, f"{int(value) - 1}.99" if int(value) else "0.01"]
