"""The programs in a class's hand-ins: marking them again when the teacher asks, and showing why."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.programs.mark import Mark
from line.programs.marker import mark_program
from line.programs.tasks import MAX_SOURCE
from line.support.markup import escape
from line.support.messages import InputError
from line.web.components.form import row
from line.web.dialogs import dialog_of
from line.web.sandbox import Sandbox
from line.web.words import button, html, sentence

if TYPE_CHECKING:
    from line.coursework.report import Report
    from line.web.page import Page


def mark_all(page: Page, report: Report | None, marks_changed: Callable[[], object]) -> None:
    """Mark each program that has not been run. The same source is run only once."""
    dialog = dialog_of(page)
    sandbox = page.once(Sandbox)
    waiting = report.programs_not_run() if report else []
    known: dict[tuple[str, str], Mark] = {}

    def go_on() -> None:
        for done, (hand_in, task) in enumerate(waiting):
            program = task, hand_in.programs[task][1]
            if task not in hand_in.not_run:
                continue
            if program not in known and len(program[1]) <= MAX_SOURCE:
                dialog.show_progress(done / len(waiting))
                run(*program)
                return
            hand_in.note_run(task, known.get(program) or Mark())
        dialog.close()

    def run(task: str, source: str) -> None:
        def marked(mark: Mark) -> None:
            known[task, source] = mark
            go_on()

        sandbox.run(mark_program(task, source), marked, failed)

    def failed(error: InputError) -> None:
        dialog.close()
        page.complain(error)

    def left() -> None:
        sandbox.stop()
        marks_changed()

    body = f"<p>{html('grades.marking')}…</p>" + row(button("grades.stop", "close"))
    dialog.show("grades.run", body, on_leave=left)
    go_on()


def show(page: Page, report: Report | None, place: str) -> None:
    """Show a handed-in program and why it got its mark. `place` is a row and a task: "3 bfs"."""
    number, task = place.split()
    if not report:
        return
    hand_in = report.rows[int(number)].hand_in
    (stated, source) = hand_in.programs[task]
    mark = hand_in.runs.get(task)
    reason = _reason(mark) if mark else f"<p>{html('grades.stated_only', score=stated)}</p>"
    lines = [f"{n:>3}  {line}" for n, line in enumerate(source.split("\n"), 1)]
    code = '<pre class="handed-in" translate="no" tabindex="0">' + escape("\n".join(lines))
    body = f"<p><b>{escape(hand_in.name)}</b></p>{reason}{code}</pre>"
    dialog_of(page).show("practice.task_" + task, body)


def _reason(mark: Mark) -> str:
    findings = [
        (html("slip.at_line", line=each.lines[-1]) + " " if each.lines else "")
        + escape(sentence(each.message))
        for each in mark.failures
    ]
    findings += [escape(sentence(remark)) for remark in mark.remarks]
    summary = [html("grades.run_gave", score=mark.score)]
    if mark.tried:
        summary.append(html("code.boards", n=mark.passed, tried=mark.tried))
    if mark.games:
        summary.append(html("grades.bot_points", points=sum([points for points, _ in mark.games])))
    summary.append(html("grades.check_says" if findings else "grades.no_faults"))
    items = "".join([f"<li>{each}</li>" for each in findings])
    return f"<p>{' '.join(summary)}</p>" + (f"<ul>{items}</ul>" if findings else "")
