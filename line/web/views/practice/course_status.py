"""What a student is told about the course site around a package, as markup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web.components.form import row
from line.web.words import button, html

if TYPE_CHECKING:
    from line.web.course_link import CourseLink


def takes_the_grade(link: CourseLink | None) -> bool:
    return bool(link and not link.obstacle and not link.trouble)


def about_grade(link: CourseLink | None, score: int) -> str:
    if not (link and link.course and takes_the_grade(link)) or link.course.grade is None:
        return ""
    if not link.all_sent:
        return html("course.sending")
    grade = link.course.grade
    if not link.course.is_confirmed:
        return html("course.sent", score=grade)
    return html("course.grade_kept" if grade > score else "course.received", score=grade)


def finish_button(link: CourseLink | None, is_next: bool) -> str:
    """The way to end an attempt in a course, if it is still open."""
    if not (link and link.course and link.course.can_finish):
        return ""
    attributes = f'id="finish" class="{"primary" if is_next else ""}" data-action="finish"'
    return f"<button {attributes}>{html('course.finish')}</button>"


def obstacle(link: CourseLink) -> str:
    reopen = button("course.reopen", "reopen", style="primary") if link.can_reopen else ""
    advice = "" if link.obstacle == "course.away" else html("course.launch_again")
    alert = f'<p role="alert">{html(link.obstacle)} {advice}</p>'
    return alert + row(reopen, button("course.go_ungraded", "go_ungraded"))
