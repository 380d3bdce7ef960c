"""The chosen item, just as a student gets it. The teacher's answers to it are kept nowhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.item import Item
from line.coursework.item_session import Act, ItemSession, Keeper
from line.links.address import encode
from line.links.route import Route
from line.programs.tasks import starter
from line.storage.tries import Tries
from line.support.markup import escape
from line.web import words
from line.web.components.controls import Controls, Handler
from line.web.components.last_drawn import LastDrawn
from line.web.components.question import QuestionHost
from line.web.components.statement import statement
from line.web.platform.dom import Js, Output, find
from line.web.words import button, html

if TYPE_CHECKING:
    from line.coursework.drafting import AssignmentDraft
    from line.web.page import Page
    from line.web.views.view import View


class Preview:
    def __init__(self, element: Js, page: Page, view: View) -> None:
        self._page = page
        self._view = view
        self._whole = Output(element)
        self._note = Output(find("#preview-note", element))
        self._another = Output(find("#another", element))
        self._host = QuestionHost(
            find(".exercise", element), self._note, page.taps, self._answer, self._leave_for
        )
        self._item: Item | None = None
        self._session: ItemSession | None = None
        self._drawn = LastDrawn(has_words=False)
        self._latest: tuple[AssignmentDraft, int] | None = None
        self._student = 1
        handlers: dict[str, Handler] = {
            "again": lambda _: self._begin_again(0),
            "another": lambda _: self._begin_again(1),
            "try_code": lambda _: self._try_in_code(),
        }
        Controls(element, handlers, page.complain)

    def show(self, draft: AssignmentDraft | None, index: int) -> None:
        self._whole.reveal(draft)
        if not draft:
            return
        seed = draft.settings.get("seed", "each")
        self._latest = (draft, index)
        place = draft.usual_place(index)
        unworded = dict(draft.items[index], say="")
        if self._drawn.differs_from(unworded, place, seed, self._student):
            item = Item(draft.items[index], None if seed == "each" else int(seed), place)
            self._item = item
            self._session = (
                None if item.task else ItemSession(item, Tries(), self._student, Keeper())
            )
        if self._item:
            self._item.say = draft.items[index].get("say", "")
        self._another.reveal(self._session and not self._session.item.repeats)
        self._draw()

    def reword(self, said: str) -> None:
        """Show another sentence of the teacher's, and leave the question as it is."""
        if self._item:
            self._item.say = said
            if self._item.task:
                self._draw()
            else:
                self._host.show_sentence(said)

    def _begin_again(self, students_on: int) -> None:
        self._student += students_on
        self._drawn.forget()
        if self._latest:
            self.show(*self._latest)

    def _draw(self) -> None:
        session = self._session
        item = self._item
        self._host.show(session)
        if item and item.task:
            code = escape(starter(item.task, words.language, item.has_starter))
            listing = f'<pre translate="no" tabindex="0">{code}</pre>'
            self._note.show(
                statement(item.task, item.say) + listing + button("teacher.try_code", "try_code")
            )
        elif session and session.is_over:
            self._note.show(f"<p>{html('teacher.tried', score=session.mark)}</p>")

    def _answer(self, session: ItemSession, act: Act) -> None:
        act(session)
        self._draw()

    def _leave_for(self, route: Route) -> None:
        self._page.router.go(Route(route.view, route.options, self._view.route()))

    def _try_in_code(self) -> None:
        item = self._item
        if item:
            self._leave_for(
                Route(
                    "code", {"task": item.task, "trial": encode(dict(item.fields(), say=item.say))}
                )
            )
