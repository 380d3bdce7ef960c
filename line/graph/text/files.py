"""Reads a graph file of any supported family. A text is read rightly, or else it is refused."""

from __future__ import annotations

from line.graph.graph import MAX_VERTICES
from line.graph.text import arrows, dot, latex, lists, literal, mermaid, table, thousands
from line.graph.text.cells import Cutter
from line.graph.text.columns import has_headings
from line.graph.text.lines import Lines
from line.graph.text.prose import MOST_LINES, Prose, is_sentence, is_title, may_be_prose
from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, commonest, split_words
from line.support.checks import of_type, one_of, utf8_text
from line.support.messages import InputError

KINDS = ("edges", "matrix", "lists", "dot", "mermaid")
_SAMPLED = 50  # Lines.
_LOOKED_AT = 4000  # Characters, which is more than any sentence has.


def longest_text(max_vertices: int) -> int:
    """The most characters accepted: enough for five long edges a vertex, or a small matrix."""
    return max(400 * max_vertices, 100_000)


def read(
    text: str,
    kind: str | None = None,
    directed: bool | None = None,
    max_vertices: int = MAX_VERTICES,
) -> Reading:
    """Detect the text's family and read it.

    `kind` is one of `KINDS` and `directed` is True or False, or each is None if the user has not
    said.
    """
    utf8_text(of_type("text", text, str, "a text"))
    if len(text) > longest_text(max_vertices):
        raise InputError("graph.too_long", limit=longest_text(max_vertices))
    reading = Reading(one_of("kind", kind, KINDS) if kind else "", directed, max_vertices)
    lines = Lines(text, reading)
    if not lines.top:
        raise InputError("graph.empty")
    for line, comment in lines.comments:
        if comment.startswith("%%MatrixMarket"):
            raise InputError("graph.other_format", line=line, name="MatrixMarket")
    prose = Prose(lines)
    if not _read_block(lines, prose, reading):
        _read_line_by_line(lines, prose, reading)
        thousands.check(lines, reading)
    prose.account_for(reading)
    reading.finish()
    return reading


def looks_like_graph(text: str) -> bool:
    """Whether a text that failed as a board was meant as a graph, and not as a board."""
    lines = [line.strip(SPACE + "\r") for line in text[:2000].split("\n")[:_SAMPLED]]
    rows = [split_words(line, SPACE + ",;") for line in lines if line and line[0] != "#"]
    are_drawn = [_is_drawn(words) for words in rows if words][-20:]
    return (not all(are_drawn[-1:]) and sum(are_drawn) <= max(len(are_drawn) // 2, 2)) or (
        any(mermaid.is_mermaid(line) for line in lines)
    )


def _is_drawn(words: list[str]) -> bool:
    is_one_word = len(words) == 1 and not any(sign in words[0] for sign in ":{}[]()->$\\`")
    return is_one_word or "." in words or "#" in words


def _read_block(lines: Lines, prose: Prose, reading: Reading) -> bool:
    """Read a text whose graph has an opening of its own, as DOT has. Say whether this was one."""
    beginnings = [text[:_LOOKED_AT] for _, text in lines.top[: MOST_LINES + _SAMPLED]]
    for place, (line, _) in enumerate(lines.top[:MOST_LINES]):
        text = beginnings[place]
        following = "\n".join(beginnings[place : place + _SAMPLED])
        if dot.is_dot(following) or (reading.kind == "dot" and not is_sentence(text)):
            prose.skip_above(line)
            prose.skip_below(dot.read(lines.text_from(line), line, reading))
        elif mermaid.is_mermaid(text) or (reading.kind == "mermaid" and not is_sentence(text)):
            prose.skip_above(line)
            lines.refuse_long_lines()
            prose.trim(mermaid.is_statement)
            mermaid.read(lines, reading)
        elif latex.environment_in(text):
            prose.skip_above(line)
            lines.refuse_long_lines()
            prose.above = [each for each in prose.above if not latex.is_decoration(each[1])]
            prose.believe_direction(reading)
            latex.read(lines, prose, reading)
        elif literal.is_literal(text) and not (is_sentence(text) or _is_call_list(text)):
            prose.skip_above(line)
            prose.believe_direction(reading)
            prose.skip_below(literal.read(lines.text_from(line), line, reading))
        elif may_be_prose(text) or latex.is_decoration(text):
            continue
        else:
            return False
        return True
    return False


def _is_call_list(text: str) -> bool:
    """Whether a line is like `adj[0] = [1, 2]`, which is one vertex's list and no declaration."""
    return lists.is_list(text.partition("=")[0] + "=") and ":" not in text.partition("=")[0]


def _read_line_by_line(lines: Lines, prose: Prose, reading: Reading) -> None:
    if lines.are_more_than(reading.max_edges + reading.max_vertices):
        raise reading.too_many_edges()
    lines.refuse_long_lines()
    prose.trim(lambda text: True)
    sample = _sample(lines)
    # The family is told from the lines that cannot be titles, if there are enough of them.
    plain = [text for text in sample if not may_be_prose(text)]
    telling = plain if 2 * len(plain) >= len(sample) or len(plain) > 2 else sample
    kind = reading.kind
    if kind != "matrix" and arrows.are_edges(telling):
        prose.trim(lambda text: _fits_arrows(text, sample))
        prose.believe_direction(reading)
        if kind == "lists" or (not kind and any(map(lists.has_several, _sample(lines)))):
            lists.read(lines, reading)
        else:
            arrows.read(lines, _sample(lines), reading)
    elif kind == "lists" or (not kind and 2 * sum(map(lists.is_list, telling)) > len(telling)):
        prose.trim(lambda text: lists.is_list(text) and not is_title(text, sample))
        prose.believe_direction(reading)
        lists.read(lines, reading)
    else:
        cutter = Cutter(telling)
        width = commonest([len(cutter.cells(text)) for text in reversed(telling)])
        prose.trim(lambda text: _fits_table(text, cutter, width, sample))
        prose.believe_direction(reading)
        table.read(((line, cutter.cells(text)) for line, text in lines), reading)


def _sample(lines: Lines) -> list[str]:
    return [text for _, text in lines.top[: 2 * _SAMPLED]]


def _fits_arrows(text: str, sample: list[str]) -> bool:
    if any(sign in text for sign in ("->", "--", "→")):
        return True
    return (arrows.is_edge(text) or text.endswith(":")) and not is_title(text, sample)


def _fits_table(text: str, cutter: Cutter, width: int, sample: list[str]) -> bool:
    """Whether a line has the shape of a row or of a header, and is not a title all the same."""
    cells = cutter.cells(text)
    full = [cell for cell in cells if cell]
    if has_headings(cells):
        return True
    if len(full) == 1:
        return len(cells) > 1 and full[0] in cutter.cells(sample[0]) and text is not sample[0]
    has_shape = len(cells) == width or len(cells) == width - 1 == len(sample) - 1
    if cutter.separator != " ":
        return has_shape or len(full) > 2
    if len(cells) == width - 1 and all(
        any(row.startswith(c) for row in sample if row is not text) for c in cells
    ):
        return True
    return has_shape and not is_title(text, sample)
