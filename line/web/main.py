"""Where the page's Python begins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web import actions, kept, shell
from line.web.dom import document, find, listen, root

if TYPE_CHECKING:
    from line.web.dom import Js


def start() -> None:
    kept.load()
    actions.start()
    listen(document, "keydown", _offer_shortcut)
    shell.start()
    root.setAttribute("data-started", "")


def _offer_shortcut(event: Js) -> None:
    """Pass a key that nothing else wants to the view on show, as "u" or "ctrl+shift+z"."""
    if event.defaultPrevented or event.altKey or not shell.current:
        return
    if event.target.closest("input, select, textarea") or find("#dialog").open:
        return
    key = event.key.lower()
    if event.ctrlKey or event.metaKey:
        key = "ctrl+" + "shift+" * event.shiftKey + key
    if shell.current.key(key, event):
        event.preventDefault()
