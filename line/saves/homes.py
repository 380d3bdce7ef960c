"""A game's home is the address at which it is played. The player's own game has the empty one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import encode, parse
from line.saves.links import RULE_FIELDS, read_rules, rule_fields

if TYPE_CHECKING:
    from line.address import Fields
    from line.game.history import Game


def home_of(address: Fields) -> str:
    """The part of an address that says which game is meant."""
    names = ("daily",) if "daily" in address else RULE_FIELDS + ("seed", "board")
    home = {name: address[name].lower() for name in names if name in address}
    if address.get("embed") == "1" and "daily" not in home:
        home["embed"] = "1"
    return encode(home)


def names_an_opening(home: str) -> bool:
    fields = parse(home)
    return "seed" in fields or "board" in fields


def home_for_new_game(home: str, game: Game, embedded: bool) -> str:
    """A link must keep its meaning. An embed must not move: its host will load it where it was."""
    fields = parse(home)
    if not home or "embed" in fields:
        return home
    if "daily" in fields and embedded:
        return "embed=1"
    if "daily" in fields or names_an_opening(home) or read_rules(fields) != game.rules:
        return encode(dict(rule_fields(game.rules), seed=str(game.seed)))
    return home
