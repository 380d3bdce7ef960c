"""All of one student's marked work, to print."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.support.markup import escape
from line.web.views.grades.work import item_html
from line.web.words import html

if TYPE_CHECKING:
    from line.coursework.report import Report
    from line.coursework.student_row import StudentRow


def marked_paper(report: Report, student: StudentRow) -> str:
    title = escape(report.assignment.title or "Line")
    about = [student.name, student.student_id, student.hand_in.date]
    items = [item_html(report, student, column, True) for column in range(len(student.marks))]
    return (
        f'<div id="paper" class="marked"><h2>{title}</h2>'
        + f"<p>{escape(' · '.join([each for each in about if each]))}</p>"
        + f"<p><b>{html('grades.score_of_100', score=student.score)}</b></p>{''.join(items)}</div>"
    )
