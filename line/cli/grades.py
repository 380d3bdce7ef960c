"""`line-game grades`: marks students' hand-ins again, and makes a table of grades."""

from __future__ import annotations

import re
from argparse import ArgumentError, Namespace
from pathlib import Path
from unicodedata import normalize

from line.cli.check import marking
from line.cli.grades_output import as_json, as_text, notes_on
from line.cli.hand_in_files import files_at, texts_in
from line.cli.progress import show_progress
from line.coursework import assignment_file, spreadsheet
from line.coursework.assignment import Assignment
from line.coursework.gradebook import Gradebook, Owner
from line.coursework.names import Names
from line.coursework.report import Report, report_on
from line.coursework.roster import MAX_CHARACTERS, Roster
from line.programs.mark import Mark
from line.programs.tasks import MAX_SOURCE
from line.support.messages import InputError, translate
from line.support.work import Work, finish

_EARLIER_TABLE = re.compile(
    r'\A\ufeff?"Name","Score","Attempt",|"Line score( \[.*])?( \(?\d+\)?)?"$', re.M
)


def grades(options: Namespace) -> str:
    out = Path(options.out) if options.out else None
    files = [file for name in options.files for file in files_at(Path(name))]
    own = _read_assignment(Path(options.assignment)) if options.assignment else None
    gradebook = Gradebook(Names(normalize))
    if options.roster:
        gradebook.roster = _read_roster(Path(options.roster), gradebook.names)
    if out and out.exists() and not _may_replace(out, options.roster):
        raise ArgumentError(None, f"{out} is not a table of grades: move it or use another --out")
    finish(show_progress(_add_all(gradebook, files), "Marking"))
    if not gradebook.assignments():
        reasons = notes_on(gradebook.refused)
        raise ArgumentError(None, " ".join(["no hand-in could be read.", *reasons]))
    assignment = own or gradebook.assignments()[0]
    if assignment.identity not in [each.identity for each in gradebook.assignments()]:
        raise ArgumentError(None, f"no hand-in is for the assignment in {options.assignment}")
    for file, student in options.give:
        _give(gradebook, file, student)
    for student in options.drop:
        _drop(report_on(gradebook, assignment), gradebook.names, student)
    if options.run:
        finish(show_progress(_run_programs(report_on(gradebook, assignment)), "Running"))
    report = report_on(gradebook, assignment)
    roster = gradebook.roster
    if out:
        label = report.assignment.label()
        table = roster.with_scores(report.scores, label, "en") if roster else None
        out.write_bytes(table or spreadsheet.csv(report, "en"))
    return as_json(report) if options.json else as_text(report)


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


def _drop(report: Report, names: Names, student: str) -> None:
    fold = names.folded
    rows = [r for r in report.rows if fold(student) in (fold(r.name), fold(r.student_id))]
    if len(rows) != 1:
        hint = ", so give the ID" if rows else ""
        raise ArgumentError(None, f"--drop: {len(rows)} rows have the name or ID {student!r}{hint}")
    for each in rows[0].received:
        each.is_dropped = True


def _give(gradebook: Gradebook, file: str, student: str) -> None:
    """Give the hand-in in a file to the student of the class list who has this name or ID."""
    roster = gradebook.roster
    parts = Path(file).parts
    found = [each for each in gradebook.received if Path(each.file).parts[-len(parts) :] == parts]
    if not roster:
        raise ArgumentError(None, "--give needs --roster")
    if len(found) != 1:
        raise ArgumentError(None, f"--give: {len(found)} hand-ins came from {file!r}")
    place = roster.find(student, student)
    if not isinstance(place, int):
        raise ArgumentError(None, f"--give {student!r}: {translate('en', *place)}")
    found[0].owner = Owner(roster.students[place], roster.ids[place], roster, place)


def _run_programs(report: Report) -> Work[None]:
    waiting = report.programs_not_run()
    known: dict[tuple[str, str], Mark] = {}
    for done, (hand_in, task) in enumerate(waiting):
        yield done / len(waiting)
        source = hand_in.programs[task][1]
        if (task, source) not in known:
            is_too_long = len(source) > MAX_SOURCE
            known[task, source] = Mark() if is_too_long else finish(marking(task, source))
        hand_in.note_run(task, known[task, source])


def _read_assignment(path: Path) -> Assignment:
    with path.open(encoding="utf-8", errors="replace") as stream:
        return assignment_file.read(stream.read(assignment_file.MAX_CHARACTERS + 1))
