"""The course site around a package: finding it, and sending to it until that has worked."""

from __future__ import annotations

from typing import Callable

from line.coursework.course import Course
from line.coursework.scorm import Connection, UnreadableError
from line.web.platform.browser import Clock, attempt, attempt_later, bridge, page_url
from line.web.platform.dom import Js, listen, window
from line.web.platform.timing import Timer

_FRAMES_SEARCHED = 10
FIRST_RETRY, SLOWEST_RETRY, DRAFT_DELAY = 500, 8000, 800


class CourseLink:
    """`obstacle` is the key of what keeps this window from the course, or "" if nothing does."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self.course: Course | None = None
        self.obstacle = ""
        self.is_failing = False
        self._on_change = on_change
        self._place = _find_api()
        self._connection = Connection(self._call)
        self._next_send = Timer()
        self._retry_delay = FIRST_RETRY
        self._is_checking = False
        # Whether this page's host answers a probe. None until the first has been tried.
        self._can_check: bool | None = None
        if self._place is None:
            self.obstacle = "course.not_found"
        elif self._came_by_back_button():
            self.obstacle = "course.stale"
        else:
            self._connect()

    @property
    def can_reopen(self) -> bool:
        return self._place is not None

    @property
    def all_sent(self) -> bool:
        return not self._connection.has_waiting

    def reopen(self) -> None:
        """The course writes the student's record into its page, so load that afresh."""
        attempt(window, f"{self._place}location.reload")

    def send_soon(self, is_urgent: bool) -> None:
        if is_urgent or not self._next_send.pending:
            self._next_send.set(0 if is_urgent else DRAFT_DELAY, self._send)

    def _connect(self) -> None:
        try:
            course = self.course = Course(self._connection)
        except UnreadableError:
            self.obstacle = "course.unreadable"
            return
        began = Clock().now()

        def leave(_: Js) -> None:
            is_failing = self.is_failing or not window.navigator.onLine
            course.finish((Clock().now() - began) // 1000, is_failing)
            self._stop("course.stale")  # In case the Back button brings this page back.

        listen(window, "pagehide", leave)
        listen(window, "online", lambda _: self.send_soon(True))
        listen(window, "beforeunload", lambda e: e.preventDefault() if self.is_failing else None)
        if course.has_credit:
            # Two windows would each write over the other's work, so the earlier one stops.
            self._other_windows = window.BroadcastChannel.new("line " + page_url())
            listen(self._other_windows, "message", lambda _: self._stop("course.elsewhere"))
            attempt(self._other_windows, "postMessage", "opened")

    def _stop(self, obstacle: str) -> None:
        if self.course:
            self.course.abandon()
        self.obstacle, self.is_failing = obstacle, False
        self._on_change()

    def _send(self) -> None:
        if self.obstacle or self.all_sent or self._is_checking:
            return
        if not (self._connection.commit() and window.navigator.onLine):
            self._note_outcome(False)
        elif self._can_check is False:
            self._note_outcome(True)
        else:
            self._is_checking = True
            attempt_later(self._checked, bridge, "reachHost")

    def _checked(self, outcome: Js) -> None:
        self._is_checking = False
        if self._can_check is None:
            self._can_check = bool(outcome.ok)  # The page has only just come from there.
        if not self.obstacle:
            self._note_outcome(outcome.ok or not self._can_check)

    def _note_outcome(self, has_arrived: bool) -> None:
        self.is_failing = not has_arrived
        if has_arrived:
            self._connection.arrived()
            self._retry_delay = FIRST_RETRY
        else:
            self._connection.lost()
            self._retry_delay = min(2 * self._retry_delay, SLOWEST_RETRY)
        self._next_send.set(0 if has_arrived else self._retry_delay // 2, self._send)
        self._on_change()

    def _call(self, name: str, *arguments: str) -> str:
        """Courses answer with numbers and booleans as well as with text."""
        outcome = attempt(window, f"{self._place}API.{name}", *arguments)
        return str(window.String(outcome.value)) if outcome.ok else ""

    def _came_by_back_button(self) -> bool:
        """Then the course's page may be a cached one, with an old record in it."""
        visits = attempt(window, f"{self._place}performance.getEntriesByType", "navigation")
        return bool(visits.ok and visits.value.length and visits.value[0].type == "back_forward")


def _find_api() -> str | None:
    """The way to the window that has it: above this one, or above its opener.

    It only looks, since Moodle's API throws if it is called before it is initialised.
    """
    for opener in ("", "top.opener."):
        for depth in range(_FRAMES_SEARCHED):
            place = opener + "parent." * depth
            if attempt(window, place + "API.LMSInitialize.toString").ok:
                return place
    return None
