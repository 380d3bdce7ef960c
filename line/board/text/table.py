"""A board with separators between its cells, as a spreadsheet or a program writes one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.board.text.cells import is_cell
from line.board.text.lines import SPACE, holds_word, is_size, refuse_wrong_size, words_in
from line.support.checks import is_digits
from line.support.messages import InputError

if TYPE_CHECKING:
    Splitter = Callable[[str], list[str]]

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def splitter(sample: list[str]) -> Splitter | None:
    """A function that cuts these lines into cells, or None if they are not a table."""
    text = "\n".join(sample)
    # Tabs may only indent or trail rows that are written in another form.
    bare = [line.strip(SPACE).strip('"') for line in sample]
    has_tabs = not all(len(line) > 1 and "\t" not in line for line in bare)
    found = [mark for mark in ("\t;," if has_tabs else ";,") if mark in text]
    if found:
        return lambda line: line.split(found[0])
    if " " in text and "." not in text and "0" not in text:
        # Nothing marks an empty cell, so a blank between two spaces may be one.
        rows = [line.split(" ") for line in sample]
        if all(len(row) == len(rows[0]) and max(map(len, row)) < 2 for row in rows):
            return lambda line: line.split(" ")
    if len(sample) > 1 and all(
        len(line) == len(sample[0]) > 2 and _is_spaced(line) for line in sample
    ):
        return lambda line: _every_other(line, 0) if _is_spaced(line) else words_in(line)
    rows = [words_in(line) for line in sample]
    are_cells = all(len(_cell(word)) == 1 or is_digits(word) for row in rows for word in row)
    return words_in if are_cells and any(len(row) > 1 for row in rows) else None


def rows(lines: list[str], sample: list[str], split: Splitter, digits: str) -> list[list[str]]:
    """The table's rows of cells, without any title, padding, header or index column."""

    def cut(line: str) -> list[str]:
        cells = [cell if len(cell) < 2 and cell != " " else _cell(cell) for cell in split(line)]
        return cells if line.strip(" ") or len(cells) == width > 1 else []

    width = len(split(sample[0]))
    used = {cell for line in sample for cell in cut(line)}
    # Where something else marks an empty cell, blanks around the board are only padding.
    blanks_are_cells = digits == "balls" and not used & {"0", "."}
    table = [cut(line) for line in lines]
    top = 0
    for number, row in enumerate(table):
        if _is_title(row, width, blanks_are_cells, digits):
            top = number + 1
        elif any(row):
            break
    while top < len(table) and not (table[top] if blanks_are_cells else any(table[top])):
        top += 1
    table = table[top:]
    while table and not (table[-1] if blanks_are_cells else any(table[-1])):
        table.pop()
    if not blanks_are_cells:
        table = _unpadded(table)
    if len(table) < 2:
        return table
    return _without_heading(table, top + 1, blanks_are_cells, digits)


def _every_other(line: str, first: int) -> list[str]:
    return [char for index, char in enumerate(line) if index % 2 == first]


def _is_spaced(line: str) -> bool:
    """Whether every second character is a space. A cell may itself be a space."""
    return not "".join(_every_other(line, 1)).strip(" ")


def _cell(text: str) -> str:
    """A cell's text without quotes or a zero fraction: `1.0` and `1.000e+00` become `1`."""
    text = text.strip(SPACE + "\"'")
    whole, _, fraction = text.lower().replace("e+00", "").replace(",", ".").partition(".")
    return whole if is_digits(whole) and not fraction.strip("0") else text


def _is_title(row: list[str], width: int, blanks_are_cells: bool, digits: str) -> bool:
    """Whether a row is a title: it has words, and the wrong length or no cell and no repeat."""
    filled = [cell for cell in row if cell]
    if not holds_word(" ".join(filled), even_of_cells=True):
        return False
    if len(row) != width:
        return True
    is_header = not row[0] and len(filled) == width - 1 and not blanks_are_cells
    has_cells = any(is_cell(cell, digits) for cell in filled)
    return not (has_cells or is_header) and len(set(filled)) == len(filled)


def _unpadded(table: list[list[str]]) -> list[list[str]]:
    used = [column for row in table for column, cell in enumerate(row) if cell]
    if not used:
        return []
    rows = [row[min(used) : max(used) + 1] for row in table]
    # A row of blanks may be a mere gap, unless other rows use blanks for cells too.
    has_blanks = any(any(row) and not all(row) for row in rows)
    return [row if any(row) or has_blanks else [] for row in rows]


def _without_heading(
    table: list[list[str]], line: int, blanks_are_cells: bool, digits: str
) -> list[list[str]]:
    """The table without any size line, header or index. Refuses one that could also be cells."""
    first = table[0]
    body = table[1:]
    width = len(body[-1])
    numbers = words_in(" ".join(first))
    is_row = len(first) == width and all(is_cell(cell, digits) for cell in first)
    is_row = is_row and (blanks_are_cells or "" not in first)
    in_numbers = not any(cell in (".", "#") for row in body for cell in row)
    stated = first[1:3] if first[0] == "#" else first[:2]  # NumPy puts `#` before a header.
    if is_row and in_numbers and is_size(stated, width, len(body)):
        raise InputError("board.size_or_row", line=line)
    if not is_row and is_size([n for n in numbers if n != "#"], width, len(body)):
        return body
    if _has_index(first, body):
        if is_row and all(is_cell(row[0], digits) for row in body):
            raise InputError("board.header_or_row", line=line)
        return [row[1:] for row in body]
    if (
        len(table) > 2
        and all(table)
        and _counts([row[0] for row in table])
        and _are_flags([row[1:] for row in table])
    ):
        raise InputError("board.index_or_balls")
    if len(first) == width > 2 and _counts(first):
        if not is_row:
            return body
        if _are_flags(body):
            raise InputError("board.header_or_row", line=line)
    if len(first) < width and len(body[0]) == width:
        refuse_wrong_size(numbers, line, width, len(body))
    return table


def _has_index(first: list[str], body: list[list[str]]) -> bool:
    """Whether the first column numbers the rows and the first row names the columns."""
    width = len(body[-1]) - 1
    if not all(body) or not _counts([row[0] for row in body]) or width < 1:
        return False
    names = first if len(first) == width else first[1:] if not first[0] else []
    are_words = all(len(name) > 1 for name in names) and len(set(names)) == width
    return len(names) == width and (_counts(names) or are_words or names == list(_LETTERS[:width]))


def _are_flags(rows: list[list[str]]) -> bool:
    """Whether the cells are only 0s and 1s. Beside those, 1, 2, 3, … is probably an index."""
    return {cell for row in rows for cell in row} in ({"0"}, {"0", "1"})


def _counts(cells: list[str]) -> bool:
    return any(cells == [str(first + n) for n in range(len(cells))] for first in (0, 1))
