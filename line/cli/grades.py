"""`line-game grades`."""

from __future__ import annotations

from argparse import ArgumentError, Namespace
from pathlib import Path

from line.cli.progress import show_progress
from line.coursework import spreadsheet
from line.coursework.gradebook import MAX_CHARACTERS, Gradebook, Report
from line.support.messages import translate
from line.support.work import Work, finish


def grades(options: Namespace) -> str:
    out = Path(options.out) if options.out else None
    files = [file for name in options.files for file in _files_at(Path(name))]
    if out and out.exists() and not _is_table(out):
        raise ArgumentError(None, f"{out} is not a table of grades: move it or use another --out")
    gradebook = Gradebook()
    finish(show_progress(_add_all(gradebook, files), "Marking"))
    if not gradebook.assignments():
        found = [f"{e.file}: {spreadsheet.notes_of(e, 'en')}" for e in gradebook.entries]
        raise ArgumentError(None, " ".join(["no hand-in could be read.", *found]))
    report = Report(gradebook, gradebook.assignments()[0])
    if out:
        out.write_bytes(spreadsheet.csv(report, "en"))
    return _as_text(report)


def _files_at(path: Path) -> list[Path]:
    return sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]


def _is_table(path: Path) -> bool:
    """Only an earlier table, or an empty file, may be written over."""
    if not path.is_file():
        return True
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return '"Name","Score","Attempt",'.startswith(stream.read(25))


def _add_all(gradebook: Gradebook, files: list[Path]) -> Work[None]:
    for done, file in enumerate(files):
        name = str(file).encode(errors="replace").decode()  # A name need not be valid text.
        try:
            with file.open(encoding="utf-8", errors="replace") as stream:
                text = stream.read(MAX_CHARACTERS + 1)
        except OSError as error:
            gradebook.refuse(name, ("grades.unreadable", {"reason": error.strerror}))
        else:
            for share in gradebook.add(name, text):
                yield (done + (share or 0)) / len(files)


def _as_text(report: Report) -> str:
    assignment = report.assignment
    table = [["Name", "Score", "Attempt", *map(str, range(1, assignment.size + 1))]]
    for row in spreadsheet.student_rows(report, "en"):
        table.append(["-" if cell is None else str(cell) for cell in row[:-2]])
    widths = [max(map(len, column)) for column in zip(*table)]
    lines = [assignment.name(), ""]
    for name, *numbers in table:
        lines.append("  ".join([name.ljust(widths[0]), *map(str.rjust, numbers, widths[1:])]))
    totals = {"n": len(report.rows), "mean": report.mean(), "passes": report.passes()}
    lines += ["", translate("en", "grades.totals", dict(totals, mark=assignment.pass_mark))]
    names = [*map(assignment.kind_of, range(assignment.count)), *assignment.tasks]
    hardest = [f"{i + 1} ({names[i]}, mean {mean})" for mean, i in report.hardest()]
    if hardest:
        lines.append("Hardest: " + ", ".join(hardest))
    for entry in [entry for _, entry in report.rows] + report.left_out:
        if entry.notes:
            lines.append(f"{entry.file}: {spreadsheet.notes_of(entry, 'en')}")
    return "\n".join([*lines, "", translate("en", "grades.caveat", {}), ""])
