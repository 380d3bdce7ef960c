"""Reads CSV, keeping each row's text, and writes its cells. MicroPython has no `csv`."""

from __future__ import annotations

from line.support.checks import is_digits
from line.support.messages import InputError

_SPACE = " \t\r\n"  # Spelled out, since the interpreters differ on what else is a space.
_FORMULA_SIGNS = "=+-@\t\r"


class CsvRow:
    """One row of a CSV file. `text` is the row as it was written, up to its `ending`."""

    def __init__(self, text: str, ending: str, cells: list[str]) -> None:
        self.text = text
        self.ending = ending
        self.cells = cells


def read_rows(text: str, separator: str) -> list[CsvRow]:
    line_break = "\n" if "\n" in text else "\r"
    rows: list[CsvRow] = []
    lines: list[str] = []
    cells: list[list[str]] = []
    is_in_quotes = False
    for line in text.split(line_break):
        lines.append(line)
        for place, part in enumerate(line.rstrip("\r").split(separator)):
            if is_in_quotes:
                cells[-1] += [separator if place else "\n", part]
            else:
                cells.append([part])
            if (is_in_quotes or part.lstrip(" \ufeff").startswith('"')) and part.count('"') % 2:
                is_in_quotes = not is_in_quotes
        if not is_in_quotes:
            whole = line_break.join(lines)
            body = whole.rstrip("\r")
            rows.append(CsvRow(body, whole[len(body) :] + line_break, list(map(_value, cells))))
            lines = []
            cells = []
    if is_in_quotes:
        raise InputError("error.open_quote", row=len(rows) + 1)
    rows[-1].ending = ""
    return rows


def csv_cell(value: str | int | None, is_exact: bool = False) -> str:
    """A cell that no spreadsheet will take for a formula, or change."""
    if not isinstance(value, str):
        return "" if value is None else str(value)
    # A spreadsheet would change 007 or 12-3. But a course site needs an ID just as it is.
    is_plain_number = is_exact or (is_digits(value, 15) and value == str(int(value)))
    would_change = (
        not value.strip("0123456789.,/:%eE -") and value[:1].isdigit() and ", " not in value
    )
    if value and (value[0] in _FORMULA_SIGNS or (would_change and not is_plain_number)):
        value = "'" + value
    for sign in _FORMULA_SIGNS:  # Excel may split at a semicolon, and find a formula after it.
        value = value.replace(";" + sign, ";'" + sign)
    return '"' + value.replace('"', '""') + '"'


def _value(parts: list[str]) -> str:
    text = "".join(parts).replace("\ufeff", "").replace("\xa0", " ").strip(_SPACE)
    return text[1:-1].replace('""', '"').strip(_SPACE) if text[:1] == text[-1:] == '"' else text
