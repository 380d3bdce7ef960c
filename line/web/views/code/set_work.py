"""Counts a program's mark in the homework that it was set for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.assignment import Assignment
from line.coursework.course_drafts import CourseDrafts
from line.links.route import Address
from line.web.homework import Homework, announce_score
from line.web.platform.browser import release
from line.web.words import html

if TYPE_CHECKING:
    from line.coursework.session import PracticeSession
    from line.links.route import Route
    from line.web.page import Page


class SetWork:
    def __init__(self, page: Page) -> None:
        self._homework = page.once(Homework)

    def course_drafts(self) -> CourseDrafts:
        return CourseDrafts(self._session(None), lambda: not self._homework.course_note())

    def typed(self) -> None:
        self._homework.changed(False)

    def note(self) -> str:
        key = self._homework.course_note()
        return html(key) if key else ""

    def note_mark(self, came_from: Route | None, task: str, score: int, source: str) -> None:
        session = self._session(came_from)
        if task in session.assignment.tasks:
            session.note_program(task, score, source)
            self._homework.changed(True)
            announce_score(session)

    def _session(self, came_from: Route | None) -> PracticeSession:
        route = Address(release.course).route if release.course or not came_from else came_from
        return self._homework.open(Assignment(route.options))
