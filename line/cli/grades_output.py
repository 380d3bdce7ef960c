"""A class's results as `line-game grades` prints them: as text, or as JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable

from line.coursework import spreadsheet
from line.coursework.assignment import Assignment
from line.coursework.gradebook import ReceivedFile
from line.coursework.names import with_id
from line.coursework.report import Report
from line.coursework.student_row import StudentRow
from line.support.messages import Message, translate, worded

MISTAKES_PRINTED = 10


def as_text(report: Report) -> str:
    items = report.assignment.items
    table = [["Name", "Score", "Attempt", *map(str, range(1, len(items) + 1)), "Date"]]
    for row in report.rows:
        name = with_id(row.name, row.student_id)
        cells = [row.score, row.hand_in.most_tries, *row.marks, row.hand_in.date or None]
        table.append([name, *["-" if cell is None else str(cell) for cell in cells]])
    widths = [max(map(len, column)) for column in zip(*table)]
    lines = [_title(report.assignment), _english(report.totals()), ""]
    for name, *numbers in table:
        lines.append("  ".join([name.ljust(widths[0]), *map(str.rjust, numbers, widths[1:])]))
    mistakes = [
        f"{len(each.rows)} of {len(report.rows)}  {_english(each.sentence())}"
        for each in report.mistakes[:MISTAKES_PRINTED]
    ]
    for title, entries in (
        ("grades.mistakes", mistakes),
        ("grades.to_check", notes_on(report.rows)),
        ("grades.left_out", notes_on(report.left_out)),
        ("grades.dropped", [row.name for row in report.dropped]),
        ("grades.unmatched", [f"{row.name}, {row.file}" for row in _unmatched(report)]),
        ("grades.absent", report.absent),
    ):
        if entries:
            lines += ["", _english((title, {"n": len(entries)})), *entries]
    return "\n".join([*lines, "", _english(("grades.caveat", {})), ""])


def as_json(report: Report) -> str:
    assignment = report.assignment
    items = [
        {"kind": item.name, "points": item.points, "mean": mean}
        for item, mean in zip(assignment.items, report.means or [None] * len(assignment.items))
    ]
    mistakes = [
        {
            "item": each.index + 1,
            "kind": each.kind,
            "message": _english(each.sentence()),
            "count": len(each.rows),
        }
        for each in report.mistakes
    ]
    facts = {
        "title": _title(assignment),
        "pass": assignment.pass_mark,
        "items": items,
        "students": [_student(row) for row in report.rows],
        "mistakes": mistakes,
        "left_out": [{"file": each.file, "notes": _notes(each)} for each in report.left_out],
        "unmatched": [row.file for row in _unmatched(report)],
        "absent": report.absent,
    }
    return json.dumps(facts, indent=2) + "\n"


def notes_on(entries: Iterable[ReceivedFile]) -> list[str]:
    return [f"{each.file}: {spreadsheet.notes_of(each, 'en')}" for each in entries if each.notes]


def _student(row: StudentRow) -> dict[str, object]:
    mistakes = []
    shown = []
    for index, each in row.mistakes():
        place: dict[str, object] = {"item": index + 1, "step": each.step + 1}
        if each.message:
            mistakes.append(place | {"kind": each.kind, "message": _english(each.message)})
        else:
            shown.append(place)
    return {
        "name": row.name,
        "id": row.student_id,
        "score": row.score,
        "marks": row.marks,
        "mistakes": mistakes,
        "shown": shown,
        "date": row.hand_in.date or None,
        "file": row.file,
        "notes": _notes(row),
    }


def _unmatched(report: Report) -> list[StudentRow]:
    return [row for row in report.rows if report.roster and row.place is None]


def _notes(entry: ReceivedFile) -> list[str]:
    return [_english(note) for note in entry.notes]


def _title(assignment: Assignment) -> str:
    parts = [str(worded("en", part)) for part in assignment.description()]
    return assignment.title or " · ".join(parts)


def _english(message: Message) -> str:
    return translate("en", *message)
