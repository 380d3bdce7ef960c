"""Practice, with the actions that open its dialogs. Their code is imported on first use."""

from __future__ import annotations

from line.web.page import Page
from line.web.views.practice.view import PracticeView


def practice_view(page: Page) -> PracticeView:
    view = PracticeView(page)

    def hand_in(_: str) -> None:
        from line.web.views.practice import my_work

        my_work.hand_in(view)

    def show_work(_: str) -> None:
        from line.web.views.practice import my_work

        my_work.show(view)

    def choose(_: str) -> None:
        from line.web.views.practice import choosing

        choosing.show(page)

    view.controls.handlers.update(hand_in=hand_in, my_work=show_work, choose=choose)
    return view
