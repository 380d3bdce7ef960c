"""The programs in a class's hand-ins: marking them again when the teacher asks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.programs.mark import Mark
from line.programs.marker import mark_program
from line.programs.tasks import MAX_SOURCE
from line.support.messages import InputError
from line.web.components.form import row
from line.web.dialogs import dialog_of
from line.web.sandbox import Sandbox
from line.web.words import button, html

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
