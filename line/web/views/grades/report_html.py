"""A class's results as markup. Names of students and of files are only ever text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework import spreadsheet
from line.support.markup import escape
from line.support.messages import Message
from line.web import words
from line.web.components.form import Select, row
from line.web.dialogs.set_names import describe
from line.web.platform.dom import flag
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.coursework.gradebook import Entry, Gradebook, Report
    from line.coursework.hand_in import HandIn


_NOT_RUN: Message = "grades.not_run", {}


def totals(report: Report) -> str:
    counts = {"n": len(report.rows), "mean": report.mean(), "passes": report.passes()}
    return html("grades.totals", mark=report.assignment.pass_mark, **counts)


def body(gradebook: Gradebook, report: Report | None) -> str:
    clear = button("grades.clear", "clear")
    if not report:
        return (
            _listed("grades.left_out", gradebook.entries) + row(clear) if gradebook.entries else ""
        )
    sets = [(each.name(), describe(each)) for each in gradebook.assignments()]
    choice = Select("set", "grades.set", sets, report.assignment.name(), on_change="set")
    return "".join(
        [
            choice.html() if len(sets) > 1 else f"<p>{escape(sets[0][1])}</p>",
            _programs(report),
            _hardest(report),
            row(button("grades.save", "csv", style="primary"), clear),
            _listed("grades.left_out", report.left_out),
            _listed(
                "grades.to_check", [e for _, e in report.rows if e.notes not in ([], [_NOT_RUN])]
            ),
            _table(report),
        ]
    )


def _programs(report: Report) -> str:
    waiting = len(report.programs_not_run())
    run = button("grades.run", "run", style="primary")
    return (
        f'<div class="notice"><p>{html("grades.to_run", n=waiting)}</p>{run}</div>'
        if waiting
        else ""
    )


def _hardest(report: Report) -> str:
    title_of = report.assignment.title_of
    named = [
        text("grades.exercise", number=index + 1, kind=text(title_of(index)), mean=mean)
        for mean, index in report.hardest()
    ]
    return f"<p>{html('grades.hardest', list='; '.join(named))}</p>" if named else ""


def _listed(title: str, entries: list[Entry]) -> str:
    items = []
    for entry in entries:
        about = f"{entry.name} ({entry.file})" if entry.name else entry.file
        notes = spreadsheet.notes_of(entry, words.language)
        items.append(f"<li><b>{escape(about)}</b>: {escape(notes)}</li>")
    return f"<h3>{html(title, n=len(items))}</h3><ul>{''.join(items)}</ul>" if items else ""


def _table(report: Report) -> str:
    titles = spreadsheet.heading(report, words.language)[:-2]
    head = "".join([f'<th scope="col">{escape(title)}</th>' for title in titles])
    pass_mark = report.assignment.pass_mark
    rows = [
        _row(escape(each.name), _mark(each.score, pass_mark), each.attempt.number, _marks(each, n))
        for n, (each, _) in enumerate(report.rows)
    ]
    each_mean = [_mark(mean) for mean in report.means()]
    means = _row(html("grades.mean"), _mark(report.mean(), pass_mark), "", each_mean)
    return (
        f'<div class="class-table" tabindex="0" role="group" aria-label="{html("grades.table")}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody>"
        f"<tfoot>{means}</tfoot></table></div>"
    )


def _row(name: str, score: str, attempt: object, cells: list[str]) -> str:
    return f'<tr><th scope="row">{name}</th>{score}<td>{attempt}</td>{"".join(cells)}</tr>'


def _marks(hand_in: HandIn, row_number: int) -> list[str]:
    """A program's mark opens its source."""
    count, tasks = hand_in.assignment.count, hand_in.assignment.tasks
    programs = [
        _mark(mark, opens=f"{row_number} {task}")
        for task, mark in zip(tasks, hand_in.marks[count:])
    ]
    return [_mark(mark) for mark in hand_in.marks[:count]] + programs


def _mark(mark: int | None, low_below: int = 50, opens: str = "") -> str:
    if mark is None:
        return "<td>–</td>"
    link = f'<button class="link" data-action="source" data-value="{opens}">{mark}</button>'
    return f"<td{flag('class=low', mark < low_below)}>{link if opens else mark}</td>"
