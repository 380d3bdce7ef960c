"""Every kind of stored entry: version 1 of it opens, and it is merged by its own rule."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import InputError
from line.links.address import quote, unquote
from line.programs.tasks import starter
from line.storage import keys
from line.storage.backup import recover
from line.storage.boards import own_boards
from line.storage.entry import checksum, deserialise, serialise
from line.storage.kinds import KINDS, read_entry
from line.storage.preferences import Preferences
from line.storage.programs import read_source, source_fields
from tests.support import version_1
from tests.tabs import Tab

SEEDS = st.integers(0, 3)
SCORES = SEEDS.map(lambda n: {"score": str(20 + 20 * n)})
RECORDS = st.tuples(SEEDS, st.sampled_from(["", "64", "6432"])).map(
    lambda pair: {"attempt": "1", "seed": str(pair[0]), "marks": "00" + pair[1]}
)
WORK = st.tuples(
    SEEDS, st.sampled_from(["0,2,1,1,,,,,x_", "0,2,2,1,,,,,x_3_", "100,2,2,1,,,,,3_"])
).map(lambda pair: {"v": "5", "seed": str(pair[0]), "tries_abcdef-1": pair[1]})
DRILLS = st.builds(dict, v=st.just("5"), levels=SEEDS.map(str), time=SEEDS.map(str))
BOARDS = SEEDS.map(lambda n: {"board": "." * (n + 2), "number": "1"})
ID = "0123456789ab"


def played(turns, seed, ends=False):
    state = random.getstate()  # IDs are drawn at random, which a strategy may not be seen to do.
    tab = Tab("seed=1").play(turns, seed)
    if ends:
        tab.end()
    random.setstate(state)
    return tab.results()[0].fields if ends else tab.saved.fields()


# For each kind: a name, and entries that two devices might have under it.
SAMPLES = {
    keys.SETTINGS: ("", st.sampled_from([{"theme": "dark"}, {"theme": "light", "lang": "vi"}])),
    keys.GAME: (ID, st.builds(played, st.integers(1, 3), SEEDS)),
    keys.RESULT: (ID, st.builds(played, st.integers(1, 3), SEEDS, st.just(True))),
    keys.HOME: ("seed=1", st.just({"game": ID})),
    keys.BEST: ("preset=easy", SCORES),
    keys.ACCURACY: ("1-2", st.just({"accuracy": "80"})),
    keys.REVIEWED: ("1-2", st.just({"turns": "3"})),
    keys.PAR: ("2027-01-01", st.just({"score": "90"})),
    keys.SOLVED: ("1-1", st.just({"solved": "1"})),
    keys.RATED: (
        "2-7",
        st.builds(dict, outcome=st.sampled_from(["won", "lost", "skipped"]), time=SEEDS.map(str)),
    ),
    keys.MISSED: ("1", st.just({"board": "1111.-....1"})),
    keys.OLD_WORK: ("count=5", RECORDS),
    keys.OLD_LESSON: ("count=5", RECORDS),
    keys.SET: ("7", SEEDS.map(lambda n: {"v": "5", "set": "7", "count": str(n + 1)})),
    keys.WORK: ("7", WORK),
    keys.LESSON: ("items-1", WORK),
    keys.DRILL: ("bfs", DRILLS),
    keys.PREDICTION: ("1-0", SEEDS.map(lambda n: {"choice": str(n)})),
    keys.FIGURE: ("1-0", BOARDS),
    keys.CODE: ("bfs", st.sampled_from(["a", "b", starter("bfs", "vi")]).map(source_fields)),
    keys.MARK: ("bfs", SCORES),
    keys.LAB: (ID, BOARDS),
    keys.ASSIGNMENT: (ID, SEEDS.map(lambda n: {"v": "3", "time": "1", "title": f"Week {n}"})),
    keys.LAST: ("code", st.sampled_from([{"task": "bfs"}, {"task": "dfs"}])),
    keys.ASIDE: ("0:other", st.just({"any": "thing"})),
    keys.UNMERGED: ("0:last:code", st.just({"task": "bfs"})),
}
# Those that keep what is here, and say so if that matters.
KEEP_THEIR_OWN = (keys.SETTINGS, keys.PREDICTION, keys.FIGURE, keys.LAST, keys.SET)


def device(**entries):
    tab = Tab("seed=9")
    for key, fields in entries.items():
        tab.store.write(key, fields)
    return tab


def work_in(tab, prefix):
    """What a device holds of a kind, as things that a merge must not lose."""
    found = set()
    for key in tab.store.keys(prefix):
        entry = read_entry(key, tab.store.text(key))
        if prefix in (keys.BEST, keys.MARK):
            found |= set(range(entry + 1))
        elif prefix in (keys.OLD_WORK, keys.OLD_LESSON):
            found |= {(each.seed, *each.marks[:n]) for each in entry for n in (1, 2, 3)}
        elif prefix in (keys.WORK, keys.LESSON):
            tries = entry.tries("abcdef-1").all
            found |= {(each.seed, repr(each.log[:n])) for each in tries for n in (1, 2)}
        elif prefix == keys.DRILL:
            found |= set(range(entry.levels + 1))
        elif prefix in (keys.GAME, keys.RESULT):
            moves = deserialise(tab.store.text(key))["moves"]
            found |= {moves[:n] for n in range(len(moves) + 1)}
        else:
            fields = deserialise(tab.store.text(key))
            found.add(repr(sorted(item for item in fields.items() if item[0] != "number")))
    return found


def test_the_table_has_every_kind():
    assert set(KINDS) == keys.PREFIXES == set(SAMPLES)


@pytest.mark.parametrize("prefix", KINDS)
@given(st.data())
def test_a_merge_loses_nothing_and_a_second_one_changes_nothing(prefix, data):
    name, entries = SAMPLES[prefix]
    here, there = [device(**{prefix + name: data.draw(entries)}) for _ in range(2)]
    ours = work_in(here, prefix)
    theirs = work_in(there, prefix)
    here.merge(there.export())
    if prefix == keys.SETTINGS:
        assert Preferences(here.store)["theme"] in repr(ours)
    elif prefix == keys.RATED:  # One try counts: the first that was no skip.
        assert work_in(here, prefix) in (ours, theirs)
        skips = ["skipped" in repr(each) for each in (work_in(here, prefix), ours, theirs)]
        assert skips[0] == (skips[1] and skips[2])
    else:
        assert work_in(here, prefix) == (ours if prefix in KEEP_THEIR_OWN else ours | theirs)
    once = dict(here.storage.items)
    here.merge(there.export())
    assert here.storage.items == once


def test_an_unknown_kind_is_an_error():
    with pytest.raises(KeyError):
        device(**{"network:1": {"a": "b"}})
    text = f"line-data {serialise({'entries': '1'})}\nnetwork:1 {quote(serialise({'a': 'b'}))}\n"
    with pytest.raises(InputError, match=r"Line 2 of the file .* is from a newer version"):
        device().merge(text)


def test_an_export_carries_a_later_releases_entry_and_leaves_it_in_place():
    tab = device()
    tab.storage.put("line:network:1", "v=9&a=b")
    assert ":network:1 v=9" in tab.export()
    assert tab.store.keys("") == ["network:1"]


def test_every_entry_of_version_1_is_imported_as_it_was():
    text = version_1("export.txt")
    tab = device()
    entries = dict(map(unquote, line.split(" ")) for line in text.splitlines()[1:])
    later_kinds = {keys.REVIEWED, keys.RATED, keys.PREDICTION, keys.FIGURE, keys.UNMERGED}
    later_kinds |= {keys.ASSIGNMENT, keys.SET, keys.WORK, keys.LESSON, keys.DRILL}
    assert {keys.split_key(key)[0] for key in entries} == set(KINDS) - later_kinds
    assert tab.merge(text).left_out == 0
    assert {key: tab.store.text(key) for key in tab.store.keys("")} == entries


def told(merge):
    return [(key, details.get("n")) for key, details in merge.report()[1:]]


def test_the_higher_mark_is_kept_and_the_visitor_is_told():
    here = device(**{"mark:bfs": {"score": "20"}})
    there = device(**{"mark:bfs": {"score": "100"}})
    assert told(here.merge(there.export())) == [("file.higher_marks", 1)]
    assert here.store.read("mark:bfs", dict) == {"score": "100"}


@pytest.mark.parametrize(
    ("ours", "in_editor", "news"),
    [(starter("bfs", "vi"), "theirs", "file.took_code"), ("ours", "ours", "file.own_code")],
)
def test_imported_code_takes_the_place_of_only_a_starter(ours, in_editor, news):
    here, there = [device(**{"code:bfs": source_fields(each)}) for each in (ours, "theirs")]
    assert told(here.merge(there.export())) == [(news, 1)]
    assert here.store.read("code:bfs", read_source) == in_editor


def test_settings_are_merged_one_by_one():
    here = device(settings={"lang": "vi", "speed": "fast"})
    there = device(settings={"theme": "dark", "speed": "slow"})
    assert told(here.merge(there.export())) == [("file.own_settings", 1)]
    merged = Preferences(here.store)
    assert merged["lang"] == "vi"
    assert merged["speed"] == "fast"
    assert merged["theme"] == "dark"


def test_an_imported_board_gets_a_number_of_its_own():
    here = device(**{"lab:" + ID: {"board": "..", "number": "1"}})
    there = device(**{f"lab:{n:012}": {"board": "." * (n + 2), "number": str(n)} for n in (1, 2)})
    assert told(here.merge(there.export())) == [("file.added_boards", 2)]
    assert [number for number, _ in own_boards(here.store)] == [3, 2, 1]


def test_a_mark_that_found_no_room_outlives_another_tabs_lower_one():
    first = device()
    second = first.another("seed=9")
    first.leave_room(0)
    first.store.write("mark:bfs", {"score": "100"})
    first.storage.room = 10**9
    second.store.write("mark:bfs", {"score": "20"})
    first.store.retry()
    assert first.another("seed=9").storage.items == {"line:mark:bfs": serialise({"score": "100"})}


def test_what_a_tab_of_version_1_found_too_new_comes_back():
    tab = device()
    text = serialise(source_fields("mine"))
    tab.storage.put(f"line:aside:{checksum(text)}:code:bfs", text)
    assert recover(tab.games)
    assert not recover(tab.games)
    assert tab.storage.items == {"line:code:bfs": text}
