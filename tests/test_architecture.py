"""Imports point one way, and each part of the page can be loaded with only what it asks for."""

import ast
import re
from collections import Counter

import networkx as nx
import pytest

from line.site import parts
from line.site.imports import files_for
from tests.support import ROOT

# A module may import from its own entry and from earlier rows, and from nothing else.
LAYERS = [
    {"support"},
    {"board"},
    {"graph"},
    {"links"},
    {"search", "figure"},
    {"game"},
    {"coach", "puzzles", "programs", "exercises"},
    {"storage"},
    {"play", "lab", "coursework"},
    {"web"},
    {"site"},
    {"cli"},
    {"__init__", "__main__"},
]
SOURCES = {path.relative_to(ROOT).as_posix(): path for path in ROOT.glob("line/**/*.py")}


def imports(nodes):
    found = [
        f"{node.module}.{alias.name}"
        for node in nodes
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    ]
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


@pytest.mark.parametrize("name", [name for name in sorted(SOURCES) if "/web/" in name])
def test_the_platform_and_the_components_know_no_view(name):
    forbidden = {
        "platform": ("line.web.components", "line.web.views", "line.web.page", "line.storage"),
        "components": ("line.web.views", "line.storage", "line.game", "line.play"),
    }.get(name.split("/")[2], ())
    modules = imports(list(ast.walk(ast.parse(SOURCES[name].read_bytes()))))
    views = {module.split(".")[3] for module in modules if module.startswith("line.web.views.")}
    assert not [module for module in modules if module.startswith(forbidden)]
    assert "/views/" not in name or views <= {"view", name.split("/")[3]}


def test_no_import_goes_round_in_a_circle_even_for_types():
    modules = {name[:-3].removesuffix("/__init__").replace("/", "."): name for name in SOURCES}
    graph = nx.DiGraph()
    for module, name in modules.items():
        for imported in imports(list(ast.walk(ast.parse(SOURCES[name].read_bytes())))):
            other = imported if imported in modules else imported.rpartition(".")[0]
            graph.add_edge(module, other)
    assert len(graph) > len(modules) // 2
    assert list(nx.simple_cycles(graph)) == []


# The code that only one download may bring.
OWN_CODE = {
    "review": ("line/web/views/play/review",),
    "puzzles": ("line/puzzles/",),
    "lab": ("line/lab/comparison", "line/web/views/lab/"),
    "code": ("line/web/views/code/",),
    "learn": ("line/web/views/learn/",),
    "practice": ("line/web/views/practice/view",),
    "teacher": ("line/coursework/gradebook", "line/web/views/teach/"),
    "dialogs": ("line/storage/backup", "line/web/dialogs/records"),
}


def test_no_download_brings_the_code_of_another():
    for download, files in parts.downloads().items():
        others = tuple(path for name in OWN_CODE if name != download for path in OWN_CODE[name])
        assert [name for name in files if name.startswith(others)] == [], download


def test_only_hints_and_reviews_bring_the_coach():
    downloads = parts.downloads()
    assert [name for name in sorted(downloads) if "line/coach/network.py" in downloads[name]] == [
        "coach",
        "review",
    ]


def test_the_tables_for_points_come_in_a_download_of_their_own():
    downloads = parts.downloads()
    table = "line/coach/points/tables/head.json"
    assert [name for name in downloads if table in downloads[name]] == ["points"]


def test_every_file_of_the_page_is_in_some_download():
    shipped = set().union(*parts.downloads().values())
    files = {
        path.relative_to(ROOT).as_posix()
        for folder in ("web", "locales", "storage", "play")
        for path in (ROOT / "line" / folder).rglob("*.*")
        if path.suffix != ".pyc"
    }
    assert files - shipped == set()


def test_a_download_follows_imports_inside_functions_but_not_those_for_types():
    names = {path.name for path in files_for(["line.storage.games"])}
    assert {"results.py", "error.json", "saved_game.py"} <= names
    assert "lab.json" not in names
    assert "preferences.py" not in {path.name for path in files_for(["line.web.views.play.motion"])}


def test_the_page_never_asks_for_a_language_by_name():
    """A visitor fetches only their own language, so any other's catalogues may be missing."""
    in_the_page = {name for files in parts.downloads().values() for name in files}
    naming = {
        name
        for name in in_the_page & SOURCES.keys()
        if re.search(r'"(en|vi)"[,)]', SOURCES[name].read_text(encoding="utf-8"))
    }
    # These write decimal marks, which need no catalogue, and errors for Python's own callers.
    assert naming == {
        "line/figure/export.py",
        "line/support/decimals.py",
        "line/support/messages.py",
    }


def test_a_public_class_has_a_name_of_its_own():
    """The runner is apart, since it gives students classes that mirror Line's own."""
    names = Counter(
        node.name
        for name, path in SOURCES.items()
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef) and node.name[0] != "_" and "/runner/" not in name
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_no_import_is_hidden_from_the_checks():
    """Only the package's own public names are imported by name, so that the game starts sooner."""
    hiding = [name for name in SOURCES if "__import__" in SOURCES[name].read_text(encoding="utf-8")]
    # The page also imports modules ahead of need, and uses nothing from them there.
    allowed = ["line/__init__.py", "line/web/ahead.py"]
    assert [name for name in hiding if "/runner/" not in name] == allowed


def test_browser_tests_type_key_by_key():
    """Playwright's `fill` sets a value at once, which hides typing that the page would lose."""
    for path in (ROOT / "e2e").glob("*.py"):
        assert ".fill(" not in path.read_text(encoding="utf-8"), path.name


def test_no_property_is_read_through_super_which_micropython_cannot_do():
    for path in (ROOT / "line").rglob("*.py"):
        assert not re.findall(r"super\(\)\.\w+\b(?!\()", path.read_text(encoding="utf-8")), path
