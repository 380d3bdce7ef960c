"""What can be on the play view's board: the player's game, a replay, a puzzle and so on."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from line.links.address import Fields


class PlayMode:
    """`name` is for the styles."""

    name: str

    def options(self) -> Fields | None:
        """Its address, if it has one apart from the game's."""
        return None

    def redraw(self) -> None:
        raise NotImplementedError

    def tap(self, vertex: int) -> None:
        pass

    def point(self, vertex: int | None) -> None:
        pass

    def key(self, key: str) -> bool:
        return False

    def leave(self) -> None:
        """Stop whatever is running."""
