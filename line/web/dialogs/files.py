"""Saving text as a file, and opening one that the visitor chooses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.messages import InputError
from line.web import notice, words
from line.web.browser import attempt, attempt_later
from line.web.dom import document, find, to_js, window
from line.web.timing import Timer

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.web.dom import Js


def save(name: str, text: str, media_type: str = "text/plain") -> None:
    blob = window.Blob.new(window.Array.of(text), to_js({"type": media_type}))
    address = attempt(window, "URL.createObjectURL", blob).value
    link = document.createElement("a")
    link.href, link.download = address, name
    attempt(link, "click")
    Timer().set(60_000, lambda: attempt(window, "URL.revokeObjectURL", address))


def chooser(label: str, action: str) -> str:
    field = f'<input id="file" class="spoken" type="file" data-change="{action}">'
    return f'<label class="button">{words.html(label)}{field}</label>'


def read_chosen(max_bytes: int, use: Callable[[str], object]) -> None:
    """Pass on the text of the file in the dialog's chooser, unless it is too large to read."""
    field = find("#file")
    chosen = field.files.item(0)
    if not chosen:
        return
    field.value = ""  # So that choosing the same file again is a change too.
    if chosen.slice(max_bytes, max_bytes + 1).size:  # Its whole size may not fit in 32 bits.
        raise InputError("dialog.file_too_large", limit=max_bytes // 1000)

    def arrived(outcome: Js) -> None:
        try:
            if not outcome.ok:
                raise InputError("dialog.file_unreadable")
            use(outcome.value)
        except InputError as error:
            notice.complain(error)

    attempt_later(arrived, chosen, "text")
