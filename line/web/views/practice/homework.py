"""The teacher's dialog: choosing exercises, then handing them out as a link, a frame or paper."""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING

from line.figure import svg
from line.game.generator import MAX_SEED
from line.messages import InputError
from line.practice.assignment import DIFFICULTIES, KINDS, MAX_COUNT, Assignment
from line.route import Route
from line.web import words
from line.web.components.dialog import dialog_of
from line.web.components.form import Checkbox, Form, Number, Select, field_error
from line.web.dialogs import share
from line.web.platform.browser import attempt
from line.web.platform.dom import document, element_from, window
from line.web.platform.timing import Job
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.web.components.controls import Handler
    from line.web.components.form import Field
    from line.web.platform.dom import Js
    from line.web.views.practice.view import PracticeView
    from line.work import Work

WAYS = ("link", "embed", "worksheet", "key", "start")


class HomeworkDialog:
    def __init__(self, view: PracticeView) -> None:
        self._view = view
        self._dialog = dialog_of(view.page)
        self._printing = Job()
        self._paper: Js = None
        self._assignment = view.progress.assignment
        seed = self._assignment.seed
        self._paper_seed = getrandbits(16) if seed is None else seed

    def show(self) -> None:
        ways = "".join([button("practice.do_" + way, way) for way in WAYS])
        handlers: dict[str, Handler] = {
            "link": lambda _: self._offer(
                "dialog.link", share.link_to(self._route(), words.language)
            ),
            "embed": lambda _: self._offer("dialog.embed", share.embed_snippet(self._route())),
            "worksheet": lambda _: self._print(False),
            "key": lambda _: self._print(True),
            "start": lambda _: self._view.page.router.go(self._route()),
        }
        body = self._form().html() + f'<div class="menu ways-out">{ways}</div>'
        self._dialog.show("practice.set", body, handlers, self._put_paper_away)

    def _form(self) -> Form:
        chosen = self._assignment
        levels = [(name, text("practice." + name)) for name in DIFFICULTIES]
        fields: list[Field] = [Checkbox(k, "practice.about_" + k, k in chosen.kinds) for k in KINDS]
        fields += [
            Number("count", "practice.count", chosen.count, (1, MAX_COUNT)),
            Select("difficulty", "practice.difficulty", levels, chosen.difficulty),
            Number("pass", "practice.pass_mark", chosen.pass_mark, (0, 100)),
            Number("seed", "practice.seed", self._paper_seed, (0, MAX_SEED)),
            Checkbox("each", "practice.each", chosen.seed is None),
        ]
        return Form(fields, submit="start")

    def _read(self) -> None:
        fields = self._form().read(self._dialog.element)
        fields["kinds"] = ",".join([kind for kind in KINDS if kind in fields])
        if not fields["kinds"]:
            raise field_error(KINDS[-1], InputError("practice.no_kinds"))
        self._paper_seed = int(fields["seed"])
        # The seed in the dialog still tells one week's set from the next.
        each = dict(fields, seed="each", set=fields["seed"])
        self._assignment = Assignment(each if "each" in fields else fields)

    def _route(self) -> Route:
        self._read()
        return Route("practice", self._assignment.fields())

    def _offer(self, title: str, text: str) -> None:
        back = button("practice.back", "back")
        share.offer(
            self._dialog,
            title,
            text,
            "",
            back,
            {"back": lambda _: self.show()},
            title == "dialog.link",
        )

    def _print(self, with_answers: bool) -> None:
        def ready(markup: str) -> None:
            self._put_paper_away()
            self._paper = element_from(markup)
            document.body.append(self._paper)
            attempt(window, "print")

        self._read()
        self._printing.run(_pages(self._assignment, self._paper_seed, with_answers), ready)

    def _put_paper_away(self) -> None:
        """The paper is what prints for as long as the dialog is open."""
        self._printing.cancel()
        if self._paper:
            self._paper.remove()


def _pages(assignment: Assignment, seed: int, with_answers: bool) -> Work[str]:
    title = html("practice.key_title" if with_answers else "practice.worksheet_title")
    about = html("practice.paper_set", level=text("practice." + assignment.difficulty), seed=seed)
    name = "" if with_answers else f"<p>{html('practice.name')} {'.' * 70}</p>"
    items = []
    for index in range(assignment.count):
        question, (solved, why) = assignment.exercise(seed, index).on_paper()
        scene, (key, details) = (solved, why) if with_answers else (question.scene, question.prompt)
        items.append(f"<li><p>{html(key, **details)}</p>{svg.document([scene], [''])}</li>")
        yield index / assignment.count
    return f'<div id="paper"><h2>{title}</h2><p>{about}</p>{name}<ol>{"".join(items)}</ol></div>'


def show(view: PracticeView) -> None:
    HomeworkDialog(view).show()
