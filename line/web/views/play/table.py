"""The play view's board with its status line, and the modes that take turns at it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.links.address import Fields
from line.web.platform.dom import Js, find
from line.web.platform.timing import Job
from line.web.views.play.narration import Status, place_name
from line.web.views.play.renderer import GameRenderer
from line.web.words import html

if TYPE_CHECKING:
    from line.storage.preferences import Preferences


class PlayMode:
    """What is on the board: the player's game, a replay, a puzzle and so on."""

    name = ""  # For the styles.

    def options(self) -> Fields | None:
        """The mode's own address, or None if it uses the game's."""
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


class GameTable:
    """What every mode draws on. Taps on the board go to the mode that has entered last."""

    def __init__(self, element: Js, preferences: Preferences) -> None:
        self.element = element
        self.mode = PlayMode()
        self.renderer = GameRenderer(
            element, preferences, lambda v: self.mode.tap(v), lambda v: self.mode.point(v)
        )
        self.status = Status(find("#status", element))
        # Works out a loaded game's earlier positions.
        self.rebuilding = Job(self._show_rebuilding)
        # Plays sound and vibration for what happened. It does nothing until `feel` has loaded.
        self.react: Callable[..., None] = lambda happening, balls=0: None

    def enter(self, mode: PlayMode) -> None:
        self.mode.leave()
        self.mode = mode
        self.element.setAttribute("data-mode", mode.name)
        mode.redraw()

    def refuse(self, ball: int, goal: int) -> None:
        """Show that the ball has no path to the goal."""
        cell = self.renderer.board.cell(goal)
        self.renderer.motion.refuse(ball, cell)
        self.status.show(f'<span class="bad">{html("play.no_path", place=place_name(cell))}</span>')
        self.react("blocked")

    def _show_rebuilding(self, share: float | None) -> None:
        bar = find("#progress", self.element)
        bar.hidden = share is None
        bar.value = share or 0
        self.renderer.motion.finish()
        self.renderer.motion.set_busy(share is not None)
