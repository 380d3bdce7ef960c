"""`name=value&name=value`: the form of the page's address, and of everything that it stores."""

from __future__ import annotations

from typing import Collection, TypeAlias

from line.board import Board, Cell
from line.support.checks import in_range, is_digits, one_of
from line.support.messages import InputError, excerpt

Fields: TypeAlias = "dict[str, str]"

MAX_LENGTH = 500_000
# Spelled out, because the interpreters disagree on what else is white space.
SPACE = " \t\r\n"
_LEADING = ("view", "preset", "size")
_ESCAPES = (("%", "%25"), ("&", "%26"), ("#", "%23"), (" ", "%20"), ("\n", "%0A"), ("\r", "%0D"))


def parse(text: str, limit: int = MAX_LENGTH) -> Fields:
    """The fields of an address. Names are not case-sensitive, and an empty value is no value."""
    if len(text) > limit:
        raise InputError("error.too_long", limit=limit)
    fields = {}
    for pair in text.split("&"):
        name, _, value = pair.partition("=")
        value = (unquote(value) if "%" in value else value).strip(SPACE)
        if value:
            fields[name.strip(SPACE).lower()] = value
    return fields


def encode(fields: Fields) -> str:
    """The fields as text, in a fixed order with `moves` last, so equal fields give equal text."""
    names = [name for name in _LEADING if name in fields]
    names += sorted([name for name in fields if name not in names and name != "moves"])
    values = [fields[name] for name in names]
    together = "".join(values)
    if quote(together) != together:  # Rare, so one test of all the values saves time.
        values = list(map(quote, values))
    text = "&".join(map("=".join, zip(names, values)))
    # Moves are hexadecimal, so they need no quoting, and are too long to scan on every save.
    return text + "&moves=" + fields["moves"] if fields.get("moves") else text


def quote(text: str) -> str:
    for char, escape in _ESCAPES:
        if char in text:
            text = text.replace(char, escape)
    return text


def unquote(text: str) -> str:
    """Undo percent-encoding. Text that is not validly encoded stays as it is."""
    # The commonest first, since a large board or an export has thousands.
    text = text.replace("%23", "#").replace("%26", "&")
    if "%" not in text:
        return text
    # Usually only spaces, new lines and percent signs are left, and those need no decoding.
    plainer = text.replace("%20", " ").replace("%0A", "\n")
    if plainer.count("%") == plainer.count("%25"):
        return plainer.replace("%25", "%")
    first, *rest = text.encode().split(b"%")
    try:
        return b"".join(
            [first] + [from_hex(part[:2].decode()) + part[2:] for part in rest]
        ).decode()
    except (ValueError, UnicodeError):
        return text


def from_hex(text: str) -> bytes:
    data = bytes.fromhex(text)
    if not text or 2 * len(data) != len(text):
        raise ValueError(text)
    return data


def read_bytes(fields: Fields, name: str) -> bytes:
    try:
        return from_hex(fields[name]) if fields.get(name) else b""
    except ValueError:
        raise InputError("error.field", name=name) from None


def read_int(fields: Fields, name: str, low: int, high: int, default: int | None = None) -> int:
    if default is not None and name not in fields:
        return default
    text = fields.get(name, "")
    return in_range(name, int(text) if is_digits(text) else text, low, high)


def choice(fields: Fields, name: str, choices: Collection[str], default: str) -> str:
    return one_of(name, fields.get(name, default).lower(), choices)


def pair(name: str, text: str, separator: str) -> Cell:
    """The two whole numbers in a text such as "9,7". `name` is the field, for the error."""
    numbers = [part.strip(SPACE) for part in text.lower().strip("()").split(separator)]
    if len(numbers) != 2 or not all(is_digits(n[1:] if n[:1] == "-" else n, 9) for n in numbers):
        raise InputError("error.pair", name=name, text=excerpt(text), example=f"9{separator}7")
    return int(numbers[0]), int(numbers[1])


def write_cell(board: Board, vertex: int) -> str:
    return "{},{}".format(*board.cell(vertex))


def write_cells(board: Board, vertices: Collection[int]) -> str:
    return ";".join([write_cell(board, vertex) for vertex in vertices])


def read_board(text: str, max_side: int, digits: str = "balls") -> Board:
    """The board in a text such as "1..-.#.": rows joined by hyphens, a character a cell."""
    from line.board.text.cells import read_cells  # Most visits to the page never need it.

    if len(text) > 4 * max_side * max_side:
        raise InputError("board.too_long", limit=max_side)
    rows = [list(row.strip(SPACE)) for row in text.split("-") if row.strip(SPACE)]
    found = read_cells(rows, max_side, digits)
    return Board(found.width, found.height, found.cells).with_costs(found.costs)


def write_board(board: Board) -> str:
    return board.to_text().replace("\n", "-")
