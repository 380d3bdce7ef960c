"""A game as the fields of a link: its rules, how it began, and its moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import choice, from_hex, pair, read_board, whole, write_board
from line.game.generator import MAX_SEED
from line.game.history import Game
from line.game.rules import COLOURS, NEW_BALLS, PRESETS, PREVIEWS, SCORINGS, SIDES, Rules
from line.messages import InputError
from line.saves.calendar import daily_seed

if TYPE_CHECKING:
    from line.address import Fields

RULE_FIELDS = ("preset", "size", "colours", "balls", "preview", "scoring")


def read_rules(fields: Fields) -> Rules:
    """A preset, with whichever of its values the fields replace."""
    base = PRESETS[choice(fields, "preset", PRESETS, "standard")]
    width, height = pair("size", fields.get("size", f"{base.width}x{base.height}"), "x")
    return Rules(
        width,
        height,
        whole(fields, "colours", COLOURS[0], COLOURS[1], base.colours),
        whole(fields, "balls", NEW_BALLS[0], NEW_BALLS[1], base.new_balls),
        choice(fields, "preview", PREVIEWS, base.preview),
        choice(fields, "scoring", SCORINGS, base.scoring),
    )


def rule_fields(rules: Rules) -> Fields:
    for name, preset in PRESETS.items():
        if rules == preset:
            return {"preset": name}
    return {
        "size": f"{rules.width}x{rules.height}",
        "colours": str(rules.colours),
        "balls": str(rules.new_balls),
        "preview": rules.preview,
        "scoring": rules.scoring,
    }


def new_game(fields: Fields) -> Game:
    if "daily" in fields:
        return Game(PRESETS["standard"], daily_seed(fields["daily"]))
    seed = whole(fields, "seed", 0, MAX_SEED) if "seed" in fields else None
    board = read_board(fields["board"], SIDES[1]) if "board" in fields else None
    return Game(read_rules(fields), seed, board)


def opening_fields(game: Game) -> Fields:
    fields = rule_fields(game.rules)
    fields["seed"] = str(game.seed)
    if game.given_board:
        fields["board"] = write_board(game.given_board)
    return fields


def replay_fields(game: Game, turns: int) -> Fields:
    """All that a replay holds. It has no score to edit: that comes from playing it."""
    fields = opening_fields(game)
    fields["moves"] = game.moves[: 2 * turns].hex()
    return fields


def replay_in(fields: Fields) -> Fields:
    """The replay that is part of a result or a file."""
    return {
        name: fields[name] for name in RULE_FIELDS + ("seed", "board", "moves") if name in fields
    }


def read_bytes(fields: Fields, name: str) -> bytes:
    try:
        return from_hex(fields[name]) if fields.get(name) else b""
    except ValueError:
        raise InputError("error.field", name=name) from None


def read_moves(fields: Fields) -> bytes:
    moves = read_bytes(fields, "moves")
    if len(moves) % 2:
        raise InputError("error.field", name="moves")
    return moves


def read_replay(fields: Fields) -> Game:
    """The game at its first position. Its moves are checked as `rebuild` plays them."""
    whole(fields, "seed", 0, MAX_SEED)
    game = new_game({name: value for name, value in fields.items() if name != "daily"})
    game.resume(read_moves(fields))
    return game
