"""Where progress goes: to the course site if there is one, and otherwise to the browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.practice.progress import Progress
from line.web import browser, kept
from line.web.dom import listen, window

if TYPE_CHECKING:
    from line.practice.assignment import Assignment
    from line.practice.course import Course

_FRAMES_SEARCHED = 10

_last_written: dict[str, str] = {}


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

    connection, began = Course(call), browser.now()
    listen(window, "pagehide", lambda _: connection.finish((browser.now() - began) // 1000))
    return connection if connection.connected else None


course = _connect() if browser.release.course else None


def load(assignment: Assignment) -> Progress | None:
    if course:
        # Never the browser's copy, which on a shared computer is another student's.
        return course.resume(assignment)
    key = "practice:" + assignment.name()
    return kept.shelf.read(key, lambda fields: Progress.from_fields(assignment, fields))


def further_along(progress: Progress) -> Progress | None:
    """The stored progress, if another tab has taken it past this one."""
    key = "practice:" + progress.assignment.name()
    if course or kept.shelf.text(key) == _last_written.get(key):
        return None
    stored = load(progress.assignment)
    return stored if stored and stored.reached() > progress.reached() else None


def save(progress: Progress) -> bool:
    """Store it. The result is false if a course should have been sent it and was not."""
    if course:
        return course.report(progress)
    key = "practice:" + progress.assignment.name()
    _last_written[key] = kept.shelf.write(key, progress.fields())
    return not browser.release.course
