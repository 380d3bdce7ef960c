"""Dragging a ball is a tap on it, and then a tap on the cell where it is let go."""

from __future__ import annotations

from line.web.platform.browser import framed
from line.web.platform.dom import Js, attribute, document, element_from, listen
from line.web.views.play.renderer import GameRenderer

# In cells. A finger that slips less than this has only tapped.
SLIP = 0.6


class Dragging:
    def __init__(self, renderer: GameRenderer) -> None:
        self._renderer, self._grid = renderer, renderer.grid
        self._ball: int | None = None
        self._from = 0.0, 0.0
        self._held: Js = None
        renderer.element.toggleAttribute("data-framed", framed)
        listen(self._grid.element, "pointerdown", self._pressed)
        # Left alone, a quick drag counts as a fling, and the next tap would only stop that.
        listen(
            self._grid.element,
            "touchmove",
            lambda e: e.preventDefault() if self._held and e.cancelable else None,
        )
        listen(document, "pointermove", self._moved)
        listen(document, "pointerup pointercancel", self._released)

    def _pressed(self, event: Js) -> None:
        self._let_go()
        if event.isPrimary and event.button == 0 and attribute(event.target, "data-ball"):
            self._from = self._place(event)
            ball = self._vertex_at(*self._from)
            may_scroll = framed and event.pointerType != "mouse" and ball != self._renderer.picked
            self._ball = None if may_scroll else ball

    def _moved(self, event: Js) -> None:
        ball, renderer = self._ball, self._renderer
        if ball is None:
            return
        x, y = self._place(event)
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
        if renderer.picked != ball:
            self._let_go()  # This mode lets no ball be picked, or the board has changed.
            return
        self._held.style.cssText = (
            f"left:{100 * x / self._grid.width}%;top:{100 * y / self._grid.height}%"
        )
        self._grid.on_point(self._vertex_at(x, y))

    def _released(self, event: Js) -> None:
        renderer = self._renderer
        is_dropped = self._held and event.type == "pointerup" and renderer.picked == self._ball
        goal = self._vertex_at(*self._place(event)) if is_dropped else None
        self._let_go()
        if goal is not None and not renderer.board.cells[goal]:
            self._grid.on_tap(goal)

    def _let_go(self) -> None:
        if self._held:
            self._held.parentNode.toggleAttribute("data-holding", False)
            self._held.remove()
        self._ball = self._held = None

    def _place(self, event: Js) -> tuple[float, float]:
        """In cells, from the board's top left."""
        box = self._grid.element.getBoundingClientRect()
        x = (event.clientX - box.left) * self._grid.width / (box.width or 1)
        return x, (event.clientY - box.top) * self._grid.height / (box.height or 1)

    def _vertex_at(self, x: float, y: float) -> int | None:
        is_inside = 0 <= x < self._grid.width and 0 <= y < self._grid.height
        return int(y) * self._grid.width + int(x) if is_inside else None
