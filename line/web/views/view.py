"""What the router asks of a view."""

from __future__ import annotations

from line.links.address import Fields
from line.links.route import Route
from line.web.platform.dom import Js, window


class View:
    """One of the page's screens. The view `lab` is the class `LabView`, which takes the page.

    The router sets `back` before it calls `open`.
    """

    name: str
    element: Js
    back: Route | None = None

    def open(self, options: Fields) -> None:
        """Show what the address asks for, or else complain and show something."""
        raise NotImplementedError

    def options(self) -> Fields:
        """The options that lead back to what is on show."""
        raise NotImplementedError

    def route(self) -> Route:
        return Route(self.name, self.options(), self.back)

    def route_for(self, tab: str) -> Route:
        """Where a tab of the bar that belongs to this view leads."""
        return Route(self.name, self.options())

    def redraw(self) -> None:
        """Draw the view again, as when the language or a setting has changed."""
        raise NotImplementedError

    def leave(self) -> None:
        """Stop whatever is running."""

    def reload(self) -> None:
        """Take in what an import or a deletion has changed in storage. `redraw` is called next."""
        self.catch_up()

    def catch_up(self) -> None:
        """Show what another tab, or a course, may have changed."""

    def key(self, key: str) -> bool:
        """Act on a shortcut, and say whether it was one."""
        return False

    def wanted_height(self) -> int:
        return int(self.element.getBoundingClientRect().bottom + window.scrollY) + 1

    def place_on_show(self) -> Js:
        """The element that the address leads to."""
        return self.element
