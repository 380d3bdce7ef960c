"""Two tabs and a second device do anything at all, while writes fail at will."""

import random
from functools import cache

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from line import PRESETS, Rules
from line.game.links import read_replay, replay_fields, replay_in
from line.links.address import encode, parse
from line.storage.deleting import Deletion
from line.storage.entry import deserialise
from line.support.work import finish
from tests.conformance.readers import Memory
from tests.tabs import Tab, Unreliable

# Small and crowded, so that games score and end within a few moves.
QUICK = Rules(7, 7, 3, 7)
LINKS = ["", "size=7x7&colours=3&balls=7&seed=2", "embed=1", "daily=today", "embed=1&daily=today"]
TABS = st.sampled_from([0, 0, 0, 1, 2])
CHOICE = st.integers(0, 99)


def entries(storage, kind):
    prefix = f"line:{kind}:"
    return {key: deserialise(text) for key, text in storage.items.items() if key.startswith(prefix)}


def line_of_play(fields, turns=None):
    moves = fields.get("moves", "")
    return fields["seed"], moves if turns is None else moves[: 4 * turns]


def must_be_kept(fields):
    """All of a game's moves, or once it is finished those that stand."""
    return line_of_play(fields, int(fields["turn"]) if fields["ended"] == "1" else None)


@cache
def score_of(replay):
    game = read_replay(parse(replay))
    return game.position_at(game.last_turn).score


class Players(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        random.seed(1)
        first = Tab(storage=Unreliable())
        self.tabs = [first, first.another(), Tab(storage=Unreliable(), clock=first.clock)]
        self.storages = [first.storage, self.tabs[2].storage]
        self.exports = []
        self.deletions = []
        self.before = [Memory(), Memory()]
        # What the last step was entitled to remove: deleted keys, and moves that were undone.
        self.deleted = set()
        self.abandoned = set()
        self.bests = {}

    @rule(tab=TABS, turns=st.integers(1, 6), seed=CHOICE)
    def move(self, tab, turns, seed):
        tab = self.tabs[tab]
        if tab.game.turn < tab.game.last_turn:
            self.abandoned.add(line_of_play(tab.saved.fields()))
        for turn in range(turns):
            if not tab.saved.finished:
                tab.play(1, seed + turn)

    @rule(tab=TABS, steps=st.integers(-3, 1))
    def undo_or_redo(self, tab, steps):
        for _ in range(abs(steps)):
            finish(self.tabs[tab].undo() if steps < 0 else self.tabs[tab].redo())

    @rule(tab=TABS)
    def end(self, tab):
        tab = self.tabs[tab]
        tab.end()
        if tab.saved.finished and tab.game.turn and tab.store.all_stored and not self.deletions:
            kept = [line_of_play(result.fields) for result in tab.results()]
            assert line_of_play(tab.saved.fields(), tab.game.turn) in kept

    @rule(tab=TABS, rules=st.sampled_from([QUICK, QUICK, PRESETS["standard"]]))
    def new_game(self, tab, rules):
        self.tabs[tab].start(rules)

    @rule(tab=TABS, address=st.sampled_from(LINKS), reloads=st.booleans())
    def follow_link(self, tab, address, reloads):
        old = self.tabs[tab]
        self.tabs[tab] = old.another(address) if reloads else old.visit(address)

    @rule(tab=TABS, choice=CHOICE)
    def play_on(self, tab, choice):
        tab = self.tabs[tab]
        if tab.game.turn:
            tab.play_on(read_replay(replay_fields(tab.game, tab.game.turn)), choice % tab.game.turn)

    @rule(tab=TABS, choice=CHOICE)
    def continue_from_records(self, tab, choice):
        games = self.tabs[tab].unfinished()
        if games:
            self.tabs[tab].resume(games[choice % len(games)].id)

    @rule()
    def midnight(self):
        clock = self.tabs[0].clock
        clock.date = f"2027-01-{min(int(clock.date[-2:]) + 1, 31):02d}"

    @rule(tab=TABS, kinds=st.sampled_from(["", "", "result", "game", "home", "game result best"]))
    def writes_fail(self, tab, kinds):
        self.tabs[tab].storage.refused = tuple("line:" + kind for kind in kinds.split())

    @rule(tab=TABS)
    def export(self, tab):
        self.exports.append(self.tabs[tab].export())

    @rule(tab=TABS, choice=CHOICE)
    def import_(self, tab, choice):
        if not self.exports:
            return
        tab = self.tabs[tab]
        text = self.exports[choice % len(self.exports)]
        if not tab.merge(text).left_out and tab.store.all_stored:
            file = Tab("seed=1")
            file.merge(text)
            self.assert_kept(file.storage, tab.storage)

    @rule(choice=CHOICE)
    def play_one_game_on_both_devices(self, choice):
        for source, target in ((0, 2), (2, 0)):
            self.move(source, 1, choice)
            self.export(source)
            self.move(source, 1, choice + 1)
            self.nothing_has_disappeared()
            self.import_(target, -1)
            self.nothing_has_disappeared()

    @rule(tab=TABS, choice=CHOICE)
    def delete(self, tab, choice):
        tab = self.tabs[tab]
        keys = tab.store.keys("result:") + ["game:" + saved.id for saved in tab.unfinished()]
        if keys:
            self.nothing_has_disappeared()
            self.deletions.append(Deletion(tab.games, [keys[choice % len(keys)]]))
            finish(self.deletions[-1].run())
            self.deleted = {"line:" + key for key in self.deletions[-1].keys}
            tab.refresh()

    @rule()
    def undo_deletion(self):
        if self.deletions:
            finish(self.deletions[-1].undo())

    def assert_kept(self, earlier, storage):
        results = list(entries(storage, "result").values())
        finishes = [(line_of_play(fields), fields["aided"]) for fields in results]
        lines = [
            line_of_play(fields) for fields in results + list(entries(storage, "game").values())
        ]
        lines += self.abandoned
        for key, fields in entries(earlier, "result").items():
            if key in self.deleted:
                lines.append(line_of_play(fields))  # Its finished game goes with it.
            else:
                assert (line_of_play(fields), fields["aided"]) in finishes
        for key, fields in entries(earlier, "game").items():
            seed, moves = must_be_kept(fields)
            if moves and key not in self.deleted:
                assert any(seed == other and kept.startswith(moves) for other, kept in lines)

    @invariant()
    def nothing_has_disappeared(self):
        for earlier, storage in zip(self.before, self.storages):
            self.assert_kept(earlier, storage)
            earlier.items = dict(storage.items)
        self.deleted = set()
        # A game that could not be saved may replace its stored moves many steps later.
        if all(tab.store.all_stored for tab in self.tabs):
            self.abandoned = set()

    @invariant()
    def each_replay_gives_its_score(self):
        for storage in self.storages:
            for fields in entries(storage, "result").values():
                assert score_of(encode(replay_in(fields))) == int(fields["score"])

    @invariant()
    def no_best_falls(self):
        for number, storage in enumerate(self.storages):
            for key, fields in entries(storage, "best").items():
                assert int(fields["score"]) >= self.bests.get((number, key), 0)
                self.bests[number, key] = int(fields["score"])


TestPlayers = Players.TestCase
TestPlayers.settings = settings(max_examples=150, stateful_step_count=50)
