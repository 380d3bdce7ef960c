"""A game as the fields of a link: its rules, how it began, and its moves."""

from __future__ import annotations

from line.board import Board
from line.game.generator import MAX_SEED
from line.game.history import Game
from line.game.rules import COLOURS, LIMITS, NEW_BALLS, PRESETS, PREVIEWS, SCORINGS, SIDES, Rules
from line.links.address import Fields, choice, pair, read_board, read_bytes, read_int, write_board
from line.support.messages import InputError

# The first word of a replay's file.
REPLAY_HEADER = "line-replay"
RULE_FIELDS = ("preset", "size", "colours", "balls", "preview", "scoring", "limit")


def read_rules(fields: Fields) -> Rules:
    """The rules that a link's fields describe: a preset, with any values that they override."""
    base = PRESETS[choice(fields, "preset", PRESETS, "standard")]
    if not any(name in fields for name in RULE_FIELDS[1:]):
        return base
    width, height = pair("size", fields.get("size", f"{base.width}x{base.height}"), "x")
    return Rules(
        width,
        height,
        read_int(fields, "colours", COLOURS[0], COLOURS[1], base.colours),
        read_int(fields, "balls", NEW_BALLS[0], NEW_BALLS[1], base.new_balls),
        choice(fields, "preview", PREVIEWS, base.preview),
        choice(fields, "scoring", SCORINGS, base.scoring),
        read_int(fields, "limit", *LIMITS) if "limit" in fields else None,
    )


def rule_fields(rules: Rules) -> Fields:
    if rules.limit:
        return dict(rule_fields(rules.limited_to(None)), limit=str(rules.limit))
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


def read_opening(fields: Fields) -> tuple[Rules, int | None, Board | None]:
    """The arguments for `Game`: the rules, the seed or None, and the board or None."""
    seed = read_int(fields, "seed", 0, MAX_SEED) if "seed" in fields else None
    board = read_board(fields["board"], SIDES[1]) if "board" in fields else None
    return read_rules(fields), seed, board


def opening_fields(game: Game) -> Fields:
    fields = rule_fields(game.rules)
    fields["seed"] = str(game.seed)
    if game.given_board:
        fields["board"] = write_board(game.given_board)
    return fields


def replay_fields(game: Game, turns: int) -> Fields:
    """The fields of a replay of the first `turns` moves.

    The score is left out so that it cannot be forged: it comes from playing the moves.
    """
    fields = opening_fields(game)
    fields["moves"] = game.moves[: 2 * turns].hex()
    return fields


def replay_in(fields: Fields) -> Fields:
    """The fields of a result or a file that make up its replay."""
    return {
        name: fields[name] for name in RULE_FIELDS + ("seed", "board", "moves") if name in fields
    }


def read_moves(fields: Fields) -> bytes:
    moves = read_bytes(fields, "moves")
    if len(moves) % 2:
        raise InputError("error.field", name="moves")
    return moves


def read_replay(fields: Fields) -> Game:
    """A replay's game, at its first position. Its moves are checked as `rebuild` plays them."""
    read_int(fields, "seed", 0, MAX_SEED)
    game = Game(*read_opening(fields))
    game.resume(read_moves(fields))
    return game
