"""An exercise in a lesson. It is a practice set of one, marked and saved like any other."""

from __future__ import annotations

from typing import Callable

from line.coursework.assignment import Assignment
from line.coursework.session import PracticeSession
from line.links.address import Fields
from line.web.components.controls import Controls
from line.web.components.printed import printed
from line.web.components.question import QuestionPanel
from line.web.homework import Homework
from line.web.page import Page
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, document, element_from
from line.web.words import button, html


class ExerciseBox:
    def __init__(self, holder: Js, address: Fields, page: Page, leave_for: Callable[..., None]):
        self._holder = holder
        self._coursework = page.once(Homework).coursework
        self._session = self._coursework.lesson_exercise(Assignment(address))
        question = holder.appendChild(element_from('<div class="exercise"></div>'))
        self._panel = QuestionPanel(question, page.taps, self._act, leave_for)
        self._result = Output(
            holder.appendChild(element_from('<p class="outcome" tabindex="-1"></p>'))
        )
        Controls(self._result.element, {"again": lambda _: self._act(PracticeSession.try_again)})
        self._draw()

    def refresh(self) -> None:
        self._session.catch_up()
        self._draw()

    def stop(self) -> None:
        """Do nothing: unlike a figure, an exercise has no animation to stop."""

    def on_paper(self) -> str:
        session = self._session
        return printed(session.assignment.exercise(session.record.current.seed, 0), False)

    def _act(self, act: Callable[[PracticeSession], object]) -> None:
        session, focused = self._session, document.activeElement
        self._coursework.answer(session, act)
        self._draw()
        if self._holder.isConnected and (session.solved or not focused.offsetParent):
            focus(self._result.element if session.is_over else self._panel.next_control(session))

    def _draw(self) -> None:
        session = self._session
        self._panel.reveal(not session.is_over)
        self._result.reveal(session.is_over)
        if session.is_over:
            score, best = session.score(), session.best_score()
            key = "learn.finished" if score == best else "learn.finished_below_best"
            told = html(key, score=score, best=best)
            self._result.show(f"<b>{told}</b> {button('learn.again', 'again')}")
        else:
            self._panel.draw(session)
