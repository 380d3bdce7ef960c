"""A board as a program has it: nested lists, a list of strings, or a list on each line."""

from __future__ import annotations

from line.board.text.lines import SPACE, holds_word

_GAPS = SPACE + "\n"


def without_brackets(text: str) -> str:
    """The text with a row on each line. Any other text comes back as it is."""
    code = text.replace("{", "[").replace("}", "]").replace("[]", "")
    if "]" not in code:
        return text
    code = "\n".join([_without_comment(line) for line in code.split("\n")])
    first, last = _outer_list(code)
    after = code[last + 1 :].split("\n")[1:]
    if first < 0 or not all(holds_word(line) or not line.strip(SPACE + ";,)") for line in after):
        return text
    body = code[first + 1 : last].replace("False", "0").replace("True", "1")
    if "]" in body:
        rows = [row.replace("\n", " ") for row in body.split("]")]
    elif body.lstrip(_GAPS)[:1] in ("'", '"'):
        rows = body.replace(",", "\n").split("\n")
    else:
        rows = [body]
    rows = [row.strip(_GAPS + ",;[") for row in rows]
    return code[: code.rfind("\n", 0, first) + 1] + "\n".join([row for row in rows if row])


def _outer_list(code: str) -> tuple[int, int]:
    """The indices of the brackets round the first list of lists or of strings.

    If there is no such list, they are those of the first and the last bracket.
    """
    first = code.find("[")
    while first >= 0 and code[first + 1 : first + 80].lstrip(_GAPS)[:1] not in ("[", "'", '"'):
        first = code.find("[", first + 1)
    depth = 0
    for index, char in enumerate(code[first:] if first >= 0 else "", first):
        depth += (char == "[") - (char == "]")
        if not depth:
            return first, index
    return code.find("["), code.rfind("]")


def _without_comment(line: str) -> str:
    """The line without its comment. One must follow a bracket, since `#` is also a wall."""
    row, bracket, rest = line.rpartition("]")
    return row + bracket if bracket and rest.lstrip(SPACE + ",")[:1] in ("#", "/") else line
