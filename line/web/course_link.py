"""The course site around a package: finding it, and sending to it until that has worked."""

from __future__ import annotations

from typing import Callable

from line.coursework.course import Course
from line.coursework.scorm import Connection, UnreadableError
from line.web.platform.browser import Clock, attempt, attempt_later, bridge, page_url
from line.web.platform.dom import Js, document, listen, window
from line.web.platform.timing import Timer

_FRAMES_SEARCHED = 10
FIRST_RETRY = 500
SLOWEST_RETRY = 8000
DRAFT_DELAY = 800
REPEAT_DELAY = 3000
# Longer than anyone works on a row, or reads a lesson's section.
AWAY_MINUTES = 20
AWAY_CHECK = 10_000
AWAY = "course.away"
_CARRIED = "line:carried"
UNREACHABLE = "course.retrying"
REFUSED = "course.refused"
UNCONFIRMED = "course.unconfirmed"


class CourseLink:
    """The page's connection to its course.

    `obstacle` is the key of what keeps this window from the course, or "" if nothing does.
    `trouble` is the key of why the latest work is not known to have arrived, or else "".
    `is_failing` says that a commit has surely failed, and that none has surely worked since.
    """

    def __init__(self, on_change: Callable[[], object]) -> None:
        self.course: Course | None = None
        self.obstacle = self.trouble = ""
        self.is_failing = False
        self._on_change = on_change
        self._place = _find_api()
        self._connection = Connection(self._call)
        self._next_send = Timer()
        self._next_repeat = Timer()
        self._next_look = Timer()
        self._last_input = Clock().now()
        self._grade_sent: float | None = None
        self._retry_delay = FIRST_RETRY
        self._is_checking = self._was_blind = False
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

    @property
    def is_keeping(self) -> bool:
        """Whether the course takes work, as far as is known."""
        has_credit = self.course and self.course.has_credit
        return bool(has_credit and not (self.obstacle or self.is_failing))

    def reopen(self) -> None:
        """Reload the course's own page, which fetches the student's record afresh."""
        work = self.course.work_to_carry() if self.course else ""
        if work:
            attempt(window, "sessionStorage.setItem", _CARRIED, work)
        attempt(window, f"{self._place}location.reload")

    def carried_work(self) -> str:
        """What `reopen` kept before this launch. It is given only once."""
        kept = attempt(window, "sessionStorage.getItem", _CARRIED)
        attempt(window, "sessionStorage.removeItem", _CARRIED)
        return kept.value if kept.ok and isinstance(kept.value, str) else ""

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
        self._grade_sent = course.grade

        def leave(_: Js) -> None:
            self._stop_if_away()
            is_in_doubt = bool(self.trouble) or not window.navigator.onLine
            course.close((Clock().now() - began) // 1000, is_in_doubt)
            self._stop("course.stale")  # In case the Back button brings this page back.

        listen(window, "pagehide", leave)
        listen(window, "online", lambda _: self.send_soon(True))
        listen(document, "visibilitychange", lambda _: self.send_soon(True))
        listen(window, "beforeunload", lambda e: e.preventDefault() if self.is_failing else None)
        if course.has_credit:
            listen(document, "pointerdown keydown", self._note_input, first=True)
            self._keep_watch()
            # Two windows would each write over the other's work, so the earlier one stops.
            self._other_windows = window.BroadcastChannel.new("line " + page_url())
            listen(self._other_windows, "message", lambda _: self._stop("course.elsewhere"))
            attempt(self._other_windows, "postMessage", "opened")

    def _note_input(self, event: Js) -> None:
        was_open = not self.obstacle
        self._stop_if_away()
        self._last_input = Clock().now()
        if was_open and self.obstacle:
            event.preventDefault()
            event.stopImmediatePropagation()

    def _keep_watch(self) -> None:
        self._stop_if_away()
        if not self.obstacle:
            self._next_look.set(AWAY_CHECK, self._keep_watch)

    def _stop_if_away(self) -> None:
        """The course cannot be asked what it now holds, and another device may have added to it."""
        is_away = Clock().now() - self._last_input > AWAY_MINUTES * 60_000
        if is_away and not self.obstacle and self.course and self.course.has_credit:
            self._stop(AWAY)

    def _stop(self, obstacle: str) -> None:
        if self.course:
            self.course.abandon()
        self.obstacle = obstacle
        self.trouble = ""
        self.is_failing = False
        self._on_change()

    def _repeat(self) -> None:
        self._stop_if_away()
        if not (self.obstacle or self.trouble or self._is_checking):
            self._connection.repeat()
            self._send()

    def _send(self) -> None:
        self._stop_if_away()
        if self.obstacle or self.all_sent or self._is_checking:
            return
        if self.trouble == UNCONFIRMED and not self._is_blind():
            self._connection.lost()
        elif not self.trouble:
            self._connection.repeat()
        is_taken = self._connection.commit()
        self._was_blind = self._is_blind()
        if not window.navigator.onLine:
            self._note_failure(UNREACHABLE)
        elif not is_taken:
            self._note_failure(REFUSED)
        elif self._can_check is False:
            self._note_sent()
        else:
            self._is_checking = True
            attempt_later(self._checked, bridge, "reachHost")

    def _checked(self, outcome: Js) -> None:
        self._is_checking = False
        if self._can_check is None:
            self._can_check = bool(outcome.ok)  # The page has only just come from there.
        if self.obstacle:
            return
        if outcome.ok or not self._can_check:
            self._note_sent()
        else:
            self._note_failure(UNREACHABLE)

    def _note_sent(self) -> None:
        if self._was_blind:
            self.trouble = UNCONFIRMED
            self._next_send.set(SLOWEST_RETRY, self._send_again if self.is_failing else self._send)
        else:
            self._connection.arrived()
            self.trouble = ""
            self.is_failing = False
            self._retry_delay = FIRST_RETRY
            self._next_send.set(0, self._send)
            if self.course and self.course.grade != self._grade_sent:
                self._grade_sent = self.course.grade
                self._next_repeat.set(REPEAT_DELAY, self._repeat)
        self._on_change()

    def _note_failure(self, trouble: str) -> None:
        self.trouble = trouble
        self.is_failing = True
        self._send_again()
        self._retry_delay = min(2 * self._retry_delay, SLOWEST_RETRY)
        self._on_change()

    def _send_again(self) -> None:
        self._stop_if_away()
        if not self.obstacle:
            self._connection.lost()
            delay = FIRST_RETRY if self.trouble == UNCONFIRMED else self._retry_delay
            self._next_send.set(delay, self._send)

    def _is_blind(self) -> bool:
        """Whether Moodle sends without waiting for a reply: in a hidden tab, or on leaving."""
        holder = attempt(window, f"{self._place}valueOf").value
        return attempt(window, "Reflect.get", holder, "mod_scorm_useBeaconAPI").value is True

    def _call(self, name: str, *arguments: str) -> str:
        """Call the course's API. The answer is made text, as it may be a number or a boolean."""
        outcome = attempt(window, f"{self._place}API.{name}", *arguments)
        return str(window.String(outcome.value)) if outcome.ok else ""

    def _came_by_back_button(self) -> bool:
        """Whether Back or Forward led to the course's page, which may then hold an old record."""
        visits = attempt(window, f"{self._place}performance.getEntriesByType", "navigation")
        return bool(visits.ok and visits.value.length and visits.value[0].type == "back_forward")


def _find_api() -> str | None:
    """The path to the window with the SCORM API, such as "parent.parent.", or None.

    It only looks, since Moodle's API throws if it is called before it is initialised.
    """
    for opener in ("", "top.opener."):
        for depth in range(_FRAMES_SEARCHED):
            place = opener + "parent." * depth
            if attempt(window, place + "API.LMSInitialize.toString").ok:
                return place
    return None
