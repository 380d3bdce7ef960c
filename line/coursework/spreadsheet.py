"""A report as rows of cells, and as a CSV file that a spreadsheet opens safely."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.support.csv_rows import csv_cell
from line.support.messages import translate

if TYPE_CHECKING:
    from line.coursework.gradebook import ReceivedFile
    from line.coursework.report import Report

    SheetRow = list[str | int | None]

_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel does not read a file as UTF-8.


def heading(report: Report, language: str) -> list[str]:
    def word(key: str) -> str:
        return translate(language, key, {})

    items = report.assignment.items
    exercises = [f"{number}. {word(item.title)}" for number, item in enumerate(items, 1)]
    before = [word("grades.name"), word("grades.score"), word("grades.attempt")]
    after = [word(key) for key in ("grades.id", "grades.file", "grades.notes", "grades.date")]
    return before + exercises + after


def notes_of(entry: ReceivedFile, language: str) -> str:
    return " ".join([translate(language, *note) for note in entry.notes])


def student_rows(report: Report, language: str) -> list[SheetRow]:
    rows = []
    for entry in report.rows:
        hand_in = entry.hand_in
        row: SheetRow = [entry.name, entry.score, hand_in.most_tries]
        row.extend(entry.marks)
        rows.append(row + [entry.student_id, entry.file, notes_of(entry, language), hand_in.date])
    return rows


def csv(report: Report, language: str) -> bytes:
    """The report as CSV. It has no row of means, which a course site would take for a student."""
    rows = [list(heading(report, language))] + student_rows(report, language)
    as_they_are = len(rows[0]) - 4, len(rows[0]) - 1  # The ID and the date.
    lines = [
        ",".join([csv_cell(cell, n in as_they_are) for n, cell in enumerate(row)]) for row in rows
    ]
    return (_BYTE_ORDER_MARK + "\r\n".join(lines + [""])).encode()
