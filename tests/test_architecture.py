"""Imports point one way, and each part of the page can be loaded with only what it asks for."""

import ast
import re

import pytest

from line.site.parts import part_of
from tests.support import ROOT

# A module may import from its own entry and from earlier rows, and from nothing else.
LAYERS = [
    {"contents", "messages", "markup"},
    {"checks", "board_text"},
    {"board"},
    {"address", "graph"},
    {"search", "figure"},
    {"game"},
    {"saves", "coach", "lab"},
    {"practice"},
    {"web", "site"},
    {"cli"},
    {"__init__", "__main__"},
]
SOURCES = {path.relative_to(ROOT).as_posix(): path for path in ROOT.glob("line/**/*.py")}


def imports(nodes):
    found = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    return found + [
        alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names
    ]


def layer(name):
    (number,) = [number for number, names in enumerate(LAYERS) if name in names]
    return number


@pytest.mark.parametrize("name", sorted(SOURCES))
def test_imports_point_one_way(name):
    own = re.split(r"[/.]", name)[1]
    for module in imports(list(ast.walk(ast.parse(SOURCES[name].read_bytes())))):
        package, other, *_ = [*module.split("."), "__init__"]
        assert own == "web" or package not in ("pyscript", "js")
        assert package != "line" or other == own or layer(other) < layer(own), module


def test_the_start_imports_nothing_that_comes_later():
    for name in [name for name in SOURCES if part_of(name) == "start"]:
        for module in imports(ast.parse(SOURCES[name].read_bytes()).body):
            file = module.replace(".", "/") + ".py"
            assert file not in SOURCES or part_of(file) == "start", (name, module)
