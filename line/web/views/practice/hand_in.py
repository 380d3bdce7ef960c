"""The dialog in which a student hands their work in."""

from __future__ import annotations

from line.coursework.coursework import Coursework
from line.coursework.hand_in import MAX_NAME, HandIn
from line.coursework.session import AssignmentSession
from line.support.messages import InputError
from line.web.components.form import FieldGroup, Text, field_error, row
from line.web.dialogs import dialog_of, share
from line.web.page import Page
from line.web.platform import files
from line.web.platform.browser import Clock, focus
from line.web.views.practice.item_list import progress_in_words
from line.web.words import button, html, text


def show(page: Page, coursework: Coursework, session: AssignmentSession) -> None:
    """Show the dialog. It asks for the name each time, as a computer may be shared."""
    page.catch_up()
    dialog = dialog_of(page)
    assignment = session.assignment
    record = session.record
    unsigned = HandIn("", assignment, record)
    asked = (("name", "practice.your_name"), ("student_id", "practice.your_id"))
    form = FieldGroup([Text(name, label, "", MAX_NAME) for name, label in asked], submit="save")

    def signed() -> HandIn:
        given = form.read(dialog.element)
        student_id = given.get("student_id", "")
        work = HandIn(given.get("name", ""), assignment, record, student_id, Clock().today())
        if not work.name:
            raise field_error("name", InputError("practice.no_name"))
        return work

    def save(_: str) -> None:
        work = signed()
        files.save(work.file_name(), work.text())
        dialog.say(html("practice.now_send"))

    def copy(_: str) -> None:
        share.offer(
            dialog, "practice.hand_in", signed().text(), f"<p>{html('practice.now_paste')}</p>"
        )

    body = [
        f"<p>{html('practice.about_hand_in')}</p>",
        f"<p><b>{progress_in_words(assignment, record)}</b></p>",
        _shortfall_note(assignment.total(unsigned.kept_marks), session.score()),
        _unchecked_note(coursework, session),
        form.html(),
        row(
            button("dialog.save_file", "save", style="primary"), button("practice.as_text", "text")
        ),
    ]
    dialog.show("practice.hand_in", "".join(body), {"save": save, "text": copy})
    focus(dialog.find("[name=name]"))


def _shortfall_note(score: int, shown: int) -> str:
    note = html("practice.worth_less", score=score, shown=shown)
    return f'<p class="notice">{note}</p>' if score < shown else ""


def _unchecked_note(coursework: Coursework, session: AssignmentSession) -> str:
    """A warning about unchecked code, which might earn more than what will be handed in."""
    titles = []
    for task in session.assignment.tasks:
        score, checked = session.record.programs.get(task, (0, None))
        draft = coursework.progress.load_code(task)
        if score < 100 and draft not in (None, checked):
            titles.append(text("practice.task_" + task))
    note = html("practice.not_checked", list=", ".join(titles))
    return f'<p class="notice">{note}</p>' if titles else ""
