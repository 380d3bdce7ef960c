"""Where the page's Python begins: the bar, the keyboard, and files that are opened."""

from __future__ import annotations

import gc
import sys

from line.support.messages import InputError
from line.web import words
from line.web.components.controls import Controls
from line.web.page import Page
from line.web.platform.browser import attempt, attempt_later, bridge, framed
from line.web.platform.dom import Js, attribute, document, find, listen, root, window
from line.web.platform.keys import shortcut_of
from line.web.platform.timing import Timer
from line.web.wiring import PageWiring, maker_of

_SETTLING_MILLISECONDS = 200


def start() -> Page:
    if sys.implementation.name == "micropython":
        # By default it collects garbage after every 16 KB, which is after every move.
        gc.threshold(24_000_000)  # type: ignore[attr-defined]
    page = Page(PageWiring())
    Controls(
        find("#bar"),
        {
            "view": page.router.switch_to,
            "language": lambda _: page.set_preference("lang", words.next_language()),
            "settings": lambda _: page.use("settings", lambda: _show_settings(page)),
        },
    )
    listen(find("#bar"), "pointerover focusin", lambda event: _pointed_at(page, event.target))
    listen(document, "keydown", lambda event: _key_coming(page, event), first=True)
    listen(document, "keydown", lambda event: _key_pressed(page, event))
    listen(find("#open-file"), "change", lambda event: _files_chosen(page, event.target))
    listen(document, "dragover drop", lambda event: _dragged(page, event))
    page.router.start()
    root.setAttribute("data-started", "")
    if not (framed or bridge.savesData()):  # A course's page may have many frames.
        Timer().set(_SETTLING_MILLISECONDS, lambda: _load_ahead(page))
    return page


def _load_ahead(page: Page) -> None:
    def loaded() -> None:
        from line.web.ahead import LoadingAhead

        LoadingAhead(page).go_on()

    page.loader.preload("ahead", loaded)


def _show_settings(page: Page) -> None:
    from line.web.dialogs import settings

    settings.show(page)


def _pointed_at(page: Page, control: Js) -> None:
    """Load a view while the pointer or the focus is on its tab, so that a press need not wait."""
    tab = attribute(control, "data-value")
    if tab in ("learn", "lab", "practice", "code"):
        page.loader.preload(tab, lambda: maker_of(tab))


def _key_coming(page: Page, event: Js) -> None:
    """Cancel any pending change of view, unless the key only moves the focus or scrolls."""
    if event.key in ("Enter", "Escape") or len(event.key or "") == 1:
        page.router.stay()


def _key_pressed(page: Page, event: Js) -> None:
    key = shortcut_of(event)
    view = page.router.current
    if key and view and not page.open_dialog and view.key(key):
        event.preventDefault()


def _files_chosen(page: Page, field: Js) -> None:
    files = attempt(window, "Array.from", field.files).value
    field.value = ""  # So that choosing the same file again is a change too.
    wanted = attribute(field, "data-wanted")
    field.removeAttribute("data-wanted")
    _open(page, files, wanted)


def _dragged(page: Page, event: Js) -> None:
    """Open dropped files. By default, the browser would replace the page with them."""
    if page.embedded or not event.dataTransfer.types.includes("Files"):
        return

    def listed(outcome: Js) -> None:
        if outcome.ok:
            _open(page, outcome.value)
        else:
            page.complain(InputError("page.unreadable_drop"))

    event.preventDefault()
    if event.type == "drop":
        attempt_later(listed, bridge, "droppedFiles", event.dataTransfer)


def _open(page: Page, files: Js, wanted: str = "") -> None:
    def loaded() -> None:
        from line.web import transfer

        transfer.open_files(page, list(files), wanted)

    if files.length:
        page.transfer(loaded)
