"""The dialog in which the teacher says whose a hand-in is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.coursework.gradebook import Owner, Received
from line.coursework.names import with_id
from line.support.markup import escape
from line.web.components.form import Select, row
from line.web.components.notices import Notice
from line.web.dialogs import dialog_of
from line.web.words import button, html, paragraph, text

if TYPE_CHECKING:
    from line.coursework.report import Report
    from line.coursework.student_row import StudentRow
    from line.support.messages import Message
    from line.web.page import Page

_AS_IT_IS = ""
_APART = "apart"


def ask(page: Page, report: Report, student: StudentRow, done: Callable[[], object]) -> None:
    """Each of the row's hand-ins has a menu, since they may not all be one student's."""
    dialog = dialog_of(page)
    owners = _owners(report, student)
    taken = [each.place for each in report.rows if each is not student]
    choices = []
    for key, owner in owners:
        name = with_id(owner.name, owner.student_id)
        has_one = owner.place is None or owner.place in taken
        choices.append((key, text("grades.has_one", name=name) if has_one else name))
    choices.append((_APART, text("grades.not_listed" if report.roster else "grades.their_own")))
    now = _AS_IT_IS if student.place is None else str(student.place)
    if now == _AS_IT_IS:
        choices.insert(0, (now, text("grades.undecided") if student.doubt else student.name))
    menus = [
        Select(f"owner{n}", "grades.belongs_to", choices, now) for n in range(len(student.received))
    ]

    before = [each.owner for each in student.received]

    def undo() -> None:
        for each, owner in zip(student.received, before):
            each.owner = owner
        page.notices.clear("news")
        done()

    def save(_: str) -> None:
        for each, menu in zip(student.received, menus):
            chosen = menu.read(dialog.element)
            if chosen == _APART:
                each.owner = Owner(
                    each.hand_in.name, each.hand_in.student_id, report.roster, None, True
                )
            elif chosen != now:
                owner = each.owner = dict(owners)[chosen]
                if owner.place is None or owner.place in taken:
                    message: Message = "grades.now_several", {"name": owner.name}
                    page.notices.show("news", Notice(message, ("grades.undo", undo)))
        dialog.close()
        done()

    body = [f"<p>{paragraph([student.doubt])}</p>" if student.doubt else ""]
    for each, score, menu in zip(student.received, student.scores, menus):
        body += [_signature(each, score), menu.html()]
    body.append(row(button("grades.give", "save", style="primary")))
    dialog.show("grades.whose", "".join(body), {"save": save})


def _owners(report: Report, student: StudentRow) -> list[tuple[str, Owner]]:
    """The class list's students, or without one the table's others, each after a key."""
    roster = report.roster
    if roster:
        return [
            (str(place), Owner(name, roster.ids[place], roster, place))
            for place, name in sorted(roster.students.items())
        ]
    others = [each for each in report.rows if each is not student]
    return [(str(n), Owner(each.name, each.student_id)) for n, each in enumerate(others)]


def _signature(received: Received, score: int) -> str:
    hand_in = received.hand_in
    about = escape(with_id(hand_in.name, hand_in.student_id))
    facts = [escape(received.file), html("grades.score_of_100", score=score)]
    return f'<p class="signature"><b>{about}</b><br><small>{" · ".join(facts)}</small></p>'
