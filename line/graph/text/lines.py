"""The numbered lines of a graph file, without its blank lines, its comments and its values of h."""

from __future__ import annotations

from typing import Iterator

from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, Line, name_in, weight_in
from line.support.messages import InputError, excerpt

_PIECE = 200_000  # Characters.
_COMMENTS = ("#", "//", "%")
_COMMENTS_KEPT = 100
_IGNORED = ("```", "sep=")
# A line that begins with none of these needs no closer look.
_SPECIAL_FIRST = set('#/%`sh|-:+",; \t')
# What word processors and web pages put in place of plain characters.
_ODD = [(space, " ") for space in "\xa0\u2002\u2003\u2009\u202f\u3000"]
_ODD += [("\ufeff", ""), ("\u200b", ""), ("−", "-")]
_CURLY = "“”‘"


class Lines:
    """The lines that hold something. Those of a long text are made only as they are asked for.

    `top` has the first lines and `bottom` the last. For a short text they are the same list.
    `comments` are the first comments, and a line such as `h(A) = 3` goes to `reading.h`.
    """

    def __init__(self, text: str, reading: Reading) -> None:
        self.text = _tidied(text.replace("\r\n", "\n").replace("\r", "\n"))
        self.comments: list[Line] = []
        self._reading = reading
        self._between = _pieces(self.text)
        self.top: list[Line] = []
        while self._between and not self.top:
            self.top = self._lines_in(self._between.pop(0))
        last: list[Line] = []
        while self._between and not last:
            last = self._lines_in(self._between.pop())
        self.bottom = last or self.top

    def __iter__(self) -> Iterator[Line]:
        yield from self.top
        for piece in self._between:
            yield from self._lines_in(piece)
        if self.bottom is not self.top:
            yield from self.bottom

    def are_more_than(self, limit: int) -> bool:
        count = 0
        for piece in self._between if self.text.count("\n") > limit else ():
            count += len(self._lines_in(piece))
            if count > limit:
                return True
        return False

    def refuse_long_lines(self) -> None:
        """Refuse a line that is too long to cut into words. It could name every vertex once."""
        limit = max(80 * self._reading.max_vertices, _PIECE)
        for first, start, end in _pieces(self.text):
            lines = self.text[start:end].split("\n") if end - start > limit else []
            for line, content in enumerate(lines, first):
                if len(content) > limit:
                    raise InputError("graph.long_line", line=line, limit=limit)

    def text_from(self, line: int) -> str:
        """The whole text, comments and all, from the start of a line."""
        return self.text.split("\n", line - 1)[-1]

    def _lines_in(self, piece: tuple[int, int, int]) -> list[Line]:
        first, start, end = piece
        lines = []
        for line, content in enumerate(self.text[start:end].split("\n"), first):
            if not content or (content[0] in _SPECIAL_FIRST and self._is_extra(line, content)):
                continue
            lines.append((line, content.strip(" ")))
        return lines

    def _is_extra(self, line: int, content: str) -> bool:
        """Whether a line is no part of the graph's own text. A comment or an h is kept."""
        bare = content.strip(" \t,;")
        if bare.startswith(_COMMENTS):
            if len(self.comments) < _COMMENTS_KEPT:
                self.comments.append((line, bare))
            return True
        if is_h_line(bare):
            self._take_h(line, bare)
            return True
        is_rule = "---" in bare and not bare.strip("|-:+ \t")  # As under a Markdown heading.
        return is_rule or not bare.strip('",; \t') or bare.startswith(_IGNORED)

    def _take_h(self, line: int, bare: str) -> None:
        word, _, value = bare[2:].rpartition("=")
        name = name_in(word.strip(SPACE)[:-1].strip(SPACE), line)
        guess = weight_in(value.strip(SPACE), line)
        if self._reading.h.setdefault(name, guess) != guess:
            raise InputError("graph.two_guesses", line=line, name=excerpt(name))
        if len(self._reading.h) > self._reading.max_vertices:
            raise InputError("graph.past_vertex_limit", limit=self._reading.max_vertices)


def is_h_line(text: str) -> bool:
    return text.startswith("h(") and text.rpartition("=")[0].rstrip(SPACE).endswith(")")


def without_comment(text: str) -> str:
    """A line without any comment at its end. In `Room #1`, the sign begins none."""
    for sign in (" #", "\t#", " //"):
        if sign in text:
            before, _, after = text.partition(sign)
            if not (before.count('"') % 2 or after[:1].isdigit()):
                text = before.rstrip(SPACE)
    return text


def _pieces(text: str) -> list[tuple[int, int, int]]:
    """The text in pieces of whole lines: each one's first line, its start and its end."""
    pieces = []
    line = 1
    start = 0
    while len(text) - start > 2 * _PIECE:
        end = text.find("\n", start + _PIECE, len(text) - _PIECE)
        if end < 0:
            break
        pieces.append((line, start, end))
        line += text.count("\n", start, end) + 1
        start = end + 1
    return pieces + [(line, start, len(text))]


def _tidied(text: str) -> str:
    """The text with plain spaces, minus signs and quotes. What is inside quotes stays as it is."""
    text = text.lstrip("\ufeff")
    if not _has_odd(text):
        return text
    pieces = [text[start:end] for _, start, end in _pieces(text)]
    return "\n".join(["\n".join(map(_tidied_line, piece.split("\n"))) for piece in pieces])


def _has_odd(text: str) -> bool:
    return any(odd in text for odd, _ in _ODD) or any(quote in text for quote in _CURLY)


def _tidied_line(text: str) -> str:
    if not _has_odd(text) or '\\"' in text:
        return text
    parts = text.split('"')
    for index in range(0, len(parts), 2):
        part = parts[index]
        for odd, plain in _ODD:
            part = part.replace(odd, plain)
        if part.count("'") < 2:
            part = part.replace("“", '"').replace("”", '"')
        if "‘" in part:
            part = part.replace("‘", "'").replace("’", "'")
        parts[index] = part
    return '"'.join(parts)
