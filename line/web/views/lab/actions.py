"""The lab, with the actions that open its dialogs. Their code is imported on first use."""

from __future__ import annotations

from typing import Callable

from line.web.components.controls import Handler
from line.web.page import Page
from line.web.views.lab.view import LabView


def lab_view(page: Page) -> LabView:
    view = LabView(page)

    def handler(action: str) -> Handler:
        return lambda _: _open_dialog(view, action)

    for action in ("copy_table", "as_network", "board", "share", "keys"):
        view.controls.handlers[action] = handler(action)
    return view


def _open_dialog(view: LabView, action: str) -> None:
    from line.web.views.lab import dialogs

    actions: dict[str, Callable[[LabView], None]] = {
        "copy_table": dialogs.copy_table,
        "as_network": dialogs.see_as_network,
        "board": dialogs.change_board,
        "share": dialogs.show_sharing,
        "keys": dialogs.show_keys,
    }
    actions[action](view)
