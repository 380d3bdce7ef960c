"""Exporting everything, and opening an export or a replay."""

from __future__ import annotations

from line.messages import InputError
from line.saves import backup
from line.saves.entry import unseal
from line.saves.links import replay_in
from line.web import actions, browser, kept, notice, shell
from line.web.dialogs import dialog, files
from line.web.play.replay import FILE_HEADER
from line.web.play.view import view
from line.web.timing import Job


def _export(_: str) -> None:
    lines: list[str] = []
    name = f"line-{browser.today()}.txt"
    Job().run(backup.export(kept.shelf, lines), lambda: files.save(name, "\n".join(lines) + "\n"))


def _open(text: str) -> None:
    kind, _, rest = text.strip().partition(" ")
    if kind != FILE_HEADER:
        Job().run(backup.merge(kept.shelf, text), _merged, notice.complain)
        return
    fields = unseal(rest)
    if "moves" not in fields:
        raise InputError("error.field", name="moves")
    shell.go("play", replay_in(fields))


def _merged() -> None:
    kept.load()
    shell.refresh()
    if shell.current is view:
        view.open(view.address())
        if dialog.element.open:
            actions.perform("records.show", "dialog.imported")


actions.register(
    "transfer", export=_export, open=lambda _: files.read_chosen(backup.MAX_FILE_BYTES, _open)
)
