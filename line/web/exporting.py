"""Exports everything that is stored, as one file."""

from __future__ import annotations

from typing import Callable

from line.storage import backup
from line.web.page import Page
from line.web.platform import files
from line.web.platform.dom import find
from line.web.platform.timing import Job


def export(page: Page) -> None:
    download = files.Download()

    def written(header: str) -> None:
        download.prepend(header)
        download.save(f"line-{page.games.clock.today()}.txt")
        page.set_busy(False)

    Job(progress_of(page)).run(backup.export(page.store, download.append), written)


def progress_of(page: Page) -> Callable[[float | None], None]:
    """A function that shows progress: in the open dialog, or else at the top of the page."""
    bar = find("#transferring")

    def show(share: float | None) -> None:
        dialog = page.open_dialog
        bar.hidden = share is None or bool(dialog)
        bar.value = share or 0
        if dialog:
            dialog.show_progress(share)

    return show
