"""The manual's examples run, and its links lead somewhere."""

import doctest
import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest

import line
from line.cli.main import main
from line.coach import review, suggest
from line.puzzles import puzzle
from line.search.run import Search
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
ARCHITECTURE = ROOT / "docs/architecture.md"
CONTRIBUTING = ROOT / "docs/contributing.md"


def pages_with(marker):
    pages = [page for page in PAGES if marker in page.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with(">>> ")
def test_python_examples(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


PUBLIC = [getattr(line, name) for name in line.__all__ if name != "PRESETS"]
PUBLIC += [suggest, review, puzzle, Search]


@pytest.mark.parametrize("public", PUBLIC, ids=lambda public: public.__name__)
def test_a_public_name_has_an_example_that_runs(public):
    assert ">>> " in public.__doc__
    runner = doctest.DocTestRunner()
    for example in doctest.DocTestFinder().find(public):
        runner.run(example)
    assert runner.failures == 0


@pages_with("```console")
def test_command_examples(page, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = re.findall(
        r"```console\n\$ line-game (.+?)\n(.*?)```", page.read_text("utf-8"), re.S
    )
    assert examples
    for command, output in examples:
        main(command.split())
        assert capsys.readouterr().out == output


def follow_recipes(folder):
    """Makes the changes in the recipes' code blocks, and gives the commands that they show."""
    commands = []
    text = CONTRIBUTING.read_text(encoding="utf-8")
    for kind, indented in re.findall(r"```(\w+)\n(.*?) *```", text, re.S):
        block = textwrap.dedent(indented)
        first, _, rest = block.partition("\n")
        if kind == "python":
            (folder / first.removeprefix("# ")).write_text(rest, encoding="utf-8")
        elif kind == "shell":
            commands.append((first.removeprefix("$ python3 dev.py ").split(), rest))
        else:
            if first == "--- line/locales/fr/page.json":
                shutil.copytree(folder / "line/locales/en", folder / "line/locales/fr")
            for name, change in re.findall(r"^--- (.+)\n((?:(?!---).+\n)+)", block, re.M):
                apply_change(folder / name, change.splitlines(keepends=True))
    return commands


def apply_change(path, lines):
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    source = path.read_text(encoding="utf-8")
    assert old in source, f"The recipes expect {old!r} in {path.name}"
    path.write_text(source.replace(old, new, 1), encoding="utf-8")


def python_in(folder, *arguments):
    environment = os.environ | {"PYTHONPATH": str(folder), "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


_NAMES_EVERY_MISTAKE = [
    "tests/test_mistakes.py::"
    + "test_the_catalogue_has_words_for_each_slip_and_for_no_mistake_that_cannot_be_made"
]
USE_THE_EXAMPLES = """
from line import find_path
from line.coursework.item import Item
from line.game.generator import Generator
from line.lab.board_story import BoardStory
from line.lab.setup import read_setup
from line.support.messages import translate
from tests.support import graph_of

setup = read_setup({"example": "open", "algorithm": "climb"})
story = BoardStory(setup.layout, setup.methods[0])
list(story.prepare())
assert story.length == find_path(setup.layout.board, (2, 3), (8, 6), "climb").cost == 9
assert translate("en", *story.frame(2).sentence).endswith("with the lowest h on top.")

exercise = Item({"kind": "board_degree"}).exercise(1)
degree = graph_of(exercise.board).degree(exercise.board.cell(exercise.vertex))
assert [n for n in range(9) if not exercise.fault([n])] == [degree]
assert exercise.in_lab(exercise.fault([9])).view == "lab"
assert translate("en", *exercise.question().prompt).startswith("What is the degree of (")

assert translate("fr", "page.settings", {}) == "Réglages"
"""


@pytest.mark.slow
def test_the_recipes_work_on_a_copy_of_the_source(tmp_path):
    for name in ("line", "tests", "tools"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "docs").mkdir()
    for name in ("index.html", "docs/board.txt"):
        shutil.copy(ROOT / name, tmp_path / name)
    commands = follow_recipes(tmp_path)
    assert commands
    for arguments, output in commands:
        assert output in python_in(tmp_path, "-m", "line", *arguments)
    python_in(tmp_path, "-c", USE_THE_EXAMPLES)
    python_in(tmp_path, "-m", "pytest", "-q", "tests/test_messages.py", *_NAMES_EVERY_MISTAKE)


@pytest.mark.parametrize("page", [ARCHITECTURE, CONTRIBUTING], ids=lambda page: page.name)
def test_the_paths_that_the_contributors_pages_name_exist(page):
    text = page.read_text(encoding="utf-8")
    folders = "line|assets|tests|e2e|tools|training|lessons|docs"
    named = set(re.findall(rf"(?<![\w/.-])(?:{folders})/[\w/.*-]*[\w/*]", text))
    made_by_recipes = (*re.findall(r"```python\n *# (\S+)", text), "line/locales/fr", "lessons/fr")
    assert len(named) > 20
    wanted = [name for name in sorted(named) if not name.startswith(made_by_recipes)]
    assert [name for name in wanted if not list(ROOT.glob(name))] == []


@pages_with("](")
def test_links(page):
    text = page.read_text(encoding="utf-8")
    text = re.sub(r"`[^`]*`", "", text)
    for file, heading in re.findall(r'(?:\]\(|src=")(?!http)([^#()"]+)#?([^)"]*)', text):
        target = page.parent / file
        assert target.exists()
        if heading:
            assert "# " + heading.replace("-", " ") in target.read_text(
                encoding="utf-8"
            ).lower().replace("-", " ")
