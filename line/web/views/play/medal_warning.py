"""The question that is asked before help costs the daily challenge's medal."""

from __future__ import annotations

from typing import Callable

from line.web.components.form import row
from line.web.dialogs import dialog_of
from line.web.page import Page
from line.web.words import button, html


def ask(page: Page, aid: str, act: Callable[[], object]) -> None:
    """Ask whether a hint, an undo or a review is worth the medal, and `act` if it is."""
    dialog = dialog_of(page)

    def agree(_: str) -> None:
        dialog.close()
        act()

    choices = row(
        button("dialog.keep_medal", "close", style="primary"), button("dialog.use_" + aid, "agree")
    )
    body = f"<p>{html('dialog.medal_or_' + aid)}</p>{choices}"
    dialog.show("dialog.lose_medal", body, {"agree": agree})
