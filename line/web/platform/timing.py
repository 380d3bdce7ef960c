"""Work that happens later, or a slice at a time, so that the page never freezes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from pyscript.ffi import create_proxy

from line.support.messages import InputError
from line.web.platform.dom import window

if TYPE_CHECKING:
    from line.support.work import Outcome, Work

_A_FRAME = 20  # Milliseconds.

_clock = window.performance
_due: dict[int, Callable[[], object]] = {}
_after_frame: list[int] = []
_tickets = 0


def _fire(ticket: int) -> None:
    if ticket in _due:
        _due.pop(ticket)()


def _frame_passed() -> None:
    tickets = _after_frame[:]
    _after_frame.clear()
    for ticket in tickets:
        _fire(ticket)


_on_timeout = create_proxy(_fire)
_on_frame_passed = create_proxy(_frame_passed)


class Timer:
    """Holds at most one call to make later. Setting another replaces it."""

    def __init__(self) -> None:
        self._ticket = 0

    @property
    def pending(self) -> bool:
        return self._ticket in _due

    def set(self, milliseconds: float, call: Callable[[], object]) -> None:
        window.setTimeout(_on_timeout, milliseconds, self._hold(call))

    def soon(self, call: Callable[[], object]) -> None:
        """Make the call as soon as the browser has dealt with any waiting input and drawing."""
        window.lineBridge.soon(_on_timeout, self._hold(call))

    def after_frame(self, call: Callable[[], object]) -> None:
        """Make the call a frame later, so drawing need not wait. Such calls share one timer."""
        if not _after_frame:
            window.setTimeout(_on_frame_passed, _A_FRAME)
        _after_frame.append(self._hold(call))

    def cancel(self) -> None:
        _due.pop(self._ticket, None)

    def _hold(self, call: Callable[[], object]) -> int:
        global _tickets
        self.cancel()
        self._ticket = _tickets = _tickets + 1
        _due[self._ticket] = call
        return self._ticket


class Job:
    """Runs long work in slices, the first at once. Starting another cancels the last.

    `progress` gets the share done each time that a slice ends, and None when the work stops.
    """

    def __init__(
        self,
        progress: Callable[[float | None], object] | None = None,
        slice_milliseconds: int = 20,
    ) -> None:
        self._progress = progress
        self._length = slice_milliseconds
        self._next_slice = Timer()
        self._paused = False

    @property
    def running(self) -> bool:
        return self._next_slice.pending

    def run(
        self,
        work: Work[Outcome],
        done: Callable[[Outcome], object] | None = None,
        failed: Callable[[InputError], object] | None = None,
        delay: int | None = None,
    ) -> None:
        """Start the work, and pass its result to `done`. A `delay` puts off the first slice."""
        self.cancel()
        if delay is None:
            self._slice(work, done, failed)
        else:
            self._next_slice.set(delay, lambda: self._slice(work, done, failed))

    def cancel(self) -> None:
        self._next_slice.cancel()
        if self._paused and self._progress:
            self._progress(None)
        self._paused = False

    def _slice(
        self,
        work: Work[Outcome],
        done: Callable[[Outcome], object] | None,
        failed: Callable[[InputError], object] | None,
    ) -> None:
        deadline = _clock.now() + self._length
        try:
            share = next(work)
            while _clock.now() < deadline:
                share = next(work)
        except StopIteration as end:
            outcome = end.value
        except InputError as error:
            self.cancel()
            if failed is None:
                raise
            failed(error)
            return
        else:
            self._paused = True
            self._next_slice.soon(lambda: self._slice(work, done, failed))
            if self._progress:
                self._progress(share or 0)
            return
        self.cancel()
        if done:
            done(outcome)
