"""Makes a tap act once, and only on what was under it when it began."""

from __future__ import annotations

from typing import Callable

from line.web.platform.dom import Js, document, listen

CONTROLS = "button, a, label, summary, input, select, textarea, [contenteditable], [role=gridcell]"
# A second touch that comes this soon and this near is the other half of a double tap.
DOUBLE_TAP_MILLISECONDS = 350
DOUBLE_TAP_PIXELS = 32


class Press:
    """Where and when a pointer went down, and on which control."""

    def __init__(self, event: Js) -> None:
        self.control = _control(event.target)
        self.x = event.clientX
        self.y = event.clientY
        self.time = event.timeStamp
        self.by_mouse = event.pointerType == "mouse"

    def was_replaced_by(self, control: Js) -> bool:
        """Whether `control` has taken the place of the one that was pressed."""
        if control.isSameNode(self.control):
            return False
        there = document.elementFromPoint(self.x, self.y)
        return not (there and _control(there).isSameNode(self.control))


class TapGuard:
    """A guard that sees every click first and stops stray ones. `on_tap` is called for the rest.

    A click is stray if its control has replaced the one that was pressed. `is_repeat` says whether
    the current click is the second of a double tap. `press` is the latest press, until it becomes a
    click.
    """

    def __init__(self, on_tap: Callable[[], None]) -> None:
        self.is_repeat = False
        self.pause = 0.0  # For a repeat, the milliseconds since the first tap.
        self._on_tap = on_tap
        self.press: Press | None = None
        self._last_tap: Press | None = None
        listen(document, "pointerdown", self._pressed, first=True)
        # A menu or a field acts on `mousedown`, which a touch sends just before its click.
        listen(document, "mousedown", self._about_to_click, first=True)
        listen(document, "click", self._clicked, first=True)
        listen(document, "keydown", self._key_pressed, first=True)

    def once(self, act: Callable[[str], object]) -> Callable[[str], object]:
        """A control's handler that a double tap calls only once."""
        return lambda value: None if self.is_repeat else act(value)

    def _key_pressed(self, event: Js) -> None:
        self.is_repeat = False
        if event.repeat and event.key == "Enter" and event.target.matches("button"):
            event.preventDefault()  # A held key would go on to press whatever comes next.

    def _pressed(self, event: Js) -> None:
        self.press = Press(event)

    def _about_to_click(self, event: Js) -> None:
        if self._is_stray(event):
            event.preventDefault()

    def _clicked(self, event: Js) -> None:
        is_stray = self._is_stray(event)
        press = self.press
        self.press = None
        if is_stray:
            event.preventDefault()
            event.stopImmediatePropagation()
            return
        if press:
            press.time = event.timeStamp
            self._last_tap = press
        self._on_tap()

    def _is_stray(self, event: Js) -> bool:
        press = self.press
        last = self._last_tap
        self.is_repeat = False
        if not press or not event.detail:
            return False  # It came from the keyboard, or from a screen reader.
        control = _control(event.target)
        if press.was_replaced_by(control):
            return True
        if not last or max(abs(press.x - last.x), abs(press.y - last.y)) > DOUBLE_TAP_PIXELS:
            return False
        # The system counts a mouse's clicks, at the speed that its user has chosen.
        self.pause = press.time - last.time
        is_quick = self.pause < DOUBLE_TAP_MILLISECONDS
        self.is_repeat = event.detail > 1 if press.by_mouse else is_quick
        return self.is_repeat and last.was_replaced_by(control)


def _control(element: Js) -> Js:
    return element.closest(CONTROLS) or element


def prevent_flings(element: Js, is_dragging: Callable[[], object]) -> None:
    """Keep a quick drag from counting as a fling, since the next tap would only stop the fling."""
    listen(
        element,
        "touchmove",
        lambda e: e.preventDefault() if is_dragging() and e.cancelable else None,
    )
