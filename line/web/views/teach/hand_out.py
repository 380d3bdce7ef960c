"""The dialog with the ways to hand out one assignment."""

from __future__ import annotations

from typing import Callable

from line.coursework import assignment_file, drafting, package
from line.coursework.assignment import Assignment, items_in, listed
from line.links.route import Route
from line.links.shared import PACKED, for_packing
from line.support.checks import file_name
from line.support.decimals import rounded
from line.support.messages import InputError, Message
from line.web import words
from line.web.components.controls import Handler
from line.web.components.form import FieldGroup, Number, Text, row
from line.web.components.printing import Printer
from line.web.dialogs import dialog_of, share
from line.web.page import Page
from line.web.platform import archive, files
from line.web.platform.browser import focus, release
from line.web.platform.dom import Js
from line.web.platform.timing import Job
from line.web.views.teach import paper
from line.web.words import button, html, text

MAX_VARIANTS = 40


class HandOut:
    """The dialog. If the assignment is a teacher's `draft`, that notes what has been handed out."""

    def __init__(
        self, page: Page, assignment: Assignment, draft: drafting.AssignmentDraft | None = None
    ) -> None:
        self._draft = draft
        self._page = page
        self._assignment = assignment
        self._dialog = dialog_of(page)
        self._route = Route("practice", dict(assignment.fields(), student="1"))
        self._printing = Job(self._dialog.show_progress)
        self._printer = Printer()
        is_varied = any(item.is_random for item in assignment.items)
        self._variants = None
        if assignment.seed is None and is_varied:
            self._variants = Number("variants", "teacher.variants", 2, (1, MAX_VARIANTS))

    def show(self) -> None:
        ways = ("link", "embed", "package", "file")
        body = [
            self._about_changes(),
            f"<h3>{html('teacher.on_screen')}</h3>",
            row(*[button("teacher.do_" + way, way) for way in ways]),
        ]
        body.append(f"<h3>{html('teacher.on_paper')}</h3>")
        if self._variants:
            body += [
                self._variants.html(),
                f'<p class="field-note">{html("teacher.about_variants")}</p>',
            ]
        body.append(
            row(button("teacher.do_worksheet", "worksheet"), button("teacher.do_key", "key"))
        )
        handlers: dict[str, Handler] = {
            "link": lambda _: self._offer("link", self._link()),
            "embed": lambda _: self._offer("embed", share.embed_snippet(self._route)),
            "package": lambda _: self._ask_for_title(),
            "file": lambda _: self._save_file(),
            "worksheet": lambda _: self._print(False),
            "key": lambda _: self._print(True),
        }
        self._dialog.show("teacher.hand_out", "".join(body), handlers, self._put_paper_away)

    def _about_changes(self) -> str:
        """What an edit means for the students who have an earlier version."""
        if not (self._draft and self._draft.was_handed_out):
            return ""
        changes = self._draft.changes()
        sentences = changes[0].about_items("teacher.items_") if changes else []
        to_do = [set(each.changed + each.added) for each in changes]
        also = sorted({number for each in to_do for number in each - to_do[0]})
        if also:
            listing = ", ".join(map(str, also))
            sentences.append(("teacher.also_before", {"n": len(also), "items": listing}))
        kept: Message = "teacher.keep_the_rest" if sentences else "teacher.keep_all", {}
        return f'<p id="changes" class="notice">{words.paragraph(sentences + [kept])}</p>'

    def _note_handed_out(self, is_printed: bool = False) -> None:
        latest = self._draft and drafting.load(self._page.store, self._draft.id)
        if latest:
            latest.note_handed_out(self._assignment, is_printed)
            self._page.catch_up()

    def _link(self) -> str:
        """The students' link. One that lists its items is long, so it is compressed."""
        route = self._route
        if items_in(route.options):
            items = listed([item.fields() for item in self._assignment.items], for_packing)
            packed = archive.packed(for_packing(dict(route.options, **items)))
            route = Route(route.view, {PACKED: packed})
        return share.link_to(route, words.language)

    def _offer(self, kind: str, shared: str) -> None:
        self._note_handed_out()
        about = f"<p>{html('teacher.about_link')}</p>"
        back = button("teacher.back", "back")
        handlers: dict[str, Handler] = {"back": lambda _: self.show()}
        share.offer(self._dialog, "dialog." + kind, shared, about, back, handlers, kind == "link")

    def _save_file(self) -> None:
        self._note_handed_out()
        name = file_name(self._assignment.title or "assignment") + ".json"
        files.save(name, assignment_file.write(self._assignment), "application/json")
        self._dialog.say(html("teacher.about_file"))

    def _ask_for_title(self) -> None:
        if not release.download:
            raise InputError("teacher.package_needs_site")
        dialog = self._dialog
        assignment = self._assignment
        usual = assignment.title or package.DEFAULT_TITLE
        title = Text("title", "teacher.package_title", usual, package.MAX_TITLE)

        def download(_: str) -> None:
            named = title.read(dialog.element)
            self._page.transfer(
                lambda: _make_package(assignment, named, lambda made: save(made, named)), "teach"
            )

        def save(outcome: Js, named: str) -> None:
            self._page.set_busy(False)
            if outcome.ok:
                self._note_handed_out()
                name = assignment.title or ("" if named == package.DEFAULT_TITLE else named)
                files.save(file_name(name, "scorm") + ".zip", outcome.value, "application/zip")
            else:
                self._page.complain(InputError("error.not_loaded"))

        def show_size(outcome: Js) -> None:
            size = rounded(outcome.value.size / 1e6) if outcome.ok else 0
            key = "teacher.package_size" if outcome.ok else "error.not_loaded"
            size_note.textContent = text(key, size=size)

        body = [
            f"<p>{html('teacher.about_package')}</p>",
            f'<p id="package-size" role="status">{html("teacher.measuring")}</p>',
            FieldGroup([title], submit="download").html(),
            row(
                button("teacher.download", "download", style="primary"),
                button("teacher.back", "back"),
            ),
        ]
        handlers: dict[str, Handler] = {"download": download, "back": lambda _: self.show()}
        dialog.show("teacher.do_package", "".join(body), handlers)
        focus(dialog.find("[name=title]"))
        size_note = dialog.find("#package-size")
        _make_package(assignment, "", show_size)

    def _print(self, with_answers: bool) -> None:
        def ready(markup: str) -> None:
            self._note_handed_out(is_printed=True)
            self._printer.print(markup)

        variants = int(self._variants.read(self._dialog.element)) if self._variants else 1
        self._printing.run(paper.pages(self._assignment, variants, with_answers), ready)

    def _put_paper_away(self) -> None:
        self._printing.cancel()
        self._printer.put_away()


def _make_package(assignment: Assignment, title: str, done: Callable[[Js], None]) -> None:
    address = release.full_download if assignment.tasks else release.download
    archive.make_package(address, package.additions(assignment, title, words.language), done)
