"""Reads a board from text: the compact form, a spreadsheet's forms, or a Moving AI map."""

from __future__ import annotations

from line.contents import EMPTY, SYMBOLS, WALL
from line.messages import InputError, excerpt

_CONTENTS = {symbol: content for content, symbol in enumerate(SYMBOLS)}
_CONTENTS.update({"0": EMPTY, "": EMPTY})
_TERRAIN = {letter: EMPTY if letter in ".GSgs" else WALL for letter in ".GSgs@OTWotw"}
_SPREADSHEET_SEPARATORS = "\t;,"
# Spelled out, because the interpreters disagree on what else is white space.
_SPACE = " \t"


def longest_text(max_side: int) -> int:
    """Room for the largest board with every cell quoted and padded, and a title."""
    return 6 * max_side * max_side + 4096


def read_rows(text: str, max_side: int) -> list[bytes]:
    if len(text) > longest_text(max_side):
        raise InputError("board.too_long", limit=max_side)
    if "\0" in text:
        raise InputError("board.not_text")
    for odd, plain in (("\ufeff", ""), ("\xa0", " "), ("\r\n", "\n"), ("\r", "\n")):
        text = text.replace(odd, plain)
    lines = text.split("\n")
    for number, line in enumerate(lines):
        if _words(line.lower()) == ["type", "octile"]:
            return _read_map(
                [rest.strip(_SPACE) for rest in lines[number:] if rest.strip(_SPACE)], max_side
            )
    return _contents(_split(_without_title(lines)), _CONTENTS, max_side)


def _read_map(lines: list[str], max_side: int) -> list[bytes]:
    header = [_words(line.lower()) for line in lines[1:4]]
    size = {words[0]: words[1] for words in header if len(words) == 2}
    if header[2:] != [["map"]] or sorted(size) != ["height", "width"]:
        raise InputError("board.map_header")
    rows = _contents([list(line) for line in lines[4:]], _TERRAIN, max_side)
    width, height = len(rows[0]), len(rows)
    if (size["width"], size["height"]) != (str(width), str(height)):
        stated = excerpt(size["width"] + "×" + size["height"])
        raise InputError("board.map_size", stated=stated, width=width, height=height)
    return rows


def _without_title(lines: list[str]) -> list[str]:
    """The lines from the board's first row on."""
    top = 0
    last_row = ([""] + [line for line in lines if line.strip(" ")])[-1]
    for number, line in enumerate(lines):
        if _holds_word(line) and not _is_mistyped_row(line, last_row):
            top = number + 1
        elif line.strip(_SPREADSHEET_SEPARATORS + ' "'):
            break
    return lines[top:]


def _holds_word(line: str) -> bool:
    after_letter = False
    for char in line:
        # Spelled out because `isalpha` knows only ASCII on MicroPython.
        letter = "a" <= char <= "z" or "A" <= char <= "Z" or "À" <= char < "\u2000"
        if after_letter and (letter or char >= "\u3040"):
            return True
        after_letter = letter or char >= "\u3040"
    return False


def _is_mistyped_row(line: str, last_row: str) -> bool:
    """Whether a line such as `NaN,0,1` is a row with a bad cell: skipping it would lose a row."""
    cells, model = _split([line, last_row])
    marks = [cell for cell in cells if cell]
    strays = [cell for cell in marks if cell not in _CONTENTS]
    return len(cells) == len(model) and len(marks) >= 2 * len(strays)


def _split(lines: list[str]) -> list[list[str]]:
    """Each row's cells. A blank line between rows becomes a row with none."""
    filled = [number for number, line in enumerate(lines) if line.strip(" ")]
    if not filled:
        return []
    rows = lines[filled[0] : filled[-1] + 1]
    if all(len(row.strip(_SPACE).strip('"')) > 1 and "\t" not in row.strip(_SPACE) for row in rows):
        # Any tabs only indent or trail rows that are written in another form.
        rows = [row.strip("\t") for row in rows]
    body = "\n".join(rows)
    for separator in _SPREADSHEET_SEPARATORS:
        if separator in body:
            return [_cells(row, separator) if row.strip(" ") else [] for row in rows]
    if " " in body and "." not in body and "0" not in body:
        # Nothing marks an empty cell, so a blank between two spaces may be one.
        width = len(rows[0].split(" "))
        if all(_single_cells(row.split(" "), width) for row in rows):
            return [line.split(" ") for line in lines if len(line.split(" ")) == width]
    if any(len(_words(row)) > 1 for row in rows if _single_cells(_words(row), len(_words(row)))):
        return [_words(row) for row in rows]
    return [list(row.strip(' "')) for row in rows]


def _words(line: str) -> list[str]:
    return [word for word in line.replace("\t", " ").split(" ") if word]


def _cells(row: str, separator: str) -> list[str]:
    return [cell.strip(' "') for cell in row.split(separator)]


def _single_cells(cells: list[str], width: int) -> bool:
    return len(cells) == width and all(len(cell) <= 1 for cell in cells)


def _contents(rows: list[list[str]], meaning: dict[str, int], max_side: int) -> list[bytes]:
    if not rows:
        raise InputError("board.no_rows")
    width = len(rows[0])
    if width > max_side or len(rows) > max_side:
        raise InputError("board.too_large", width=width, height=len(rows), limit=max_side)
    for number, row in enumerate(rows, 1):
        if not row:
            raise InputError("board.blank_row", row=number)
        for column, cell in enumerate(row, 1):
            if cell not in meaning:
                key = "board.unknown" if meaning is _CONTENTS else "board.unknown_terrain"
                raise InputError(key, row=number, column=column, text=excerpt(cell))
        if len(row) != width:
            column = min(len(row), width) + 1
            raise InputError("board.ragged", row=number, column=column, n=len(row), width=width)
    return [bytes([meaning[cell] for cell in row]) for row in rows]
