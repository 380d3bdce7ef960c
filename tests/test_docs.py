"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import textwrap

import pytest

from line import find_path
from line.cli.main import main
from line.lab.board_story import BoardStory
from line.lab.setup import read_setup
from line.search import catalogue
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def pages_with(marker):
    pages = [page for page in PAGES if marker in page.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with(">>> ")
def test_python_examples(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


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


def test_the_search_that_the_manual_adds(monkeypatch):
    text = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    names = {"ALGORITHMS": {}, "Algorithm": catalogue.Algorithm}
    for block in re.findall(r"```python\n(.*?)```", text, re.S):
        exec(textwrap.dedent(block), names)
    monkeypatch.setitem(catalogue.ALGORITHMS, "climb", names["ALGORITHMS"]["climb"])
    setup = read_setup({"example": "open", "algorithm": "climb"})
    story = BoardStory(setup.layout, setup.methods[0])
    list(story.prepare())
    assert story.length == find_path(setup.layout.board, (2, 3), (8, 6), "climb").cost == 9
    assert story.frame(2).sentence[0] == "search.climb_expand"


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
