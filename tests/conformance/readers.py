"""A seeded fuzzer. Damaged input must be read or refused, and alike on every interpreter."""

from line import Board, InputError
from line.address import encode, parse
from line.game.generator import Generator
from line.lab.setup import read_setup
from line.practice.assignment import Assignment
from line.practice.progress import Progress
from line.saves import backup
from line.saves.entry import checksum, seal, unseal
from line.saves.games import SavedGame, read_game
from line.saves.homes import home_of
from line.saves.links import new_game, read_replay, replay_fields
from line.saves.results import Result, record
from line.saves.settings import change_setting
from line.saves.shelf import Shelf
from tests.conformance.games import random_move

SCRAPS = list('.#0179-,;&=% \t\n"x_+:')
SCRAPS += ["<b>", "é", "ộ", "٣", "²", "😀", "\ufeff", "\xa0", "\u2003", "\r\n", "\x0c", "{n}"]
SCRAPS += ["%ff", "%c3", "%0a", "%00", "ff", "00", "-1", "1e9", "nan", "99999999999"]


class Memory:
    """Storage with room for so many characters."""

    def __init__(self, room=10**9):
        self.items = {}
        self.room = room

    def get(self, key):
        return self.items.get(key)

    def put(self, key, text):
        others = sum(len(value) for name, value in self.items.items() if name != key)
        if others + len(text) > self.room:
            return False
        self.items[key] = text
        return True

    def remove(self, key):
        self.items.pop(key, None)

    def all_keys(self):
        return list(self.items)


def finish(work):
    for _ in work:
        pass


def played(home, turns, seed=1):
    saved = SavedGame(new_game(parse(f"seed={seed}&{home}")), home, "2027-01-01")
    saved.id = f"{seed:012x}"
    generator = Generator(seed)
    while saved.game.turn < turns and not saved.finished:
        saved.game.move(*random_move(saved.game, generator))
    return saved


def exported(shelf):
    lines = []
    finish(backup.export(shelf, lines))
    return "\n".join(lines) + "\n"


def damaged(text, generator):
    for _ in range(1 + generator.below(3)):
        at = generator.below(len(text) + 1)
        scrap = SCRAPS[generator.below(len(SCRAPS))] if generator.below(4) else ""
        text = text[:at] + scrap + text[at + (0, 1, 1, 2, 9, 9999)[generator.below(6)] :]
    return text


def as_board(text):
    return Board.from_text(text).to_text()


def as_game(text):
    return new_game(parse("seed=1&" + home_of(parse(text)))).board.to_text()


def by_fields(read):
    return lambda text: read(parse(text))


def replayed(text):
    game = read_replay(parse(text))
    finish(game.rebuild_all())
    return game.position_at(game.last_turn).score


def resumed(text):
    """Past the checksum, as in a file that was edited on purpose."""
    saved = read_game(unseal(seal(parse(text))))
    saved.game.undo()
    return seal(saved.fields())


def merged(text):
    shelf = Shelf(Memory(), print)
    played("", 3).save(shelf)
    for _ in range(2):
        finish(backup.merge(shelf, text))
    return exported(shelf)


def readers():
    saved, ended, shelf = played("", 6), played("preset=classic", 200, 2), Shelf(Memory(), print)
    saved.save(shelf)
    record(shelf, ended, "2027-01-02", 5)
    change_setting(shelf, "theme", "dark")
    assignment = Assignment({"kinds": "wave", "count": "3"})
    progress = Progress(assignment, 4, 1, b"\x32")
    progress.submit(progress.exercise.solution())
    board = "1......-" + ".......-" * 5 + "..2...."
    return [
        (as_board, "A title\n1..#\n.2..\n...."),
        (as_board, "1,,#\n,,\n0,2,"),
        (as_board, "type octile\nheight 1\nwidth 2\nmap\n.@"),
        (by_fields(lambda f: encode(read_setup(f).address())), "board=1.%23-...&to=2,1&weight=1.5"),
        (as_game, f"preset=easy&board={board}"),
        (as_game, "daily=2028-02-29"),
        (as_game, "size=7x9&balls=2&preview=none"),
        (by_fields(lambda f: Assignment(f).name()), "kinds=wave,trap&count=5&seed=each&pass=50"),
        (
            by_fields(lambda f: encode(Progress.from_fields(assignment, f).fields())),
            encode(progress.fields()),
        ),
        (replayed, encode(replay_fields(saved.game, 6))),
        (resumed, encode(saved.fields())),
        (by_fields(lambda f: Result(f).score), shelf.text("result:" + ended.id)),
        (merged, exported(shelf)),
    ]


def run(rounds=250):
    log, generator = [], Generator(9)
    for read, sample in readers():
        read(sample)
        for _ in range(rounds):
            text = damaged(sample, generator)
            try:
                outcome = checksum(str(read(text)))
            except InputError as error:
                outcome = error.key
            log.append([text[:200], outcome])
    return log
