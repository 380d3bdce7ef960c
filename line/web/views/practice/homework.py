"""The teacher's dialog: choosing exercises, and the ways to hand them out."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Callable

from line.coursework import package
from line.coursework.assignment import DIFFICULTIES, KINDS, MAX_COUNT, MAX_SIDE, Assignment
from line.game.generator import MAX_SEED
from line.links.address import Fields
from line.links.layout import Layout
from line.links.route import Route
from line.programs.tasks import TASKS
from line.support.decimals import rounded
from line.support.messages import InputError
from line.web import words
from line.web.components.controls import Handler
from line.web.components.form import (
    Checkbox,
    Field,
    Form,
    Heading,
    Number,
    Select,
    Text,
    field_error,
    row,
)
from line.web.dialogs import dialog_of, share
from line.web.page import Page
from line.web.platform import archive, files
from line.web.platform.browser import attempt, focus, release
from line.web.platform.dom import Js, document, element_from, window
from line.web.platform.timing import Job
from line.web.views.practice import paper
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.web.views.practice.view import PracticeView

WAYS = (("on_screen", ("link", "embed", "package")), ("on_paper", ("worksheet", "key")))


class HomeworkDialog:
    def __init__(self, view: PracticeView) -> None:
        self._view = view
        self._page = view.page
        self._dialog = dialog_of(view.page)
        self._printing = Job(self._dialog.show_progress)
        self._paper: Js = None

    def show(self) -> None:
        groups = [
            _group("teacher." + heading, [button("teacher.do_" + way, way) for way in ways])
            for heading, ways in WAYS
        ]
        groups.append(_group("teacher.afterwards", [button("page.grades", "grades")]))
        body = [
            self._form().html(),
            row(button("teacher.do_start", "start", style="primary")),
            f'<div class="hand-out">{"".join(groups)}</div>',
        ]
        handlers: dict[str, Handler] = {
            "start": lambda _: self._page.router.go(Route("practice", self._read().fields())),
            "link": lambda _: self._offer("link", share.link_to(self._route(), words.language)),
            "embed": lambda _: self._offer("embed", share.embed_snippet(self._route())),
            "package": lambda _: self._ask_for_title(self._hand_out()),
            "worksheet": lambda _: self._print(False),
            "key": lambda _: self._print(True),
            "seed": lambda _: setattr(self._dialog.find("[name=each]"), "checked", False),
            "each": lambda _: setattr(self._dialog.find("[name=seed]"), "value", ""),
            "grades": lambda _: self._page.router.switch_to("grades"),
        }
        self._dialog.show("practice.set", "".join(body), handlers, self._put_paper_away)
        self._dialog.find("[name=seed]").setAttribute("data-input", "seed")
        self._dialog.find("[name=each]").setAttribute("data-input", "each")

    def _form(self) -> Form:
        chosen, any_seed = self._view.session.assignment, (0, MAX_SEED)
        seed = "" if chosen.seed is None else chosen.seed
        kinds = chosen.kinds if chosen.count else []
        levels = [(name, text("practice." + name)) for name in DIFFICULTIES]
        fields: list[Field] = [Heading("teacher.exercises")]
        fields += [Checkbox(k, "teacher.about_" + k, k in kinds) for k in KINDS]
        fields.append(Heading("practice.programs"))
        fields += [Checkbox("task_" + t, "practice.task_" + t, t in chosen.tasks) for t in TASKS]
        fields.append(Heading("teacher.settings"))
        if chosen.layout:
            fields.append(Checkbox("own_board", "teacher.own_board", True))
        fields += [
            Number("count", "teacher.count", chosen.count or 10, (0, MAX_COUNT)),
            Select("difficulty", "teacher.difficulty", levels, chosen.difficulty),
            Number("pass", "teacher.pass_mark", chosen.pass_mark, (0, 100)),
            Checkbox("each", "teacher.each", chosen.seed is None),
            Number("seed", "teacher.seed", seed, any_seed, may_be_blank=True),
            Number("set", "teacher.set_number", chosen.number or "", any_seed, may_be_blank=True),
        ]
        return Form(fields, submit="start")

    def _read(self) -> Assignment:
        fields: Fields = self._form().read(self._dialog.element)
        fields["kinds"] = ",".join([kind for kind in KINDS if kind in fields])
        fields["tasks"] = ",".join([task for task in TASKS if "task_" + task in fields])
        if not (fields["kinds"] or fields["tasks"]):
            raise field_error(KINDS[-1], InputError("teacher.no_kinds"))
        if fields["count"] == "0" and not fields["tasks"]:
            raise field_error("count", InputError("teacher.no_count"))
        if not fields["kinds"] or fields["count"] == "0":
            fields.update(kinds="", count="0")
        if "each" not in fields and "seed" not in fields:
            raise field_error("seed", InputError("teacher.no_seed"))
        layout = self._view.session.assignment.layout
        if layout and "own_board" in fields:
            fields.update(layout.fields())
        return Assignment(fields)

    def _hand_out(self) -> Assignment:
        """The set goes on screen too, so that the next thing handed out is for the same one."""
        assignment = self._read()
        self._view.open(assignment.fields())
        return assignment

    def _route(self) -> Route:
        return Route("practice", dict(self._hand_out().fields(), student="1"))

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
            self._page.transfer(lambda _: _make_package(assignment, named, save), "homework")

        def save(outcome: Js) -> None:
            self._page.set_busy(False)
            if outcome.ok:
                files.save(package.FILE_NAME, outcome.value, "application/zip")
            else:
                self._page.complain(InputError("error.not_loaded"))

        def show_size(outcome: Js) -> None:
            size = rounded(outcome.value.size / 1e6) if outcome.ok else 0
            told = "teacher.package_size" if outcome.ok else "error.not_loaded"
            size_note.textContent = text(told, size=size)

        body = [
            f"<p>{html('teacher.about_package')}</p>",
            f'<p id="package-size" role="status">{html("teacher.measuring")}</p>',
            Form([title], submit="download").html(),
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
            self._put_paper_away()
            self._paper = element_from(markup)
            document.body.append(self._paper)
            attempt(window, "print")

        assignment = self._hand_out()
        if assignment.seed is None:  # Paper is the same for everyone, so the settings give one.
            assignment.seed = crc32(assignment.name().encode()) % 10_000
        self._printing.run(paper.pages(assignment, with_answers), ready)

    def _put_paper_away(self) -> None:
        """The paper is what prints for as long as the dialog is open."""
        self._printing.cancel()
        if self._paper:
            self._paper.remove()


def _make_package(assignment: Assignment, title: str, done: Callable[[Js], None]) -> None:
    address = release.full_download if assignment.tasks else release.download
    archive.make_package(address, package.additions(assignment, title, words.language), done)


def _group(heading: str, buttons: list[str]) -> str:
    return f"<div><h3>{html(heading)}</h3>{row(*buttons)}</div>"


def show(view: PracticeView) -> None:
    HomeworkDialog(view).show()


def set_board(page: Page, layout: Layout, diagonal: bool) -> None:
    """From the lab."""
    if diagonal or max(layout.board.shape) > MAX_SIDE:
        raise InputError("teacher.board_too_large", side=MAX_SIDE)
    fields = Assignment(dict(layout.fields(), count="1")).fields()
    page.router.go(Route("practice", fields), show)
