"""A teacher edits an assignment that has gone out, and students keep all that still applies."""

import pytest

from line.coursework import drafting
from line.coursework.assignment import Assignment, listed
from line.coursework.coursework import for_a_trial
from line.coursework.report import report_on
from line.links.address import parse
from line.support.messages import translate
from tests.test_course import Site
from tools.students import hand_in, in_memory, marked, work

ITEMS = [
    {"kind": "degrees", "network": "A -- B\nB -- C"},
    {"kind": "program_bfs"},
    {"kind": "dijkstra_table", "network": "A B 7\nA C 2\nC B 3"},
    {"kind": "cuts"},
    {"kind": "board_path"},
]
MARKS = [100, 40, 100, 0, 100]
# Each edit, the marks after it, and the items that must be done again or are new.
EDITS = {
    "title": (lambda draft: draft.set("title", "Week 4"), MARKS, []),
    "pass mark": (lambda draft: draft.set("pass", "50"), MARKS, []),
    "sentence": (lambda draft: draft.change(0, say="Count well."), MARKS, []),
    "points": (lambda draft: draft.change(3, points="5"), MARKS, []),
    "typo": (
        lambda draft: draft.use_graph(2, {"network": "A B 7\nA C 2\nC B 4"}),
        [100, 40, None, 0, 100],
        [3],
    ),
    "level": (lambda draft: draft.change(4, level="hard"), [100, 40, 100, 0, None], [5]),
    "move": (lambda draft: draft.move(4, -4), [100, 100, 40, 100, 0], []),
    "remove": (lambda draft: draft.remove(0), MARKS[1:], []),
    "insert": (lambda draft: draft.add({"kind": "cuts"}, 0), [None, *MARKS], [1]),
}


def handed_out(seed="each"):
    draft = drafting.create(in_memory(), dict(listed(ITEMS), seed=seed, title="Week 3"), 1)
    draft.note_handed_out(draft.assignment())
    return draft


def do_it_all(coursework, assignment):
    student = work(coursework.open(assignment), misses=[3])
    coursework.save_code("bfs", "# mine")
    coursework.record_check("bfs", 40, "# mine")
    assert student.marks() == MARKS
    return student


def in_words(messages):
    return " ".join(translate("en", *message) for message in messages)


@pytest.mark.parametrize("seed", ["each", "5"])
@pytest.mark.parametrize("in_a_course", [False, True])
@pytest.mark.parametrize("name", EDITS)
def test_teach_says_what_must_be_done_again_and_students_keep_the_rest(name, in_a_course, seed):
    edit, marks, to_do = EDITS[name]
    draft = handed_out(seed)
    site = Site()
    coursework = site.coursework() if in_a_course else for_a_trial()
    do_it_all(coursework, draft.assignment())
    edit(draft)
    changes = draft.changes()
    assert (changes[0].changed + changes[0].added if changes else []) == to_do
    coursework = site.coursework() if in_a_course else coursework
    student = coursework.open(draft.assignment())
    assert student.marks() == marks
    assert coursework.progress.load_code("bfs") == "# mine"
    assert student.news


def test_a_student_is_told_what_changed_once():
    draft = handed_out()
    coursework = for_a_trial()
    first = draft.assignment()
    do_it_all(coursework, first)
    EDITS["typo"][0](draft)
    assert in_words(coursework.open(draft.assignment()).news) == (
        "This assignment has changed since you last opened it."
        " Item 3 now asks something else, so it starts afresh. Your other work is kept."
    )
    assert not type(coursework)(coursework.progress).open(draft.assignment()).news
    assert coursework.open(first).marks() == MARKS
    assert coursework.open(first).news == [("practice.several_versions", {})]


def test_the_same_graph_typed_in_another_order_asks_the_same_thing():
    draft = handed_out()
    draft.use_graph(2, {"network": "B C 3\nA C 2\nB A 7", "from": "A", "to": "B"})
    assert draft.changes() == []


def test_teach_knows_every_version_that_went_out():
    draft = handed_out()
    for name in ("typo", "level"):
        draft.note_handed_out(draft.assignment())
        EDITS[name][0](draft)
    assert [each.changed for each in draft.changes()] == [[5], [3, 5]]


def test_opening_an_earlier_link_does_not_make_one_try_count_for_two_items():
    draft = handed_out()
    earlier = draft.assignment()
    EDITS["insert"][0](draft)
    coursework = for_a_trial()
    work(coursework.open(draft.assignment()), until=1)
    coursework.open(earlier)
    assert coursework.open(draft.assignment()).marks() == [100] + [None] * 5


def test_an_assignment_with_no_set_number_is_known_by_its_items():
    coursework = for_a_trial()
    do_it_all(coursework, Assignment(listed(ITEMS)))
    reworded = [dict(item, say="Please.", points="2") for item in ITEMS]
    assert coursework.open(Assignment(dict(listed(reworded), title="New"))).marks() == MARKS
    assert not coursework.open(Assignment(listed(ITEMS[:3]))).record.is_begun


def test_hand_ins_from_before_and_after_a_mend_are_marked_on_their_own_questions():
    draft = handed_out()
    early = hand_in(work(for_a_trial().open(draft.assignment())), "Early")
    EDITS["typo"][0](draft)
    late = hand_in(work(for_a_trial().open(draft.assignment())), "Late")
    rows = report_on(marked(early, late), draft.assignment()).rows
    assert [row.marks for row in rows] == [[100, None, 100, 100, 100]] * 2


@pytest.mark.parametrize("name", ["title", "pass mark", "sentence", "points"])
def test_wording_changes_no_printed_variant(name):
    draft = handed_out()
    before = draft.assignment().paper_seed()
    EDITS[name][0](draft)
    assert draft.assignment().paper_seed() == before


def test_once_printed_a_variant_keeps_its_other_questions_through_a_mend():
    draft = handed_out()
    draft.note_handed_out(draft.assignment(), is_printed=True)

    def last_board():
        assignment = draft.assignment()
        return assignment.items[-1].exercise(assignment.paper_seed()).board

    before = last_board()
    EDITS["typo"][0](draft)
    EDITS["insert"][0](draft)
    assert last_board() == before


def test_a_short_links_pass_mark_changes_neither_its_paper_nor_its_work():
    usual, strict = [Assignment(parse(f"count=3&pass={mark}")) for mark in (70, 90)]
    assert usual.paper_seed() == strict.paper_seed()
    assert usual.identity == strict.identity
