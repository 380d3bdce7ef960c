"""Every reason is true. Each claim is checked by brute force, by networkx or by playing it."""

import json
from random import Random

import networkx as nx
import pytest

from line import PRESETS, Game, Rules
from line.coach import reason, suggest
from line.coach.foresight import with_previews
from line.coach.reasons import reason_for
from line.game.events import Cleared, Landed
from line.support.messages import LANGUAGES, translate
from tests.support import ROOT, board_of, graph_of
from tools.coach_strength import legal_moves, random_player

# These are checked in test_points.py.
FOR_POINTS = {"scores", "completes", "richest", "too_late"} | {
    f"{verb}_{shape}"
    for verb in ("builds", "frees", "waits", "feeds")
    for shape in ("cross", "line")
}


def catalogue(language):
    return json.loads((ROOT / "line/locales" / language / "coach.json").read_text("utf-8"))


def stretches(board, cell, length):
    """The contents of every straight stretch of `length` cells that holds `cell`."""
    for dx, dy in (1, 0), (0, 1), (1, 1), (-1, 1):
        for back in range(length):
            cells = [(cell[0] + i * dx, cell[1] + i * dy) for i in range(-back, length - back)]
            if all(0 <= x < board.width and 0 <= y < board.height for x, y in cells):
                yield [board[other] for other in cells]


def has_line(board, cell, colour, balls):
    wanted = [0] * (5 - balls) + [colour] * balls
    return any(sorted(stretch) == wanted for stretch in stretches(board, cell, 5))


def largest_regions(board):
    regions = list(nx.connected_components(graph_of(board)))
    return [region for region in regions if len(region) == max(map(len, regions))]


def is_true(game, move, key, n=None):
    (start, goal) = move
    before = game.board
    colour = before[start]
    after = before.with_content([before.vertex(start)], 0)
    after = after.with_content([before.vertex(goal)], colour)
    previewed = [cell for _, cell in game.upcoming]
    events = game.move(*move)
    game.undo()
    if isinstance(events[1], Cleared):
        return key == "clears" and len(events[1].cells) == n
    match key:
        case "feeds":
            return any(isinstance(event, Cleared) for event in events)
        case "row":
            rows = [[colour] * k in stretches(after, goal, k) for k in (n, n + 1)]
            return rows == [True, False] and not has_line(before, start, colour, n)
        case "line":
            return has_line(after, goal, colour, n) and not has_line(before, start, colour, n)
        case "unblocks":
            return any(has_line(after, start, other, n) for other in {*range(1, 8)} - {colour})
        case "opens":
            return any(
                len(new - old - {start}) == n and len(new) > len(old) and new & old
                for old in largest_regions(before)
                for new in largest_regions(after)
            )
        case "displaces":
            landed = [event.cell for event in events if isinstance(event, Landed)]
            return goal in previewed and goal not in landed
        case "joins":
            return has_line(after, goal, colour, n + 1)
        case "awaits":
            landed = with_previews(after, game.upcoming)
            is_lined_up = any(has_line(landed, goal, colour, k) for k in (2, 3, 4, 5))
            return is_lined_up and not has_line(after, goal, colour, 2)
        case "quiet":
            return not any(has_line(after, goal, colour, k) for k in (2, 3, 4))
    return False


def sample_moves():
    """Hints and random moves from whole games, then every move of one position with a preview."""
    for seed, rules in enumerate([*PRESETS.values(), Rules(7, 12, 5, 5), Rules(12, 7, 7, 5)] * 2):
        game = Game(rules, seed)
        random = Random(seed)
        while not game.over and game.turn < 70:
            hint = suggest(game)
            yield game, hint
            yield game, random_player(game, random)
            game.move(*hint)
    board = board_of(["111....", "......1", "..2...."] + ["......."] * 4)
    game = Game(PRESETS["lines98"], 1, board, [(3, (5, 5)), (1, (4, 0)), (2, (0, 6))])
    for start, goal in legal_moves(board):
        yield game, (board.cell(start), board.cell(goal))


def test_every_reason_is_given_and_is_true():
    given = set()
    for game, move in sample_moves():
        key, details = reason(game, move)
        entry = key.removeprefix("coach.")
        assert is_true(game, move, entry, **details), (game.board, move, key, details)
        assert all(translate(language, key, details) for language in LANGUAGES)
        given.add(entry)
    for language in LANGUAGES:
        assert given == set(catalogue(language)) - {"even", "safest"} - FOR_POINTS


@pytest.mark.parametrize(
    ("top", "move", "words"),
    [
        (["1111...", "......1"], ((6, 1), (4, 0)), "clears 5 balls"),
        (["111....", "......1"], ((6, 1), (3, 0)), "makes 4 in a row"),
        (["111....", "......1"], ((6, 1), (4, 0)), "gathers 4 of the 5 balls for a line"),
        (["111....", "......."], ((0, 0), (3, 0)), "lines up with 2 balls of its colour"),
        (["111.2..", "......1"], ((6, 1), (3, 0)), "builds no line yet"),
        (["11211..", "......."], ((2, 0), (6, 6)), "unblocks a line that has 4 balls"),
        (["...1...", "234...."], ((3, 0), (6, 6)), "opens a way to 3 cut-off cells"),
    ],
)
def test_the_words_for_plain_moves(top, move, words):
    game = Game(PRESETS["classic"], 1, board_of(top + ["......."] * 5))
    assert translate("en", *reason(game, move)) == words


@pytest.mark.parametrize(
    ("top", "move", "lit"),
    [
        (["1111...", "......1"], ((6, 1), (4, 0)), [0, 1, 2, 3, 4]),
        (["11211..", "......."], ((2, 0), (6, 6)), [0, 1, 2, 3, 4]),
        (["...1...", "234...."], ((3, 0), (6, 6)), [0, 1, 2]),
    ],
)
def test_a_reason_names_the_cells_that_it_speaks_of(top, move, lit):
    assert reason_for(board_of(top + ["......."] * 5), [], move).vertices == lit
