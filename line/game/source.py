"""Where a game comes from: the player's own play, a daily challenge, a link or an embed."""

from __future__ import annotations

from line.game.calendar import daily_seed
from line.game.history import Game
from line.game.links import RULE_FIELDS, read_opening
from line.links.address import Fields, encode

DAILY_MOVES = 60


class GameSource:
    """The part of an address that says which game is meant. Each source resumes its own game.

    `key` names it in storage. A day's challenge is the same game inside and outside embeds.
    """

    def __init__(self, address: Fields) -> None:
        self.daily = address.get("daily")
        self.embedded = address.get("embed") == "1" and not self.daily
        names = ("daily",) if self.daily else RULE_FIELDS + ("seed", "board")
        self._options = {name: address[name].lower() for name in names if name in address}
        self.key = encode(dict(self._options, embed="1") if self.embedded else self._options)
        self.rules, self.seed, self.board = read_opening(self._options)
        if self.daily:
            self.rules = self.rules.limited_to(DAILY_MOVES)
            self.seed = daily_seed(self.daily)

    @property
    def is_own(self) -> bool:
        return not self.key

    @property
    def can_restart(self) -> bool:
        """Whether a link fixes the opening, so it can be replayed. A daily challenge cannot."""
        return not self.daily and (self.seed is not None or self.board is not None)

    def address(self) -> Fields:
        return dict(self._options)

    def in_embed(self, embedded: bool) -> GameSource:
        return GameSource(dict(self._options, embed="1" if embedded else "0"))

    def new_game(self) -> Game:
        return Game(self.rules, self.seed, self.board)


OWN = GameSource({})
