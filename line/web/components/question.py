"""Draws the current question: its words, its graph, the feedback and the buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from pyscript.ffi import create_proxy

from line.exercises.forms import BoardForm, Edges, Form
from line.links.route import Route
from line.support.checks import is_digits
from line.support.markup import escape
from line.support.resources import read_resource
from line.web import words
from line.web.components.controls import Controls, Handler, value_of
from line.web.components.diagram import Diagram
from line.web.components.entries import entries_html
from line.web.components.key import key_html
from line.web.platform.browser import focus, framed
from line.web.platform.dom import Js, Output, attribute, document, find, find_all, listen, window
from line.web.platform.taps import TapGuard
from line.web.words import html, sentence, text

if TYPE_CHECKING:
    from line.coursework.session import PracticeSession
    from line.web.components.sheet_panel import SheetPanel

CONTROLS = ("number", "check", "no-path", "clear")
_BUTTONS_PIXELS = 56

_BOUNCE_MILLISECONDS = 150


class QuestionPanel:
    """One question in the page.

    Each input is given to `act` as something to do to the session. `act` then calls `draw`.
    `show_in_lab` goes to a route. A view's main panel has the ids that the page documents, such
    as `board`.
    """

    def __init__(
        self,
        element: Js,
        taps: TapGuard,
        act: Callable[[Callable[[PracticeSession], object]], None],
        show_in_lab: Callable[[Route], object],
        is_main: bool = False,
    ) -> None:
        self._taps, self._act = taps, act
        self._lab_route: Route | None = None
        self._last_tapped: int | None = None
        self._takes_edges = False
        element.innerHTML = read_resource("web/components/question.html")
        words.fill(element)
        self._parts = {
            attribute(e, "data-part"): Output(e) for e in find_all("[data-part]", element)
        }
        if is_main:
            for name, part in self._parts.items():
                part.mark("id", name)
        self._parts["lesson"].reveal(is_main)
        self.diagram = Diagram(find(".diagram", element), self._tap, self._drag, lambda _: None)
        self.diagram.describes_all = True
        # A swipe must scroll a lesson, and a page that the question is framed in.
        self.diagram.let_finger_draw(is_main and not framed)
        self._whole, self._board = Output(element), Output(self.diagram.holder)
        self.reveal, self.is_sheet, self._is_main = self._whole.reveal, False, is_main
        self._sheet: SheetPanel | None = None
        self._last_feedback: object = None
        self._room = Output(find(".room", element))

        def once(do: Callable[[PracticeSession], object]) -> Handler:
            return taps.once(lambda _: act(do))

        handlers: dict[str, Handler] = {
            "check": once(lambda session: session.check()),
            "no_path": once(lambda session: session.say_no_path()),
            "go_on": once(lambda session: session.go_on()),
            "clear": once(lambda session: session.clear()),
            "show_me": once(lambda session: session.show_answer()),
            "in_lab": lambda _: show_in_lab(self._lab_route) if self._lab_route else None,
            "type": lambda typed: act(lambda session: session.enter(_number(typed))),
            "flip": self._flip,
        }
        self.controls = Controls(element, handlers)
        listen(self._parts["number"].element, "keydown", self._key_in_number)
        if is_main:
            observer = window.ResizeObserver.new(create_proxy(lambda *_: self._offer_all_rules()))
            for part in find_all("[data-part=question], [data-part=question] > p", element):
                observer.observe(part)

    def question_in_full(self) -> str:
        parts = [self._parts[n].element.innerHTML for n in ("say", "prompt", "how", "rules")]
        return "<p>{}</p><p><b>{}</b></p><p>{}</p><p>{}</p>".format(*parts)

    def _offer_all_rules(self) -> None:
        """Offer a button for the rules if they are cut off, since a phone shows no scroll bar."""
        box = self._parts["question"].element
        end = self._parts["rules"].element.getBoundingClientRect().bottom + box.scrollTop
        is_folded = not self._parts["rules"].element.offsetParent
        self._parts["all-rules"].reveal(is_folded or end > box.getBoundingClientRect().bottom + 2)

    def draw(self, session: PracticeSession) -> None:
        question, feedback, asking = session.question, session.feedback, session.is_asking
        form, prompt = question.form, escape(sentence(question.prompt))
        self._parts["prompt"].show(prompt)
        self._parts["rules"].show(" ".join([html(rule) for rule in question.rules]))
        self._parts["how"].show(html(form.how) + self._about_dragging(form))
        self._parts["key"].show(key_html([(name, text(told)) for name, told in form.key()]))
        self._takes_edges = isinstance(question.form, Edges)
        said = session.assignment.items[session.progress.index].say
        self._parts["say"].show(escape(said))
        self._parts["say"].reveal(said)
        self._parts["no-path"].show(html(form.nothing))
        self._show_graph(session)
        is_spent = asking and session.progress.was_shown_earlier
        kind, told = "", html(_scoring(session))
        self._parts["scoring"].show(html(_rule_of_scoring(session)))
        if feedback and (feedback.is_right or feedback.fault):
            kind = "shown" if feedback.was_shown else "right" if feedback.is_right else "wrong"
            told = f"<b>{html('practice.verdict_' + kind)}</b> {escape(sentence(feedback.message))}"
        elif feedback:
            told = f"<b>{escape(sentence(feedback.message))}</b>"
        if is_spent and kind == "right":
            told += " " + html("practice.next_cannot_score")
        # A screen reader is also told the next question, which changes without the focus moving.
        upcoming = prompt if asking and kind != "wrong" else ""
        self._parts["status"].show(f'{told}<span class="spoken">{upcoming}</span>')
        self._parts["status"].mark("class", kind)
        self._parts["status"].mark("data-feedback", "" if feedback or is_spent else None)
        for name in CONTROLS:
            self._parts[name].reveal(asking and name in form.controls)
        self._parts["show-me"].reveal(asking)
        self._parts["go-on"].reveal(not asking)
        self._lab_route = session.lab_route() if isinstance(form, BoardForm) else None
        self._parts["in-lab"].reveal(self._lab_route)
        if "number" in form.controls:
            self._show_number(form.answer)
        if self.is_sheet and feedback and feedback is not self._last_feedback:
            self._bring_feedback_into_sight()
        self._last_feedback = feedback

    def next_control(self, session: PracticeSession) -> Js:
        """Where the keyboard's focus belongs now."""
        if session.solved:
            return self._parts["go-on"].element
        if self._sheet and self.is_sheet:
            return self._sheet.first_control() or self._parts["status"].element
        if "number" in session.question.form.controls:
            return self._parts["number"].element
        return (
            find('[role=gridcell][tabindex="0"]', self.diagram.holder)
            or self._parts["status"].element
        )

    def _about_dragging(self, form: Form) -> str:
        """The tip about dragging, or "" on a touch screen where a swipe scrolls the page."""
        can_drag = self.diagram.finger_draws or not window.matchMedia("(pointer: coarse)").matches
        return " " + html("practice.or_drag") if form.takes_drags and can_drag else ""

    def _show_number(self, answer: list[int]) -> None:
        """Put the answer in its field, without disturbing a number that is half typed."""
        field = self._parts["number"].element
        typed = value_of(field)
        if _number(typed) != (answer[0] if answer else None):
            field.value = answer[0] if answer else ""

    def _show_graph(self, session: PracticeSession) -> None:
        form: Any = session.question.form
        self.is_sheet = not isinstance(form, BoardForm)
        self._whole.mark("class", "exercise on-network" if self.is_sheet else "exercise")
        # The rules were in sight at the first row, and a phone needs their room for the others.
        exercise = session.progress.exercise
        is_later = self._is_main and exercise.answers and not exercise.pauses
        self._whole.mark("data-later", "" if is_later else None)
        self._board.reveal(not self.is_sheet)
        if self.is_sheet:
            self._parts["entries"].show("")
            self.diagram.clear()
            self._sheet_panel().draw(session, form)
            return
        if self._sheet:
            self._sheet.clear()
        scene: Any = session.scene()
        self.diagram.draw(scene)
        self._show_entries(form)

    def _bring_feedback_into_sight(self) -> None:
        """Scroll to the feedback and the blanks. `scrollIntoView` would move a host's page too."""
        top, blanks = [self._parts[n].element.getBoundingClientRect() for n in ("status", "sheet")]
        hidden = max(top.bottom, blanks.bottom) + _BUTTONS_PIXELS - window.innerHeight
        if hidden > 0 or top.top < 0:
            window.scrollBy(0, min(hidden, top.top - 8))

    def _sheet_panel(self) -> SheetPanel:
        if not self._sheet:
            from line.web.components.sheet_panel import SheetPanel  # Only networks need it.

            self._sheet = SheetPanel(self._whole.element, self._act, self._check, self._is_main)
        return self._sheet

    def _show_entries(self, form: BoardForm) -> None:
        table = self._parts["entries"]
        focused = document.activeElement
        entry = attribute(focused, "data-value") if table.element.contains(focused) else ""
        markup = entries_html(form, form.answer)
        lines = markup.split("<tr>")[1:]
        across = max([1] + [line.count("<button") for line in lines])
        sizes = f"--lines:{len(lines)};--across:{across};--cells:{form.scene.board.height}"
        self._room.mark("style", sizes)
        table.reveal(markup)
        table.show(markup)
        again = find(f'[data-value="{entry}"]', table.element)
        if again:
            focus(again)

    def _is_second_tap_on(self, place: int) -> bool:
        last, self._last_tapped = self._last_tapped, place
        return self._taps.is_repeat and place == last

    def _tap(self, vertex: int) -> None:
        is_second = self._is_second_tap_on(vertex)
        # The cell that ends one edge often begins the next, so two quick taps on it are meant.
        is_chained = self._takes_edges and self._taps.pause > _BOUNCE_MILLISECONDS
        if is_chained or not is_second:
            self._act(lambda session: session.tap(vertex))

    def _flip(self, entry: str) -> None:
        if not self._is_second_tap_on(int(entry)):
            self._act(lambda session: session.enter(int(entry)))

    def _drag(self, left: int, reached: int, first: bool) -> None:
        self._act(lambda session: session.drag(left, reached, first))

    def _key_in_number(self, event: Js) -> None:
        if event.key == "Enter":
            self._check()

    def _check(self) -> None:
        self.controls.perform("check")


def _scoring(session: PracticeSession) -> str:
    """The key of the sentence that says what the current step can earn."""
    progress = session.progress
    if progress.was_shown_earlier:
        return "practice.cannot_score"
    if progress.has_missed:
        return "practice.no_longer_scores"
    return _rule_of_scoring(session)


def _rule_of_scoring(session: PracticeSession) -> str:
    is_lasting = session.assignment.may_repeat(session.progress.index)
    return "practice.first_tries_lasting" if is_lasting else "practice.first_tries"


def _number(typed: str) -> int | None:
    """A whole number, which may be written as 12.0."""
    whole, _, decimals = typed.replace(",", ".").partition(".")
    return int(whole) if is_digits(whole, 6) and not decimals.strip("0") else None
