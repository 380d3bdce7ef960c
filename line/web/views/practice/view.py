"""The practice view: one question at a time, answered on the board."""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING

from line.checks import is_digits
from line.messages import InputError
from line.practice.assignment import Assignment
from line.practice.draft import Draft
from line.practice.progress import Progress
from line.resources import read_resource
from line.route import Route
from line.web.components.controls import Controls
from line.web.components.diagram import Diagram
from line.web.components.dialog import dialog_of
from line.web.dialogs import share
from line.web.platform import browser
from line.web.platform.dom import Output, document, element_from, find, listen, to_js
from line.web.views.practice import summary
from line.web.views.practice.keeping import Keeper
from line.web.views.view import View
from line.web.words import html, text

if TYPE_CHECKING:
    from line.address import Fields
    from line.figure.scene import Scene
    from line.messages import Message
    from line.practice.exercise import Answer
    from line.web.page import Page


class PracticeView(View):
    name = "practice"
    progress: Progress

    def __init__(self, page: Page) -> None:
        self.page = page
        self._keeper = Keeper(page.store)
        self._open_set = ""
        element = self.element = element_from(read_resource("web/views/practice/view.html"))
        self.diagram = Diagram(find(".diagram", element), self._tap, self._drag, lambda _: None)
        self._heading, self._marks, self._prompt, self._status, self._summary = [
            Output(find(part, element))
            for part in ("#heading", "#marks", "#prompt", "#status", "#summary")
        ]
        self.diagram.describes_all = True
        self._number = find("#number", element)
        # The last right answer's picture, shown until the student goes on.
        self._solved: Scene | None = None
        self._feedback: tuple[str, Message] | None = None
        self._sending = True
        listen(
            self._number, "keydown", lambda event: self.check() if event.key == "Enter" else None
        )

        Controls(
            element,
            {
                "check": lambda _: self.check(),
                "no_path": lambda _: self.submit([]),
                "go_on": lambda _: self.go_on(),
                "clear": lambda _: self.clear(),
                "show_me": lambda _: self.show_me(),
                "again": lambda _: self.again(),
                "copy": lambda _: share.offer(
                    dialog_of(page), "practice.finished", summary.as_text(self.progress)
                ),
                "homework": lambda _: page.use("homework", lambda homework: homework.show(self)),
            },
            page.complain,
        )

    def open(self, options: Fields) -> None:
        try:
            assignment = Assignment(options)
        except InputError as error:
            self.page.complain(error)
            assignment = Assignment({})
        if self._open_set == assignment.name():
            self.redraw()
        else:
            self._take_up(self._keeper.load(assignment) or _fresh(assignment, 1))

    def options(self) -> Fields:
        return self.progress.assignment.fields()

    def redraw(self) -> None:
        progress = self.progress
        assignment = progress.assignment
        at_end = progress.finished and not self._solved
        note = find("#course-note", self.element)
        note.hidden, note.textContent = self._sending, text("practice.not_sent")
        marks = ["right" if mark == 100 else "partly" for mark in progress.marks]
        marks += [""] * (assignment.count - len(marks))
        self._marks.show("".join([f'<i class="{mark}"></i>' for mark in marks]))
        find("#exercise", self.element).hidden = at_end
        self._summary.element.hidden = not at_end
        if at_end:
            self._heading.show(html("practice.finished"))
            self._summary.show(
                summary.as_html(
                    progress, self._keeper.course.grade if self._keeper.course else None
                )
            )
            return
        kind = text("practice." + assignment.kind_of(progress.index))
        number = progress.index + 1
        self._heading.show(html("practice.heading", i=number, n=assignment.count, kind=kind))
        self._draw_question()

    def key(self, key: str) -> bool:
        if key != "c" or (self.progress.finished and not self._solved):
            return False
        (self.go_on if self._solved else self.check)()
        return True

    def check(self) -> None:
        form, typed = self.draft.question.form, self._number.value.strip()
        answer = [int(typed)] if form == "number" and is_digits(typed, 6) else self.draft.answer
        # A slip of the finger must not cost the first try.
        if len(answer) > (form == "path"):
            self.submit(answer)
        else:
            self._feedback = "", ("practice.how_" + form, {})
            self.redraw()

    def submit(self, answer: Answer) -> None:
        progress = self.progress
        if self._solved:
            return
        scene, message = progress.submit(answer)
        self._feedback = ("right" if scene else "wrong"), message
        if scene and (progress.exercise.done or message[0] != "practice.right"):
            self._solved = scene
        elif scene:
            self._new_question()
        self._save()
        self.page.storage_watch.note_work()
        if scene and progress.exercise.done and progress is self.progress:
            browser.tell_host(
                "line.score",
                score=progress.score(),
                done=len(progress.marks),
                count=progress.assignment.count,
                finished=progress.finished,
                passed=progress.finished and progress.passed(),
            )
        self._redraw_keeping_focus()

    def go_on(self) -> None:
        if self.progress.exercise.done and not self.progress.finished:
            self.progress.begin_next()
        self._solved = self._feedback = None
        if not self.progress.finished:
            self._new_question()
        self._redraw_keeping_focus()

    def clear(self) -> None:
        self._new_question()
        self.redraw()

    def show_me(self) -> None:
        self.progress.forfeit()
        address = self.progress.exercise.lab_address()
        self._save()
        self.page.router.go(Route("lab", address, self.route()))

    def again(self) -> None:
        self._take_up(_fresh(self.progress.assignment, self.progress.attempt + 1))
        self.diagram.grid.focus(0)

    def _take_up(self, progress: Progress) -> None:
        self.progress, self._open_set = progress, progress.assignment.name()
        self._solved = self._feedback = None
        self._new_question()
        self._save()
        self.redraw()

    def _new_question(self) -> None:
        self.draft = Draft(self.progress.exercise.question())
        self._number.value = ""

    def _save(self) -> None:
        further = self._keeper.further_along(self.progress)
        if further:
            self._take_up(further)
        else:
            self._sending = self._keeper.save(self.progress)

    def _draw_question(self) -> None:
        question, asking = self.draft.question, not self._solved
        form = question.form
        how = f"<small>{html('practice.how_' + form)}</small>"
        self._prompt.show(html(question.prompt[0], **question.prompt[1]) + how)
        kind, (key, details) = self._feedback or ("", ("", {}))
        scene = self._solved or self.draft.scene()
        if kind == "wrong":
            self.progress.exercise.point_out(scene, details)
        self.diagram.draw(scene)
        verdict = html("practice.verdict_" + kind) + " " if kind else ""
        # A screen reader is also told the next question, which changes without the focus moving.
        upcoming = (
            html(question.prompt[0], **question.prompt[1]) if asking and kind != "wrong" else ""
        )
        told = (
            f"<b>{verdict}</b>{html(key, **details)}"
            if key
            else f"<small>{html('practice.rules')}</small>"
        )
        self._status.show(f'{told}<span class="spoken">{upcoming}</span>')
        self._status.element.className = kind
        shown = {
            "#number": asking and form == "number",
            "#check": asking and form != "cell",
            "#no-path": asking and form == "path",
            "#clear": asking and form not in ("cell", "number"),
            "#show-me": asking,
            "#go-on": not asking,
        }
        for control, visible in shown.items():
            find(control, self.element).hidden = not visible

    def _redraw_keeping_focus(self) -> None:
        """The control that had the focus may be about to be hidden."""
        focused = document.activeElement
        self.redraw()
        if self._solved:
            find("#go-on", self.element).focus()
        elif self.progress.finished:
            self._summary.element.focus()
        elif not focused.offsetParent:
            self.diagram.grid.focus(self.diagram.grid.cursor)
        if self._feedback and not browser.framed:  # In a frame, this would scroll the host too.
            self._status.element.scrollIntoView(to_js({"block": "nearest"}))

    def _tap(self, vertex: int) -> None:
        if self._solved:
            return
        if self.draft.question.form == "cell":
            self.submit([vertex])
        else:
            self.draft.tap(vertex)
            self.diagram.draw(self.draft.scene())

    def _drag(self, left: int, reached: int, first: bool) -> None:
        if not self._solved:
            self.draft.drag(left, reached, first)
            self.diagram.draw(self.draft.scene())


def _fresh(assignment: Assignment, attempt: int) -> Progress:
    seed = getrandbits(32) if assignment.seed is None else assignment.seed
    return Progress(assignment, seed, attempt)


def make_view(page: Page) -> View:
    return PracticeView(page)
