"""Marks the programs in a class's hand-ins again, once the teacher has asked for that."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.programs.mark import Mark
from line.programs.marker import mark_program
from line.programs.tasks import MAX_SOURCE
from line.web.components.form import row
from line.web.dialogs import dialog_of
from line.web.sandbox import Sandbox
from line.web.words import button, html

if TYPE_CHECKING:
    from line.web.views.grades.view import GradesView


def mark_all(view: GradesView) -> None:
    """Mark each program that has not been run. The same source is run only once."""
    report, dialog, sandbox = view.report_on_show(), dialog_of(view.page), view.page.once(Sandbox)
    waiting = report.programs_not_run() if report else []
    known: dict[tuple[str, str], int] = {}

    def go_on() -> None:
        for done, (hand_in, task) in enumerate(waiting):
            program = task, hand_in.programs[task][1]
            if task not in hand_in.not_run:
                continue
            if program not in known and len(program[1]) <= MAX_SOURCE:
                dialog.show_progress(done / len(waiting))
                run(*program)
                return
            hand_in.note_run(task, known.get(program, 0))
        dialog.close()

    def run(task: str, source: str) -> None:
        def marked(mark: Mark) -> None:
            known[task, source] = mark.score
            go_on()

        sandbox.run(mark_program(task, source), marked, view.page.complain)

    def left() -> None:
        sandbox.stop()
        view.redraw()

    body = f"<p>{html('grades.marking')}…</p>" + row(button("grades.stop", "close"))
    dialog.show("grades.run", body, on_leave=left)
    go_on()
