"""The set of exercises that is open, which the practice view and the code view both add to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.keeper import BrowserKeeper, Keeper
from line.coursework.session import PracticeSession
from line.web.platform.browser import release, tell_host

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.web.course_link import CourseLink
    from line.web.page import Page


class Homework:
    """A package keeps its work in the course and nowhere else, as a computer may be shared."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.sets = BrowserKeeper(page.store)
        self.session: PracticeSession | None = None
        self.link: CourseLink | None = None
        if release.course:
            from line.web.course_link import CourseLink  # Only packages need it.

            self.link = CourseLink(self._course_changed)

    def open(self, assignment: Assignment, is_assigned: bool | None = None) -> PracticeSession:
        session, link = self.session, self.link
        if not (link and session and session.assignment.name() == assignment.name()):
            keeper = (link.course or Keeper()) if link else self.sets
            session = self.session = PracticeSession(assignment, keeper, is_assigned)
        if link:
            link.send_soon(True)
        return session

    def changed(self, has_answered: bool) -> None:
        if self.link:
            self.link.send_soon(has_answered)
        elif has_answered:
            self._page.storage_watch.note_work()

    def course_note(self) -> str:
        """The key of what the student should know about their course, if anything."""
        link = self.link
        if not link:
            return ""
        if link.obstacle or link.is_failing:
            return "course.not_sent" if link.obstacle else "course.retrying"
        return "course.no_credit" if link.course and not link.course.has_credit else ""

    def _course_changed(self) -> None:
        view = self._page.router.current
        if self.session and view and view.name in ("practice", "code"):
            view.redraw()


def announce_score(session: PracticeSession) -> None:
    marks = session.marks()
    tell_host(
        "line.score",
        score=session.score(),
        done=len(marks) - marks.count(None),
        count=len(marks),
        finished=None not in marks,
        passed=session.passed,
    )
