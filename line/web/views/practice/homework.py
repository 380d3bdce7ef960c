"""The teacher's dialog: choosing exercises, and the ways to hand them out."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from line.game.generator import MAX_SEED
from line.messages import InputError
from line.practice import package
from line.practice.assignment import DIFFICULTIES, KINDS, MAX_COUNT, Assignment
from line.route import Route
from line.web import words
from line.web.components.dialog import dialog_of
from line.web.components.form import Checkbox, Form, Number, Select, Text, field_error, row
from line.web.dialogs import share
from line.web.platform.browser import attempt, attempt_later, bridge, focus, pieces_of, release
from line.web.platform.dom import document, element_from, window
from line.web.platform.files import Download
from line.web.platform.timing import Job
from line.web.views.practice import paper
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.address import Fields
    from line.web.components.controls import Handler
    from line.web.components.form import Field
    from line.web.platform.dom import Js
    from line.web.views.practice.view import PracticeView

WAYS = (("on_screen", ("link", "embed", "package")), ("on_paper", ("worksheet", "key")))


class HomeworkDialog:
    def __init__(self, view: PracticeView) -> None:
        self._page = view.page
        self._dialog = dialog_of(view.page)
        self._printing = Job(self._dialog.show_progress)
        self._paper: Js = None
        self._assignment = view.session.assignment
        self._typed_seed = "" if self._assignment.seed is None else str(self._assignment.seed)

    def show(self) -> None:
        body = [self._form().html(), row(button("teacher.do_start", "start", style="primary"))]
        for heading, ways in WAYS:
            body.append(f"<h3>{html('teacher.' + heading)}</h3>")
            body.append(row(*[button("teacher.do_" + way, way) for way in ways]))
        body.append(f"<h3>{html('teacher.afterwards')}</h3>{row(button('page.grades', 'grades'))}")
        handlers: dict[str, Handler] = {
            "start": lambda _: self._page.router.go(Route("practice", self._read().fields())),
            "link": lambda _: self._offer("link", share.link_to(self._route(), words.language)),
            "embed": lambda _: self._offer("embed", share.embed_snippet(self._route())),
            "package": lambda _: self._ask_for_title(self._read()),
            "worksheet": lambda _: self._print(False),
            "key": lambda _: self._print(True),
            "grades": lambda _: self._page.router.switch_to("grades"),
        }
        self._dialog.show("practice.set", "".join(body), handlers, self._put_paper_away)

    def _form(self) -> Form:
        chosen, any_seed = self._assignment, (0, MAX_SEED)
        levels = [(name, text("practice." + name)) for name in DIFFICULTIES]
        fields: list[Field] = [Checkbox(k, "teacher.about_" + k, k in chosen.kinds) for k in KINDS]
        fields += [
            Number("count", "teacher.count", chosen.count, (1, MAX_COUNT)),
            Select("difficulty", "teacher.difficulty", levels, chosen.difficulty),
            Number("pass", "teacher.pass_mark", chosen.pass_mark, (0, 100)),
            Checkbox("each", "teacher.each", chosen.seed is None),
            Number("seed", "teacher.seed", self._typed_seed, any_seed, may_be_blank=True),
            Number("set", "teacher.set_number", chosen.number or "", any_seed, may_be_blank=True),
        ]
        return Form(fields, submit="start")

    def _read(self) -> Assignment:
        fields: Fields = self._form().read(self._dialog.element)
        fields["kinds"] = ",".join([kind for kind in KINDS if kind in fields])
        if not fields["kinds"]:
            raise field_error(KINDS[-1], InputError("teacher.no_kinds"))
        if "each" not in fields and "seed" not in fields:
            raise field_error("seed", InputError("teacher.no_seed"))
        self._typed_seed = fields.get("seed", "")
        self._assignment = Assignment(dict(fields, seed="each") if "each" in fields else fields)
        return self._assignment

    def _route(self) -> Route:
        return Route("practice", dict(self._read().fields(), student="1"))

    def _offer(self, kind: str, shared: str) -> None:
        about, back = f"<p>{html('teacher.about_link')}</p>", button("teacher.back", "back")
        handlers: dict[str, Handler] = {"back": lambda _: self.show()}
        share.offer(self._dialog, "dialog." + kind, shared, about, back, handlers, kind == "link")

    def _ask_for_title(self, assignment: Assignment) -> None:
        if not release.download:
            raise InputError("teacher.package_needs_site")
        dialog = self._dialog
        title = Text("title", "teacher.title", package.DEFAULT_TITLE, package.MAX_TITLE)

        def download(_: str) -> None:
            named = title.read(dialog.element)
            self._page.transfer(lambda _: self._fetch_package(assignment, named), "homework")

        body = [
            f"<p>{html('teacher.about_package')}</p>",
            Form([title], submit="download").html(),
            row(
                button("teacher.download", "download", style="primary"),
                button("teacher.back", "back"),
            ),
        ]
        handlers: dict[str, Handler] = {"download": download, "back": lambda _: self.show()}
        dialog.show("teacher.do_package", "".join(body), handlers)
        focus(dialog.find("[name=title]"))

    def _fetch_package(self, assignment: Assignment, title: str) -> None:
        def arrived(outcome: Js) -> None:
            self._page.set_busy(False)
            if not outcome.ok:
                self._page.complain(InputError("error.not_loaded"))
                return
            download, single_file = Download(), list(pieces_of(outcome, "value"))
            for piece in package.package(single_file, assignment, title, words.language):
                download.append(piece)
            download.save(package.FILE_NAME, "application/zip")

        attempt_later(arrived, bridge, "fetchText", release.download)

    def _print(self, with_answers: bool) -> None:
        def ready(markup: str) -> None:
            self._put_paper_away()
            self._paper = element_from(markup)
            document.body.append(self._paper)
            attempt(window, "print")

        fields = self._read().fields()
        # Paper is the same for everyone. With no seed typed, the settings give one.
        fields["seed"] = self._typed_seed or str(crc32(self._assignment.name().encode()) % 10_000)
        self._printing.run(paper.pages(Assignment(fields), with_answers), ready)

    def _put_paper_away(self) -> None:
        """The paper is what prints for as long as the dialog is open."""
        self._printing.cancel()
        if self._paper:
            self._paper.remove()


def show(view: PracticeView) -> None:
    HomeworkDialog(view).show()
