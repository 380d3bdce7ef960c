"""Dragging a ball is a tap on it, and then a tap on the cell where it is let go."""

from __future__ import annotations

from typing import Callable

from line.web.platform.browser import framed
from line.web.platform.dom import Js, attribute, document, element_from, listen
from line.web.platform.taps import Press, TapGuard, prevent_flings
from line.web.views.play.renderer import GameRenderer

# In cells. A finger that slips less than this has only tapped.
SLIP = 0.6


class Dragging:
    """Follows a pressed pointer once it moves. It does nothing for a plain tap."""

    def __init__(self, renderer: GameRenderer, taps: TapGuard) -> None:
        self._renderer = renderer
        self._grid = renderer.grid
        self._taps = taps
        self._press: Press | None = None
        self._ball: int | None = None
        self._from = 0.0, 0.0
        self._held: Js = None
        self._stop_listening: Callable[[], None] = lambda: None
        renderer.element.toggleAttribute("data-framed", framed)
        prevent_flings(self._grid.element, lambda: self._held)
        listen(document, "pointermove", self._moved)

    def _begin(self, press: Press) -> None:
        self._let_go()
        self._press = press
        if attribute(press.control, "data-ball") and self._grid.element.contains(press.control):
            self._from = self._place(press.x, press.y)
            ball = self._vertex_at(*self._from)
            may_scroll = framed and not press.by_mouse and ball != self._renderer.picked
            self._ball = None if may_scroll else ball

    def _moved(self, event: Js) -> None:
        press = self._taps.press
        renderer = self._renderer
        if not press or event.buttons != 1 or not event.isPrimary:
            return
        if press is not self._press:
            self._begin(press)
        ball = self._ball
        if ball is None:
            return
        x, y = self._place(event.clientX, event.clientY)
        if not self._held:
            if max(abs(x - self._from[0]), abs(y - self._from[1])) < SLIP:
                return
            if renderer.picked != ball:
                self._grid.on_tap(ball)
            self._held = element_from(
                f'<i class="ball held" data-colour="{renderer.board.cells[ball]}"></i>'
            )
            self._grid.element.after(self._held)
            self._held.parentNode.toggleAttribute("data-holding", True)
            self._stop_listening = listen(document, "pointerup pointercancel", self._released)
        if renderer.picked != ball:
            self._let_go()  # This mode lets no ball be picked, or the board has changed.
            return
        self._held.style.cssText = f"--x:{x / self._grid.width};--y:{y / self._grid.height}"
        self._grid.on_point(self._vertex_at(x, y))

    def _released(self, event: Js) -> None:
        renderer = self._renderer
        is_whole = event.type == "pointerup" and event.isPrimary
        is_dropped = is_whole and renderer.picked == self._ball
        goal = self._vertex_at(*self._place(event.clientX, event.clientY)) if is_dropped else None
        self._let_go()
        if goal is not None and not renderer.board.cells[goal]:
            self._grid.on_tap(goal)

    def _let_go(self) -> None:
        if self._held:
            self._held.parentNode.toggleAttribute("data-holding", False)
            self._held.remove()
            self._stop_listening()
        self._ball = self._held = None

    def _place(self, x: float, y: float) -> tuple[float, float]:
        """A point of the window, in cells from the board's top left."""
        grid = self._grid
        box = self._grid.element.getBoundingClientRect()
        across = (x - box.left) * grid.width / (box.width or 1)
        return across, (y - box.top) * grid.height / (box.height or 1)

    def _vertex_at(self, x: float, y: float) -> int | None:
        is_inside = 0 <= x < self._grid.width and 0 <= y < self._grid.height
        return int(y) * self._grid.width + int(x) if is_inside else None
