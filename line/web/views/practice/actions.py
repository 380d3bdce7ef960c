"""Practice, with the action that hands work in. Its code is imported on first use."""

from __future__ import annotations

from line.web.page import Page
from line.web.views.practice.view import PracticeView


def practice_view(page: Page) -> PracticeView:
    view = PracticeView(page)

    def hand_in(_: str) -> None:
        from line.web.views.practice import hand_in

        if view.homework:
            hand_in.show(page, view.coursework, view.homework)

    view.controls.handlers["hand_in"] = hand_in
    return view
