"""A modal dialog. Each thing shown in it brings its own handlers."""

from __future__ import annotations

from typing import Callable

from line.support.messages import InputError
from line.web import words
from line.web.components.controls import Controls, Handler
from line.web.components.form import FieldError, clear_errors, show_error
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, attribute, find, icon, listen


class Dialog:
    def __init__(self, element: Js, on_open: Callable[[], object]) -> None:
        self.element = element
        self._on_open = on_open
        self._controls = Controls(element, {}, self.complain)
        self._on_leave: Callable[[], object] | None = None
        self._pressed_outside = self._is_filled_in = False
        # Shows what is on show again, once another language has arrived.
        self.reword: Callable[[], object] = lambda: None
        listen(element, "pointerdown", self._pressed)
        listen(element, "click", self._clicked)
        listen(element, "keydown", self._key_pressed)
        listen(element, "input", self._typed, first=True)
        # This comes a moment after closing, by when the dialog may have been opened again.
        listen(element, "close", lambda _: None if self.is_open else self._leave())

    @property
    def is_open(self) -> bool:
        return bool(self.element.open)

    def show(
        self,
        title_key: str,
        body: str,
        handlers: dict[str, Handler] | None = None,
        on_leave: Callable[[], object] | None = None,
    ) -> None:
        """Open, or replace what is shown. `on_leave` is called when this is replaced or closed."""
        self._leave()
        self._on_leave = on_leave
        self.reword = lambda: None
        self._is_filled_in = False
        self._controls.handlers = dict(handlers or {}, close=lambda _: self.close())
        self.element.innerHTML = (
            f'<div class="head"><h2 id="dialog-title">{words.html(title_key)}</h2><button'
            f' class="quiet" data-action="close" aria-label="{words.html("page.close")}">'
            f"{icon('close')}</button></div>"
            '<div class="body" tabindex="0" role="group" aria-labelledby="dialog-title">'
            f'{body}</div><progress aria-labelledby="dialog-title" hidden></progress>'
            '<p id="dialog-message" role="status"></p>'
        )
        if not self.is_open:
            # Opening would otherwise move the focus itself, and scroll a host's page to it.
            self.element.inert = True
            self.element.showModal()
            self.element.inert = False
            self._on_open()
        focus(self.find("[data-focus]") or self.find("button"))

    def replace_body(self, body: str, refocus: str = "") -> None:
        """Replace the body, keeping the scroll position. A lost focus goes to `refocus`."""
        Output(self.find(".body")).show(body, refocus)

    def close(self) -> bool:
        """Close the dialog. Returns whether it was open."""
        was_open = self.is_open
        self.element.close()
        self._leave()
        return was_open

    def find(self, selector: str) -> Js:
        return find(selector, self.element)

    def say(self, html: str, is_bad: bool = False) -> None:
        message = self.find("#dialog-message")
        message.className = "bad" if is_bad else ""
        message.innerHTML = html

    def complain(self, error: InputError) -> None:
        if isinstance(error, FieldError):
            show_error(self.element, error)
        else:
            self.say(words.html(error.key, **error.details), is_bad=True)

    def show_progress(self, share: float | None) -> None:
        bar = self.find("progress")
        bar.hidden = share is None
        bar.value = share or 0

    def _leave(self) -> None:
        on_leave = self._on_leave
        self._on_leave = None
        if on_leave:
            on_leave()

    def _typed(self, event: Js) -> None:
        clear_errors(self.element)
        if event.target.matches("[data-submit] :not([data-change]), textarea"):
            self._is_filled_in = True  # So a stray tap outside must not throw it away.

    def _pressed(self, event: Js) -> None:
        # The dialog's children fill it, so only a press on the backdrop lands on it.
        self._pressed_outside = event.target.isSameNode(self.element)

    def _clicked(self, event: Js) -> None:
        # On the click and not the press, or the rest of the tap would go to whatever is behind.
        if (
            self._pressed_outside
            and event.target.isSameNode(self.element)
            and not self._is_filled_in
        ):
            self.close()

    def _key_pressed(self, event: Js) -> None:
        """Enter submits. A real form would not do, since a sandboxed frame refuses to send one."""
        if event.key == "Enter" and event.target.matches("input, select"):
            form = event.target.closest("[data-submit]")
            if form:
                event.preventDefault()
                self._controls.perform(attribute(form, "data-submit"))
