"""The DOT reader agrees with Graphviz, on seeded files and on what Graphviz writes from them."""

import json
import random
import shutil
import subprocess

import pytest

from line import Network

pytestmark = pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")

NAMES = ["a", "b", '"b"', "c_1", "Huế", "7", "-2.5", ".5", '"Hà Nội"', '"say \\"hi\\""']
NAMES += ['"node"', '"a;b"', '"x -> y"', '"c" + "_1"', '"long\\\nname"', '"#1"', '"/* not */"']
LOOKS = ["color=red", 'style="dashed,bold"', "penwidth=2", 'tooltip="a -- b [weight=9]"']
GAPS = [" ", " ", "\n", "\t", " /* -> */ ", " // }\n"]


class Writer:
    """Writes a random DOT file, with every feature that Line reads."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.choose = self.random.choice
        self.directed = self.choose([True, False])
        self.weighed_by = self.choose(["weight", "label"])

    def file(self):
        kind = self.choose(["digraph", "DiGraph"] if self.directed else ["graph", "GRAPH"])
        heading = [self.choose(["", "", "strict"]), kind, self.choose(["", "G", '"my map"'])]
        return " ".join(heading) + " { a " + self.statements(2) + "}\n"

    def statements(self, depth):
        count = self.random.randint(1, 3 + depth)
        return "".join(
            self.statement(depth) + self.choose([";", "\n", ";\n"]) for _ in range(count)
        )

    def statement(self, depth):
        kind = self.choose(["edges"] * 5 + ["vertex", "default", "setting", "subgraph"])
        if kind == "vertex":
            return self.choose(NAMES) + self.choose(["", " [shape=box]", ' [label="5"]'])
        if kind == "default":
            return "edge [" + self.weight() + "]"
        if kind == "setting":
            return self.choose(["rankdir=LR", "graph [nodesep=1]", "node [shape=circle]"])
        if kind == "subgraph":
            return self.end(depth)
        ends = [self.end(depth) for _ in range(self.random.randint(2, 3))]
        sign = self.choose(GAPS) + ("->" if self.directed else "--") + self.choose(GAPS)
        return sign.join(ends) + self.attributes()

    def end(self, depth):
        if depth and self.random.random() < 0.2:
            heading = self.choose(["", "subgraph ", "subgraph s ", "subgraph t "])
            return heading + "{" + self.statements(depth - 1) + "}"
        return self.choose(NAMES) + self.choose(["", "", "", ":n"])

    def weight(self):
        number = self.random.randint(1, 9)
        return self.weighed_by + self.choose([f"={number}", f' = "{number}"'])

    def attributes(self):
        chosen = self.random.sample([self.weight(), *LOOKS[:2]], self.random.randint(0, 3))
        chosen += self.random.sample(LOOKS[2:], self.random.randint(0, 1))
        return " [" + self.choose([", ", " ", ";", "]["]).join(chosen) + "]" if chosen else ""


def graphviz(text, output):
    done = subprocess.run(["dot", "-T" + output], input=text, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def as_graphviz_reads(text):
    found = json.loads(graphviz(text, "dot_json"))
    names = {each["_gvid"]: each["name"] for each in found["objects"][found["_subgraph_cnt"] :]}
    edges = [
        (
            names[edge["tail"]],
            names[edge["head"]],
            int(edge.get("weight") or edge.get("label") or 1),
        )
        for edge in found.get("edges", [])
    ]
    return Network(edges, found["directed"], names.values())


def facts(network):
    ends = (lambda a, b: (a, b)) if network.directed else (lambda a, b: sorted((a, b)))
    edges = sorted((*ends(a, b), weight) for a, b, weight in network.edges)
    return {"directed": network.directed, "names": network.names, "edges": edges}


@pytest.mark.parametrize("seed", range(40))
def test_a_file_means_what_it_means_to_graphviz(seed):
    written = Writer(seed).file()
    for text in (written, graphviz(written, "canon"), graphviz(written, "dot")):
        assert facts(Network.from_text(text)) == facts(as_graphviz_reads(text)), text
