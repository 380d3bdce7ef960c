"""The page's one modal dialog, and the controls that go in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.markup import escape
from line.web import actions, words
from line.web.dom import find, icon, listen

if TYPE_CHECKING:
    from line.web.dom import Js

element: Js = find("#dialog")


def show(title_key: str, body: str) -> None:
    """Open the dialog, or replace what it holds."""
    close_button = (
        f'<button class="quiet" data-action="dialog.close" aria-label="{words.html("page.close")}">'
    )
    element.innerHTML = (
        f'<div class="head"><h2 id="dialog-title">{words.html(title_key)}</h2>'
        f"{close_button}{icon('close')}</button></div>"
        f'<div class="body" tabindex="0" role="group" aria-labelledby="dialog-title">{body}</div>'
        '<p id="dialog-message" role="status"></p>'
    )
    if not element.open:
        element.showModal()
    (find("[autofocus]", element) or find("button", element)).focus()


def close(_: str = "") -> None:
    element.close()


def say(key: str, **details: object) -> None:
    message = find("#dialog-message")
    message.className = ""
    message.textContent = words.text(key, **details)


def values() -> dict[str, str]:
    """What the dialog's named fields hold. Blank fields and unticked boxes are left out."""
    fields = element.querySelectorAll("[name]:not([type=checkbox], [type=radio]), [name]:checked")
    pairs = [(fields.item(i).name, fields.item(i).value.strip()) for i in range(fields.length)]
    return {name: value for name, value in pairs if value}


def options(choices: list[tuple[str, str]], chosen: str) -> str:
    """A menu's entries, from (value, text) pairs."""
    entries = [
        f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{escape(text)}'
        for value, text in choices
    ]
    return "</option>".join(entries) + "</option>"


def select(label: str, choices: list[tuple[str, str]], chosen: str, attributes: str) -> str:
    menu = f"<select {attributes}>{options(choices, chosen)}</select>"
    return f'<label class="field"><span>{words.html(label)}</span>{menu}</label>'


def number(label: str, name: str, value: object, limits: tuple[int, int]) -> str:
    attributes = f'name="{name}" value="{value}" min="{limits[0]}" max="{limits[1]}"'
    field = f'<input type="number" {attributes} style="width:{max(len(str(limits[1])), 4) + 6}ch">'
    return f'<label class="field"><span>{words.html(label)}</span>{field}</label>'


def checkbox(label: str, ticked: bool, attributes: str) -> str:
    box = f'<input type="checkbox" {attributes}{" checked" * ticked}>'
    return f'<label class="field"><span>{words.html(label)}</span>{box}</label>'


def row(*controls: str) -> str:
    return '<div class="row">' + "".join(controls) + "</div>"


def _pressed(event: Js) -> None:
    # The dialog's children fill it, so only a press on the backdrop lands on it.
    if event.target.id == "dialog":
        close()


listen(element, "pointerdown", _pressed)
actions.register("dialog", close=close)
