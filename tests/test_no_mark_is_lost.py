"""Students work on items in any order, while their teacher edits them and writes fail at will.

There are two tabs of one browser, a second device, and a course site.
"""

import random
from copy import deepcopy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from line.coursework import drafting
from line.coursework.assignment import listed
from line.coursework.course import SCORE
from line.coursework.coursework import Coursework
from line.coursework.item_session import ItemSession
from line.coursework.marking import marking_of
from line.coursework.progress_store import ProgressStore
from line.coursework.session import AssignmentSession
from line.storage.store import SaveStore
from line.storage.tries import Tries
from line.storage.work_record import question_in
from tests import programs
from tests.tabs import Tab, Unreliable
from tests.test_course import Site
from tools.students import answer, do, give, give_up, in_memory

COURSE = 3
DESKS = st.sampled_from([0, 0, 1, 1, 2, COURSE])
TABS = st.sampled_from([0, 1, 2])
CHOICE = st.integers(0, 99)
ITEMS = [
    {"kind": "dijkstra_table", "network": "A B 1\nB C 2"},
    {"kind": "program_bfs"},
    {"kind": "cuts", "level": "easy"},
    {"kind": "board_edges", "level": "easy"},
]


def miss(session):
    if session.is_asking:
        give(session, session.exercise.solution()[2:])


ACTS = st.sampled_from([answer, answer, miss, give_up, give_up, do, ItemSession.try_again])


def place_of(desk):
    """Which of the two browsers, or the course, keeps a desk's work."""
    return max(desk - 1, 0)


class Homework(RuleBasedStateMachine):
    @initialize(seed=st.sampled_from(["each", "3"]))
    def hand_out(self, seed):
        random.seed(1)
        self.draft = drafting.create(in_memory(), dict(listed(ITEMS), seed=seed), 1)
        self.versions = []
        self.publish()
        first = Tab("seed=1", Unreliable())
        self.tabs = [first, first.another("seed=1"), Tab("seed=1", Unreliable())]
        self.site = Site()
        self.desks = [Coursework(ProgressStore(tab.store)) for tab in self.tabs]
        self.desks.append(self.site.coursework())
        for desk in self.desks:
            desk.open(self.versions[0])
        self.exports = []
        # For each browser and for the course: the marks, the answers, and the parts shown.
        self.marks = [{}, {}, {}]
        self.answers = [set(), set(), set()]
        self.shown = [{}, {}, {}]
        # A lost write can leave a second first try, which saw nothing of the other.
        self.has_one_history = [True, True, True]
        self.grade = 0

    def publish(self):
        self.versions.append(self.draft.assignment())
        self.draft.note_handed_out(self.versions[-1])

    @rule(way=st.sampled_from(["word", "points", "mend", "move", "add", "remove"]), choice=CHOICE)
    def edit(self, way, choice):
        draft = self.draft
        index = choice % len(draft.items)
        graph = {"network": f"A B 1\nB C {2 + len(self.versions)}"}
        if way == "word":
            draft.set("title", str(choice))
        elif way == "points":
            draft.change(index, points=str(1 + choice % 5))
        elif way == "mend" and "network" in draft.items[index]:
            draft.use_graph(index, graph)
        elif way == "move":
            draft.move(index, choice % 5 - 2)
        elif way == "add":
            draft.add(dict(graph, kind="prim_table") if choice % 2 else dict(ITEMS[2]), index)
        elif way == "remove" and len(draft.items) > 2:
            draft.remove(index)
        self.publish()

    @rule(desk=DESKS, choice=CHOICE)
    def open_a_link(self, desk, choice):
        if desk == COURSE:
            self.desks[desk] = self.site.coursework()
        is_latest = desk == COURSE or choice % 3
        self.desks[desk].open(self.versions[-1 if is_latest else choice % len(self.versions)])

    @rule(desk=DESKS, choice=CHOICE, act=ACTS)
    def work(self, desk, choice, act):
        coursework = self.desks[desk]
        homework = coursework.in_hand()
        index = choice % len(homework.assignment.items)
        item = homework.assignment.items[index]
        if item.task:
            # So much code leaves a course little room for answers.
            source = programs.NOISE[: 40 * choice]
            coursework.save_code("bfs", source)
            coursework.record_check("bfs", choice, source)
            return
        session = homework.open_item(index)
        if session.is_over and act not in (do, ItemSession.try_again):
            return
        is_shown = act is give_up and session.is_asking and not session.has_missed
        is_first = len(session.tries.all) == 1 and session.in_hand.number == 1
        step = session.in_hand.reached // 2
        if coursework.answer(session, act) and is_shown and is_first and item.repeats:
            shown = self.shown[place_of(desk)].setdefault(question_in(item.key), set())
            shown.add((step, session.exercise.length))

    @rule(tab=TABS)
    def reload(self, tab):
        version = self.desks[tab].in_hand().assignment
        self.tabs[tab] = self.tabs[tab].another("seed=1")
        self.desks[tab] = Coursework(ProgressStore(self.tabs[tab].store))
        self.desks[tab].open(version)

    @rule(tab=TABS, fail=st.sampled_from([True, False, False]))
    def writes_fail(self, tab, fail):
        self.tabs[tab].storage.refused = ("line:work",) if fail else ()
        self.has_one_history[place_of(tab)] &= not fail
        for each in self.tabs:
            each.store.retry()

    @rule(tab=TABS)
    def export(self, tab):
        self.exports.append(self.tabs[tab].export())

    @rule(tab=TABS, choice=CHOICE)
    def import_(self, tab, choice):
        if self.exports:
            self.tabs[tab].merge(self.exports[choice % len(self.exports)])

    def reopened(self, place):
        """What a new page would find in each version that could still be opened there."""
        if place == place_of(COURSE):
            version = self.desks[COURSE].in_hand().assignment
            return [Site(**self.site.record).coursework().open(version)]
        store = SaveStore(deepcopy(self.tabs[2 * place].storage), lambda _: None)
        return [AssignmentSession(version, ProgressStore(store)) for version in self.versions]

    @invariant()
    def nothing_is_lost_and_nothing_shown_is_earned(self):
        for place in range(3):
            students = self.reopened(place)
            for student in students:
                self.check_marks(place, student)
            if place != place_of(COURSE):
                tries = [made for each in students[0].record.items.values() for made in each.all]
                logs = {(t.seed, repr(t.log[: n + 1])) for t in tries for n in range(len(t.log))}
                assert logs >= self.answers[place]
                self.answers[place] = logs
        assert float(self.site.record.get(SCORE, 0)) >= self.grade
        self.grade = float(self.site.record.get(SCORE, 0))

    def check_marks(self, place, student):
        # No try counts for two items.
        held = [
            (i.key, (question_in(i.key), made.place))
            for i in student.assignment.items
            for made in student.record.tries(i.key).all
        ]
        assert len(set(held)) == len({origin for _, origin in held})
        for item, mark in zip(student.assignment.items, student.marks()):
            # An item may borrow the tries of one like it, for as long as that one is taken out.
            own = [made for made in student.record.tries(item.key).all if made.place == item.place]
            earned = Tries(own).counted(item.repeats)
            assert (mark or 0) >= self.marks[place].get(item.key, 0)
            self.marks[place][item.key] = earned.mark if earned else 0
            for made in student.record.tries(item.key).all:
                assert made.forgotten or made.mark == marking_of(item, made).mark
            shown = self.shown[place].get(question_in(item.key))
            if shown and self.has_one_history[place]:
                assert (mark or 0) <= 100.5 - sum(100 / length for _, length in shown)


TestHomework = Homework.TestCase
TestHomework.settings = settings(max_examples=60, stateful_step_count=40)
