"""Reads a network from text in any supported format. Ambiguous text is refused."""

from __future__ import annotations

from line.graph.network import MAX_VERTICES
from line.graph.text import arrows, dot, lists, literal, table
from line.graph.text.reading import Reading
from line.graph.text.words import (
    SPACE,
    Line,
    name_in,
    split_words,
    weight_in,
)
from line.support.checks import of_type, one_of, utf8_text
from line.support.messages import InputError

KINDS = ("edges", "matrix", "lists", "dot")
_SAMPLED = 50
_ODD = (
    ("\ufeff", ""),
    ("\xa0", " "),
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("−", "-"),
    ("“", '"'),
    ("”", '"'),
)


def longest_text(max_vertices: int) -> int:
    """The most characters accepted: enough for five long edges a vertex, or a small matrix."""
    return max(400 * max_vertices, 100_000)


def read(
    text: str,
    kind: str | None = None,
    directed: bool | None = None,
    max_vertices: int = MAX_VERTICES,
) -> Reading:
    """Detect the text's format and read it.

    `kind` is one of `KINDS` and `directed` is True or False, or each is None if the user has not
    said.
    """
    utf8_text(of_type("text", text, str, "a text"))
    if len(text) > longest_text(max_vertices):
        raise InputError("graph.too_long", limit=longest_text(max_vertices))
    for odd, plain in _ODD:
        text = text.replace(odd, plain)
    reading = Reading(one_of("kind", kind, KINDS) if kind else "", directed, max_vertices)
    lines = _lines_of(text, reading)
    if not lines:
        raise InputError("graph.empty")
    beginning = "\n".join([content for _, content in lines[:_SAMPLED]])
    if kind == "dot" or (not kind and dot.is_dot(_after_comment(beginning))):
        reading.kind = "dot"
        dot.read(_joined(lines), reading)
    elif literal.is_literal(lines[0][1]):
        _read_literal(literal.read(_joined(lines)), reading)
    elif lines[0][1].startswith("(") and lines[0][1].count("(") > 1 and "->" not in lines[0][1]:
        _read_literal(literal.read("[" + _joined(lines) + "]"), reading)
    else:
        _read_lines(lines, reading)
    return reading.finish()


def looks_like_graph(text: str) -> bool:
    """Whether a text that failed as a board was meant as a graph, and not as a board."""
    lines = [line.strip(SPACE + "\r") for line in text[:2000].split("\n")[:_SAMPLED]]
    rows = [split_words(line, SPACE + ",;") for line in lines if line and line[0] != "#"]
    are_drawn = [_is_drawn(words) for words in rows if words][-20:]
    return not all(are_drawn[-1:]) and sum(are_drawn) <= max(len(are_drawn) // 2, 2)


def _is_drawn(words: list[str]) -> bool:
    is_one_word = len(words) == 1 and not any(sign in words[0] for sign in ":{}[]()->")
    return is_one_word or "." in words or "#" in words


def _lines_of(text: str, reading: Reading) -> list[Line]:
    """The numbered lines, without blanks or comments. One like `h(A) = 3` goes to `reading.h`."""
    lines = []
    for line, content in enumerate(text.split("\n"), 1):
        bare = content.strip(" \t,;")
        if bare.startswith("h(") and "=" in bare:
            name, _, value = bare[2:].rpartition("=")
            name = name.strip(SPACE)
            if name.endswith(")"):
                reading.h[name_in(name[:-1].strip(SPACE), line)] = weight_in(
                    value.strip(SPACE), line
                )
                continue
        is_rule = "--" in bare and not bare.strip("|-:+ \t")  # As under a Markdown table's heading.
        if (
            bare.strip('",; \t')
            and not is_rule
            and not bare.startswith(("#", "//", "%", "```", "sep="))
        ):
            lines.append((line, content.strip(" ")))
    return lines


def _after_comment(text: str) -> str:
    return text.partition("*/")[2] if text.startswith("/*") else text


def _joined(lines: list[Line]) -> str:
    """The lines as one text, with blank lines put back so that errors give the right line."""
    placed = [""] * lines[-1][0]
    for line, content in lines:
        placed[line - 1] = content
    return "\n".join(placed)


def _read_literal(value: literal.Value, reading: Reading) -> None:
    if value.pairs and reading.kind in ("", "lists"):
        reading.kind = "lists"
        lists.read_dict(value, reading)
    else:
        rows = [(row.line, [cell.word or "" for cell in row.items]) for row in value.items]
        table.read([row for row in rows if row[1]], 0, reading)


def _read_lines(lines: list[Line], reading: Reading) -> None:
    kind, first, sample = reading.kind, lines[0][1], [content for _, content in lines[-_SAMPLED:]]
    if kind in ("", "edges") and arrows.are_edges(sample):
        reading.kind = "edges"
        is_edge = arrows.has_sign(first) or arrows.is_dashed(first)
        arrows.read(lines if is_edge else _under_title(lines, reading), reading)
    elif kind == "lists" or (not kind and sum(map(lists.is_list, sample)) * 2 > len(sample)):
        reading.kind = "lists"
        lists.read(lines if lists.is_list(first) else _under_title(lines, reading), reading)
    else:
        table.read(*table.rows_of(lines), reading)


def _under_title(lines: list[Line], reading: Reading) -> list[Line]:
    reading.note("graph.title", line=lines[0][0])
    return lines[1:] or lines
