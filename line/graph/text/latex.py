"""A LaTeX matrix or table, such as a `bmatrix` or a `tabular`."""

from __future__ import annotations

from typing import Iterable, Iterator

from line.graph.text import table
from line.graph.text.prose import Prose
from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, Line, TextRow
from line.support.messages import InputError

_TABLES = ("array", "tabular")
_MATRICES = ("matrix", "bmatrix", "pmatrix", "vmatrix", "Bmatrix", "Vmatrix", "smallmatrix")
_RULES = ("\\hline", "\\toprule", "\\midrule", "\\bottomrule", "$", "\\,", "\\ ", "~")
_FONTS = ("\\text{", "\\textbf{", "\\mathbf{", "\\mathrm{", "\\textit{")


def environment_in(text: str) -> str:
    """The name of the matrix or table that a line begins, or ""."""
    return next((name for name in _TABLES + _MATRICES if "\\begin{" + name + "}" in text), "")


def is_decoration(text: str) -> bool:
    """Whether a text only stands round a matrix, as `\\[`, `A = \\left(` and `\\centering` do."""
    bare = text.rpartition("=")[2].strip(SPACE + "$.,")
    return not bare or (bare[0] == "\\" and not any(sign in bare for sign in ("&", "^", "\\\\")))


def read(lines: Iterable[Line], prose: Prose, reading: Reading) -> None:
    """Read the matrix or table that begins on the first line."""
    rest = iter(lines)
    line, text = next(rest)
    name = environment_in(text)
    before, _, after = text.partition("\\begin{" + name + "}")
    if not is_decoration(before):
        raise InputError("graph.part_or_prose", line=line)
    if name in _TABLES:
        after = after.partition("}")[2]  # Past the columns' alignment.
    else:
        reading.kind = "matrix"
    table.read(_rows((line, after), rest, "\\end{" + name + "}"), reading, may_have_counts=False)
    for line, text in rest:
        if not is_decoration(text):
            prose.skip(line, text)


def _rows(first: Line, rest: Iterator[Line], ending: str) -> Iterator[TextRow]:
    """The rows up to the `ending`. One may go on over several lines."""
    following: Line | None = first
    row_line = 0
    unended = ""
    while following:
        line, text = following
        inside, has_ended, after = text.partition("%")[0].partition(ending)
        pieces = inside.split("\\\\")
        for count, piece in enumerate(pieces, 1):
            bare = _without_rules(piece)
            row_line = row_line if unended else line
            unended = (unended + " " + bare).strip(SPACE)
            if unended and (count < len(pieces) or has_ended):
                yield row_line, [_cell(cell) for cell in unended.split("&")]
                unended = ""
        if has_ended:
            if not is_decoration(after):
                raise InputError("graph.after_the_end", line=line)
            return
        following = next(rest, None)
    raise InputError("graph.ends_early", line=line)


def _without_rules(text: str) -> str:
    for rule in _RULES:
        text = text.replace(rule, " ")
    return text.strip(SPACE)


def _cell(text: str) -> str:
    """A cell without its font, and with `v_{1}` as `v_1`."""
    text = text.strip(SPACE)
    for font in _FONTS:
        if text.startswith(font) and text.endswith("}"):
            text = text[len(font) : -1].strip(SPACE)
    if "_{" in text and text.endswith("}"):
        text = text[:-1].replace("_{", "_")
    return text.replace("{,}", ".").replace("\\times", "×").replace("\\cdot", "·")
