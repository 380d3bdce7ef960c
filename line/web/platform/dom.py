"""The few things that every view does with the document."""

from __future__ import annotations

import json
from typing import Any, Callable, TypeAlias

import pyscript
from pyscript.ffi import create_proxy

# Any JavaScript object. Each use of one crosses into the browser, so hot paths use few.
Js: TypeAlias = "Any"

document: Js = pyscript.document
# The real object: PyScript's `window` is a Python module, whose calls get the wrong `this`.
window: Js = document.defaultView
root: Js = document.documentElement

TYPING = "data-typing"  # The attribute of a field whose text has not been taken in yet.
_IDENTITY = ("id", "name", "data-action", "data-value")


def find(selector: str, within: Js = document) -> Js:
    return within.querySelector(selector)


def find_all(selector: str, within: Js = document) -> list[Js]:
    found = within.querySelectorAll(selector)
    return [found[index] for index in range(found.length)]


def focus_in(element: Js) -> Js:
    """The control inside an element that has the focus, or None."""
    focused = document.activeElement
    return focused if element.contains(focused) and not element.isSameNode(focused) else None


def attribute(element: Js, name: str) -> str:
    """The attribute's value, or "". JavaScript's null is not None on every interpreter."""
    return element.getAttribute(name) or ""


def listen(
    target: Js, events: str, handler: Callable[[Js], None], first: bool = False
) -> Callable[[], None]:
    """Call `handler` on each of the space-separated `events`. Returns a function that stops it.

    A discarded element stays in memory until that function is called. With `first`, the handler
    runs in the capture phase, before those of the elements inside.
    """
    proxy = create_proxy(handler)
    for event in events.split():
        target.addEventListener(event, proxy, first)

    def stop() -> None:
        nonlocal proxy
        for event in events.split():
            target.removeEventListener(event, proxy, first)
        if hasattr(proxy, "destroy"):  # Only Pyodide's proxies need it.
            proxy.destroy()
        proxy = None  # A reference cycle through both Python and JavaScript is never collected.

    return stop


def show_pressed(within: Js, action: str, chosen: str) -> None:
    """Of the buttons for `action`, show the one with the chosen value as pressed."""
    for button in find_all(f'[data-action="{action}"]', within):
        pressed = attribute(button, "data-value") == chosen
        button.setAttribute("aria-pressed", "true" if pressed else "false")


def to_js(value: object) -> Js:
    return window.JSON.parse(json.dumps(value))


def icon(name: str) -> str:
    return f'<svg><use href="#i-{name}"/></svg>'


def element_from(html: str) -> Js:
    holder = document.createElement("div")
    holder.innerHTML = html
    return holder.firstElementChild


def flag(html: str, wanted: object) -> str:
    """An attribute to put in a tag, with a space before it, or "" if it is not `wanted`."""
    return " " + html if wanted else ""


class Output:
    """An element that is written to only when that would change it."""

    def __init__(self, element: Js) -> None:
        self.element = element
        self._html: str | None = None
        self._attributes: dict[str, str | None] = {}

    def show(self, html: str, refocus: str = "") -> bool:
        """Set the element's HTML, and return whether it changed.

        This is the one way to redraw. A focused field stays in place, with any half-typed value.
        Any other focus goes to the selector `refocus`, or else to the same control in the new HTML.
        """
        if html == self._html:
            return False
        self._html = html
        focused = focus_in(self.element)
        if focused:
            _replace_around(focused, self.element, html, refocus)
        else:
            self.element.innerHTML = html
        return True

    def show_menu(self, options: str, chosen: str) -> None:
        """Set a menu's options and its choice. Once it has been used, its markup cannot."""
        self.show(options)
        self.element.value = chosen

    def mark(self, name: str, value: str | None) -> None:
        """Set an attribute, or with None remove it."""
        if name not in self._attributes or self._attributes[name] != value:
            self._attributes[name] = value
            if value is None:
                self.element.removeAttribute(name)
            else:
                self.element.setAttribute(name, value)

    def reveal(self, visible: object) -> None:
        self.mark("hidden", None if visible else "")

    def allow(self, usable: object) -> None:
        """Enable or disable a control by `aria-disabled`, since `disabled` would drop its focus."""
        self.mark("aria-disabled", "false" if usable else "true")


def _replace_around(focused: Js, element: Js, html: str, refocus: str) -> None:
    """Replace an element's HTML. A focused field is left in place, since it may be in use."""
    fresh = element.cloneNode(False)
    fresh.innerHTML = html
    selector = _selector_for(focused)
    twin: Js = selector and find(selector, fresh)
    olds = _line_up_to(element, focused)
    news = _line_up_to(fresh, twin or fresh)
    if not (focused.matches("input, select") and len(olds) == len(news)):
        element.innerHTML = html
        heirs = [find(each, element) for each in (refocus, selector) if each]
        heir = next((each for each in heirs if each), element)
        heir.focus(to_js({"preventScroll": True}))
        return
    if not focused.hasAttribute(TYPING):
        value = twin.value
        focused.innerHTML = twin.innerHTML
        focused.checked = twin.matches(":checked")
        focused.value = value
    for old, new in zip(olds, news):
        _take_place_of(new, old)


def _selector_for(control: Js) -> str:
    """A selector that finds this control again after a redraw, or "" if it has no name."""
    names = [name for name in _IDENTITY if control.hasAttribute(name)]
    return "".join([f'[{name}="{window.CSS.escape(attribute(control, name))}"]' for name in names])


def _line_up_to(ancestor: Js, element: Js) -> list[Js]:
    """An element, its parent, and so on up to a child of the ancestor."""
    line = []
    while not element.isSameNode(ancestor):
        line.append(element)
        element = element.parentElement
    return line


def _take_place_of(new: Js, old: Js) -> None:
    """Give an element another's attributes and siblings, without moving it."""
    for name in list(old.getAttributeNames()):
        if not (name == TYPING or new.hasAttribute(name)):
            old.removeAttribute(name)
    for name in list(new.getAttributeNames()):
        old.setAttribute(name, attribute(new, name))
    while old.previousSibling:
        old.previousSibling.remove()
    while old.nextSibling:
        old.nextSibling.remove()
    while new.previousSibling:
        old.parentElement.prepend(new.previousSibling)
    while new.nextSibling:
        old.parentElement.append(new.nextSibling)
