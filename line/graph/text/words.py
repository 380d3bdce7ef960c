"""The pieces that every format of graph file is made of: words, names and numbers."""

from __future__ import annotations

from typing import TypeAlias

from line.support.checks import is_digits
from line.support.messages import InputError, excerpt

# A line's number in the file, and its text or its cells.
Line: TypeAlias = "tuple[int, str]"
Row: TypeAlias = "tuple[int, list[str]]"

# Spelled out, because the interpreters disagree on what else is white space.
SPACE = " \t"
LONGEST_NAME = 60
_MOST_WEIGHT = 1e12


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
    name = unquoted(word)
    if not is_name(name):
        raise InputError("graph.bad_name", line=line, text=excerpt(name), limit=LONGEST_NAME)
    return name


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
    number = number_in(word)
    if number is None or abs(number) > _MOST_WEIGHT:
        raise InputError("graph.bad_weight", line=line, text=excerpt(word))
    if "," in word:
        whole, _, rest = unquoted(word).lstrip("+-").partition(",")
        if len(rest) == 3 and whole[:1] not in ("", "0") and len(whole) <= 3:
            raise InputError(
                "graph.thousands", line=line, text=word, whole=whole + rest, part=whole + "." + rest
            )
    return number


def whole_number_in(word: str) -> int | None:
    """The value of a word, or None unless it is a whole number and not negative."""
    number = number_in(word)
    return number if isinstance(number, int) and number >= 0 else None
