"""Works out a loaded game's earlier positions, with a progress bar if that takes long."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web import notice
from line.web.timing import Job

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from line.web.dom import Js
    from line.web.play.motion import Motion


class Rebuilder:
    def __init__(self, progress: Js, motion: Motion) -> None:
        self._progress = progress
        self._motion = motion
        self._job = Job()
        self._held: list[Callable[[], object]] = []

    def run(self, work: Iterator[float], then: Callable[[], object]) -> None:
        self._job.run(
            work,
            lambda: self._go_on(then),
            lambda error: self._go_on(lambda: notice.complain(error)),
            self._show,
        )

    def when_free(self, act: Callable[[], object]) -> None:
        """Input that comes during a rebuild waits for it, in order."""
        if self._job.pending:
            self._held.append(act)
        else:
            act()

    def stop(self) -> None:
        self._job.cancel()
        self._held = []
        self._progress.hidden = True
        self._motion.set_busy(False)

    def _show(self, share: object) -> None:
        self._progress.hidden = False
        self._progress.value = share
        self._motion.finish()
        self._motion.set_busy(True)

    def _go_on(self, first: Callable[[], object]) -> None:
        held = self._held
        self.stop()
        for act in [first] + held:
            self.when_free(act)
