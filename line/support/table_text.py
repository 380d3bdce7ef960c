"""A table as Markdown, CSV or LaTeX, with its cells escaped."""

from __future__ import annotations

from typing import Callable

from line.support.csv_rows import csv_cell

_LATEX = {
    "\\": "\\textbackslash{}",
    "^": "\\textasciicircum{}",
    "~": "\\textasciitilde{}",
    "<": "\\textless{}",
    ">": "\\textgreater{}",
    "|": "\\textbar{}",
    "[": "{[}",
    "*": "{*}",
    "∞": "$\\infty$",
    "−": "$-$",
    "→": "$\\to$",
    "·": "$\\cdot$",
    "–": "--",
    "\xa0": "~",
    "\n": " ",
}
_FOR_VIETNAMESE = "% For Vietnamese letters, put \\usepackage[T5]{fontenc} in the preamble (vntex)."


def markdown(rows: list[list[str]]) -> str:
    def cell(text: str) -> str:
        return "".join(
            ["\\" + char if char in "\\`*_[]<>|&~$" else char for char in text.replace("\n", " ")]
        )

    lines = ["| " + " | ".join(map(cell, row)) + " |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|"] + lines[1:]) + "\n"


def csv(rows: list[list[str]]) -> str:
    return "".join([",".join(map(csv_cell, row)) + "\n" for row in rows])


def latex(rows: list[list[str]]) -> str:
    def cell(text: str) -> str:
        return "".join(
            ["\\" + char if char in "#$%&_{}" else _LATEX.get(char, char) for char in text]
        )

    lines = [" & ".join(map(cell, row)) + " \\\\" for row in rows]
    begin = "\\begin{tabular}{l|" + "c" * (len(rows[0]) - 1) + "}"
    table = "\n".join([begin, lines[0], "\\hline"] + lines[1:] + ["\\end{tabular}"]) + "\n"
    is_plain = len(table.encode()) == len(table)
    return table if is_plain else _FOR_VIETNAMESE + "\n" + table


TABLE_FORMATS: dict[str, Callable[[list[list[str]]], str]] = {
    "markdown": markdown,
    "csv": csv,
    "latex": latex,
}
