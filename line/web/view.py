"""What the shell asks of a view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web.dom import window

if TYPE_CHECKING:
    from line.address import Fields
    from line.web.dom import Js


class View:
    """One of the page's views. Only the one on show is in the document."""

    name: str
    element: Js

    def open(self, address: Fields) -> None:
        """Show what the address asks for, or else complain and show something."""
        raise NotImplementedError

    def address(self) -> Fields:
        """The options that lead back to what is on show."""
        raise NotImplementedError

    def shared_address(self) -> Fields:
        """The options that show the same to someone else."""
        return self.address()

    def redraw(self) -> None:
        """The language or a setting has changed."""
        raise NotImplementedError

    def leave(self) -> None:
        """Stop whatever is running."""

    def key(self, key: str, event: Js) -> bool:
        """Act on a shortcut, and say whether it was one."""
        return False

    def wanted_height(self) -> int:
        return int(self.element.getBoundingClientRect().bottom + window.scrollY) + 1
