"""Work that happens later, or a slice at a time, so that the page never freezes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from line.messages import InputError
from line.web.dom import window

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_clock = window.performance
_due: dict[int, Callable[[], object]] = {}
_tickets = 0


def _fire(ticket: int) -> None:
    if ticket in _due:
        _due.pop(ticket)()


_on_timeout = create_proxy(_fire)


class Timer:
    """Holds at most one call to make later. Setting another replaces it."""

    def __init__(self) -> None:
        self._ticket = 0

    @property
    def pending(self) -> bool:
        return self._ticket in _due

    def set(self, milliseconds: float, call: Callable[[], object]) -> None:
        global _tickets
        self.cancel()
        self._ticket = _tickets = _tickets + 1
        _due[self._ticket] = call
        window.setTimeout(_on_timeout, milliseconds, self._ticket)

    def cancel(self) -> None:
        _due.pop(self._ticket, None)


class Job(Timer):
    """Runs a generator in slices, the first at once. Starting another abandons the last."""

    def __init__(self, slice_milliseconds: int = 20) -> None:
        super().__init__()
        self._length = slice_milliseconds

    def run(
        self,
        work: Iterator[object],
        done: Callable[[], object],
        failed: Callable[[InputError], object] | None = None,
        paused: Callable[[object], object] | None = None,
    ) -> None:
        """`paused` gets what the generator last yielded, each time that a slice ends."""
        self.cancel()
        deadline = _clock.now() + self._length
        try:
            for latest in work:
                if _clock.now() > deadline:
                    self.set(0, lambda: self.run(work, done, failed, paused))
                    if paused:
                        paused(latest)
                    return
        except InputError as error:
            if failed is None:
                raise
            failed(error)
        else:
            done()
