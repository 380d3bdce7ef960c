"""The shapes in which people and their tools write a graph. Each is read rightly, or refused."""

import json
import re

import networkx as nx
import pytest

from line import InputError, Network
from line.graph.text.files import read
from line.support.messages import translate

ROADS = [("A", "B", 7), ("A", "C", 2), ("B", "D", 4), ("C", "D", 5)]
NUMBERED = [("1", "2", 7), ("1", "3", 2), ("2", "4", 4), ("3", "4", 5)]
SQUARE = [(a, b, 1) for a, b, _ in NUMBERED]
NETWORKX = nx.Graph([(a, b, {"weight": weight}) for a, b, weight in ROADS])
EDGES = "A B 7\nA C 2\nB D 4\nC D 5"


def matrix(no_edge, between=" ", diagonal="0", row="{}", joined="\n"):
    rows = [
        [diagonal, 7, 2, no_edge],
        [7, diagonal, no_edge, 4],
        [2, no_edge, diagonal, 5],
        [no_edge, 4, 5, diagonal],
    ]
    return joined.join(row.format(between.join(map(str, cells))) for cells in rows)


def named(table, between=" "):
    rows = [name + between + row for name, row in zip("ABCD", table.split("\n"), strict=True)]
    return between + between.join("ABCD") + "\n" + "\n".join(rows)


def said(text):
    return " ".join(translate("en", *each) for each in read(text).statement())


def assert_is(text, edges, directed=False):
    network = Network.from_text(text)
    assert sorted(network.edges) == edges
    assert network.directed == directed
    assert set(network.names) == {name for edge in edges for name in edge[:2]}


NO_EDGE = ["∞", "inf", "INF", "Infinity", "oo", "-", "–", "—", "x", "X", "0", "-1", "−1"]
NO_EDGE += ["99", "999", "9999", "32767", "1000000", "2147483647", "1e9", "1061109567"]


@pytest.mark.parametrize("no_edge", NO_EDGE)
@pytest.mark.parametrize("between", [" ", "\t", ",", "; ", "   "])
def test_a_matrix_with_any_sign_for_no_edge(no_edge, between):
    for diagonal in ("0", no_edge):
        table = matrix(no_edge, between, diagonal)
        assert_is(table, NUMBERED)
        assert_is("4\n" + table, NUMBERED)
        assert_is(named(table, between), ROADS)


@pytest.mark.parametrize(
    "text",
    [
        "int g[4][4] = {\n" + matrix("INF", ", ", row="  {{{}}}", joined=",\n") + "\n};",
        "int[][] g = new int[][] {" + matrix(0, ",", row="{{{}}}", joined=",") + "};",
        "vector<vector<int>> g = {" + matrix("INT_MAX", ",", row="{{{}}}", joined=",") + "};",
        "INF = 999\ng = [" + matrix("INF", ", ", row="[{}]", joined=",\n") + "]",
        "g = np.array([" + matrix("np.inf", ", ", row="[{}]", joined=",\n") + "], dtype=float)",
        "[" + matrix(0, row="[{}]", joined="\n ") + "]",
        "[" + matrix("inf", diagonal="0.", row="[{}]", joined="\n ") + "]",
        "[" + matrix("null", ", ", row="[{}]", joined=", ") + "]",
        "$$A = \\begin{bmatrix}\n"
        + matrix("\\infty", " & ", joined=" \\\\\n")
        + "\n\\end{bmatrix}$$",
        "\\[\n\\begin{pmatrix}" + matrix(0, "&", joined="\\\\") + "\\end{pmatrix}\n\\]",
        "Question 2. Find the shortest path from 1 to 4 in this graph.\n" + matrix("–"),
        "Câu 3 (2 điểm): Cho đồ thị vô hướng có ma trận trọng số như sau:\n" + matrix("∞"),
        matrix("∞") + "\nTìm đường đi ngắn nhất từ đỉnh 1 đến đỉnh 4.",
        "Weight matrix\n\n" + matrix(0) + "\n\na) Draw the graph.\nb) Find its spanning tree.",
        matrix("∞", "\xa0"),
        "  1 2 3 4\n1 0 7 2 -\n2 7 0 - 4\n3 2 - 0 5\n4 - 4 5 0",
        "1 -> 2(7), 3(2)\n2 -> 1(7), 4(4)\n3 -> 1(2), 4(5)\n4 -> 2(4), 3(5)",
        "4 4\n1 2 7\n1 3 2\n2 4 4\n3 4 5\n1 4",
    ],
)
def test_a_graph_of_numbered_vertices(text):
    assert_is(text, NUMBERED)


@pytest.mark.parametrize(
    "text",
    [
        "Ke(1) = {2, 3}\nKe(2) = {1, 4}\nKe(3) = {1, 4}\nKe(4) = {2, 3}",
        "Ke(1) = {2, 3}; Ke(2) = {1, 4};\nKe(3) = {1, 4}; Ke(4) = {2, 3}.",
        "adj[1] = [2, 3]\nadj[2] = [1, 4]\nadj[3] = [1, 4]\nadj[4] = [2, 3]",
        "graph = {\n  1: [2, 3],  # the start\n  2: [1, 4],\n  3: [1, 4],\n  4: [2, 3],\n}",
        "\n".join(nx.generate_edgelist(nx.Graph([edge[:2] for edge in SQUARE]))),
        "graph LR\n  1 --- 2 & 3 --- 4",
        "graph { 1 -- {2 3} -- 4 }",
    ],
)
def test_a_graph_without_weights(text):
    assert_is(text, SQUARE)


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(nx.generate_edgelist(NETWORKX)),
        "\n".join(nx.generate_edgelist(NETWORKX, delimiter=",")),
        str(list(NETWORKX.edges(data=True))),
        json.dumps(nx.to_dict_of_dicts(NETWORKX), indent=2),
        "The roads between four towns are as follows:\n" + EDGES,
        EDGES + "\nWhich route from A to D is the shortest?",
        "# undirected\n" + EDGES,
        "Source,Target,Type,Id,Weight\nA,B,Undirected,0,7\nA,C,Undirected,1,2\n"
        "B,D,Undirected,2,4\nC,D,Undirected,3,5",
        "Đỉnh đầu;Đỉnh cuối;Trọng số\n" + EDGES.replace(" ", ";"),
        "| | A | B | C | D |\n|---|---|---|---|---|\n| **A** | 0 | 7 | 2 | ∞ |\n"
        "| **B** | 7 | 0 | ∞ | 4 |\n| **C** | 2 | ∞ | 0 | 5 |\n| **D** | ∞ | 4 | 5 | 0 |",
        "\\begin{tabular}{c|cccc}\n & A & B & C & D \\\\ \\hline\nA & 0 & 7 & 2 & - \\\\\n"
        "B & 7 & 0 & - & 4 \\\\\nC & 2 & - & 0 & 5 \\\\\nD & - & 4 & 5 & 0\n\\end{tabular}",
        "```mermaid\nflowchart LR\n  %% roads\n  A((A)) ---|7| B\n  A -- 2 --- C\n"
        '  B ---|"4"| D; C ===|5| D\n  style A fill:#f9f\n```',
        "graph G {\n node [shape=circle]\n subgraph cluster_0 { A -- B [label=7] }\n"
        " A:s -- C:n [label=2]; B -- D [weight=4]; C -- D [weight=5, label=5]\n}",
        "A -- B [weight=7]\nA -- C weight 2\nB -- D: 4\nC -- D = 5",
    ],
)
def test_a_graph_of_named_vertices(text):
    assert_is(text, ROADS)


@pytest.mark.parametrize(
    "text",
    [
        "# Directed graph: roads\n" + EDGES,
        "// đồ thị có hướng\n" + EDGES,
        "Here is a directed graph with four vertices.\n" + EDGES,
        "from,to,weight,directed\n" + EDGES.replace(" ", ",").replace("\n", ",true\n") + ",true",
        "A -> B(7), C(2)\nB -> D(4)\nC -> D(5)\nD ->",
        "A → B: 7\nA → C: 2\nB → D: 4\nC → D: 5",
        "graph TD\nA -->|7| B\nA -- 2 --> C\nB -.->|4| D\nC ==>|5| D",
    ],
)
def test_a_text_that_says_that_it_is_directed_is_believed(text):
    assert_is(text, ROADS, directed=True)


@pytest.mark.parametrize(
    "text",
    [
        "1. A B 7\n2. A C 2\n3. B D 4\n4. C D 5",
        "- A B 7\n- A C 2\n- B D 4\n- C D 5",
        "* A-B: 7\n* A-C: 2\n* B-D: 4\n* C-D: 5",
        "A to B: 7\nA to C: 2\nB to D: 4\nC to D: 5",
        "A to B 7\nA to C 2\nB to D 4\nC to D 5",
        "A B 7 km\nA C 2 km\nB D 4 km\nC D 5 km",
        "A - B 7 km\nA - C 2 km\nB - D 4 km\nC - D 5 km",
        "A,B:7\nA,C:2\nB,D:4\nC,D:5",
        "A B: 7\nA C: 2\nB D: 4\nC D: 5",
        "AB = 7, AC = 2, BD = 4, CD = 5",
        "AB: 7\nAC: 2\nBD: 4\nCD: 5",
        "(A, B) = 7\n(A, C) = 2\n(B, D) = 4\n(C, D) = 5",
        "w(A,B)=7\nw(A,C)=2\nw(B,D)=4\nw(C,D)=5",
        "{('A', 'B'): 7, ('A', 'C'): 2, ('B', 'D'): 4, ('C', 'D'): 5}",
        "A --7-- B\nA --2-- C\nB --4-- D\nC --5-- D",
        "A -(7)- B\nA -(2)- C\nB -(4)- D\nC -(5)- D",
        "A 7 B\nA 2 C\nB 4 D\nC 5 D",
        "7 A B\n2 A C\n4 B D\n5 C D",
        "edge(A, B, 7).\nedge(A, C, 2).\nedge(B, D, 4).\nedge(C, D, 5).",
        "g.add_edge('A', 'B', 7)\ng.add_edge('A', 'C', 2)\ng.add_edge('B', 'D', 4)\n"
        "g.add_edge('C', 'D', 5)",
        "V = {A, B, C, D}\nE = {(A,B,7), (A,C,2), (B,D,4), (C,D,5)}",
        "A B C D\n" + EDGES,
        "4\nA B C D\n" + EDGES,
        "A\nB\nC\nD\n" + EDGES,
        "Vertices: A B C D\nEdges:\n" + EDGES,
        "Start: A\nGoal: D\n" + EDGES,
        "A B 7 C 2\nB A 7 D 4\nC A 2 D 5\nD B 4 C 5",
        "A: B-7, C-2\nB: A-7, D-4\nC: A-2, D-5\nD: B-4, C-5",
        "A: B/7 C/2\nB: A/7 D/4\nC: A/2 D/5\nD: B/4 C/5",
        "A:\n  B: 7\n  C: 2\nB:\n  A: 7\n  D: 4\nC:\n  A: 2\n  D: 5\nD:\n  B: 4\n  C: 5",
        "A -> B(7) -> C(2)\nB -> A(7) -> D(4)\nC -> A(2) -> D(5)\nD -> B(4) -> C(5)",
        "A\nB 7\nC 2 -\nD - 4 5",
        "\n".join(nx.generate_gml(NETWORKX)),
        "\n".join(nx.generate_graphml(NETWORKX)),
        "\n".join(nx.generate_pajek(NETWORKX)),
        "\n".join(nx.generate_multiline_adjlist(NETWORKX)),
        json.dumps(nx.node_link_data(NETWORKX, edges="edges")),
        json.dumps([{"from": a, "to": b, "weight": weight} for a, b, weight in ROADS]),
        json.dumps(nx.cytoscape_data(NETWORKX)),
        "\\draw (A) -- node {7} (B);\n\\draw (A) -- node {2} (C);\n\\draw (B) -- node {4} (D);\n"
        "\\draw (C) -- node {5} (D);",
    ],
)
def test_an_unknown_shape_is_never_read_as_another_graph(text):
    try:
        assert_is(text, ROADS)
    except InputError as refusal:
        assert re.search(r"[Ll]ines? \d", str(refusal))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (named(matrix("N/A")), "Line 2: “N/A”, in column 4"),
        ("0 7 2 -\n7 0 - 4\n2 N/A 0 5\n- 4 5 0", "Line 3: “N/A”, in column 2"),
        ("Find the shortest path.\n0 7 2 -\n7 0 - 4\n2 - 0\n- 4 5 0", "Line 4 has 3 entries"),
        ("0 7 2\n7 0 - 4\n2 - 0 5\n- 4 5 0", "Line 1 has 3 entries"),
        ("  A B C D\nA 0 7 2 -\nB 7 0 - 4 1\nC 2 - 0 5\nD - 4 5 0", "Line 3 has 5 entries"),
        ("A B 7\nA C 2\nB D\nC D 5", "Line 3 has 2 items"),
        (EDGES + "\nD", "Line 5 has 1 item"),
        ("Vinh,Huế,3\nHà Nội,VINH,4", "Line 2: “VINH” could be the same vertex as “Vinh”"),
        ("Biên Hòa, Vinh, 80\nBiên Hoà, Huế, 300", "Line 2: “Biên Hoà” could be the same vertex"),
        ("Vinh\tHuế\t300\nHuế\tCà Mau\t1.188", "Line 2: 1.188 could be 1188 or 1.1880."),
        ("A;B;1.200\nB;C;8", "Line 1: 1.200 could be 1200 or 1.2."),
        ("Huế - Quận 1\nVinh - Quận 3", "Line 1: “Quận 1” could be one name, or a name and"),
        ("A -> B 4\nB -> C 2\nC <- D 1", "Line 3 has an arrow that points to the left"),
        ("1. London → Oxford (56)\n2. Oxford → Bath (60)", "Line 1: “1. London” begins with the"),
        ("A\n" + EDGES, "Line 1"),
        ("A B 7\nthis road is closed today\nC D 5", "Line 2"),
        (
            "# directed\n# undirected\n" + EDGES,
            "Line 1 says that the graph is directed, and line 2",
        ),
        ("sequenceDiagram\nA->>B: hello", "“sequenceDiagram”, which is a part of Mermaid"),
        ("graph TD\nA --> B\nB --x C", "Line 3 has “--x”"),
        ("graph { a -- b }\ngraph { c -- d }", "Line 2 has more after the end"),
    ],
)
def test_a_refusal_names_the_line_at_fault(text, told):
    with pytest.raises(InputError, match=re.escape(told)):
        read(text)


def test_zero_and_minus_one_are_weights_where_something_else_means_no_edge():
    text = "∞ 0 ∞ ∞\n∞ ∞ -1 ∞\n∞ ∞ ∞ 3\n2 ∞ ∞ ∞"
    assert_is(text, [("1", "2", 0), ("2", "3", -1), ("3", "4", 3), ("4", "1", 2)], directed=True)
    assert "An entry of “∞” was taken to mean no edge." in said(text)
    assert "A 0 off the diagonal is an edge of weight 0." in said(text)


def test_a_large_weight_that_stands_once_is_no_sign_for_infinity():
    assert ("1", "4", 850) in Network.from_text("0 7 2 850\n7 0 - 4\n2 - 0 5\n850 4 5 0").edges


def test_a_skipped_sentence_is_reported():
    assert "Line 1 was skipped" in said("Find the shortest path in this graph.\n" + EDGES)


@pytest.mark.parametrize("name", ["Huế", "Đà Nẵng", 'Kho "A"', "a\\b", "🏠", "東京"])
def test_the_escapes_of_json_are_decoded(name):
    assert set(Network.from_text(json.dumps({name: ["B"], "B": [name]})).names) == {name, "B"}


@pytest.mark.parametrize(
    "line",
    ["{n} {m}", "{n} -> {m}", "{n}: {m}"],
    ids=["edges", "arrows", "lists"],
)
def test_reading_stops_at_the_limit_on_vertices(line):
    rows = [line.format(n=f"v{n}", m=f"v{n + 1}") for n in range(200)]
    with pytest.raises(InputError, match="more than 60 vertices"):
        read("\n".join(rows), max_vertices=60)


@pytest.mark.parametrize(
    "text",
    [
        "A B\n" * 5000,
        "A -> B\n" * 5000,
        "A:" + " B" * 9000,
        "graph {" + "A--B;" * 5000 + "}",
        "graph TD\n" + "A-->B\n" * 5000,
        str([("A", "B")] * 5000),
    ],
    ids=["edges", "arrows", "lists", "dot", "mermaid", "literal"],
)
def test_reading_stops_at_the_limit_on_edges(text):
    with pytest.raises(InputError, match="more than 3600 edges"):
        read(text, max_vertices=60)


def test_a_line_that_is_too_long_is_refused_before_it_is_cut_into_words():
    with pytest.raises(InputError, match="Line 2 is longer than 240000 characters"):
        read("A: B\nB:" + " A" * 300_000, max_vertices=3000)


@pytest.mark.parametrize(
    "text", ["A B 1.414\nB C 2", "A B 1.414\nB C 120.5", "A B 1.414\nB C 3.000"]
)
def test_a_point_is_decimal_where_nothing_suggests_thousands(text):
    assert Network.from_text(text).edges[0] == ("A", "B", 1.414)


def test_a_sheet_with_numbered_rows_and_vietnamese_headings():
    assert_is("STT\tĐiểm đi\tĐiểm đến\tChi phí\n1\tHuế\tVinh\t36", [("Huế", "Vinh", 36)])
