"""An exercise in a lesson. It is marked and saved like an item of homework."""

from __future__ import annotations

from typing import Callable

from line.coursework.item_session import Act, ItemSession
from line.links.address import Fields
from line.storage.reading import PASS_MARK
from line.web.components.controls import Controls
from line.web.components.printed import printed
from line.web.components.question import QuestionHost
from line.web.homework import Homework
from line.web.page import Page
from line.web.platform.dom import Js, Output, element_from
from line.web.words import button, html


class ExerciseBox:
    def __init__(self, holder: Js, address: Fields, page: Page, leave_for: Callable[..., None]):
        self._coursework = page.once(Homework).coursework
        self._session = self._coursework.lesson_exercise(address)
        self._address = address
        question = holder.appendChild(element_from('<div class="exercise"></div>'))
        outcome = holder.appendChild(element_from('<p class="outcome" tabindex="-1"></p>'))
        self._outcome = Output(outcome)
        self._answers = Output(holder.appendChild(element_from("<div></div>")))
        self._host = QuestionHost(question, self._outcome, page.taps, self._answer, leave_for)
        Controls(outcome, {"again": lambda _: self._host.act(ItemSession.try_again)})
        self._draw()

    def refresh(self) -> None:
        self._session.catch_up()
        if not self._session.tries.is_begun:  # An import may have brought an earlier format.
            self._session = self._coursework.lesson_exercise(self._address)
        self._draw()

    def stop(self) -> None:
        """Do nothing: unlike a figure, an exercise has no animation to stop."""

    def on_paper(self) -> str:
        item = self._session.item
        return printed(item.exercise(item.seed or 0), False)

    def _answer(self, session: ItemSession, act: Act) -> None:
        self._coursework.answer(session, act)
        self._draw()

    def _draw(self) -> None:
        session = self._session
        self._host.show(session)
        has_slips = session.is_over and session.in_hand.mark < 100
        self._answers.show(_answers_of(session) if has_slips else "")
        if session.is_over:
            score = session.in_hand.mark
            best = session.mark
            key = "learn.finished" if score == best else "learn.finished_below_best"
            result = html(key, score=score, best=best)
            style = "passed" if score >= PASS_MARK else ""
            self._outcome.show(f'<b class="{style}">{result}</b> {button("learn.again", "again")}')


def _answers_of(session: ItemSession) -> str:
    # The lesson need not wait for these.
    from line.coursework.answers import AnsweredTry
    from line.web.components.answers import answers_html

    return answers_html(AnsweredTry(session.item, session.in_hand))
