"""Helpers for the lines of a board file, before its format is known."""

from __future__ import annotations

from line.board.text.cells import SYMBOLS
from line.support.checks import is_digits
from line.support.messages import InputError

# Spelled out, because the interpreters disagree on what else is white space.
SPACE = " \t"
_SAMPLED = 300


def words_in(line: str) -> list[str]:
    return [word for word in line.replace("\t", " ").split(" ") if word]


def holds_word(line: str, even_of_cells: bool = False) -> bool:
    """Whether a line has two letters in a row.

    Letters that are also cells, as in `XX` or `SG`, count only with `even_of_cells`.
    """
    before = ""
    for char in line if line.strip(SYMBOLS + SPACE + ",;") or even_of_cells else "":
        # Spelled out because `isalpha` knows only ASCII on MicroPython.
        letter = "a" <= char <= "z" or "A" <= char <= "Z" or "À" <= char < "\u2000"
        letter = letter or char >= "\u3040"
        if letter and before and (even_of_cells or char not in SYMBOLS or before not in SYMBOLS):
            return True
        before = char if letter else ""
    return False


def plain_lines(lines: list[str]) -> list[str]:
    """A sample for detecting the format: the last lines that hold no word, the last first."""
    found = []
    for line in reversed(lines):
        if line.strip(" ") and not holds_word(line):
            found.append(line)
            if len(found) == _SAMPLED:
                break
    # The first may be a title or a size, in a form of its own.
    return found[:-1] if len(found) > 1 and not _is_like(found[-1], found[0]) else found


def without_quotes(line: str) -> str:
    """The line without any quotes round all of it, as a program or a spreadsheet adds."""
    inner = line.strip(SPACE).rstrip(",")
    quote = inner[:1]
    is_quoted = quote in ("'", '"') and inner[-1] == quote and inner.count(quote) == 2
    return inner[1:-1] if is_quoted and len(inner) > 3 else line


def is_size(numbers: list[str], width: int, height: int) -> bool:
    """Whether the numbers state this size: rows and then columns, or one number for a square."""
    return numbers == [str(height), str(width)] or (width == height > 1 and numbers == [str(width)])


def refuse_wrong_size(numbers: list[str], line: int, width: int, height: int) -> None:
    """Raise `InputError` if a line that is neither a row nor the true size looks like a size."""
    if len(numbers) == 2 and all(is_digits(number, 6) for number in numbers):
        stated = {"rows": numbers[0], "columns": numbers[1]}
        raise InputError("board.wrong_size", line=line, width=width, height=height, **stated)


def _is_like(line: str, row: str) -> bool:
    return all((mark in line) == (mark in row) for mark in ",;\t ") and (
        " " not in line or len(line) == len(row)
    )
