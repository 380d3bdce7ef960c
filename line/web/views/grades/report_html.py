"""A class's results as markup. Names of students and of files are only ever text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.coursework import spreadsheet
from line.support.markup import escape
from line.support.messages import Message
from line.web import words
from line.web.components.form import Select, row
from line.web.dialogs.set_names import describe
from line.web.platform.dom import flag
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.coursework.gradebook import Gradebook, ReceivedFile
    from line.coursework.report import Report, StudentRow
    from line.coursework.roster import Roster


_ROWS_AT_ONCE = 100  # A browser takes a fifth of a second to lay out a thousand.
_NOT_RUN: Message = "grades.not_run", {}


def totals(report: Report) -> str:
    counts = {"n": len(report.rows), "mean": report.mean(), "passes": report.passes()}
    return html("grades.totals", mark=report.assignment.pass_mark, **counts)


def body(gradebook: Gradebook, report: Report | None, roster_name: str, first: int) -> str:
    """The whole report as HTML. `first` is the index of the first row of the table to show."""
    clear = button("grades.clear", "clear")
    roster = gradebook.roster
    if not report:
        found = _listed("grades.left_out", gradebook.refused)
        found += _roster(roster, roster_name) if roster else ""
        return found + row(clear) if found else ""
    sets = [(each.identity, describe(each)) for each in gradebook.assignments()]
    choice = Select("set", "grades.set", sets, report.assignment.identity, on_change="set")
    absent = spreadsheet.absent_students(report, words.language)
    return "".join(
        [
            choice.html() if len(sets) > 1 else f"<p>{escape(sets[0][1])}</p>",
            _programs(report),
            _hardest(report),
            _roster(roster, roster_name),
            row(
                button("grades.save_roster", "roster_csv", style="primary") if roster else "",
                button("grades.save", "csv", style="" if roster else "primary"),
                button("grades.add_roster", "roster"),
                clear,
            ),
            _listed("grades.unmatched", report.unmatched),
            _section("grades.absent", list(map(escape, absent)), "names"),
            _ranges(report.rows, first) + _table(report, first) if report.rows else "",
            _listed("grades.left_out", report.left_out),
            _listed("grades.to_check", [r for r in report.rows if r.notes not in ([], [_NOT_RUN])]),
            _dropped(report.dropped),
        ]
    )


def _roster(roster: Roster | None, name: str) -> str:
    if roster:
        return f"<p>{html('grades.roster_is', file=name, n=len(roster.students))}</p>"
    return f"<p>{html('grades.about_roster')}</p>"


def _programs(report: Report) -> str:
    waiting = len(report.programs_not_run())
    run = button("grades.run", "run", style="primary")
    return (
        f'<div class="notice"><p>{html("grades.to_run", n=waiting)}</p>{run}</div>'
        if waiting
        else ""
    )


def _hardest(report: Report) -> str:
    items = report.assignment.items
    named = [
        text("grades.exercise", number=index + 1, kind=text(items[index].title), mean=mean)
        for mean, index in report.hardest()
    ]
    return f"<p>{html('grades.hardest', list='; '.join(named))}</p>" if named else ""


def _listed(title: str, entries: Sequence[ReceivedFile]) -> str:
    items = []
    for entry in entries:
        about = f"{entry.name} ({entry.file})" if entry.name else entry.file
        notes = spreadsheet.notes_of(entry, words.language)
        items.append(f"<b>{escape(about)}</b>: {escape(notes)}")
    return _section(title, items)


def _dropped(rows: list[StudentRow]) -> str:
    items = [
        f"<b>{escape(each.name)}</b> " + button("grades.put_back", "put_back", str(number), "link")
        for number, each in enumerate(rows)
    ]
    return _section("grades.dropped", items)


def _section(title: str, items: list[str], style: str = "") -> str:
    listed = f'<ul class="{style}"><li>{"</li><li>".join(items)}</li></ul>'
    return f"<h3>{html(title, n=len(items))}</h3>{listed}" if items else ""


def _ranges(rows: list[StudentRow], first: int) -> str:
    """A menu of the stretches of a table that is too long to show at once."""
    ranges = [
        (str(start), f"{rows[start].name} – {rows[start : start + _ROWS_AT_ONCE][-1].name}")
        for start in range(0, len(rows), _ROWS_AT_ONCE)
    ]
    choice = Select("rows", "grades.rows", ranges, str(first), on_change="rows")
    return choice.html() if len(ranges) > 1 else ""


def _table(report: Report, first: int) -> str:
    titles = spreadsheet.heading(report, words.language)[:-3]
    head = "".join([f'<th scope="col">{escape(title)}</th>' for title in titles])
    pass_mark = report.assignment.pass_mark
    numbers = range(len(report.rows))[first : first + _ROWS_AT_ONCE]
    rows = [_student(report.rows[number], number) for number in numbers]
    each_mean = [_mark(mean) for mean in report.means]
    means = _row(
        html("grades.mean"), _mark(report.mean(), pass_mark), "", each_mean + ["<td></td>"]
    )
    return (
        f'<div class="class-table" tabindex="0" role="group" aria-label="{html("grades.table")}">'
        f"<table><thead><tr>{head}<td></td></tr></thead><tbody>{''.join(rows)}</tbody>"
        f"<tfoot>{means}</tfoot></table></div>"
    )


def _student(row: StudentRow, number: int) -> str:
    hand_in = row.hand_in
    has_id = hand_in.student_id not in ("", hand_in.name)
    name = escape(hand_in.name) + (
        f" <small>{escape(hand_in.student_id)}</small>" if has_id else ""
    )
    label = html("grades.drop_named", name=hand_in.name)
    drop = f'<button class="link" data-action="drop" data-value="{number}" aria-label="{label}">'
    cells = _marks(row, number) + [f"<td>{drop}{html('grades.drop')}</button></td>"]
    score = _mark(hand_in.score, hand_in.assignment.pass_mark)
    return _row(name, score, hand_in.most_tries, cells)


def _row(name: str, score: str, attempt: object, cells: list[str]) -> str:
    return f'<tr><th scope="row">{name}</th>{score}<td>{attempt}</td>{"".join(cells)}</tr>'


def _marks(row: StudentRow, row_number: int) -> list[str]:
    """A student's marks as table cells. A program's mark is a link to its source."""
    cells = []
    for index, mark in zip(row.indexes, row.marks):
        task = "" if index is None else row.hand_in.assignment.items[index].task
        cells.append(_mark(mark, opens=task and f"{row_number} {task}"))
    return cells


def _mark(mark: int | None, low_below: int = 50, opens: str = "") -> str:
    if mark is None:
        return "<td>–</td>"
    link = f'<button class="link" data-action="source" data-value="{opens}">{mark}</button>'
    return f"<td{flag('class=low', mark < low_below)}>{link if opens else mark}</td>"
