"""What may borrow the table from the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from line.address import Fields


class Guest:
    """A replay, or the coach's demonstration."""

    def address(self) -> Fields | None:
        return None

    def redraw(self) -> None:
        raise NotImplementedError

    def key(self, key: str) -> bool:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError
