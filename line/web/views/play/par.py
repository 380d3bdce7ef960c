"""Has the coach play a daily challenge, in the background, to set its par."""

from __future__ import annotations

from typing import Callable

from line.coach import think
from line.game.history import Game
from line.game.source import GameSource
from line.storage.keys import PAR
from line.support.work import Work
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
        setter.job.run(_score_of_coach(source.new_game()), played, delay=300)


def _score_of_coach(game: Game) -> Work[int]:
    while not game.over:
        game.move(*(yield from think(game)))
    return game.score
