"""The manual's examples run, and its links lead somewhere."""

import doctest
import re

import pytest

from line.cli.main import main
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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


@pages_with("](")
def test_links(page):
    text = page.read_text(encoding="utf-8")
    text = re.sub(r"`[^`]*`", "", text)
    for file, heading in re.findall(r'(?:\]\(|src=")(?!http)([^#()"]+)#?([^)"]*)', text):
        target = page.parent / file
        assert target.exists()
        if heading:
            assert "# " + heading.replace("-", " ") in target.read_text(encoding="utf-8").lower()
