"""Takes in what was typed before the user's next action, and never under a pressed finger.

A browser reports a field's change as the next press begins. Redrawing the page then would move or
replace what is being pressed. So a text field with `data-change` gets its `change` event from here:
when the press has become a click, when the focus moves on, or after a pause in a text box.
"""

from __future__ import annotations

from line.web.platform.dom import TYPING, Js, document, find, listen, to_js, window
from line.web.platform.timing import Timer

_FIELDS = ":is(input[type=text], input[type=number], textarea)"
_WATCHED = _FIELDS + "[data-change]"
_PAUSE_MILLISECONDS = 200
_CLICK_MILLISECONDS = 400  # If no click has come this long after a press, it was a drag.


class Typing:
    """The page's one watcher of typing. Get it with `page.once(Typing)`."""

    def __init__(self, page: object) -> None:
        self._pressed: Js = None
        self._pause = Timer()
        self._release = Timer()
        for events, handler in (
            ("input", self._typed),
            ("change", self._changed),
            ("focusin", self._focused),
            ("focusout", self._blurred),
            ("pointerdown", self._press_began),
            ("pointerup pointercancel", self._press_ended),
            ("click", self._clicked),
            ("keydown", self._key_pressed),
        ):
            listen(document, events, handler, first=True)
        listen(window, "pagehide", lambda _: self._take_in())

    def _typed(self, event: Js) -> None:
        field = event.target
        if field.matches(_WATCHED):
            field.setAttribute(TYPING, "")
            if field.matches("textarea"):
                self._pause.set(_PAUSE_MILLISECONDS, self._take_in_unless_pressed)

    def _changed(self, event: Js) -> None:
        """Hold back the browser's own event, unless Enter or a number's own arrows caused it."""
        field = event.target
        if not field.matches(_WATCHED):
            self._take_in_before(field)
        elif event.isTrusted:
            event.stopImmediatePropagation()
            is_pressed_elsewhere = self._pressed and not field.isSameNode(self._pressed)
            if field.isSameNode(document.activeElement) and not is_pressed_elsewhere:
                self._take_in()

    def _focused(self, event: Js) -> None:
        """Another field or a menu is used as soon as it has the focus, so it cannot wait."""
        control = event.target
        is_in_use = not self._pressed or control.matches(_FIELDS + ", select")
        if is_in_use and not control.hasAttribute(TYPING):
            self._take_in()

    def _blurred(self, event: Js) -> None:
        if not (self._pressed or event.relatedTarget):
            self._pause.set(0, self._take_in_unless_pressed)

    def _press_began(self, event: Js) -> None:
        self._pressed = event.target
        self._release.cancel()

    def _press_ended(self, event: Js) -> None:
        self._release.set(_CLICK_MILLISECONDS, self._no_click_came)

    def _key_pressed(self, event: Js) -> None:
        self._pressed = None

    def _no_click_came(self) -> None:
        self._pressed = None
        if find(f"[{TYPING}]:is(textarea, :not(:focus))"):
            self._take_in()

    def _clicked(self, event: Js) -> None:
        """Take in the typing first. If it is refused, the click does nothing, so that is seen."""
        self._pressed = None
        control = event.target
        field = find(f"[{TYPING}]")
        if not field or (field.isSameNode(control) and not field.matches("textarea")):
            return
        self._take_in_before(control)
        if field.hasAttribute("aria-invalid") and field.isConnected:
            event.preventDefault()
            event.stopImmediatePropagation()

    def _take_in_before(self, control: Js) -> None:
        """Take in the typing. The redraw must not undo a choice that it knows nothing of yet."""
        held = "value" if control.matches("select") else "checked"
        is_choice = control.matches("select, [type=checkbox]")
        choice = getattr(control, held) if is_choice else None
        self._take_in()
        if is_choice:
            setattr(control, held, choice)

    def _take_in_unless_pressed(self) -> None:
        if not self._pressed:
            self._take_in()

    def _take_in(self) -> None:
        self._pause.cancel()
        finish_typing()


def finish_typing() -> None:
    """Send the `change` event of any field that is being typed in."""
    field = find(f"[{TYPING}]")
    if field:
        field.removeAttribute(TYPING)
        field.dispatchEvent(window.Event.new("change", to_js({"bubbles": True})))


def show_value(field: Js, value: str) -> None:
    """Give a field a value, unless it has text that is being typed or has just been refused."""
    if not field.matches(f"[{TYPING}], [aria-invalid]") and field.value != value:
        field.value = value
