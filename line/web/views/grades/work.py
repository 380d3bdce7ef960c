"""The work behind a mark: one student's item, beside the table or on paper."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.answers import AnsweredTry
from line.links.route import Route
from line.search.catalogue import ALGORITHMS
from line.support.markup import escape
from line.web.components.answers import answers_html
from line.web.components.form import row
from line.web.platform.dom import flag, icon
from line.web.words import button, html, sentence

if TYPE_CHECKING:
    from line.coursework.hand_in import HandIn
    from line.coursework.report import Report
    from line.coursework.student_row import StudentRow
    from line.programs.mark import Mark


def panel(report: Report, number: int, column: int, is_named: bool) -> str:
    """The item in a column of the row with this number. An example has no name."""
    student = report.rows[number]
    who = escape(student.name) if is_named else html("grades.an_example")
    ways = [
        _turning("grades.previous", "back", number - 1, number > 0),
        _turning("grades.next", "forward", number + 1, number + 1 < len(report.rows)),
        f'<button class="quiet" data-action="close_work" aria-label="{html("page.close")}">'
        + f"{icon('close')}</button>",
    ]
    actions = row(
        button("grades.print", "print", str(number)),
        button("grades.whose", "whose", str(number), "quiet"),
        button("grades.drop", "drop", str(number), "quiet"),
    )
    head = f'<div class="head"><h3>{who}</h3>{"".join(ways)}</div>'
    return head + item_html(report, student, column, False) + (actions if is_named else "")


def lab_route(student: StudentRow, column: int, step: int) -> Route | None:
    """Where the lab shows a step, or the graph of a program's failure with that index."""
    index = student.columns.indexes[column]
    if index is None:
        return None
    item = student.hand_in.assignment.items[index]
    made = student.hand_in.tries[index]
    if made:
        steps = AnsweredTry(item, made).steps
        return steps[step].lab if step < len(steps) else None
    place = student.hand_in.runs[item.task].failures[step].place
    if "moves" in place:
        return Route("play", place)
    search = {"algorithm": item.task} if item.task in ALGORITHMS else {}
    return Route("lab", dict(place, **search)) if place else None


def _turning(label: str, picture: str, number: int, is_possible: bool) -> str:
    about = f'data-action="turn" data-value="{number}" aria-label="{html(label)}"'
    state = flag('aria-disabled="true"', not is_possible)
    return f'<button id="{picture}-student" class="quiet" {about}{state}>{icon(picture)}</button>'


def item_html(report: Report, student: StudentRow, column: int, on_paper: bool) -> str:
    index = student.columns.indexes[column]
    hand_in = student.hand_in
    item = report.assignment.items[column] if index is None else hand_in.assignment.items[index]
    mark = student.marks[column]
    facts = [f"{column + 1}. {escape(sentence(item.kind.label(item.settings)))}"]
    facts += [] if mark is None else [html("grades.score_of_100", score=mark)]
    made = None if index is None else hand_in.tries[index]
    if index is None:
        body = f"<p>{html('grades.not_asked')}</p>"
    elif hand_in.programs.get(item.task, (0, ""))[1]:
        body = _program(hand_in, item.task, on_paper)
    elif made:
        facts += [html("grades.try_n", n=made.number)] if made.number > 1 else []
        facts += [] if made.is_done else [html("grades.left_unfinished")]
        body = answers_html(AnsweredTry(item, made), True, on_paper)
    else:
        is_lost = item.task in hand_in.programs
        body = f"<p>{html('answers.not_kept' if is_lost else 'grades.not_begun')}</p>"
    if column + 1 in student.columns.changed:
        body = f'<p class="notice">{html("grades.asked_another")}</p>{body}'
    return f"<h4>{' · '.join(facts)}</h4>{body}"


def _program(hand_in: HandIn, task: str, on_paper: bool) -> str:
    stated, source = hand_in.programs[task]
    mark = hand_in.runs.get(task)
    reason = f"<p>{html('grades.stated_only', score=stated)}</p>"
    lines = [f"{n:>3}  {line}" for n, line in enumerate(source.split("\n"), 1)]
    code = '<pre class="handed-in" translate="no" tabindex="0">' + escape("\n".join(lines))
    return f"{_reasons(mark, on_paper) if mark else reason}{code}</pre>"


def _reasons(mark: Mark, on_paper: bool) -> str:
    findings = []
    for index, each in enumerate(mark.failures):
        line = html("slip.at_line", line=each.lines[-1]) + " " if each.lines else ""
        way = " " + button("answers.in_lab", "in_lab", str(index), "link")
        findings.append(
            line + escape(sentence(each.message)) + (way if each.place and not on_paper else "")
        )
    findings += [escape(sentence(remark)) for remark in mark.remarks]
    summary = [html("grades.run_gave", score=mark.score)]
    if mark.tried:
        summary.append(html("code.boards", n=mark.passed, tried=mark.tried))
    if mark.games:
        summary.append(html("grades.bot_points", points=sum([points for points, _ in mark.games])))
    summary.append(html("grades.check_says" if findings else "grades.no_faults"))
    items = "".join([f"<li>{each}</li>" for each in findings])
    return f"<p>{' '.join(summary)}</p>" + (f"<ul>{items}</ul>" if findings else "")
