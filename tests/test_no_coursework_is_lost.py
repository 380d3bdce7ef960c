"""Two tabs and a second device write programs, graphs and assignments, while writes fail at will.

Every piece of work holds a token of its own. A token must stay in storage from the time that it is
stored until someone who has it on show changes that piece of work.
"""

import random
import re
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from line.coursework import drafting
from line.coursework.assignment import Assignment, listed
from line.coursework.coursework import Coursework
from line.coursework.progress_store import ProgressStore
from line.lab.setup import read_setup
from line.lab.workspace import Workspace
from line.storage.assignments import own_assignments
from line.storage.store import SaveStore
from tests.tabs import Tab, Unreliable
from tools.students import answer

TABS = st.sampled_from([0, 0, 1, 2])
CHOICE = st.integers(0, 99)
HOMEWORK = Assignment({"kinds": "path", "count": "3", "seed": "1", "tasks": "bfs"})
# A board's token is its costs, and any other is a word.
TOKEN = re.compile(r"work\d{4}|(?<=costs=)9\d{4}")


def tokens_in(text):
    return set(TOKEN.findall(text))


class Desk:
    """What one tab has open. `unsaved` are its tokens that storage has not yet taken."""

    def __init__(self, tab):
        self.tab = tab
        self.store = tab.store
        self.storage = tab.storage
        self.coursework = Coursework(ProgressStore(tab.store))
        self.code = self.coursework.progress.load_code("bfs") or ""
        self.lab = Workspace()
        self.lab.store = tab.store
        self.lab.open_own()
        self.unsaved = set()


class Class(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        random.seed(1)
        first = Tab("seed=1", Unreliable())
        self.desks = [Desk(first), Desk(first.another("seed=1")), Desk(Tab("seed=1", Unreliable()))]
        self.storages = [first.storage, self.desks[2].storage]
        self.kept = [set(), set()]
        self.best = [(0, 0), (0, 0)]
        self.exports = []
        self.numbers = (n for n in count(1111) if "0" not in str(n))

    def change(self, number, token, replaced=""):
        gone = tokens_in(replaced)
        self.kept[number // 2] -= gone
        for desk in self.desks[:2] if number < 2 else self.desks[2:]:
            desk.unsaved -= gone
        self.desks[number].unsaved.add(token)

    @rule(tab=TABS, keeps_old=st.booleans())
    def write_code(self, tab, keeps_old):
        desk = self.desks[tab]
        token = f"work{next(self.numbers)}"
        old = desk.code
        desk.code = "# " + token
        is_safe = desk.coursework.save_code("bfs", desk.code, old if keeps_old and old else None)
        # Code that cannot be kept as a version is downloaded.
        self.change(tab, token, "" if keeps_old and is_safe else old)

    @rule(tab=TABS, score=st.sampled_from([0, 40, 60, 100]))
    def check(self, tab, score):
        desk = self.desks[tab]
        desk.coursework.open(HOMEWORK)
        desk.coursework.record_check("bfs", score, desk.code or "pass")

    @rule(tab=TABS)
    def answer(self, tab):
        coursework = self.desks[tab].coursework
        homework = coursework.open(HOMEWORK)
        index = homework.next_to_do()
        if index is not None and not HOMEWORK.items[index].task:
            coursework.answer(homework.open_item(index), answer)

    @rule(tab=TABS, is_network=st.booleans(), is_new=st.booleans())
    def draw(self, tab, is_network, is_new):
        lab = self.desks[tab].lab
        number = next(self.numbers)
        token = f"work{number}" if is_network else f"9{number}"
        layout = read_setup({"network": f"A {token}"} if is_network else {"costs": token}).layout
        before = "".join(f"{name}={value}" for name, value in lab.setup.layout.fields().items())
        (lab.bring_in if is_new else lab.edit)(layout)
        lab.save()
        self.change(tab, token, "" if is_new else before)

    @rule(tab=TABS, choice=CHOICE)
    def open_a_board(self, tab, choice):
        lab = self.desks[tab].lab
        boards = lab.own_boards()
        if boards:
            lab.open_own(boards[choice % len(boards)][1])

    @rule(tab=TABS, choice=CHOICE)
    def set_an_assignment(self, tab, choice):
        store = self.desks[tab].store
        token = f"work{next(self.numbers)}"
        names = [name for name, _ in own_assignments(store)]
        if names and choice % 3:
            draft = drafting.load(store, names[choice % len(names)])
            before = draft.settings["title"]
            draft.set("title", token)
            self.change(tab, token, before)
        else:
            drafting.create(store, dict(listed([{"kind": "cuts"}]), title=token), choice)
            self.change(tab, token)

    @rule(tab=TABS)
    def reload(self, tab):
        self.desks[tab].store.retry()
        self.nothing_has_disappeared()
        self.desks[tab] = Desk(self.desks[tab].tab.another("seed=1"))

    @rule(
        tab=TABS,
        kinds=st.sampled_from(["", "", "", "code", "code:bfs-", "lab assignment", "work"]),
    )
    def writes_fail(self, tab, kinds):
        self.desks[tab].storage.refused = tuple("line:" + kind for kind in kinds.split())
        for desk in self.desks:
            desk.store.retry()

    @rule(tab=TABS)
    def export(self, tab):
        self.exports.append((self.desks[tab].tab.export(), self.marks_in(self.desks[tab].store)))

    @rule(tab=TABS, choice=CHOICE)
    def import_(self, tab, choice):
        if not self.exports:
            return
        desk = self.desks[tab]
        (text, marks) = self.exports[choice % len(self.exports)]
        is_whole = not desk.tab.merge(text).left_out
        # An edit that another tab has yet to store may rightly replace what came in.
        if is_whole and all(each.store.all_stored for each in self.desks):
            file = Tab("seed=1")
            file.merge(text)
            self.kept[tab // 2] |= tokens_in("\n".join(file.storage.items.values()))
            self.best[tab // 2] = tuple(map(max, self.best[tab // 2], marks))

    def marks_in(self, store):
        """How many items are done, and the program's mark."""
        record = ProgressStore(store).load(HOMEWORK)
        if not record:
            return 0, 0
        return HOMEWORK.count_done(record), record.programs.get("bfs", (0,))[0]

    @invariant()
    def nothing_has_disappeared(self):
        for number, desk in enumerate(self.desks):
            if desk.store.all_stored:
                self.kept[number // 2] |= desk.unsaved
                desk.unsaved = set()
        for kept, storage in zip(self.kept, self.storages):
            assert kept - tokens_in("\n".join(storage.items.values())) == set()

    @invariant()
    def no_mark_falls(self):
        for number, storage in enumerate(self.storages):
            marks = self.marks_in(SaveStore(storage, lambda _: None))
            assert all(now >= before for now, before in zip(marks, self.best[number]))
            self.best[number] = marks


TestClass = Class.TestCase
TestClass.settings = settings(max_examples=150, stateful_step_count=50)
