"""Where progress goes: to the course site if there is one, and otherwise to the browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.practice.progress import Progress
from line.web.platform import browser
from line.web.platform.dom import listen, window

if TYPE_CHECKING:
    from line.practice.assignment import Assignment
    from line.practice.course import Course
    from line.storage.store import SaveStore

_FRAMES_SEARCHED = 10


def _connect() -> Course | None:
    """Look for the course's API in each frame above this one, then above its opener."""
    from line.practice.course import Course

    places = [
        opener + "parent." * depth + "API."
        for opener in ("", "top.opener.")
        for depth in range(_FRAMES_SEARCHED)
    ]
    api = next((at for at in places if browser.attempt(window, at + "LMSGetLastError").ok), None)
    if api is None:
        return None

    def call(name: str, *arguments: str) -> str:
        value = browser.attempt(window, api + name, *arguments).value
        return str(value).lower() if isinstance(value, bool) else str(value or "")

    connection, began = Course(call), browser.Clock().now()
    listen(window, "pagehide", lambda _: connection.finish((browser.Clock().now() - began) // 1000))
    return connection if connection.connected else None


class Keeper:
    def __init__(self, store: SaveStore) -> None:
        self.course = _connect() if browser.release.course else None
        self._store = store
        self._last_written: dict[str, str] = {}

    def load(self, assignment: Assignment) -> Progress | None:
        if self.course:
            # Never the browser's copy, which on a shared computer is another student's.
            return self.course.resume(assignment)
        key = "practice:" + assignment.name()
        return self._store.read(key, lambda fields: Progress.from_fields(assignment, fields))

    def further_along(self, progress: Progress) -> Progress | None:
        """The stored progress, if another tab has taken it past this one."""
        key = "practice:" + progress.assignment.name()
        if self.course or self._store.text(key) == self._last_written.get(key):
            return None
        stored = self.load(progress.assignment)
        return stored if stored and stored.reached() > progress.reached() else None

    def save(self, progress: Progress) -> bool:
        """Store it. The result is false if a course should have been sent it and was not."""
        if self.course:
            return self.course.report(progress)
        key = "practice:" + progress.assignment.name()
        self._last_written[key] = self._store.write(key, progress.fields())
        return not browser.release.course
