"""A map of the Moving AI benchmarks."""

from __future__ import annotations

from line.board.contents import EMPTY, WALL
from line.board.text.cells import BoardReading
from line.board.text.lines import SPACE, words_in
from line.support.checks import is_digits
from line.support.messages import InputError

_TERRAIN = {letter: EMPTY if letter in ".GSgs" else WALL for letter in ".GSgs@OTWotw"}


def lines_of(text: str) -> list[str]:
    """The map's lines, from its header on, or [] if the text is not such a map."""
    lines = text.split("\n") if "octile" in text.lower() else []
    for number, line in enumerate(lines):
        if words_in(line.lower()) == ["type", "octile"]:
            return [rest.strip(SPACE) for rest in lines[number:] if rest.strip(SPACE)]
    return []


def check_size(lines: list[str], max_side: int) -> tuple[int, int]:
    """The width and the height that the header states."""
    header = [words_in(line.lower()) for line in lines[1:4]]
    size = {each[0]: int(each[1]) for each in header if len(each) == 2 and is_digits(each[1], 6)}
    if header[2:] != [["map"]] or sorted(size) != ["height", "width"]:
        raise InputError("board.map_header")
    if max(size.values()) > max_side:
        raise InputError("board.too_large", limit=max_side, **size)
    return size["width"], size["height"]


def read(lines: list[str], max_side: int) -> BoardReading:
    width, height = check_size(lines, max_side)
    reading = BoardReading([list(line) for line in lines[4:]], _TERRAIN, max_side)
    if (reading.width, reading.height) != (width, height):
        stated = f"{width}×{height}"
        raise InputError(
            "board.map_size", stated=stated, width=reading.width, height=reading.height
        )
    return reading
