"""Reads a board from text in any supported format. Ambiguous text is refused."""

from __future__ import annotations

from line.board.text import drawing, moving_ai, table
from line.board.text.cells import BoardReading, read_cells
from line.board.text.lines import plain_lines, without_quotes
from line.board.text.program import without_brackets
from line.support.messages import InputError

_LONGEST_CELL = len("0.000000000000000000e+00, ")  # As NumPy saves one.


def longest_text(max_side: int) -> int:
    """The most characters accepted: enough for the largest board in the widest format."""
    return _LONGEST_CELL * max_side * max_side + 4096


def read(text: str, max_side: int, digits: str) -> BoardReading:
    """Detect the text's format and read it. `digits` says if digits are "balls" or "costs"."""
    is_too_long = len(text) > longest_text(max_side)
    text = text[:1000] if is_too_long else text
    if "\0" in text:
        raise InputError("board.not_text")
    for odd, plain in (("\ufeff", ""), ("\xa0", " "), ("\r\n", "\n"), ("\r", "\n")):
        text = text.replace(odd, plain)
    map_lines = moving_ai.lines_of(text)
    if map_lines:
        moving_ai.check_size(map_lines, max_side)
    if is_too_long:
        raise InputError("board.too_long", limit=max_side)
    if map_lines:
        return moving_ai.read(map_lines, max_side)
    if "```" in text:  # As it was copied from a chat or a Markdown page.
        text = "\n".join(["" if "```" in line else line for line in text.split("\n")])
    lines = [without_quotes(line) for line in without_brackets(text).split("\n")]
    sample = plain_lines(lines)
    split = table.splitter(sample)
    rows = table.rows(lines, sample, split, digits) if split else drawing.rows(lines, sample)
    return read_cells(rows, max_side, digits)
