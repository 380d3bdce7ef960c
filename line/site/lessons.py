"""Turns the Markdown in `lessons/` into the chapters that the page shows."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from itertools import count, takewhile
from pathlib import Path

from markdown_it import MarkdownIt

from line.lab.source import coloured
from line.site.chapter_pictures import picture_for
from line.site.lesson_lines import LessonLines
from line.site.sources import ROOT, SiteError
from line.support.messages import LANGUAGES

_markdown = MarkdownIt("js-default", {"highlight": lambda code, *_: _coloured(code)})
_markdown.disable("image")  # The page asks for nothing that is not in its own release.
_NUMBER = re.compile(r"\{([a-z_]+)\.([a-z_]+)\}")
_HEADING = re.compile(r"## (.+?)(?: \{#([a-z0-9-]+)\})?")


class ChapterSource:
    """One chapter's file. Its first line is its title, and the next the question it answers."""

    def __init__(self, path: Path, language: str) -> None:
        self._name = path.relative_to(path.parents[2]).as_posix()
        self._lines = LessonLines(language, _markdown.renderInline, path.parents[1] / "programs")
        with self._at(1):
            text = path.read_text(encoding="utf-8-sig")
        numbered = list(enumerate(map(str.rstrip, text.splitlines()), 1))
        top = [(number, line) for number, line in numbered if line][:2]
        with self._at(1):
            if len(top) < 2 or not top[0][1].startswith("# "):
                raise ValueError("a chapter begins with # and its title, and then a line about it")
        self.title = top[0][1][2:]
        self.question = top[1][1].removeprefix("> ")
        body = list(_outside_code(numbered[top[1][0] :]))
        for number, line, is_prose in body:
            with self._at(number):
                if is_prose:
                    self._lines.define(line)
        self.html = "".join(self._blocks(body))

    def entry(self) -> dict[str, object]:
        """The chapter's entry in the contents page. Its texts are escaped for HTML."""
        lines = self._lines
        words = {"title": self.title, "question": self.question, "group": lines.group}
        about = {"optional": lines.is_optional, "exercises": lines.exercises}
        return {name: escape(text) for name, text in words.items()} | about

    def _blocks(self, body: list[tuple[int, str, bool]]) -> Iterator[str]:
        prose: list[str] = []
        for number, line, is_prose in body:
            with self._at(number):
                line = _NUMBER.sub(self._number, line) if is_prose else line
                heading = _HEADING.fullmatch(line)
                if not (is_prose and (heading or line.startswith("@"))):
                    prose.append(line)
                    self._lines.follows_prediction &= not line
                    continue
                yield _converted(prose)
                prose = []
                if heading:
                    self._lines.follows_prediction = False
                    place = heading[2] or f"line-{number}"
                    title = _markdown.renderInline(heading[1])
                    yield f'<h3 data-place="{place}">{title}</h3>'
                else:
                    yield _routed(self._lines.html(line))
        yield _converted(prose)

    def _number(self, match: re.Match[str]) -> str:
        facts = self._lines.facts.get(match[1])
        if facts is None:
            raise ValueError(f"no figure is called {match[1]}")
        if match[2] not in facts:
            raise ValueError(f"{match[1]} has no {match[2]}, only {', '.join(facts)}")
        return facts[match[2]]

    @contextmanager
    def _at(self, number: int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise SiteError(f"{self._name}:{number}: {error}") from None


def files(root: Path = ROOT) -> dict[str, str]:
    """Each language's chapters and their index. A language with no lessons gets the English."""
    built = {}
    most = 0
    for language in LANGUAGES:
        folder = root / "lessons" / language
        folder = folder if folder.is_dir() else folder.with_name("en")
        paths = takewhile(Path.is_file, (folder / f"{number}.md" for number in count(1)))
        chapters = [ChapterSource(path, language) for path in paths]
        for number, chapter in enumerate(chapters, 1):
            built[f"line/lessons/{language}/{number}.html"] = chapter.html
        index = [chapter.entry() for chapter in chapters]
        built[f"line/lessons/{language}/index.json"] = json.dumps(index, ensure_ascii=False)
        most = max(most, len(chapters))
    built["line/lessons/pictures.json"] = json.dumps([picture_for(n + 1) for n in range(most)])
    return built


def _outside_code(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str, bool]]:
    is_outside = True
    for number, line in lines:
        is_outside ^= line.startswith("```")
        yield number, line, is_outside


def _converted(lines: list[str]) -> str:
    html = _routed(_markdown.render("\n".join(lines)))
    return html.replace("<pre>", '<pre tabindex="0">').replace("<table>", '<table tabindex="0">')


def _routed(html: str) -> str:
    """The HTML with internal links sent through the router, so that they work in an embed too.

    External links open in a new tab, and code is marked as not to be translated.
    """
    html = re.sub(r'<a href="#([^"]*)"', r'\g<0> data-action="go" data-value="\1"', html)
    html = html.replace('<a href="http', '<a target="_blank" rel="noreferrer" href="http')
    return html.replace("<code", '<code translate="no"')


def _coloured(code: str) -> str:
    return "\n".join(map(coloured, code.split("\n")))
