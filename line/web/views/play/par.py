"""Has the coach play a daily challenge, in the background, for its par or its best score."""

from __future__ import annotations

from typing import Callable

from line.coach.rival import par_for, played_out
from line.game.history import Game
from line.game.source import GameSource
from line.storage.keys import PAR
from line.web.page import Page
from line.web.platform.timing import Job


class _Setter:
    def __init__(self, page: Page) -> None:
        self.date = ""
        self.job = Job(slice_milliseconds=8)


def work_out(page: Page, source: GameSource, then: Callable[[], object]) -> None:
    setter = page.once(_Setter)

    def played(score: int) -> None:
        page.store.write(f"{PAR}{source.daily}", {"score": str(score)})
        then()

    if source.daily and not (setter.job.running and setter.date == source.daily):
        setter.date = source.daily
        setter.job.run(par_for(source.new_game()), played, delay=300)


def play_to_win(job: Job, source: GameSource, then: Callable[[Game], object]) -> None:
    """Have the coach play for points. The page must have the feature "points"."""
    game = source.new_game()
    job.run(played_out(game, game.rules.limit or 0), then, delay=0)
