"""Cuts the lines of a table into cells, at whatever separates them."""

from __future__ import annotations

from line.graph.text.lines import without_comment
from line.graph.text.words import SPACE, number_in, split_words

_MOST_SHARED = 10_000


class Cutter:
    """Cuts lines as the `sample` suggests. The `separator` is a tab, `;`, `,`, `|` or a space."""

    def __init__(self, sample: list[str]) -> None:
        self.separator = _separator([_without_attributes(without_comment(t))[0] for t in sample])
        self._shared: dict[str, str] = {}

    def cells(self, text: str) -> list[str]:
        """A line's cells. Unless spaces separate them, some may be blank."""
        if "#" in text or "//" in text:
            text = without_comment(text)
        if text.endswith("}"):
            text, attributes = _without_attributes(text)
            if attributes:
                return self.cells(text.rstrip(SPACE + ",;")) + [attributes]
        cells = self._cut(text)
        return cells if len(cells) < 20 else list(map(self._share, cells))

    def _cut(self, text: str) -> list[str]:
        separator = self.separator
        if separator == " ":
            if '"' in text or "\t" in text or "|" in text or "  " in text or text[-1:] == ";":
                return split_words(text.rstrip(";"), " \t|")
            return text.split(" ")
        if separator == "|":
            text = text.replace("**", "").strip(SPACE)
            text = text[1:-1] if text[:1] == text[-1:] == "|" else text
        cells = split_words(text if separator == ";" else text.rstrip(";"), separator, True)
        if '""' in cells:
            cells = ["" if cell == '""' else cell for cell in cells]
        if " " in cells[0] and not any(cells[1:]) and number_in(cells[0][:1]) is not None:
            return split_words(cells[0], SPACE)  # Counts that were typed into one cell.
        return cells

    def _share(self, word: str) -> str:
        """One string for all the equal cells of a large matrix, which saves most of its memory."""
        if len(self._shared) < _MOST_SHARED:
            return self._shared.setdefault(word, word)
        return self._shared.get(word, word)


def _without_attributes(text: str) -> tuple[str, str]:
    """A line, and the dict at its end, as in networkx's `A B {'weight': 6}`."""
    before, brace, after = text.partition("{")
    if brace and text.endswith("}") and not before.count('"') % 2:
        return before, brace + after
    return text, ""


def _separator(sample: list[str]) -> str:
    """The character between cells. A decimal comma, as in `A B 1,5`, does not count."""
    for separator in "\t|;,":
        parted = [text for text in sample if _is_parted_by(text, separator)]
        are_decimal = separator == "," and all(map(_has_decimal_commas, parted))
        if len(parted) * 2 >= len(sample) and not are_decimal:
            return separator
    return " "


def _is_parted_by(text: str, separator: str) -> bool:
    if separator != "|":
        return len(split_words(text.rstrip(";"), separator, keeps_blanks=True)) > 1
    cells = split_words(text.strip("|"), "|", keeps_blanks=True)
    # In `A | 0 1 1`, the bar only sets off a row's name.
    return len(cells) > 2 or (len(cells) == 2 and len(split_words(cells[1], SPACE)) < 3)


def _has_decimal_commas(text: str) -> bool:
    words = split_words(text, SPACE)
    with_commas = [word for word in words if "," in word]
    return len(words) > 2 and all(map(_is_decimal, with_commas))


def _is_decimal(word: str) -> bool:
    """Whether the word is a number with a comma inside it. In `0, 1, 7` the commas separate."""
    return word[-1] != "," and number_in(word) is not None
