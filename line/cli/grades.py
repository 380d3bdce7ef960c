"""`line-game grades`: marks students' hand-ins again, and makes a table of grades."""

from __future__ import annotations

import re
from argparse import ArgumentError, Namespace
from collections.abc import Iterable
from pathlib import Path
from unicodedata import normalize

from line.cli.hand_in_files import files_at, texts_in
from line.cli.progress import show_progress
from line.coursework import spreadsheet
from line.coursework.gradebook import Gradebook, ReceivedFile
from line.coursework.names import Names
from line.coursework.report import Report, report_on
from line.coursework.roster import MAX_CHARACTERS, Roster
from line.support.messages import InputError, translate
from line.support.work import Work, finish

_EARLIER_TABLE = re.compile(
    r'\A\ufeff?"Name","Score","Attempt",|"Line score( \[.*])?( \d+)?"$', re.M
)


def grades(options: Namespace) -> str:
    out = Path(options.out) if options.out else None
    files = [file for name in options.files for file in files_at(Path(name))]
    gradebook = Gradebook(Names(normalize))
    if options.roster:
        gradebook.roster = _read_roster(Path(options.roster), gradebook.names)
    if out and out.exists() and not _may_replace(out, options.roster):
        raise ArgumentError(None, f"{out} is not a table of grades: move it or use another --out")
    finish(show_progress(_add_all(gradebook, files), "Marking"))
    if not gradebook.assignments():
        raise ArgumentError(
            None, " ".join(["no hand-in could be read.", *_told(gradebook.refused)])
        )
    for student in options.drop:
        _drop(gradebook, student)
    report = report_on(gradebook, gradebook.assignments()[0])
    roster = gradebook.roster
    if out:
        label = report.assignment.label()
        table = roster.with_scores(report.scores, label, "en") if roster else None
        out.write_bytes(table or spreadsheet.csv(report, "en"))
    return _as_text(report)


def _read_roster(path: Path, names: Names) -> Roster:
    with path.open(encoding="utf-8", errors="replace", newline="") as stream:
        try:
            return Roster(stream.read(MAX_CHARACTERS + 1), names)
        except InputError as error:
            raise ArgumentError(None, f"{path}: {error}") from None


def _may_replace(path: Path, roster: str | None) -> bool:
    """Whether `--out` may overwrite a path. A file must be empty or an earlier table of grades."""
    if not path.is_file():
        return True
    with path.open(encoding="utf-8", errors="replace") as stream:
        head = stream.read(50_000)
    return not head or bool(_EARLIER_TABLE.search(head) and not (roster and path.samefile(roster)))


def _add_all(gradebook: Gradebook, files: list[Path]) -> Work[None]:
    for done, file in enumerate(files):
        for name, text in texts_in(file):
            if isinstance(text, str):
                for share in gradebook.add(name, text):
                    yield (done + (share or 0)) / len(files)
            else:
                gradebook.refuse(name, text)


def _drop(gradebook: Gradebook, student: str) -> None:
    fold = gradebook.names.folded
    report = report_on(gradebook, gradebook.assignments()[0])
    rows = [r for r in report.rows if fold(student) in (fold(r.name), fold(r.hand_in.student_id))]
    if len(rows) != 1:
        hint = ", so give the ID" if rows else ""
        raise ArgumentError(None, f"--drop: {len(rows)} rows have the name or ID {student!r}{hint}")
    for each in rows[0].received:
        each.is_dropped = True


def _told(entries: Iterable[ReceivedFile]) -> list[str]:
    return [f"{each.file}: {spreadsheet.notes_of(each, 'en')}" for each in entries if each.notes]


def _as_text(report: Report) -> str:
    assignment = report.assignment
    table = [["Name", "Score", "Attempt", *map(str, range(1, len(assignment.items) + 1))]]
    for row in spreadsheet.student_rows(report, "en"):
        if row[-3] not in ("", row[0]):
            row[0] = f"{row[0]} ({row[-3]})"
        table.append(["-" if cell is None else str(cell) for cell in row[:-3]])
    widths = [max(map(len, column)) for column in zip(*table)]
    lines = [assignment.name(), ""]
    for name, *numbers in table:
        lines.append("  ".join([name.ljust(widths[0]), *map(str.rjust, numbers, widths[1:])]))
    totals = {"n": len(report.rows), "mean": report.mean(), "passes": report.passes()}
    lines += ["", translate("en", "grades.totals", dict(totals, mark=assignment.pass_mark))]
    names = [item.task or item.name for item in assignment.items]
    hardest = [f"{i + 1} ({names[i]}, mean {mean})" for mean, i in report.hardest()]
    if hardest:
        lines.append("Hardest: " + ", ".join(hardest))
    for title, files in (
        ("grades.to_check", _told(report.rows)),
        ("grades.left_out", _told(report.left_out)),
        ("grades.dropped", [row.name for row in report.dropped]),
        ("grades.unmatched", [f"{e.name}, {_told([e])[0]}" for e in report.unmatched]),
        ("grades.absent", spreadsheet.absent_students(report, "en")),
    ):
        if files:
            lines += ["", translate("en", title, {"n": len(files)}), *files]
    return "\n".join([*lines, "", translate("en", "grades.caveat", {}), ""])
