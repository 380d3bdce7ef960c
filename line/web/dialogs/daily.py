"""The daily challenge's result, to copy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import parse
from line.saves.results import load_results
from line.saves.statistics import streak
from line.web import actions, browser, kept, words
from line.web.dialogs.share import copy, link_to, offer
from line.web.play.view import view
from line.web.timing import Job

if TYPE_CHECKING:
    from line.saves.results import Result

_loading = Job()


def _share(_: str) -> None:
    results: list[Result] = []
    game, date = view.saved.game, parse(view.saved.home)["daily"]

    def show() -> None:
        score = words.text("dialog.daily_score", date=date, score=game.score)
        parts = [score, words.text("play.moves", n=game.turn)]
        parts += [words.text("play.aided")] * view.saved.aided
        parts.append(words.text("dialog.streak", n=streak(results, browser.today())))
        offer("dialog.daily", " · ".join(parts) + "\n" + link_to("play", {"daily": date}))
        copy()

    _loading.run(load_results(kept.shelf, results), show)


actions.register("daily", share=_share)
