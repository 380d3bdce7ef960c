"""A student's dialogs: their attempts and other sets, and handing work in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.assignment import Assignment
from line.coursework.hand_in import MAX_NAME, HandIn, best_hand_in
from line.links.address import encode, parse
from line.links.route import Route
from line.storage.attempts import Attempt, SetRecord
from line.support.markup import escape
from line.support.messages import InputError
from line.web.components.controls import Handler
from line.web.components.form import FieldGroup, Text, field_error, row
from line.web.dialogs import dialog_of, share
from line.web.dialogs.set_names import describe
from line.web.platform import files
from line.web.platform.browser import focus
from line.web.views.practice import choosing, summary
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.web.views.practice.view import PracticeView


def show(view: PracticeView) -> None:
    page = view.page
    session = view.session
    view.catch_up()
    assignment = session.assignment
    attempts = [
        _item(_progress(assignment, each, session.record)) for each in session.record.attempts
    ]
    is_trying_again = len(session.record.attempts) > 1 and not session.is_over
    body = [
        f"<p>{escape(describe(assignment, session.record.is_assigned))}</p>",
        f'<ul class="sets">{"".join(reversed(attempts))}</ul>',
        row(button("practice.hand_in", "hand_in")),
        summary.ending(view.link) if is_trying_again else "",
    ]
    if not page.embedded:
        body.append(_other_sets(view))
    handlers: dict[str, Handler] = {
        "hand_in": lambda _: hand_in(view),
        "choose": lambda _: choosing.show(page),
        "finish": lambda _: view.finish(),
        "open": lambda address: page.router.go(Route("practice", parse(address))),
    }
    dialog_of(page).show("practice.my_work", "".join(body), handlers)


def hand_in(view: PracticeView) -> None:
    """Show the hand-in dialog. It asks for the name each time, as a computer may be shared."""
    view.catch_up()
    dialog = dialog_of(view.page)
    assignment = view.session.assignment
    record = view.session.record
    unsigned = best_hand_in("", "", assignment, record)
    asked = (("name", "practice.your_name"), ("student_id", "practice.your_id"))
    form = FieldGroup([Text(name, label, "", MAX_NAME) for name, label in asked], submit="save")

    def signed() -> HandIn:
        given = form.read(dialog.element)
        work = best_hand_in(given.get("name", ""), given.get("student_id", ""), assignment, record)
        if not work.name:
            raise field_error("name", InputError("practice.no_name"))
        return work

    def save(_: str) -> None:
        work = signed()
        files.save(f"line-{work.name.replace(' ', '-')}.txt", work.text())
        dialog.say(html("practice.now_send"))

    def copy(_: str) -> None:
        share.offer(
            dialog, "practice.hand_in", signed().text(), f"<p>{html('practice.now_paste')}</p>"
        )

    body = [
        f"<p>{html('practice.about_hand_in')}</p>",
        f"<p><b>{_progress(assignment, unsigned.attempt, record)}</b></p>",
        _shortfall_note(assignment.total(unsigned.kept_marks), view.session.best_score()),
        _unchecked_note(view),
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


def _unchecked_note(view: PracticeView) -> str:
    """A warning about unchecked code, which might earn more than what will be handed in."""
    session = view.session
    titles = []
    for task in session.assignment.tasks:
        score, checked = session.record.programs.get(task, (0, None))
        draft = view.coursework.progress.load_code(task)
        if score < 100 and draft not in (None, checked):
            titles.append(text("practice.task_" + task))
    note = html("practice.not_checked", list=", ".join(titles))
    return f'<p class="notice">{note}</p>' if titles else ""


def _other_sets(view: PracticeView) -> str:
    own = view.session.assignment.identity
    items = [
        _set_item(*each) for each in view.coursework.progress.all_sets() if each[0].identity != own
    ]
    listed = f'<h3>{html("practice.other_sets")}</h3><ul class="sets">{"".join(items)}</ul>'
    return (listed if items else "") + row(button("practice.set", "choose"))


def _set_item(assignment: Assignment, record: SetRecord) -> str:
    name = escape(describe(assignment, record.is_assigned))
    description = f"{name}<br><b>{_progress(assignment, record.current, record)}</b>"
    if record.best() is not record.current:
        description += " " + html(
            "practice.best_kept", score=assignment.score(record.best(), record.programs)
        )
    fields = dict(assignment.fields(), student="1") if record.is_assigned else assignment.fields()
    return _item(description, button("practice.open", "open", encode(fields)))


def _progress(assignment: Assignment, attempt: Attempt, record: SetRecord) -> str:
    marks = assignment.marks(attempt, record.programs)
    count = assignment.size
    done = count - marks.count(None)
    key = "practice.attempt_done" if done == count else "practice.attempt_begun"
    return html(key, number=attempt.number, done=done, count=count, score=assignment.total(marks))


def _item(description: str, control: str = "") -> str:
    return f"<li><span>{description}</span>{control}</li>"
