"""Puts a mode's own panel and buttons in the place of the game's."""

from line.web.platform.dom import Js, find


def mount(view_element: Js, controls: Js, panel: Js = None) -> None:
    find("#replay", view_element).replaceChildren(controls)
    if panel:
        find("#panel", view_element).replaceChildren(panel)
