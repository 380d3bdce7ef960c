"""The coach's own game of a daily challenge, played in the background when it is first wanted."""

from __future__ import annotations

from typing import Callable

from line.game.history import Game
from line.game.source import GameSource
from line.web.page import Page
from line.web.platform.timing import Job


class Rival:
    """Keeps the coach's `game` of the challenge that was last asked for, once that is finished."""

    def __init__(self, page: Page) -> None:
        self.game: Game | None = None
        self._page = page
        self._playing = Job(slice_milliseconds=10)
        self._date: str | None = None

    def game_on(self, source: GameSource, when_played: Callable[[], object]) -> Game | None:
        """The coach's finished game, or None if it has yet to finish."""

        def play() -> None:
            from line.web.views.play import par

            if source.daily == self._date:
                par.play_to_win(self._playing, source, played)

        def played(game: Game) -> None:
            self.game = game
            when_played()

        if source.daily != self._date:
            self._date = source.daily
            self.game = None
            self._playing.cancel()
            use = self._page.use
            use("par", lambda: use("points", play, patient=True), patient=True)
        return self.game
