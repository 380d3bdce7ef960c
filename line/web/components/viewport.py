"""A window on a drawing that may be too large for its room. It is panned and zoomed."""

from __future__ import annotations

from pyscript.ffi import create_proxy

from line.web.platform.dom import Js, Output, attribute, document, find, listen, window
from line.web.platform.timing import Timer

_STEP = 1.4
_MOST_ZOOM = 2
_SLIP_PIXELS = 6
_MARGIN_PIXELS = 40


class Viewport:
    """The window inside `whole` scrolls, which is how a finger pans it. A mouse drags it.

    `has_panned` says that the last press was such a drag, and so was no tap.
    """

    def __init__(self, whole: Js, drawing: Js) -> None:
        self.has_panned = False
        frame = self._frame = find(".window", whole)
        self._whole = whole
        self._buttons = Output(find(".zoom", whole))
        self._hint = Output(find(".zoom small", whole))
        self._zoom = 1.0
        # Where the mouse was pressed, plus how far the frame was scrolled then.
        self._grip: tuple[float, float] | None = None
        self._pressed_at = 0.0, 0.0
        listen(self._buttons.element, "click", self._zoom_pressed)
        listen(drawing, "pointerdown", self._pressed)
        listen(drawing, "pointermove", self._moved)
        listen(document, "pointerup pointercancel", lambda _: self._released())
        observer = window.ResizeObserver.new(create_proxy(lambda *_: self._offer_zoom()))
        observer.observe(frame)
        observer.observe(drawing)

    def follow(self, element: Js) -> None:
        """Pan to put an element in the middle, unless it is well in sight already."""
        if not self._overflows:
            return
        frame = self._frame.getBoundingClientRect()
        box = element.getBoundingClientRect()
        if box.left < frame.left + _MARGIN_PIXELS or box.right > frame.right - _MARGIN_PIXELS:
            self._frame.scrollLeft += (box.left + box.right - frame.left - frame.right) / 2
        if box.top < frame.top + _MARGIN_PIXELS or box.bottom > frame.bottom - _MARGIN_PIXELS:
            self._frame.scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2

    def reset(self) -> None:
        self._zoom = 1.0
        self._whole.style.removeProperty("--zoom")

    @property
    def _overflows(self) -> bool:
        frame = self._frame
        extra = max(frame.scrollWidth - frame.clientWidth, frame.scrollHeight - frame.clientHeight)
        return bool(extra > _SLIP_PIXELS)

    def _offer_zoom(self) -> None:
        self._buttons.reveal(self._overflows or self._zoom != 1)
        self._hint.reveal(self._overflows)

    def _zoom_pressed(self, event: Js) -> None:
        way = attribute(event.target.closest("[data-zoom], .zoom"), "data-zoom")
        if way == "in" and self._zoom * _STEP < _MOST_ZOOM:
            self._zoom_to(self._zoom * _STEP)
        elif way == "out" and self._overflows:
            self._zoom_to(self._zoom / _STEP)

    def _zoom_to(self, zoom: float) -> None:
        """Change the scale, and keep the same point in the middle."""
        frame = self._frame
        across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth
        down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight
        self._zoom = round(zoom, 2)
        self._whole.style.setProperty("--zoom", str(self._zoom))
        frame.scrollLeft = across * frame.scrollWidth - frame.clientWidth / 2
        frame.scrollTop = down * frame.scrollHeight - frame.clientHeight / 2

    def _pressed(self, event: Js) -> None:
        self.has_panned = False
        is_on_paper = not attribute(event.target, "data-vertex")
        if event.pointerType == "mouse" and is_on_paper and self._overflows:
            self._pressed_at = event.clientX, event.clientY
            frame = self._frame
            self._grip = event.clientX + frame.scrollLeft, event.clientY + frame.scrollTop

    def _moved(self, event: Js) -> None:
        if not self._grip:
            return
        x, y = self._pressed_at
        if self.has_panned or abs(event.clientX - x) + abs(event.clientY - y) > _SLIP_PIXELS:
            self.has_panned = True
            self._frame.scrollLeft = self._grip[0] - event.clientX
            self._frame.scrollTop = self._grip[1] - event.clientY

    def _released(self) -> None:
        self._grip = None
        if self.has_panned:  # The click that ends the drag comes next, and is no tap.
            Timer().set(0, lambda: setattr(self, "has_panned", False))
