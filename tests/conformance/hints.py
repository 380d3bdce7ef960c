from line import PRESETS, Board, Game, Rules
from line.coach import reason, suggest
from line.game.generator import Generator


def half_full(rules, seed):
    generator = Generator(seed)
    cells = [
        generator.below(2) * (1 + generator.below(rules.colours))
        for _ in range(rules.width * rules.height)
    ]
    return Board(rules.width, rules.height, bytes(cells))


def run():
    log = []
    custom = [Rules(7, 15, 3, 7, "none"), Rules(15, 15, 5, 1, "cells")]
    for seed, rules in enumerate([PRESETS[name] for name in sorted(PRESETS)] + custom):
        # An opening is full of equally good moves, and a crowded board of hard choices.
        for game, turns in (Game(rules, seed), 2), (Game(rules, seed, half_full(rules, seed)), 5):
            while not game.over and game.turn < turns:
                move = suggest(game)
                log.append([move, reason(game, move)])
                game.move(*move)
    for seed, rules in enumerate([Rules(limit=25), PRESETS["classic"].limited_to(8)]):
        game = Game(rules, seed, half_full(rules, seed))
        while not game.over:
            move = suggest(game)
            log.append([move, reason(game, move)])
            game.move(*move)
    return log
