"""Tells the visitor when their work is not being kept, or may not be for long."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.storage.store import FORKED, NOT_SAVING, SAVING_AGAIN, SaveStore
from line.web.components.notices import Notice, Notices
from line.web.platform.browser import attempt, attempt_later, framed
from line.web.platform.dom import document, listen, window
from line.web.platform.timing import Timer

if TYPE_CHECKING:
    from line.storage.store import Storage
    from line.web.router import Router

# About 250 more results, of the 5 million characters that browsers allow.
NEARLY_FULL = 200_000


class StorageWatch:
    """Owns the page's store, and warns about it."""

    def __init__(
        self,
        storage: Storage,
        notices: Notices,
        router: Router,
        offer_own_tab: Callable[[], None],
        recover: Callable[[], None],
        show_records: Callable[[], None],
    ) -> None:
        self.store = SaveStore(storage, self._report)
        self._notices = notices
        self._router = router
        self._offer_tab = offer_own_tab
        self._recover = recover
        self._show_records = show_records
        self._holds_work = self._has_warned = False
        self._soon = Timer()
        listen(window, "storage", lambda _: self._changed_elsewhere())
        listen(window, "pagehide", lambda _: self.store.retry())

    def note_work(self) -> None:
        """Note that there is work worth keeping, and try once to protect it."""
        if not self._holds_work:
            self._holds_work = True
            Timer().set(0, self._protect_work)

    def check_room(self) -> None:
        self._soon.set(100, self._check_room)

    def _protect_work(self) -> None:
        if not framed:
            attempt_later(lambda _: None, window, "navigator.storage.persist")
        elif self.store.all_stored:
            self._offer_own_tab()

    def _offer_own_tab(self) -> None:
        if framed and _in_another_site():
            # The tab must open within the click, so its code has to be here before the offer is.
            self._offer_tab()

    def _changed_elsewhere(self) -> None:
        self.store.retry()
        if self._has_warned and not self._soon.pending:
            self._soon.set(2000, self._check_room)

    def _check_room(self) -> None:
        if not self.store.all_stored:
            return
        if self.store.strays():
            self._recover()
        if self.store.storage.has_room(NEARLY_FULL):
            self._has_warned = False
            self._notices.clear("storage")
        elif not self._has_warned and self.store.keys(""):
            self._has_warned = True
            self._tell("storage", "page.nearly_full")

    def _report(self, event: str) -> None:
        if event == NOT_SAVING:
            self._notices.clear("frame")
            key = (
                "page.not_saving_homework" if self._router.is_at("practice") else "page.not_saving"
            )
            key = "page.not_saving_code" if self._router.is_at("code") else key
            self._tell("storage", key, "page.not_saving_short")
            self._offer_own_tab()
        elif event == SAVING_AGAIN:
            self._notices.clear("storage")
            self._has_warned = False
            self.check_room()
        # Embeds of one address begin as one game, and are expected to go their own ways.
        elif event != FORKED or not self._router.embedded:
            self._tell("news", "page." + event)

    def _tell(self, topic: str, key: str, reminder: str = "") -> None:
        offer = "page.open_records", self._show_records
        self._notices.show(topic, Notice((key, {}), offer, reminder))


def _in_another_site() -> bool:
    """Whether another site has framed this page.

    A sandboxed frame does not count: it has no origin, and may open no tab.
    """
    if window.origin == "null" or attempt(window, "top.location.toString").ok:
        return False
    host_page = document.referrer.partition("//")[2].partition("/")[0]
    return bool(host_page.partition(":")[0] != window.location.hostname)
