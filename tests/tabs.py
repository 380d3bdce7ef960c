"""A tab of the page, without the page."""

from line.game.generator import Generator
from line.links.address import parse
from line.play.session import Session
from line.storage.backup import recover
from line.storage.games import GameStore
from line.storage.records import Records
from line.storage.results import load_result
from line.storage.store import SaveStore
from line.support.work import finish
from tests.conformance.games import random_move
from tests.conformance.readers import Clock, Memory, exported, imported, played


class Unreliable(Memory):
    """A storage that refuses the keys which begin with any of `refused`."""

    refused = ()

    def put(self, key, text):
        return not key.startswith(self.refused) and super().put(key, text)


class Tab(Session):
    """`told` is what the player has been told."""

    def __init__(self, address="", storage=None, clock=None):
        self.told = []
        self.storage = storage or Memory()
        self.store = SaveStore(self.storage, self.told.append)
        self.clock = clock or Clock()
        super().__init__(GameStore(self.store, self.clock))
        recover(self.games)
        self.visit(address)

    def visit(self, address):
        fields = parse(address)
        self.open(fields, fields.get("embed") == "1")
        return self

    def another(self, address=""):
        """A second tab, or this one after a reload."""
        return Tab(address, self.storage, self.clock)

    def play(self, turns=1, seed=0):
        generator = Generator(seed)
        for _ in range(turns):
            self.move(*map(self.game.board.vertex, random_move(self.game, generator)))
        return self

    def finish_with(self, score, seed, aided=False, address="", started="2027-01-01"):
        saved = played(address, 1, seed)
        saved.game.position.score = score
        saved.aided = aided
        saved.started = started
        saved.ended_early = not saved.source.daily
        if saved.source.daily:  # Only a challenge that is played out counts.
            saved.game.rules = saved.game.rules.limited_to(1)
        self.games.take_up(saved)

    def results(self):
        found = [load_result(self.store, key[7:]) for key in self.store.keys("result:")]
        return sorted(filter(None, found), key=lambda result: result.time)

    def records(self):
        return finish(Records(self.games).load(self.saved.id))

    def unfinished(self):
        return [self.games.load(each) for each in self.records().unfinished(10**6)]

    def export(self):
        return exported(self.games)

    def merge(self, text):
        merge = imported(self.games, text)
        self.refresh()
        return merge

    def leave_room(self, characters):
        self.storage.room = sum(map(len, self.storage.items.values())) + characters
