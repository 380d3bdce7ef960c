"""Joins the page to its views and to its other features. Each is imported only when it is used."""

from __future__ import annotations

from typing import Callable

from line.web.page import Page, Wiring
from line.web.views.view import View


class PageWiring(Wiring):
    def make_view(self, page: Page, name: str) -> View:
        return maker_of(name)(page)

    def offer_own_tab(self, page: Page) -> None:
        def loaded() -> None:
            from line.web import own_tab

            own_tab.offer(page)

        page.use("own_tab", loaded, patient=True)

    def take_work(self, page: Page) -> None:
        def loaded() -> None:
            from line.web import own_tab

            own_tab.take_work(page)

        page.use("own_tab", loaded, patient=True)

    def recover(self, page: Page) -> None:
        def loaded() -> None:
            from line.web import transfer

            transfer.recover(page)

        page.use("transfer", loaded, patient=True)

    def show_records(self, page: Page) -> None:
        def loaded() -> None:
            from line.web.dialogs import records

            records.show(page)

        page.use("records", loaded, patient=True)


def maker_of(name: str) -> Callable[[Page], View]:
    """What makes the view with this name, whose download must have arrived."""
    if name == "play":
        from line.web.views.play.actions import play_view

        return play_view
    if name == "learn":
        from line.web.views.learn.view import LearnView

        return LearnView
    if name == "lab":
        from line.web.views.lab.actions import lab_view

        return lab_view
    if name == "practice":
        from line.web.views.practice.actions import practice_view

        return practice_view
    if name == "code":
        from line.web.views.code.view import CodeView

        return CodeView
    if name == "teach":
        from line.web.views.teach.view import TeachView

        return TeachView
    if name == "grades":
        from line.web.views.grades.view import GradesView

        return GradesView
    raise KeyError(name)
