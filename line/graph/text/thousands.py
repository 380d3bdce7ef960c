"""Refuses a weight such as 1.880, if the other weights suggest that it means 1880."""

from __future__ import annotations

from line.graph.text.lines import Lines
from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, Line, number_in, split_words, thousands_error
from line.support.checks import is_digits

_SIGNS = SPACE + ";:|=()"
_LEAST_LARGE = 100


def check(lines: Lines, reading: Reading) -> None:
    """Raise `InputError` if a point in the first lines' weights could be read in two ways."""
    doubtful: list[Line] = []
    for line, text in lines.top:
        if "." in text and "->" not in text and "--" not in text:  # Line itself writes those.
            for word in split_words(text, _SIGNS + ","):
                if _could_be_thousands(word) and word not in reading.names:
                    doubtful.append((line, word))
                elif "." in word and number_in(word) is not None:
                    return  # This text's point is a decimal one.
    if not doubtful:
        return
    weights = {weight for _, _, weight in reading.edges}
    others = weights - {number_in(word) for _, word in doubtful}
    has_large = any(weight >= _LEAST_LARGE for weight in others)
    has_decimal_comma = any(weight != int(weight) for weight in others)
    has_needless_zero = bool(others) and any(word[-1] == "0" for _, word in doubtful)
    if has_large or has_decimal_comma or has_needless_zero:
        raise thousands_error(doubtful[0][1], doubtful[0][0])


def _could_be_thousands(word: str) -> bool:
    whole, _, rest = word.partition(".")
    return is_digits(whole, 3) and whole[0] != "0" and is_digits(rest) and len(rest) == 3
