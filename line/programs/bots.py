"""Plays a student's bot. The game stays here, and the bot is sent only what a player can see."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from line.board.bits import every_cell, four_shifts, vertices_in
from line.game.history import Game
from line.game.lines import runs_through
from line.game.links import replay_fields
from line.game.rules import PRESETS
from line.game.turn import IllegalMove
from line.programs.mark import Mark
from line.programs.replies import Slip
from line.search.bit_wave import regions_of
from line.support.resources import read_resource

if TYPE_CHECKING:
    from line.programs.replies import Conversation

MOVES = 60
RULES = PRESETS["lines98"].limited_to(MOVES)
SEEDS = (1, 2, 3, 4, 5)
PRINT_KEPT = 20_000


def rivals() -> dict[str, list[int]]:
    """The points of the random player, the greedy one and the coach, on each seed."""
    table: dict[str, list[int]] = json.loads(read_resource("programs/tables/rivals.json"))
    return table


def mark_bot(source: str) -> Conversation[Mark]:
    """Mark a bot: one mark for each point, up to 100, which even a greedy bot passes."""
    mark = yield from play_bot(source, SEEDS)
    if not mark.failures:
        mark.score = min(sum([points for points, _ in mark.games]), 100)
        if mark.score < 100:
            mark.fail(_hint(mark), {})
    return mark


def _hint(mark: Mark) -> Slip:
    """Advice on what to try next, from the way in which the bot played."""
    moves = MOVES * len(SEEDS)
    if mark.moves_again > moves // 4 and mark.rows_made > moves // 6:
        return Slip("slip.shuffles", points=mark.score, n=mark.moves_again)
    if mark.rows_made < moves // 3:
        return Slip("slip.outplayed", points=mark.score)
    return Slip("slip.breaks_rows", points=mark.score)


def play_bot(source: str, seeds: tuple[int, ...]) -> Conversation[Mark]:
    """Play a game on each seed. The `Mark` has the games or the failure, but no score yet."""
    mark = Mark()
    for played, seed in enumerate(seeds):
        game = Game(RULES, seed)
        mark.printed = ""
        mark.unprinted = 0
        try:
            while not game.over:
                share = (played + game.turn / MOVES) / len(seeds)
                yield from _play_a_move(game, source, mark, share)
        except Slip as slip:
            mark.fail(slip, dict(replay_fields(game, game.turn), turn=str(game.turn)))
            return mark
        mark.games.append((game.score, replay_fields(game, game.turn)))
    return mark


def _play_a_move(game: Game, source: str, mark: Mark, share: float) -> Conversation[None]:
    reply = yield dict(_request(game, source), share=share)
    mark.note(reply)
    printed = mark.printed + reply.printed
    mark.printed = printed[-PRINT_KEPT:] if reply.printed else printed
    mark.unprinted += reply.unprinted + len(printed) - len(mark.printed)
    reply.check("choose")
    start, goal = reply.move(game.board)
    board = game.board
    last_goal = game.move_at(game.turn - 1)[1] if game.turn else None
    try:
        game.move(start, goal)
    except IllegalMove:
        names = [game.board.name(game.board.vertex(cell)) for cell in (start, goal)]
        raise Slip("slip.illegal", n=game.turn + 1, a=names[0], b=names[1]) from None
    ball = board.vertex(start)
    place = board.vertex(goal)
    moved = board.with_move(ball, place)
    mark.rows_made += bool(runs_through(moved, place, 3))
    mark.moves_again += start == last_goal


def _request(game: Game, source: str) -> dict[str, Any]:
    board = game.board
    spread = four_shifts(game.board.width)
    regions = []
    filled = every_cell(*board.shape) - board.empty_bits
    for region in regions_of(board):
        balls = vertices_in(spread(region) & filled, *board.shape)
        regions.append((balls, vertices_in(region, *board.shape)))
    return {
        "function": "choose",
        "goes_on": game.turn > 0,
        "source": "" if game.turn else source,
        "rows": [list(row) for row in board.rows()],
        "upcoming": game.upcoming,
        "score": game.score,
        "moves_left": game.moves_left,
        "regions": regions,
    }
