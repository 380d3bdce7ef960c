"""Cuts the text of a program's literal, or of a DOT file, into words and signs."""

from __future__ import annotations

from line.support.messages import InputError, excerpt

_SIGNS = "{}[](),;:=<>"
_BLANKS = " \t\n"


class Tokens:
    """A stream of tokens. A string keeps its quotes, so it is never taken for a sign."""

    def __init__(self, text: str) -> None:
        self._tokens: list[tuple[int, str]] = []
        self._at = 0
        self._is_in_comment = False
        for line, content in enumerate(text.split("\n"), 1):
            self._cut(line, list(content) + [" ", " "])
        self.line = self._tokens[0][0] if self._tokens else 1

    def peek(self) -> str:
        """The next token, or "" at the end."""
        return self._tokens[self._at][1] if self._at < len(self._tokens) else ""

    def take(self) -> str:
        if not self.peek():
            raise InputError("graph.ends_early", line=self.line)
        self.line, token = self._tokens[self._at]
        self._at += 1
        return token

    def skip(self, *tokens: str) -> bool:
        """Take the next token if it is one of these."""
        return self.peek() in tokens and bool(self.take())

    def word(self) -> str:
        token = self.take()
        if token in _SIGNS or token in ("->", "--"):
            raise self.unexpected(token)
        return token

    def expect(self, wanted: str) -> None:
        """Take the next token, which must be `wanted`. An empty one means the end of the text."""
        if self.peek() != wanted:
            raise self.unexpected(self.take())
        self._at += 1

    def unexpected(self, token: str) -> InputError:
        return InputError("graph.unexpected", line=self.line, text=excerpt(token))

    def _cut(self, line: int, chars: list[str]) -> None:
        at = start = 0
        while at < len(chars) - 1:
            char, pair, width = chars[at], chars[at] + chars[at + 1], 1
            if self._is_in_comment:
                self._is_in_comment = pair != "*/"
                at = start = at + (1 if self._is_in_comment else 2)
                continue
            is_string = char in "\"'" and start == at
            if not (
                is_string or char in _SIGNS + _BLANKS + "#" or pair in ("->", "--", "//", "/*")
            ):
                at += 1
                continue
            if start < at:
                self._tokens.append((line, "".join(chars[start:at])))
            if char == "#" or pair == "//":
                return
            if is_string:
                width = self._string(line, chars, at)
            elif pair == "/*":
                self._is_in_comment, width = True, 2
            elif char not in _BLANKS:
                width = 1 if char in _SIGNS else 2
                self._tokens.append((line, char if width == 1 else pair))
            at = start = at + width

    def _string(self, line: int, chars: list[str], first: int) -> int:
        """Add the string that begins here, as a word in double quotes, and give its width."""
        inside, at = [], first + 1
        while at < len(chars) and chars[at] != chars[first]:
            code = "".join(chars[at + 2 : at + 6]) if chars[at : at + 2] == ["\\", "u"] else ""
            if len(code) == 4 and not code.strip("0123456789abcdefABCDEF") and code[0] not in "dD":
                inside.append(chr(int(code, 16)))  # As JSON writes a letter with an accent.
                at += 6
            else:
                at += chars[at] == "\\" and at + 1 < len(chars) and chars[at + 1] in "\"'\\"
                inside.append(chars[at])
                at += 1
        if at >= len(chars):
            raise InputError("graph.open_quote", line=line)
        self._tokens.append((line, '"' + "".join(inside).replace('"', '""') + '"'))
        return at + 1 - first
