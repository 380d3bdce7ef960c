"""The teacher's view: their assignments, or the one that they are working on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework import assignment_file, drafting
from line.coursework.assignment import MAX_TITLE, items_in, listed
from line.coursework.progress_store import ProgressStore
from line.coursework.ready_made import ready_made
from line.links.address import MAX_LENGTH, Fields
from line.links.route import Address, Route
from line.storage.assignments import own_assignments
from line.support.messages import InputError, Message
from line.support.resources import read_resource
from line.web import words
from line.web.components.controls import Controls, Handler, value_of
from line.web.components.notices import Notice
from line.web.dialogs import dialog_of, share
from line.web.new_assignment import begin
from line.web.page import Page
from line.web.platform import files
from line.web.platform.dom import Output, element_from, find
from line.web.platform.files import TextFile
from line.web.platform.menus import CommandMenus
from line.web.platform.typing import Typing, finish_typing
from line.web.views.teach import home
from line.web.views.teach.editor import AssignmentEditor
from line.web.views.teach.hand_out import HandOut
from line.web.views.view import View
from line.web.words import text

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment


class TeachView(View):
    name = "teach"

    def __init__(self, page: Page) -> None:
        self.page = page
        element = self.element = element_from(read_resource("web/views/teach/view.html"))
        self._home, self._working = [
            Output(find("#teach-" + p, element)) for p in ("home", "editor")
        ]
        self._editor = AssignmentEditor(self._working.element, page, self)
        Controls(element, self._handlers(), page.complain)
        page.once(Typing)
        page.once(CommandMenus)

    def open(self, options: Fields) -> None:
        name = options.get("assignment", "")
        self.page.notices.clear("deleted")
        self._editor.open(name, options.get("item", ""))
        if name and not self._editor.draft:
            self.page.complain(InputError("teacher.gone"))
        self.redraw()

    def options(self) -> Fields:
        draft = self._editor.draft
        return {"assignment": draft.id, "item": str(self._editor.index + 1)} if draft else {}

    def route_for(self, tab: str) -> Route:
        return Route(self.name, {} if self.page.router.current is self else self.options())

    def redraw(self) -> None:
        draft = self._editor.draft
        self._home.reveal(not draft)
        self._working.reveal(draft)
        if draft:
            self._editor.redraw()
        else:
            self._home.show(home.as_html(own_assignments(self.page.store), self._in_practice()))

    def catch_up(self) -> None:
        self._editor.catch_up()
        self.redraw()

    def leave(self) -> None:
        self.page.notices.clear("deleted")
        finish_typing()

    def _handlers(self) -> dict[str, Handler]:
        page = self.page

        once = page.taps.once

        return {
            "home": lambda _: page.router.go(Route(self.name)),
            "new": once(lambda _: begin(page, listed([]))),
            "ready": once(
                lambda name: begin(
                    page, dict(ready_made(name), title=words.text("item.ready_" + name))
                )
            ),
            "open": lambda _: files.choose("assignment"),
            "edit": lambda name: page.router.go(Route(self.name, {"assignment": name})),
            "copy": once(self._copy),
            "delete": once(self._delete),
            "grades": lambda _: page.router.go(Route("grades")),
            "snippet": lambda _: self._offer_snippet(),
            "hand_out": lambda _: self._hand_out(),
            "hand_out_practice": lambda _: self._hand_out_practice(),
        }

    def _hand_out(self) -> None:
        assignment = self._editor.assignment()
        HandOut(self.page, assignment, self._editor.draft).show()

    def _in_practice(self) -> Assignment | None:
        """The set last practised, if its link was written by hand. Homework's key stays hidden."""
        progress = ProgressStore(self.page.store)
        assignment = progress.last_set()
        record = (
            progress.load(assignment) if assignment and not items_in(assignment.fields()) else None
        )
        return assignment if record and not record.is_assigned else None

    def _hand_out_practice(self) -> None:
        assignment = self._in_practice()
        if assignment:
            HandOut(self.page, assignment).show()

    def _copy(self, name: str) -> None:
        draft = drafting.load(self.page.store, name)
        if draft:
            title = text("teacher.copy_of", title=home.title_of(draft.settings)[: MAX_TITLE - 15])
            begin(self.page, dict(draft.fields(), title=title))

    def _delete(self, name: str) -> None:
        draft = drafting.load(self.page.store, name)

        def put_back() -> None:
            if draft:
                draft.save()
            self.page.notices.clear("deleted")
            self.page.catch_up()

        if draft:
            draft.delete()
            message: Message = "teacher.deleted", {"title": home.title_of(draft.settings)}
            self.page.notices.show("deleted", Notice(message, ("play.undo", put_back)))
        self.redraw()

    def _offer_snippet(self) -> None:
        typed = value_of(find("#to-embed", self.element), MAX_LENGTH).strip()
        address = Address(typed.partition("#")[2] if "://" in typed or typed[:1] == "#" else typed)
        if address.error:
            raise address.error
        snippet = share.embed_snippet(address.route)
        share.offer(dialog_of(self.page), "dialog.embed", snippet, copy_now=False)


def open_file(page: Page, file: TextFile) -> None:
    """Open an assignment file: in Teach to edit it, and anywhere else to work on it."""
    assignment = assignment_file.read(file.json_text(assignment_file.MAX_CHARACTERS))
    if page.router.is_at("teach"):
        count = len(own_assignments(page.store))
        draft = drafting.take_in(page.store, assignment, page.games.clock.now())
        page.router.go(Route("teach", {"assignment": draft.id}))
        is_new = len(own_assignments(page.store)) > count
        if is_new and drafting.other_copies(page.store, assignment, draft.id):
            page.notices.show("news", Notice(("teacher.second_copy", {})))
    else:
        page.router.go(Route("practice", dict(assignment.fields(), student="1")))
