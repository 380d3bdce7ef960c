"""Connects controls to Python with one listener for each kind of event.

`data-action="lab.undo"` on a button, or `data-change` or `data-input` on a field, calls the
handler registered under that name with the control's value. The part of the name before
the dot says which module to load first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.messages import InputError
from line.web import notice, parts
from line.web.dom import attribute, document, listen

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.web.dom import Js

    Handler = Callable[[str], object]

_handlers: dict[str, Handler] = {}


def register(group: str, **handlers: Handler) -> None:
    for name, handler in handlers.items():
        _handlers[group + "." + name] = handler


def perform(name: str, value: str = "") -> None:
    if name in _handlers:
        _call(name, value)
    else:
        parts.load(name.partition(".")[0], lambda _: _call(name, value))


def _call(name: str, value: str) -> None:
    try:
        _handlers[name](value)
    except InputError as error:
        notice.complain(error)


def _clicked(event: Js) -> None:
    control = event.target.closest("[data-action]")
    if control:
        event.preventDefault()
        perform(attribute(control, "data-action"), attribute(control, "data-value"))


def _edited(event: Js) -> None:
    field = event.target
    name = attribute(field, "data-" + event.type)
    if name:
        perform(name, "" if field.type == "checkbox" and not field.checked else field.value)


def start() -> None:
    listen(document, "click", _clicked)
    listen(document, "change", _edited)
    listen(document, "input", _edited)
