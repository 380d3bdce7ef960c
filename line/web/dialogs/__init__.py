"""Dialogs that every view offers."""

from __future__ import annotations

from line.web.back_stop import BackStop
from line.web.components.dialog import Dialog
from line.web.page import Page
from line.web.platform.dom import find


def dialog_of(page: Page) -> Dialog:
    """The page's one dialog, which is set up on first use."""
    if page.dialog is None:
        back_stop = page.once(BackStop)
        page.dialog = Dialog(find("#dialog"), back_stop.place)
        back_stop.closers.insert(0, page.dialog.close)
    return page.dialog
