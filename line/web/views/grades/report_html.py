"""A class's results as markup. Names of students and of files are only ever text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.coursework import spreadsheet
from line.coursework.names import with_id
from line.support.markup import escape
from line.support.messages import Message
from line.web import words
from line.web.components.form import Select, row
from line.web.dialogs.set_names import describe
from line.web.views.grades.table_html import table
from line.web.words import button, html, paragraph, sentence

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.common_mistakes import CommonMistake
    from line.coursework.gradebook import Gradebook, ReceivedFile
    from line.coursework.report import Report
    from line.coursework.student_row import StudentRow

MISTAKES_IN_SIGHT = 5
MISTAKES_LISTED = 40
DOUBTS_LISTED = 20
_NOT_RUN: Message = "grades.not_run", {}


def without_a_table(gradebook: Gradebook, roster_name: str) -> str:
    found = _listed("grades.left_out", gradebook.refused)
    if gradebook.roster:
        found += (
            f"<p>{html('grades.roster_is', file=roster_name, n=len(gradebook.roster.students))}</p>"
        )
    return found + row(button("grades.clear", "clear")) if found else ""


def totals(report: Report) -> str:
    absent: list[Message] = [("grades.n_absent", {"n": len(report.absent)})]
    return paragraph([report.totals()] + (absent if report.absent else []))


def body(
    report: Report, every: list[Assignment], is_own: bool, roster_name: str, first: int
) -> str:
    """The whole report. `first` is the index of the first row of the table to show."""
    sets = [(each.identity, describe(each)) for each in every]
    choice = Select("set", "grades.set", sets, report.assignment.identity, on_change="set")
    to_check = [each for each in report.rows if each.notes not in ([], [_NOT_RUN])]
    return "".join(
        [
            choice.html() if len(sets) > 1 else "",
            _doubts(report),
            _held(report),
            _versions(report, is_own),
            _programs(report),
            _mistakes(report),
            table(report, first) if report.rows else "",
            _downloads(report, roster_name),
            _listed("grades.to_check", to_check),
            _section("grades.absent", list(map(escape, report.absent)), "names"),
            _listed("grades.left_out", report.left_out),
            _dropped(report.dropped),
        ]
    )


def _doubts(report: Report) -> str:
    doubtful = [(n, each) for n, each in enumerate(report.rows) if each.doubt]
    notices = []
    for number, each in doubtful[:DOUBTS_LISTED]:
        about = escape(with_id(each.name, each.student_id))
        why = paragraph([each.doubt] if each.doubt else [])
        cost = html("grades.no_score_yet") if report.roster else ""
        way = button("grades.whose", "whose", str(number))
        notices.append(f'<div class="notice doubt"><p><b>{about}</b>: {why} {cost}</p>{way}</div>')
    if len(doubtful) > DOUBTS_LISTED:
        notices.append(f"<p>{html('grades.more_doubts', n=len(doubtful) - DOUBTS_LISTED)}</p>")
    return "".join(notices)


def _held(report: Report) -> str:
    held = [(number, each) for number, each in enumerate(report.rows) if each.is_held]
    notices = []
    for number, each in held[:DOUBTS_LISTED]:
        why = html("grades.never_handed_out")
        way = button("grades.accept", "accept", str(number))
        notices.append(
            f'<div class="notice doubt"><p><b>{escape(each.name)}</b>: {why}</p>{way}</div>'
        )
    return "".join(notices)


def _versions(report: Report, is_own: bool) -> str:
    count = len([each for each in report.rows if each.columns.differences and not each.is_held])
    key = "grades.differ_from_yours" if is_own else "grades.differ_from_most"
    return f'<p id="versions" class="notice">{html(key, n=count)}</p>' if count else ""


def _programs(report: Report) -> str:
    waiting = len(report.programs_not_run())
    if not waiting:
        return ""
    run = button("grades.run", "run", style="primary")
    return f'<div class="notice"><p>{html("grades.to_run", n=waiting)}</p>{run}</div>'


def _mistakes(report: Report) -> str:
    listed = enumerate(report.mistakes[:MISTAKES_LISTED])
    items = [_mistake(number, each, len(report.rows)) for number, each in listed]
    if not items:
        return ""
    listing = f"<ol>{''.join(items[:MISTAKES_IN_SIGHT])}</ol>"
    if len(items) > MISTAKES_IN_SIGHT:
        more = html("grades.more_mistakes", n=len(items) - MISTAKES_IN_SIGHT)
        others = "".join(items[MISTAKES_IN_SIGHT:])
        listing += f"<details><summary>{more}</summary><ol>{others}</ol></details>"
    return (
        f'<section id="mistakes" class="card"><h3>{html("grades.mistakes")}</h3>{listing}</section>'
    )


def _mistake(number: int, mistake: CommonMistake, students: int) -> str:
    count = html("grades.n_of", n=len(mistake.rows), students=students)
    return (
        f'<li><button class="quiet" data-action="example" data-value="{number}"><b>{count}</b>'
        + f' <i style="--share:{len(mistake.rows) / students:.2f}"></i>'
        + f" <span>{escape(sentence(mistake.sentence()))}</span></button>"
        + f"{button('answers.in_lab', 'present', str(number), 'link')}</li>"
    )


def _downloads(report: Report, roster_name: str) -> str:
    roster = report.roster
    ways = row(
        button("grades.save_roster", "roster_csv", style="primary") if roster else "",
        button("grades.save", "csv", style="" if roster else "primary"),
        button("grades.other_roster", "roster", style="quiet") if roster else "",
        "" if roster else button("grades.add_roster", "roster"),
        button("grades.clear", "clear", style="quiet"),
    )
    if not roster:
        return f'<section class="card"><p>{html("grades.about_roster")}</p>{ways}</section>'
    about = html("grades.roster_is", file=roster_name, n=len(roster.students))
    about += " " + html("grades.will_have", n=len(report.scores))
    without = len(report.rows) - len(report.scores)
    about += f" <b>{html('grades.will_lack', n=without)}</b>" if without else ""
    heading = roster.heading_for(report.assignment.label(), words.language)
    steps = ""
    for site in ("moodle", "canvas"):
        lines = html(f"grades.{site}_steps", heading=heading).split("\n")
        steps += f"<details><summary>{html('grades.into_' + site)}</summary>"
        steps += f"<ol><li>{'</li><li>'.join(lines)}</li></ol></details>"
    return f'<section class="card"><p>{about}</p>{ways}{steps}</section>'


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
