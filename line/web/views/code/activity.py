"""What the sandbox is doing for the code view: its status line, its progress bar and Stop."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.support.markup import escape
from line.support.messages import InputError
from line.web.platform.browser import reload_if_outdated
from line.web.platform.dom import Js, Output, find
from line.web.words import explain, html

if TYPE_CHECKING:
    from line.programs.replies import Conversation, Outcome
    from line.web.sandbox import Sandbox


class Activity:
    """One Run or Check at a time. `doing` is the message key of the one in hand, or "".

    `may_reload` says whether reloading the page would lose nothing.
    """

    def __init__(self, within: Js, sandbox: Sandbox, may_reload: Callable[[], bool]) -> None:
        self.doing = ""
        self._sandbox = sandbox
        self._may_reload = may_reload
        self._status, self._stop = [Output(find(p, within)) for p in ("#code-status", "#stop-code")]
        self._bar = find("#fetching", within)

    def begin(
        self, doing: str, work: Conversation[Outcome], then: Callable[[Outcome], object]
    ) -> None:
        def done(outcome: Outcome) -> None:
            self.show("")
            then(outcome)

        def failed(error: InputError) -> None:
            reload_if_outdated(lambda: self.complain(escape(explain(error))), self._may_reload)

        self.show(doing)
        self._sandbox.run(work, done, failed, self._show_share)

    def halt(self, key: str = "") -> None:
        """Stop whatever is running, and show the message with this key, if any."""
        self._sandbox.stop()
        self.show("")
        self._status.show(html(key) if key else "")

    def complain(self, complaint: str) -> None:
        self.show("")
        self._status.show(f'<span class="bad">{complaint}</span>')

    def show(self, doing: str) -> None:
        self.doing = doing
        self._stop.allow(doing)
        self._show_share(None)
        self._status.show(html(doing) if doing else "")

    def show_fetching(self, share: float | None) -> None:
        """Show how much of Python has come."""
        self._show_share(share)
        if self.doing:
            self._status.show(html(self.doing if share is None else "code.fetching"))

    def _show_share(self, share: float | None) -> None:
        self._bar.hidden = share is None
        self._bar.value = share or 0
