"""Edge lists with a sign between the names: `A -> B 4` is directed, and `A -- B 4` is not."""

from __future__ import annotations

from typing import Iterable

from line.graph.names import folded
from line.graph.text.lines import without_comment
from line.graph.text.reading import Reading
from line.graph.text.words import (
    SPACE,
    Line,
    name_and_weight,
    number_in,
    split_words,
    whole_number_in,
)
from line.support.checks import is_digits
from line.support.messages import InputError, excerpt

# Each sign, and whether it is an arrow. Of two that could match, the longer comes first.
_SIGNS = [("<-->", False), ("<->", False), ("-->", True), ("->", True), ("---", False)]
_SIGNS += [("--", False), ("→", True), ("⟶", True), ("↔", False)]
_SIGNS += [(" - ", False), (" – ", False), (" — ", False)]
_OFTEN_NUMBERED = (
    "building city district floor gate node room station stop vertex ward zone"
    + " cong dinh khu lop nut phong phuong quan tang toa tram"
).split()


def cut(text: str) -> tuple[str, bool, str] | None:
    """What stands before the sign, whether it is an arrow, and what stands after."""
    pieces = text.split('"')
    for sign, is_arrow in _SIGNS:
        for index in range(0, len(pieces), 2) if sign in text else ():  # The others are in quotes.
            if sign in pieces[index]:
                before, _, after = pieces[index].partition(sign)
                left = '"'.join(pieces[:index] + [before])
                right = '"'.join([after] + pieces[index + 1 :])
                return left.strip(SPACE + ",;"), is_arrow, right.strip(SPACE + ",;")
    return None


def is_edge(text: str) -> bool:
    return cut(text) is not None or _is_dashed(text)


def are_edges(sample: list[str]) -> bool:
    """Whether the sample lines are edges with signs, and not matrix rows that hold dashes."""
    if any(map(_has_dash_for_a_cell, sample)):
        return False
    signed = [text for text in sample if is_edge(text)]
    others = [text for text in sample if not (is_edge(text) or text.endswith(":"))]
    return len(signed) > len(others) or (len(signed) == len(others) > 0 and is_edge(sample[-1]))


def read(lines: Iterable[Line], sample: list[str], reading: Reading) -> None:
    """Read an edge from each line. A vertex with no edge is its name and a colon."""
    reading.kind = "edges"
    stems = _numbered_stems(sample)
    two_way = []
    arrow_line = first_line = 0
    # The lines whose arrow points at two numbers, which could both be neighbours.
    pairs: list[tuple[int, str]] = []
    # The lines that end as `Room 4` does, which could be a name, or a name and a weight.
    numbered: list[tuple[int, str, str]] = []
    for line, whole in lines:
        text = without_comment(whole)
        parts = cut(text) or (cut(_with_sign(text)) if _is_dashed(text) else None)
        if not parts:
            if not text.endswith(":"):
                is_backward = "<-" in text or "←" in text
                raise InputError("graph.backward" if is_backward else "graph.no_sign", line=line)
            reading.vertex(text[:-1].strip(SPACE), line)
            continue
        start, is_arrow, right = parts
        if cut(right):
            raise InputError("graph.chain", line=line)
        if "," in start and start[0] != '"':
            raise InputError("graph.one_or_several", line=line, text=excerpt(start))
        end, weight = name_and_weight(right, line)
        if end in stems and weight is not None:
            end = right
            weight = None
        elif weight is not None and end not in reading.names and _could_be_numbered(end, right):
            numbered.append((line, end, right))
        first_line = first_line or line
        if is_arrow:
            arrow_line = arrow_line or line
            if (
                is_digits(right[:1])
                and len(pairs) <= reading.max_vertices
                and _is_two_numbers(right)
            ):
                pairs.append((line, right))
        else:
            two_way.append(len(reading.edges))
        ends = reading.vertex(start, line), reading.vertex(end, line)
        reading.add_edge(ends[0], ends[1], 1 if weight is None else weight)
    if pairs and _could_be_lists(reading, pairs):
        raise InputError("graph.weight_or_neighbour", line=pairs[0][0], text=excerpt(pairs[0][1]))
    starts = {start for start, _, _ in reading.edges} if numbered else set()
    for line, end, right in numbered:
        if end not in starts:
            raise InputError("graph.name_or_weight", line=line, text=excerpt(right))
    reading.refuse_compounds(" -/.")
    if not any("->" in text or "--" in text for text in sample):  # Line itself writes those.
        reading.refuse_near_twins()
    reading.take_mixed(two_way, arrow_line, first_line)


def _has_dash_for_a_cell(text: str) -> bool:
    words = split_words(text, SPACE + ",;|")
    dashes = [place for place, word in enumerate(words) if word in ("-", "–", "—", "--")]
    if not dashes or "->" in text:
        return False
    numbers = [word for word in words if number_in(word) is not None]
    is_at_an_end = dashes[0] == 0 or dashes[-1] == len(words) - 1
    return (is_at_an_end and len(words) > 2) or (
        len(dashes) > 1 and bool(numbers) and len(words) > 5
    )


def _is_dashed(text: str) -> bool:
    """Whether a line is an edge like `A-B` or `A-B: 4`. In `A-B C`, `A-B` is a name."""
    words = split_words(text.replace("–", "-"), SPACE + ":,;=()")
    halves = words[0].split("-") if words and '"' not in text else []
    has_weight = len(words) == 2 and number_in(words[1]) is not None
    return len(halves) == 2 and all(halves) and (len(words) == 1 or has_weight)


def _with_sign(dashed: str) -> str:
    return dashed.replace("–", "-").replace("-", " -- ", 1)


def _numbered_stems(sample: list[str]) -> set[str]:
    """The words that are followed by a number in a name, as `Room` is in `Room 1 -> Room 2`."""
    starts = {parts[0] for parts in map(cut, sample) if parts}
    split = [start.rpartition(" ") for start in starts]
    return {stem for stem, _, last in split if stem and is_digits(last) and stem not in starts}


def _could_be_numbered(end: str, right: str) -> bool:
    return folded(end) in _OFTEN_NUMBERED and is_digits(right[len(end) :].lstrip(SPACE))


def _is_two_numbers(text: str) -> bool:
    words = split_words(text, SPACE + ",")
    return len(words) == 2 and is_digits(words[0]) and is_digits(words[1])


def _could_be_lists(reading: Reading, pairs: list[tuple[int, str]]) -> bool:
    """Whether lines such as `1 -> 2 3` could give two neighbours, and not one with a weight."""
    edges = reading.edges
    starts = {start for start, _, _ in edges}
    if len(starts) < len(edges) or any(whole_number_in(start) is None for start in starts):
        return False
    if any(weight < 0 or weight % 1 for _, _, weight in edges):
        return False
    if len(pairs) < len(edges) or any("," in right for _, right in pairs):
        return True
    arcs = {(start, other) for start, end, weight in edges for other in (end, str(weight))}
    return len(arcs) == 2 * len(edges) > 4 and all((b, a) in arcs for a, b in arcs)
