"""The page's one `Coursework`, joined to the browser or to the course site around a package."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.assignment import Assignment
from line.coursework.coursework import Coursework
from line.coursework.progress_store import ProgressStore
from line.coursework.session import AssignmentSession
from line.links.route import Address
from line.web.page import Page
from line.web.platform.browser import tell_host

if TYPE_CHECKING:
    from line.web.course_link import CourseLink


class Homework:
    """The student's work in this page. Get it with `page.once`. Only a package has a `link`."""

    def __init__(self, page: Page) -> None:
        self.link: CourseLink | None = None
        self._has_stopped = False
        if page.package_address:
            self._join_course(page)
        else:
            progress = ProgressStore(page.store)
            note_work = page.storage_watch.note_work
            self.coursework = Coursework(
                progress, lambda counts: note_work() if counts else None, _announce_score
            )

    def course_note(self) -> str:
        """The message key of what the student should know about their course, or ""."""
        link = self.link
        if not link:
            return ""
        if link.obstacle or not link.course:
            return "course.not_sent"
        if link.trouble or (link.course.has_credit and not link.course.is_review):
            return link.trouble
        return "course.review" if link.course.is_review else "course.preview"

    def finish(self) -> None:
        """End the student's attempt in the course."""
        if self.link and self.link.course:
            self.link.course.finish()
            self.link.send_soon(True)

    def _join_course(self, page: Page) -> None:
        from line.coursework.course_progress import CourseProgress  # Only packages need these.
        from line.web.course_link import CourseLink

        link = self.link = CourseLink(lambda: self._course_changed(page))
        progress = CourseProgress(page.store, link.course, lambda: link.is_keeping)
        self.coursework = Coursework(progress, link.send_soon, _announce_score)
        session = self.coursework.open(Assignment(Address(page.package_address).route.options))
        carried = link.carried_work()
        if carried and link.course:
            link.course.take_back(carried, session.assignment, session.record)
            session.save()
        link.send_soon(True)

    def _course_changed(self, page: Page) -> None:
        """Show what is new. An obstacle is shown at once, before any more is typed in Code."""
        view = page.router.current
        has_just_stopped = self.link and self.link.obstacle and not self._has_stopped
        self._has_stopped = bool(self.link and self.link.obstacle)
        if has_just_stopped and view and view.name != "practice":
            page.router.go(Address(page.package_address).route)
        page.catch_up()


def _announce_score(session: AssignmentSession) -> None:
    tell_host(
        "line.score",
        score=session.score(),
        done=session.assignment.count_done(session.record),
        count=len(session.assignment.items),
        finished=session.is_finished,
        passed=session.passed,
    )
