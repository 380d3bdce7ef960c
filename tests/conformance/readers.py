"""A seeded fuzzer. Damaged input must be read or refused, and alike on every interpreter."""

import json

from line import Board, Game, InputError
from line.coursework import assignment_file, suspend_data
from line.coursework.assignment import Assignment
from line.coursework.drill import Drill
from line.coursework.gradebook import Gradebook
from line.coursework.hand_in import HandIn
from line.coursework.names import Names
from line.coursework.old_work import converted
from line.coursework.progress_store import ProgressStore
from line.coursework.report import report_on
from line.coursework.roster import Roster
from line.coursework.session import AssignmentSession
from line.coursework.spreadsheet import csv
from line.game.generator import Generator
from line.game.links import read_replay, replay_fields
from line.game.source import GameSource
from line.lab.moments import Moments
from line.lab.opening import meanings_of
from line.lab.setup import read_setup
from line.links.address import encode, parse, read_board
from line.links.route import Address, write_address
from line.puzzles.making import from_board
from line.storage import backup
from line.storage.entry import checksum, deserialise, serialise
from line.storage.games import GameStore
from line.storage.memory import MemoryStorage
from line.storage.preferences import Preferences
from line.storage.puzzles import PuzzleStore
from line.storage.reading import count_passed, last_place
from line.storage.records import Records
from line.storage.results import Result
from line.storage.saved_game import SavedGame, read_game
from line.storage.store import SaveStore
from line.storage.work_record import HAND_IN, WorkRecord, read_record
from line.support.work import finish
from tests.conformance.games import random_move

SCRAPS = list('.#0179-,;&=% \t\n"x_+:')
SCRAPS += ["<b>", "é", "ộ", "٣", "²", "😀", "\ufeff", "\xa0", "\u2003", "\r\n", "\x0c", "{n}"]
SCRAPS += ["%ff", "%c3", "%0a", "%00", "ff", "00", "-1", "1e9", "nan", "99999999999"]


class Memory(MemoryStorage):
    """Storage with room for so many characters."""

    def __init__(self, room=10**9):
        super().__init__()
        self.room = room

    def put(self, key, text):
        others = sum(len(value) for name, value in self.items.items() if name != key)
        return others + len(text) <= self.room and super().put(key, text)

    def has_room(self, characters):
        return sum(map(len, self.items.values())) + characters <= self.room


class Clock:
    """Each reading of the time is later than the last."""

    def __init__(self):
        self.date = "2027-01-01"
        self.time = 0

    def today(self):
        return self.date

    def now(self):
        self.time += 1
        return self.time


def new_games():
    return GameStore(SaveStore(Memory(), lambda _: None), Clock())


def played(address, turns, seed=1):
    source = GameSource(parse(address))
    game = Game(source.rules, seed if source.seed is None else source.seed, source.board)
    saved = SavedGame(game, source, "2027-01-01")
    saved.id = f"{seed:012x}"
    generator = Generator(seed)
    while game.turn < turns and not saved.finished:
        game.move(*random_move(game, generator))
    return saved


def exported(games):
    lines = []
    return finish(backup.export(games.store, lines.append)) + "".join(lines)


def imported(games, text):
    pieces = [text[first : first + 97] for first in range(0, len(text), 97)]
    return finish(backup.import_into(games, lambda: pieces))


def damaged(text, generator):
    for _ in range(1 + generator.below(3)):
        at = generator.below(len(text) + 1)
        scrap = SCRAPS[generator.below(len(SCRAPS))] if generator.below(4) else ""
        text = text[:at] + scrap + text[at + (0, 1, 1, 2, 9, 9999)[generator.below(6)] :]
    return text


def as_board(text):
    return Board.from_text(text).to_text()


def as_game(text):
    return GameSource(parse("seed=1&" + text)).new_game().board.to_text()


def as_address(text):
    address = Address(text)
    return write_address(address.route, address.language, address.embedded)


def by_fields(read):
    return lambda text: read(parse(text))


def replayed(text):
    game = read_replay(parse(text))
    finish(game.rebuild_all())
    return game.position_at(game.last_turn).score


def resumed(text):
    """Past the checksum, as in a file that was edited on purpose."""
    saved = read_game(deserialise(serialise(parse(text))))
    saved.game.undo()
    return serialise(saved.fields())


def merged(text):
    games = new_games()
    games.save(played("", 3))
    for _ in range(2):
        imported(games, text)
    return exported(games)


def tallied(whole_text):
    """An entry as Records counts it, beside a whole one under the same rules."""

    def read(text):
        games = new_games()
        games.store.put("result:000000000001", whole_text)
        for key in ("result:000000000002", "game:000000000003"):
            games.store.put(key, text)
        records = finish(Records(games).load())
        tallies = [records.tallies[name] for name in sorted(records.tallies)]
        figures = [[tally.played, tally.mean(), tally.best(), tally.recent(5)] for tally in tallies]
        return figures, records.unfinished(5), records.streak("2027-01-01")

    return read


class Kept(ProgressStore):
    def __init__(self, fields):
        super().__init__(new_games().store)
        self.fields = fields

    def load(self, assignment):
        return read_record(self.fields)

    def set_aside(self, assignment, error):
        raise error


def practised(assignment, fields):
    """Open a record, and every item of it."""
    student = AssignmentSession(assignment, Kept(fields))
    for index in range(len(assignment.items)):
        student.open_item(index)
    return student


def drilled(text):
    store = new_games().store
    store.write("drill:wave", parse(text))
    record = Drill(store, "wave").record
    return record.levels, record.streak, record.last_mark


NAMES = Names(lambda form, text: text)  # In the page, the browser normalises.


def through_a_course(source):
    """Long enough to be compressed, which each interpreter does in its own way."""
    record = WorkRecord(1)
    assignment = Assignment({"tasks": "bfs"})
    record.drafts["bfs"] = source * 200
    packed = suspend_data.pack(assignment, record, {})
    assert packed.startswith("z:")
    return suspend_data.unpack(packed, assignment)[0].drafts["bfs"] == source * 200


def filled_roster(text):
    roster = Roster(text, NAMES)
    found = [roster.find("an le", ""), roster.find("Đỗ Bình", "007")]
    places = repr([row if isinstance(row, int) else row[0] for row in found])
    return places, roster.with_scores(dict.fromkeys(roster.students, 70), "", "en").hex()


def marked(text):
    gradebook = Gradebook(NAMES)
    finish(gradebook.add("file", text))
    every = gradebook.assignments()
    return (
        csv(report_on(gradebook, every[0]), "vi").hex()
        if every
        else gradebook.refused[0].notes[0][0]
    )


def resigned(text):
    """A hand-in that was edited on purpose."""
    return marked(HAND_IN + serialise(parse(text)).encode().hex())


def as_kept(key):
    """An entry that was edited on purpose, read by all that reads entries of its kind."""

    def read(text):
        store = new_games().store
        store.write(key, parse(text))
        drafts = ProgressStore(store)
        puzzles = PuzzleStore(store)
        found = [drafts.load_code("bfs"), drafts.free_mark("bfs"), puzzles.solved_count()]
        found += [(each.time, each.score) for each in drafts.versions("bfs")]
        found += [encode(last_place(store)), count_passed(store, [["1", "1"]])]
        return "|".join(map(str, found + [encode(fields) for fields in puzzles.missed()]))

    return read


def as_moments(text):
    """What a student's program could send in place of its recording."""
    lines = dict(enumerate(text.split("\n"), 1))
    Moments(1, lambda number: lines.get(number, "")).variables(1)
    return "survived"  # The interpreters disagree on what damaged JSON means.


def as_graph(text):
    return "|".join([encode(meaning.layout.fields()) for meaning in meanings_of(text)])


def readers():
    saved = played("", 6)
    ended = played("daily=2027-01-01", 200, 2)
    games = new_games()
    games.save(saved)
    games.save(ended)
    Preferences(games.store).change("theme", "dark")
    result = games.store.text("result:" + ended.id)
    assignment = Assignment({"kinds": "wave", "count": "3"})
    student = practised(assignment, {"seed": "4"})
    first = student.open_item(0)
    while not first.is_over:
        first.show_answer()
        first.go_on()
    second = student.open_item(1)
    second.question.form.answer = second.exercise.solution()
    second.check()
    second.tap(7)
    hand_in = HandIn("Lê An", assignment, student.record).text()
    board = "1......-" + ".......-" * 5 + "..2...."
    return [
        (as_board, "A title\n1..#\n.2..\n...."),
        (as_board, ",0,1\n0,0,1.0\n1,0,0"),
        (as_board, "2 3\n[[0, 1, 0],\n [0, 0, 0]]"),
        (as_board, "Maze\n#####\n#P .#\n#####"),
        (by_fields(lambda f: encode(read_setup(f).address())), "costs=19-%231&diagonal=1"),
        (by_fields(lambda f: encode(read_setup(f).address())), "board=..-..&edge_costs=21-93-11"),
        (as_board, "1,,#\n,,\n0,2,"),
        (as_board, "type octile\nheight 1\nwidth 2\nmap\n.@"),
        (by_fields(lambda f: encode(read_setup(f).address())), "board=1.%23-...&to=2,1&weight=1.5"),
        (as_graph, "4 3\n1 2 5\n2 3 -1.5\n3 4 2\n1 4"),
        (as_graph, 'from;to;km\n"Hà Nội";Huế;6,5\nHuế;Vinh;3'),
        (as_graph, "A -> B 4\nB -> C: 2\nD:\nh(A) = 3"),
        (as_graph, ",A,B,C\nA,0,2,∞\nB,2,0,1\nC,-,1,0"),
        (as_graph, "3\n0 1 -1\n1 0 1\n-1 1 0"),
        (as_graph, "A: B(2) C(3)\nB: C(1)\nC:"),
        (as_graph, "Câu 1. Cho đồ thị có hướng sau:\n0 2 999 –\n– 0 1 999\n999 0 0 4\n1 999 999 0"),
        (as_graph, "A B {'weight': 6}\nB C {}\nWhich path is the shortest?"),
        (as_graph, "Ke(1) = {2, 3}; Ke(2) = {1};\nKe(3) = {1}"),
        (as_graph, "int g[2][2] = {{0, INF},\n {4, 0}};"),
        (as_graph, '{"Hu\\u1ebf": ["\\ud83c\\udfe0"], "B": []}'),
        (as_graph, "$A = \\begin{bmatrix} 0 & 2 \\\\\n\\infty & 0 \\end{bmatrix}$"),
        (as_graph, "Source,Target,Type,Weight\nA,B,Directed,2\nB,C,Undirected,3"),
        (as_graph, "graph LR\n A[Home] -->|2| B & C\n B -- 3 --- C; style A fill:red"),
        (as_graph, "strict graph { edge [label=2]; a:n -- subgraph s { b c } a -- b [label=1] }"),
        (as_graph, "g = {'A': {'B': 1}, 'B': [('A', 2)]}"),
        (as_graph, 'digraph G { a [pos="0,1!"]; b [pos="2,0"]; a -> b -> c [label="2"]; /* x */ }'),
        (
            by_fields(lambda f: encode(read_setup(f).address())),
            "network=A%20B%202%0AB%20C%201&from=B&goal=none&at=0,0;;90,-5&directed=1&reopen=0",
        ),
        (
            by_fields(lambda f: assignment_file.read(json.dumps({"items": [f]})).name()),
            "kind=cuts&points=2&say=Thi&network=A%20B%0AB%20C",
        ),
        (as_game, f"preset=easy&board={board}"),
        (as_game, "daily=2028-02-29"),
        (as_game, "size=7x9&balls=2&preview=none"),
        (by_fields(lambda f: Assignment(f).name()), "kinds=wave,trap&count=5&seed=each&pass=50"),
        (
            by_fields(lambda f: encode(practised(assignment, f).record.fields())),
            encode(student.record.fields()),
        ),
        (
            by_fields(lambda f: encode(converted(assignment, f).fields())),
            "v=2&seed=4&attempt=2&marks=32&log=x_1_.x_&draft=7&earlier=1,9,32,",
        ),
        (drilled, "v=5&levels=1&streak=2&last=50&asked_at=1&time=9&try=0,4,0,3,77&answer=3-4"),
        (marked, hand_in),
        (filled_roster, 'Student,ID\r\nPoints Possible,\r\n"Le, An",8\r\n"Đỗ ""B""\nBình",007'),
        (resigned, encode(dict(student.record.fields(), assignment=assignment.name()))),
        (replayed, encode(replay_fields(saved.game, 6))),
        (resumed, encode(saved.fields())),
        (by_fields(lambda f: Result(ended.id, f).score), result),
        (merged, exported(games)),
        (tallied(result), result),
        (tallied(result), serialise(saved.fields())),
        (as_game, "limit=60&seed=3"),
        (
            by_fields(lambda f: Assignment(f).name()),
            "kinds=order,relax&board=1..-.%23.-...&tasks=bfs",
        ),
        (
            by_fields(lambda f: encode(read_record(f).fields())),
            "seed=1&mark_bfs=40&code_bfs=[a`~b]",
        ),
        (
            by_fields(lambda f: from_board(read_board(f.get("board", ""), 15)).solution),
            "board=1111.-....1",
        ),
        (as_kept("code:bfs"), "source=[def`search():~````pass]"),
        (as_kept("code:bfs"), "v=2&source=[a + b]"),
        (as_kept("exercise:1"), "seed=4&attempt=1&marks=64&log=01ff02ff.feff03ff&draft=07"),
        (as_kept("code:bfs-1"), "v=2&source=[a]&time=1790000000000&score=60"),
        (as_moments, '[3, 1, 0, [["a", 0]]]\nnull\n["queue", 2, ["(0, 1)", "x"]]'),
        (as_kept("mark:bfs"), "score=60"),
        (as_kept("missed:0"), "board=1111.-....1"),
        (as_kept("last:learn"), "chapter=3&section=labels"),
        (as_kept("exercise:1"), encode(student.record.fields())),
        (as_address, "begin&view=lab&z=y0stKc8vyrZ1VDUy0NUFEk5AbKKWVpSfa-sIAHQKkYgdAAAA&end"),
        (as_address, "view=lab&lang=vi&embed=1&step=3&back=view=play%26seed=1"),
    ]


def run(rounds=250):
    log = [through_a_course("# Đi tiếp\nreturn path[::-1]\n")]
    generator = Generator(9)
    log += [suspend_data.is_newer(text) for text in ("z:eJw=", "z:eJwAA", "z:!", "z:", "v=9&sum=0")]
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
