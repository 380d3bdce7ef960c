"""Lets the keyboard look through a closed menu without choosing from it.

An arrow key or a letter changes a closed menu at once. That suits a setting, but not a menu of
commands. One that is marked `data-commands` acts only on Enter, or on a choice from its open list.
"""

from __future__ import annotations

from line.web.platform.dom import Js, document, find, listen, to_js, window
from line.web.platform.timing import Timer

_MENUS = "select[data-commands]"
_KEY_MILLISECONDS = 100  # A change that comes later than this was not made by the key.


class CommandMenus:
    """The page's one watcher of such menus. Get it with `page.once(CommandMenus)`."""

    def __init__(self, page: object) -> None:
        # The menu that is being looked through, and the value and the label that it had before.
        self._menu: Js = None
        self._value = self._label = ""
        self._key = Timer()
        listen(document, "keydown", self._key_pressed, first=True)
        listen(document, "change", self._changed, first=True)
        listen(document, "focusout pointerdown", lambda _: self._put_back(), first=True)

    def _key_pressed(self, event: Js) -> None:
        menu = event.target
        if not menu.matches(_MENUS):
            return
        if event.key == "Enter":
            self._choose(event)
        elif event.key in ("Escape", " ", "F4") or event.altKey:
            self._put_back()
        else:
            if not self._menu:
                label = _label_of(menu)
                self._menu = menu
                self._value = menu.value
                self._label = label.textContent if label else ""
            self._key.set(_KEY_MILLISECONDS, lambda: None)

    def _changed(self, event: Js) -> None:
        menu = self._menu
        if not (menu and menu.isSameNode(event.target)):
            return
        if self._key.pending:
            event.stopImmediatePropagation()
            _show_label(menu, menu.selectedOptions[0].text)
        else:
            self._stop_looking()

    def _choose(self, event: Js) -> None:
        menu = self._menu
        before = self._value
        self._stop_looking()
        if menu and menu.value != before:
            event.preventDefault()
            menu.dispatchEvent(window.Event.new("change", to_js({"bubbles": True})))

    def _put_back(self) -> None:
        if self._menu:
            self._menu.value = self._value
            self._stop_looking()

    def _stop_looking(self) -> None:
        if self._menu:
            _show_label(self._menu, self._label)
        self._menu = None
        self._key.cancel()


def _label_of(menu: Js) -> Js:
    """The text over which some menus are laid invisibly."""
    return find(".choice > span", menu.parentElement)


def _show_label(menu: Js, text: str) -> None:
    label = _label_of(menu)
    if label:
        label.textContent = text
