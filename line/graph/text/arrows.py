"""Edge lists with a sign between the names: `A -> B 4` is directed, and `A -- B 4` is not."""

from __future__ import annotations

from line.graph.text.reading import Reading
from line.graph.text.words import SPACE, Line, name_in, number_in, split_words, weight_in
from line.support.messages import InputError, excerpt

# Each sign, and whether it is an arrow. The longer come first.
_SIGNS = (("<->", False), ("-->", True), ("->", True), ("→", True), ("--", False))
_SIGNS_IF_SPACED = (" - ", " – ", " — ")


def has_sign(text: str) -> bool:
    return _cut(text) is not None


def are_edges(sample: list[str]) -> bool:
    """Whether the sample lines are edges with signs, and not matrix rows that hold dashes."""
    for text in sample:
        words = split_words(text, SPACE + ",;")
        if words.count("-") > 1 or "-" in (words[:1] + words[-1:]):
            return False
    signed = [text for text in sample if has_sign(text) or is_dashed(text)]
    others = [text for text in sample if text not in signed and not text.endswith(":")]
    return len(signed) > len(others) or (len(signed) == len(others) > 0 and sample[-1] in signed)


def is_dashed(text: str) -> bool:
    """Whether a line is an edge like `A-B` or `A-B: 4`. In `A-B C`, `A-B` is a name."""
    words = split_words(text.replace("–", "-"), SPACE + ":,;=")
    halves = words[0].split("-") if words else []
    has_weight = len(words) == 2 and number_in(words[1]) is not None
    return len(halves) == 2 and all(halves) and (len(words) == 1 or has_weight)


def read(lines: list[Line], reading: Reading) -> None:
    """Read an edge from each line.

    A vertex with no edge is its name and a colon. Among arrows, `--` is an edge each way.
    """
    found = []
    for line, text in lines:
        parts = _cut(text) or (
            is_dashed(text) and _cut(text.replace("–", "-").replace("-", "--", 1))
        )
        if parts:
            found.append((line, name_in(parts[0], line), _end_and_weight(parts[2], line), parts[1]))
        elif text.endswith(":"):
            reading.vertices.append(name_in(text[:-1].strip(SPACE), line))
        else:
            raise InputError("graph.no_sign", line=line)
    arrows = [line for line, _, _, is_arrow in found if is_arrow]
    reading.state_direction(bool(arrows), (arrows or [lines[0][0]])[0])
    starts = {start for _, start, _, _ in found}
    for line, start, (end, weight), is_arrow in found:
        if " " in end and end not in starts and all(word in starts for word in end.split(" ")):
            raise InputError("graph.one_or_several", line=line, text=excerpt(end))
        reading.edges.append((start, end, weight))
        if arrows and not is_arrow and start != end:
            reading.edges.append((end, start, weight))


def _cut(text: str) -> tuple[str, bool, str] | None:
    """What stands before the sign, whether it is an arrow, and what stands after."""
    pieces = text.split('"')
    for sign, is_arrow in _SIGNS + tuple([(each, False) for each in _SIGNS_IF_SPACED]):
        for index in range(0, len(pieces), 2):  # The odd pieces are inside quotes.
            if sign in pieces[index]:
                before, _, after = pieces[index].partition(sign)
                left, right = (
                    '"'.join(pieces[:index] + [before]),
                    '"'.join([after] + pieces[index + 1 :]),
                )
                return left.strip(SPACE + ",;"), is_arrow, right.strip(SPACE + ",;")
    return None


def _end_and_weight(text: str, line: int) -> tuple[str, float]:
    if has_sign(text):
        raise InputError("graph.chain", line=line)
    words = [word.rstrip(",") for word in split_words(text, SPACE + ":;=()[]")]
    if len(words) == 1 and "," in words[0] and '"' not in text:
        words = words[0].split(",", 1)
    if len(words) > 1 and (number_in(words[-1]) is not None or "," in text or '"' in text):
        return name_in(" ".join(words[:-1]), line), weight_in(words[-1], line)
    return name_in(" ".join(words), line), 1
