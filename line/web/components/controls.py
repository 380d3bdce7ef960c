"""Connects the controls inside an element to Python, with one listener.

`data-action="undo"` on a button, or `data-change` or `data-input` on a field, calls the handler
of that name with the control's value. A name with no handler here is left to the element around.
"""

from __future__ import annotations

from typing import Callable, TypeAlias

from line.support.messages import InputError
from line.web.platform.browser import text_of
from line.web.platform.dom import Js, attribute, listen

Handler: TypeAlias = "Callable[[str], object]"


class Controls:
    """An element's handlers. `complain` is given any `InputError` that one of them raises.

    Call `close`, once, when the element is thrown away.
    """

    def __init__(
        self,
        element: Js,
        handlers: dict[str, Handler],
        complain: Callable[[InputError], object] | None = None,
    ) -> None:
        self.handlers = handlers
        self._complain = complain
        self.close = listen(element, "click change input", self._on_event)

    def perform(self, name: str, value: str = "") -> None:
        try:
            self.handlers[name](value)
        except InputError as error:
            if self._complain is None:
                raise
            self._complain(error)

    def _on_event(self, event: Js) -> None:
        kind = event.type
        hook = "data-action" if kind == "click" else "data-" + kind
        control = event.target.closest(f"[{hook}]")
        name = attribute(control, hook) if control else ""
        if name in self.handlers:
            event.preventDefault()
            event.stopPropagation()
            value = attribute(control, "data-value") if kind == "click" else value_of(control)
            self.perform(name, value)


def value_of(field: Js, limit: int = 1000) -> str:
    """A field's value, or "" for an unticked box. Long text is cut somewhere past `limit`."""
    return "" if field.type == "checkbox" and not field.checked else text_of(field, "value", limit)
