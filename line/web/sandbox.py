"""Holds a marker's conversation with a student's program, through `assets/code/sandbox.js`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Callable

from pyscript.ffi import create_proxy

from line.programs.replies import MAX_REPLY, SECONDS_OF_GRACE, Reply, TimeLimit, no_reply
from line.support.messages import InputError
from line.web.page import Page
from line.web.platform.browser import attempt, attempt_later, bridge, release, text_of
from line.web.platform.dom import Js, window

if TYPE_CHECKING:
    from line.programs.replies import Conversation, Outcome


class Sandbox:
    """Runs one conversation at a time.

    `on_progress` gets the share of Python that has been fetched, and then None.
    """

    def __init__(self, page: Page) -> None:
        self.on_progress: Callable[[float | None], object] = lambda _: None
        # The lines of the last reply. Those after the first are its moments.
        self.lines: Js = None
        self._module: Js = None
        self._current: Conversation[Any] | None = None
        self._is_used = self._is_kept = False
        self._progress = create_proxy(lambda share: self.on_progress(share))

    def warm_up(self) -> None:
        """Fetch Python and start it, without running anything."""
        if not self._module:
            self._start(lambda: None, lambda _: None)

    def run(
        self,
        conversation: Conversation[Outcome],
        done: Callable[[Outcome], object],
        failed: Callable[[InputError], object],
        on_share: Callable[[float | None], object] = lambda share: None,
    ) -> None:
        """Hold a conversation on an interpreter that no program has used.

        `on_share` is told how much of it is done.
        """
        self.stop()
        self._current = conversation
        limit = TimeLimit(lambda: 0)

        def begin() -> None:
            nonlocal limit
            if self._current is conversation:
                limit = TimeLimit(lambda: window.performance.now() / 1000)
                ask(next(conversation))

        def ask(request: dict[str, Any]) -> None:
            self._is_used = True
            on_share(request.get("share"))
            times = 1000 * limit.seconds_for_a_request(), 1000 * SECONDS_OF_GRACE
            attempt_later(answered, self._module, "ask", json.dumps(request), *times)

        def answered(outcome: Js) -> None:
            if self._current is not conversation:
                return
            try:
                ask(conversation.send(limit.checked(self._reply_in(outcome.value))))
            except StopIteration as end:
                self.stop()
                done(end.value)

        def refused(error: InputError) -> None:
            if self._current is conversation:
                self._current = None
                failed(error)

        self._start(begin, refused)

    def stop(self) -> None:
        """End the conversation, and begin making a clean interpreter for the next."""
        self._current = None
        if self._is_used:
            self._is_used = False
            attempt(self._module, "restart")

    def _reply_in(self, answer: Js) -> Reply:
        self.lines = None if answer.isLate else answer.lines
        return no_reply("time") if answer.isLate else Reply(text_of(answer.lines, "0", MAX_REPLY))

    def _start(self, then: Callable[[], object], failed: Callable[[InputError], object]) -> None:
        def imported(outcome: Js) -> None:
            if outcome.ok:
                self._module = outcome.value
                attempt_later(started, self._module, "start", release.code.python, self._progress)
            else:
                started(outcome)

        def started(outcome: Js) -> None:
            self.on_progress(None)
            if outcome.ok and outcome.value:
                self._keep_offline()
                then()
            else:
                failed(InputError("code.cannot_run" if outcome.ok else "error.not_loaded"))

        if release.code:
            attempt_later(imported, bridge, "importModule", release.code.sandbox)
        else:
            failed(InputError("code.not_in_this_file"))

    def _keep_offline(self) -> None:
        if release.worker and not self._is_kept:
            self._is_kept = True
            attempt_later(lambda _: None, bridge, "tellWorker", "code")
