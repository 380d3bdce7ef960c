"""The play view, with the actions whose code is loaded on first use."""

from __future__ import annotations

from typing import Callable

from line.links.address import Fields
from line.web.page import Page
from line.web.views.play.view import PlayView


def play_view(page: Page) -> PlayView:
    view = PlayView(page, _open_mode)

    def offer(feature: str, perform: Callable[[PlayView, str], None], action: str) -> None:
        view.controls.handlers[action] = lambda _: page.use(feature, lambda: perform(view, action))

    offer("hint", _hint, "hint")
    offer("new_game", _new_game, "new")
    for action in ("more", "help", "mute", "explain", "share_game", "records"):
        offer("menu", _in_menu, action)
    for action in ("replay", "review"):
        offer("replay", _look_back, action)
    for action in ("copy_daily", "calendar", "watch_coach"):
        offer("daily", _in_daily, action)
    return view


def _hint(view: PlayView, action: str) -> None:
    from line.web.views.play import hint

    hint.show(view)


def _new_game(view: PlayView, action: str) -> None:
    from line.web.views.play import new_game

    new_game.show(view)


def _in_menu(view: PlayView, action: str) -> None:
    from line.web.views.play import help, menu

    actions = {
        "more": menu.show,
        "help": help.show,
        "mute": menu.toggle_sound,
        "explain": menu.explain,
        "share_game": menu.share_game,
        "records": menu.show_records,
    }
    actions[action](view)


def _look_back(view: PlayView, action: str) -> None:
    from line.web.views.play import replay

    if action == "review":
        replay.review_current(view)
    else:
        replay.open_current(view)


def _in_daily(view: PlayView, action: str) -> None:
    from line.web.views.play import daily

    if action == "calendar":
        daily.show_calendar(view)
    elif action == "watch_coach":
        daily.watch_coach(view)
    else:
        daily.copy_result(view)


def _open_mode(view: PlayView, mode: str, options: Fields) -> None:
    if mode == "puzzle":
        from line.web.views.play import puzzle

        puzzle.open_link(view, options)
    elif mode == "review":
        from line.web.views.play import review

        review.open_link(view, options)
    elif mode == "commentary":
        from line.web.views.play import commentary

        commentary.open_link(view, options)
    else:
        from line.web.views.play import replay

        replay.open_link(view, options)
