"""Draws the question in hand: its words, its board, the feedback and the buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.checks import is_digits
from line.markup import escape
from line.web.components.controls import value_of
from line.web.components.diagram import Diagram
from line.web.platform.browser import framed
from line.web.platform.dom import Output, find
from line.web.words import html, sentence

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.practice.session import PracticeSession
    from line.web.platform.dom import Js

CONTROLS = ("number", "check", "no-path", "clear", "show-me", "go-on")


class QuestionPanel:
    def __init__(
        self, element: Js, on_tap: Callable[[int], None], on_drag: Callable[[int, int, bool], None]
    ) -> None:
        self.diagram = Diagram(find(".diagram", element), on_tap, on_drag, lambda _: None)
        self.diagram.describes_all = True
        # The view itself never scrolls, but a page that it is framed in does.
        self.diagram.let_finger_draw(not framed)
        self.reveal = Output(element).reveal
        self._prompt, self._rules, self._status = [
            Output(find("#" + part, element)) for part in ("prompt", "rules", "status")
        ]
        self._controls = {name: Output(find("#" + name, element)) for name in CONTROLS}

    def draw(self, session: PracticeSession) -> None:
        question, feedback, asking = session.draft.question, session.feedback, session.is_asking
        form, prompt = question.form, escape(sentence(question.prompt))
        self._prompt.show(prompt)
        self._rules.show(" ".join([html(rule) for rule in question.rules]))
        self.diagram.draw(session.scene())
        kind, told = "", escape(sentence(question.how)) + " " + html("practice.first_tries")
        if feedback and feedback.is_right is not None:
            kind = "right" if feedback.is_right else "wrong"
            told = f"<b>{html('practice.verdict_' + kind)}</b> {escape(sentence(feedback.message))}"
        elif feedback:
            told = f"<b>{escape(sentence(feedback.message))}</b>"
        # A screen reader is also told the next question, which changes without the focus moving.
        upcoming = prompt if asking and kind != "wrong" else ""
        self._status.show(f'{told}<span class="spoken">{upcoming}</span>')
        self._status.mark("class", kind)
        wanted = (form == "number", form != "cell", form == "path", form not in ("cell", "number"))
        for name, is_wanted in zip(CONTROLS, wanted + (True,)):
            self._controls[name].reveal(asking and is_wanted)
        self._controls["go-on"].reveal(not asking)
        if form == "number":
            self._show_number(session.draft.answer)

    def next_control(self, session: PracticeSession) -> Js:
        """Where the keyboard's focus belongs now."""
        if session.solved:
            return self._controls["go-on"].element
        if session.draft.question.form == "number":
            return self._controls["number"].element
        return find('[role=gridcell][tabindex="0"]', self.diagram.holder) or self._status.element

    def _show_number(self, answer: list[int]) -> None:
        """What is being typed is left alone, even while it is not yet a number."""
        field = self._controls["number"].element
        typed = value_of(field)
        if ([int(typed)] if is_digits(typed, 6) else []) != answer:
            field.value = answer[0] if answer else ""
