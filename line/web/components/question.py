"""Hosts a question: its words, the panel for its graph, the feedback and the buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from pyscript.ffi import create_proxy

from line.exercises.forms import BoardForm
from line.links.route import Route
from line.support.markup import escape
from line.support.resources import read_resource
from line.web import words
from line.web.components.board_panel import BoardPanel
from line.web.components.controls import Controls, Handler
from line.web.components.key import key_html
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, attribute, document, find_all, window
from line.web.platform.taps import TapGuard
from line.web.words import html, sentence, text

if TYPE_CHECKING:
    from line.coursework.item_session import Act, ItemSession
    from line.exercises.forms import Form
    from line.web.components.sheet_panel import SheetPanel

CONTROLS = ("number", "check", "no-path", "undo", "clear")
_BUTTONS_PIXELS = 56


class QuestionHost:
    """A session's questions in the page, wherever they are: in Practice, a lesson or a preview.

    `ending` takes the question's place when the session is over, and its owner fills it.
    `answer` does an input to the session and then calls `show`, with whatever else the owner has
    to do. `show_in_lab` goes to a route. A view's main host has the ids that the page documents,
    such as `board`.
    """

    def __init__(
        self,
        element: Js,
        ending: Output,
        taps: TapGuard,
        answer: Callable[[ItemSession, Act], object],
        show_in_lab: Callable[[Route], object],
        is_main: bool = False,
    ) -> None:
        element.innerHTML = read_resource("web/components/question.html")
        words.fill(element)
        self._parts = {
            attribute(e, "data-part"): Output(e) for e in find_all("[data-part]", element)
        }
        if is_main:
            for name, part in self._parts.items():
                part.mark("id", name)
        self._parts["lesson"].reveal(is_main)
        self.is_sheet = False
        self._whole = Output(element)
        self._ending = ending
        self._answer = answer
        self._is_main = is_main
        self._rule = ""
        self._session: ItemSession | None = None
        self._board = BoardPanel(element, taps, self.act, self._check, is_main)
        self._sheet: SheetPanel | None = None
        self._lab_route: Route | None = None
        self._last_feedback: object = None

        def once(do: Act) -> Handler:
            return taps.once(lambda _: self.act(do))

        handlers: dict[str, Handler] = {
            "check": once(lambda session: session.check()),
            "no_path": once(lambda session: session.say_no_path()),
            "go_on": once(lambda session: session.go_on()),
            "clear": once(lambda session: session.clear()),
            "undo": lambda _: self.act(lambda session: session.undo()),
            "show_me": once(lambda session: session.show_answer()),
            "in_lab": lambda _: show_in_lab(self._lab_route) if self._lab_route else None,
        }
        self.controls = Controls(element, dict(handlers, **self._board.handlers))
        if is_main:
            observer = window.ResizeObserver.new(create_proxy(lambda *_: self._offer_all_rules()))
            for part in find_all("[data-part=question], [data-part=question] > p", element):
                observer.observe(part)

    def show(self, session: ItemSession | None, rule: str = "") -> None:
        """Show the session's question, or the ending. `rule` may replace the rule of scoring."""
        self._session = session
        self._rule = rule
        has_question = session and not session.is_over
        self._whole.reveal(has_question)
        self._ending.reveal(not has_question)
        if session and has_question:
            self._draw(session)

    def show_sentence(self, said: str) -> None:
        self._parts["say"].show(escape(said))
        self._parts["say"].reveal(said)

    def act(self, do: Act) -> None:
        """Take an input. The focus moves on if it was answered, or if its control has gone."""
        session = self._session
        used = document.activeElement
        if session:
            self._answer(session, do)
            session = self._session
            is_shown = self._whole.element.isConnected
            if session and is_shown and (session.solved or not used.offsetParent):
                focus(self._next_control(session))

    def question_in_full(self) -> str:
        parts = [self._parts[n].element.innerHTML for n in ("say", "prompt", "how", "rules")]
        return "<p>{}</p><p><b>{}</b></p><p>{}</p><p>{}</p>".format(*parts)

    def _draw(self, session: ItemSession) -> None:
        form = session.question.form
        self._draw_words(session)
        self._draw_panel(session, form)
        self._draw_feedback(session)
        self._draw_buttons(session, form)
        feedback = session.feedback
        is_new = feedback is not self._last_feedback
        if feedback and is_new and (self.is_sheet or feedback.was_shown):
            self._bring_feedback_into_sight()
        self._last_feedback = feedback

    def _draw_words(self, session: ItemSession) -> None:
        question = session.question
        form = question.form
        prompt, how = form.asking(question.prompt)
        self._parts["prompt"].show(escape(sentence(prompt)))
        self._parts["rules"].show(" ".join([html(rule) for rule in question.rules]))
        tip = " " + html("practice.or_drag") if form.takes_drags and self._board.can_drag else ""
        self._parts["how"].show(html(how) + tip if session.is_asking else "")
        self._parts["key"].show(key_html([(name, text(meaning)) for name, meaning in form.key()]))
        self._parts["scoring"].show(self._rule or _rule_of_scoring(session))
        self.show_sentence(session.item.say)
        # The rules were in sight at the first row, and a phone needs their room for the others.
        exercise = session.exercise
        is_later = self._is_main and exercise.repeats_rules
        self._whole.mark("data-later", "" if is_later else None)

    def _draw_panel(self, session: ItemSession, form: Form) -> None:
        self.is_sheet = not isinstance(form, BoardForm)
        self._whole.mark("class", "exercise on-network" if self.is_sheet else "exercise")
        if isinstance(form, BoardForm):
            if self._sheet:
                self._sheet.clear()
            self._board.draw(session, form)
        else:
            self._board.clear()
            self._sheet_panel().draw(session, form)

    def _draw_feedback(self, session: ItemSession) -> None:
        feedback = session.feedback
        verdict = ""
        rule = self._rule or _rule_of_scoring(session)
        status = html("practice.already_marked") if session.has_missed else rule
        if feedback and (feedback.is_right or feedback.fault):
            verdict = "shown" if feedback.was_shown else "right" if feedback.is_right else "wrong"
            reason = escape(sentence(feedback.message))
            is_partly = verdict == "wrong" and feedback.share
            key = "practice.part_mark" if is_partly else "practice.verdict_" + verdict
            status = f"<b>{html(key, share=feedback.share)}</b> {reason}"
        elif feedback:
            status = f"<b>{escape(sentence(feedback.message))}</b>"
        if verdict == "wrong" and self._is_main:
            status += " " + words.button("practice.read_more", "lesson", style="link")
        # A screen reader is also told the next question, which changes without the focus moving.
        is_new = session.is_asking and verdict != "wrong"
        prompt = session.question.form.asking(session.question.prompt)[0]
        upcoming = escape(sentence(prompt)) if is_new else ""
        self._parts["status"].show(f'{status}<span class="spoken">{upcoming}</span>')
        self._parts["status"].mark("class", verdict)
        self._parts["status"].mark("data-feedback", "" if feedback else None)

    def _draw_buttons(self, session: ItemSession, form: Form) -> None:
        self._parts["no-path"].show(html(form.nothing))
        for name in CONTROLS:
            self._parts[name].reveal(session.is_asking and name in form.controls)
        self._parts["show-me"].reveal(session.is_asking)
        self._parts["go-on"].reveal(not session.is_asking)
        self._lab_route = None if self.is_sheet else session.lab_route()
        self._parts["in-lab"].reveal(self._lab_route)

    def _next_control(self, session: ItemSession) -> Js:
        """Where the keyboard's focus belongs now."""
        if session.is_over:
            return self._ending.element
        if session.solved:
            return self._parts["go-on"].element
        panel = self._sheet_panel() if self.is_sheet else self._board
        return panel.first_control() or self._parts["status"].element

    def _offer_all_rules(self) -> None:
        """Offer a button for the rules if they are cut off, since a phone shows no scroll bar."""
        box = self._parts["question"].element
        end = self._parts["rules"].element.getBoundingClientRect().bottom + box.scrollTop
        is_folded = not self._parts["rules"].element.offsetParent
        is_cut_off = not self.is_sheet and end > box.getBoundingClientRect().bottom + 2
        self._parts["all-rules"].reveal(is_folded or is_cut_off)

    def _bring_feedback_into_sight(self) -> None:
        """Scroll to the feedback and the blanks. `scrollIntoView` would move a host's page too."""
        status = self._parts["status"].element.getBoundingClientRect()
        blanks = self._parts["sheet"].element.getBoundingClientRect()
        hidden = max(status.bottom, blanks.bottom) + _BUTTONS_PIXELS - window.innerHeight
        if hidden > 0 or status.top < 0:
            window.scrollBy(0, min(hidden, status.top - 8))

    def _sheet_panel(self) -> SheetPanel:
        if not self._sheet:
            from line.web.components.sheet_panel import SheetPanel  # Only networks need it.

            self._sheet = SheetPanel(self._whole.element, self.act, self._check, self._is_main)
        return self._sheet

    def _check(self) -> None:
        self.controls.perform("check")


def _rule_of_scoring(session: ItemSession) -> str:
    if session.is_only_practice:
        return html("practice.only_practice", mark=session.mark)
    rule = "practice.first_counts" if session.item.repeats else "practice.best_counts"
    return html(rule) + " " + html("practice.first_answers")
