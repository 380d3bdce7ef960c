"""Cuts the text of a program's literal, or of a DOT file, into words, strings and signs."""

from __future__ import annotations

from typing import Callable

from line.graph.text.lines import is_h_line
from line.support.messages import InputError, excerpt

SIGNS = ("{", "}", "[", "]", "(", ")", ",", ";", ":", "=", "<", ">", "->", "--")
_SIGN_FOR = {ord(sign): sign for sign in SIGNS if len(sign) == 1}
_BLANKS = set(b" \t")
_ENDS_A_WORD = set(_SIGN_FOR) | _BLANKS | set(b'\n"#')
_PAIRS = (b"->", b"--", b"//", b"/*")
_MAY_BEGIN_A_PAIR = set(b"-/")
_NEW_LINE, _BACKSLASH, _HASH = b"\n\\#"


class Tokens:
    """A stream of tokens, each cut only when it is asked for. `line` is that of the last one taken.

    A string becomes a word in double quotes, so it is never taken for a sign. `quotes` are the
    characters that begin one, and `unescape` gives its text.
    """

    def __init__(self, text: str, line: int, quotes: str, unescape: Callable[[str], str]) -> None:
        self.line = line
        self._data = text.encode() + b"\n"  # MicroPython is slow to index a string.
        self._quotes = set(quotes.encode())
        self._unescape = unescape
        self._at = 0
        self._line_ahead = line
        self._next: str | None = None

    def peek(self) -> str:
        """The next token, or "" at the end."""
        if self._next is None:
            self._next = self._cut()
        return self._next

    def take(self) -> str:
        token = self.peek()
        if not token:
            raise InputError("graph.ends_early", line=self.line)
        self.line = self._line_ahead
        self._next = None
        return token

    def skip(self, *tokens: str) -> bool:
        """Take the next token if it is one of these."""
        return self.peek() in tokens and bool(self.take())

    def word(self) -> str:
        token = self.take()
        if token in SIGNS:
            raise self.unexpected(token)
        return token

    def expect(self, wanted: str) -> None:
        token = self.take()
        if token != wanted:
            raise self.unexpected(token)

    def expect_end_of_line(self) -> None:
        """Refuse anything but a semicolon or a comment after the last token that was taken."""
        self.skip(";")
        if self.peek() and self._line_ahead == self.line:
            raise self.unexpected(self.peek())

    def unexpected(self, token: str) -> InputError:
        return InputError("graph.unexpected", line=self.line, text=excerpt(token))

    def _cut(self) -> str:
        data = self._data
        at = self._at
        while at < len(data):
            byte = data[at]
            if byte in _BLANKS:
                at += 1
            elif byte in _SIGN_FOR:
                self._at = at + 1
                return _SIGN_FOR[byte]
            elif byte == _NEW_LINE:
                self._line_ahead += 1
                at = self._past_h_line(at + 1)
            elif byte in self._quotes:
                return self._string(at)
            elif byte == _HASH or (byte in _MAY_BEGIN_A_PAIR and data[at : at + 2] == b"//"):
                at = data.find(b"\n", at)
            elif byte in _MAY_BEGIN_A_PAIR and data[at : at + 2] == b"/*":
                at = self._past_comment(at)
            else:
                return self._word(at)
        self._at = at
        return ""

    def _word(self, start: int) -> str:
        data = self._data
        end = start
        while data[end] not in _ENDS_A_WORD:
            if data[end] in _MAY_BEGIN_A_PAIR and data[end : end + 2] in _PAIRS:
                break
            end += 1
        self._at = end if end > start else start + 2
        return data[start : self._at].decode()

    def _string(self, start: int) -> str:
        data = self._data
        quote = self._data[start]
        end = start + 1
        while end < len(data) and data[end] != quote:
            end += 2 if data[end] == _BACKSLASH else 1
        if end >= len(data):
            raise InputError("graph.open_quote", line=self._line_ahead)
        inside = data[start + 1 : end].decode()
        self._line_ahead += inside.count("\n")
        self._at = end + 1
        return '"' + (self._unescape(inside) if "\\" in inside else inside).replace('"', '""') + '"'

    def _past_comment(self, start: int) -> int:
        end = self._data.find(b"*/", start + 2)
        if end < 0:
            raise InputError("graph.ends_early", line=self._line_ahead)
        self._line_ahead += self._data[start:end].count(b"\n")
        return end + 2

    def _past_h_line(self, start: int) -> int:
        """Pass over a line such as `h(A) = 3`, which `Lines` reads."""
        end = self._data.find(b"\n", start)
        if end < 0 or self._data.find(b"h(", start, end) < 0:
            return start
        return end if is_h_line(self._data[start:end].decode().strip(" \t,;")) else start
