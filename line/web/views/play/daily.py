"""The daily challenge's result, to copy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.storage.records import Records
from line.web import words
from line.web.components.dialog import dialog_of
from line.web.dialogs import share
from line.web.platform.timing import Job

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView


def copy_result(view: PlayView) -> None:
    page, saved = view.page, view.session.saved
    dialog = dialog_of(page)

    def loaded(records: Records) -> None:
        parts = [
            words.text("dialog.daily_score", date=saved.source.daily, score=saved.game.score),
            words.text("play.moves", n=saved.game.turn),
        ]
        if saved.aided:
            parts.append(words.text("play.aided"))
        parts.append(words.text("dialog.streak", n=records.streak(page.games.clock.today())))
        link = share.link_to(view.game_route())
        share.offer(dialog, "dialog.daily", " · ".join(parts) + "\n" + link)

    loading = Job(dialog.show_progress)
    dialog.show("dialog.daily", "", on_leave=loading.cancel)
    loading.run(Records(page.games).load(saved.id), loaded)
