"""An assignment as its list of items, with the mark of each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.versions import was_changed
from line.support.markup import escape
from line.web.components.form import row
from line.web.dialogs.set_names import describe
from line.web.views.practice import course_status
from line.web.words import button, html, paragraph, sentence, text

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.item import Item
    from line.coursework.session import AssignmentSession
    from line.storage.work_record import WorkRecord
    from line.web.course_link import CourseLink


def as_html(session: AssignmentSession, link: CourseLink | None) -> str:
    news = paragraph(session.news)
    rows = [_row(session, index, mark) for index, mark in enumerate(session.marks())]
    half_done = session.half_done()
    onward = session.next_to_do() if half_done is None else half_done
    finish = course_status.finish_button(link, onward is None and session.passed)
    ways = [] if onward is None else [onward_button(session, onward)]
    if not course_status.takes_the_grade(link):
        ways.append(button("practice.hand_in", "hand_in", style="" if ways else "primary"))
    notes = [course_status.about_grade(link, session.score())]
    notes.append(html("course.about_finish") if finish else "")
    copy = button("practice.copy", "copy", style="quiet") if session.record.is_begun else ""
    return "".join(
        [
            f'<p id="changes" class="notice" role="status">{news}</p>' if session.news else "",
            f'<ol class="items">{"".join(rows)}</ol>',
            "".join([f'<p class="aside">{note}</p>' for note in notes if note]),
            row(finish, copy) if finish or copy else "",
            f'<div class="onward">{"".join(ways)}</div>' if ways else "",
        ]
    )


def as_text(session: AssignmentSession) -> str:
    lines = [describe(session.assignment, True)]
    lines.append(text("practice.summary_title", score=session.score()) + " " + standing(session))
    for index, mark in enumerate(session.marks()):
        title = title_of(session.assignment.items[index], session.record)
        lines.append(f"{index + 1}. {title}: " + ("–" if mark is None else f"{mark}%"))
    return "\n".join(lines)


def standing(session: AssignmentSession) -> str:
    return text("practice.passed" if session.passed else "practice.failed", mark=session.pass_mark)


def progress_in_words(assignment: Assignment, record: WorkRecord) -> str:
    done = assignment.count_done(record)
    count = len(assignment.items)
    key = "practice.all_done" if done == count else "practice.some_done"
    return html(key, done=done, n=count, score=assignment.score(record))


def onward_button(session: AssignmentSession, index: int) -> str:
    key = "practice.go_on_with" if session.record.is_begun else "practice.begin"
    attributes = f'class="primary" data-action="item" data-value="{index + 1}"'
    return f"<button {attributes}>{html(key, number=index + 1)}</button>"


def title_of(item: Item, record: WorkRecord) -> str:
    """An item's name. A mixed kind is named for what it is in the try in hand."""
    tries = record.tries(item.key).all
    first_seed = record.seed if item.seed is None else item.seed
    return sentence(item.kind_for(tries[-1].seed if tries else first_seed).label(item.settings))


def mark_html(mark: int | None) -> str:
    style = "" if mark is None else "full" if mark == 100 else "partly"
    return f'<b class="mark {style}">{"–" if mark is None else mark}</b>'


def _row(session: AssignmentSession, index: int, mark: int | None) -> str:
    item = session.assignment.items[index]
    notes = [html(key) for key in _state_of(session, item, mark)]
    if len(set(session.assignment.points)) > 1:
        notes.insert(0, html("practice.points", n=item.points))
    title = escape(title_of(item, session.record))
    return (
        f'<li><button data-action="item" data-value="{index + 1}"><b>{index + 1}</b>'
        + f" <span><b>{title}</b> <small>{' · '.join(notes)}</small></span>"
        + f" {mark_html(mark)}</button></li>"
    )


def _state_of(session: AssignmentSession, item: Item, mark: int | None) -> list[str]:
    """The message keys of what to say under an item's name."""
    tries = session.record.tries(item.key)
    if item.task:
        return ["practice.is_done" if mark == 100 else "practice.best_check"]
    rule = "practice.first_try" if item.repeats else "practice.best_try"
    if not tries.is_begun:
        is_changed = was_changed(item, session.assignment, session.record)
        return ["practice.was_changed" if is_changed else "practice.not_begun", rule]
    if not tries.is_done:
        return ["practice.is_begun", rule]
    if mark == 100:
        return ["practice.is_done"]
    if tries.is_half_done:
        return ["practice.trying_again", rule]
    return [rule, "practice.see_answers"] if item.repeats else ["practice.try_new"]
