"""A try scores the share of its parts that were right the first time, and which try counts."""

import random
from statistics import mean

import pytest

from line.coursework.answers import AnsweredTry
from line.coursework.assignment import listed
from line.coursework.coursework import Coursework
from line.coursework.item import LEVELS, Item
from line.coursework.progress_store import ProgressStore
from line.exercises.sheet import code_of
from line.links.address import encode, parse
from line.storage.reading import count_passed
from tests.support import ON_NETWORKS
from tools.students import answer, begin, do, give, give_up, in_memory

# Ten vertices and fourteen edges.
RING = [f"{n} -- {n % 10 + 1}" for n in range(1, 11)] + ["1 -- 3", "2 -- 6", "4 -- 8", "5 -- 9"]
ROADS = {"kind": "dijkstra_table", "network": "A B 7\nA C 2\nC B 3\nB D 4\nC E 9"}


def session_at(item, seed="each"):
    return begin(encode(dict(listed([item]), seed=seed))).open_item(0)


def give_codes(session, codes):
    give(session, session.question.form.answer_for(codes))


def test_thirteen_edges_right_out_of_fourteen():
    session = session_at({"kind": "to_drawing", "network": "\n".join(RING)})
    give(session, session.exercise.solution()[2:])
    assert do(session).mark == 93


def test_nine_degrees_right_out_of_ten():
    session = session_at({"kind": "degrees", "network": "\n".join(RING)})
    give_codes(session, [code_of(9)] + session.exercise.right_codes()[1:])
    assert session.feedback.share == 90
    assert do(session).mark == 90


def test_a_second_answer_to_a_step_earns_nothing_more():
    session = session_at({"kind": "to_drawing", "network": "\n".join(RING)})
    for left_out in (7, 1, 0):
        give(session, session.exercise.solution()[2 * left_out :])
    assert session.mark == 50


def blind_answers(sheet, chance):
    """Codes that take no thought: everything marked, nothing marked, and a guess."""
    for way in ("everything", "nothing", "guess"):
        codes = list(sheet.given)
        for blank in sheet.blanks:
            places = slice(blank.first, blank.first + blank.size)
            options = list(range(1, len(blank.options) + 1))
            if way == "nothing":
                continue
            if blank.kind == "some":
                codes[places] = [int(way != "guess" or chance.random() < 0.5) for _ in options]
            elif blank.kind == "order":
                codes[places] = chance.sample(options, len(options)) if way == "guess" else options
            elif blank.kind == "choice":
                codes[places] = [chance.choice(options) if way == "guess" else 1]
            else:
                codes[places] = [code_of(chance.randint(0, 4) if way == "guess" else 1)]
        yield way, codes


@pytest.mark.parametrize("kind", ON_NETWORKS)
def test_marking_everything_or_nothing_earns_about_what_a_guess_does_at_most(kind):
    chance = random.Random(1)
    shares = {"everything": [], "nothing": [], "guess": []}
    for seed in range(30):
        exercise = Item({"kind": kind, "level": LEVELS[seed % 3]}).exercise(seed)
        while not exercise.done:
            sheet = exercise.question().form
            for way, codes in blind_answers(sheet, chance):
                given = sheet.answer_for(codes)
                if exercise.fault(given):
                    shares[way].append(exercise.share(given))
            exercise.submit(exercise.solution())
    guess = mean(shares["guess"])
    assert guess < 35
    assert mean(shares["everything"]) <= guess + 5
    assert mean(shares["nothing"]) <= guess


@pytest.mark.parametrize("kind", ["board_edges", "board_matrix", "board_lists", "board_admissible"])
def test_marking_a_whole_board_or_none_of_it_earns_nothing(kind):
    for seed in range(12):
        exercise = Item({"kind": kind}).exercise(seed)
        everything = [n for n in range(1000) if exercise.fits([n])]
        for given in (everything, []):
            assert not exercise.fault(given) or exercise.share(given) == 0


@pytest.mark.parametrize("item, seed", [(ROADS, "each"), ({"kind": "dijkstra_table"}, "4")])
def test_where_the_question_would_repeat_the_first_try_counts(item, seed):
    session = session_at(item, seed)
    give_up(session)
    first = do(session).mark
    assert 0 < first < 100
    session.try_again()
    assert session.is_only_practice
    assert do(session).in_hand.mark == 100
    assert session.mark == first


def test_where_each_try_has_a_new_graph_the_best_counts():
    session = session_at({"kind": "dijkstra_table"})
    marks = [do(session, gives_up).mark for gives_up in (True, False, True)]
    assert marks == [0, 100, 100]
    assert len({each.seed for each in session.tries.all}) == 3


def test_an_unfinished_try_counts_for_the_parts_that_it_has_earned():
    session = session_at(ROADS)
    answer(session)
    assert session.mark == 20


def test_a_finished_try_gives_each_first_answer_beside_the_right_one():
    session = session_at({"kind": "cuts", "network": "A -- B\nB -- C\nC -- D\nD -- B"})
    right = session.exercise.solution()
    give(session, [])
    answer(session)
    give_up(session)
    first, second = AnsweredTry(session.item, session.in_hand).steps
    assert first.given == []
    assert first.right == right
    assert first.fault.vertices == [1]
    assert second.given is None
    assert second.share == 0


@pytest.mark.parametrize(
    "address", ["count=1&kinds=path&seed=2", encode(dict(listed([ROADS]), seed="1"))]
)
def test_in_a_lesson_a_second_try_has_a_new_graph_and_only_a_pass_is_counted(address):
    store = in_memory()
    identity = begin(address).assignment.identity
    session = Coursework(ProgressStore(store)).lesson_exercise(parse(address))
    do(session, gives_up=True)
    assert count_passed(store, [[identity, address]]) == 0
    session.try_again()
    assert session.in_hand.seed != session.tries.all[0].seed
    assert not session.item.layout or session.exercise.network != session.item.layout.network
    assert do(session).mark == 100
    assert count_passed(store, [[identity, address]]) == 1
