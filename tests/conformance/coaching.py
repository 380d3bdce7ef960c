from line import PRESETS, Game
from line.coach import review
from line.coach.verdicts import accuracy
from line.game.generator import Generator
from line.puzzles import puzzle
from tests.conformance.games import random_move


def reviewed(rules):
    game = Game(rules, 4)
    generator = Generator(4)
    while game.turn < 12:
        game.move(*random_move(game, generator))
    verdicts = review(game)
    log = [
        [each.best, int(100 * each.loss + 0.5), each.grade, each.why and each.why[0], each.lit]
        for each in verdicts
    ]
    return log + [accuracy(verdicts)]


def run():
    log = reviewed(PRESETS["lines98"]) + reviewed(PRESETS["easy"].limited_to(30))
    puzzles = [puzzle(moves, seed) for moves in (1, 2, 3) for seed in (0, 5, 2**32 - 1)]
    return log + [[each.board.to_text(), each.solution] for each in puzzles]
