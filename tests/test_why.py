"""What a review says of a fault is so on the board, and is not so of the other move."""

import json
from collections import Counter
from functools import cache
from random import Random

import networkx as nx
import pytest

from line import PRESETS, Board, Game, Rules
from line.coach import review
from line.coach.contrast import Outcome, contrast
from line.coach.foresight import with_previews
from line.game.events import Cleared, Landed
from line.game.lines import runs_through
from line.game.windows import windows_of
from line.support.messages import LANGUAGES, translate
from tests.support import ROOT, graph_of
from tools.coach_strength import PLAYERS, legal_moves, play

# Those about crosses and long lines are checked in test_points.py.
KINDS = {
    key
    for key in json.loads((ROOT / "line/locales/en/why.json").read_text("utf-8"))
    if not key.startswith(("cross_", "long_"))
}


class Played:
    """A move as the real game plays it. Unless `is_whole`, only the previewed new balls land."""

    def __init__(self, game, move, is_whole=False):
        before = game.board
        previews = game.upcoming
        self.start, self.goal = map(before.vertex, move)
        self.colour = before.cells[self.start]
        cells = bytearray(before.cells)
        cells[self.start] = 0
        cells[self.goal] = self.colour
        self.cleared = set()
        self.fed = set()
        self.new = {}
        self.after = None
        self.is_foreseen = True
        for event in game.move(*move):
            if isinstance(event, Landed):
                self.after = self.after or bytes(cells)
                if is_whole or (event.colour, event.cell) in previews:
                    cells[before.vertex(event.cell)] = event.colour
                    self.new[before.vertex(event.cell)] = event.colour
                else:
                    self.is_foreseen = False
            elif isinstance(event, Cleared):
                (self.fed if self.after else self.cleared).update(map(before.vertex, event.cells))
                for cell in event.cells:
                    cells[before.vertex(cell)] = 0
        game.undo()
        self.after = self.after or bytes(cells)
        self.landed = bytes(cells)
        self.board = Board(*before.shape, self.landed)
        self.windows = windows_of(*before.shape)
        self.regions = list(nx.connected_components(graph_of(self.board)))

    def fullest(self, cells):
        through = [window for window in self.windows if self.goal in window]
        return max(balls_in(cells, window, self.colour) for window in through)

    def open_part(self):
        return {self.board.vertex(cell) for cell in max(self.regions, key=len)}

    def has_two_largest_regions(self):
        sizes = sorted(map(len, self.regions))
        return len(sizes) > 1 and sizes[-1] == sizes[-2]

    def touches_open_part(self, vertex):
        x, y = self.board.cell(vertex)
        beside = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        return bool(beside & max(self.regions, key=len))

    def can_clear(self):
        for start, goal in legal_moves(self.board):
            cells = bytearray(self.landed)
            cells[goal] = cells[start]
            cells[start] = 0
            if any(balls_in(cells, w, cells[goal]) == 5 for w in self.windows if goal in w):
                return True
        return False


def balls_in(cells, window, colour):
    """How many balls of the colour the window holds, or 0 if another is in the way."""
    contents = [cells[vertex] for vertex in window]
    return contents.count(colour) if set(contents) <= {0, colour} else 0


def is_so(kind, before, yours, best, lit, n, line=None, ball=None, ready=None):
    if kind == "late":
        return bool(yours.fed) and set(lit) == best.cleared and n == len(lit)
    if yours.fed and yours.is_foreseen:
        return False
    if kind in ("missed", "longer"):
        is_more = set(lit) == best.cleared and n == len(lit) > len(yours.cleared)
        return is_more and line == best.colour and bool(yours.cleared) == (kind == "longer")
    if kind == "blocked":
        is_yours = yours.goal in lit and ball == yours.colour != line
        return is_yours and balls_in(before, lit, line) == n and best.goal != yours.goal
    if kind == "broke":
        return balls_in(before, lit, line) == n > balls_in(yours.after, lit, line)
    if kind == "took":
        is_yours = yours.goal in lit and ball == yours.colour != line
        return (
            is_yours and max(balls_in(cells, lit, line) for cells in (best.after, best.landed)) > 1
        )
    if kind == "took_out":
        is_yours = yours.start in lit and yours.goal not in lit and yours.colour == line
        return (
            is_yours and max(balls_in(cells, lit, line) for cells in (best.after, best.landed)) > 1
        )
    if kind == "spoiled":
        has_landed = ball != line and ball in [yours.new.get(vertex) for vertex in lit]
        return has_landed and balls_in(yours.after, lit, line) == n
    if kind == "feeds":
        return set(lit) == best.fed and not (yours.is_foreseen and yours.fed)
    if kind in ("ready", "stranded"):
        has_four = kind == "ready" or balls_in(yours.landed, lit[:5], line) == 4
        is_lit = [best.landed[vertex] for vertex in lit].count(ready or line) >= 4
        return has_four and is_lit and best.can_clear() and not yours.can_clear()
    if kind == "gathers":
        return balls_in(best.after, lit, line) == n > yours.fullest(yours.after)
    if kind == "meets":
        return balls_in(best.landed, lit, line) == n > yours.fullest(yours.landed)
    if kind == "unblocks":
        is_left = best.start in lit and yours.landed[best.start] == ball
        return is_left and balls_in(best.landed, lit, line) == n
    if yours.has_two_largest_regions() or best.has_two_largest_regions():
        return n == len(lit)
    if kind in ("cut_off", "opens"):
        are_empty = n == len(lit) and not any(yours.landed[vertex] for vertex in lit)
        return are_empty and set(lit) <= best.open_part() - yours.open_part()
    assert kind == "shut_in"
    return n == len(lit) and all(
        yours.landed[v] and best.touches_open_part(v) and not yours.touches_open_part(v)
        for v in lit
    )


def checked(message, lit, board, yours, theirs):
    """The kind of a reason, once it has been found to be so."""
    key, details = message
    kind = key.removeprefix("why.")
    colours = {name: int(value[0][-1]) for name, value in details.items() if name != "n"}
    assert is_so(kind, board.cells, yours, theirs, lit, details["n"], **colours), (key, board)
    assert all("{" not in translate(language, key, details) for language in LANGUAGES)
    return kind


@cache
def greedy_games():
    games = [play(PLAYERS["greedy"], PRESETS[name], 71, 90) for name in PRESETS]
    return [
        (game, review(game))
        for game in games + [play(PLAYERS["greedy"], PRESETS["lines98"], 72, 90)]
    ]


def pairs_to_compare():
    """Each fault beside the coach's move, and other moves too, so that the rare kinds turn up."""
    random = Random(1)
    for whole_game, verdicts in greedy_games():
        for verdict in verdicts:
            game = whole_game.copy(verdict.turn)
            game.go_to(verdict.turn)
            board = game.board
            moves = legal_moves(game.board)
            yield game, verdict.played, verdict.best
            others = [tuple(map(board.cell, random.choice(moves))) for _ in range(2)]
            yield game, others[0], verdict.best
            if not Played(game, others[0]).cleared:
                yield game, *others


@pytest.mark.slow
def test_each_kind_of_reason_is_so_on_the_board():
    seen = Counter()
    six_or_five = Board.from_text("1111.1.\n.......\n.1111..\n.......\n......1\n.......\n2......")
    longer = Game(seed=1, board=six_or_five), ((6, 4), (5, 2)), ((6, 4), (4, 0))
    three = Board.from_text("111....\n.......\n.......\n.......\n......1\n.......\n2......")
    feeding = Game(Rules(new_balls=1), 1, three, [(1, (4, 0))]), ((0, 6), (1, 6)), ((6, 4), (3, 0))
    four = Board.from_text("1111...\n.......\n.......\n.......\n......1\n.......\n2......")
    late = Game(Rules(new_balls=1), 1, four, [(1, (4, 0))]), ((0, 6), (1, 6)), ((6, 4), (4, 0))
    for game, played, best in [*pairs_to_compare(), longer, feeding, late]:
        board = game.board
        fact = contrast(
            *[Outcome(board, game.upcoming, *map(board.vertex, m)) for m in (played, best)]
        )
        yours = Played(game, played)
        theirs = Played(game, best)
        if fact and not any(move.fed and not move.is_foreseen for move in (yours, theirs)):
            seen[checked(fact.message, fact.vertices, board, yours, theirs)] += 1
    assert set(seen) == KINDS


def game_that_uses_previews(preset, seed):
    """A greedy player's game, except that it lets a previewed ball clear a line whenever it can."""
    game = Game(PRESETS[preset], seed)
    random = Random(seed)
    while not game.over and game.turn < 40:
        board = game.board
        landed = with_previews(board, game.upcoming)
        ends = {board.vertex(cell) for _, cell in game.upcoming if cell}
        feeding = [
            (board.cell(start), board.cell(goal))
            for start, goal in legal_moves(board)
            if goal not in ends
            and any(runs_through(landed.with_move(start, goal), end) for end in ends)
        ]
        game.move(*(feeding[0] if feeding else PLAYERS["greedy"](game, random)))
    return game


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_a_reviews_reasons_are_true_of_the_turn_as_it_really_went(preset):
    count = 0
    for seed in range(3):
        whole_game = game_that_uses_previews(preset, seed)
        for verdict in review(whole_game):
            game = whole_game.copy(verdict.turn)
            game.go_to(verdict.turn)
            if verdict.why:
                yours, theirs = [Played(game, m, True) for m in (verdict.played, verdict.best)]
                checked(verdict.why, verdict.lit, game.board, yours, theirs)
                count += 1
    assert count > 10


def test_a_move_that_a_previewed_ball_completes_is_not_said_to_break_its_line():
    game = Game(PRESETS["lines98"], 211)
    game.resume(
        bytes.fromhex(
            "4b270c16051f4e1741282f0f2b420a29144150272026113b2e3c333d13444b152e17484541134246"
        )
    )
    game.go_to(20)
    verdict = review(game)[19]
    assert not verdict.missed_clear
    assert verdict.why is None or verdict.why[0] == "why.late"


def test_nine_in_ten_mistakes_have_a_reason_and_no_best_move_has_one():
    verdicts = [verdict for _, each in greedy_games() for verdict in each]
    faults = [verdict for verdict in verdicts if verdict.grade in ("mistake", "blunder")]
    assert len(faults) > 50
    assert sum(bool(verdict.why and verdict.lit) for verdict in faults) >= 0.9 * len(faults)
    assert not any(verdict.why for verdict in verdicts if verdict.is_best)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reason_names_its_colours_in_the_readers_language(language):
    board = Board.from_text("111....\n.......\n...6...\n.......\n.......\n.......\n2.....3")
    fact = contrast(Outcome(board, (), 17, 3), Outcome(board, (), 42, 43))
    assert (
        translate(language, *fact.message)
        == {
            "en": "Your pink ball blocked the red line, which had 3 of its 5 balls.",
            "vi": "Bóng hồng của bạn chặn mất hàng đỏ đã có 3 trong 5 bóng.",
        }[language]
    )
