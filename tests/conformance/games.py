from line import PRESETS, Game, Rules
from line.game.generator import Generator
from line.search.bit_wave import out_of_reach


def random_move(game, generator):
    board = game.board
    balls = [vertex for vertex, content in enumerate(board.cells) if content]
    while True:
        start = generator.pick(balls)
        cut_off = out_of_reach(board, start)
        goals = [vertex for vertex in board.empty_vertices() if vertex not in cut_off]
        if goals:
            return board.cell(start), board.cell(generator.pick(goals))


def run():
    log = []
    custom = [Rules(7, 15, 3, 7, "none"), Rules(15, 7, 3, 2, "colours")]
    for rules in [PRESETS[name] for name in sorted(PRESETS)] + custom:
        for seed in (0, 7, 2**32 - 1):
            game = Game(rules, seed)
            generator = Generator(seed ^ 1)
            while not game.over and game.turn < 80:
                log.append(repr(game.move(*random_move(game, generator))))
                if generator.below(8) == 0:
                    game.undo()
            log.append([game.board.to_text(), game.score, game.upcoming])
    return log
