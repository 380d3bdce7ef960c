"""A board drawn with one character for each cell, such as a maze."""

from __future__ import annotations

from line.board.text.cells import SYMBOLS, WALLS
from line.board.text.lines import SPACE, holds_word, is_size, refuse_wrong_size, words_in
from line.support.messages import InputError, excerpt


def rows(lines: list[str], sample: list[str]) -> list[list[str]]:
    """The drawing's rows of cells, without any title or size line above them."""
    has_floor = any(_has_floor(line) for line in sample) or _has_floor_at_edges(sample)
    width = max([0] + [len(line.strip(SPACE + '"')) for line in sample])
    lines = [line.replace("\t", "") if line.strip(SPACE) else "" for line in lines]
    top = 0
    while top < len(lines) and (not lines[top] or _is_title(lines[top], top, width, has_floor)):
        top += 1
    body = lines[top:]
    while body and not body[-1]:
        body.pop()
    numbers = words_in(body[0].replace("x", " ").replace(",", " ")) if len(body) > 1 else []
    if numbers and (len(body[0].strip(" ")) != width or " " in body[0].strip(" ")):
        if is_size(numbers, width, len(body) - 1):
            body = body[1:]
        else:
            refuse_wrong_size(numbers, top + 1, width, len(body) - 1)
    if (
        len(body) > 1
        and width > 2
        and body[0].strip(" ") == ("0123456789" * width)[:width]
        and "." in "".join(body)
    ):
        raise InputError("board.header_or_row", line=top + 1)
    return _maze(body) if has_floor else [list(line.strip(' "')) for line in body]


def _has_floor(line: str) -> bool:
    return " " in line.strip(" ") and any(wall in line for wall in WALLS)


def _has_floor_at_edges(sample: list[str]) -> bool:
    """Whether outer spaces are cells: the rows are equally long only if those are counted."""
    is_even = len({len(line) for line in sample}) == 1
    return is_even and len({len(line.strip(" ")) for line in sample}) > 1


def _is_title(line: str, index: int, width: int, has_floor: bool) -> bool:
    """Whether a line is a title. Raises `InputError` if it could also be a mistyped row."""
    text = line.strip(' "')
    cells = SYMBOLS + " " if has_floor else SYMBOLS
    if not holds_word(text, even_of_cells=True) or not text.strip(cells):
        return False
    if len(text) != width:
        return True
    column, stray = next((n, char) for n, char in enumerate(text, 1) if char not in cells)
    raise InputError("board.title_or_row", line=index + 1, column=column, text=excerpt(stray))


def _maze(body: list[str]) -> list[list[str]]:
    """The rows of a maze whose empty cells are spaces. If it has just one dot, that is the goal."""
    left = min([len(line) - len(line.lstrip(" ")) for line in body if line])
    right = max([len(line.rstrip(" ")) for line in body])
    dot = "G" if sum([line.count(".") for line in body]) == 1 else "."
    return [list(line[left:right].replace(".", dot).replace(" ", ".")) for line in body]
