"""Practice of a topic: new graphs without end, and a meter that is all that is kept."""

import pytest

from line.coursework.drill import Drill
from line.coursework.topics import GROUPS, TOPICS, record_of, suggestion
from tests.support import ON_BOARDS, ON_NETWORKS
from tests.tabs import Tab
from tools.students import answer, do, give_up, in_memory


def practise(store, topic, *outcomes):
    """Do an exercise for each outcome: True is right, and False is given up."""
    drill = Drill(store, topic)
    for is_right in outcomes:
        do(drill.session, gives_up=not is_right)
        drill.next_exercise()
    return drill


def suggested(store):
    return suggestion({topic: record_of(store, topic) for topic in TOPICS})


def test_every_kind_has_a_topic_and_every_topic_a_group():
    kinds = [kind for each in TOPICS.values() for kind in each]
    assert sorted(kinds) == sorted(ON_BOARDS + ON_NETWORKS)
    assert [topic for _, _, topics in GROUPS for topic in topics] == list(TOPICS)


@pytest.mark.parametrize(
    ("outcomes", "level"),
    [("11", "easy"), ("111", "medium"), ("110110", "easy"), ("1110", "medium"), ("1" * 12, "hard")],
)
def test_three_right_in_a_row_move_up_a_level(outcomes, level):
    drill = practise(in_memory(), "degrees", *[each == "1" for each in outcomes])
    assert drill.session.item.level == level


def test_a_run_ends_at_its_first_slip():
    store = in_memory()
    give_up(practise(store, "prim", True, True).session)
    assert record_of(store, "prim").streak == 0


def test_storage_does_not_grow_with_use():
    store = in_memory()
    practise(store, "wave", *[True, True, True, False] * 15)
    assert store.keys("") == ["drill:wave"]
    assert len(store.text("drill:wave")) < 130


def test_a_half_done_exercise_is_resumed_and_counted_once():
    store = in_memory()
    first = Drill(store, "dijkstra")
    answer(first.session)
    second = Drill(store, "dijkstra")
    assert second.session.in_hand.text() == first.session.in_hand.text()
    do(second.session)
    assert first.session.catch_up()
    first.save()
    assert record_of(store, "dijkstra").streak == 1


def test_an_import_keeps_the_further_meter_either_way():
    ahead = Tab()
    behind = Tab()
    practise(ahead.store, "cuts", True, True, True)
    practise(behind.store, "cuts", True)
    exports = [ahead.export(), behind.export()]
    for tab, text in zip((behind, ahead), exports):
        tab.merge(text)
        assert record_of(tab.store, "cuts").levels == 1


def test_the_suggestion_is_the_weakest_topic_or_else_the_one_that_has_waited_longest():
    store = in_memory()
    assert suggested(store) == ("board", ("topic.why_new", {}))
    practise(store, "cuts", False)
    assert suggested(store) == ("cuts", ("topic.why_weakest", {"mark": 0}))
    practise(store, "cuts", True)
    records = {topic: record_of(store, "cuts") for topic in TOPICS}
    records["prim"].time -= 1
    assert suggestion(records) == ("prim", ("topic.why_longest", {}))
