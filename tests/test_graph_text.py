"""Graph files are read as they are written, or refused by their line."""

import json
import re
from itertools import permutations

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from line import InputError, Network
from line.graph.text.exact import write
from line.graph.text.files import read
from line.support.messages import LANGUAGES, translate
from tests.support import cases

ROADS = [("A", "B", 7), ("A", "C", 2.5), ("B", "C", 3)]
NUMBERED = [("1", "2", 7), ("1", "3", 2.5), ("2", "3", 3)]
PATH = [("1", "2", 1), ("2", "3", 1), ("3", "4", 1)]


@pytest.mark.parametrize("case", cases("graphs"), ids=lambda case: case["what"])
def test_known_files(case):
    if "refused" in case:
        with pytest.raises(InputError, match=r"both ways|promises 3 edges, and there are 2"):
            read(case["text"])
        return
    try:
        reading = read(case["text"], directed=case.get("told_directed"))
    except InputError as refusal:
        if not case.get("or_refuse"):
            raise
        assert re.match(r"Line \d", str(refusal))
        return
    network = Network.from_reading(reading)
    assert network.directed == case["directed"]
    assert sorted(network.names) == sorted(case["vertices"])
    assert sorted(map(list, network.edges)) == sorted(case["edges"])
    assert reading.ends == case.get("ends", [])
    for language in LANGUAGES:
        assert "{" not in " ".join(translate(language, *each) for each in reading.statement())


@pytest.mark.parametrize(
    "text",
    [
        "A B 7\nA C 2,5\nB C 3",
        "A B 7,0\nA C 2,5\nB C 3,0",
        "\ufeffA\tB\t7\r\n\r\nA\tC\t2.5\r\nB\tC\t3\r\n",
        "Roads of 2027\n\nFrom;To;km\nA;B;7\nA;C;2,5\n;;\nB;C;3",
        "Roads,,,\n,u,v,w\n,A,B,7\n,A,C,2.5\n,B,C,3",
        'sep=,\n"A","B","7"\n"A","C","2,5"\n"B","C","3"',
        ",weight,Source,Target\n0,7,A,B\n1,2.5,A,C\n2,3,B,C",
        "A B 7;\nA C 2.5; # the short one\nB C 3;".replace("; #", " #"),
        "3 3\nA B 7\nA C 2.5\nB C 3",
        "A-B: 7\nA-C: 2.5\nB-C: 3",
        "My graph\nA - B 7\nA -- C, 2.5\nB <-> C (3)",
        "```\nedges = [('A', 'B', 7), ('A', 'C', 2.5), ('B', 'C', 3)]\n```",
        "| u | v | w |\n|---|---|---|\n| A | B | 7 |\n| A | C | 2.5 |\n| B | C | 3 |",
        "  A B C\nA 0 7 2.5\nB 7 0 3\nC 2.5 3 0",
        "A B C\n- 7 2.5\n7 - 3\n2.5 3 -",
        "A 0 7 2.5\nB 7 0 3\nC 2.5 3 0",
        "Distances\n;A;B;C\nA;;7;2,5\nB;7;;3\nC;2,5;3;",
        "A: B(7), C(2.5)\nB: A(7), C(3)\nC: A(2.5), B(3)",
        "A: (B, 7) (C, 2.5)\nB: (A, 7) (C, 3)\nC: (A, 2.5) (B, 3)",
        "A: B 7 C 2.5\nB: A 7, C 3\nC: A=2.5 B=3",
        "{'A': [('B', 7), ('C', 2.5)], 'B': [('A', 7), ('C', 3)], 'C': [['A', 2.5], ['B', 3]]}",
        json.dumps(nx.to_dict_of_dicts(nx.Graph([(a, b, {"weight": w}) for a, b, w in ROADS]))),
        '/* roads */ strict graph "my map" {\nedge [weight=3]\nA--B; A--B [weight=7]\n'
        'A -- C [weight="2.5", color=red]; B -- C }',
    ],
)
def test_one_graph_as_people_write_it(text):
    network = Network.from_text(text)
    assert not network.directed
    assert network.edges == ROADS


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("3\n0 7 2.5\n7 0 3\n2.5 3 0", NUMBERED),
        ("3 1 3\n0 7 2.5\n7 0 3\n2.5 3 0", NUMBERED),
        (",1,2,3\n1,0,7,2.5\n2,7,0,3\n3,2.5,3,0", NUMBERED),
        ("m = [[0, 7, 2.5],\n [7, float('inf'), 3],\n [2.5, 3, None]]", NUMBERED),
        ("1 2 7\n1 3 2.5\n2 3 3", NUMBERED),
        ("1.0 2.0 7.0\n1.0 3.0 2.5\n2.0 3.0 3.0", NUMBERED),
        ("3 3\n1 3\n1 2 7\n1 3 2.5\n2 3 3", NUMBERED),
        ("1,2,1\n2,3,1\n3,4,1\n4,4,1", [*PATH, ("4", "4", 1)]),
        ("1,2,1,\n2,3,1,\n3,4,1,\n4,4,1,", [*PATH, ("4", "4", 1)]),
        ("A,1,5\nB,2,6\nC,1,2", [("A", "1", 5), ("B", "2", 6), ("C", "1", 2)]),
        ("4\n1 2\n2 3\n3 4", PATH),
        ("4 3\n1,2\n2,3\n3,4", PATH),
        ("u v\n1 2\n2 3\n3 4", PATH),
        ("1: 2\n2: 1, 3\n3: 2 4\n4: [3]", PATH),
        ("{1: {2}, 2: {1, 3}, 3: set([2, 4]), 4: (3,)}", PATH),
        ("4 4\n0 1 0 0\n1 0 1 0\n0 1 0 1\n0 0 1 0", PATH),
        ("0 1 - -\n1 0 1 -\n- 1 0 1\n- - 1 0", PATH),
        ("- 1 - -\n1 - 1 -\n- 1 - 1\n- - 1 -", PATH),
        (",1,,\n1,,1,\n,1,,1\n,,1,", PATH),
        ("1 - 2\n2 - 3\n3 - 4", PATH),
    ],
)
def test_numbered_vertices(text, edges):
    assert Network.from_text(text).edges == edges


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "no graph in the text"),
        ("A B 1\nB C\nC D 2", "Line 2 has 2 items, where the other edges have 3"),
        ("A B\nA C 2\nC D 2", "Line 1 has 2 items"),
        ("A B 1\nB C x", "Line 2: “x” should be a number"),
        ("A B x\nB C 1", "Line 1: “x” should be a number"),
        ("A;B;1,200", "Line 1: 1,200 could be 1200 or 1.2."),
        ("A B 1e99", "should be a number from"),
        ("Hà Nội Hải Phòng 120", "part the items with commas"),
        ("3 2\n1 2 5\n2 9 5", "promises 3 vertices, and “9” is not among them"),
        ("3 3\n0 1 2\n1 0 2\n2 1 0", "could be the size of a matrix, or the counts"),
        ("0 1 0 0\n1 0 1\n0 1 0 1\n0 0 1 0", "Line 2 has 3 entries"),
        (",A,B\nB,0,1\nA,1,0", "in one order, and those of the rows in another"),
        ("A -> B -> C", "more than one arrow"),
        ("A -> B C\nB -> A\nC -> A", "“B C” does not look like one vertex's name"),
        ("A -> B\nB C\nC -> A", "Line 2 has no -> or --"),
        ("A: B\nA: C", "“A” has two rows"),
        ("{'A': ['B'", "bracket still open"),
        ("[" * 5000, "cannot stand there"),
        ("digraph {\n a [label=<b>] }", "Line 2 has an HTML label"),
        ("digraph { a -> b [dir=both] }", "dir=both"),
        ("digraph { a -> b [weight=2 label=3] }", "could weigh 2, by its weight, or 3"),
        ("graph { a -> b }", "“->” cannot stand there"),
        ("A B\nh(C) = 1", "no vertex called “C”"),
        ("999999999 1\n1 2 3", "999999999 vertices, and the limit here is 100000"),
    ],
)
def test_what_is_refused(text, told):
    with pytest.raises(InputError, match=re.escape(told)):
        read(text)


def test_weights_under_any_heading_are_not_lost_among_other_columns():
    assert Network.from_text("from,to,km,note\nA,B,4,new\nB,C,5,old").edges[0] == ("A", "B", 4)
    with pytest.raises(InputError, match="“km” or in “toll”"):
        Network.from_text("from,to,km,toll\nA,B,4,1\nB,C,5,2")


def test_a_named_matrix_may_change_case_and_has_its_bad_entry_named():
    assert Network.from_text(",a,b,c\nA,0,2,0\nB,2,0,0\nC,0,0,0").edges == [("A", "B", 2)]
    with pytest.raises(InputError, match="Line 2: “n/a”"):
        Network.from_text(",A,B,C\nA,0,n/a,0\nB,2,0,0\nC,0,0,0")


def test_a_name_typed_in_two_forms_does_not_become_two_vertices():
    with pytest.raises(InputError, match="typed in two ways"):
        Network.from_text("Huế Vinh\nHue\u0302\u0301 Hanoi")


def test_edges_as_exam_papers_write_them():
    assert Network.from_text("(A,B,4), (B,C,2)").edges == [("A", "B", 4), ("B", "C", 2)]
    with pytest.raises(InputError, match="two vertices written together"):
        Network.from_text("AB 4\nBC 3")


def test_being_told_settles_a_doubt_but_does_not_overrule_the_file():
    assert Network.from_text("A B\nB A", directed=False).edges == [("A", "B", 1), ("B", "A", 1)]
    assert len(Network.from_text("0 1\n1 0", directed=True).edges) == 2
    assert Network.from_text("A: B\nB:", directed=False).edges == [("A", "B", 1)]
    assert read("0 1 2\n1 0 2\n2 1 0", "edges", True).vertices == {"0", "1", "2"}
    with pytest.raises(InputError, match="says that the graph is directed"):
        Network.from_text("A -> B", directed=False)


NAMES = st.text("aB1 0-:>\"'#%(),;=éĐh/[{|", min_size=1, max_size=5).filter(
    lambda name: name == name.strip()
)
WEIGHTS = st.sampled_from([1, 0, -3, 0.25, 1200, 1e-7])


@given(
    st.lists(st.tuples(NAMES, NAMES, WEIGHTS), min_size=1, max_size=4),
    st.booleans(),
    NAMES,
    WEIGHTS,
)
def test_what_is_written_reads_back(edges, directed, alone, guess):
    network = Network(edges, directed, [alone], {alone: guess})
    assert Network.from_text(write(network)) == network


def test_names_are_in_natural_order():
    names = ["2", "10", "a", "B", "Đà Nẵng", "Hà Nội", "Hải Phòng", "v2", "V10"]
    assert Network(vertices=reversed(names)).names == names


@pytest.mark.parametrize("separator", [" ", ",", ", ", "\t", ";"])
@pytest.mark.parametrize("names", ["ABCD", "WXYZ", "abx", ["Hue", "Vinh", "Hanoi"]])
def test_short_edge_lists_are_not_taken_for_matrices(names, separator):
    pairs = list(permutations(names, 2))
    for count in (1, 2, 3):
        for edges in permutations(pairs, count):
            if len(set(map(frozenset, edges))) == count:
                text = "\n".join(separator.join(edge) for edge in edges)
                assert Network.from_text(text).edges == [(*edge, 1) for edge in edges], text


def test_a_comma_and_a_space_separate_numbers():
    network = Network.from_text("0, 1, 7\n4, 1, 7\n2, 4, 3\n0, 2, 2.5")
    assert network.edges == [("0", "1", 7), ("4", "1", 7), ("2", "4", 3), ("0", "2", 2.5)]


def test_a_fraction_after_an_arrow_shows_that_the_numbers_are_weights():
    network = Network.from_text("3 -> 0 100\n2 -> 1 2.5")
    assert network.edges == [("3", "0", 100), ("2", "1", 2.5)]
