"""The pieces that every format of graph file is made of: words, names and numbers."""

from __future__ import annotations

from typing import TypeAlias

from line.support.checks import is_digits
from line.support.messages import InputError, excerpt

# A line's number in the file, and its text or its cells.
Line: TypeAlias = "tuple[int, str]"
TextRow: TypeAlias = "tuple[int, list[str]]"

# Spelled out, because the interpreters disagree on what else is white space.
SPACE = " \t"
IN_A_WORD = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
LONGEST_NAME = 60
_MOST_WEIGHT = 1e12
# What a heading, a key or an attribute that holds a weight may be called, once it is `folded`.
WEIGHT_WORDS = ("weight", "w", "cost", "distance", "dist", "length", "trong so", "chi phi")
# The punctuation of some other format, which must not end up in a name.
_NEVER_IN_A_NAME = set('()[]{}<>|:;="\\“”\xa0')
_PLAIN = set(IN_A_WORD)
_NEVER_FIRST = "-‐‑‒–—―−*+•·&$@'`"


def split_words(text: str, separators: str, keeps_blanks: bool = False) -> list[str]:
    """Cut a line at any of the separators. Those inside double quotes do not count."""
    if '"' not in text:
        for separator in separators[1:]:
            text = text.replace(separator, separators[0])
        words = [word.strip(SPACE) for word in text.split(separators[0])]
    else:
        pieces: list[list[str]] = [[]]
        is_quoted = False
        for char in text:
            is_quoted ^= char == '"'
            if char in separators and not is_quoted:
                pieces.append([])
            else:
                pieces[-1].append(char)
        words = ["".join(piece).strip(SPACE) for piece in pieces]
    return words if keeps_blanks else [word for word in words if word]


def unquoted(word: str) -> str:
    if word[:1] in ('"', "'") and len(word) > 1 and word[-1] == word[0]:
        return word[1:-1].replace('""', '"').strip(SPACE)
    return word


def is_name(name: str) -> bool:
    """Whether a vertex may have this name. It cannot have a control character or outer spaces."""
    return 0 < len(name) <= LONGEST_NAME and min(name) >= " " and name == name.strip(SPACE)


def name_in(word: str, line: int) -> str:
    """The name that a word of a file stands for. An unusual name must be in quotes."""
    name = unquoted(word)
    if not is_name(name):
        raise InputError("graph.bad_name", line=line, text=excerpt(name), limit=LONGEST_NAME)
    if name == word and not is_digits(name) and _needs_quotes(name):
        mark, space, _ = name.partition(" ")
        is_listed = space and (mark in "-*+•·" or (mark[-1] in ".)" and is_digits(mark[:-1])))
        raise InputError(
            "graph.list_mark" if is_listed else "graph.odd_name", line=line, text=excerpt(name)
        )
    return name


def _needs_quotes(name: str) -> bool:
    """Whether a name could be something else: several names, a numbered item, or a weight too."""
    if name[0] in _NEVER_FIRST or name[-1] in "-–—," or "--" in name or " -" in name:
        return True
    if not _NEVER_IN_A_NAME.isdisjoint(name) or (max(name) > "~" and any(map(_is_arrow, name))):
        return True
    if "," in name.replace(", ", ""):
        return True
    words = name.replace(",", "").split(" ")
    if words[0].endswith(".") and _is_short(words[0][:-1]) and name.count(".") == 1:
        return len(words) == 1 or is_digits(words[0][:-1])
    return len(words) > 1 and all(map(_is_short, words))


def _is_short(word: str) -> bool:
    return len(word) <= 1 or word[0] == "'" or number_in(word) is not None


def _is_arrow(char: str) -> bool:
    return "←" <= char <= "⇿" or "➔" <= char <= "➾" or "⟰" <= char <= "⟿" or "⤀" <= char <= "⥿"


def name_and_weight(text: str, line: int) -> tuple[str, float | None]:
    """The word for a vertex, and any weight after it, as in `B 4`, `B: 4`, `B(4)` or `B, 4`."""
    name, _, last = text[:-1].rpartition("(") if text[-1:] == ")" else text.rpartition(" ")
    if is_digits(last, 12) and name and _PLAIN.issuperset(name):
        return name, int(last)  # The usual case, which is worth a short cut in a long file.
    name = split_words(text, ":=([{,;", keeps_blanks=True)[0]
    if name == text:
        words = split_words(text, SPACE)
        if len(words) < 2 or number_in(words[-1]) is None:
            return text, None
    after = split_words(text[len(name) :].strip(SPACE + ",;"), SPACE + ":=()[]{}")
    words = split_words(name, SPACE)
    if len(words) > 1 and number_in(words[-1] + text[len(name) :]) is not None:
        after = [words.pop() + text[len(name) :]]
    if len(words) > 1 and words[-1].lower() in WEIGHT_WORDS:
        words.pop()
    if len(after) > 1 and unquoted(after[0]).lower() in WEIGHT_WORDS + ("label",):
        after.pop(0)
    return " ".join(words), weight_in(" ".join(after), line) if after else None


def number_in(word: str) -> float | None:
    """The value of a word, with a decimal point or comma, or None if it is not a number."""
    if is_digits(word, 12):
        return int(word)
    text = unquoted(word).replace(",", ".").lower()
    digits, mark, power = (text[1:] if text[:1] in ("+", "-") else text).partition("e")
    has_power = not mark or is_digits(power[1:] if power[:1] in ("+", "-") else power, 3)
    if not (has_power and is_digits(digits.replace(".", "", 1), 30)):
        return None
    number = float(text)
    return int(number) if abs(number) < 1e300 and number == int(number) else number


def weight_in(word: str, line: int) -> float:
    if is_digits(word, 12):
        return int(word)
    number = number_in(word)
    if number is None or abs(number) > _MOST_WEIGHT:
        raise InputError("graph.bad_weight", line=line, text=excerpt(word))
    if "," in word:
        whole, _, rest = unquoted(word).lstrip("+-").partition(",")
        if len(rest) == 3 and whole[:1] not in ("", "0") and len(whole) <= 3:
            raise thousands_error(unquoted(word), line)
    return number


def thousands_error(word: str, line: int) -> InputError:
    """The error for a number such as 1,200, with two ways to write it that leave no doubt."""
    whole, _, rest = word.replace(",", ".").partition(".")
    decimal = whole + "." + (rest.rstrip("0") or "0" if rest[-1] == "0" else rest + "0")
    return InputError("graph.thousands", line=line, text=word, whole=whole + rest, part=decimal)


def weight_in_label(label: str, line: int) -> float | None:
    """The weight that an edge's label gives, or None if it is only words. `6 km` is refused."""
    words = split_words(label, SPACE + "\n:=()[]<>/")
    if not any(is_digits(word.lstrip("+-.$")[:1]) for word in words):
        return None
    if number_in(label.strip(SPACE)) is None:
        raise InputError("graph.odd_label", line=line, text=excerpt(label))
    return weight_in(label.strip(SPACE), line)


def commonest(numbers: list[int]) -> int:
    """The number that occurs most. Of those that tie, the first."""
    return max([(numbers.count(n), -numbers.index(n), n) for n in set(numbers)])[2]


def whole_number_in(word: str) -> int | None:
    """The value of a word, or None unless it is a whole number and not negative."""
    number = number_in(word)
    return number if isinstance(number, int) and number >= 0 else None
