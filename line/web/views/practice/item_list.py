"""What a student sees at the end, or in place of the exercises if their course is out of reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web.components.form import row
from line.web.dialogs.set_names import describe
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.coursework.item import Item
    from line.coursework.session import PracticeSession
    from line.web.course_link import CourseLink

NAMED_AT_MOST = 16


def as_html(session: PracticeSession, link: CourseLink | None) -> str:
    marks = _marks(session)
    are_many = len(marks) > NAMED_AT_MOST
    items = [
        f"<li><span>{number}. {'' if are_many else kind}</span><b>{mark}%</b></li>"
        for number, (kind, mark) in enumerate(marks, 1)
    ]
    is_graded = bool(link and not link.obstacle and not link.trouble)
    has_ended = link and link.course and link.course.is_review
    unwritten = [task for task in session.assignment.tasks if task not in session.record.programs]
    write = (
        button("practice.write", "task", unwritten[0], "" if has_ended else "primary")
        if unwritten
        else ""
    )
    style = "" if unwritten else "primary"
    hand_in = "" if is_graded else button("practice.hand_in", "hand_in", style=style)
    again = button("practice.again", "again") if session.assignment.count and not has_ended else ""
    best = session.best_score()
    kept = html("practice.best_kept", score=best) if best > session.score() else ""
    return "".join(
        [
            f'<p class="total"><b id="score">{session.score()}</b> / 100</p>',
            f"<p>{_verdict(session)} {_about_course(session, link) or kept}</p>",
            f'<ol class="each-mark{" many" if are_many else ""}">{"".join(items)}</ol>',
            f"<p>{html('practice.shown_stays')}</p>"
            if again and _shown_may_return(session)
            else "",
            row(write, hand_in, button("practice.copy", "copy"), again),
            ending(link, session.passed and not unwritten),
        ]
    )


def as_text(session: PracticeSession) -> str:
    name = describe(session.assignment, True)
    attempt = session.record.current
    lines = [
        text("practice.summary_title", score=session.score()) + " " + _verdict(session),
        text("practice.summary_set", set=name, seed=attempt.seed, n=attempt.number),
    ]
    lines += [f"{n}. {kind}: {mark}%" for n, (kind, mark) in enumerate(_marks(session), 1)]
    return "\n".join(lines)


def ending(link: CourseLink | None, is_next: bool = False) -> str:
    """The way to end an attempt in a course, if it is still open."""
    if not (link and link.course and link.course.can_finish):
        return ""
    attributes = f'id="finish" class="{"primary" if is_next else ""}" data-action="finish"'
    finish = f"<button {attributes}>{html('course.finish')}</button>"
    return f"<p>{html('course.about_finish')}</p>" + row(finish)


def obstacle(link: CourseLink) -> str:
    reopen = button("course.reopen", "reopen", style="primary") if link.can_reopen else ""
    alert = f'<p role="alert">{html(link.obstacle)} {html("course.launch_again")}</p>'
    return alert + row(reopen, button("course.go_ungraded", "go_ungraded"))


def _shown_may_return(session: PracticeSession) -> bool:
    """Whether an answer was shown in an exercise that the next attempt may ask again."""
    logs = enumerate(session.record.current.logs)
    return any(None in log and session.assignment.may_repeat(index) for index, log in logs)


def _marks(session: PracticeSession) -> list[tuple[str, int]]:
    marks = zip(session.assignment.items, session.marks())
    return [(_title_of(item, session), mark or 0) for item, mark in marks]


def _title_of(item: Item, session: PracticeSession) -> str:
    """An item's title, with its points if the items are not all worth the same."""
    is_weighted = len(set(session.assignment.points)) > 1
    return text(item.title) + (
        f" ({text('practice.points', n=item.points)})" if is_weighted else ""
    )


def _verdict(session: PracticeSession) -> str:
    verdict = text(
        "practice.passed" if session.passed else "practice.failed", mark=session.pass_mark
    )
    waiting = session.marks().count(None)
    return text("practice.unchecked", n=waiting) + " " + verdict if waiting else verdict


def _about_course(session: PracticeSession, link: CourseLink | None) -> str:
    if not (link and link.course) or link.obstacle:
        return ""
    grade = link.course.grade
    if link.trouble or grade is None:
        return ""
    if not link.all_sent:
        return html("course.sending")
    key = "course.grade_kept" if grade > session.score() else "course.received"
    return html(key, score=grade)
