"""Turns a key press into the name of a shortcut, such as "u" or "ctrl+shift+z"."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from line.web.platform.dom import Js

_SIGNS = {"Comma": ",", "Period": ".", "Slash": "/"}
_FIELDS = "select, textarea, [contenteditable], input:not([type=checkbox], [type=file])"
# Keys that are shortcuts even in a text field. A presenter's clicker sends the last two.
_NEVER_TAKEN = ("escape", "pageup", "pagedown")


def shortcut_of(event: Js) -> str | None:
    """The shortcut's name, or None if the key is for the browser or for the focused control."""
    if event.defaultPrevented or event.altKey or not event.key:
        return None
    key = _latin(event.key, event.code).lower()
    if key not in _NEVER_TAKEN and _takes(event.target, key):
        return None
    if event.ctrlKey or event.metaKey:
        return ("ctrl+shift+" if event.shiftKey else "ctrl+") + key
    return key


def _latin(key: str, code: str) -> str:
    """The key's name, or on a non-Latin layout, that of the Latin key in the same place."""
    if key[0] <= "~" and key not in ("Process", "Dead", "Unidentified"):
        return key
    return code[3:] if code.startswith("Key") else _SIGNS.get(code, key)


def _takes(control: Js, key: str) -> bool:
    if control.matches("[type=range]"):
        return key.startswith("arrow") or key in ("home", "end")
    return bool(control.matches(_FIELDS))
