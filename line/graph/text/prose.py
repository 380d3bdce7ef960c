"""Titles and sentences above or below a graph. A line that could be part of it is never skipped."""

from __future__ import annotations

from typing import Callable

from line.graph.names import folded
from line.graph.text.lines import Lines
from line.graph.text.no_edge import is_entry, is_infinity
from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, Line, number_in, split_words, unquoted, whole_number_in
from line.support.messages import InputError

MOST_LINES = 40  # Above the graph, and again below it.
_LONGEST = 2000
_PUNCTUATION = SPACE + ",;:()[]{}|=?!"
_CAPTIONS = (
    "graph matrix adjacency list lists edges question exercise problem example figure table test"
    + " week input of the for cau bai hinh bang thi tran sach tuan cua"
).split()
_WORDS_FOR_VERTICES = ("vertices", "nodes", "dinh")
_UNDIRECTED = ("undirected", "non directed", "not directed", "not a directed", "vo huong")
_DIRECTED = ("directed", "co huong")
_DENIALS = ("false", "no", "0")


class Prose:
    """The lines that have been set aside as words about the graph, `above` it and `below` it."""

    def __init__(self, lines: Lines) -> None:
        self.above: list[Line] = []
        self.below: list[Line] = []
        self._lines = lines

    def trim(self, fits: Callable[[str], bool]) -> None:
        """Take the prose off both ends of the lines. `fits` tells a line of the graph."""
        top = self._lines.top
        bottom = self._lines.bottom
        while len(top) > 1 and len(self.above) < MOST_LINES:
            text = top[0][1]
            if not (is_sentence(text) or (may_be_prose(text) and not fits(text))):
                break
            self.above.append(top.pop(0))
        while len(bottom) > 1 and len(self.below) < MOST_LINES:
            text = bottom[-1][1]
            if not (is_sentence(text) or (_may_follow(text) and not fits(text))):
                break
            self.below.insert(0, bottom.pop())

    def skip_above(self, line: int) -> None:
        """Set aside the lines before this one, which are known to be prose."""
        while self._lines.top[0][0] < line:
            self.above.append(self._lines.top.pop(0))

    def skip_below(self, last_line: int) -> None:
        """Set aside the lines after the graph's last, or refuse one that is not prose."""
        for line, text in self._lines:
            if line > last_line:
                self.skip(line, text)

    def skip(self, line: int, text: str) -> None:
        if not _may_follow(text) or len(self.below) == MOST_LINES:
            raise InputError("graph.after_the_end", line=line)
        self.below.append((line, text))

    def believe_direction(self, reading: Reading) -> None:
        """Believe a comment, or a sentence above the graph, that says whether it is directed."""
        for line, text in sorted(self._lines.comments + self.above):
            directed = _direction_in(text)
            if directed is not None:
                if reading.stated is None:
                    key = "graph.said_directed" if directed else "graph.said_undirected"
                    reading.note(key, line=line)
                reading.state_direction(directed, line)

    def account_for(self, reading: Reading) -> None:
        """Refuse any skipped line that could be part of the graph as read. Report the others."""
        skipped = self.above + self.below
        for line, text in skipped:
            if not _is_preamble(text) and _could_be_part(text, reading):
                raise InputError("graph.part_or_prose", line=line)
        for line, text in self.above:
            promised = _vertices_promised(text)
            if promised > len(reading.vertices):
                found = len(reading.vertices)
                raise InputError("graph.fewer_vertices", line=line, promised=promised, n=found)
        if skipped:
            numbers = ", ".join([str(line) for line, _ in skipped])
            reading.note("graph.skipped", n=len(skipped), lines=numbers)


def is_sentence(text: str) -> bool:
    """Whether a line is a sentence beyond doubt: it has its closing mark, and small words."""
    bare = text.strip(SPACE + ',;"')
    return len(bare) < _LONGEST and bare.endswith((".", "?", "!", ":")) and _small_words(bare) > 1


def may_be_prose(text: str) -> bool:
    """Whether a line could be a title or a sentence, and is not code or another format's markup."""
    if len(text) > _LONGEST:
        return False
    if is_sentence(text) or _is_preamble(text):
        return True
    if max(map(len, text.split(" "))) < 3:
        return False
    words = words_in(text)
    if not any(_is_wordy(word) and len(word) > 2 for word in words):
        return False
    if text.startswith(("<", "@")) or (text[0] == "*" and text[1:2] not in "* "):
        return False
    is_call = "(" in text.replace(" (", "").lstrip("(")
    is_code = is_call or any(sign in text for sign in ("=", "[", "{", "->", "→", "\\"))
    return not is_code or _small_words(text) > 3


def is_title(text: str, others: list[str]) -> bool:
    """Whether a line is a title, though it has a row's shape. None of its words may come again."""
    words = words_in(text)
    if len(text) > _LONGEST or "a" <= text[0] <= "z":
        return False
    if not (_has_caption(words) or _small_words(text) > 2):
        return False
    own = {word for word in words if _is_wordy(word) and len(word) > 2}
    return not any(own.intersection(words_in(other)) for other in others if other is not text)


def words_in(text: str) -> list[str]:
    words = [
        unquoted(word.rstrip(".")) for word in split_words(text.replace('"', ""), _PUNCTUATION)
    ]
    return [word for word in words if word]


def _may_follow(text: str) -> bool:
    """Below a graph, a word or two could well be a vertex or an edge that was left unfinished."""
    return may_be_prose(text) and (len(words_in(text)) > 2 or text.endswith((".", "?", "!", ")")))


def _is_wordy(word: str) -> bool:
    letters = [char for char in word if char.isalpha() or "À" <= char < "\u2000" or char > "\u3000"]
    return len(letters) > 1 and 2 * len(letters) > len(word) and not is_entry(word)


def _small_words(text: str) -> int:
    """How many of a line's words are in lower case, and follow a space."""
    words = [word.strip('.,;:?!()"') for word in split_words(text, " ")[1:]]
    return len([word for word in words if "a" <= word[:1] <= "z" and _is_wordy(word)])


def _has_caption(words: list[str]) -> bool:
    return any(folded(word) in _CAPTIONS for word in words)


def _is_preamble(text: str) -> bool:
    """Whether a line only names the graph, as `A =` does, or says what infinity is."""
    name, equals, value = text.partition("=")
    words = split_words(name, SPACE)
    return bool(equals and words) and (not value.strip(SPACE + ",;") or is_infinity(words[-1]))


def _could_be_part(text: str, reading: Reading) -> bool:
    names = reading.vertices
    words = words_in(text)
    own = [word for word in words if word in names or is_entry(word)]
    others = [word for word in words if word not in names and _is_wordy(word)]
    named = [word for word in own if number_in(word) is None or not _has_caption(words)]
    if is_sentence(text):
        unknown = [word for word in words if len(word) == 1 and word not in names]
        is_listing = len(own) > len(others) and bool(unknown)
        return is_listing or text.partition(":")[0].strip(SPACE) in names
    if len(named) > len(others) or len(own) > 2 * len(others):
        return True
    if reading.kind not in ("edges", "lists"):
        return False
    cells = [unquoted(cell) for cell in split_words(text, "\t,;:|")]
    if any(each in names and (each in named or each not in words) for each in cells):
        return True
    if len(words) > 3:
        return False
    return any(word in names for word in named) or _are_like_names(words, names)


def _are_like_names(words: list[str], names: set[str]) -> bool:
    """Whether two or three words look so like the graph's names that they could be an edge."""
    if len(words) < 2 or _has_caption(words):
        return False
    looks = {_look_of(name) for name in names}
    return all(_look_of(word) in looks for word in words[:2])


def _look_of(word: str) -> tuple[bool, bool, bool]:
    return _is_wordy(word), "a" <= word[0] <= "z", " " in word


def _vertices_promised(text: str) -> int:
    """The number in `6 vertices` or `Vertices: 6`, or 0."""
    words = [folded(word) for word in words_in(text)]
    for place, word in enumerate(words):
        if word in _WORDS_FOR_VERTICES:
            beside = words[place - 1] if place and number_in(words[place - 1]) else words[-1]
            is_count = place > 0 and beside == words[place - 1]
            if is_count or place == len(words) - 2:
                return whole_number_in(beside) or 0
    return 0


def _direction_in(text: str) -> bool | None:
    """Whether a line says that the graph is directed, or None if it says neither or both."""
    if len(text) > _LONGEST or text.endswith("?"):
        return None
    phrase = " " + " ".join(split_words(folded(text), _PUNCTUATION + "#%/*.-_\"'")) + " "
    said = set()
    for phrases, directed in ((_UNDIRECTED, False), (_DIRECTED, True)):
        for each in phrases:
            before, found, after = phrase.partition(f" {each} ")
            if found:
                said.add(directed != (after.partition(" ")[0] in _DENIALS))
                phrase = before + " " + after
    return said.pop() if len(said) == 1 else None
