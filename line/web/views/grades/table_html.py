"""The table of marks as markup. Each mark is a button that opens the work behind it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.support.markup import escape
from line.web import words
from line.web.components.form import Select
from line.web.platform.dom import flag
from line.web.words import html

if TYPE_CHECKING:
    from line.coursework.report import Report
    from line.coursework.student_row import StudentRow

ROWS_AT_ONCE = 60  # Any more would take a browser a tenth of a second to lay out.
_LOW = 50


def table(report: Report, first: int) -> str:
    pass_mark = report.assignment.pass_mark
    titles = [html("grades.name"), html("grades.score")]
    titles += [f"{n}. {html(item.title)}" for n, item in enumerate(report.assignment.items, 1)]
    head = "".join([f'<th scope="col">{title}</th>' for title in titles + [html("grades.date")]])
    shown = report.rows[first : first + ROWS_AT_ONCE]
    dates = {date: words.day(date) for date in {each.hand_in.date for each in shown} if date}
    rows = [_student(report, first + n, dates) for n in range(len(shown))]
    means = _cell(report.mean(), pass_mark) + "".join([_cell(mean, _LOW) for mean in report.means])
    return (
        _ranges(report.rows, first)
        + f'<div class="class-table" role="group" aria-label="{html("grades.table")}">'
        + f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody>"
        + f'<tfoot><tr><th scope="row">{html("grades.mean")}</th>{means}<td></td></tr></tfoot>'
        + f'</table></div><p class="caveat">{html("grades.about_table")}</p>'
    )


def _ranges(rows: list[StudentRow], first: int) -> str:
    """A menu of the stretches of a table that is too long to show at once."""
    ranges = [
        (str(start), f"{rows[start].name} – {rows[start : start + ROWS_AT_ONCE][-1].name}")
        for start in range(0, len(rows), ROWS_AT_ONCE)
    ]
    choice = Select("rows", "grades.rows", ranges, str(first), on_change="rows")
    return choice.html() if len(ranges) > 1 else ""


def _student(report: Report, number: int, dates: dict[str, str]) -> str:
    row = report.rows[number]
    name = escape(row.name)
    if row.student_id not in ("", row.name):
        name += f" <small>{escape(row.student_id)}</small>"
    labels = (
        ("grades.in_doubt", row.doubt),
        ("grades.unlisted", report.roster and row.place is None and not row.doubt),
        ("grades.other_version", row.columns.differences),
    )
    name += "".join([f" <mark>{html(key)}</mark>" for key, holds in labels if holds])
    cells = [f'<tr><th scope="row">{name}</th>', _cell(row.score, report.assignment.pass_mark)]
    for column, mark in enumerate(row.marks):
        about = f'tabindex="-1" data-action="work" data-value="{number} {column}"'
        cells.append(_cell(mark, _LOW, f"<button {about}>", "</button>"))
    return "".join(cells) + f"<td>{dates.get(row.hand_in.date, '')}</td></tr>"


def _cell(mark: int | None, low_below: int, before: str = "", after: str = "") -> str:
    style = flag("class=low", mark is not None and mark < low_below)
    return f"<td{style}>{before}{'–' if mark is None else mark}{after}</td>"
